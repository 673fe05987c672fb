from functools import cache

import numpy as np
import pytest
from builders import example_results
from scipy.spatial.transform import Rotation

from gnathion.analysis import Analysis
from gnathion.core.grid import Grid, affine_of

SHAPE = (75, 67, 45)  # odd, so that a frame of bits ends inside a byte
SPACING_MM = np.diag([1.0, 0.9, 1.4])
TURN = Rotation.from_euler("xyz", (6, -4, 9), degrees=True).as_matrix()
AXES = {
    "axial": SPACING_MM,
    "oblique": TURN @ SPACING_MM,
    "mirrored": TURN @ SPACING_MM @ np.diag([1, 1, -1]),
    "sheared": np.array([[1, 0, 0], [0, 1, 0.2], [0, 0, 1]]) @ SPACING_MM,
}


@cache
def _analysis(name: str) -> Analysis:
    grid = Grid(SHAPE, affine_of(AXES[name], AXES[name] @ (1 - np.array(SHAPE)) / 2))
    return Analysis(**vars(example_results(grid)))


@pytest.fixture(scope="session")
def analysis_on():
    """The example on the grid of that name."""
    return _analysis


@pytest.fixture(params=AXES)
def any_analysis(request):
    return _analysis(request.param)


@pytest.fixture(scope="session")
def analysis():
    return _analysis("oblique")


@pytest.fixture(scope="session")
def itk_volume():
    """Read a file with SimpleITK, giving its voxels as [i, j, k] and its affine in LPS."""

    def read(path):
        import SimpleITK

        image = SimpleITK.ReadImage(str(path))
        axes = np.reshape(image.GetDirection(), (3, 3)) * image.GetSpacing()
        return SimpleITK.GetArrayFromImage(image).T, affine_of(axes, image.GetOrigin())

    return read
