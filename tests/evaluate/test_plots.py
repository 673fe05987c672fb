import numpy as np
import pytest

from gnathion.evaluate.plots import box_and_violin, thickness_distributions


def test_boxes_show_medians_and_outliers():
    groups = {"cortex": [0.70, 0.71, 0.72, 0.73, 0.74, 0.2, None], "same": [1, 1, 1], "none": []}
    (axes,) = box_and_violin({"iou": groups}).axes
    heights = [np.round(line.get_ydata(), 6).tolist() for line in axes.lines]
    assert [0.715, 0.715] in heights and [0.2] in heights
    assert len(axes.collections) == 1  # equal values have no violin
    assert [label.get_text() for label in axes.get_xticklabels()] == list(groups)


def test_thicknesses_are_densities_over_their_reference(tmp_path):
    random = np.random.default_rng(0)
    measured = {"$x^$": np.append(random.normal(1.5, 0.1, 999), np.nan), "withheld": [np.nan]}
    figure = thickness_distributions(measured, {"$x^$": random.normal(1.0, 0.1, 300)})
    for patch, mean_mm in zip(figure.axes[0].patches, (1.0, 1.5), strict=True):
        density, edges, _ = patch.get_data()
        assert np.sum(density * np.diff(edges) * (edges[1:] + edges[:-1]) / 2) == pytest.approx(
            mean_mm, abs=0.02
        )
    figure.savefig(tmp_path / "plot.png")
