import re
from dataclasses import replace

import numpy as np
import pytest

from gnathion.report import render_comparison


def test_the_summary_tells_change_from_noise_and_from_not_compared(comparison):
    text = " ".join(re.sub(r"<[^>]*>", " ", render_comparison(comparison).partition("<main>")[2]).split())
    assert "Right condyle Not compared Left condyle Change detected" in text
    assert "Surface: loss over 25 mm², up to −0.80 mm." in text
    assert "Cortical thickness: no change beyond the noise of 0.30 mm." in text
    assert "Head volume, mm³ 900 780 −120" in text


def test_the_profiles_show_the_loss_at_the_top_alone(comparison):
    html = render_comparison(comparison)
    units_per_mm = int(re.search(r'id="profiles".*?viewBox="0 0 (\d+)', html, re.DOTALL)[1]) / 28
    before, after = (
        np.array(re.findall(r"\d+ (\d+)", re.search(rf'<path class="{visit}".*? d="(.*?)"', html)[1]), float)
        for visit in ("before", "after")
    )
    assert np.ptp(before) / units_per_mm == pytest.approx(14, abs=0.1)
    assert (after.min() - before.min()) / units_per_mm == pytest.approx(0.8, abs=0.05)
    assert after.max() == before.max()


def test_with_nothing_to_compare_the_findings_say_why(comparison):
    assert "The second visit shows no right condyle." in render_comparison(replace(comparison, condyles={}))
