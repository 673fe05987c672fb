import numpy as np
import pytest
from scipy import ndimage

from gnathion.condyle import steps

X_MM = np.arange(-600, 401) * 0.01
# Edge, thickness, opposite, fossa, marrow, density, tissue, fossa level, log blur and sharpening
VALUES = np.array([[0.105, 0.8, -3.505, 1.505, 0.3, 1.1, -0.05, 0.9, np.log(0.3), 0.4]])


def test_the_model_is_the_layers_blurred_and_sharpened():
    layers = np.array([1.1, 0.3, 1.1, -0.05, 0.9])[np.digitize(X_MM, [-3.505, -0.695, 0.105, 1.505])]
    narrow, wide = (ndimage.gaussian_filter1d(layers, sigma, mode="nearest") for sigma in (30, 60))
    np.testing.assert_allclose(
        steps.step_model(VALUES, X_MM)[0][0], narrow + 0.4 * (narrow - wide), atol=4e-3
    )


@pytest.mark.parametrize("unknown", range(10))
def test_derivatives_match_differences(unknown):
    step = 0.03 * np.eye(10)[unknown]
    higher, lower = (steps.step_model(VALUES + sign * step, X_MM)[0] for sign in (1, -1))
    np.testing.assert_allclose(
        steps.step_model(VALUES, X_MM)[1][:, unknown], (higher - lower) / 0.06, atol=0.05
    )
