import csv
import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gnathion.write import tables


def through_csv(path, columns, rows):
    tables.write_csv(path, columns, rows)
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_numbers_stay_numbers_and_unknowns_are_empty(tmp_path):
    row = {"a": -1.5, "b": np.int16(-3), "c": None, "d": np.float32("nan"), "e": np.True_, "f": 'Größe, "x"'}
    (back,) = through_csv(tmp_path / "a.csv", "abcdefg", [row])
    assert list(back.values()) == ["-1.5", "-3", "", "", "true", 'Größe, "x"', ""]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.text('=+-@ \t\r\n;,"a1', min_size=1, max_size=6))
def test_text_cannot_become_a_formula(tmp_path_factory, text):
    (back,) = through_csv(tmp_path_factory.getbasetemp() / "cell.csv", ["a"], [{"a": text}])
    assert back["a"].replace("'", "") == text
    assert not any(part.strip().startswith(tuple("=+-@")) for part in re.split("[;\t\r\n]", back["a"]))


def test_tooth_rows(analysis, tmp_path):
    rows = {
        row["fdi"]: row
        for row in through_csv(tmp_path / "a.csv", tables.TOOTH_COLUMNS, tables.tooth_rows(analysis))
    }
    assert list(rows) == ["11", "21", "36", "46", "91"]
    expected = {"name": "Lower left first molar", "universal": "19", "length_mm": "16", "centroid_y_mm": "-8"}
    assert expected.items() <= rows["36"].items()
    assert (rows["46"]["length_mm"], rows["46"]["findings"]) == ("", "tooth-cut")


def test_condyle_rows(analysis):
    right, left = tables.condyle_rows(analysis)
    assert tuple(right) == tuple(left) == tables.CONDYLE_COLUMNS
    assert (right["side"], right["process_total_mm3"], right["findings"]) == ("right", None, "notch-outside")
    assert left["process_total_mm3"] == pytest.approx(4 / 3 * np.pi * 8 * 5 * 7)
    assert (
        left["thickness_anterior_median_mm"]
        < left["thickness_median_mm"]
        < left["thickness_posterior_median_mm"]
    )
