import numpy as np
import pytest
from read import exports

from gnathion.read.faults import Fault
from gnathion.read.geometry import Geometry, check_size


def test_an_oblique_grid_is_named_by_its_nearest_axes_and_its_own_name_changes_nothing():
    for orientation in exports.ORIENTATIONS:
        geometry = Geometry.of_axes(exports.OBLIQUE @ exports.directions(orientation), (1, 2, 3))
        assert geometry.orientation == orientation
        np.testing.assert_allclose(geometry.overridden(None, orientation).affine(), geometry.affine())
        assert geometry.overridden(None, "AIL").orientation == "AIL"


@pytest.mark.parametrize("orientation", ["", "LP", "LRS", "LPX", "LPSS"])
def test_a_bad_orientation(orientation):
    with pytest.raises(Fault, match="no orientation"):
        Geometry().overridden(None, orientation)


@pytest.mark.parametrize("spacing", [(1, 1), (1, 0, 1), (1, -1, 1), (1, np.nan, 1), (np.inf, 1, 1)])
def test_a_bad_spacing(spacing):
    with pytest.raises(Fault, match="three positive lengths"):
        Geometry().overridden(spacing, None)


def test_a_whole_body_is_plausible_and_a_metre_wide_head_is_not():
    check_size((512, 512, 600), np.array([0.98, 0.98, 3]))
    with pytest.raises(Fault, match="1200×1200×900 mm"):
        check_size((600, 600, 450), np.full(3, 2.0))
