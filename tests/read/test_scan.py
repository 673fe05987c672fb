"""The contract that every format keeps, and what happens to bad input."""

import os
import pickle
import shutil
from pathlib import Path

import numpy as np
import pytest
import SimpleITK
from pydicom import uid
from read import exports
from read.exports import assert_same_anatomy, assert_same_volume, codes, noise

from gnathion.core.errors import ScanError
from gnathion.core.volume import Volume
from gnathion.read import read_scan


def _file(name, **options):
    return lambda volume, folder: exports.write_with_itk(volume, folder / name, **options)


def _series(syntax=None):
    def write(volume, folder):
        folder = exports.write_dicom(exports.dicom_slices(volume), folder / "ct")
        return exports.recode_with_gdcm(folder, syntax) if syntax else folder

    return write


def _enhanced(volume, folder):
    return exports.write_dicom([exports.enhanced_multiframe(volume)], folder) / "000.dcm"


WRITERS = {
    "nii": _file("scan.nii"),
    "nii.gz": _file("scan.nii.gz"),
    "nrrd": _file("scan.nrrd", compress=True),
    "nhdr": _file("scan.nhdr"),
    "mha": _file("scan.mha", compress=True),
    "mhd": _file("scan.mhd"),
    "dicom": _series(),
    "enhanced": _enhanced,
}


@pytest.mark.parametrize("kind", WRITERS)
def test_every_axis_order_agrees_with_the_truth_and_with_simpleitk(kind, tmp_path):
    for number, orientation in enumerate(exports.ORIENTATIONS):
        turn = exports.OBLIQUE if number % 3 == 0 else np.eye(3)
        truth = noise((5, 4, 3), axes=turn @ exports.directions(orientation), seed=number)
        (tmp_path / orientation).mkdir()
        path = WRITERS[kind](truth, tmp_path / orientation)
        found = read_scan(path).volume
        assert found.data.dtype == np.int16
        assert_same_anatomy(found, truth)
        if kind == "dicom":
            assert_same_volume(found, exports.read_series_with_itk(path))
        else:
            assert_same_volume(found, truth)
            if kind != "enhanced" or np.linalg.det(truth.affine) > 0:  # ITK mirrors descending frames
                assert_same_volume(found, exports.from_itk(SimpleITK.ReadImage(str(path))))
    assert number == 47


@pytest.mark.parametrize("suffix", ["png", "tif", "jpg"])
def test_every_axis_order_of_a_picture_stack(suffix, tmp_path):
    exports.write_pictures(noise((16, 8, 3), dtype=np.uint8, low=0, high=255), tmp_path, "{}." + suffix)
    image = SimpleITK.ReadImage([str(path) for path in sorted(tmp_path.iterdir())])
    for orientation in exports.ORIENTATIONS:
        found = read_scan(tmp_path, spacing=exports.SPACING_MM, orientation=orientation).volume
        image.SetSpacing(exports.SPACING_MM)
        image.SetDirection(SimpleITK.DICOMOrientImageFilter.GetDirectionCosinesFromOrientation(orientation))
        assert_same_volume(found, exports.from_itk(image))


@pytest.mark.parametrize("kind", WRITERS)
def test_spacing_and_orientation_replace_the_header(kind, tmp_path):
    truth = noise()
    scan = read_scan(WRITERS[kind](truth, tmp_path), spacing=(0.2, 0.25, 1), orientation="rpi")
    np.testing.assert_array_equal(scan.volume.data, truth.data)
    np.testing.assert_allclose(scan.volume.affine[:3, :3], np.diag([-0.2, 0.25, -1]), atol=1e-6)
    assert codes(scan) == ["spacing_given", "orientation_given"]
    assert "The header says LPS" in scan.findings[1].message


@pytest.mark.parametrize("kind", WRITERS)
def test_a_zip_under_a_long_foreign_path_reads_the_same(kind, tmp_path):
    truth, plain = noise(), tmp_path / "plain"
    plain.mkdir()
    WRITERS[kind](truth, plain)
    far = shutil.copytree(plain, tmp_path.joinpath(*["Müller 患者 " + "x" * 150] * 4))
    assert_same_volume(read_scan(far).volume, truth)
    assert_same_volume(read_scan(exports.zipped(far, far.parent / "снимок.ZIP")).volume, truth)


@pytest.mark.parametrize("kind", WRITERS)
def test_a_constant_volume_is_called_empty(kind, tmp_path):
    with pytest.raises(ScanError, match="empty: every voxel has the grey value -1000"):
        read_scan(WRITERS[kind](noise(high=-1000), tmp_path))


