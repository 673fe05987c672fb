"""Finding the one volume among everything else that an export holds."""

import numpy as np
import pytest
from pydicom import uid
from pydicom.fileset import FileSet
from read import exports
from read.exports import assert_same_volume, dicom_slices, noise, write_dicom

from gnathion.core.errors import ScanError
from gnathion.read import is_volume_file, read_scan

NO_PLACE = {"ImagePositionPatient": None, "ImageOrientationPatient": None}
X_RAY = {"SOPClassUID": uid.DigitalXRayImageStorageForPresentation, **NO_PLACE}


@pytest.mark.parametrize(
    "name",
    [lambda k: f"IM{k}", lambda k: f"{k * 7919 % 101:x}.1", lambda k: f"a/{k % 3}/b/{k}.DCM"],
    ids=["unpadded", "random", "nested"],
)
def test_names_and_instance_numbers_do_not_order_the_slices(name, tmp_path):
    truth = noise((7, 6, 12))
    slices = dicom_slices(truth)
    for one, number in zip(slices, np.random.default_rng(0).permutation(12), strict=True):
        one.InstanceNumber = int(number)
    assert_same_volume(read_scan(write_dicom(slices, tmp_path, name)).volume, truth)


def test_a_dicomdir_stands_for_its_folder(tmp_path):
    truth, disc = noise(), FileSet()
    for one in dicom_slices(truth, StudyDate="20200101", StudyTime="1200", StudyID="1", SeriesNumber=1):
        disc.add(one)
    disc.write(tmp_path)
    disc._stage["t"].cleanup()
    for path in (tmp_path, tmp_path / "DICOMDIR"):
        scan = read_scan(path)
        assert_same_volume(scan.volume, truth)
        assert scan.findings == ()


def test_clutter_beside_and_inside_the_series_is_skipped(tmp_path):
    truth = noise((7, 6, 20))
    slices = dicom_slices(truth)
    inside = {"SeriesInstanceUID": slices[0].SeriesInstanceUID}
    colour = {"SamplesPerPixel": 3, "PhotometricInterpretation": "RGB", "PixelData": bytes(126)}
    others = [
        *dicom_slices(noise(seed=1), ImageType=["ORIGINAL", "PRIMARY", "LOCALIZER"], **inside),
        *dicom_slices(noise((7, 6, 1), axes=exports.directions("LIP")), **inside),
        *dicom_slices(noise((9, 9, 1)), **inside),
        *dicom_slices(noise((7, 6, 1)), **NO_PLACE, **inside),
        *dicom_slices(noise((7, 6, 30)), **colour, **NO_PLACE),
        *dicom_slices(noise((8, 6, 30)), **NO_PLACE, PixelSpacing=None, Modality="OT"),
        *dicom_slices(noise((40, 9, 1)), Modality="PX", **X_RAY),
        *dicom_slices(noise((9, 9, 4), axes=exports.directions("PIR"))),
        *dicom_slices(noise((7, 6, 30)), Modality="MR", SOPClassUID=uid.MRImageStorage),
        *dicom_slices(noise((7, 6, 1)), SOPClassUID=uid.XRayRadiationDoseSRStorage, PixelData=None),
    ]
    write_dicom(slices + others, tmp_path)
    write_dicom(dicom_slices(noise((7, 6, 20), seed=2)), tmp_path, "._{:03}.dcm")
    exports.write_pictures(noise((8, 8, 30), dtype=np.uint8), tmp_path / "viewer", "icon{}.png")
    exports.write_with_itk(noise((7, 6, 20), seed=3), tmp_path / "converted.nii.gz")
    for name, content in {
        "a.xml": b"<a/>",
        "viewer/run.exe": b"MZ" + bytes(999),
        "b": b"",
        "c.png": b"",
    }.items():
        (tmp_path / name).write_bytes(content)
    scan = read_scan(tmp_path)
    assert_same_volume(scan.volume, truth)
    assert scan.findings == ()


