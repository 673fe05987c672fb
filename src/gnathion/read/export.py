"""Finding the volumes in an export from headers alone, and choosing one."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from gnathion.core.errors import ScanError
from gnathion.read.candidate import Candidate
from gnathion.read.faults import Fault, blame, printable, tolerant
from gnathion.read.files import File, open_files
from gnathion.read.geometry import format_mm
from gnathion.read.limits import MIN_SLICES, format_shape
from gnathion.read.metaimage import inspect_metaimage
from gnathion.read.nifti import inspect_nifti
from gnathion.read.nrrd import inspect_nrrd
from gnathion.read.pictures import PICTURE_SUFFIXES, find_stacks

_INSPECTORS: dict[str, Callable[[File], Candidate]] = {
    ".nii": inspect_nifti,
    ".nii.gz": inspect_nifti,
    ".nrrd": inspect_nrrd,
    ".nhdr": inspect_nrrd,
    ".mha": inspect_metaimage,
    ".mhd": inspect_metaimage,
}
FEW_SLICES = 16  # fewer, beside a volume four times as deep, are previews or cross-sections
LISTED_VOLUMES = 8  # in one line of an error


def is_volume_file(path: str | Path) -> bool:
    """Whether the name is that of a NIfTI, NRRD or MetaImage file, and not hidden. Nothing is opened."""
    name = Path(path).name
    return name.lower().endswith(tuple(_INSPECTORS)) and not name.startswith(".")


def inspect_volume_file(file: File) -> Candidate:
    with blame(file.path):
        for suffix, inspect in _INSPECTORS.items():
            if file.path.name.lower().endswith(suffix):
                return inspect(file)
        raise Fault(f"its name should end in one of {', '.join(_INSPECTORS)}.")


@dataclass(frozen=True)
class Export:
    path: Path
    candidates: dict[str, Candidate]  # by the name that --series takes
    unreadable: list[str]  # a message for each file that may be a volume, but whose header cannot be used

    def volumes(self) -> list[str]:
        """The names of the real volumes: CT of the best format present, less previews and screenshots."""
        found = {name: one for name, one in self.candidates.items() if one.instead is None}
        deepest = max((one.shape[2] for one in found.values()), default=0)
        found = {name: one for name, one in found.items() if one.shape[2] >= min(FEW_SLICES, deepest / 4)}
        best = min(map(_rank, found.values()), default=0)
        return [name for name, one in found.items() if _rank(one) == best]

    def choose(self, series: str | None) -> Candidate:
        with blame(self.path):
            if series is not None:
                return self._named(str(series))
            names = self.volumes()
            if len(names) > 1:
                raise Fault(f"it holds {len(names)} volumes: {self._list(names)}. Choose one with --series.")
            if self.unreadable and not (names and self.candidates[names[0]].format == "dicom"):
                raise ScanError(self.unreadable[0])
            if names:
                return self.candidates[names[0]]
            return max(self.candidates.values(), key=lambda one: (one.format == "dicom", one.shape[::-1]))

    def _named(self, series: str) -> Candidate:
        if series in self.candidates:
            return self.candidates[series]
        names = [name for name in self.volumes() if self.candidates[name].series_uid == series]
        if len(names) != 1:
            choices = self._list(names or self.volumes() or list(self.candidates))
            raise Fault(f"--series {series} names no single volume in it. Choose from: {choices}.")
        return self.candidates[names[0]]

    def _list(self, names: list[str]) -> str:
        entries = [f"{name} ({_summary(self.candidates[name])})" for name in names[:LISTED_VOLUMES]]
        return "; ".join(entries + ["more under `gnathion info`"] * (len(names) > LISTED_VOLUMES))


@contextmanager
def open_export(path: Path) -> Iterator[Export]:
    """Its candidates can be loaded while it is open."""
    with tolerant(), open_files(path) as files:
        with blame(path):
            export = _survey(path, files)
        yield export


def _survey(path: Path, files: list[File]) -> Export:
    found, unreadable = [], []
    pictures: list[File] = []
    others: list[File] = []
    for file in files:
        if file.path.name.lower().endswith(tuple(_INSPECTORS)):
            try:
                found.append(replace(inspect_volume_file(file), description=file.path.name))
            except ScanError as error:
                unreadable.append(str(error))
        else:
            (pictures if file.path.suffix.lower() in PICTURE_SUFFIXES else others).append(file)
    if others:
        from gnathion.read.dicom.series import find_series

        series, damaged = find_series(others)
        found = series + found
        if all(_flat_marked(one).instead for one in series):  # the scan itself may be what is damaged
            unreadable += damaged
    found = [_flat_marked(one) for one in (*found, *find_stacks(pictures))]
    if not found:
        if unreadable:
            raise ScanError(unreadable[0])
        state = "it holds no scan that can be read" if files else "it is empty"
        raise Fault(f"{state}. Give a DICOM folder or zip, a NIfTI, NRRD or MHA file, or a folder of slices.")
    return Export(path, dict(zip(_names(found), found, strict=True)), unreadable)


def _flat_marked(candidate: Candidate) -> Candidate:
    if candidate.instead is None and min(candidate.shape) < MIN_SLICES:
        what = f"a 2D image ({format_shape(candidate.shape)}), such as one slice or a panoramic"
        return replace(candidate, instead=what)
    return candidate


def _names(candidates: list[Candidate]) -> list[str]:
    """The DICOM series number, which goes to the deepest that has it; else the lowest number still free."""
    owners = {one.series_number: one for one in sorted(candidates, key=lambda one: one.shape[2])}
    owners.pop(None, None)
    free = (number for number in count(1) if number not in owners)
    return [
        str(one.series_number if owners.get(one.series_number) is one else next(free)) for one in candidates
    ]


def _rank(candidate: Candidate) -> int:
    """The scanner's own files come before what was made from them."""
    if candidate.format == "dicom":
        return 0 if candidate.geometry.spacing_mm is not None or candidate.fault else 2
    return 3 if candidate.format == "images" else 1


def _summary(candidate: Candidate) -> str:
    spacing = candidate.geometry.spacing_mm
    parts = [
        candidate.description,
        format_shape(candidate.shape),
        "" if spacing is None else format_mm(spacing),
    ]
    return printable(", ".join(filter(None, parts)))
