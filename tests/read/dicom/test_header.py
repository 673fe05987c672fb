import struct

import pytest
from pydicom import Dataset, dcmwrite, uid
from read import exports
from read.exports import assert_same_volume, dicom_slices, noise, write_dicom

from gnathion.core.errors import ScanError
from gnathion.read import read_scan


@pytest.mark.parametrize("syntax", [uid.ImplicitVRLittleEndian, uid.ExplicitVRLittleEndian])
@pytest.mark.parametrize("start", ["preamble", "file meta", "data set"])
def test_vr_preamble_and_private_tags_of_undefined_length(syntax, start, tmp_path):
    truth = noise()
    for k, one in enumerate(dicom_slices(truth)):
        one.file_meta.TransferSyntaxUID = syntax
        item = exports.with_tags(Dataset(), Rows=99, ImagePositionPatient=[9, 9, 9])
        item.add_new("PixelData", "OB", b"icon")
        item.is_undefined_length_sequence_item = True
        block = one.private_block(0x0029, "MAKER", create=True)
        block.add_new(1, "SQ", [item])
        block.add_new(2, "OB", b"no items")
        block[1].is_undefined_length = block[2].is_undefined_length = True
        whole = (write_dicom([one], tmp_path, str(k)) / str(k)).read_bytes()
        skip = {"preamble": 0, "file meta": 132, "data set": 144 + struct.unpack_from("<I", whole, 140)[0]}
        (tmp_path / str(k)).write_bytes(whole[skip[start] :])
    scan = read_scan(tmp_path)
    assert_same_volume(scan.volume, truth)
    assert scan.dicom_headers[4].InstanceNumber == 5


def test_big_endian(tmp_path):
    truth = noise()
    for k, one in enumerate(dicom_slices(truth.with_data(truth.data.astype(">i2")))):
        one.file_meta.TransferSyntaxUID = uid.ExplicitVRBigEndian
        dcmwrite(tmp_path / str(k), one, enforce_file_format=True)
    assert_same_volume(read_scan(tmp_path).volume, truth)


def test_decimal_commas_and_a_character_set(tmp_path):
    truth = noise()
    write_dicom(dicom_slices(truth, SpecificCharacterSet="ISO_IR 192", Manufacturer="モリタ"), tmp_path)
    for path in tmp_path.iterdir():
        path.write_bytes(path.read_bytes().replace(b"0.400000\\0.300000", b"0,400000\\0,300000"))
    scan = read_scan(tmp_path)
    assert_same_volume(scan.volume, truth)
    assert scan.manufacturer == "モリタ"


@pytest.mark.parametrize(
    ("sop_class", "modality"),
    [(uid.EnhancedCTImageStorage, "CT"), (uid.XRay3DCraniofacialImageStorage, "DX")],
)
def test_enhanced_frames_in_any_order(sop_class, modality, tmp_path):
    truth = noise(axes=exports.OBLIQUE)
    image = exports.enhanced_multiframe(
        truth.with_data(truth.data + 1024),
        sop_class=sop_class,
        order=[3, 0, 4, 1, 2],
        Modality=modality,
        RescaleIntercept=-1024,
    )
    scan = read_scan(write_dicom([image], tmp_path))
    assert_same_volume(scan.volume, truth)
    assert [header.NumberOfFrames for header in scan.dicom_headers] == [5]


def test_deflated_files_are_refused_by_name(tmp_path):
    slices = dicom_slices(noise())
    for one in slices:
        one.file_meta.TransferSyntaxUID = uid.DeflatedExplicitVRLittleEndian
    with pytest.raises(ScanError, match="deflated DICOM"):
        read_scan(write_dicom(slices, tmp_path))
