import numpy as np
import pytest
import tifffile
from PIL import Image
from read.exports import noise, write_pictures

from gnathion.core.errors import ScanError
from gnathion.read import read_scan

GEOMETRY = {"spacing": (0.2, 0.2, 0.2), "orientation": "LPI"}
GREY = noise((7, 6, 12), dtype=np.uint8, low=0, high=255)


@pytest.mark.parametrize("name", ["DCM{}.png", "scan2_{}_v3.TIF", "{:04}.bmp"])
def test_slices_are_in_the_order_of_their_numbers_and_others_are_skipped(name, tmp_path):
    write_pictures(GREY, tmp_path, name)
    Image.new("RGB", (7, 6)).save(tmp_path / "preview.png")
    (tmp_path / "notes.txt").write_text("x")
    scan = read_scan(tmp_path, **GEOMETRY)
    np.testing.assert_array_equal(scan.volume.data, GREY.data)
    assert (scan.format, scan.volume.data.dtype) == ("images", np.uint8)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({}, "--spacing.*--orientation"),
        ({"spacing": (1, 1, 1)}, "Give --orientation"),
        ({"orientation": "LPI"}, "Give --spacing"),
    ],
)
def test_geometry_is_never_guessed(given, words, tmp_path):
    with pytest.raises(ScanError, match=words):
        read_scan(write_pictures(GREY, tmp_path, dpi=(127, 127)), **given)


def test_sixteen_bits_and_grey_stored_as_colour(tmp_path):
    deep = noise(dtype=np.uint16, low=0, high=65535)
    found = read_scan(write_pictures(deep, tmp_path / "deep"), **GEOMETRY).volume
    np.testing.assert_array_equal(found.data, deep.data)
    for path in write_pictures(GREY, tmp_path / "colour").iterdir():
        with Image.open(path) as image:
            image.convert("RGB").save(path)
    np.testing.assert_array_equal(read_scan(tmp_path / "colour", **GEOMETRY).volume.data, GREY.data)


@pytest.mark.parametrize("dtype", ["<i2", ">i2", ">u2", "f4"])
def test_a_tiff_of_many_pages(dtype, tmp_path):
    data = noise(low=0 if "u" in dtype else -1000).data
    tifffile.imwrite(tmp_path / "a.tif", data.T.astype(dtype), photometric="minisblack")
    np.testing.assert_array_equal(read_scan(tmp_path / "a.tif", **GEOMETRY).volume.data, data)


def test_a_gap_is_refused_with_its_place(tmp_path):
    write_pictures(GREY, tmp_path)
    for number in (9, 10):
        (tmp_path / f"slice{number}.png").unlink()
    with pytest.raises(ScanError, match="2 slices are missing between numbers 8 and 11"):
        read_scan(tmp_path, **GEOMETRY)


def test_one_picture_is_no_volume(tmp_path):
    Image.new("L", (90, 40)).save(tmp_path / "opg.jpg")
    with pytest.raises(ScanError, match=r"a 2D image.*panoramic"):
        read_scan(tmp_path / "opg.jpg", **GEOMETRY)
