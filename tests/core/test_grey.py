import numpy as np
import pytest

from gnathion.core.grey import FLOOR, normalise
from gnathion.core.volume import Volume


def head(air=0):
    """Soft tissue at 40 around a slab of bone at 1,200, with `air` voxels of air beside it."""
    grey = np.random.default_rng(0).normal(40, 10, (40 + air, 40, 40)).astype(np.float32)
    grey[15:25] += 1160
    grey[40:] = -1000
    return Volume(grey, np.diag([1.5, 1.5, 1.5, 1]))


def test_the_scanner_s_units_make_no_difference():
    scan = head()
    assert normalise(scan.with_data(0.05 * scan.data + 90), "detect") == pytest.approx(
        normalise(scan, "detect"), abs=1e-3
    )


@pytest.mark.parametrize("air", [0, 80])
def test_soft_tissue_and_bone_get_their_levels_however_much_air_there_is(air):
    scaled = normalise(head(air), "locate")
    assert scaled[:10].mean() == pytest.approx(0, abs=0.02)
    assert scaled[15:25].mean() == pytest.approx(np.arcsinh(1), abs=0.02)


def test_outside_the_scan_is_the_floor():
    scan = head()
    scan.data[:5] = np.nan
    assert (normalise(scan, "refine")[:5] == FLOOR).all()
    assert np.isfinite(normalise(scan.with_data(np.full_like(scan.data, np.nan)), "refine")).all()
