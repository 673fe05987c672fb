import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from gnathion.core.grid import Grid, affine_of
from gnathion.core.resample import resample, resample_labels
from gnathion.core.volume import Volume

SLOPE = np.array([1.0, -2.0, 0.5])


def places(grid):
    return grid.to_world(np.moveaxis(np.indices(grid.shape), 0, -1))


@pytest.mark.parametrize("seed", range(12))
def test_a_linear_ramp_survives_any_change_of_grid(seed):
    rng = np.random.default_rng(seed)
    axes = np.eye(3)[rng.permutation(3)] * rng.choice([-1, 1], 3)
    turn = Rotation.random(rng=rng).as_matrix() if seed % 3 == 0 else axes
    linear = turn * rng.uniform(0.4, 0.8, 3)
    source = Grid((40, 44, 48), affine_of(linear, -linear @ (20, 22, 24)))
    ramp = Volume(np.asarray(places(source) @ SLOPE, order="CF"[seed % 2]), source.affine)
    target = Grid.around(rng.uniform(-0.5, 0.5, 3), 5, rng.uniform(0.2, 1.2))
    assert resample(ramp, target).data == pytest.approx(places(target) @ SLOPE, abs=0.002)


@pytest.mark.parametrize("direction", [1, -1])
def test_a_large_volume_shrinks_without_seams(direction):
    x, y, z = np.ogrid[:600, :500, :40]
    ramp = Volume((x - 2 * y + 30 * z).astype(np.int16, order="F"), np.eye(4))
    target = Grid((90, 80, 21), affine_of(np.diag([6, 6, 1.5 * direction]), (9, 9, 20 - 15 * direction)))
    assert resample(ramp, target).data == pytest.approx(places(target) @ (1, -2, 30), abs=0.01)


def test_shrinking_averages_instead_of_aliasing():
    stripes = Volume(np.indices((60, 12, 12))[0] % 2, np.eye(4))
    assert resample(stripes, Grid.around((30, 6, 6), (8, 1, 1), 4)).data == pytest.approx(0.5, abs=0.06)


def test_what_lies_outside_gets_the_given_value():
    ones = Volume(np.ones((4, 4, 4)), np.eye(4))
    line = resample(ones, Grid.around((1.5, 1, 1), (8, 1, 1), 1), outside=-7).data.ravel()
    assert line.tolist() == [-7, -7, 1, 1, 1, 1, -7, -7]
    assert (resample(ones, Grid.around((99, 0, 0), 3, 1), outside=-7).data == -7).all()


def test_labels_are_never_mixed():
    labels = Volume(np.where(np.indices((10, 10, 10))[0] < 5, 11, 48).astype(np.uint8), np.eye(4))
    assert set(resample_labels(labels, Grid.around((4.5,) * 3, 20, 0.37)).data.flat) == {11, 48}
