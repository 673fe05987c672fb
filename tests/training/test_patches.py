import numpy as np
import pytest

from gnathion.core.stages import INPUTS
from gnathion.core.volume import Volume
from gnathion.training.patches import cut, prepare
from gnathion.training.recipes import SHIPPED
from gnathion.training.targets import bits
from gnathion.training.views import View

RECIPE = SHIPPED["refine"]
MIDDLE, BESIDE = np.s_[24:40, 24:40, 30:74], np.s_[44:60, 24:40, 30:74]


def implant_view(tooth_at):
    """Place 21 holds an implant in the middle of the view, and tooth 11 stands at `tooth_at`."""
    teeth, implant = np.zeros((2, *RECIPE.view), np.uint8)
    teeth[tooth_at], implant[MIDDLE] = 11, 1
    noise = np.random.default_rng(0).normal(0, 0.05, RECIPE.view)
    image = Volume(((teeth > 0) + 3 * implant + noise).astype(np.float32), np.diag([0.3, 0.3, 0.3, 1]))
    return View(image, {"teeth": teeth}, tooth=21, decoy_mm=image.grid.to_world(np.argwhere(implant)))


@pytest.mark.parametrize("seed", range(3))
def test_refine_is_pointed_at_an_implant_and_taught_to_outline_nothing(seed):
    patch = cut(np.random.default_rng(seed), prepare(implant_view(BESIDE), "refine"), "refine", RECIPE)
    grey, centroid = (patch["image"][INPUTS["refine"].index(name)] for name in ("image", "centroid"))
    assert grey.flat[centroid.argmax()] > 0.8 * grey.max()
    assert (patch["classes"] == bits("refine", "background")).all()


def test_a_tooth_that_drifted_into_the_place_is_not_taught_as_nothing():
    assert prepare(implant_view(MIDDLE), "refine") is None
