import copy

import pytest
from pydicom import uid
from read import exports
from read.exports import assert_same_volume, codes, dicom_slices, noise, write_dicom

from gnathion.core.errors import ScanError
from gnathion.read import read_scan


def test_slices_stored_twice_count_once(tmp_path):
    truth = noise()
    slices = dicom_slices(truth)
    again = exports.with_tags(copy.deepcopy(slices[2]), SOPInstanceUID=uid.generate_uid(), InstanceNumber=9)
    write_dicom([*slices, again], tmp_path)
    exports.recode_with_gdcm(write_dicom(slices, tmp_path / "copy"), uid.JPEGLSLossless)
    scan = read_scan(tmp_path)
    assert_same_volume(scan.volume, truth)
    assert len(scan.dicom_headers) == 5


@pytest.mark.parametrize(("tags", "name"), [({"AcquisitionNumber": 2}, "b{}"), ({}, "b/{}")])
def test_two_scans_that_claim_one_series_are_two_volumes(tags, name, tmp_path):
    volumes = noise(), noise(seed=1)
    write_dicom(dicom_slices(volumes[0], SeriesInstanceUID="1.2"), tmp_path)
    write_dicom(dicom_slices(volumes[1], SeriesInstanceUID="1.2", **tags), tmp_path, name)
    with pytest.raises(ScanError, match="2 volumes"):
        read_scan(tmp_path)
    for series, truth in zip("12", volumes, strict=True):
        assert_same_volume(read_scan(tmp_path, series=series).volume, truth)


def test_different_slices_at_one_place_are_never_mixed(tmp_path):
    first, second = (dicom_slices(noise(seed=seed), SeriesInstanceUID="1.2") for seed in (0, 1))
    with pytest.raises(ScanError, match=r"002.dcm and 005.dcm are different slices at the same place"):
        read_scan(write_dicom([*first, second[2]], tmp_path))


def test_a_series_uid_for_every_file_is_still_one_volume(tmp_path):
    truth = noise()
    slices = dicom_slices(truth, SeriesNumber=4)
    for one in slices:
        one.SeriesInstanceUID = uid.generate_uid()
    assert_same_volume(read_scan(write_dicom(slices, tmp_path)).volume, truth)


def test_a_last_slice_without_a_whole_header_is_reported(tmp_path):
    last = write_dicom(dicom_slices(noise()), tmp_path, "IM{}") / "IM4"
    whole = last.read_bytes()
    for length in range(132, len(whole) - 7 * 6 * 2, 13):
        last.write_bytes(whole[:length])
        scan = read_scan(tmp_path)
        assert (scan.volume.data.shape[2], codes(scan)) == (4, ["damaged_files"])


def test_headers_follow_the_slices_and_hold_no_pixels(tmp_path):
    slices = dicom_slices(noise(axes=exports.directions("LPI")), Manufacturer="Maker")
    scan = read_scan(write_dicom(slices, tmp_path))
    assert (scan.format, scan.modality, scan.manufacturer) == ("dicom", "CT", "Maker")
    assert {header.SOPInstanceUID for header in scan.dicom_headers} == {one.SOPInstanceUID for one in slices}
    for k, header in enumerate(scan.dicom_headers[:]):
        assert list(header.ImagePositionPatient) == pytest.approx(scan.volume.grid.to_world((0, 0, k)))
        assert "PixelData" not in header
        assert header.PatientID == "HIDDEN-ID"
