// The surfaces of one view, and how the switches and the selection change their look.
import { Mesh, Scene } from "three";
import { materials } from "./materials.js";
import { coloursOf, geometryOf, readerOf } from "./unpack.js";

export class Model {
  scene = new Scene();

  constructor(parts) {
    this.meshes = parts.map((part) => this.#add(part));
  }

  #add(part) {
    const geometry = geometryOf(part);
    const colours = coloursOf(part.colours, geometry);
    const mesh = new Mesh(geometry.setAttribute("colour", colours), materials[part.kind] ?? materials.solid);
    mesh.userData = { part, colours };
    if (part.otherColours) mesh.userData.otherColours = coloursOf(part.otherColours, geometry);
    if (part.readings) mesh.userData.read = readerOf(part.readings);
    if (part.kind === "tooth") mesh.add(new Mesh(geometry, materials.halo));
    if (part.kind === "bone") {
      mesh.add(Object.assign(new Mesh(geometry, materials.boneDepth), { renderOrder: 1 }));
      mesh.renderOrder = 2;
    }
    this.scene.add(mesh);
    return mesh;
  }

  /** `options` are the switches by name; `jaw` is "upper" or "lower" to show that one alone. */
  dress(options, jaw, selected) {
    for (const mesh of this.meshes) {
      const { part, colours, otherColours } = mesh.userData;
      mesh.visible = (!jaw || part.jaw === jaw) && options[part.kind] !== false;
      if (otherColours) mesh.geometry.setAttribute("colour", options.otherColours ? otherColours : colours);
      if (part.kind !== "tooth") continue;
      const chosen = part.fdi === selected;
      const [plain, marked] = options.pulp ? ["clearTooth", "clearSelected"] : ["solid", "selected"];
      mesh.material = materials[chosen ? marked : plain];
      mesh.children[0].visible = chosen && !options.pulp;
    }
  }

  /** What a ray meets first: a tooth's `fdi`, or the `text` of the nearest vertex of a map. */
  pick(raycaster) {
    const targets = this.meshes.filter(({ visible, userData }) => visible && (userData.read || userData.part.kind === "tooth"));
    const [hit] = raycaster.intersectObjects(targets, false);
    if (!hit) return {};
    const { part, read } = hit.object.userData;
    if (!read) return { fdi: part.fdi };
    const weights = hit.barycoord.toArray();
    const nearest = [hit.face.a, hit.face.b, hit.face.c][weights.indexOf(Math.max(...weights))];
    return { text: read(nearest) };
  }
}
