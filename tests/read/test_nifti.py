import nibabel
import numpy as np
import pytest
from read import exports
from read.exports import RAS, assert_same_volume, codes, nifti, noise, saved

from gnathion.core.errors import ScanError
from gnathion.core.volume import Volume
from gnathion.read import read_scan


@pytest.mark.parametrize("name", ["a.nii", "a.nii.gz"])
def test_voxels_come_whole_across_parts_and_empty_chunks(name, tmp_path, monkeypatch):
    monkeypatch.setattr("gnathion.read.raw.PART_BYTES", 301)
    monkeypatch.setattr("gnathion.read.raw.CHUNK_BYTES", 64)
    truth = noise()
    truth.data[..., 1:3] = 0
    assert_same_volume(read_scan(saved(nifti(truth), tmp_path / name)).volume, truth)


def test_a_skewed_matrix_is_kept(tmp_path):
    truth = noise(axes=exports.OBLIQUE + 0.01 * np.eye(3, k=1))
    image = nifti(truth)
    image.set_qform(image.affine, "scanner", update_affine=False)
    assert_same_volume(read_scan(saved(image, tmp_path / "a.nii")).volume, truth)


@pytest.mark.parametrize("qform", [None, [-1, 1, 1, 1], [-1, -1, 1, 1]], ids=["none", "mirrored", "turned"])
def test_no_orientation_or_two_that_disagree(qform, tmp_path):
    truth = noise()
    header = nifti(truth).header
    if qform is None:
        header["sform_code"] = header["qform_code"] = 0
    else:
        header.set_qform(np.diag(qform) @ RAS @ truth.affine, "scanner")
    path = saved(nibabel.Nifti1Image(truth.data, None, header), tmp_path / "a.nii.gz")
    with pytest.raises(ScanError, match="Give --orientation"):
        read_scan(path)
    found = read_scan(path, orientation="LPS").volume
    np.testing.assert_allclose(found.affine[:3, :3], truth.affine[:3, :3], atol=1e-6)


def test_a_qform_alone_in_metres(tmp_path):
    truth = noise(axes=exports.OBLIQUE @ exports.directions("RPS"))
    image = nibabel.Nifti1Image(truth.data, None)
    image.set_qform(np.diag([1e-3, 1e-3, 1e-3, 1]) @ RAS @ truth.affine, "scanner")
    image.header.set_xyzt_units("meter", "sec")
    assert_same_volume(read_scan(saved(image, tmp_path / "a.nii")).volume, truth)


def test_nifti2_big_endian_with_an_extension_and_a_fourth_axis(tmp_path):
    truth = noise()
    header = nibabel.Nifti2Header(endianness=">")
    header.set_data_dtype(">i2")
    header.extensions.append(nibabel.nifti1.Nifti1Extension("comment", b"x" * 99))
    image = nibabel.Nifti2Image(truth.data[..., None], RAS @ truth.affine, header)
    assert_same_volume(read_scan(saved(image, tmp_path / "a.nii.gz")).volume, truth)


def test_scaled_integers_agree_with_nibabel(tmp_path):
    image = nifti(noise().with_data(noise().data / 7))
    image.set_data_dtype(np.int16)
    path = saved(image, tmp_path / "a.nii")
    np.testing.assert_allclose(read_scan(path).volume.data, nibabel.load(path).get_fdata(), rtol=1e-6)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (np.ones((4, 4), np.int16), "a 2D image"),
        (np.ones((4, 4, 4, 2), np.int16), "several volumes"),
        (np.ones((4, 4, 4), np.complex64), "complex numbers"),
    ],
)
def test_what_is_no_grey_volume_is_named(data, words, tmp_path):
    with pytest.raises(ScanError, match=words):
        read_scan(saved(nibabel.Nifti1Image(data, np.eye(4)), tmp_path / "a.nii"))


def test_an_identity_matrix_is_doubted(tmp_path):
    path = saved(nifti(Volume(noise().data, np.eye(4))), tmp_path / "a.nii")
    assert codes(read_scan(path)) == ["default_geometry"]


@pytest.mark.parametrize(("text", "simulated"), [("gnathion simulated scan", True), ("simulated", False)])
def test_a_simulated_scan_says_so(text, simulated, tmp_path):
    image = nifti(noise())
    image.header["descrip"] = text
    assert read_scan(saved(image, tmp_path / "a.nii")).simulated is simulated
