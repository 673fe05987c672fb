from dataclasses import replace

import numpy as np
import pytest
import torch
from scipy import ndimage

from gnathion.core.grid import Grid
from gnathion.core.labels import CORTEX, MANDIBLE, MARROW, PERMANENT_TEETH, SIDES, is_left, is_upper
from gnathion.simulate.anatomy.library import Library
from gnathion.simulate.anatomy.subject import Traits, draw_subject
from gnathion.simulate.demo import SCANNER
from gnathion.simulate.imaging import tissues
from gnathion.simulate.imaging.artefacts import blur, streaks
from gnathion.simulate.imaging.probe import enlarge
from gnathion.simulate.imaging.render import position, render
from gnathion.simulate.imaging.scanner import Field

GRID = Grid.around((0, 45, 0), (140, 130, 110), 1.0)


@pytest.fixture(scope="module")
def subject():
    return draw_subject(np.random.default_rng(1), Library(), Traits(complete=True, restored=0))


@pytest.fixture(scope="module")
def head(subject):
    return render(subject, SCANNER, GRID)


def centre(labels, value):
    return labels.grid.to_world(np.argwhere(labels.data == value).mean(axis=0))


def test_every_tooth_stands_in_its_own_quadrant_and_order(head):
    at = {fdi: centre(head.labels["teeth"], fdi) for fdi in PERMANENT_TEETH}
    for fdi, place in at.items():
        assert (place[0] > (at[11][0] + at[21][0]) / 2) == is_left(fdi)
        assert (place[2] > (at[10 + fdi % 10][2] + at[40 + fdi % 10][2]) / 2) == is_upper(fdi)
        assert fdi % 10 < 4 or place[1] > at[fdi - 1][1]


def test_the_label_maps_agree_with_one_another_and_with_the_picture(head):
    teeth, pulp, bone, condyles = (head.labels[name].data for name in ("teeth", "pulp", "bone", "condyles"))
    assert np.array_equal(pulp[pulp > 0], teeth[pulp > 0])
    assert not bone[teeth > 0].any() and (bone[condyles > 0] == MANDIBLE).all()
    assert (
        centre(head.labels["condyles"], CORTEX["right"])[0]
        < -30
        < 30
        < centre(head.labels["condyles"], CORTEX["left"])[0]
    )
    grey = [head.image.data[mask].mean() for mask in (teeth > pulp, bone == MANDIBLE, (teeth | bone) == 0)]
    assert grey[0] > 0.9 > grey[1] > 0.3 > grey[2]


@pytest.mark.parametrize("side", SIDES)
def test_a_joint_s_cortex_is_denser_than_its_marrow(subject, side):
    joint = render(
        subject, SCANNER, Grid.around(position(subject, SCANNER, subject.joints[side].centre), 64, 0.3)
    )
    cortex, marrow = (joint.image.data[joint.labels["condyles"].data == v[side]] for v in (CORTEX, MARROW))
    assert cortex.mean() > marrow.mean() + 0.1


def test_the_incisive_canal_is_a_dark_tube_in_the_bone_behind_the_upper_incisors(subject, monkeypatch):
    def with_radius(mm):
        monkeypatch.setattr(tissues, "INCISIVE_CANAL_MM", (mm, mm))
        return render(subject, SCANNER, grid)

    grid = Grid.around(position(subject, SCANNER, (0, 15, 17)), 64, 0.5)
    plain, bored = with_radius(-1), with_radius(2)
    darker = plain.image.with_data(bored.image.data < plain.image.data - 0.15)
    assert 3 < darker.data.sum() * grid.voxel_mm3 / (np.pi * 2**2) < 25  # its length
    assert (plain.labels["bone"].data[darker.data] > 0).mean() > 0.8
    across, behind, _ = centre(darker, True) - np.mean(
        [centre(plain.labels["teeth"], f) for f in (11, 21)], 0
    )
    assert abs(across) < 3 < behind


def test_a_seed_gives_the_same_scan_and_the_field_limits_it(subject):
    scanner = replace(SCANNER, noise=0.05, padding=-3, field=Field((0, 10, 0), 15, 20))
    one, two = (render(subject, scanner, Grid.around((0, 10, 0), 40, 1.0)) for _ in range(2))
    assert np.array_equal(one.image.data, two.image.data)
    inside = one.image.data != -3
    assert inside.sum() == pytest.approx(np.pi * 15**2 * 20, rel=0.02)
    assert one.labels["teeth"].data[inside].any() and not one.labels["teeth"].data[~inside].any()


def test_blur_agrees_with_scipy():
    image, sigmas = np.random.default_rng(0).random((30, 30, 30), np.float32), np.array([0.8, 1.5, 2.0])
    inner = (slice(9, -9),) * 3
    expected = ndimage.gaussian_filter(image, sigmas)[inner]
    assert blur(torch.from_numpy(image), sigmas).numpy()[inner] == pytest.approx(expected, abs=1e-3)


def test_a_dark_streak_joins_two_pieces_of_metal():
    density = torch.zeros(80, 80, 2)
    density[20:28, 36:44, 0] = density[52:60, 36:44, 0] = 8
    error = streaks(density, 0.5, 1.0, torch.Generator().manual_seed(0))
    assert error[34:46, 38:42, 0].mean() < error[34:46, 10:20, 0].mean() - 0.1
    assert not error[..., 1].any()


def test_enlarging_is_torch_s_trilinear_interpolation():
    field = torch.randn((3, 5, 1, 7), generator=torch.Generator().manual_seed(0))
    expected = torch.nn.functional.interpolate(field[None], (11, 4, 7), mode="trilinear", align_corners=True)
    assert torch.allclose(enlarge(field, (11, 4, 7)), expected[0], atol=1e-5)


def test_plates_lie_on_both_jaws_and_change_no_label(subject, head, monkeypatch):
    monkeypatch.setattr("gnathion.simulate.imaging.surgery.PLATED_SHARE", 1)
    plated = render(subject, SCANNER, GRID)
    metal = GRID.to_world(np.argwhere(plated.image.data > head.image.data + 1.5))
    bone = head.labels["bone"]
    to_bone = bone.with_data(ndimage.distance_transform_edt(bone.data == 0))
    assert min((metal[:, 2] > 10).sum(), (metal[:, 2] < -10).sum()) > 30
    assert to_bone.sample(metal).max() < 3
    assert all(np.array_equal(plated.labels[name].data, head.labels[name].data) for name in head.labels)
