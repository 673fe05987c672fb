import numpy as np
import pytest

from gnathion.simulate.anatomy import irregular
from gnathion.simulate.anatomy.dentition import arrange
from gnathion.simulate.anatomy.tooth_shapes import procedural_tooth


def shapes(upper, kind):
    return procedural_tooth(upper, kind, 0)


def mouths(count):
    for rng in map(np.random.default_rng, range(count)):
        yield irregular.wear(rng, arrange(rng, shapes), shapes)


def test_no_number_stands_twice_in_a_mouth():
    for places in mouths(60):
        labels = [place.label for place in places]
        assert len(labels) == len(set(labels))


def test_the_canine_moves_up_to_an_incisor_whose_neighbour_never_formed(monkeypatch):
    monkeypatch.setattr(irregular, "ABSENT", {(22,): 1.0})
    monkeypatch.setattr(irregular, "CHILD_SHARE", 0)
    apart_mm = []
    for places in mouths(20):
        teeth = {place.label: place.pose[:2, 3] for place in places if place.holds == "tooth"}
        assert 22 not in teeth
        if {21, 23} <= teeth.keys():
            apart_mm.append(np.linalg.norm(teeth[23] - teeth[21]))
    assert np.median(apart_mm) == pytest.approx(8, abs=2)  # 13 mm with the lateral in place


def test_an_extra_tooth_belongs_to_the_jaw_that_it_lies_in():
    rng = np.random.default_rng(0)
    places = arrange(rng, shapes)
    extras = [extra for _ in range(1500) for extra in irregular._extra(rng, places, shapes)]
    assert {extra.upper for extra in extras} == {True, False}
    assert all(extra.upper == (extra.pose[2, 3] > 0) for extra in extras)
