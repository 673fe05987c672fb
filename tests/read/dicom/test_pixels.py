import numpy as np
import pytest
from pydicom import dcmread, uid
from pydicom.encaps import encapsulate, generate_frames
from read import exports
from read.exports import assert_same_volume, codes, dicom_slices, noise, write_dicom

from gnathion.core.errors import ScanError
from gnathion.read import read_scan

LOSSLESS = [uid.JPEGLossless, uid.JPEGLosslessSV1, uid.JPEGLSLossless, uid.JPEG2000Lossless, uid.RLELossless]


def _smooth(dtype, low, high):
    """Compressible, yet reaching both ends of the range."""
    volume = noise((35, 32, 3), dtype=dtype, low=low, high=high)
    volume.data[8:] = low
    volume.data[0, 0] = high
    return volume


@pytest.mark.parametrize("syntax", LOSSLESS, ids=lambda syntax: syntax.keyword)
@pytest.mark.parametrize(
    ("dtype", "bits", "low", "high"),
    [
        (np.int16, 16, -2000, 30000),
        (np.uint16, 16, 0, 65535),
        (np.uint16, 12, 0, 4095),
        (np.uint8, 8, 0, 255),
    ],
)
def test_lossless_compression_changes_nothing(syntax, dtype, bits, low, high, tmp_path):
    truth = _smooth(dtype, low, high)
    write_dicom(dicom_slices(truth, BitsStored=bits, HighBit=bits - 1), tmp_path)
    assert_same_volume(read_scan(exports.recode_with_gdcm(tmp_path, syntax)).volume, truth)


def test_lossy_jpeg_agrees_with_simpleitk(tmp_path):
    write_dicom(dicom_slices(_smooth(np.uint8, 0, 255)), tmp_path)
    pictures = exports.write_pictures(_smooth(np.uint8, 0, 255), tmp_path / ".pictures", "{}.jpg")
    for k, path in enumerate(sorted(tmp_path.glob("*.dcm"))):
        one = dcmread(path)
        one.file_meta.TransferSyntaxUID = uid.JPEGBaseline8Bit
        one.PixelData = encapsulate([(pictures / f"{k + 1}.jpg").read_bytes()])
        one.save_as(path)
    other = exports.read_series_with_itk(tmp_path).data.astype(int)
    assert np.abs(read_scan(tmp_path).volume.data - other).max() <= 1


@pytest.mark.parametrize(("fragments", "has_table"), [(1, True), (1, False), (3, True), (3, False)])
def test_a_compressed_multiframe_file_in_fragments(fragments, has_table, tmp_path):
    truth = _smooth(np.int16, -1000, 3000)
    image = exports.enhanced_multiframe(truth)
    image.compress(uid.JPEGLSLossless)
    frames = list(generate_frames(image.PixelData, number_of_frames=3))
    image.PixelData = encapsulate(frames, fragments, has_table)
    folder = write_dicom([image], tmp_path / "ct")
    assert_same_volume(read_scan(exports.zipped(folder, tmp_path / "ct.zip")).volume, truth)
    image.PixelData = encapsulate(frames[:2], fragments, has_table)
    with pytest.raises(ScanError, match=r"000\.dcm: the file is (cut short|damaged)"):
        read_scan(write_dicom([image], folder))


@pytest.mark.parametrize(
    ("stored", "high", "slope", "intercept", "dtype"),
    [
        (np.uint16, 31024, 1, -1024, np.int16),
        (np.uint16, 65535, 1, -32768, np.int16),
        (np.uint16, 65535, 1, 0, np.uint16),
        (np.uint16, 65535, 1, -1024, np.float32),
        (np.int16, 4095, 1, 40000, np.uint16),
        (np.uint16, 4095, 0.25, -1000.5, np.float32),
        (np.uint8, 255, 1, 0, np.uint8),
        (np.uint8, 255, 16, -1000, np.int16),
        (np.int32, 4095, -1, 7, np.int16),
    ],
)
def test_rescaling_loses_nothing_and_stays_small(stored, high, slope, intercept, dtype, tmp_path):
    volume = _smooth(stored, 0, high)
    write_dicom(dicom_slices(volume, RescaleSlope=slope, RescaleIntercept=intercept), tmp_path)
    found = read_scan(tmp_path).volume.data
    assert found.dtype == dtype
    np.testing.assert_array_equal(found, volume.data.astype(float) * slope + intercept)


def test_each_slice_has_its_own_rescaling(tmp_path):
    truth = noise()
    slices = dicom_slices(truth.with_data(truth.data - np.arange(5, dtype=np.int16) * 100))
    for k, one in enumerate(slices):
        one.RescaleIntercept = k * 100
    assert_same_volume(read_scan(write_dicom(slices, tmp_path)).volume, truth)


def test_unused_high_bits_are_dropped_and_the_sign_is_kept(tmp_path):
    truth = noise(low=-2048, high=2047)
    dirty = truth.with_data(truth.data & 0x0FFF | 0x5000)
    write_dicom(dicom_slices(dirty, BitsStored=12, HighBit=11), tmp_path)
    assert_same_volume(read_scan(tmp_path).volume, truth)


@pytest.mark.parametrize(("dtype", "bits"), [(np.uint16, 12), (np.uint16, 16), (np.uint8, 8)])
def test_monochrome1_is_inverted(dtype, bits, tmp_path):
    truth = noise(dtype=dtype, low=0, high=2**bits - 1)
    negative = truth.with_data(2**bits - 1 - truth.data)
    write_dicom(dicom_slices(negative, PhotometricInterpretation="MONOCHROME1", BitsStored=bits), tmp_path)
    assert_same_volume(read_scan(tmp_path).volume, truth)


@pytest.mark.parametrize(("padding", "expected", "notes"), [(0, 0, []), (65535, 900, ["bright_padding"])])
def test_padding_is_dark(padding, expected, notes, tmp_path):
    volume = noise(dtype=np.uint16, low=900)
    volume.data[0], volume.data[3, 3] = padding, 900
    scan = read_scan(write_dicom(dicom_slices(volume, PixelPaddingValue=padding), tmp_path))
    volume.data[0] = expected
    assert_same_volume(scan.volume, volume)
    assert codes(scan) == notes


@pytest.mark.parametrize(
    ("tags", "words"), [({"Rows": 7}, "000.dcm is cut short"), ({"Columns": 5}, "where its header says 60")]
)
def test_pixels_that_do_not_match_the_header_are_refused(tags, words, tmp_path):
    with pytest.raises(ScanError, match=words):
        read_scan(write_dicom(dicom_slices(noise(), **tags), tmp_path))
