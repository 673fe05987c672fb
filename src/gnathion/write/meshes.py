"""Surfaces as binary STL and PLY, in LPS mm and not recentred."""

import re
from pathlib import Path

import numpy as np

from gnathion.core.mesh import Mesh

SPACE_NOTE = "Gnathion mesh in mm. SPACE=LPS"  # 3D Slicer looks for the last word
STL_TRIANGLE = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("attribute", "<u2")])
PLY_FACE = np.dtype([("count", "u1"), ("indices", "<i4", 3)])
PLY_TYPES = {"float": np.dtype("<f4"), "uchar": np.dtype("u1")}
PLY_COLOURS = ("red", "green", "blue")


def write_stl(mesh: Mesh, path: str | Path) -> None:
    triangles = np.zeros(len(mesh.faces), STL_TRIANGLE)
    triangles["corners"] = mesh.vertices[mesh.faces]
    areas = np.linalg.norm(mesh.face_vectors, axis=1, keepdims=True)
    triangles["normal"] = mesh.face_vectors / np.maximum(areas, 1e-30)
    with Path(path).open("wb") as file:
        file.write(SPACE_NOTE.encode().ljust(80) + len(triangles).to_bytes(4, "little"))
        file.write(triangles.data)


def write_ply(mesh: Mesh, path: str | Path, *, colours: np.ndarray, values: dict[str, np.ndarray]) -> None:
    """Write a mesh with uint8 colours (n, 3) and named values per vertex: uint8 as it is, others as float."""
    columns = {
        **dict(zip("xyz", mesh.vertices.T, strict=True)),
        **dict(zip(PLY_COLOURS, colours.T, strict=True)),
        **values,
    }
    kinds = {name: "uchar" if column.dtype == np.uint8 else "float" for name, column in columns.items()}
    vertices = np.rec.fromarrays(list(columns.values()), [(name, PLY_TYPES[kinds[name]]) for name in kinds])
    faces = np.empty(len(mesh.faces), PLY_FACE)
    faces["count"], faces["indices"] = 3, mesh.faces
    header = [
        "ply",
        "format binary_little_endian 1.0",
        f"comment {SPACE_NOTE}",
        f"element vertex {len(vertices)}",
        *(f"property {kind} {name}" for name, kind in kinds.items()),
        f"element face {len(faces)}",
        "property list uchar int vertex_indices",
        "end_header\n",
    ]
    Path(path).write_bytes("\n".join(header).encode() + vertices.tobytes() + faces.tobytes())


def load_stl(path: Path) -> Mesh:
    """Read back what `write_stl` wrote, joining the corners that coincide."""
    content = path.read_bytes()
    triangles = np.frombuffer(content, STL_TRIANGLE, int.from_bytes(content[80:84], "little"), 84)
    corners = triangles["corners"].reshape(-1, 3)
    order = np.lexsort(corners.T)
    is_new = np.diff(corners[order], axis=0, prepend=np.nan).any(axis=1)
    indices = np.empty(len(corners), np.int32)
    indices[order] = np.cumsum(is_new) - 1
    return Mesh(corners[order[is_new]].astype(float), indices.reshape(-1, 3))


def load_ply(path: Path) -> tuple[Mesh, np.ndarray]:
    """Read back what `write_ply` wrote: the mesh, and a record array of all vertex properties."""
    header, body = path.read_bytes().split(b"end_header\n", 1)
    vertex_count, face_count = map(int, re.findall(rb"element \w+ (\d+)", header))
    properties = re.findall(r"^property (\w+) (\w+)$", header.decode(), re.MULTILINE)
    vertices = np.frombuffer(body, [(name, PLY_TYPES[kind]) for kind, name in properties], vertex_count)
    faces = np.frombuffer(body, PLY_FACE, face_count, vertices.nbytes)["indices"].copy()
    return Mesh(np.stack([vertices[axis] for axis in "xyz"], axis=1, dtype=float), faces), vertices
