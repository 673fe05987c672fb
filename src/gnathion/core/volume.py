"""An array with a place in the patient."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from gnathion.core.errors import ScanError
from gnathion.core.grid import Box, Grid


def memory_order(data: np.ndarray) -> Literal["C", "F"]:
    return "F" if abs(data.strides[0]) < abs(data.strides[-1]) else "C"


@dataclass(frozen=True, eq=False)
class Volume:
    """Grey values, labels or probabilities, indexed `data[i, j, k]` in any memory order.

    `affine` takes an index to that voxel's centre in LPS mm (towards left, posterior, superior).
    For a scan, i, j and k count columns, rows and slices as they were stored.
    """

    data: np.ndarray
    affine: np.ndarray

    def __post_init__(self) -> None:
        if self.data.ndim != 3:
            raise ScanError(f"a volume has three axes, but this array has the shape {self.data.shape}.")
        affine = np.array(self.affine, dtype=float)
        if affine.shape != (4, 4) or not np.isfinite(affine).all() or abs(np.linalg.det(affine)) < 1e-12:
            raise ScanError("a volume needs a finite, invertible 4×4 affine.")
        object.__setattr__(self, "affine", affine)

    @property
    def grid(self) -> Grid:
        return Grid(self.data.shape, self.affine)

    def crop(self, box: Box) -> Volume:
        """A view of part of the volume, in the same place."""
        return Volume(self.data[box], self.grid.crop(box).affine)

    def with_data(self, data: np.ndarray) -> Volume:
        """Other values on the same grid."""
        return Volume(data, self.affine)

    def sample(self, points_mm: ArrayLike, *, order: int = 1, outside: float = np.nan) -> np.ndarray:
        """Interpolate at points of shape (..., 3), giving float32 of shape (...)."""
        from scipy import ndimage

        points = np.asarray(points_mm, dtype=float)
        values = np.full(points.shape[:-1], outside, dtype=np.float32)
        inside = self.grid.depth_mm(points) >= 0
        if inside.any():
            near = self.crop(self.grid.box(points[inside], margin=2 * order + 1))
            index = near.grid.to_index(points[inside]).T
            values[inside] = ndimage.map_coordinates(near.data, index, np.float32, order, mode="nearest")
        return values
