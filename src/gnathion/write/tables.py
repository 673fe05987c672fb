"""Measurements as CSV, one row for each tooth or condyle."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any, get_args, get_origin

import numpy as np

from gnathion.core.condyle import REGIONS, Condyle
from gnathion.core.results import Results
from gnathion.core.tooth import Point, Tooth
from gnathion.write.fields import required, written_fields

Row = dict[str, Any]

# Spreadsheets in many locales also start a cell after a semicolon or a tab.
FORMULA_START = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])")


def write_csv(path: str | Path, columns: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> None:
    """Write UTF-8. None, NaN and absent values are empty cells; text cannot become a formula."""
    with Path(path).open("w", newline="", encoding="utf-8", errors="backslashreplace") as file:
        writer = csv.writer(file)
        writer.writerow(map(_cell, columns))
        writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)


def _cell(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, bool | np.bool_):
        return str(value).lower()
    if isinstance(value, int | np.integer):
        return str(value)
    if isinstance(value, float | np.floating):
        return f"{value:.7g}" if np.isfinite(value) else ""
    return FORMULA_START.sub(r"\1'", str(value))


def _cells(cls: Any, value: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Flatten a dataclass, or None in its place, to named cells. Points of its parts are left out."""
    for name, hint in written_fields(cls).items():
        kind, item = required(hint), getattr(value, name, None)
        if is_dataclass(kind):
            yield from _cells(kind, item, f"{prefix}{name}_")
        elif name == "regions":
            for region in REGIONS:
                yield from _cells(get_args(kind)[1], (item or {}).get(region), f"{prefix}{region}_")
        elif kind == Point and not prefix:
            stem = name.removesuffix("_mm")
            for axis, number in zip("xyz", (None,) * 3 if item is None else item, strict=True):
                yield f"{stem}_{axis}{name.removeprefix(stem)}", number
        elif get_origin(kind) not in (tuple, dict):
            yield prefix + name, item


def _codes(results: Results, field: str, value: object) -> str:
    return " ".join(finding.code for finding in results.findings if getattr(finding, field) == value)


def tooth_rows(results: Results) -> list[Row]:
    return [
        dict(_cells(Tooth, tooth)) | {"findings": _codes(results, "fdi", fdi)}
        for fdi, tooth in sorted(results.teeth.items())
    ]


def condyle_rows(results: Results) -> list[Row]:
    return [
        dict(_cells(Condyle, condyle)) | {"findings": _codes(results, "side", side)}
        for side, condyle in results.condyles.items()
    ]


TOOTH_COLUMNS = (*dict(_cells(Tooth, None)), "findings")
CONDYLE_COLUMNS = (*dict(_cells(Condyle, None)), "findings")
