"""Which predicted structure answers which true one."""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

from gnathion.core.labels import UNNUMBERED_TEETH
from gnathion.datasets.runs import runs

DETECTED_IOU = 0.5  # above it, a tooth can match only one other
Pair = tuple[int | None, int | None]  # a predicted value and a true one


@dataclass(frozen=True)
class Detection:
    """Counts of teeth. A detected tooth is also `numbered` if it has the right number."""

    true: int
    predicted: int
    detected: int
    numbered: int | None  # None when either side does not number its teeth

    @property
    def detection_f1(self) -> float | None:
        return self._f1(self.detected)

    @property
    def numbering_f1(self) -> float | None:
        return self._f1(self.numbered)

    def _f1(self, hits: int | None) -> float | None:
        total = self.true + self.predicted
        return 2 * hits / total if total and hits is not None else None


def count_overlaps(predicted: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """The number of voxels for each predicted value (rows) and true value (columns), shape (256, 256)."""
    (rows, columns), lengths = runs(predicted, truth)
    return np.bincount(rows.astype(int) * 256 + columns, lengths, 256 * 256).reshape(256, 256)


def present(overlaps: np.ndarray) -> tuple[list[int], list[int]]:
    """The predicted values and the true ones."""
    predicted, truth = (np.flatnonzero(overlaps.sum(axis)[1:]) + 1 for axis in (1, 0))
    return predicted.tolist(), truth.tolist()


def pair_teeth(overlaps: np.ndarray, *, numbered: bool) -> list[Pair]:
    """Pair teeth by number; true teeth that have none go by the best overlap. Every tooth appears once."""
    predicted, truth = present(overlaps)
    nameless = [value for value in truth if not numbered or value in UNNUMBERED_TEETH]
    partners = {value: value for value in truth if value in predicted and value not in nameless}
    free = [value for value in predicted if value not in partners]
    ious = _ious(overlaps)[np.ix_(free, nameless)]
    for row, column in zip(*linear_sum_assignment(ious, maximize=True), strict=True):
        if ious[row, column] > 0:
            partners[nameless[column]] = free[row]
    false = [value for value in predicted if value not in partners.values()]
    return [*((partners.get(value), value) for value in truth), *((value, None) for value in false)]


def detect_teeth(overlaps: np.ndarray, *, numbered: bool) -> Detection:
    predicted, truth = present(overlaps)
    hits = np.argwhere(_ious(overlaps)[1:, 1:] > DETECTED_IOU) + 1
    right = sum(guess == value or value in UNNUMBERED_TEETH for guess, value in hits.tolist())
    return Detection(len(truth), len(predicted), len(hits), right if numbered else None)


def _ious(overlaps: np.ndarray) -> np.ndarray:
    return overlaps / np.maximum(overlaps.sum(axis=1, keepdims=True) + overlaps.sum(axis=0) - overlaps, 1)
