"""Label maps are mostly long runs of one value, so work per run is far cheaper than work per voxel."""

from collections.abc import Mapping
from functools import reduce

import numpy as np

from gnathion.core.volume import memory_order

BLOCK_VOXELS = 1 << 18  # stays in the cache


def runs(*arrays: np.ndarray) -> tuple[list[np.ndarray], np.ndarray]:
    """Each array's value on the runs along which none of them changes, and the runs' lengths."""
    flat = [data.ravel(memory_order(arrays[0])) for data in arrays]
    size, found = flat[0].size, [np.arange(min(flat[0].size, 1))]
    for start in range(0, size, BLOCK_VOXELS):
        blocks = [data[start : start + BLOCK_VOXELS + 1] for data in flat]
        changes = reduce(np.logical_or, (block[1:] != block[:-1] for block in blocks))
        found.append(np.flatnonzero(changes) + (start + 1))
    starts = np.concatenate(found)
    return [data[starts] for data in flat], np.diff(starts, append=size)


def values_in(data: np.ndarray) -> set[int]:
    """The values other than 0."""
    (values,), _ = runs(data)
    return set(np.unique(values).tolist()) - {0}


def relabel(data: np.ndarray, table: Mapping[int, int]) -> np.ndarray:
    """A uint8 copy in which each value is replaced by its entry in `table`, or by 0 if it has none."""
    (values,), lengths = runs(data)
    distinct, which = np.unique(values, return_inverse=True)
    replacements = np.array([table.get(value, 0) for value in distinct.tolist()], np.uint8)
    return np.repeat(replacements[which], lengths).reshape(data.shape, order=memory_order(data))
