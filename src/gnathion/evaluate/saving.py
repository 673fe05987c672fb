"""An evaluation as tables, JSON and plots."""

import json
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

from gnathion.core.labels import LOWER_ARCH, UPPER_ARCH
from gnathion.evaluate.files import Evaluation
from gnathion.evaluate.matching import Detection
from gnathion.evaluate.plots import box_and_violin
from gnathion.evaluate.scores import TISSUES, CaseScores, Score
from gnathion.evaluate.summary import DETECTION_METRICS, Estimate
from gnathion.write.folder import result_folder
from gnathion.write.tables import write_csv

FORMAT_VERSION = 1
PLOTTED = ("dice", "iou", "hd95_mm", "hausdorff_mm")
_CASE_COLUMNS = (
    "case",
    "patient",
    "dice",
    *(f"teeth_{f.name}" for f in fields(Detection)),
    *DETECTION_METRICS,
)


def save_evaluation(evaluation: Evaluation, out: Path, *, overwrite: bool) -> None:
    cases = [_case(name, evaluation.patients[name], case) for name, case in evaluation.cases.items()]
    failures = [{"case": name, "error": reason} for name, reason in evaluation.failures.items()]
    scores = [{"case": case["case"]} | score for case in cases for score in case["scores"]]
    summary = {
        group: {metric: asdict(one) for metric, one in row.items()}
        for group, row in evaluation.summary.items()
    }
    estimates = [{"group": g, "metric": m} | one for g, row in summary.items() for m, one in row.items()]
    document = {
        "format_version": FORMAT_VERSION,
        "notes": evaluation.notes,
        "summary": summary,
        "cases": cases,
        "failures": failures,
    }
    with result_folder(out, overwrite=overwrite) as folder:
        write_csv(folder / "scores.csv", ("case", *(field.name for field in fields(Score))), scores)
        write_csv(folder / "cases.csv", (*_CASE_COLUMNS, "error"), cases + failures)
        write_csv(folder / "summary.csv", ("group", "metric", *(f.name for f in fields(Estimate))), estimates)
        (folder / "evaluation.json").write_text(json.dumps(document, indent=1, allow_nan=False) + "\n")
        _write_plots(scores, folder)


def _case(name: str, patient: str, case: CaseScores) -> dict[str, Any]:
    row: dict[str, Any] = {"case": name, "patient": patient, "dice": case.mean("overall")}
    if case.detection:
        row |= {f"teeth_{key}": count for key, count in asdict(case.detection).items()}
        row |= {metric: getattr(case.detection, metric) for metric in DETECTION_METRICS}
    return row | {"scores": [asdict(score) for score in case.scores]}


def _write_plots(scores: list[dict[str, Any]], folder: Path) -> None:
    by_tissue = {tissue: [score for score in scores if score["tissue"] == tissue] for tissue in TISSUES}
    if scores:
        panels = {
            m: {name: [s[m] for s in group] for name, group in by_tissue.items() if group} for m in PLOTTED
        }
        box_and_violin(panels).savefig(folder / "tissues.png")
    teeth = [score for score in by_tissue["tooth"] if score["structure"] != "tooth"]
    if teeth:
        arches = {
            f"Dice, {title} teeth": {
                str(fdi): [score["dice"] for score in teeth if score["structure"] == f"tooth {fdi}"]
                for fdi in arch
            }
            for title, arch in (("upper", UPPER_ARCH), ("lower", LOWER_ARCH))
        }
        box_and_violin(arches, columns=1).savefig(folder / "teeth.png")
