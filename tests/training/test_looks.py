import numpy as np
import pytest
import torch
from scipy import ndimage

from gnathion.core.grey import FLOOR
from gnathion.training.looks import recolour, reprocess


def balls(count):
    """A bright ball off the middle, and one side beyond the scan."""
    grey = np.linalg.norm(np.indices((24, 20, 28)).T - (10, 9, 15), axis=-1).T < 5
    grey = torch.tensor(grey, dtype=torch.float32).repeat(count, 1, 1, 1)
    grey[:, -3:] = FLOOR
    return grey


@pytest.mark.parametrize("change", [recolour, reprocess])
def test_each_patch_looks_different_but_no_edge_moves(change):
    torch.manual_seed(0)
    before = balls(200)
    after = change(before)
    assert torch.equal(before, balls(200)) and after.std(0)[10, 9, 15] > 0.03
    assert (after[:, -3:] == FLOOR).all() and (after >= FLOOR).all()
    mean = after.mean(0)[:-4].numpy()
    assert ndimage.center_of_mass(mean * (mean > 0.1)) == pytest.approx((10, 9, 15), abs=0.05)
    assert ((mean > 0.5) != (before[0, :-4] > 0.5).numpy()).sum() == 0


def test_brighter_tissue_stays_brighter():
    torch.manual_seed(0)
    assert (recolour(torch.linspace(-0.6, 3, 50).repeat(500, 1)).diff() > 0).all()
