"""The block of voxels that follows a NIfTI, NRRD or MetaImage header."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from math import prod
from typing import Any, BinaryIO, Literal, cast

import numpy as np
from isal import igzip, isal_zlib

from gnathion.read.cores import on_all_cores
from gnathion.read.faults import EXPORT_AGAIN, Fault
from gnathion.read.files import File
from gnathion.read.limits import check_voxels, format_shape

Packing = Literal["raw", "gzip", "zlib"]
CHUNK_BYTES, PART_BYTES = 1 << 20, 1 << 25
MAX_HEADER_BYTES = 1 << 22
MAX_DEFLATE_RATIO = 1032


@dataclass(frozen=True)
class Block:
    """Where voxels lie in a file. It is built only if the file is large enough to hold them."""

    file: File
    shape: tuple[int, ...]  # fastest axis first
    dtype: np.dtype
    packing: Packing = "raw"
    start: int = 0  # bytes before the packed stream
    skip: int = 0  # bytes before the voxels, once unpacked

    def __post_init__(self) -> None:
        if min(self.shape) < 1 or self.skip < 0:
            raise ValueError(f"{format_shape(self.shape)} voxels from byte {self.skip}")
        if self.dtype.kind not in "iuf":
            raise Fault("it holds colours or complex numbers, not the grey values of a CT.")
        check_voxels(self.shape)
        needed = self.skip + prod(self.shape) * self.dtype.itemsize
        present = self.file.size_bytes - self.start
        if present * (1 if self.packing == "raw" else MAX_DEFLATE_RATIO) < needed:
            raise Fault(
                f"the file is cut short: {present:,} bytes cannot hold {format_shape(self.shape)} voxels. "
                f"{EXPORT_AGAIN}"
            )

    def read(self) -> np.ndarray:
        """The voxels in C order, so with the axes of `shape` reversed."""
        values = np.zeros(self.shape[::-1], self.dtype.newbyteorder("="))
        if self.packing == "raw" and not self.file.archive:
            on_all_cores(partial(self._read_part, _bytes_of(values)), range(0, values.nbytes, PART_BYTES))
        else:
            with unpacked(self.file, self.packing, self.start) as stream:
                for _ in range(self.skip // CHUNK_BYTES):
                    stream.read(CHUNK_BYTES)
                stream.read(self.skip % CHUNK_BYTES)
                fill_zeros(values, stream)
                stream.read(1)  # reaches the checksum
        return values if self.dtype.isnative else values.byteswap(inplace=True)

    def _read_part(self, everything: np.ndarray, offset: int) -> None:
        with self.file.open() as stream:
            stream.seek(self.start + self.skip + offset)
            fill(everything[offset : offset + PART_BYTES], stream)


@contextmanager
def unpacked(file: File, packing: Packing, start: int = 0) -> Iterator[BinaryIO]:
    with file.open() as stream:
        stream.read(start)
        if packing == "raw":
            yield stream
        else:
            with igzip.open(stream) if packing == "gzip" else _Inflater(stream) as inner:
                yield cast(BinaryIO, inner)


def _bytes_of(values: np.ndarray) -> np.ndarray:
    return values.reshape(-1).view(np.uint8)


def fill(values: np.ndarray, stream: BinaryIO) -> None:
    """Read straight into a C-ordered array, in chunks, since packed streams copy what they are asked for."""
    rest = _bytes_of(values).data
    while rest:
        count = cast(io.RawIOBase, stream).readinto(rest[:CHUNK_BYTES])
        if not count:
            raise EOFError
        rest = rest[count:]


def fill_zeros(zeros: np.ndarray, stream: BinaryIO) -> None:
    """As `fill`, but chunks that stay 0 are not touched, so the empty part of a label map takes no memory."""
    everything, scratch = _bytes_of(zeros), np.empty(CHUNK_BYTES, np.uint8)
    for start in range(0, len(everything), CHUNK_BYTES):
        chunk = everything[start : start + CHUNK_BYTES]
        fill(stored := scratch[: len(chunk)], stream)
        if stored.max():
            chunk[:] = stored


def header_lines(stream: BinaryIO) -> Iterator[str]:
    """The lines of a text header; the caller stops at its last."""
    while stream.tell() < MAX_HEADER_BYTES and (line := stream.readline(MAX_HEADER_BYTES)):
        yield line.decode(errors="replace").rstrip("\r\n")


def spatial_shape(sizes: tuple[int, ...]) -> tuple[int, ...]:
    """Three sizes: a 2D image has one slice, and further axes must be of length one."""
    if prod(sizes[3:]) != 1:
        raise Fault(f"it holds several volumes ({format_shape(sizes)}). Save the one to use on its own.")
    return (*sizes, 1, 1)[:3]


class _Inflater(io.RawIOBase):
    """A zlib stream as a file; the standard library has this only for gzip."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream, self._zlib = stream, isal_zlib.decompressobj()

    def readinto(self, buffer: Any) -> int:
        while len(buffer) and not self._zlib.eof:  # to zlib, a length of 0 means no limit
            packed = self._zlib.unconsumed_tail or self._stream.read(CHUNK_BYTES)
            if plain := self._zlib.decompress(packed, len(buffer)):
                buffer[: len(plain)] = plain
                return len(plain)
            if not packed and not self._zlib.eof:
                raise EOFError
        return 0
