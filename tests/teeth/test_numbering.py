"""Arches are laid out here from textbook widths on an ellipse, not from the table that numbering uses."""

from dataclasses import replace

import numpy as np
import pytest

from gnathion.core.labels import LOWER_ARCH, UPPER_ARCH, is_left, is_upper
from gnathion.teeth.detect import Candidate
from gnathion.teeth.numbering import number

WIDTHS_MM = {True: (8, 6.2, 7, 6.5, 6.5, 9.5, 9, 8.5), False: (4.7, 5.2, 6.2, 7, 7, 11, 10.5, 10)}


def placed(fdi, along_mm=None, *, sure=0.9):
    widths, kind = WIDTHS_MM[is_upper(fdi)], fdi % 10
    angles = np.linspace(0, 1.7, 400)
    line = np.stack([29 * np.sin(angles), 52 * (1 - np.cos(angles)), 0 * angles], axis=1)
    lengths = np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1))
    at = line[np.searchsorted(lengths, along_mm or sum(widths[:kind]) - widths[kind - 1] / 2)]
    kinds = np.full(9, (1 - sure) / 7)
    kinds[kind - 1], kinds[8] = sure, 0.001
    points = np.zeros((9, 3))
    return Candidate(
        at * (1 if is_left(fdi) else -1, 1, 1), points, points, 1, kinds, is_upper(fdi), is_left(fdi)
    )


def numbers(teeth):
    return [found.fdi for found in number(teeth)]


@pytest.mark.parametrize("seed", range(20))
def test_any_set_of_teeth_in_any_order_and_pose(seed):
    rng = np.random.default_rng(seed)
    present = rng.permutation(UPPER_ARCH + LOWER_ARCH)[: rng.integers(1, 33)].tolist()
    yaw = np.radians(rng.uniform(-20, 20))
    turn = np.array([[np.cos(yaw), -np.sin(yaw), 0], [np.sin(yaw), np.cos(yaw), 0], [0, 0, 1]])
    teeth = [
        replace(t, centroid_mm=turn @ t.centroid_mm + rng.normal(50, 0.5, 3)) for t in map(placed, present)
    ]
    assert numbers(teeth) == present


def test_neighbours_overrule_a_wrong_look():
    teeth = [placed(fdi) for fdi in LOWER_ARCH]
    teeth[3] = replace(teeth[3], kinds=teeth[4].kinds)  # 45 looks like a first premolar
    assert numbers(teeth) == list(LOWER_ARCH)


@pytest.mark.parametrize("fdis", [[13, 14, 15, 16], [32, 33, 34, 35, 36]])
def test_sides_come_from_the_geometry_in_a_field_with_no_midline(fdis):
    assert numbers([replace(placed(fdi), left=0.5) for fdi in fdis]) == fdis


def test_a_closed_extraction_space():
    teeth = [*map(placed, (21, 22, 23)), placed(25, 24.5), placed(26, 32.5), placed(27, 41.7)]
    assert numbers(teeth) == [21, 22, 23, 25, 26, 27]
    assert [found.fdi for found in number(teeth) if found.confidence < 0.9] == [25]


def test_three_lower_incisors_in_a_closed_row_are_all_doubtful():
    right = [*map(placed, (45, 44, 43, 42, 41))]
    teeth = [*right, placed(32, 2.6), placed(33, 8.3), placed(34, 14.9), placed(35, 21.9)]
    assert [found.confidence < 0.9 for found in number(teeth)] == [False] * 3 + [True] * 3 + [False] * 3
    assert min(found.confidence for found in number([*right, *map(placed, (32, 33, 34, 35))])) > 0.9


@pytest.mark.parametrize(
    ("fdis", "doubtful"),
    [
        ([14, 13, 12, 11, 21, 22, 23, 24], [14, 24]),
        ([45, 44, 43, 42, 41, 31, 32, 33, 34], [34]),
        ([46, 45, 44], []),
        ([24, 25, 26], []),
    ],
)
def test_a_first_premolar_with_no_tooth_behind_it_is_doubtful(fdis, doubtful):
    assert [found.fdi for found in number([*map(placed, fdis)]) if found.confidence < 0.9] == doubtful


def test_an_open_extraction_space_leaves_no_doubt():
    assert min(found.confidence for found in number([*map(placed, (21, 22, 23, 25, 26, 27))])) > 0.9


def test_a_buried_canine_keeps_its_number_far_from_its_place():
    teeth = [placed(fdi) for fdi in UPPER_ARCH]
    at = UPPER_ARCH.index(23)
    teeth[at] = replace(teeth[at], centroid_mm=teeth[at].centroid_mm + np.array([-11, 7, 12]))
    assert numbers(teeth) == list(UPPER_ARCH)


def test_an_extra_tooth_is_kept_without_a_number():
    extra = replace(placed(21), centroid_mm=np.array([1.0, 8, 5]), kinds=np.eye(9)[8])
    assert numbers([*map(placed, UPPER_ARCH), extra]) == [*UPPER_ARCH, None]


def test_a_lone_molar_that_may_be_either_is_not_confident():
    doubtful = replace(placed(36), kinds=np.array([0, 0, 0, 0, 0, 0.55, 0.45, 0, 0]))
    assert number([doubtful])[0].confidence == pytest.approx(0.53, abs=0.05)
    assert min(found.confidence for found in number([placed(fdi) for fdi in LOWER_ARCH])) > 0.95


@pytest.mark.parametrize("seed", range(10))
def test_no_number_is_given_twice_when_teeth_are_seen_twice(seed):
    rng = np.random.default_rng(seed)
    seen = map(placed, [*UPPER_ARCH, *rng.choice(UPPER_ARCH, 6).tolist()])
    given = numbers([replace(tooth, centroid_mm=rng.normal(tooth.centroid_mm, 1)) for tooth in seen])
    given = [fdi for fdi in given if fdi]
    assert len(given) == len(set(given)) >= 14
