"""Triangle surfaces."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gnathion.core.volume import Volume

LEVEL_CLEARANCE = 2e-3  # values are kept this far from the level, so that no two vertices coincide


@dataclass(frozen=True, eq=False)
class Mesh:
    """Vertices (n, 3) in LPS mm and triangles (m, 3), wound anticlockwise as seen from outside."""

    vertices: np.ndarray
    faces: np.ndarray

    @cached_property
    def face_vectors(self) -> np.ndarray:
        """Each face's outward normal, as long as the face's area."""
        a, b, c = self.vertices[self.faces.T]
        return np.cross(b - a, c - a) / 2

    def _sum_at_vertices(self, per_face: np.ndarray) -> np.ndarray:
        return np.bincount(self.faces.ravel(), np.repeat(per_face, 3), len(self.vertices))

    @cached_property
    def normals(self) -> np.ndarray:
        """Outward unit normals at the vertices."""
        sums = np.stack([self._sum_at_vertices(part) for part in self.face_vectors.T], axis=1)
        return sums / np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-12)

    @cached_property
    def vertex_areas_mm2(self) -> np.ndarray:
        return self._sum_at_vertices(np.linalg.norm(self.face_vectors, axis=1) / 3)

    @property
    def volume_mm3(self) -> float:
        """The enclosed volume; positive when the faces look outwards."""
        corners = self.vertices[self.faces[:, 0]] - self.vertices.mean(axis=0)
        return float(np.sum(corners * self.face_vectors) / 3)


def isosurface(probability: Volume) -> Mesh:
    """The closed, outward-facing surface at probability 0.5. Some voxel must lie above that."""
    from skimage.measure import marching_cubes

    level = np.pad(probability.data.astype(np.float32) - 0.5, 1, constant_values=-0.5)
    level = np.where(level > 0, np.maximum(level, LEVEL_CLEARANCE), np.minimum(level, -LEVEL_CLEARANCE))
    vertices, faces, _, _ = marching_cubes(level, 0.0)
    mesh = Mesh(probability.grid.to_world(vertices - 1.0), faces)
    return mesh if mesh.volume_mm3 > 0 else Mesh(mesh.vertices, faces[:, ::-1].copy())
