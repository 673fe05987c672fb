"""How large an input may be. Each limit is checked from headers, before any pixel is read."""

from math import prod

from gnathion.read.faults import Fault

MAX_VOXELS = 2_000_000_000
MAX_FILES = 20_000
MAX_SERIES_FILES = 4_000
MAX_SLICES = 50_000
MAX_UNPACKED_BYTES = 16_000_000_000
MIN_SLICES = 3


def check_voxels(shape: tuple[int, ...]) -> None:
    if prod(shape) > MAX_VOXELS:
        raise Fault(
            f"{format_shape(shape)} voxels are already past the limit of {MAX_VOXELS:,}. "
            "Export a smaller field of view or larger voxels."
        )


def check_file_count(count: int) -> None:
    if count > MAX_FILES:
        raise Fault(f"it holds more than {MAX_FILES:,} files and folders. Give the folder of one scan.")


def check_series_length(count: int) -> None:
    if count > MAX_SERIES_FILES:
        raise Fault(f"a series in it has more than {MAX_SERIES_FILES:,} files. Export the head alone.")


def check_slice_count(count: int) -> None:
    if count > MAX_SLICES:
        raise Fault(f"it holds more than {MAX_SLICES:,} slices. Export one scan on its own.")


def check_unpacked_size(size_bytes: int) -> None:
    if size_bytes > MAX_UNPACKED_BYTES:
        raise Fault(
            f"it unpacks to {size_bytes / 1e9:.1f} GB, past the limit of {MAX_UNPACKED_BYTES / 1e9:.0f} GB. "
            "Unpack it and give the folder of one scan."
        )


def format_shape(shape: tuple[int, ...]) -> str:
    return "×".join(map(str, shape))