@pytest.mark.parametrize("scale", [0.001, 1000])
def test_wrong_units_are_refused_until_a_spacing_is_given(scale, tmp_path):
    truth = noise()
    path = WRITERS["mha"](Volume(truth.data, truth.affine * [scale, scale, scale, 1]), tmp_path)
    with pytest.raises(ScanError, match=r"implausible.*--spacing"):
        read_scan(path)
    assert_same_volume(read_scan(path, spacing=exports.SPACING_MM).volume, truth)


def test_a_scan_outlives_its_files(tmp_path):
    path = exports.zipped(_series()(noise(), tmp_path), tmp_path / "ct.zip")
    scan = read_scan(path)
    path.unlink()
    assert [header.InstanceNumber for header in pickle.loads(pickle.dumps(scan)).dicom_headers] == [
        1,
        2,
        3,
        4,
        5,
    ]


def _zip(volume, folder):
    return exports.zipped(_series()(volume, folder), folder / "ct.zip")


def _pictures(name):
    return lambda volume, folder: exports.write_pictures(
        volume.with_data(volume.data.astype(np.uint8)), folder / "stack", name
    )


FRAGILE = WRITERS | {
    "raw nrrd": _file("scan.nrrd"),
    "raw mha": _file("scan.mha"),
    "jpeg lossless": _series(uid.JPEGLosslessSV1),
    "jpeg-ls": _series(uid.JPEGLSLossless),
    "jpeg 2000": _series(uid.JPEG2000Lossless),
    "rle": _series(uid.RLELossless),
    "zip": _zip,
    "png": _pictures("{}.png"),
    "jpg": _pictures("{}.jpg"),
    "tif": _pictures("{}.tif"),
}


def _damage(kind, folder, change, trials):
    """Read after each change to one file, giving the intact scan and the damaged one where it is read."""
    path = FRAGILE[kind](noise((33, 32, 5), low=0, high=3), folder)
    options = {"spacing": (1, 1, 1), "orientation": "LPS"} if path.name == "stack" else {}
    intact, victim = read_scan(path, **options), sorted(path.iterdir())[2] if path.is_dir() else path
    whole, rng = victim.read_bytes(), np.random.default_rng(5)
    for _ in range(trials):
        victim.write_bytes(change(bytearray(whole), rng))
        try:
            yield intact.volume, read_scan(path, **options).volume
        except ScanError as error:
            assert str(error).startswith(str(folder))
            assert str(error).isprintable()


@pytest.mark.parametrize("kind", [kind for kind in FRAGILE if kind not in ("nhdr", "mhd")])
def test_a_truncated_file_is_refused_unless_nothing_was_lost(kind, tmp_path, capfd):
    def cut(data, rng):
        return data[: int(len(data) * rng.beta(0.5, 0.5))]

    for intact, found in _damage(kind, tmp_path, cut, 30):
        assert_same_volume(found, intact)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("kind", FRAGILE)
def test_a_corrupted_file_gives_only_our_own_errors(kind, tmp_path, capfd):
    def scramble(data, rng):
        for place in rng.integers(0, min(len(data), rng.choice([400, 1200, 10**6])), rng.integers(1, 6)):
            data[place] = rng.integers(256)
        return data

    for _, found in _damage(kind, tmp_path, scramble, 60):
        assert np.isfinite(found.data).all()
    assert capfd.readouterr() == ("", "")


@pytest.fixture
def scans():
    if "GNATHION_DATA" not in os.environ:
        pytest.skip("GNATHION_DATA is not set")
    return Path(os.environ["GNATHION_DATA"], "scans")


@pytest.mark.parametrize("name", ["ct-condyles", "cbct-molar", "ct-head.nii.gz"])
def test_real_scans_agree_with_simpleitk(name, scans):
    path = scans / name
    other = (
        exports.read_series_with_itk(path) if path.is_dir() else exports.from_itk(SimpleITK.ReadImage(path))
    )
    found = read_scan(path).volume
    np.testing.assert_array_equal(found.data, other.data)
    assert found.grid.matches(other.grid)
    assert found.data.dtype == np.int16


def test_the_real_picture_stack_is_in_natural_order(scans):
    found = read_scan(scans / "cbct-jaws", spacing=(0.2, 0.2, 0.2), orientation="LPI").volume.data
    assert (found.shape, found.dtype) == ((600, 600, 450), np.uint8)
    assert np.abs(np.diff(found[::8, ::8].astype(int))).mean(axis=(0, 1)).max() < 10
