from itertools import permutations

import numpy as np
import pytest
from scipy import ndimage, special
from scipy.spatial.transform import Rotation

from gnathion.core import regions
from gnathion.core.grid import Grid, affine_of
from gnathion.core.mesh import isosurface
from gnathion.core.volume import Volume

CENTRE, RADIUS = np.array([1.0, -2.0, 0.5]), 7.0


def from_centre(grid):
    return np.linalg.norm(grid.to_world(np.moveaxis(np.indices(grid.shape), 0, -1)) - CENTRE, axis=-1)


def ball(spacing_mm):
    grid = Grid.around(CENTRE, int(24 / spacing_mm), spacing_mm)
    return Volume(regions.from_logit(2 * (RADIUS - from_centre(grid)).astype(np.float32)), grid.affine)


@pytest.mark.parametrize("degrees", [(0, 0, 0), (90, 0, 180), (20, -35, 10)])
@pytest.mark.parametrize("block_voxels", [1 << 21, 20_000])
def test_a_painted_ball_lies_where_the_true_one_does(degrees, block_voxels, monkeypatch):
    monkeypatch.setattr(regions, "BLOCK_VOXELS", block_voxels)
    linear = Rotation.from_euler("xyz", degrees, degrees=True).as_matrix() * (0.3, -0.3, 0.4)
    scan = Volume(np.zeros((70, 70, 36), order="F"), affine_of(linear, -linear @ (35, 35, 12)))
    labels = regions.blank_labels(scan)
    regions.paint(labels, ball(1.0), 36)
    distance = from_centre(scan.grid)
    assert (labels.data[distance < RADIUS - 0.1] == 36).all()
    assert not labels.data[distance > RADIUS + 0.1].any()


def test_a_region_outside_the_scan_paints_nothing():
    labels = Volume(np.zeros((9, 9, 9), np.uint8), affine_of(np.eye(3), (60, 0, 0)))
    regions.paint(labels, ball(1.0), 1)
    assert not labels.data.any()


def test_a_meshed_ball_has_the_true_area_and_volume():
    mesh = isosurface(ball(0.4))
    assert mesh.volume_mm3 == pytest.approx(4 / 3 * np.pi * RADIUS**3, rel=0.005)
    assert mesh.vertex_areas_mm2.sum() == pytest.approx(4 * np.pi * RADIUS**2, rel=0.005)


def test_softmax_agrees_with_scipy():
    logits = np.random.default_rng(0).normal(0, 30, (5, 200)).astype(np.float32)
    assert regions.softmax(logits.copy()) == pytest.approx(special.softmax(logits, axis=0), abs=1e-6)


def test_pieces_and_cavities():
    mask = np.zeros((12, 7, 7), bool)
    mask[1:6, 1:6, 1:6], mask[3, 3, 3], mask[8:10, 1, 1] = True, False, True
    assert regions.large_pieces(mask).sum() == 124
    assert regions.large_pieces(mask, share=0, least=2).sum() == 126
    assert regions.filled(mask).sum() == 127
    assert regions.bounds(mask, margin=2) == (slice(0, 12), slice(0, 7), slice(0, 7))
    assert regions.bounds(mask[10:]) is None


@pytest.mark.parametrize("axes", list(permutations(range(3))))
def test_label_boxes_are_those_of_scipy_in_any_memory_order(axes):
    labels = np.zeros((9, 14, 11), np.uint8)
    labels[2:5, 3:9, 6:8], labels[4:7, 12, 2:10] = 7, 3
    labels = labels.transpose(axes)[::-1]
    boxes = ndimage.find_objects(labels)
    assert regions.label_boxes(labels) == {3: boxes[2], 7: boxes[6]}
    assert regions.label_boxes(labels * 0) == {}
