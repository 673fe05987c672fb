"""Rigid registration on grey values, with an estimate of its own error."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage
from scipy.spatial.transform import Rotation

from gnathion.core.field import Field
from gnathion.core.grid import Grid, affine_of, transform
from gnathion.core.resample import resample
from gnathion.core.volume import Volume

BLURS_MM = (1.6, 0.8, 0.4)  # coarse to fine
DETAIL_MM = 0.6  # at the last, only what a further blur of this σ would erase is matched
STEP_MM = 0.3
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

    `field` is the moving scan's. The scans may differ in grey scale, shading and blur.
    None if they hardly overlap.
    """
    matches: list[Match] = []
    detail_mm = max(DETAIL_MM, *fixed.grid.spacing_mm, *moving.grid.spacing_mm)
    for blur_mm in BLURS_MM:
        points = points_mm[
            :: max(int((blur_mm / BLURS_MM[-1]) ** 2), 1) if len(points_mm) > 16 * FEWEST_POINTS else 1
        ]
        source = smoothed(fixed, points, blur_mm, margin_mm=3 * (blur_mm + detail_mm))
        target = smoothed(moving, moving.grid.corners_mm, blur_mm, margin_mm=0)
        sampled = _sampled(source, points)
        found = (_refine(points, sampled, target, field, start) for start in starts)
        matches = sorted((match for match in found if match), key=lambda match: -match.correlation)
        if not matches:
            return None
        starts = [match.fixed_to_moving for match in matches[: 2 if blur_mm == BLURS_MM[0] else 1]]
    # Bands and streaks lie elsewhere at each visit. They pull on grey values, but hardly on sharp edges.
    source, target = _detail(source, detail_mm), _detail(target, detail_mm)
    final = _refine(points, _sampled(source, points), target, field, starts[0])
    return final and replace(final, correlation=matches[0].correlation)


def _detail(volume: Volume, width_mm: float) -> Volume:
    broad = ndimage.gaussian_filter(volume.data, width_mm / volume.grid.spacing_mm, mode="nearest")
    return volume.with_data(volume.data - broad)


def _sampled(volume: Volume, points_mm: np.ndarray) -> np.ndarray:
    """For each point its grey value, its slope along each axis, and its Laplacian."""
    steps, grey = STEP_MM * np.eye(3)[:, None], volume.sample(points_mm, outside=0)
    ahead, behind = (volume.sample(points_mm + way, outside=0) for way in (steps, -steps))
    laplacian = (ahead + behind - 2 * grey).sum(axis=0) / STEP_MM**2
    return np.vstack([grey, (ahead - behind) / (2 * STEP_MM), laplacian]).T


def _motion_slopes(offsets_mm: np.ndarray, directions: np.ndarray) -> np.ndarray:
    return np.hstack([np.cross(offsets_mm, directions), directions])


def _refine(
    points_mm: np.ndarray,
    sampled: np.ndarray,
    target: Volume,
    field: Field,
    motion: np.ndarray,
) -> Match | None:
    """Inverse compositional Gauss-Newton, with Cauchy weights against bone that changed."""
    centre = points_mm.mean(axis=0)
    offsets = points_mm - centre
    sampled = sampled / (sampled[:, 0].std() + 1e-9)
    grey, gradients, laplacian = sampled[:, 0] - sampled[:, 0].mean(), sampled[:, 1:4], sampled[:, 4:]
    linear = np.column_stack([np.ones(len(grey)), offsets])
    # Beside the motion, it fits a drifting offset and gain, and a wider blur, which adds the Laplacian.
    all_slopes = np.hstack([_motion_slopes(offsets, gradients), linear, linear * grey[:, None], laplacian])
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
