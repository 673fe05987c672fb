"""Where voxels lie in the patient."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

Box = tuple[slice, ...]
WHOLE: Box = (slice(None),) * 3


def transform(matrix: np.ndarray, points: ArrayLike) -> np.ndarray:
    """Apply a 4×4 affine matrix to points of shape (..., 3)."""
    return np.asarray(points) @ matrix[:3, :3].T + matrix[:3, 3]


def affine_of(linear: ArrayLike, shift: ArrayLike = (0, 0, 0)) -> np.ndarray:
    """The 4×4 matrix that applies a 3×3 matrix and then a shift."""
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = linear, shift
    return matrix


@dataclass(frozen=True, eq=False)
class Grid:
    """A shape, and the affine that takes an index (i, j, k) to that voxel's centre in LPS mm."""

    shape: tuple[int, ...]
    affine: np.ndarray

    @classmethod
    def around(cls, centre_mm: ArrayLike, shape: ArrayLike, spacing_mm: ArrayLike) -> Grid:
        """A grid along the LPS axes with the given middle."""
        counts, spacing = np.broadcast_to(shape, 3), np.broadcast_to(spacing_mm, 3)
        origin = np.asarray(centre_mm) - (counts - 1) / 2 * spacing
        return cls(tuple(int(n) for n in counts), affine_of(np.diag(spacing), origin))

    @classmethod
    def covering(
        cls, points_mm: ArrayLike, spacing_mm: ArrayLike, *, margin_mm: ArrayLike = 0.0, multiple: int = 1
    ) -> Grid:
        """The smallest grid along the LPS axes that holds the points, each side a multiple of `multiple`."""
        points = np.asarray(points_mm)
        low, high = points.min(axis=0), points.max(axis=0)
        extent = high - low + 2 * np.asarray(margin_mm)
        blocks = np.maximum(np.ceil(extent / spacing_mm / multiple - 1e-6), 1)
        return cls.around((low + high) / 2, blocks * multiple, spacing_mm)

    @property
    def spacing_mm(self) -> np.ndarray:
        return np.linalg.norm(self.affine[:3, :3], axis=0)

    @property
    def voxel_mm3(self) -> float:
        return abs(float(np.linalg.det(self.affine[:3, :3])))

    @property
    def corners_mm(self) -> np.ndarray:
        """The eight outer corners, shape (8, 3)."""
        return self.to_world(list(product(*((-0.5, n - 0.5) for n in self.shape))))

    def to_world(self, indices: ArrayLike) -> np.ndarray:
        return transform(self.affine, indices)

    def to_index(self, points_mm: ArrayLike) -> np.ndarray:
        return transform(np.linalg.inv(self.affine), points_mm)

    def depth_mm(self, points_mm: ArrayLike) -> np.ndarray:
        """How far inside the grid's nearest face each point lies; negative outside."""
        index = self.to_index(points_mm)
        return (np.minimum(index + 0.5, np.array(self.shape) - 0.5 - index) * self.spacing_mm).min(axis=-1)

    def box(self, points_mm: ArrayLike, *, margin: int = 0) -> Box:
        """The index ranges that hold the points and `margin` more voxels, clipped to the grid."""
        index = self.to_index(points_mm).reshape(-1, 3)
        low = np.clip(np.floor(index.min(axis=0) + 0.5) - margin, 0, self.shape)
        high = np.clip(np.floor(index.max(axis=0) + 0.5) + 1 + margin, 0, self.shape)
        return tuple(slice(int(a), int(b)) for a, b in zip(low, high, strict=True))

    def crop(self, box: Box) -> Grid:
        """The grid of `array[box]`."""
        ranges = [range(n)[part] for n, part in zip(self.shape, box, strict=True)]
        within = affine_of(np.diag([r.step for r in ranges]), [r.start for r in ranges])
        return Grid(tuple(len(r) for r in ranges), self.affine @ within)

    def matches(self, other: Grid, *, tolerance_mm: float = 0.02) -> bool:
        """Whether both grids have the same voxels in the same order."""
        return self.shape == other.shape and np.allclose(
            self.corners_mm, other.corners_mm, rtol=0, atol=tolerance_mm
        )
