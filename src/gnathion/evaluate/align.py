"""Putting predicted and true labels on one grid."""

import numpy as np

from gnathion.core.errors import LabelError
from gnathion.core.grid import Grid, affine_of
from gnathion.core.resample import resample_labels
from gnathion.core.volume import Volume, memory_order
from gnathion.datasets.cases import grid_difference


def on_one_grid(predicted: Volume, truth: Volume, *, resample: bool) -> tuple[Volume, Volume]:
    """Another axis order and a crop are undone without loss. Any other difference needs `resample`."""
    if predicted.grid.matches(truth.grid):
        return predicted, truth
    if (moved := embedded(predicted, truth.grid)) is not None:
        return moved, truth
    if (moved := embedded(truth, predicted.grid)) is not None:
        return predicted, moved
    if resample:
        return resample_labels(predicted, truth.grid), truth
    raise LabelError(
        f"the prediction lies on another grid than the truth: {grid_difference(predicted.grid, truth.grid)}. "
        "If both headers are right, pass --resample."
    )


def embedded(volume: Volume, grid: Grid) -> Volume | None:
    """The volume on `grid`, if each of its voxels is one of the grid's."""
    mapping = np.rint(np.linalg.inv(grid.affine) @ volume.affine).astype(int)
    turn = mapping[:3, :3]
    if not np.array_equal(turn @ turn.T, np.eye(3)):
        return None
    if not volume.grid.matches(Grid(volume.data.shape, grid.affine @ affine_of(turn, mapping[:3, 3]))):
        return None
    reversed_axes = tuple(np.flatnonzero(turn.sum(axis=1) < 0).tolist())
    data = np.flip(volume.data.transpose(np.abs(turn).argmax(axis=1)), reversed_axes)
    start = mapping[:3, 3] + np.minimum(turn @ (np.array(volume.data.shape) - 1), 0)
    if (start < 0).any() or (start + data.shape > grid.shape).any():
        return None
    whole = np.zeros(grid.shape, data.dtype, memory_order(volume.data))
    whole[tuple(map(slice, start, start + data.shape, strict=True))] = data
    return Volume(whole, grid.affine)
