import numpy as np
import pytest

from gnathion.core.grid import Grid
from gnathion.core.labels import SKULL
from gnathion.core.stages import LOCATE_CLASSES
from gnathion.core.volume import Volume
from gnathion.locate.bones import bones
from gnathion.locate.overview import Overview, head_centres

GRID = Grid.around((0, 0, 0), (80, 80, 60), 2.0)
POINTS = GRID.to_world(np.moveaxis(np.indices(GRID.shape), 0, -1))


def overview_of(*balls):
    """Each ball is a class, a centre, a radius and a probability."""
    probabilities = {name: np.zeros(GRID.shape, np.float32) for name in LOCATE_CLASSES}
    for name, centre, radius, probability in balls:
        probabilities[name][np.linalg.norm(POINTS - centre, axis=-1) < radius] = probability
    return Overview(Volume(np.zeros(GRID.shape), GRID.affine), probabilities, np.zeros(0))


def test_the_sides_of_two_heads_follow_from_their_places():
    found = head_centres(overview_of(("left head", (-50, 0, 0), 7, 0.9), ("left head", (50, 0, 0), 7, 0.9)))
    assert {side: round(at[0]) for side, at in found.items()} == {"right": -50, "left": 50}


@pytest.mark.parametrize(
    "false",
    [((-50, 50, 20), 12, 0.6), ((-50, 50, 20), 24, 0.95), ((50, 60, 30), 6, 0.8), ((0, -60, 0), 6, 0.8)],
    ids=["large and unsure", "too large", "not beside the other", "in the midline"],
)
def test_other_bone_is_not_taken_for_a_head(false):
    found = head_centres(overview_of(("right head", (-50, 0, 0), 7, 0.9), ("right head", *false)))
    assert list(found) == ["right"]
    assert found["right"] == pytest.approx((-50, 0, 0), abs=1)


def test_a_chin_rest_is_not_skull():
    balls = ("mandible", (0, 0, -10), 15, 1), ("skull", (0, 0, 30), 15, 1), ("skull", (0, 0, -45), 10, 1)
    skull = bones(overview_of(*balls))[SKULL]
    assert (skull.sample([(0, 0, 30), (0, 0, -45)]) > 0.5).tolist() == [True, False]
