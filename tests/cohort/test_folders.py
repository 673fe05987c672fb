import numpy as np
import pytest
from cohorts import tiny_scan
from read.exports import classic_multiframe, dicom_slices, noise, write_dicom, write_pictures, write_with_itk

from gnathion.cohort import find_scans
from gnathion.core.errors import ScanError
from gnathion.write.folder import result_folder

DEEP = (4, 4, 16)


def found(folder):
    return {entry.name: entry.path.relative_to(folder).as_posix() for entry in find_scans(folder).entries}


def test_a_folder_of_mixed_formats(tmp_path):
    for name in ("a.nii.gz", "._a.nii.gz", "twin.nii", "Twin.nii.gz", "p3/export/volume.nii"):
        tiny_scan(tmp_path / name)
    write_with_itk(noise(), tmp_path / "detached.mhd")
    (tmp_path / "packed.zip").touch()
    write_dicom([classic_multiframe(noise())], tmp_path, "frames.dcm")
    write_dicom(dicom_slices(noise(DEEP)), tmp_path / "p1" / "DICOM" / "series", "IM{}")
    write_dicom(dicom_slices(noise((4, 4, 2))), tmp_path / "p1" / "DICOM" / "scouts")
    (tmp_path / "p2").mkdir()
    write_pictures(noise(DEEP, dtype=np.uint8), tmp_path / "p2")
    (tmp_path / "empty").mkdir()
    (tmp_path / "notes.txt").write_text("no scan")
    assert found(tmp_path) == {
        "a": "a.nii.gz",
        "twin_nii": "twin.nii",
        "Twin_nii_gz": "Twin.nii.gz",
        "detached": "detached.mhd",
        "packed": "packed.zip",
        "frames": "frames.dcm",
        "p1": "p1",
        "p2": "p2",
        "p3": "p3/export/volume.nii",
        "empty": "empty",
    }
    assert find_scans(tmp_path).notes == ["Not taken for scans: notes.txt."]


def test_visits_are_told_apart_and_one_series_is_kept_together(tmp_path):
    for visit in ("p1/2023/CT", "p1/2024/CT"):
        write_dicom(dicom_slices(noise(DEEP)), tmp_path / visit)
    (tmp_path / "p1" / "photos").mkdir()
    (tmp_path / "p1" / "loop").symlink_to(tmp_path)
    write_dicom(dicom_slices(noise((4, 4, 32))), tmp_path / "p2", lambda k: f"part{k // 16}/{k}")
    assert found(tmp_path) == {"p1_2023": "p1/2023", "p1_2024": "p1/2024", "p2": "p2"}
    assert "photos" in find_scans(tmp_path).notes[0]


def test_labels_and_earlier_results_are_no_scans(tmp_path):
    for name in ("case/scan.nii.gz", "case/teeth.nii.gz", "set/imagesTr/x.nii", "set/labelsTr/x.nii"):
        tiny_scan(tmp_path / name)
    (tmp_path / "out" / ".gnathion-batch").mkdir(parents=True)
    with result_folder(tmp_path / "single", overwrite=False) as folder:
        (folder / "report.html").touch()
        tiny_scan(folder / "joints" / "left.nii.gz")
    assert found(tmp_path) == {"case": "case/scan.nii.gz", "set": "set/imagesTr/x.nii"}


def test_what_is_no_cohort(tmp_path):
    with pytest.raises(ScanError, match="holds no scan"):
        find_scans(tmp_path)
    with pytest.raises(ScanError, match="no such file"):
        find_scans(tmp_path / "absent")
    for one in (write_dicom(dicom_slices(noise(DEEP)), tmp_path / "CT"), tiny_scan(tmp_path / "a.nii")):
        with pytest.raises(ScanError, match="gnathion analyze"):
            find_scans(one)
