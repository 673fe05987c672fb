"""Streaming voxels into a file."""

from typing import BinaryIO

import numpy as np
from isal import igzip_threaded

from gnathion.core.cores import usable_cores

SLAB_VOXELS = 1 << 20
MOST_THREADS = 4


def gzipped(file: BinaryIO) -> BinaryIO:
    """A fast gzip stream into `file`, with no name or time in its header."""
    return igzip_threaded.open(file, "wb", compresslevel=1, threads=min(usable_cores(), MOST_THREADS))


def write_voxels(data: np.ndarray, file: BinaryIO) -> None:
    """Write little-endian values with the first index fastest. At most one slab is copied at a time."""
    step = max(SLAB_VOXELS // (data.shape[0] * data.shape[1]), 1)
    for start in range(0, data.shape[2], step):
        slab = data.T[start : start + step]
        file.write(np.ascontiguousarray(slab, data.dtype.newbyteorder("<")).data.cast("B"))
