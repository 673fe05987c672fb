import builders
import numpy as np
import pytest
from pictures import grey_at, middle, outline_mm
from scipy.spatial.transform import Rotation

from gnathion.core.grid import Grid, affine_of
from gnathion.report.axial import axial_stack
from gnathion.report.window import Window


def grid_of(linear, shape=(96, 96, 96)) -> Grid:
    return Grid(shape, affine_of(linear, -np.asarray(linear) @ (np.array(shape) - 1) / 2))


def slice_through_36(grid):
    results = builders.example_results(grid)
    forwards = dict.fromkeys(results.teeth, np.array([0, -1, 0]))
    stack = axial_stack(results.source.volume, Window(0, 1600), results, forwards)
    return stack, stack.pictures[stack.tooth_slices[36]]


@pytest.mark.parametrize(
    "linear",
    [np.diag([0.8, 0.8, 1.0]), np.diag([-0.8, 0.6, -0.9]), [[0, 0, -0.9], [-0.7, 0, 0], [0, 0.8, 0]]],
    ids=["plain", "flipped", "sagittal"],
)
def test_a_tooth_lies_in_its_place_however_the_scan_is_stored(linear):
    stack, picture = slice_through_36(grid_of(linear))
    left, back, up = builders.TOOTH_CENTRES_MM[36]
    outline = outline_mm(picture, "tooth", 36)
    assert picture.marks == ("R", "L")
    assert middle(outline) == pytest.approx((left, back), abs=0.45)
    assert np.ptp(outline, axis=0) == pytest.approx((6, 6), abs=0.9)
    assert grey_at(picture, left + 2, back) > 200 > 30 > grey_at(picture, left, -back)
    assert stack.heights_mm[stack.tooth_slices[36]] == pytest.approx(up, abs=1)
    assert stack.heights_mm == sorted(stack.heights_mm)
    assert stack.heights_mm[-1] > 32  # above everything that was found


def test_a_turned_scan_says_so_in_its_marks():
    _, picture = slice_through_36(grid_of(0.9 * Rotation.from_euler("z", 35, degrees=True).as_matrix()))
    assert picture.marks == ("RA", "LP")
