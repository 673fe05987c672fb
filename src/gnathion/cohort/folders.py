"""Which parts of a folder are scans. Only a few headers in each folder are read."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from gnathion.cohort.layout import STATE
from gnathion.cohort.naming import named_apart
from gnathion.cohort.values import Cohort, Entry
from gnathion.core.errors import ScanError
from gnathion.datasets.layouts import FOLDERS
from gnathion.datasets.names import some, stem
from gnathion.read import is_volume_file
from gnathion.read.dicom.header import read_frames
from gnathion.read.export import FEW_SLICES
from gnathion.read.faults import blame, tolerant
from gnathion.read.files import File
from gnathion.read.limits import MIN_SLICES
from gnathion.read.pictures import PICTURE_SUFFIXES
from gnathion.write.folder import RECORD
from gnathion.write.layout import LABEL_MAPS

_VOXEL_FILES = (".raw", ".zraw", ".raw.gz")  # beside a detached header


@dataclass(frozen=True)
class _Scan:
    path: Path
    home: Path  # the highest file or folder that holds this scan alone, which names it
    series_uid: str = ""


@dataclass
class _Survey:
    scans: list[_Scan] = field(default_factory=list)
    others: list[Path] = field(default_factory=list)


def scans_in(folder: Path) -> Cohort:
    """Each file or folder in `folder` is one scan, unless it is a folder that holds several."""
    with tolerant():
        with blame(folder):
            children = _children(folder)
        if _slices_among(children) is not None:
            raise ScanError(
                f"{folder}: slices lie loose in it. Give one scan to `gnathion analyze`, "
                "or put each scan in a folder of its own."
            )
        survey = _gather(children, {folder.resolve()})
    # A folder at the top is taken for a patient's even if it shows no scan, so that it fails aloud.
    tried = [path for path in survey.others if path.parent == folder and _may_be_scan(path)]
    scans = sorted(survey.scans + [_Scan(path, path) for path in tried], key=lambda scan: scan.home)
    homes = [scan.home.relative_to(folder) for scan in scans]
    entries = [
        Entry("_".join([*home.parent.parts, stem(home)]), scan.path)
        for scan, home in zip(scans, homes, strict=True)
    ]
    passed = [str(path.relative_to(folder)) for path in survey.others if path not in tried]
    notes = [f"Not taken for scans: {some(passed, 10)}."] if passed else []
    return Cohort(named_apart(entries, [["_".join(home.parts).replace(".", "_")] for home in homes]), notes)


def _children(folder: Path) -> list[Path]:
    """Without hidden files, and without Gnathion's own results and other people's labels."""
    paths = sorted(path for path in folder.iterdir() if not path.name.startswith((".", "__MACOSX")))
    names = {path.name for path in paths}
    return [
        path
        for path in paths
        if not (path.name in LABEL_MAPS.values() or FOLDERS.get(path.name) in names or _is_output(path))
    ]


def _is_output(path: Path) -> bool:
    """A simulated case is written like a result, but it holds a scan."""
    with suppress(OSError):
        return (path / STATE).exists() or ((path / RECORD).exists() and (path / "report.html").exists())
    return False


def _may_be_scan(path: Path) -> bool:
    return not path.is_file() or path.suffix.lower() in (".dcm", ".tif", ".tiff")


def _gather(children: list[Path], above: set[Path]) -> _Survey:
    survey = _Survey()
    for path in children:
        if path.is_dir():
            if path.resolve() not in above:
                inner = _survey(path, above | {path.resolve()})
                survey.scans += inner.scans
                survey.others += inner.others
        elif is_volume_file(path) or path.suffix.lower() == ".zip" or _dicom(path)[0] >= MIN_SLICES:
            survey.scans.append(_Scan(path, path))
        elif not path.name.lower().endswith(_VOXEL_FILES):
            survey.others.append(path)
    return survey


def _survey(folder: Path, above: set[Path]) -> _Survey:
    try:
        children = _children(folder)
    except OSError:
        return _Survey([_Scan(folder, folder)])  # reading it will say why
    series_uid = _slices_among(children)
    if series_uid is not None or any(path.name.upper() == "DICOMDIR" for path in children):
        return _Survey([_Scan(folder, folder, series_uid or "")])
    survey = _gather(children, above)
    if not survey.scans:
        return _Survey(others=[folder])
    first = survey.scans[0]
    if len(survey.scans) == 1 and first.path.is_file():
        return _Survey([replace(first, home=folder)])
    if len(survey.scans) == 1 or {scan.series_uid for scan in survey.scans} == {first.series_uid or None}:
        return _Survey([_Scan(folder, folder, first.series_uid)])  # a series may run over several folders
    return survey


def _slices_among(paths: list[Path]) -> str | None:
    """None unless these are the slices of a scan; then their series' UID, if they have one."""
    pictures = [path for path in paths if path.suffix.lower() in PICTURE_SUFFIXES]
    count = 0
    for path in sorted(set(paths) - set(pictures)):
        frames, series_uid = _dicom(path)
        count += frames == 1
        if count == FEW_SLICES:
            return series_uid
    families = Counter(re.sub(r"\d+", "#", path.name.lower()) for path in pictures)
    return "" if max(families.values(), default=0) >= FEW_SLICES else None


def _dicom(path: Path) -> tuple[int, str]:
    """A file's number of DICOM slices and its series. A damaged file counts as one slice."""
    try:
        with blame(path):
            frames = read_frames(File(path)) if path.is_file() and not is_volume_file(path) else []
    except ScanError:
        return 1, ""
    return len(frames), frames[0].image.series_uid if frames else ""
