import numpy as np
import pytest
from read.exports import codes, nifti, noise, saved

from gnathion.core.errors import ScanError
from gnathion.read import read_scan


@pytest.mark.parametrize(("step", "dtype"), [(1, np.int16), (0.5, np.float32), (100, np.float32)])
def test_floats_are_narrowed_where_nothing_is_lost(step, dtype, tmp_path):
    data = noise(dtype=np.float64).data * step
    found = read_scan(saved(nifti(noise().with_data(data)), tmp_path / "a.nii")).volume.data
    assert found.dtype == dtype
    np.testing.assert_array_equal(found, data)


def test_only_finite_values_leave_the_reader(tmp_path):
    volume = noise(dtype=np.float32)
    volume.data[1, 0, :2] = -1001, 3001
    volume.data[0, 0, :3] = np.nan, -np.inf, np.inf
    scan = read_scan(saved(nifti(volume), tmp_path / "a.nii"))
    volume.data[0, 0, :3] = -1001, -1001, 3001
    np.testing.assert_array_equal(scan.volume.data, volume.data)
    assert codes(scan) == ["non_finite_voxels"]


@pytest.mark.parametrize(("factor", "words"), [(np.nan, "no voxel holds a number"), (1e300, "no scanner")])
def test_values_that_are_no_grey_values(factor, words, tmp_path):
    with pytest.raises(ScanError, match=words):
        read_scan(saved(nifti(noise().with_data(noise().data * factor)), tmp_path / "a.nii"))
