"""A rectangle in the patient, as a reader sees it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike
from scipy import ndimage

from gnathion.core.grid import Grid, affine_of
from gnathion.core.volume import Volume

LEFT, BACK, UP = np.eye(3)
SECOND_LETTER_ABOVE = 0.38  # a direction that leans over 22° towards another axis names that one too


def unit(vector: ArrayLike) -> np.ndarray:
    return np.asarray(vector) / np.linalg.norm(vector)


def square_to(axis: np.ndarray, direction: np.ndarray) -> np.ndarray:
    """The unit vector nearest to `direction` that is square to the unit vector `axis`."""
    rest = direction - axis * (direction @ axis)
    return unit(rest if np.linalg.norm(rest) > 1e-3 else np.cross(axis, np.eye(3)[np.abs(axis).argmin()]))


def direction_letters(direction: np.ndarray) -> str:
    """Where a unit vector points, as on a radiograph: "L", or "LP" for left and somewhat posterior."""
    axes = np.argsort(-np.abs(direction), kind="stable")[:2]
    return "".join(
        ("LPS" if direction[axis] > 0 else "RAI")[axis]
        for axis in axes
        if abs(direction[axis]) > SECOND_LETTER_ABOVE
    )


@dataclass(frozen=True, eq=False)
class Frame:
    """`right` and `up` are the picture's directions, as unit vectors in LPS."""

    centre_mm: np.ndarray
    right: np.ndarray
    up: np.ndarray
    width_mm: float
    height_mm: float
    pixel_mm: float = 0.2

    @classmethod
    def around(cls, points_mm: np.ndarray, right: np.ndarray, up: np.ndarray, *, margin_mm: float) -> Frame:
        """The frame through the middle of the points that shows them all."""
        axes = np.array([right, up, np.cross(right, up)])
        along = axes @ points_mm.T
        low, high = along.min(axis=1), along.max(axis=1)
        width, height, _ = high - low + 2 * margin_mm
        return cls((low + high) / 2 @ axes, right, up, float(width), float(height))

    @property
    def shape(self) -> tuple[int, int]:
        """Rows and columns."""
        return max(round(self.height_mm / self.pixel_mm), 2), max(round(self.width_mm / self.pixel_mm), 2)

    @cached_property
    def axes(self) -> np.ndarray:
        """The rows point towards the reader, down the picture and to its right."""
        return np.array([np.cross(self.right, self.up), -self.up, self.right])

    @cached_property
    def grid(self) -> Grid:
        """One layer of pixels. An index is (nearness to the reader, row, column)."""
        shape, steps = (1, *self.shape), self.axes.T * self.pixel_mm
        return Grid(shape, affine_of(steps, self.centre_mm - steps @ (np.array(shape) - 1) / 2))

    def sample(self, volume: Volume, *, outside: float = np.nan) -> np.ndarray:
        """Interpolate linearly at each pixel, without copying any of the volume."""
        mapping = np.linalg.inv(volume.affine) @ self.grid.affine
        return ndimage.affine_transform(
            volume.data, mapping, output_shape=self.grid.shape, output=np.float32, order=1, cval=outside
        )[0]
