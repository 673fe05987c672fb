import numpy as np
import pytest
from scipy import stats

from gnathion.evaluate import CaseScores, Score, estimate, summarise


def case_of(*dices):
    teeth = (Score("tooth", f"tooth {11 + n}", "found", 11 + n, 11 + n, 1, 1, d) for n, d in enumerate(dices))
    return CaseScores(tuple(teeth), None)


def test_the_interval_is_scipys():
    values = np.random.default_rng(0).normal(5, 1, 7)
    ours = estimate(values)
    assert (ours.low, ours.high) == pytest.approx(tuple(stats.ttest_1samp(values, 0).confidence_interval()))


def test_one_value_has_no_interval_and_none_leaves_the_range():
    assert estimate([0.9]).low is None
    dice = summarise({"a": case_of(0.2), "b": case_of(0.9)})["tooth"]["dice"]
    assert (dice.low, dice.high) == (0, 1)


def test_each_patient_counts_once():
    cases = {"a1": case_of(0.8, 0.6), "a2": case_of(0.9), "b": case_of(0.4)}
    summary = summarise(cases, {"a1": "a", "a2": "a", "b": "b"})
    assert (summary["tooth"]["dice"].mean, summary["tooth"]["dice"].count) == (pytest.approx(0.6), 2)
    assert (summary["tooth 12"]["dice"].mean, summary["tooth 12"]["dice"].count) == (0.6, 1)
    assert "hd95_mm" not in summary["tooth"]
