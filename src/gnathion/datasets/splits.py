"""Seeded splits that keep all of a patient's cases together."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gnathion.core.errors import LabelError
from gnathion.datasets.cases import LabelledCase

Ratio = tuple[float, float, float]
PAPER_RATIO: Ratio = (18, 5, 2)  # training, validation and test patients in Kim et al. 2021


@dataclass(frozen=True)
class Split:
    train: list[LabelledCase]
    validation: list[LabelledCase]
    test: list[LabelledCase]


def split_by_patient(cases: Sequence[LabelledCase], *, ratio: Ratio = PAPER_RATIO, seed: int = 0) -> Split:
    """Share out the patients as `ratio` says. A share above 0 gets at least one patient."""
    return monte_carlo_splits(cases, repeats=1, ratio=ratio, seed=seed)[0]


def monte_carlo_splits(
    cases: Sequence[LabelledCase], *, repeats: int = 50, ratio: Ratio = PAPER_RATIO, seed: int = 0
) -> list[Split]:
    """Independent random splits. Asking for more repeats leaves the earlier ones as they were."""
    patients, random = _patients(cases), np.random.default_rng(seed)
    ends = np.cumsum(_counts(len(patients), ratio))[:2]
    return [_split(cases, *np.split(random.permutation(patients), ends)) for _ in range(repeats)]


def k_fold_splits(cases: Sequence[LabelledCase], *, folds: int = 5, seed: int = 0) -> list[Split]:
    """Every patient is tested once. The others are shared between training and validation at 18:5."""
    patients, random = _patients(cases), np.random.default_rng(seed)
    if not 2 <= folds <= len(patients):
        raise LabelError(f"{len(patients)} patients cannot make {folds} folds. Use from 2 to that many.")
    splits = []
    for test in np.array_split(random.permutation(patients), folds):
        others = random.permutation(np.setdiff1d(patients, test))
        training = _counts(len(others), (*PAPER_RATIO[:2], 0))[0]
        splits.append(_split(cases, others[:training], others[training:], test))
    return splits


def _patients(cases: Sequence[LabelledCase]) -> np.ndarray:
    return np.unique([case.patient for case in cases])


def _counts(patient_count: int, ratio: Ratio) -> np.ndarray:
    shares = np.array(ratio, float)
    if shares.min() < 0 or not shares[0] > 0:
        raise LabelError(f"the ratio {ratio} needs a share for training, and none below 0.")
    counts = (shares > 0).astype(int)
    if patient_count < counts.sum():
        raise LabelError(f"{patient_count} patients cannot be split into {counts.sum()} parts. Add patients.")
    for _ in range(patient_count - counts.sum()):
        counts[np.argmax(shares / shares.sum() * patient_count - counts)] += 1
    return counts


def _split(cases: Sequence[LabelledCase], *groups: np.ndarray) -> Split:
    return Split(*([case for case in cases if case.patient in group] for group in map(set, groups)))
