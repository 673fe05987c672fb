import numpy as np
import pytest
from read import exports
from read.exports import assert_same_anatomy, assert_same_volume, codes, dicom_slices, noise, write_dicom

from gnathion.core.errors import ScanError
from gnathion.core.grid import affine_of
from gnathion.core.volume import Volume
from gnathion.read import read_scan

TILT = np.radians(25)
TILTED = np.array([(1, 0, 0), (0, np.cos(TILT), -np.sin(TILT)), (0, 0, 1)]).T


def test_gantry_tilt_becomes_a_sheared_affine_and_survives_an_override(tmp_path):
    truth = noise(axes=TILTED)
    write_dicom(dicom_slices(truth), tmp_path)
    assert_same_volume(read_scan(tmp_path).volume, truth)
    turned = read_scan(tmp_path, orientation="RPI").volume.affine
    np.testing.assert_allclose(turned[:3, :3], np.diag([-1, 1, -1]) @ truth.affine[:3, :3], atol=1e-5)


@pytest.mark.parametrize("step_mm", [0.075, 0.125, 0.3333])
def test_rounded_positions_and_a_wrong_thickness(step_mm, tmp_path):
    truth = Volume(noise((4, 3, 60)).data, affine_of(exports.OBLIQUE * step_mm, exports.ORIGIN_MM))
    slices = dicom_slices(truth, SliceThickness=1, SpacingBetweenSlices=2)
    for one in slices:
        one.ImagePositionPatient = exports.decimals(one.ImagePositionPatient, 2)
    found = read_scan(write_dicom(slices, tmp_path)).volume
    assert_same_anatomy(found, truth, tolerance_voxels=0.04)
    axes = found.affine[:3, :3] / step_mm
    np.testing.assert_allclose(axes.T @ axes, np.eye(3), atol=2e-3)
    assert np.abs(axes[:, :2].T @ axes[:, 2]).max() < 1e-9


@pytest.mark.parametrize(
    ("lost", "words"),
    [
        (range(7, 13), "6 slices are missing between z = 0.0 and 3.5 mm. Export"),
        ([1], "1 slice is missing between z = -3.0 and -2.0 mm"),
        ([18], "1 slice is missing between z = 5.5 and 6.5 mm"),
        ([3, 9], "between z = -2.0 and -1.0 mm, and more in one other place"),
        ([13, 15, 17], "not evenly spaced: steps run from 0.5 to 1 mm.*between z = 3.0 and 4.0"),
    ],
)
def test_a_gap_is_refused_with_its_place(lost, words, tmp_path):
    slices = dicom_slices(noise((4, 3, 20)))
    write_dicom([one for k, one in enumerate(slices) if k not in lost], tmp_path)
    with pytest.raises(ScanError, match=words):
        read_scan(tmp_path, spacing=(1, 1, 1), orientation="LPS")


def test_a_slice_shifted_sideways_is_refused(tmp_path):
    slices = dicom_slices(noise((4, 3, 9)))
    slices[4].ImagePositionPatient[0] = 0
    with pytest.raises(ScanError, match="out of line"):
        read_scan(write_dicom(slices, tmp_path))


@pytest.mark.parametrize(
    "tags",
    [
        {"ImagePositionPatient": None},
        {"ImagePositionPatient": None, "SliceThickness": 3, "SpacingBetweenSlices": 0.5},
        {"ImagePositionPatient": [0, 0, 0]},
        {"ImageOrientationPatient": None, "SliceThickness": 3},
        {"ImageOrientationPatient": [0] * 6},
    ],
)
def test_without_a_slice_direction_the_spacing_is_kept_and_an_orientation_is_asked_for(tags, tmp_path):
    truth = noise(axes=exports.directions("LPI"))
    write_dicom(dicom_slices(truth, **tags)[::-1], tmp_path)
    with pytest.raises(ScanError, match=r"Give --orientation"):
        read_scan(tmp_path)
    found = read_scan(tmp_path, orientation="LPI").volume
    np.testing.assert_array_equal(found.data, truth.data)
    np.testing.assert_allclose(found.affine[:3, :3], truth.affine[:3, :3], atol=1e-6)


def test_slice_locations_give_the_step(tmp_path):
    slices = dicom_slices(noise(), ImagePositionPatient=None, SliceThickness=1)
    for k, one in enumerate(slices):
        one.SliceLocation = -0.25 * k
    found = read_scan(write_dicom(slices, tmp_path), orientation="LPI").volume
    np.testing.assert_allclose(found.grid.spacing_mm, (0.3, 0.4, 0.25))


@pytest.mark.parametrize(
    ("tags", "words"),
    [
        ({"SliceThickness": None}, "Give --spacing"),
        ({"PixelSpacing": None}, "Give --spacing"),
        ({"InstanceNumber": None}, "no positions or numbers"),
    ],
)
def test_nothing_is_assumed_to_be_one_millimetre_or_in_name_order(tags, words, tmp_path):
    write_dicom(dicom_slices(noise(), ImagePositionPatient=None, **tags), tmp_path)
    with pytest.raises(ScanError, match=words):
        read_scan(tmp_path, orientation="LPS")


def test_a_gap_shows_in_instance_numbers(tmp_path):
    slices = dicom_slices(noise(), ImagePositionPatient=None)
    with pytest.raises(ScanError, match="1 slice is missing between numbers 2 and 4"):
        read_scan(write_dicom(slices[:2] + slices[3:], tmp_path), orientation="LPS")


@pytest.mark.parametrize(("orientation", "step_mm"), [("LPS", 0.5), ("LPI", -0.5)])
def test_a_classic_multiframe_file_is_stacked_along_its_normal(orientation, step_mm, tmp_path):
    truth = noise(axes=exports.directions(orientation))
    scan = read_scan(write_dicom([exports.classic_multiframe(truth, SpacingBetweenSlices=step_mm)], tmp_path))
    assert_same_volume(scan.volume, truth)
    assert codes(scan) == ["slice_direction_assumed"]
    assert "slice_direction_assumed" not in codes(read_scan(tmp_path, orientation=orientation))


def test_a_sagittal_classic_multiframe_file_could_be_mirrored_unseen(tmp_path):
    write_dicom([exports.classic_multiframe(noise(axes=exports.directions("PIL")))], tmp_path)
    with pytest.raises(ScanError, match="--orientation"):
        read_scan(tmp_path)
