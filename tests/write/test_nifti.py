import tracemalloc

import nibabel
import numpy as np
import pytest

from gnathion.core.volume import Volume
from gnathion.write.nifti import load_nifti, write_nifti


def test_the_grid_survives(any_analysis, tmp_path):
    volume = any_analysis.label_maps["teeth"]
    write_nifti(volume, tmp_path / "a.nii.gz", description="teeth")
    image = nibabel.load(tmp_path / "a.nii.gz")
    assert np.array_equal(image.dataobj, volume.data)
    assert np.allclose(np.diag([-1, -1, 1, 1]) @ image.affine, volume.affine, atol=1e-5)
    assert (image.header.get_xyzt_units()[0], image.header["descrip"]) == ("mm", b"teeth")
    qform, code = image.header.get_qform(coded=True)
    assert code == 0 or np.allclose(qform, image.affine, atol=1e-4)


@pytest.mark.parametrize("grid", ["axial", "oblique", "mirrored"])
@pytest.mark.parametrize("name", ["a.nii", "a.nii.gz"])
def test_itk_agrees(analysis_on, grid, name, itk_volume, tmp_path):
    volume = analysis_on(grid).source.volume
    write_nifti(volume, tmp_path / name)
    data, affine = itk_volume(tmp_path / name)
    assert np.array_equal(data, volume.data)
    assert np.allclose(affine, volume.affine, atol=1e-4)
    assert nibabel.load(tmp_path / name).header["qform_code"] == 1


@pytest.mark.parametrize("dtype", ["u1", "i2", ">i2", "u2", "i8", "f4", "f8"])
def test_any_type_and_memory_order_comes_back(dtype, tmp_path):
    data = np.random.default_rng(0).integers(0, 200, (9, 8, 7)).astype(dtype)[::-1, 1:, ::2]
    write_nifti(Volume(data, np.eye(4)), tmp_path / "a.nii.gz")
    for back in (
        np.asarray(nibabel.load(tmp_path / "a.nii.gz").dataobj),
        load_nifti(tmp_path / "a.nii.gz").data,
    ):
        assert back.dtype.name == data.dtype.name
        assert np.array_equal(back, data)


@pytest.mark.parametrize("order", "FC")
def test_a_large_volume_is_not_copied(order, tmp_path):
    data = np.zeros((768, 768, 200), np.uint8, order=order)
    data[5, 6, 199] = 7
    tracemalloc.start()
    write_nifti(Volume(data, np.eye(4)), tmp_path / "a.nii.gz")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < data.nbytes / 3
    assert np.array_equal(load_nifti(tmp_path / "a.nii.gz").data, data)
