"""The tables of all scans, and the index page."""

from collections.abc import Iterator, Sequence
from importlib import resources
from pathlib import Path

from gnathion.cohort import layout
from gnathion.cohort.receipts import Receipt
from gnathion.cohort.summary import SUMMARY_COLUMNS
from gnathion.cohort.values import Outcome
from gnathion.report.page import environment
from gnathion.write.folder import result_folder
from gnathion.write.tables import CONDYLE_COLUMNS, TOOTH_COLUMNS, Row, write_csv

SCAN_COLUMNS = ("scan", "status", "reason", "warnings", *SUMMARY_COLUMNS, "path")


def write_overview(outcomes: Sequence[Outcome], out: Path, *, notes: Sequence[str]) -> None:
    with result_folder(out, overwrite=True) as folder:
        write_csv(folder / layout.SCANS, SCAN_COLUMNS, map(_scan_row, outcomes))
        write_csv(folder / layout.TEETH, ("scan", *TOOTH_COLUMNS), _rows(outcomes, out, "teeth"))
        write_csv(folder / layout.CONDYLES, ("scan", *CONDYLE_COLUMNS), _rows(outcomes, out, "condyles"))
        (folder / layout.INDEX).write_text(index_page(outcomes, notes), encoding="utf-8", errors="replace")


def _scan_row(outcome: Outcome) -> Row:
    return outcome.summary | {
        "scan": outcome.entry.name,
        "status": outcome.status,
        "reason": outcome.reason,
        "warnings": len(outcome.warnings) if outcome.status == "done" else None,
        "path": outcome.entry.path,
    }


def _rows(outcomes: Sequence[Outcome], out: Path, part: str) -> Iterator[Row]:
    """One scan's rows are in memory at a time."""
    for name in (outcome.entry.name for outcome in outcomes if outcome.status == "done"):
        yield from ({"scan": name} | row for row in getattr(Receipt.read(out, name), part))


def index_page(outcomes: Sequence[Outcome], notes: Sequence[str]) -> str:
    """Failed scans come first, and then those with the most warnings."""
    ordered = sorted(outcomes, key=lambda one: (one.status != "failed", -len(one.warnings)))
    template = (resources.files("gnathion.cohort") / "index.html").read_text(encoding="utf-8")
    return environment.from_string(template).render(outcomes=ordered, notes=notes, layout=layout)
