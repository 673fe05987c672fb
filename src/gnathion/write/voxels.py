"""Streaming voxels into a file and out of it."""

from typing import BinaryIO

import numpy as np
from isal import igzip, igzip_threaded

from gnathion.core.cores import usable_cores

SLAB_VOXELS = 1 << 20
MOST_THREADS = 4
Stream = BinaryIO | igzip.IGzipFile


def gzipped(file: BinaryIO) -> BinaryIO:
    """A fast gzip stream into `file`, with no name or time in its header."""
    return igzip_threaded.open(file, "wb", compresslevel=1, threads=min(usable_cores(), MOST_THREADS))


def _slabs(data: np.ndarray) -> list[np.ndarray]:
    """Views that together run through the voxels with the first index fastest."""
    step = max(SLAB_VOXELS // (data.shape[0] * data.shape[1]), 1)
    return [data.T[start : start + step] for start in range(0, data.shape[2], step)]


def write_voxels(data: np.ndarray, file: Stream) -> None:
    """Write little-endian values. At most one slab is copied at a time."""
    for slab in _slabs(data):
        file.write(np.ascontiguousarray(slab, data.dtype.newbyteorder("<")).data.cast("B"))


def read_voxels(file: Stream, shape: tuple[int, ...], dtype: np.dtype) -> np.ndarray:
    """Empty slabs are left untouched, so that they take no memory."""
    data = np.zeros(shape, dtype, order="F")
    for slab in _slabs(data):
        stored = np.frombuffer(file.read(slab.nbytes), dtype).reshape(slab.shape)
        if np.count_nonzero(stored):
            slab[:] = stored
    return data
