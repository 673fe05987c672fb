"""Finding the label files under a path, and the scheme that they follow."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from gnathion.core.errors import GnathionError, LabelError
from gnathion.datasets import schemes
from gnathion.datasets.labels import LabelFiles, listed
from gnathion.datasets.names import case_name, stem
from gnathion.datasets.runs import values_in
from gnathion.datasets.schemes import OWN_SCHEMES, SCHEMES, Scheme
from gnathion.read import is_volume_file, read_labels

# Each folder of labels, and the folder of its scans.
FOLDERS = {"labelsTr": "imagesTr", "labelsTs": "imagesTs", "labels": "images", "masks": "images"}
SAMPLE_FILES = 5  # read to find a scheme; every file is held to that scheme when it is loaded


def find_labels(
    path: str | Path, *, scheme: str | None = None, orientation: str | None = None, option: str = "--scheme"
) -> list[LabelFiles]:
    """The cases in a label file, a result folder, or a folder of either, in order of name.

    `option` is how the user would name the scheme, should it have to be asked for.
    """
    path = Path(path)
    if not path.exists():
        raise LabelError(f"{path}: no such file or folder.")
    chosen = schemes.named_scheme(scheme) if scheme else None
    if path.is_file():
        chosen = chosen or OWN_SCHEMES.get(stem(path)) or _scheme_of([path], option)
        return [LabelFiles(case_name(path), ((path, chosen),), orientation)]
    if _own_files(path):
        return [_own_case(path, chosen, orientation)]
    files = [file for name in FOLDERS for file in volume_files(subfolder(path, name))] or volume_files(path)
    if not files:
        cases = [_own_case(folder, chosen, orientation) for folder in _entries(path) if _own_files(folder)]
        if not cases:
            raise LabelError(f"{path}: no label maps lie in it, in labelsTr/ or labels/, or in its folders.")
        return cases
    chosen = chosen or _scheme_of(files, option)
    return [LabelFiles(name, ((file, chosen),), orientation) for name, file in sorted(by_case(files).items())]


def subfolder(folder: Path, name: str) -> Path:
    """`folder/name`, whatever the case of its letters."""
    return next((entry for entry in _entries(folder) if entry.name.lower() == name.lower()), folder / name)


def volume_files(folder: Path) -> list[Path]:
    return [entry for entry in _entries(folder) if is_volume_file(entry)]


def by_case(paths: Iterable[Path]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in paths:
        if (first := found.setdefault(case_name(path), path)) != path:
            raise LabelError(f"{first} and {path} are both the case {case_name(path)!r}. Move one away.")
    return found


def _entries(folder: Path) -> list[Path]:
    return sorted(p for p in folder.iterdir() if not p.name.startswith(".")) if folder.is_dir() else []


def _own_files(folder: Path) -> dict[str, Path]:
    return {stem(file): file for file in volume_files(folder) if stem(file) in OWN_SCHEMES}


def _own_case(folder: Path, chosen: Scheme | None, orientation: str | None) -> LabelFiles:
    """A chosen scheme applies to the condyles' file if it is one for condyles, and else to the teeth's."""
    in_use = dict(OWN_SCHEMES)
    if chosen:
        in_use["condyles" if "condyles" in chosen.maps else "teeth"] = chosen
    files = tuple((file, in_use[name]) for name, file in _own_files(folder).items())
    return LabelFiles(folder.resolve().name, files, orientation, complete=True)


def _scheme_of(files: list[Path], option: str) -> Scheme:
    """The scheme that a dataset.json beside the files spells out, or that their values make evident."""
    folder, doubt = files[0].absolute().parent, ""
    homes = [folder, folder.parent] if folder.name.lower() in map(str.lower, FOLDERS) else [folder]
    for description in filter(Path.is_file, (home / "dataset.json" for home in homes)):
        try:
            return schemes.described_scheme(description)
        except LabelError as error:
            doubt = f"{error} "
    samples = []
    for file in files[:: -(-len(files) // SAMPLE_FILES)]:
        with suppress(*([GnathionError] if len(files) > 1 else [])):  # a bad file is named when it is loaded
            samples.append(values_in(read_labels(file).data))
    values = set().union(*samples)
    evident = schemes.evident_scheme(values) if values or len(files) <= len(samples) else None
    if evident is None:
        fitting = [name for name, scheme in SCHEMES.items() if not scheme.unknown(values)]
        raise LabelError(
            f"{doubt}{files[0] if len(files) == 1 else files[0].parent}: the values "
            f"{listed(sorted(values))} do not show what they stand for. Give {option}: {', '.join(fitting)}."
        )
    return evident
