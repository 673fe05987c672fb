"""The centroid and skeleton maps that tell the second stage which tooth in its box is meant."""

import numpy as np

from gnathion.core.grid import Grid

CENTROID_SIGMA_MM = 2.0
SKELETON_SIGMA_MM = 0.6
SATURATION_MM3 = 4.0  # the volume of votes at one spot that brings the skeleton map to 63%


def blobs(grid: Grid, points_mm: np.ndarray, sigma_mm: float) -> np.ndarray:
    """The sum of a Gaussian of height 1 at each point."""
    index = grid.to_index(points_mm)
    x, y, z = (
        np.exp(
            -np.minimum(((np.arange(n)[:, None] - index[:, a]) * step / sigma_mm) ** 2 / 2, 20),
            dtype=np.float32,
        )
        for a, (n, step) in enumerate(zip(grid.shape, grid.spacing_mm, strict=True))
    )
    return ((x[:, None] * y).reshape(len(x) * len(y), -1) @ z.T).reshape(grid.shape)


def guidance(
    grid: Grid, centroid_mm: np.ndarray, skeleton_mm: np.ndarray, vote_mm3: float
) -> list[np.ndarray]:
    """Two maps from 0 to 1. Each skeleton point is the vote of `vote_mm3` of tooth."""
    skeleton = blobs(grid, skeleton_mm, SKELETON_SIGMA_MM) * np.float32(vote_mm3 / SATURATION_MM3)
    return [blobs(grid, centroid_mm[None], CENTROID_SIGMA_MM), 1 - np.exp(-skeleton)]
