import numpy as np
import pytest

from gnathion.report.colours import THICKNESS_SCALE
from gnathion.report.maps import histogram


def test_the_histogram_counts_measured_area_and_keeps_what_is_past_the_scale():
    bars = histogram(np.array([0.55, 0.52, 7.0, np.nan]), np.array([1.0, 2.0, 1.0, 50.0]), THICKNESS_SCALE)
    filled = {round(bar.low_mm, 1): bar.share for bar in bars if bar.share}
    assert filled == pytest.approx({0.5: 0.75, 2.9: 0.25})
