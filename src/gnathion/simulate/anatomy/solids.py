"""Making, moving and sculpting signed distance fields."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import SimpleITK
from numpy.typing import ArrayLike
from scipy import ndimage
from scipy.spatial.transform import Rotation

from gnathion.core.grid import Grid, affine_of, transform
from gnathion.core.resample import resample
from gnathion.core.volume import Volume

FAR_MM = 12.0  # stands for any greater distance
Knot = tuple[ArrayLike, ArrayLike]  # the centre and the three radii of an ellipsoid


def moved(solid: Volume, matrix: np.ndarray) -> Volume:
    return Volume(solid.data, matrix @ solid.affine)


def turn(axes: str, degrees: ArrayLike, *, about: ArrayLike = (0, 0, 0)) -> np.ndarray:
    """The 4×4 matrix of rotations about fixed axes through a point."""
    rotation = Rotation.from_euler(axes, degrees, degrees=True).as_matrix()
    return affine_of(rotation, about - rotation @ about)


def shift(by_mm: ArrayLike) -> np.ndarray:
    return affine_of(np.eye(3), by_mm)


def stretch(factors: ArrayLike) -> np.ndarray:
    return affine_of(np.diag(np.broadcast_to(factors, 3)))


def coordinates(grid: Grid) -> list[np.ndarray]:
    """x, y and z of a grid that lies along the axes, shaped to broadcast against each other."""
    lines = [grid.affine[a, 3] + grid.affine[a, a] * np.arange(n) for a, n in enumerate(grid.shape)]
    return list(np.meshgrid(*(line.astype(np.float32) for line in lines), indexing="ij", sparse=True))


def inner_points(solid: Volume) -> np.ndarray:
    return solid.grid.to_world(np.argwhere(solid.data < 0))


def smooth_union(a: np.ndarray, b: np.ndarray, blend_mm: float) -> np.ndarray:
    return np.minimum(a, b) - np.maximum(blend_mm - np.abs(a - b), 0) ** 2 / (4 * blend_mm)


def distance_field(level: Volume) -> Volume:
    """True distances, to a fraction of a voxel, from any smooth field that is negative inside."""
    step = float(level.grid.spacing_mm[0])
    inside = level.data < 0
    to_rim = SimpleITK.SignedMaurerDistanceMap(
        SimpleITK.GetImageFromArray(inside.astype(np.uint8)), squaredDistance=False
    )
    coarse = SimpleITK.GetArrayFromImage(to_rim) - np.float32(0.5)
    slope = np.sqrt(sum(part**2 for part in np.gradient(level.data)))
    fine = np.clip(level.data / np.maximum(slope, 1e-6), coarse - 0.7, coarse + 0.7)
    trust = np.clip(2 - np.abs(coarse), 0, 1)
    distance = ndimage.gaussian_filter(coarse + trust * (fine - coarse), 0.5, radius=1)
    return level.with_data((distance * step).astype(np.float32))


def from_mask(
    mask: Volume,
    spacing_mm: float,
    *,
    smooth_mm: float,
    frame: np.ndarray | None = None,
    margin_mm: float = 5,
) -> Volume:
    """The distance field of a mask, on a new grid along the axes of `frame`."""
    (box,) = ndimage.find_objects(mask.data.astype(np.uint8))
    mask = moved(mask.crop(box), np.eye(4) if frame is None else frame)
    some = mask.grid.to_world(np.argwhere(mask.data[::2, ::2, ::2]) * 2)
    share = resample(mask, Grid.covering(some, spacing_mm, margin_mm=margin_mm))
    return distance_field(share.with_data(0.48 - ndimage.gaussian_filter(share.data, smooth_mm / spacing_mm)))


class Clay:
    """A solid built from limbs: chains of ellipsoids, each swept into the next."""

    def __init__(self, low_mm: ArrayLike, high_mm: ArrayLike, spacing_mm: float) -> None:
        self.grid = Grid.covering(np.array([low_mm, high_mm]), spacing_mm)
        self.level = np.full(self.grid.shape, FAR_MM, np.float32)

    def add(self, *knots: Knot, blend_mm: float = 2.0, carve: bool = False) -> None:
        for start, end in pairwise(knots * 2 if len(knots) == 1 else knots):
            (a, ra), (b, rb) = np.array(start, np.float32), np.array(end, np.float32)
            reach = np.maximum(ra, rb) + blend_mm + 5
            box = self.grid.box([np.minimum(a, b) - reach, np.maximum(a, b) + reach])
            offsets = [line - a[i] for i, line in enumerate(coordinates(self.grid.crop(box)))]
            pull = (b - a) / ((ra + rb) / 2) ** 2
            along = np.clip(
                sum(o * p for o, p in zip(offsets, pull, strict=True)) / (pull @ (b - a) + 1e-6), 0, 1
            )
            radii = [ra[i] + along * (rb[i] - ra[i]) for i in range(3)]
            scaled = [((offsets[i] - along * (b[i] - a[i])) / radii[i]) ** 2 + 1e-8 for i in range(3)]
            size = np.sqrt(sum(scaled))
            limb = size * (size - 1) / np.sqrt(sum(s / r**2 for s, r in zip(scaled, radii, strict=True)))
            sign = -1 if carve else 1
            self.level[box] = sign * smooth_union(sign * self.level[box], limb, blend_mm)

    def add_pair(self, *knots: Knot, blend_mm: float = 2.0, carve: bool = False) -> None:
        """Add a limb and its mirror image on the other side of the body."""
        for side in (1, -1):
            chain: Sequence[Knot] = [(transform(stretch((side, 1, 1)), at), radii) for at, radii in knots]
            self.add(*chain, blend_mm=blend_mm, carve=carve)

    def rough(self) -> Volume:
        """The field as sculpted: right at the surface, approximate away from it."""
        return Volume(self.level, self.grid.affine)

    def exact(self) -> Volume:
        return distance_field(self.rough())
