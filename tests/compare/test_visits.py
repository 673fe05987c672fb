from dataclasses import replace

import numpy as np
import pytest
from phantom import Phantom, pose, upright, visit

from gnathion.compare import compare
from gnathion.compare.visits import ComparisonError
from gnathion.core.grid import transform
from gnathion.core.results import ModelInfo

MOVED = Phantom(pose((7, -5, 8), (31, 12.3, -8)), below_mm=28, ahead_mm=31)


def change_to(phantom, **imaging):
    comparison = compare(visit(upright()), visit(phantom.measured(seed=1, **imaging)[0]))
    return comparison.condyles["left"], {finding.code for finding in comparison.findings}


def test_another_pose_scanner_and_segmentation_are_no_change():
    change, _ = change_to(MOVED, spacing_mm=0.4, blur_mm=0.33, noise=45, offset_mm=0.2)
    assert not change.surface.detected and not change.thickness.detected
    assert change.surface.compared_fraction > 0.95
    assert abs(change.surface.mean_mm) < 0.05
    assert change.surface.detectable_mm < 0.3
    assert change.registration.region == "ramus"
    round_trip = np.array(change.registration.after_to_before) @ MOVED.placed
    poles = np.array([(-9, 0, 0), (9, 0, 0)])
    np.testing.assert_allclose(transform(round_trip, poles), poles, atol=0.06)


def test_bright_and_dark_bands_across_the_ramus_do_not_move_the_head():
    after = MOVED.measured(seed=1)[0]
    grid = after.joint.grid
    heights = grid.to_world(np.moveaxis(np.indices(grid.shape), 0, -1))[..., 2] - after.centre_mm[2]
    bands = 150 * np.sin(heights * 2 * np.pi / 7) * (heights < -10)
    banded = replace(after, joint=after.joint.with_data(np.float32(after.joint.data + bands)))
    change = compare(visit(upright()), visit(banded)).condyles["left"]
    round_trip = np.array(change.registration.after_to_before) @ MOVED.placed
    np.testing.assert_allclose(transform(round_trip, (0, 0, 0)), 0, atol=0.06)
    assert not change.surface.detected


@pytest.mark.parametrize("loss_mm", [0.5, -0.5])
def test_a_planted_change_is_recovered_where_it_was_planted(loss_mm):
    change, _ = change_to(replace(MOVED, loss_mm=loss_mm))
    surface, lesion = change.surface, Phantom().lesion(change.mesh.vertices)
    found, opposite = (surface.deepest_loss_mm, surface.highest_gain_mm)[:: 1 if loss_mm > 0 else -1]
    assert found == pytest.approx(-loss_mm, abs=0.1)
    assert opposite is None
    assert surface.vertex_detected[lesion == 1].all()
    assert not surface.vertex_detected[(lesion == 0) & (upright().thickness.vertex_region > 0)].any()


def test_lost_cortex_under_an_unmoved_surface_is_a_change_of_thickness():
    change, _ = change_to(replace(MOVED, bare=True))
    middle = Phantom().lesion(change.mesh.vertices) == 1
    true_mm = Phantom().thickness_mm(change.mesh.vertices[middle]).mean()
    assert np.nanmean(change.thickness.vertex_mm[middle]) == pytest.approx(-true_mm, abs=0.12)
    assert change.thickness.loss_area_mm2 > 15
    assert change.thickness.gain_area_mm2 == 0


def test_a_small_field_is_matched_on_the_neck():
    change, codes = change_to(replace(MOVED, loss_mm=0.5, below_mm=16, ahead_mm=14))
    assert change.registration.region == "neck"
    assert "registered_on_neck" in codes
    assert change.surface.deepest_loss_mm == pytest.approx(-0.5, abs=0.15)


def test_a_coarse_visit_has_no_thickness_change_and_a_higher_limit():
    change, codes = change_to(MOVED, spacing_mm=1.0, blur_mm=0.6)
    assert "thickness_not_compared" in codes
    assert change.surface.detectable_mm > 0.8
    assert not change.surface.detected


def test_other_bone_is_refused():
    joint = upright().joint
    stretched = replace(joint, affine=np.diag([1.7, 1.25, 0.8, 1]) @ joint.affine)
    with pytest.raises(ComparisonError, match="one person"):
        compare(visit(upright()), visit(replace(upright(), joint=stretched)))


def test_visits_without_a_common_side_are_refused():
    with pytest.raises(ComparisonError, match=r"absent from the first visit.*absent from the second visit"):
        compare(visit(upright()), visit(replace(upright(), side="right")))


def test_different_models_are_warned_of():
    other = replace(visit(upright()), model=ModelInfo("other", "0", "nothing"))
    assert "models_differ" in {finding.code for finding in compare(visit(upright()), other).findings}
