"""A blurred marrow-cortex-tissue step (Treece et al. 2010), fitted to many profiles at once.

Along a profile x runs outwards, in mm, from the segmented surface. Grey values are scaled so that soft
tissue is near 0 and cortex near 1. From the inside out, the model is: the opposite cortex, marrow, cortex,
soft tissue and the fossa. Thin cortex shows only the product of its thickness and density, so the profiles
share what they know of density and blur: the prior means of those are linear in a few shared unknowns.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr

# The unknowns of one profile. OPPOSITE and FOSSA are where those bones begin.
EDGE, THICKNESS, OPPOSITE, FOSSA, MARROW, DENSITY, TISSUE, FOSSA_LEVEL, LOG_BLUR, SHARPENING = range(10)
LARGEST_MOVES = np.array([0.2, 0.3, 0.3, 0.3, 0.2, 0.15, 0.2, 0.3, 0.15, 0.2])

HALO = 2.0  # a sharpening kernel takes away a copy of the image that is blurred this many times as much
TABLE_STEP, TABLE_REACH = 0.005, 8.0
_U = np.arange(-TABLE_REACH, TABLE_REACH + TABLE_STEP / 2, TABLE_STEP)
_STEP, _HALO_STEP = ndtr(_U).astype(np.float32), (ndtr(_U) - ndtr(_U / HALO)).astype(np.float32)
_SLOPE, _HALO_SLOPE = (np.gradient(table, TABLE_STEP) for table in (_STEP, _HALO_STEP))

MARROW_SEEN_MM = 0.6  # how far past the cortex the marrow counts; deeper trabeculae only mislead
TISSUE_SEEN_MM = 1.5
MARROW_WEIGHT = 0.4  # trabeculae make marrow noisier than soft tissue
CORRELATED_SAMPLES = 8.0  # neighbouring samples share their noise
THIN_TRUST = 0.05  # the weight of a profile with no plateau, against one with a wide one
SMALLEST_NOISE = 0.008  # what the model itself misses


@dataclass(frozen=True, eq=False)
class Profiles:
    x_mm: np.ndarray  # (samples,)
    grey: np.ndarray  # (n, samples)
    valid: np.ndarray  # (n, samples)
    mean: np.ndarray  # (n, 10): the prior of each unknown while the shared ones are zero
    spread: np.ndarray  # (n, 10): that prior's standard deviation
    design: np.ndarray  # (n, 10, shared): how the shared unknowns, each of prior N(0, 1), move that mean
    noise: float  # of a sample

    def subset(self, rows: np.ndarray) -> Profiles:
        parts = self.grey, self.valid, self.mean, self.spread, self.design
        grey, valid, mean, spread, design = (part[rows] for part in parts)
        return Profiles(self.x_mm, grey, valid, mean, spread, design, self.noise)


@dataclass(frozen=True, eq=False)
class Shared:
    values: np.ndarray
    covariance: np.ndarray


@dataclass(frozen=True, eq=False)
class Steps:
    values: np.ndarray  # (n, 10)
    deviations: np.ndarray  # (n, 10): standard deviations, were the shared unknowns exact
    shared_deviations: np.ndarray  # (n, 10): those that the shared unknowns add


def step_model(values: np.ndarray, x_mm: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The grey values (n, samples), and their derivatives (n, 10, samples)."""
    v = values.T[:, :, None].astype(np.float32)
    blur = np.exp(v[LOG_BLUR])
    places = np.stack([v[OPPOSITE], v[EDGE] - v[THICKNESS], v[EDGE], v[FOSSA]])
    rises = np.stack(
        [v[MARROW] - v[DENSITY], v[DENSITY] - v[MARROW], v[TISSUE] - v[DENSITY], v[FOSSA_LEVEL] - v[TISSUE]]
    )
    u = np.clip((x_mm.astype(np.float32) - places) / blur, -TABLE_REACH, TABLE_REACH)
    index = (u * (1 / TABLE_STEP) + (TABLE_REACH / TABLE_STEP + 0.5)).astype(np.intp)
    halos = _HALO_STEP.take(index)
    steps = _STEP.take(index) + v[SHARPENING] * halos
    shifts = (_SLOPE.take(index) + v[SHARPENING] * _HALO_SLOPE.take(index)) * (-rises / blur)
    slopes = np.empty((len(values), 10, len(x_mm)), np.float32)
    slopes[:, EDGE] = shifts[1] + shifts[2]
    slopes[:, THICKNESS] = -shifts[1]
    slopes[:, OPPOSITE] = shifts[0]
    slopes[:, FOSSA] = shifts[3]
    slopes[:, MARROW] = steps[0] - steps[1]
    slopes[:, DENSITY] = 1 - steps[0] + steps[1] - steps[2]
    slopes[:, TISSUE] = steps[2] - steps[3]
    slopes[:, FOSSA_LEVEL] = steps[3]
    slopes[:, LOG_BLUR] = (shifts * u).sum(axis=0) * blur
    slopes[:, SHARPENING] = (rises * halos).sum(axis=0)
    return v[DENSITY] + (rises * steps).sum(axis=0), slopes


