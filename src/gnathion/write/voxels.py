"""Streaming voxels into a file."""

from typing import BinaryIO

import numpy as np
from isal import igzip

SLAB_VOXELS = 1 << 21


def gzipped(file: BinaryIO) -> BinaryIO:
    """A fast gzip stream into `file`, with no name or time in its header."""
    return igzip.IGzipFile("", "wb", compresslevel=1, fileobj=file, mtime=0)


def write_voxels(data: np.ndarray, file: BinaryIO) -> None:
    """Write little-endian values, the first index fastest. At most one slab is copied at a time."""
    step = max(SLAB_VOXELS // (data.shape[0] * data.shape[1]), 1)
    for start in range(0, data.shape[2], step):
        slab = np.ascontiguousarray(data[:, :, start : start + step].T, data.dtype.newbyteorder("<"))
        file.write(slab.data.cast("B"))
