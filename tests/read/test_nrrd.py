import pytest
import SimpleITK
from read import exports
from read.exports import assert_same_volume, noise

from gnathion.core.errors import ScanError
from gnathion.read import read_scan

START = "NRRD0004\n# a: comment\ntype: short\ndimension: 3\nsizes: 7 6 5\nendian: big\nencoding: raw\n"
AXES = "space directions: (0,0.3,0) (-0.4,0,0) (0,0,0.5)\nspace origin: (1,2,3)\n"


def _write(path, fields, padding=b""):
    path.write_bytes(f"{START}{fields}\n".encode() + padding + noise().data.T.astype(">i2").tobytes())
    return path


@pytest.mark.parametrize("space", ["right-anterior-superior", "LAS", "left-posterior-superior"])
def test_anatomical_spaces_agree_with_simpleitk(space, tmp_path):
    path = _write(tmp_path / "a.nrrd", f"space: {space}\n{AXES}byte skip: -1\n", b"padding")
    assert_same_volume(read_scan(path).volume, exports.from_itk(SimpleITK.ReadImage(path)))


@pytest.mark.parametrize("fields", ["spacings: 0.3 0.4 0.5\n", f"space dimension: 3\n{AXES}"])
def test_a_space_without_sides_asks_for_an_orientation(fields, tmp_path):
    path = _write(tmp_path / "a.nrrd", fields)
    with pytest.raises(ScanError, match="Give --orientation"):
        read_scan(path)
    assert read_scan(path, orientation="LPS").volume.grid.spacing_mm == pytest.approx(exports.SPACING_MM)


def test_no_spacing_is_not_one_millimetre(tmp_path):
    with pytest.raises(ScanError, match="Give --spacing"):
        read_scan(_write(tmp_path / "a.nrrd", ""), orientation="LPS")


@pytest.mark.parametrize("name", ["absent.raw", "../elsewhere.raw"])
def test_detached_voxels_must_lie_beside_the_header(name, tmp_path):
    (tmp_path / "elsewhere.raw").write_bytes(bytes(range(256)) * 2)
    (tmp_path / "scan").mkdir()
    with pytest.raises(ScanError, match="no file beside it"):
        read_scan(_write(tmp_path / "scan/a.nhdr", f"space: LPS\n{AXES}data file: {name}\n"))
