import re

import pytest
from read import exports
from read.exports import assert_same_volume, noise

from gnathion.core.errors import ScanError
from gnathion.read import read_scan


@pytest.mark.parametrize(
    ("key", "line", "words"),
    [
        ("TransformMatrix", "", "Give --orientation"),
        ("ElementSpacing", "", "Give --spacing"),
        ("CenterOfRotation", "Modality = MET_MOD_MR\n", "an MR scan"),
        ("CenterOfRotation", "ElementNumberOfChannels = 3\n", "several volumes"),
    ],
)
def test_what_the_header_lacks_is_not_guessed(key, line, words, tmp_path):
    path = exports.write_with_itk(noise(), tmp_path / "a.mhd")
    path.write_text(re.sub(f"{key} = .*\n", line, path.read_text()))
    with pytest.raises(ScanError, match=words):
        read_scan(path)


@pytest.mark.parametrize("name", ["a.mha", "a.mhd", "a.nrrd", "a.nii.gz"])
def test_packed_voxels_of_many_chunks(name, tmp_path):
    truth = noise((128, 128, 100), low=0, high=0)
    truth.data[::9, ::7] = noise((15, 19, 100)).data
    assert_same_volume(read_scan(exports.write_with_itk(truth, tmp_path / name, compress=True)).volume, truth)