def fit_shared(profiles: Profiles, *, iterations: int = 14) -> Shared:
    """Gauss-Newton on all unknowns together, with each profile's own eliminated (a Schur complement)."""
    values, shared = profiles.mean.copy(), np.zeros(profiles.design.shape[2])
    pull = profiles.design / profiles.spread[:, :, None] ** 2
    flat_design, flat_pull = (part.reshape(-1, len(shared)) for part in (profiles.design, pull))
    for iteration in range(iterations):
        covariance, move, misfit = _linearise(profiles, values, shared)
        follow = covariance @ pull
        trust = np.repeat(_trust(values, misfit), 10)[:, None]
        offsets = values + move - profiles.mean - profiles.design @ shared
        information = (trust * flat_pull).T @ (flat_design - follow.reshape(flat_design.shape)) + np.eye(
            len(shared)
        )
        change = np.linalg.solve(information, (trust * flat_pull).T @ offsets.ravel() - shared)
        # The profiles first settle on their own, and the shared unknowns never outrun them.
        change *= (iteration >= 2) / max(1, np.max(np.abs(profiles.design @ change) / LARGEST_MOVES))
        shared += change
        values = _moved(values, move + follow @ change)
    return Shared(shared, np.linalg.inv(information))


def fit_steps(profiles: Profiles, shared: Shared, *, iterations: int = 7) -> Steps:
    values = profiles.mean + profiles.design @ shared.values
    for _ in range(iterations):
        covariance, move, _ = _linearise(profiles, values, shared.values)
        values = _moved(values, move)
    follow = covariance @ (profiles.design / profiles.spread[:, :, None] ** 2)
    own = np.einsum("nii->ni", covariance) + move**2
    return Steps(values, np.sqrt(own), np.sqrt(np.sum((follow @ shared.covariance) * follow, axis=2)))


def _trust(values: np.ndarray, misfit: np.ndarray) -> np.ndarray:
    """How much each profile counts towards the shared unknowns.

    What thin cortex seems to say of its density comes mostly from small faults of the model, which do not
    average out over many profiles.
    """
    plateau = np.clip(values[:, THICKNESS] / np.exp(values[:, LOG_BLUR]) / 2 - 1.2, THIN_TRUST, 1)
    return plateau / (1 + (misfit / (2 * np.median(misfit))) ** 4)


def _linearise(profiles: Profiles, values: np.ndarray, shared: np.ndarray) -> tuple[np.ndarray, ...]:
    """Each profile's posterior covariance, its Gauss-Newton move, and its misfit."""
    model, slopes = step_model(values, profiles.x_mm)
    residuals, weights = profiles.grey - model, _window(profiles, values)
    misfit = np.sqrt(
        np.sum(weights * residuals**2, axis=1) / np.maximum(weights.sum(axis=1), 1e-6) + SMALLEST_NOISE**2
    )
    noise = CORRELATED_SAMPLES * (misfit**2 + np.median(misfit) ** 2) / 2
    weighted = slopes * (weights / noise[:, None]).astype(np.float32)[:, None, :]
    precision = profiles.spread**-2
    covariance = np.linalg.inv(weighted @ slopes.swapaxes(1, 2) + precision[:, :, None] * np.eye(10))
    gradient = (
        weighted @ residuals[:, :, None]
        + (precision * (profiles.mean + profiles.design @ shared - values))[:, :, None]
    )
    return covariance, (covariance @ gradient)[:, :, 0], misfit


def _window(profiles: Profiles, values: np.ndarray) -> np.ndarray:
    """The weight of each sample. It fades out in the marrow, and just inside the neighbouring bones."""
    v, x_mm = values.T[:, :, None].astype(np.float32), profiles.x_mm.astype(np.float32)
    inner = v[EDGE] - v[THICKNESS]
    first = np.maximum(inner - MARROW_SEEN_MM, v[OPPOSITE] - 0.3)
    last = np.minimum(v[EDGE] + TISSUE_SEEN_MM, v[FOSSA] + 0.3)
    seen = np.clip(np.minimum(x_mm - first, last - x_mm) / 0.4 + 0.5, 0, 1)
    return profiles.valid * seen * np.clip(1 + (x_mm - inner), MARROW_WEIGHT, 1)


def _moved(values: np.ndarray, move: np.ndarray) -> np.ndarray:
    values = values + move / np.maximum(np.max(np.abs(move) / LARGEST_MOVES, axis=1, keepdims=True), 1)
    values[:, THICKNESS] = np.maximum(values[:, THICKNESS], 0)
    values[:, OPPOSITE] = np.minimum(values[:, OPPOSITE], values[:, EDGE] - values[:, THICKNESS] - 0.1)
    values[:, FOSSA] = np.maximum(values[:, FOSSA], values[:, EDGE] + 0.1)
    return values
