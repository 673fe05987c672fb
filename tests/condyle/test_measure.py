from dataclasses import astuple, replace

import numpy as np
import pytest
from phantom import Phantom, upright

from gnathion.condyle.measure import asymmetry, measure_condyle
from gnathion.condyle.process import height_mm
from gnathion.condyle.thickness import CUT_FACE
from gnathion.condyle.tissues import JointTissues
from gnathion.core.errors import LabelError
from gnathion.core.grid import affine_of
from gnathion.core.volume import Volume

HEAD = Phantom().head_only


def places_mm(volume):
    return np.moveaxis(volume.grid.to_world(np.moveaxis(np.indices(volume.data.shape), 0, -1)), -1, 0)


def with_bone(tissues, change):
    cortex, marrow = (part.with_data(change(part.data)) for part in (tissues.cortex, tissues.marrow))
    return replace(tissues, cortex=cortex, marrow=marrow)


@pytest.mark.parametrize(("part", "plane"), [("head", "head_plane"), ("process", "notch_plane")])
def test_volumes_match_a_count_of_random_points(part, plane):
    condyle, low, high = upright(), np.array([-10, -18, -20]), np.array([10, 5, 5])
    points = np.random.default_rng(0).uniform(low, high, (600_000, 3))
    bone, marrow, _ = Phantom().distances_mm(points)
    above = height_mm(points, getattr(condyle.landmarks, plane)) > 0
    total, inner = (np.prod(high - low) * np.mean(above & (distance < 0)) for distance in (bone, marrow))
    assert astuple(getattr(condyle, part)) == pytest.approx((total - inner, inner, total), rel=0.03)


def test_joint_spaces():
    assert astuple(upright().joint_spaces) == pytest.approx((2, 2, 2), abs=0.06)


def test_no_joint_space_without_a_fossa():
    condyle = measure_condyle(HEAD.scan(), replace(HEAD.tissues(), skull=None))[0]
    assert astuple(condyle.joint_spaces) == (None, None, None)


def test_the_tissues_come_back_without_ramus_and_coronoid_process():
    phantom = Phantom()
    condyle, cut, findings = measure_condyle(phantom.scan(0.4), phantom.tissues())
    points = cut.cortex.grid.to_world(np.argwhere(cut.bone.data > 0.5))
    assert height_mm(points, condyle.landmarks.notch_plane).min() > -0.1
    assert points[:, 1].min() > -19
    assert len(points) * 0.3**3 == pytest.approx(condyle.process.total_mm3, rel=0.02)
    assert not {"process_withheld", "head_cut"} & {finding.code for finding in findings}


def test_a_cut_neck_withholds_the_process_but_not_the_head():
    condyle, codes = HEAD.measured()
    assert (condyle.process, condyle.height_mm, condyle.landmarks.notch_plane) == (None, None, None)
    assert condyle.head.total_mm3 == pytest.approx(upright().head.total_mm3, rel=0.03)
    assert (condyle.thickness.vertex_status[condyle.mesh.vertices[:, 2] < -10.7] == CUT_FACE).all()
    assert "process_withheld" in codes


def test_a_field_that_ends_in_the_head_withholds_its_volume():
    condyle, codes = replace(HEAD, below_mm=2.5).measured()
    assert condyle.head is None
    assert condyle.width_mm == pytest.approx(18, abs=0.15)
    assert "head_plane_unseen" in codes


def test_padding_over_a_pole_withholds_width_and_volume():
    scan = HEAD.scan()
    inside = places_mm(scan)[0] < 7.5
    padded = scan.with_data(np.where(inside, scan.data, -2000))
    condyle, _, findings = measure_condyle(padded, with_bone(HEAD.tissues(), lambda data: data * inside))
    assert (condyle.width_mm, condyle.head) == (None, None)
    assert np.abs(HEAD.errors_mm(condyle)[0]).mean() < 0.05
    assert "head_size_withheld" in {finding.code for finding in findings}


def test_labels_that_end_at_a_flat_cut_are_measured_to_it():
    tissues = Phantom().tissues()
    _, y, z = places_mm(tissues.cortex)
    labelled = with_bone(tissues, lambda data: data * ((z > -11.4) & (y > -15)))
    condyle, _, findings = measure_condyle(Phantom().scan(0.4), labelled)
    assert condyle.height_mm == pytest.approx(4.5 + 11.4, abs=0.3)
    assert "process_ends_at_labels" in {finding.code for finding in findings}


def test_a_cyst_and_a_stray_island_leave_the_surface_alone():
    scan, tissues = HEAD.scan(), HEAD.tissues()
    x, y, z = places_mm(scan)
    cyst, island = x**2 + y**2 + z**2 < 4, (x - 8) ** 2 + (y - 5) ** 2 + (z + 7) ** 2 < 4
    faulty = with_bone(tissues, lambda data: (data + 0.45 * island) * ~cyst)
    clean, other = (measure_condyle(scan, given, method="surface")[0] for given in (tissues, faulty))
    assert other.mesh.volume_mm3 == pytest.approx(clean.mesh.volume_mm3, rel=0.002)
    assert other.head.total_mm3 == pytest.approx(clean.head.total_mm3, rel=0.01)


def test_labels_that_cannot_be_a_condyle_are_refused():
    scan, tissues = HEAD.scan(), HEAD.tissues()
    speck = np.linalg.norm(places_mm(scan), axis=0) < 2
    with pytest.raises(LabelError, match=r"largest piece holds 3. mm³"):
        measure_condyle(scan, with_bone(tissues, lambda data: data * speck))
    with pytest.raises(LabelError, match="outside the scan"):
        measure_condyle(Volume(scan.data, affine_of(np.eye(3), (90, 0, 0)) @ scan.affine), tissues)


def test_a_label_map_on_another_grid_gives_the_same_condyle():
    scan = HEAD.scan((0.25, 0.25, 0.4))
    bone, marrow, _ = HEAD.distances_mm(np.moveaxis(places_mm(scan), 0, -1))
    labels = scan.with_data(np.select([marrow < 0, bone < 0], [4, 3]).astype(np.uint8))
    condyle = measure_condyle(scan, JointTissues.from_labels(labels, "left"))[0]
    assert condyle.width_mm == pytest.approx(18, abs=0.3)
    assert condyle.head.total_mm3 == pytest.approx(upright().head.total_mm3, rel=0.04)
    assert np.abs(HEAD.errors_mm(condyle)[0]).mean() < 0.05
    with pytest.raises(LabelError, match="no voxel has the right condyle's values"):
        JointTissues.from_labels(labels, "right")


def test_asymmetry_is_left_minus_right_over_their_mean():
    left = replace(upright(), width_mm=21.0)
    right = replace(left, side="right", width_mm=19.0, height_mm=None)
    found = asymmetry({"left": left, "right": right})
    assert (found["width_mm"], found["depth_mm"]) == (10, 0)
    assert "height_mm" not in found
    assert asymmetry({"left": left}) == {}


def test_a_crest_that_only_levels_out_keeps_the_ramus_out_of_the_labels():
    phantom = Phantom()
    tissues = phantom.tissues()
    _, y, z = places_mm(tissues.cortex)
    notch = upright().landmarks.notch_plane
    falling = height_mm(np.stack([0 * y, y, z], -1), notch) < 0.04 * (y + 17)
    condyle, cut, _ = measure_condyle(
        phantom.scan(0.4), with_bone(tissues, lambda d: d * (falling | (y > -16)))
    )
    assert condyle.process is None
    assert cut.cortex.grid.to_world(np.argwhere(cut.bone.data > 0.5))[:, 1].min() > -20
