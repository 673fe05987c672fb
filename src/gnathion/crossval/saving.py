"""A cross-validation as tables, JSON and the paper's plots."""

import json
from collections.abc import Iterator
from dataclasses import asdict, fields
from pathlib import Path

import numpy as np

from gnathion.crossval.summary import CrossValidation, Spread
from gnathion.crossval.trial import Thicknesses, Trial
from gnathion.evaluate import Score
from gnathion.evaluate.plots import box_and_violin, thickness_distributions
from gnathion.write.document import to_json
from gnathion.write.folder import result_folder
from gnathion.write.tables import Row, write_csv

FORMAT_VERSION = 1
PLOTTED = ("iou", "hausdorff_mm", "dice", "hd95_mm")
PLOTTED_CONDYLES = 4


def save_cross_validation(result: CrossValidation, out: Path) -> None:
    trials = [(number, trial) for number, split in enumerate(result.trials, 1) for trial in split]
    condyles = [(number, trial.case, one) for number, trial in trials for one in trial.thicknesses]
    tables = {
        "summary": (("group", "metric", *(field.name for field in fields(Spread))), _summary(result)),
        "splits": (("split", "group", "metric", "mean"), _means(result)),
        "cases": (("split", "case", "patient", "role", "refusal"), _roles(result)),
        "scores": (("split", "case", *(field.name for field in fields(Score))), _scores(trials)),
    }
    if condyles:
        columns = ("split", "case", "side", "reference_median_mm", "measured_median_mm")
        tables["thickness"] = (columns, _medians(condyles))
    document = {
        "format_version": FORMAT_VERSION,
        "splits_planned": len(result.splits),
        "splits_finished": len(result.trials),
        "summary": to_json(result.summary),
    }
    with result_folder(out, overwrite=True) as folder:
        for name, (header, rows) in tables.items():
            write_csv(folder / f"{name}.csv", header, rows)
        (folder / "crossval.json").write_text(json.dumps(document, indent=1) + "\n")
        if result.tissues:
            panels = {
                metric: {name: list(result.means[name].get(metric, {}).values()) for name in result.tissues}
                for metric in PLOTTED
            }
            box_and_violin(panels).savefig(folder / "scores.png")
        if condyles:
            _plot_thickness(condyles, folder / "thickness.png")


def _summary(result: CrossValidation) -> Iterator[Row]:
    for group, row in result.summary.items():
        yield from ({"group": group, "metric": metric} | asdict(spread) for metric, spread in row.items())


def _means(result: CrossValidation) -> Iterator[Row]:
    for group, row in result.means.items():
        for metric, means in row.items():
            yield from ({"split": n, "group": group, "metric": metric, "mean": x} for n, x in means.items())


def _roles(result: CrossValidation) -> Iterator[Row]:
    for number, (split, trials) in enumerate(zip(result.splits, result.trials, strict=False), 1):
        refusals = {trial.case: trial.refusal for trial in trials}
        for role, cases in vars(split).items():
            for case in cases:
                names = {"split": number, "case": case.name, "patient": case.patient}
                yield names | {"role": role, "refusal": refusals.get(case.name)}


def _scores(trials: list[tuple[int, Trial]]) -> Iterator[Row]:
    for number, trial in trials:
        yield from ({"split": number, "case": trial.case} | asdict(score) for score in trial.scores.scores)


def _medians(condyles: list[tuple[int, str, Thicknesses]]) -> Iterator[Row]:
    for number, case, one in condyles:
        sources = {"reference_median_mm": one.reference_mm, "measured_median_mm": one.measured_mm}
        medians = {name: np.median(values) for name, values in sources.items() if values}
        yield {"split": number, "case": case, "side": one.side} | medians


def _plot_thickness(condyles: list[tuple[int, str, Thicknesses]], path: Path) -> None:
    """A few condyles drawn by lot, as in the paper, and then all that were found, together."""
    drawn = sorted(np.random.default_rng(0).permutation(len(condyles))[:PLOTTED_CONDYLES])
    groups = {f"{case}, {one.side}, split {n}": [one] for n, case, one in map(condyles.__getitem__, drawn)}
    groups["All condyles that were found"] = [one for _, _, one in condyles if one.measured_mm]
    thickness_distributions(
        {title: [mm for one in group for mm in one.measured_mm] for title, group in groups.items()},
        {title: [mm for one in group for mm in one.reference_mm] for title, group in groups.items()},
    ).savefig(path)
