"""Meshes made light enough for a page."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from gnathion.core.grid import Grid
from gnathion.core.mesh import Mesh, isosurface
from gnathion.core.regions import bounds
from gnathion.core.resample import resample_labels
from gnathion.core.volume import Volume

FACES_PER_CELL = 2.6  # for each cell's side squared of surface, on average over directions


@dataclass(frozen=True, eq=False)
class Surface:
    """Some of a mesh's own vertices, so that each keeps its true place, normal and measurements."""

    vertices: np.ndarray
    normals: np.ndarray
    faces: np.ndarray
    kept: np.ndarray  # the vertices' indices in the mesh

    @classmethod
    def of(cls, mesh: Mesh, *, max_faces: int) -> Surface:
        kept, faces = np.arange(len(mesh.vertices)), mesh.faces
        if len(faces) > max_faces:
            area_mm2 = np.sqrt(np.einsum("ij,ij->i", mesh.face_vectors, mesh.face_vectors)).sum()
            cell_mm = np.sqrt(FACES_PER_CELL * area_mm2 / max_faces)
            while len(faces) > max_faces:
                kept, faces = _one_vertex_a_cell(mesh, cell_mm)
                cell_mm *= 1.1
        return cls(mesh.vertices[kept], mesh.normals[kept], faces, kept)


def _one_vertex_a_cell(mesh: Mesh, cell_mm: float) -> tuple[np.ndarray, np.ndarray]:
    """Vertex clustering (Rossignac and Borrel 1993), keeping the vertex nearest each cell's middle."""
    place = mesh.vertices / cell_mm
    cell = np.floor(place)
    off_centre = place - cell - 0.5
    key = (cell - cell[0]) @ (2.0**24, 2.0**12, 1.0)
    order = np.argsort(key + np.einsum("ij,ij->i", off_centre, off_centre))
    first = np.diff(key[order], prepend=-np.inf) > 0
    merged = np.empty(len(order), np.int32)
    merged[order] = np.cumsum(first) - 1
    faces = merged[mesh.faces]
    a, b, c = faces.T
    return order[first], faces[(a != b) & (b != c) & (a != c)]


def mask_near(label_map: Volume, values: tuple[int, ...], mesh: Mesh) -> Volume:
    """1 where the label map holds one of the values, in a box round the mesh."""
    along = np.ascontiguousarray(label_map.grid.to_index(mesh.vertices).T)
    extremes = label_map.grid.to_world([along.min(axis=1), along.max(axis=1)])
    near = label_map.crop(label_map.grid.box(extremes, margin=3))
    return near.with_data(np.logical_or.reduce([near.data == value for value in values]).view(np.uint8))


def pulp_mesh(mask: Volume) -> Mesh | None:
    """A surface for display, drawn wide enough that a canal of one voxel stays in sight."""
    if (box := bounds(mask.data)) is None:
        return None
    return _smooth_mesh(mask.crop(box), level=0.25)


def bone_mesh(bone: Volume, value: int, grid: Grid) -> Mesh | None:
    """A coarse surface of the part of a bone that lies within the grid."""
    return _smooth_mesh(Volume(resample_labels(bone, grid).data == value, grid.affine), level=0.4)


def _smooth_mesh(mask: Volume, *, level: float) -> Mesh | None:
    border = 2
    blurred = ndimage.gaussian_filter(np.pad(mask.data, border).astype(np.float32), 0.75, radius=border)
    if blurred.max() <= level:
        return None
    affine = mask.affine.copy()
    affine[:3, 3] = mask.grid.to_world([-border] * 3)
    return isosurface(Volume(blurred * (0.5 / level), affine))
