"""An evaluation in a few lines for the terminal."""

from gnathion.evaluate.files import Evaluation
from gnathion.evaluate.scores import TISSUES
from gnathion.evaluate.summary import Estimate

_COLUMNS = {"dice": "Dice", "iou": "IoU", "hd95_mm": "HD95 mm", "mean_surface_distance_mm": "Distance mm"}
_F1 = {"detection_f1": "Detection F1", "numbering_f1": "Numbering F1"}


def describe(evaluation: Evaluation) -> str:
    summary, cases = evaluation.summary, evaluation.cases.values()
    patient_count = len({evaluation.patients[name] for name in evaluation.cases})
    rows = [["", "Found", "Missed", "False", *_COLUMNS.values()]]
    for group in filter(summary.__contains__, (*TISSUES, "overall")):
        statuses = [score.status for case in cases for score in case.of(group)]
        counts = [str(statuses.count(status)) for status in ("found", "missed", "false")]
        rows.append([group, *counts, *(_figure(summary[group].get(metric)) for metric in _COLUMNS)])
    teeth = summary.get("tooth", {})
    lines = [
        f"Cases: {len(cases)}. Patients: {patient_count}. "
        + ("Means, with 95% confidence intervals." if patient_count > 1 else "Intervals need two patients."),
        *aligned(rows),
        *(f"{title}: {_figure(teeth[metric])}" for metric, title in _F1.items() if metric in teeth),
        *evaluation.notes,
    ]
    return "\n".join(lines)


def aligned(rows: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths, strict=True)).rstrip() for row in rows]


def _figure(value: Estimate | None) -> str:
    if value is None:
        return "-"
    return f"{value.mean:.3f}" + ("" if value.low is None else f" ({value.low:.3f}-{value.high:.3f})")
