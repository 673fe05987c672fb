"""Stacks of PNG, JPEG, TIFF or BMP slices, and TIFF files of many pages. They carry no geometry."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial

import numpy as np
from PIL import Image

from gnathion.core.errors import ScanError
from gnathion.read.candidate import Candidate, Voxels
from gnathion.read.cores import on_all_cores
from gnathion.read.faults import EXPORT_AGAIN, Fault, blame
from gnathion.read.files import File
from gnathion.read.geometry import Geometry
from gnathion.read.limits import MAX_SLICES, MIN_SLICES, check_slice_count, check_voxels
from gnathion.read.numbering import check_numbering

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".bmp")
_TYPES = {"I;16": "uint16", "I;16L": "uint16", "I;16B": "uint16", "I": "int32", "F": "float32"}
_SIGNED_SAMPLES = {339: (2,), 258: (16,)}  # TIFF's SampleFormat and BitsPerSample
_GEOMETRY = Geometry(doubt="pictures carry no orientation")


@dataclass(frozen=True)
class _Layout:
    size: tuple[int, int]
    dtype: str
    pages: int


def find_stacks(files: list[File]) -> Iterator[Candidate]:
    """Pictures belong together when they share a folder, a name but for its digits, a size and a depth."""
    families = defaultdict(list)
    for file in files:
        families[file.path.parent, re.sub(r"\d+", "#", file.path.name.lower())].append(file)
    for (_, pattern), family in families.items():
        groups: dict[_Layout, list[File]] = defaultdict(list)
        unreadable = []
        for file in family:
            try:
                layout = _inspect(file)
            except ScanError:
                unreadable.append(file)
                continue
            if layout.pages > 1:
                yield _candidate([file], layout, file.path.name, [])
            else:
                groups[layout].append(file)
                with blame(file.path.parent):
                    check_voxels((*layout.size, len(groups[layout])))
        for layout, group in groups.items():
            yield _candidate(group, layout, pattern, unreadable)


@contextmanager
def _open(file: File) -> Iterator[Image.Image]:
    with (
        blame(file.path),
        file.open() as stream,
        Image.open(stream, formats=("PNG", "JPEG", "TIFF", "BMP")) as image,
    ):
        yield image


def _inspect(file: File) -> _Layout:
    with _open(file) as image:
        dtype = _TYPES.get(image.mode, "uint8")
        if _SIGNED_SAMPLES.items() <= dict(getattr(image, "tag_v2", {})).items():
            dtype = "int16"  # which Pillow widens
        size, pages = image.size, 1
        with suppress(EOFError):
            while image.format == "TIFF" and pages <= MAX_SLICES:
                image.seek(pages)
                pages += 1
        return _Layout(size, dtype, pages)


def _candidate(files: list[File], layout: _Layout, pattern: str, unreadable: list[File]) -> Candidate:
    shape = (*layout.size, len(files) * layout.pages)
    fault = None
    try:
        if unreadable:
            raise Fault(f"{unreadable[0].path.name} is not a readable picture. {EXPORT_AGAIN}")
        check_slice_count(layout.pages)
        check_voxels(shape)
        if len(files) >= MIN_SLICES:
            files = _by_number(files)
    except Fault as error:
        fault = str(error)
    path = files[0].path if len(files) == 1 else files[0].path.parent
    return Candidate(
        path, "images", shape, partial(_load, files, layout), _GEOMETRY, fault, description=pattern
    )


def _by_number(files: list[File]) -> list[File]:
    """Order by the first number in the names that differs in all of them."""
    names = ([int(digits) for digits in re.findall(r"\d+", file.path.name)] for file in files)
    for numbers in zip(*names, strict=False):
        if len(set(numbers)) == len(files):
            check_numbering(sorted(numbers))
            return [files[index] for index in np.argsort(numbers)]
    raise Fault("the pictures' names hold no slice number. Number them 1, 2, 3 and so on.")


def _load(files: list[File], layout: _Layout) -> Voxels:
    stored = np.empty((len(files), layout.pages, *layout.size[::-1]), layout.dtype)

    def decode(index: int) -> None:
        with _open(files[index]) as image:
            for page in range(layout.pages):
                image.seek(page)
                if image.size != layout.size or (layout.dtype == "uint8") == (image.mode in _TYPES):
                    raise Fault(f"page {page + 1} differs from the first in size or depth. {EXPORT_AGAIN}")
                stored[index, page] = np.asarray(image if image.mode in _TYPES else image.convert("L"))

    on_all_cores(decode, range(len(files)))
    return Voxels(stored.reshape(-1, *stored.shape[2:]))
