"""Results as one offline page."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gnathion.core.change import Comparison
    from gnathion.core.results import Results

# The pages are imported on first use, so that `report.colours` costs no more than NumPy.


def render_report(results: Results) -> str:
    """The HTML of an analysis. It holds all its pictures, styles and scripts."""
    from gnathion.report.analysis_page import analysis_page

    return analysis_page(results)


def render_comparison(comparison: Comparison) -> str:
    """The HTML of a comparison between two visits."""
    from gnathion.report.comparison_page import comparison_page

    return comparison_page(comparison)
