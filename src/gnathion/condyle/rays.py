"""Sampling volumes along many straight lines at once."""

import numpy as np
from scipy import ndimage

from gnathion.core.volume import Volume


def sample_rays(
    volume: Volume, starts_mm: np.ndarray, directions: np.ndarray, steps_mm: np.ndarray
) -> np.ndarray:
    """Linear interpolation at `start + step × direction`, shape (rays, steps); the edge's value outside."""
    starts = volume.grid.to_index(starts_mm)
    strides = volume.grid.to_index(starts_mm + directions) - starts
    index = starts.T[:, :, None] + strides.T[:, :, None] * steps_mm
    return ndimage.map_coordinates(volume.data, index, np.float32, order=1, mode="nearest")


def first_rise(values: np.ndarray, steps_mm: np.ndarray, level: float | np.ndarray = 0.5) -> np.ndarray:
    """Where each row first exceeds its level, between samples; infinity if it never does."""
    excess = values - np.reshape(level, (-1, 1))
    rows, after = np.arange(len(values)), np.argmax(excess > 0, axis=1)
    before = np.maximum(after - 1, 0)
    high, low = excess[rows, after], excess[rows, before]
    share = high / np.maximum(high - low, 1e-9)
    return np.where(high > 0, steps_mm[after] - share * (steps_mm[after] - steps_mm[before]), np.inf)


def distance_to(
    probability: Volume, starts_mm: np.ndarray, directions: np.ndarray, *, reach_mm: float
) -> np.ndarray:
    """How far each ray runs before the probability exceeds one half; infinity if further than `reach_mm`."""
    steps_mm = np.arange(0, reach_mm, probability.grid.spacing_mm.min() / 2)
    return first_rise(sample_rays(probability, starts_mm, directions, steps_mm), steps_mm)
