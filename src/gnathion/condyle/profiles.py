"""Grey values along a surface's normals, and a first reading of them from which the fit starts."""

import numpy as np
from scipy import sparse
from scipy.spatial.distance import cdist

from gnathion.condyle import steps
from gnathion.condyle.patches import patch_means, spread_over
from gnathion.condyle.rays import first_rise, sample_rays
from gnathion.condyle.thickness import axis_shares
from gnathion.core.field import Field
from gnathion.core.grid import Grid
from gnathion.core.mesh import Mesh
from gnathion.core.volume import Volume

X_MM = np.arange(-36, 16) * 0.15
RAY_SPACING_MM = 0.5
PATCH_MM = 0.5
FAR_MM = 12.0  # where a neighbouring bone is put when there is none
FAINTEST_RIM = 0.15  # of the brightest cortex: how far the median profile must fall at the surface

NOISE_LIFT = 5.0  # standard deviations by which the brightest peaks lie above the usual cortex
DEEP_MM = 2.3  # under this much bone there is mostly marrow
MARROW_MM = 2.5  # the distance over which its mean grey value changes
DRIFT = 0.06  # the standard deviation of the cortex's density over a joint
DRIFT_MM = 8.0  # and the distance over which it changes


def average_profiles(
    scan: Volume, field: Field, mesh: Mesh, sites: np.ndarray, usable: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The mean profile of the patch around each site, and which of its samples lie in the field."""
    rays = np.union1d(spread_over(mesh, usable, RAY_SPACING_MM), sites)
    grey = sample_rays(scan, mesh.vertices[rays], mesh.normals[rays], X_MM)
    valid = np.ones(grey.shape, np.float32)
    starts, normals = mesh.vertices[rays, None], mesh.normals[rays, None]
    leaving = ~field.holds(starts + normals * X_MM[[0, -1], None]).all(axis=1)
    valid[leaving] = field.holds(starts[leaving] + normals[leaving] * X_MM[:, None])
    means = patch_means(mesh, sites, rays, PATCH_MM)
    share = means @ valid
    return np.where(share > 0.5, means @ (grey * valid) / np.maximum(share, 0.5), means @ grey), share > 0.5


def scaled(grey: np.ndarray) -> np.ndarray | None:
    """Put soft tissue at 0 and the brightest cortex at 1; None if the surface is not a bright one."""
    tissue = np.percentile(grey[:, X_MM > 1.0], 35)  # a close fossa can fill half of those samples
    contrast = np.percentile(_peaks(grey)[1], 95) - tissue
    usual = np.median(grey, axis=0)
    rim = _peaks(usual[None])[1][0] - usual[X_MM > 0].min()
    return (grey - tissue) / contrast if rim > FAINTEST_RIM * contrast > 0 else None


def noise_of(grey: np.ndarray, neighbours: sparse.csr_array) -> float:
    """The standard deviation of profiles about their neighbours', at the depths where anatomy adds least.

    A fit's residuals would understate it, because the model follows coarse noise as if it were anatomy.
    """
    return float(1.48 * np.quantile(np.median(np.abs(grey - neighbours @ grey), axis=0), 0.1))


def with_priors(
    grey: np.ndarray,
    valid: np.ndarray,
    noise: float,
    sites_mm: np.ndarray,
    normals: np.ndarray,
    grid: Grid,
    chord_mm: np.ndarray,
    gap_mm: np.ndarray,
) -> steps.Profiles:
    """`chord_mm` is the length of bone under each site, and `gap_mm` the distance to the skull, if known."""
    shares = axis_shares(grid, normals)
    blur_mm = np.sqrt(shares @ (0.7 * grid.spacing_mm) ** 2 + 0.15**2)
    blur_mm *= max(_first_blur(grey) / np.median(blur_mm), 1)
    marrow = _first_marrow(grey, sites_mm, chord_mm)
    thickness = _first_thickness(grey, 1.1 - NOISE_LIFT * noise, marrow, chord_mm)
    fossa = np.where(np.isfinite(gap_mm), np.maximum(gap_mm, 0.3), _first_fossa(grey))
    priors = {
        steps.EDGE: (0.0, 0.25),
        steps.THICKNESS: (thickness, 0.6),
        steps.OPPOSITE: (-np.maximum(np.minimum(chord_mm, FAR_MM) - thickness, thickness + 0.2), 0.6),
        steps.FOSSA: (fossa, 0.3),
        steps.MARROW: (marrow, 0.1),
        steps.DENSITY: (1.0, 0.03),
        steps.TISSUE: (0.0, 0.05),
        steps.FOSSA_LEVEL: (0.9, 0.25),
        steps.LOG_BLUR: (np.log(blur_mm), 0.04),
        steps.SHARPENING: (0.0, 0.02),
    }
    mean, spread = np.empty((2, len(grey), len(priors)))
    for unknown, prior in priors.items():
        mean[:, unknown], spread[:, unknown] = prior
    ones = np.ones((len(grey), 1))
    effects = {
        steps.DENSITY: np.hstack([0.4 * ones, DRIFT * _smooth_basis(sites_mm)]),
        steps.LOG_BLUR: np.hstack([0.4 * ones, 0.1 * shares]),
        steps.SHARPENING: 0.3 * ones,
        steps.TISSUE: 0.1 * ones,
        steps.EDGE: 0.2 * ones,
    }
    design = np.concatenate(
        [np.eye(len(priors))[unknown, :, None] * effect[:, None, :] for unknown, effect in effects.items()],
        axis=2,
    )
    return steps.Profiles(X_MM, grey, valid, mean, spread, design, noise)


def _peaks(grey: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The index and value of the brightest sample just under the surface."""
    index = np.argmax(np.where((X_MM > -1.3) & (X_MM < 0.2), grey, -np.inf), axis=1)
    return index, grey[np.arange(len(grey)), index]


def _first_blur(grey: np.ndarray) -> float:
    """The σ of a step that is as high and as steep as the usual outer edge."""
    near = np.abs(X_MM) < 1.3
    slopes = -np.gradient(grey, X_MM, axis=1)[:, near].min(axis=1)
    return float(np.median(_peaks(grey)[1] / np.maximum(slopes, 0.05)) / np.sqrt(2 * np.pi))


def _first_marrow(grey: np.ndarray, sites_mm: np.ndarray, chord_mm: np.ndarray) -> np.ndarray:
    """The mean grey value deep inside the bone near each site, leaving out what is as bright as cortex."""
    deep = (X_MM < -DEEP_MM) & (DEEP_MM - chord_mm[:, None] < X_MM)
    counts = deep.sum(axis=1)
    levels = np.sum(grey * deep, axis=1) / np.maximum(counts, 1)
    some = np.flatnonzero((counts > 3) & (levels < 0.9))
    some = some[:: len(some) // 300 + 1]
    weights = np.exp(-0.5 * cdist(sites_mm, sites_mm[some], "sqeuclidean") / MARROW_MM**2) + 1e-4
    return (weights @ levels[some] + 1e-4 * 0.4) / (weights.sum(axis=1) + 1e-4)


def _first_thickness(grey: np.ndarray, cortex: float, marrow: np.ndarray, chord_mm: np.ndarray) -> np.ndarray:
    """The depth down to which the grey values are, on the whole, nearer to cortex than to marrow."""
    depths = -X_MM[X_MM < -0.25][::-1]
    excess = np.cumsum(grey[:, X_MM < -0.25][:, ::-1] - (cortex + marrow[:, None]) / 2, axis=1)
    return depths[
        np.argmax(np.where(depths < np.maximum(chord_mm[:, None] / 2, 0.4), excess, -np.inf), axis=1)
    ]


def _first_fossa(grey: np.ndarray) -> np.ndarray:
    """Where the grey values climb again outside the surface."""
    outside = grey[:, X_MM > 0]
    climb = outside - np.minimum.accumulate(outside, axis=1)
    highest = climb.max(axis=1)
    return np.where(highest > 0.15, first_rise(climb, X_MM[X_MM > 0], 0.4 * highest), FAR_MM)


def _smooth_basis(sites_mm: np.ndarray, count: int = 12) -> np.ndarray:
    """Functions whose sum, with weights from N(0, 1), is a smooth random field of unit variance."""
    knots = sites_mm[:: len(sites_mm) // 80 + 1]
    strengths, modes = np.linalg.eigh(np.exp(-0.5 * cdist(knots, knots, "sqeuclidean") / DRIFT_MM**2))
    kernel = np.exp(-0.5 * cdist(sites_mm, knots, "sqeuclidean") / DRIFT_MM**2)
    return kernel @ modes[:, -count:] / np.sqrt(np.maximum(strengths[-count:], 1e-6))
