// Reads the scenes that gnathion/report/scene.py packs.
import { BufferAttribute, BufferGeometry } from "three";

const NOT_MEASURED = -32768;

export function unpack(base64, ArrayType) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new ArrayType(bytes.buffer);
}

export function geometryOf(part) {
  const steps = unpack(part.positions, Uint16Array);
  const positions = new Float32Array(steps.length);
  for (let i = 0; i < steps.length; i++) positions[i] = part.origin[i % 3] + steps[i] * part.step;
  return new BufferGeometry()
    .setIndex(new BufferAttribute(unpack(part.faces, Uint16Array), 1))
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setAttribute("normal", new BufferAttribute(unpack(part.normals, Int8Array), 3, true));
}

/** A colour for each vertex, from as many or from one. */
export function coloursOf(base64, geometry) {
  const given = unpack(base64, Uint8Array);
  const colours = new Uint8Array(3 * geometry.attributes.position.count);
  for (let i = 0; i < colours.length; i++) colours[i] = given[i % given.length];
  return new BufferAttribute(colours, 3, true);
}

/** Returns a function that puts a vertex's value into words. */
export function readerOf(readings) {
  const values = unpack(readings.values, Int16Array);
  const margins = unpack(readings.margins, Int16Array);
  const notes = unpack(readings.notes, Uint8Array);
  const mm = (micrometres) => (Math.abs(micrometres) / 1000).toFixed(2);
  return (vertex) => {
    const [value, margin, note] = [values[vertex], margins[vertex], readings.noteTexts[notes[vertex]]];
    if (value === NOT_MEASURED) return `No value: ${note}`;
    const sign = value < 0 ? "−" : readings.signed ? "+" : "";
    const doubt = margin === NOT_MEASURED ? "" : ` (${readings.marginName}${mm(margin)})`;
    return `${sign}${mm(value)} mm${doubt} · ${note}`;
  };
}
