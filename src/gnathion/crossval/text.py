"""A cross-validation in a few lines for the terminal."""

from gnathion.crossval.summary import CrossValidation, Spread
from gnathion.evaluate.text import aligned

_COLUMNS = {"iou": "IoU", "dice": "Dice", "hausdorff_mm": "Hausdorff mm"}


def describe(result: CrossValidation) -> str:
    trials = [trial for split in result.trials for trial in split]
    rows = [["", "Missed", *_COLUMNS.values()]]
    for tissue in result.tissues:
        missed = sum(score.status == "missed" for trial in trials for score in trial.scores.of(tissue))
        rows.append([tissue, str(missed), *(_figure(result.summary[tissue].get(name)) for name in _COLUMNS)])
    refusals = {trial.case: trial.refusal for trial in trials if trial.refusal}
    return "\n".join(
        [
            f"Splits: {len(result.trials)}. Mean ± SD (range) of their means.",
            *aligned(rows),
            *(f"{case} was refused, and counts as missed: {reason}" for case, reason in refusals.items()),
        ]
    )


def _figure(spread: Spread | None) -> str:
    if spread is None:
        return "-"
    around = "" if spread.sd is None else f" ± {spread.sd:.3f} ({spread.lowest:.3f}-{spread.highest:.3f})"
    return f"{spread.mean:.3f}{around}"
