"""Rigid registration on grey values, with an estimate of its own error."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from scipy.spatial.transform import Rotation

from gnathion.core.field import Field
from gnathion.core.grid import Grid, affine_of, transform
from gnathion.core.resample import resample
from gnathion.core.volume import Volume

BLURS_MM = (1.6, 0.8, 0.4)  # coarse to fine
ITERATIONS = 25
SETTLED_MM = 2e-3
FEWEST_POINTS = 300
BLOCK_MM = 4.0  # residuals further apart than this count as independent


@dataclass(frozen=True, eq=False)
class Match:
    fixed_to_moving: np.ndarray  # 4×4
    correlation: float
    overlap: float  # the share of the points that both scans hold
    centre_mm: np.ndarray
    covariance: np.ndarray  # of a small rotation vector about that centre, and a shift

    def deviation_mm(self, points_mm: np.ndarray, directions: np.ndarray) -> np.ndarray:
        """The standard error of each fixed point's place along its direction."""
        slopes = _motion_slopes(points_mm - self.centre_mm, directions)
        return np.sqrt(np.sum((slopes @ self.covariance) * slopes, axis=1))


def smoothed(volume: Volume, around_mm: np.ndarray, blur_mm: float, *, margin_mm: float) -> Volume:
    """The volume around some points, blurred, on a grid along its own axes and no finer than needed."""
    near = volume.crop(volume.grid.box(around_mm, margin=int(margin_mm / volume.grid.spacing_mm.min()) + 1))
    factors = np.maximum(0.75 * blur_mm / near.grid.spacing_mm, 1)
    shape = tuple(np.maximum(near.data.shape // factors, 1).astype(int))
    coarse = resample(near, Grid(shape, near.affine @ affine_of(np.diag(factors), (factors - 1) / 2)))
    return coarse.with_data(
        ndimage.gaussian_filter(coarse.data, blur_mm / coarse.grid.spacing_mm, mode="nearest")
    )


def register(
    fixed: Volume, moving: Volume, field: Field, points_mm: np.ndarray, starts: list[np.ndarray]
) -> Match | None:
    """Match the grey values at the fixed scan's points, from the best of several starting motions.

    `field` is the moving scan's. The scans may differ in grey scale and shading. None if they hardly overlap.
    """
    matches: list[Match] = []
    for blur_mm in BLURS_MM:
        points = points_mm[
            :: max(int((blur_mm / BLURS_MM[-1]) ** 2), 1) if len(points_mm) > 16 * FEWEST_POINTS else 1
        ]
        source = smoothed(fixed, points, blur_mm, margin_mm=3 * blur_mm)
        target = smoothed(moving, moving.grid.corners_mm, blur_mm, margin_mm=0)
        steps = 0.2 * np.eye(3)[:, None]
        gradients = (
            source.sample(points + steps, outside=0) - source.sample(points - steps, outside=0)
        ).T / 0.4
        grey = source.sample(points, outside=0)
        found = (_refine(points, grey, gradients, target, field, start) for start in starts)
        matches = sorted((match for match in found if match), key=lambda match: -match.correlation)
        if not matches:
            return None
        starts = [match.fixed_to_moving for match in matches[: 2 if blur_mm == BLURS_MM[0] else 1]]
    return matches[0]


def _motion_slopes(offsets_mm: np.ndarray, directions: np.ndarray) -> np.ndarray:
    return np.hstack([np.cross(offsets_mm, directions), directions])


def _refine(
    points_mm: np.ndarray,
    grey: np.ndarray,
    gradients: np.ndarray,
    target: Volume,
    field: Field,
    motion: np.ndarray,
) -> Match | None:
    """Inverse compositional Gauss-Newton, with Cauchy weights against bone that changed."""
    centre = points_mm.mean(axis=0)
    offsets = points_mm - centre
    contrast = grey.std() + 1e-9
    grey, gradients = (grey - grey.mean()) / contrast, gradients / contrast
    linear = np.column_stack([np.ones(len(grey)), offsets])
    all_slopes = np.hstack([_motion_slopes(offsets, gradients), linear, linear * grey[:, None]])
    weights = np.ones(len(grey))
    for _ in range(ITERATIONS):
        moved = transform(motion, points_mm)
        seen = field.holds(moved) & (target.grid.depth_mm(moved) > 0)
        if seen.sum() < FEWEST_POINTS:
            return None
        other, slopes = target.sample(moved[seen]).astype(float), all_slopes[seen]
        other = (other - other.mean()) / (other.std() + 1e-9) * grey[seen].std()
        weighted = slopes * weights[seen, None]
        inverse = np.linalg.pinv(weighted.T @ slopes, hermitian=True)
        solution = inverse @ (weighted.T @ other)
        residuals = other - slopes @ solution
        weights[seen] = 1 / (1 + (residuals / (4 * np.median(np.abs(residuals)) + 1e-6)) ** 2)
        turn = Rotation.from_rotvec(-solution[:3]).as_matrix()
        motion = motion @ affine_of(turn, centre - turn @ centre - solution[3:6])
        if np.linalg.norm(solution[:6] * [10, 10, 10, 1, 1, 1]) < SETTLED_MM:
            break
    # The sandwich estimate, with the scores summed over blocks since neighbouring residuals are alike.
    blocks = np.unique(np.floor(offsets[seen] / BLOCK_MM) @ [1e6, 1e3, 1], return_inverse=True)[1]
    scores = np.stack([np.bincount(blocks, column * residuals) for column in weighted.T], axis=1)
    covariance = (inverse @ scores.T @ scores @ inverse)[:6, :6] + np.outer(solution[:6], solution[:6])
    correlation = np.mean(other * grey[seen]) / (grey[seen].var() + 1e-12)
    return Match(motion, float(correlation), float(seen.mean()), centre, covariance)