def test_two_volumes_are_listed_and_chosen_by_number_or_uid(tmp_path):
    upper, lower = noise(), noise((8, 6, 9), seed=1)
    first = dicom_slices(upper, SeriesNumber=2, SeriesDescription="Upper\x1b[2J")
    write_dicom(first + dicom_slices(lower, SeriesNumber=1), tmp_path)
    with pytest.raises(ScanError, match=r"2 volumes: 2 \(Upper.*7×6×5.*; 1 \(8×6×9.*--series") as error:
        read_scan(tmp_path)
    assert str(error.value).isprintable()
    assert_same_volume(read_scan(tmp_path, series="1").volume, lower)
    assert_same_volume(read_scan(tmp_path, series=first[0].SeriesInstanceUID).volume, upper)
    with pytest.raises(ScanError, match="--series 7 names no single volume"):
        read_scan(tmp_path, series="7")


def test_a_broken_volume_does_not_hand_its_place_to_another(tmp_path):
    broken = dicom_slices(noise((7, 6, 9)))
    write_dicom(broken[:4] + broken[5:] + dicom_slices(noise((8, 8, 9))), tmp_path)
    with pytest.raises(ScanError, match="2 volumes"):
        read_scan(tmp_path)


@pytest.mark.parametrize(
    ("shape", "tags", "words"),
    [
        ((7, 6, 5), {"Modality": "MR"}, "an MR scan"),
        ((7, 6, 5), {"Modality": "MG"}, "modality MG"),
        ((40, 9, 1), {"Modality": "PX", **X_RAY}, "a panoramic X-ray"),
        ((7, 6, 5), {"Modality": "IO", **X_RAY}, "intra-oral"),
        ((7, 6, 1), {}, r"a 2D image \(7×6×1\)"),
    ],
)
def test_what_is_no_ct_volume_is_named(shape, tags, words, tmp_path):
    write_dicom(dicom_slices(noise(shape), **tags), tmp_path)
    with pytest.raises(ScanError, match=words):
        read_scan(tmp_path, spacing=(1, 1, 1), orientation="LPS")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("notes.txt", "no scan that can be read"),
        ("a.png", "no scan that can be read"),
        ("a.dcm", "not DICOM"),
        ("a.nii", "NIfTI header"),
        ("a.nrrd", "NRRD header"),
        ("a.mha", "MetaImage header"),
        ("a.zip", "no zip"),
    ],
)
def test_a_file_that_is_no_scan(name, words, tmp_path):
    (tmp_path / name).write_text("hello")
    with pytest.raises(ScanError, match=f"{name}: .*{words}"):
        read_scan(tmp_path / name)


def test_a_damaged_scan_is_blamed_and_not_the_preview_beside_it(tmp_path):
    path = write_dicom([exports.enhanced_multiframe(noise())], tmp_path) / "000.dcm"
    path.write_bytes(path.read_bytes()[:700])
    exports.write_pictures(noise((9, 9, 1), dtype=np.uint8), tmp_path)
    with pytest.raises(ScanError, match=r"000\.dcm: the file is (cut short|damaged)"):
        read_scan(tmp_path)


def test_linked_folders_are_followed_once(tmp_path):
    (tmp_path / "export").mkdir()
    (tmp_path / "export/ct").symlink_to(write_dicom(dicom_slices(noise()), tmp_path / "elsewhere"))
    (tmp_path / "export/loop").symlink_to(tmp_path / "export")
    (tmp_path / "export/broken").symlink_to(tmp_path / "absent")
    assert_same_volume(read_scan(tmp_path / "export").volume, noise())


def test_a_missing_path_and_an_empty_folder(tmp_path):
    with pytest.raises(ScanError, match="absent: no such file"):
        read_scan(tmp_path / "absent")
    with pytest.raises(ScanError, match="it is empty"):
        read_scan(tmp_path)


def test_volume_files_are_known_by_name():
    assert all(map(is_volume_file, ["a.nii", "b/A.NII.GZ", "a.seg.nrrd", "a.nhdr", "a.mha", "a.mhd"]))
    assert not any(map(is_volume_file, ["a.gz", "b/._a.nii", "a.dcm", "a.zip", "a.nii/b"]))
