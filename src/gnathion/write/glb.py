"""All surfaces as one coloured glTF 2.0 scene."""

import json
import struct
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gnathion.core import labels
from gnathion.core.grid import affine_of
from gnathion.core.mesh import Mesh
from gnathion.core.results import Results
from gnathion.report import colours

# glTF counts in metres, with y up and the front towards +z. The vertices stay in LPS mm under this node.
LPS_MM_TO_GLTF = affine_of(np.array([[1, 0, 0], [0, 0, 1], [0, -1, 0]]) / 1000)
MANDIBLE_OPACITY = 0.4  # so that the roots and condyles show through
FLOAT, UNSIGNED_INT, ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER = 5126, 5125, 34962, 34963


def export(results: Results, folder: Path) -> None:
    scene = _Scene()
    for fdi, tooth in results.teeth.items():
        scene.add(f"{fdi} {tooth.name}", tooth.mesh, colours.tooth_colour(fdi))
    for side, condyle in results.condyles.items():
        thickness = colours.thickness_colours(condyle.thickness.vertex_mm)
        scene.add(f"{side.capitalize()} condyle", condyle.mesh, thickness)
    if results.mandible is not None:
        colour = colours.BONE_COLOURS[labels.MANDIBLE]
        scene.add(labels.BONE_NAMES[labels.MANDIBLE], results.mandible, colour, MANDIBLE_OPACITY)
    if scene.buffer:
        scene.write(folder / "scene.glb")


def _linear(colour: ArrayLike) -> np.ndarray:
    """sRGB from 0 to 255, as the linear light that glTF asks for."""
    level = np.asarray(colour) / 255
    return np.where(level <= 0.04045, level / 12.92, ((level + 0.055) / 1.055) ** 2.4)


class _Scene:
    def __init__(self) -> None:
        self.lists: dict[str, list[dict[str, Any]]] = defaultdict(list)
        self.buffer = bytearray()

    def _append(self, kind: str, **item: Any) -> int:
        self.lists[kind].append(item)
        return len(self.lists[kind]) - 1

    def _store(self, values: np.ndarray, target: int, **accessor: Any) -> int:
        view = self._append(
            "bufferViews", buffer=0, byteOffset=len(self.buffer), byteLength=values.nbytes, target=target
        )
        self.buffer += values.tobytes()
        return self._append("accessors", bufferView=view, count=len(values), **accessor)

    def _store_vectors(self, vectors: np.ndarray) -> int:
        values = vectors.astype("<f4")
        low, high = values.min(axis=0).tolist(), values.max(axis=0).tolist()
        return self._store(values, ARRAY_BUFFER, componentType=FLOAT, type="VEC3", min=low, max=high)

    def add(self, name: str, mesh: Mesh, colour: ArrayLike, opacity: float = 1.0) -> None:
        """`colour` is one for the mesh, or one for each vertex."""
        attributes = {
            "POSITION": self._store_vectors(mesh.vertices),
            "NORMAL": self._store_vectors(mesh.normals),
        }
        light = _linear(colour)
        if light.ndim == 2:
            attributes["COLOR_0"], light = self._store_vectors(light), np.ones(3)
        surface = {"baseColorFactor": [*light.tolist(), opacity], "metallicFactor": 0, "roughnessFactor": 0.6}
        mode = "OPAQUE" if opacity == 1 else "BLEND"
        material = self._append("materials", name=name, pbrMetallicRoughness=surface, alphaMode=mode)
        corners = mesh.faces.astype("<u4").ravel()
        indices = self._store(corners, ELEMENT_ARRAY_BUFFER, componentType=UNSIGNED_INT, type="SCALAR")
        primitive = {"attributes": attributes, "indices": indices, "material": material}
        self._append("nodes", name=name, mesh=self._append("meshes", name=name, primitives=[primitive]))

    def write(self, path: Path) -> None:
        children = list(range(len(self.lists["nodes"])))
        root = self._append(
            "nodes", name="Patient", children=children, matrix=LPS_MM_TO_GLTF.T.ravel().tolist()
        )
        tree = {
            "asset": {"version": "2.0", "generator": "Gnathion"},
            "scene": 0,
            "scenes": [{"nodes": [root]}],
            "buffers": [{"byteLength": len(self.buffer)}],
            **self.lists,
        }
        text = json.dumps(tree).encode()
        text += b" " * (-len(text) % 4)
        with path.open("wb") as file:
            file.write(struct.pack("<4sII", b"glTF", 2, 28 + len(text) + len(self.buffer)))
            for kind, chunk in ((b"JSON", text), (b"BIN", self.buffer)):
                file.write(struct.pack("<I4s", len(chunk), kind))
                file.write(chunk)
