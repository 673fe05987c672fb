"""Each refusal here comes from headers alone: the voxels that they promise do not exist."""

import gzip
import struct
import zipfile

import pytest
from PIL import Image
from read import exports
from read.exports import assert_same_volume, dicom_slices, noise, write_dicom

from gnathion.core.errors import ScanError
from gnathion.read import limits, read_scan
from gnathion.read.listing import list_export


def _nifti_header(side):
    header = exports.nifti(noise()).header
    header.set_data_shape((side,) * 3)
    return header.binaryblock + bytes(4)


def test_a_volume_of_1200_cubed_is_within_the_limit(tmp_path):
    with (tmp_path / "a.nii").open("wb") as file:
        file.write(_nifti_header(1200))
        file.truncate(352 + 2 * 1200**3)
    assert list_export(tmp_path)["volumes"][0]["problems"] == []


def test_too_many_voxels(tmp_path):
    (tmp_path / "a.nii.gz").write_bytes(gzip.compress(_nifti_header(1300)))
    write_dicom(dicom_slices(noise(), Rows=30000, Columns=30000), tmp_path / "series")
    write_dicom([exports.classic_multiframe(noise(), Rows=30000, Columns=30000)], tmp_path / "frames")
    (tmp_path / "pictures").mkdir()
    Image.new("1", (6000, 6000)).save(tmp_path / "pictures/0.png")
    for k in range(1, 60):
        (tmp_path / f"pictures/{k}.png").hardlink_to(tmp_path / "pictures/0.png")
    for path in tmp_path.iterdir():
        with pytest.raises(ScanError, match="past the limit of 2,000,000,000"):
            read_scan(path)


def test_a_small_file_that_promises_a_large_volume(tmp_path):
    (tmp_path / "a.nii.gz").write_bytes(gzip.compress(_nifti_header(1200)))
    with pytest.raises(ScanError, match="cannot hold 1200×1200×1200 voxels"):
        read_scan(tmp_path)


def test_too_many_slices(tmp_path):
    image = exports.classic_multiframe(noise())
    image.NumberOfFrames = 50_001
    with pytest.raises(ScanError, match="more than 50,000 slices"):
        read_scan(write_dicom([image], tmp_path))


def test_too_long_a_series(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SERIES_FILES", 4)
    with pytest.raises(ScanError, match="a series in it has more than 4 files"):
        read_scan(write_dicom(dicom_slices(noise()), tmp_path))


def test_too_many_files(tmp_path, monkeypatch):
    folder = write_dicom(dicom_slices(noise()), tmp_path / "ct")
    monkeypatch.setattr(limits, "MAX_FILES", 4)
    for path in (folder, exports.zipped(folder, tmp_path / "ct.zip")):
        with pytest.raises(ScanError, match="more than 4 files"):
            read_scan(path)


def test_a_zip_that_unpacks_too_large(tmp_path):
    path = exports.zipped(write_dicom(dicom_slices(noise()), tmp_path / "ct"), tmp_path / "ct.zip")
    data = bytearray(path.read_bytes())
    start = 0
    while (start := data.find(b"PK\x01\x02", start + 1)) > 0:
        struct.pack_into("<I", data, start + 24, 4_000_000_000)
    path.write_bytes(data)
    with pytest.raises(ScanError, match=r"unpacks to 20\.0 GB"):
        read_scan(path)


def test_a_zip_writes_nothing_wherever_its_members_point(tmp_path, monkeypatch):
    truth = noise()
    slices = sorted(write_dicom(dicom_slices(truth), tmp_path / "ct").iterdir())
    names = ["../up", "a/../../up2", f"{tmp_path}/absolute", "..\\back", "plain"]
    with zipfile.ZipFile(tmp_path / "ct/a.zip", "w") as archive:
        for name, path in zip(names, slices, strict=True):
            archive.writestr(name, path.read_bytes())
    monkeypatch.chdir(tmp_path / "ct")
    before = set(tmp_path.rglob("*"))
    assert_same_volume(read_scan("a.zip").volume, truth)
    assert set(tmp_path.rglob("*")) == before
