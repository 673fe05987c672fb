import errno

import numpy as np
import pytest
import SimpleITK
from read import exports
from read.exports import noise
from typer.testing import CliRunner

from gnathion.cli import app
from gnathion.core.errors import OutputError
from gnathion.read import read_scan


def _convert(*arguments):
    return CliRunner().invoke(app, ["convert", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def scan(tmp_path):
    return exports.write_with_itk(noise(), tmp_path / "scan.mha")


@pytest.mark.parametrize("name", ["out.nii", "new/out.nii.gz"])
def test_grid_and_grey_values_are_those_of_the_series(name, tmp_path):
    volume = noise(axes=exports.OBLIQUE @ exports.directions("RIA"), dtype=np.uint16, low=0)
    folder = exports.write_dicom(exports.dicom_slices(volume, RescaleIntercept=-1024), tmp_path / "ct")
    assert _convert(folder, tmp_path / name).exit_code == 0
    written = exports.from_itk(SimpleITK.ReadImage(tmp_path / name))
    exports.assert_same_volume(written, exports.read_series_with_itk(folder))


def test_a_simulated_scan_stays_marked(tmp_path):
    image = exports.nifti(noise())
    image.header["descrip"] = "gnathion simulated scan"
    _convert(exports.saved(image, tmp_path / "a.nii"), tmp_path / "b.nii.gz")
    assert read_scan(tmp_path / "b.nii.gz").simulated


def test_a_file_is_replaced_only_when_asked(scan, tmp_path):
    out = tmp_path / "out.nii"
    out.write_text("mine")
    with pytest.raises(OutputError, match="--overwrite"):
        _convert(scan, out)
    assert out.read_text() == "mine"
    _convert(scan, out, "--overwrite")
    exports.assert_same_volume(read_scan(out).volume, noise())


def test_a_full_disk_leaves_the_old_file_and_nothing_else(scan, tmp_path, monkeypatch):
    def fill_the_disk(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("gnathion.write.nifti.write_voxels", fill_the_disk)
    out = tmp_path / "out.nii"
    out.write_text("mine")
    with pytest.raises(OutputError, match="No space left"):
        _convert(scan, out, "--overwrite")
    assert out.read_text() == "mine"
    assert set(tmp_path.iterdir()) == {scan, out}


def test_another_suffix_is_bad_usage(scan, tmp_path):
    assert _convert(scan, tmp_path / "out.nrrd").exit_code == 2
