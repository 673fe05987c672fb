import numpy as np
import pytest
from labelled import GRID, condyles, jaws, nnunet_folder, save, scan_of

from gnathion.core.grid import affine_of
from gnathion.core.volume import Volume
from gnathion.datasets import DatasetError, check_dataset, open_dataset


def problems(folder, **options):
    with pytest.raises(DatasetError) as raised:
        check_dataset(open_dataset(folder, **options))
    assert all(name in str(raised.value) for name in raised.value.problems)
    return raised.value.problems


def flipped(volume, *axes):
    return volume.with_data(np.flip(volume.data, axes))


def test_every_bad_case_is_named_at_once(tmp_path):
    good = jaws()
    cases = {
        "good": good,
        "stray": jaws(extra=[(77, (0, 0, 0), 1)]),
        "upside-down": flipped(good, 2),
        "mirrored": flipped(good, 0),
        "back-to-front": flipped(good, 1),
        "lower-jaw-upside-down": flipped(jaws([36, 46], bone=[1]), 2),
        "one-quadrant-mirrored": flipped(jaws([31, 36], bone=()), 0),
        "empty": jaws([], bone=()),
    }
    nnunet_folder(tmp_path, cases | dict.fromkeys(["shifted", "smaller", "truncated", "orphan"], good))
    images = tmp_path / "imagesTr"
    save(
        Volume(scan_of(good).data, affine_of(np.eye(3), (3, 0, 4)) @ GRID.affine),
        images / "shifted_0000.nii.gz",
    )
    save(scan_of(good).crop(np.s_[:40, :, :]), images / "smaller_0000.nii.gz")
    (tmp_path / "labelsTr" / "truncated.nii.gz").write_bytes(b"\x1f\x8b")
    (images / "orphan_0000.nii.gz").unlink()
    expected = {
        "stray": "77",
        "upside-down": "upper teeth do not lie above lower ones",
        "mirrored": "left teeth do not lie left",
        "back-to-front": "molars do not lie behind",
        "lower-jaw-upside-down": "on top of the mandible",
        "one-quadrant-mirrored": "curves towards the other side",
        "empty": "Nothing is labelled",
        "shifted": "5.00 mm",
        "smaller": "40×36×44",
        "truncated": "truncated.nii.gz",
        "orphan": "no scan",
    }
    found = problems(tmp_path)
    assert set(found) == set(expected)
    assert [name for name, words in expected.items() if words not in found[name]] == []


@pytest.mark.parametrize(
    ("stored", "code"), [(np.flip(jaws().data, (0, 2)), "RPI"), (jaws().data.transpose(2, 0, 1), "SLP")]
)
def test_the_suggested_orientation_mends_a_lying_header(tmp_path, stored, code):
    nnunet_folder(tmp_path, {"a": Volume(stored, GRID.affine)})
    assert f"--orientation {code}." in problems(tmp_path)["a"]
    check_dataset(open_dataset(tmp_path, orientation=code))


def test_a_tilted_head_and_a_few_teeth_pass(tmp_path):
    from scipy.spatial.transform import Rotation

    tilt = affine_of(Rotation.from_euler("xz", (30, 20), degrees=True).as_matrix())
    cases = {
        "tilted": Volume(jaws().data, tilt @ GRID.affine),
        "few": jaws([11, 46], bone=()),
        "one": jaws([36]),
    }
    check_dataset(open_dataset(nnunet_folder(tmp_path, cases)))


def test_a_jaw_is_not_taken_for_a_tooth(tmp_path):
    nnunet_folder(tmp_path, {"a": jaws()})
    assert "The value 1 spans" in problems(tmp_path, scheme="instances")["a"]


def test_swapped_tissues_and_sides_of_condyles(tmp_path):
    nnunet_folder(tmp_path, {"a": condyles((-50, 50))}, names=None)
    check_dataset(open_dataset(tmp_path, scheme="cortex-marrow"))
    assert "swapped" in problems(tmp_path, scheme="marrow-cortex")["a"]

    right, left = condyles([50]), condyles([-50], cortex=3, marrow=4)
    nnunet_folder(tmp_path, {"a": right.with_data(right.data + left.data)}, names=None)
    assert "left condyle does not lie left" in problems(tmp_path, scheme="condyles")["a"]
