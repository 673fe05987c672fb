import numpy as np
import pytest
import SimpleITK
from read import exports
from read.exports import assert_same_volume, nifti, noise, saved

from gnathion.core.errors import LabelError
from gnathion.read import read_labels


@pytest.mark.parametrize("name", ["a.nii.gz", "a.nrrd", "a.mha"])
@pytest.mark.parametrize(("high", "dtype"), [(0, np.uint8), (148, np.uint8), (1148, np.uint16)])
def test_whole_floats_become_the_smallest_integers(name, high, dtype, tmp_path):
    truth = noise(axes=exports.OBLIQUE, dtype=np.float64, low=0, high=high)
    found = read_labels(exports.write_with_itk(truth, tmp_path / name))
    assert_same_volume(found, truth)
    assert found.data.dtype == dtype


def test_labels_that_nibabel_scaled_into_integers(tmp_path):
    truth = noise(dtype=np.float64, low=0, high=48)
    image = nifti(truth)
    image.set_data_dtype(np.int16)
    assert_same_volume(read_labels(saved(image, tmp_path / "a.nii")), truth)


@pytest.mark.parametrize("value", [0.5, -1, np.nan, np.inf])
def test_other_values_are_no_labels(value, tmp_path):
    volume = noise(dtype=np.float32, low=0)
    volume.data[1, 1, 1] = value
    with pytest.raises(LabelError, match=r"a\.nii: this is no label map"):
        read_labels(saved(nifti(volume), tmp_path / "a.nii"))


def test_every_failure_is_a_label_error(tmp_path):
    image = nifti(noise(low=0))
    image.set_sform(None, 0)
    cases = {"absent.nii": "no such file", "a.txt": "should end in", "a.nii": "have no place"}
    saved(image, tmp_path / "a.nii")
    for name, words in cases.items():
        with pytest.raises(LabelError, match=words):
            read_labels(tmp_path / name)


def _slicer_file(folder, layers, segments):
    """As Slicer saves it: layers on the fastest axis, and only the box around the segments."""
    data = np.broadcast_to(np.array(layers, np.uint8).T, (2, 3, len(layers[0]), len(layers)))
    image = SimpleITK.GetImageFromArray(data if len(layers) > 1 else data[..., 0], isVector=len(layers) > 1)
    image.SetOrigin((4, 5, 6))
    image.SetSpacing(exports.SPACING_MM)
    for index, segment in enumerate(segments):
        for key, value in zip(("ID", "Name", "Layer", "LabelValue"), segment, strict=False):
            image.SetMetaData(f"Segment{index}_{key}", str(value))
    SimpleITK.WriteImage(image, folder / "teeth.seg.nrrd", True)
    return folder / "teeth.seg.nrrd"


@pytest.mark.parametrize(
    ("identifier", "name", "value"),
    [
        ("gnathion_36", "36 Lower left first molar", 36),
        ("gnathion_36", "37 Lower left first molar", 37),
        ("gnathion_36", "checked: fine", 36),
        ("gnathion_91", "lower left canine", 33),
        ("gnathion_105", "105 Unnumbered tooth", 105),
        ("gnathion_105", "milk molar", 105),
        ("gnathion_36", "2024 revised", 36),
        ("2.25.77", "48", 48),
        ("gnathion_1", "Left condyle cortex", 3),
        ("Segment_9", "Upper jaw and skull", 2),
    ],
)
def test_a_segment_is_known_by_its_name_and_then_by_its_id(identifier, name, value, tmp_path):
    found = read_labels(_slicer_file(tmp_path, [[0, 7, 0]], [(identifier, name, 0, 7)]))
    assert found.data[:, 1, 1].tolist() == [0, value, 0]
    np.testing.assert_allclose(found.grid.to_world((1, 1, 1)), (4.3, 5.4, 6.5))


def test_layers_merge_and_the_later_segment_wins(tmp_path):
    segments = [("gnathion_11", "11", 0, 1), ("gnathion_21", "21", 1, 1), ("gnathion_22", "22", 0, 2)]
    path = _slicer_file(tmp_path, [[1, 1, 0, 2, 0], [0, 1, 1, 1, 0]], [*segments, ("x", "unused", 1, 2)])
    assert read_labels(path).data[:, 0, 0].tolist() == [11, 21, 21, 22, 0]


def test_older_slicer_files_have_a_layer_for_each_segment(tmp_path):
    path = _slicer_file(tmp_path, [[1, 0, 0], [0, 0, 1]], [("a", "11"), ("b", "21")])
    assert read_labels(path).data[:, 0, 0].tolist() == [11, 0, 21]


def test_an_unnamed_segment_is_not_taken_for_the_tooth_of_its_value(tmp_path):
    path = _slicer_file(tmp_path, [[1, 11]], [("gnathion_36", "36", 0, 1), ("x", "Segment_11", 0, 11)])
    with pytest.raises(LabelError, match="'Segment_11' is no tooth"):
        read_labels(path)


def test_another_programs_values_are_kept(tmp_path):
    path = _slicer_file(tmp_path, [[36, 11]], [("a", "Label_36", 0, 36), ("b", "Label_11", 0, 11)])
    assert read_labels(path).data[:, 0, 0].tolist() == [36, 11]
