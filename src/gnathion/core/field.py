"""Where a scan holds data: inside its grid, and off the constant padding around a round field of view."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy import ndimage

from gnathion.core.grid import Grid
from gnathion.core.volume import Volume

EDGE_MM = 0.6  # bone this close to the field's edge counts as cut by it
_AROUND = np.array([way for way in product((-1, 0, 1), repeat=3) if any(way)], float)


@dataclass(frozen=True, eq=False)
class Field:
    grid: Grid
    padding: np.ndarray | None = None  # bool on the grid

    @classmethod
    def around(cls, scan: Volume, bone_mm: np.ndarray) -> Field:
        """Padding is any solid block of the lowest or the corners' value.

        A value that most of the tissue beside the points `bone_mm` has is not padding, but the background
        of a noise-free or windowed scan.
        """
        corners = scan.data[tuple(np.transpose(list(product((0, -1), repeat=3))))]
        values, counts = np.unique(corners, return_counts=True)
        some_mm = bone_mm[:: len(bone_mm) // 2000 + 1]
        extremes = some_mm[np.argmax(some_mm @ _AROUND.T, axis=0)]
        soft = scan.sample(extremes + 2.0 * _AROUND, order=0)
        padding = np.zeros_like(scan.data, bool)
        for value in {scan.data.min(), *values[counts > 1]}:
            if np.sum(soft == np.float32(value)) < 0.7 * np.isfinite(soft).sum():
                padding |= scan.data == value
        if np.count_nonzero(padding) < padding.size / 500:
            return cls(scan.grid)
        blocks = ndimage.minimum_filter(padding, 3)
        reach = 1 + np.ceil(EDGE_MM / scan.grid.spacing_mm).astype(int)
        return cls(scan.grid, ndimage.maximum_filter(blocks, 2 * reach + 1))

    def holds(self, points_mm: np.ndarray) -> np.ndarray:
        """Whether each point lies in the field and clear of its edge."""
        inside = self.grid.depth_mm(points_mm) > max(EDGE_MM, 0.75 * self.grid.spacing_mm.max())
        if self.padding is not None:
            index = np.rint(self.grid.to_index(points_mm[inside])).astype(int)
            inside[inside] = ~self.padding[tuple(index.T)]
        return inside
