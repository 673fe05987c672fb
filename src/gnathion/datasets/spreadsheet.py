"""Lists that people keep in a spreadsheet."""

import csv
import re
from collections.abc import Collection
from pathlib import Path

from gnathion.core.errors import GnathionError

LARGEST_BYTES = 10_000_000


def read_rows(path: Path, *, key: Collection[str]) -> dict[int, dict[str, str]]:
    """The rows below the header by line number, each a dict by lower-case column name.

    The header is the first line with a column named in `key`, and it shows which separator is in use.
    """
    if path.stat().st_size > LARGEST_BYTES:
        raise GnathionError(f"{path}: a list may have {LARGEST_BYTES // 10**6} MB at most. Split it.")
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            lines = list(file)
    except UnicodeDecodeError as error:
        raise GnathionError(f"{path}: it is not UTF-8 text. Save it as 'CSV UTF-8'.") from error
    for above, line in enumerate(lines):
        for separator in sorted(",;\t", key=line.count, reverse=True):
            if any(_column(cell) in key for cell in line.split(separator)):
                # A lone column has no separator, and Excel may leave the commas in it unquoted.
                return _rows(path, lines, above, separator if separator in line else "\t")
    raise GnathionError(f"{path}: no header has a column called {next(iter(key))!r}. Add one.")


def _column(cell: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", cell.lower()))


def _rows(path: Path, lines: list[str], above: int, separator: str) -> dict[int, dict[str, str]]:
    reader = csv.reader(lines[above:], delimiter=separator, skipinitialspace=True, strict=True)
    table = {}
    try:
        for cells in reader:
            table[above + reader.line_num] = [cell.strip() for cell in cells]
    except csv.Error as error:
        raise GnathionError(f"{path}, line {above + reader.line_num}: {error}. Check its quotes.") from error
    header = [_column(cell) for cell in table.pop(min(table))]
    if twice := [name for name in header if name and header.count(name) > 1]:
        raise GnathionError(f"{path}: two columns are called {twice[0]!r}. Rename one.")
    for number, cells in table.items():
        if any(cells[len(header) :]):
            raise GnathionError(
                f"{path}, line {number}: {len(cells)} cells under {len(header)} columns. "
                f"Put quotes around a cell that holds {separator!r}."
            )
    return {
        number: dict(zip(header, cells + [""] * len(header), strict=False))
        for number, cells in table.items()
        if any(cells) and [_column(cell) for cell in cells] != header
    }
