"""The scans that a spreadsheet lists."""

import math
import os
import re
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from unicodedata import normalize

from gnathion.cohort.naming import named_apart
from gnathion.cohort.values import Cohort, Entry, Spacing
from gnathion.datasets.names import some, stem
from gnathion.datasets.spreadsheet import read_rows

# Of each kind, the first that the header has is used.
PATH_COLUMNS = ("path", "scan_path", "file_path", "folder", "file", "filename", "file_name", "scan")
NAME_COLUMNS = ("name", "scan", "id", "case")
SPACING_COLUMNS = ("spacing", "spacing_mm")
_EMPTY = ("", "-", "na", "nan", "n/a", "#n/a", "null")
_PARENTS_IN_NAME = 4


def scans_listed(path: Path) -> Cohort:
    """A row that cannot be used becomes an entry with a `problem`, so that it costs that scan alone."""
    rows = read_rows(path, key=PATH_COLUMNS)
    header = list(next(iter(rows.values()), {}))
    columns = {name: name for name in ("label", "series", "orientation")}
    for role, names in (("path", PATH_COLUMNS), ("name", NAME_COLUMNS), ("spacing", SPACING_COLUMNS)):
        columns[role] = next((name for name in names if name in header and name not in columns.values()), "?")
    alternatives: dict[Entry, list[str]] = {}
    repeated = []
    for line, row in rows.items():
        cells = {role: row.get(name, "") for role, name in columns.items()}
        entry = _entry(cells, path, line)
        if entry in alternatives:
            repeated.append(str(line))
        alternatives[entry] = _longer_names(entry, named=bool(cells["name"]))
    notes = []
    if unused := [name for name in header if name and name not in columns.values()]:
        notes.append(f"Columns that were not used: {some(unused, 10)}.")
    if repeated:
        notes.append(f"Lines that repeat an earlier one were left out: {some(repeated, 10)}.")
    return Cohort(named_apart(list(alternatives), list(alternatives.values())), notes)


def _entry(cells: dict[str, str], source: Path, line: int) -> Entry:
    if not (text := cells["path"].strip('"')):  # Windows' "Copy as path" adds quotes
        problem = f"{source}, line {line}: the path is empty. Fill it in, or remove the row."
        return Entry(cells["name"] or f"line {line}", source, problem=problem)
    path = _path(text, source.parent)
    series, spacing, orientation = (_option(cells[role]) for role in ("series", "spacing", "orientation"))
    entry = Entry(
        cells["name"] or stem(path.parent if path.name.upper() == "DICOMDIR" else path),
        path,
        label=cells["label"] or None,
        series=series and re.sub(r"^(\d+)[.,]0+$", r"\1", series),
        spacing=_spacing(spacing or ""),
        orientation=orientation and orientation.upper(),
    )
    if os.name != "nt" and PureWindowsPath(text).drive and not os.path.lexists(path):
        problem = (
            f"{text} is a path on Windows. Give the path on this machine, or one from the list's folder."
        )
    elif spacing and entry.spacing is None:
        problem = f"{spacing!r} is no spacing. Give one or three lengths in mm, such as 0.2 0.2 0.3."
    else:
        return entry
    return replace(entry, problem=f"{source}, line {line}: {problem}")


def _option(cell: str) -> str | None:
    return None if cell.lower() in _EMPTY else normalize("NFKC", cell)  # full-width digits become plain


def _path(text: str, home: Path) -> Path:
    """Windows' backslashes, a Mac's accents and pasted spaces are undone where that finds the file."""
    plain = text.replace("\\", "/").replace("\0", "?")
    spellings = (text, plain, *(normalize(form, plain) for form in ("NFC", "NFD", "NFKC")))
    paths = [os.path.normpath(home / os.path.expanduser(one)) for one in spellings]  # noqa: PTH111
    return Path(next(filter(os.path.lexists, paths), paths[1]))


def _spacing(text: str) -> Spacing | None:
    """A comma is a decimal mark, unless a point shows that it is not."""
    text = text.lower().replace("mm", " ").replace(",", " " if "." in text else ".")
    try:
        lengths = [float(part) for part in re.sub("[x×;]", " ", text).split()]
        x, y, z = lengths * 3 if len(lengths) == 1 else lengths
    except ValueError:
        return None
    return (x, y, z) if all(0 < length < math.inf for length in lengths) else None


def _longer_names(entry: Entry, *, named: bool) -> list[str]:
    """`p1/CT` and `p2/CT` become `p1_CT` and `p2_CT`."""
    if named:
        names = [f"{entry.name}_{stem(entry.path)}"]
    else:
        parents = entry.path.parts[1 : -2 if entry.path.name.upper() == "DICOMDIR" else -1]
        names = ["_".join([*parents[-count:], entry.name]) for count in range(1, _PARENTS_IN_NAME + 1)]
    return [f"{name}_{entry.series}" for name in (entry.name, *names)] if entry.series else names
