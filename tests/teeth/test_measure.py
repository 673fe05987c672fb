"""Teeth made of a ball and of round-ended rods, whose sizes are known."""

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

import gnathion
from gnathion.core.errors import LabelError
from gnathion.core.grid import Grid
from gnathion.core.volume import Volume

GRID = Grid.around((0, 0, 0), 120, 0.25)
TIPS = {1: [(0, 0, -9)], 2: [(-2.5, 0, -9), (2.5, 0, -9)], 3: [(0, -3, -9), (-2.6, 1.5, -8), (2.6, 1.5, -8)]}
ROOT_MM, CROWN_MM, CROWN_AT = 1.3, 4.0, np.array([0, 0, 6.0])


def drawn(roots, turn=None):
    points = GRID.to_world(np.argwhere(np.ones(GRID.shape, bool)))
    points = turn.inv().apply(points) if turn else points
    inside = np.linalg.norm(points - CROWN_AT, axis=1) < CROWN_MM
    for way in np.array(TIPS[roots]) - CROWN_AT:
        share = ((points - CROWN_AT) @ way / (way @ way)).clip(0, 1)
        inside |= np.linalg.norm(points - CROWN_AT - share[:, None] * way, axis=1) < ROOT_MM
    return inside.reshape(GRID.shape)


def measured(mask, fdi=36, box=(slice(None),) * 3, **labels):
    grey = np.random.default_rng(0).normal(1000.0 * mask, 30).astype(np.int16)
    scan, teeth = (Volume(data, GRID.affine).crop(box) for data in (grey, mask * np.uint8(fdi)))
    return gnathion.measure(scan, teeth=teeth, **labels)


@pytest.mark.parametrize(("roots", "degrees"), [(1, 0), (2, 25), (3, -15), (2, 95)])
def test_length_axis_and_roots_in_any_pose(roots, degrees):
    turn = Rotation.from_euler("x", degrees, degrees=True)
    tooth = measured(drawn(roots, turn)).teeth[36]
    assert tooth.length_mm == pytest.approx(6 + CROWN_MM + 9 + ROOT_MM, abs=0.3)
    assert turn.apply((0, 0, 1)) @ tooth.long_axis > 0.995
    assert tooth.root_count == roots
    apart = np.linalg.norm(np.array(tooth.apices_mm)[:, None] - turn.apply(TIPS[roots]), axis=-1)
    assert apart.min(axis=0) == pytest.approx(ROOT_MM, abs=0.25)


@pytest.mark.parametrize(("step", "warned"), [(2, False), (4, True)])
def test_labels_on_a_coarse_scan_are_measured_with_a_warning(step, warned):
    analysis = measured(drawn(1), box=(slice(None, None, step),) * 3)
    assert analysis.teeth[36].length_mm == pytest.approx(20.3, abs=1)
    assert ("teeth_coarse" in {finding.code for finding in analysis.findings}) == warned


def test_volumes_and_an_upper_tooth_s_axis():
    mask, pulp = drawn(1)[:, :, ::-1], np.zeros(GRID.shape, np.uint8)
    pulp[56:64, 56:64, 32:40] = 21
    tooth = measured(mask, 21, pulp=Volume(pulp, GRID.affine)).teeth[21]
    ball, rod = 4 / 3 * np.pi * CROWN_MM**3, np.pi * ROOT_MM**2 * (11.1 + 2 / 3 * ROOT_MM)
    assert tooth.volume_mm3 == pytest.approx(ball + rod, rel=0.02)
    assert tooth.pulp_volume_mm3 == pytest.approx(8)
    assert tooth.long_axis[2] < -0.99


def test_what_the_field_cuts_is_withheld():
    analysis = measured(drawn(2), box=(slice(None), slice(None), slice(35, None)))
    tooth = analysis.teeth[36]
    assert (tooth.cut_by_field, tooth.length_mm, tooth.volume_mm3, tooth.root_count) == (
        True,
        None,
        None,
        None,
    )
    assert ("tooth_cut", 36) in [(finding.code, finding.fdi) for finding in analysis.findings]


def test_a_stray_stroke_is_named_and_left_out():
    mask = drawn(1)
    mask[10:22, 10:22, 100:112] = True
    analysis = measured(mask)
    assert analysis.teeth[36].length_mm == pytest.approx(20.3, abs=0.3)
    assert "tooth_in_pieces" in [finding.code for finding in analysis.findings]


def test_labels_that_cannot_be_right_are_refused():
    mask = drawn(1)
    with pytest.raises(LabelError, match="the values 7 mean nothing"):
        measured(mask, 7)
    elsewhere = Volume(mask * np.uint8(36), Grid.around((0, 0, 20), 120, 0.25).affine)
    with pytest.raises(LabelError, match="outside the scan"):
        gnathion.measure(Volume(mask.astype(np.int16), GRID.affine), teeth=elsewhere)
