// One small shader draws everything. It leaves colours in sRGB, so that a map matches its legend,
// and it lights a surface as gnathion/report/still.py does.
import { BackSide, LessEqualDepth, ShaderMaterial } from "three";

const vertexShader = `
  attribute vec3 colour;
  uniform float swell;
  varying vec3 tint;
  varying vec3 facing;
  void main() {
    tint = colour;
    facing = normalMatrix * normal;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position + swell * normal, 1.0);
  }`;

const fragmentShader = `
  uniform float shade, gloss, glow, faceOpacity, edgeOpacity;
  varying vec3 tint;
  varying vec3 facing;
  void main() {
    vec3 n = normalize(facing);
    float light = 1.04 - shade * (1.0 - max(dot(n, vec3(-0.32, 0.42, 0.85)), 0.0));
    float highlight = gloss * pow(max(dot(n, vec3(-0.166, 0.218, 0.962)), 0.0), 40.0);
    float edge = 1.0 - abs(n.z);
    gl_FragColor = vec4(mix(tint * light + highlight, vec3(1.0), glow), faceOpacity + edgeOpacity * edge * edge);
  }`;

function material(look, settings = {}) {
  const values = { swell: 0, shade: 0.62, gloss: 0, glow: 0, faceOpacity: 1, edgeOpacity: 0, ...look };
  const uniforms = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
  return new ShaderMaterial({ vertexShader, fragmentShader, uniforms, ...settings });
}

const seeThrough = { transparent: true, depthWrite: false, depthFunc: LessEqualDepth };

export const materials = {
  map: material({ shade: 0.4 }),
  solid: material({ gloss: 0.16 }),
  selected: material({ gloss: 0.16, glow: 0.22 }),
  halo: material({ swell: 0.4, glow: 1 }, { side: BackSide }),
  clearTooth: material({ gloss: 0.3, faceOpacity: 0.16, edgeOpacity: 0.6 }, seeThrough),
  clearSelected: material({ glow: 0.7, faceOpacity: 0.3, edgeOpacity: 1 }, seeThrough),
  bone: material({ faceOpacity: 0.13, edgeOpacity: 0.5 }, seeThrough),
  // Drawn just before the bone, so that only the bone's nearest layer shows.
  boneDepth: material({}, { transparent: true, colorWrite: false }),
};
