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


@pytest.mark.parametrize("seed", range(3))
def test_both_root_tips_weigh_more_than_the_trunk(seed):
    teeth = np.zeros(RECIPE.view, np.uint8)
    teeth[20:44, 24:40, 52:80] = teeth[20:24, 30:34, 26:52] = teeth[40:44, 30:34, 32:52] = 36
    grey = (teeth > 0).astype(np.float32)
    grey[20:24, 30:34, 26:28] = grey[40:44, 30:34, 32:34] = 0.5
    view = View(Volume(grey, np.diag([0.3, 0.3, 0.3, 1])), {"teeth": teeth}, tooth=36)
    patch = cut(np.random.default_rng(seed), prepare(view, "refine", "unit"), "refine", RECIPE)
    tooth = patch["classes"] != bits("refine", "background")
    ends = tooth & (patch["image"][0] < 0.8 * patch["image"][0].max())
    assert ends.sum() == 64 and patch["weight"][ends].min() > 7
    assert patch["weight"][*np.argwhere(tooth).mean(axis=0).astype(int)] < 1.5
