"""Plots of scores and thicknesses. Each function returns a Figure, and none needs a display."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

TITLES = {
    "dice": "Dice",
    "iou": "IoU",
    "precision": "Precision",
    "recall": "Recall",
    "surface_dice": "Surface Dice",
    "hausdorff_mm": "Hausdorff distance (mm)",
    "hd95_mm": "HD95 (mm)",
    "mean_surface_distance_mm": "Mean surface distance (mm)",
    "detection_f1": "Detection F1",
    "numbering_f1": "Numbering F1",
}
COLOUR, REFERENCE_COLOUR = "#2a78b5", "#9a9a9a"
BIN_MM = 0.05


def box_and_violin(panels: Mapping[str, Mapping[str, ArrayLike]], *, columns: int = 2) -> Figure:
    """A panel for each metric, and in it a box within a violin for each group: `panels["iou"]["cortex"]`.

    Outliers are black dots, as in Kim et al. 2021. NaN and None are left out.
    """
    width = max(0.5 * max(map(len, panels.values())) + 1.5, 4.0)
    figure, all_axes = _figure(len(panels), columns, width)
    for axes, (metric, groups) in zip(all_axes, panels.items(), strict=True):
        for place, values in enumerate(map(_finite, groups.values())):
            if len(set(values)) > 2:
                violin = axes.violinplot(values, [place], widths=0.8, showextrema=False)
                violin["bodies"][0].set(facecolor=COLOUR, alpha=0.35)  # type: ignore[index]
            if values.size:
                axes.boxplot(
                    values,
                    positions=[place],
                    widths=0.25,
                    manage_ticks=False,
                    medianprops={"color": COLOUR, "linewidth": 2},
                    flierprops={"markerfacecolor": "black", "markersize": 3},
                )
        slant = 30 if max(map(len, groups), default=0) > 6 else 0
        axes.set_xticks(range(len(groups)), list(groups), rotation=slant)
        axes.set(xlim=(-0.6, len(groups) - 0.4), ylabel=TITLES.get(metric, metric))
        axes.grid(axis="y", alpha=0.3)
    return figure


def thickness_distributions(
    measured_mm: Mapping[str, ArrayLike], reference_mm: Mapping[str, ArrayLike], *, columns: int = 2
) -> Figure:
    """A panel for each condyle or group, with its thicknesses drawn over those of its reference, if any."""
    figure, all_axes = _figure(len(measured_mm), columns, 4.5)
    everything = np.concatenate([_finite(one) for one in (*measured_mm.values(), *reference_mm.values())])
    edges_mm = np.arange(0, everything.max(initial=1) + 2 * BIN_MM, BIN_MM)
    for axes, name in zip(all_axes, measured_mm, strict=True):
        curves: tuple[tuple[str, ArrayLike, dict[str, Any]], ...] = (
            (
                "Reference",
                reference_mm.get(name, ()),
                {"color": REFERENCE_COLOUR, "fill": True, "alpha": 0.6},
            ),
            ("Measured", measured_mm[name], {"color": COLOUR, "linewidth": 2}),
        )
        for title, given, style in curves:
            if (values := _finite(given)).size:
                density = np.histogram(values, edges_mm, density=True)[0]
                axes.stairs(density, edges_mm, label=f"{title}, median {np.median(values):.2f} mm", **style)
                axes.legend(frameon=False)
        axes.set_title(name, parse_math=False)
        axes.set(xlabel="Cortical thickness (mm)", ylabel="Share of vertices per mm")
    return figure


def _figure(count: int, columns: int, width_inches: float) -> tuple[Figure, Sequence[Axes]]:
    columns = min(columns, count)
    rows = -(-count // columns)
    figure = Figure((width_inches * columns, 3.2 * rows), dpi=130, layout="constrained")
    return figure, [figure.add_subplot(rows, columns, place + 1) for place in range(count)]


def _finite(values: ArrayLike) -> np.ndarray:
    array = np.asarray(values, dtype=float).ravel()
    return array[np.isfinite(array)]
