"""Figures over the splits, as Kim et al. 2021 give them."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gnathion.crossval.trial import Trial
from gnathion.datasets import Split
from gnathion.evaluate import summarise
from gnathion.evaluate.scores import TISSUES


@dataclass(frozen=True)
class Spread:
    """Of the splits' means. Splits share patients, so this gives no confidence interval."""

    mean: float
    sd: float | None
    lowest: float
    highest: float
    splits: int

    @classmethod
    def of(cls, values: list[float]) -> Spread:
        sd = float(np.std(values, ddof=1)) if values[1:] else None
        return cls(float(np.mean(values)), sd, min(values), max(values), len(values))


@dataclass(frozen=True, eq=False)
class CrossValidation:
    splits: list[Split]  # all that were planned
    trials: list[list[Trial]]  # of those that are finished

    @cached_property
    def means(self) -> dict[str, dict[str, dict[int, float]]]:
        """`means["cortex"]["iou"][1]` is over the test patients of the first split."""
        means: dict[str, dict[str, dict[int, float]]] = defaultdict(dict)
        for number, trials in enumerate(self.trials, 1):
            summary = summarise({t.case: t.scores for t in trials}, {t.case: t.patient for t in trials})
            for group, row in summary.items():
                for metric, estimate in row.items():
                    means[group].setdefault(metric, {})[number] = estimate.mean
        return dict(means)

    @cached_property
    def summary(self) -> dict[str, dict[str, Spread]]:
        return {
            group: {metric: Spread.of(list(by_split.values())) for metric, by_split in row.items()}
            for group, row in self.means.items()
        }

    @property
    def tissues(self) -> list[str]:
        return [tissue for tissue in TISSUES if tissue in self.means]
