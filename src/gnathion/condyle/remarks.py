"""The findings that explain what a measured condyle lacks."""

import numpy as np

from gnathion.condyle.landmarks import USUAL_HEAD_MM, Head
from gnathion.condyle.process import Process
from gnathion.condyle.thickness import COARSEST_MM, NO_CORTEX, TOO_COARSE, UNRESOLVED
from gnathion.core.condyle import Condyle
from gnathion.core.findings import Finding

SMALLEST_REMARK = 0.02  # of the head's surface
WIDE_INTERVAL = 0.35  # of the thickness


def remarks_on(condyle: Condyle, process: Process, head: Head) -> list[Finding]:
    return [
        Finding(
            code,
            f"{condyle.side.capitalize()} condyle: {text}",
            "warning" if doubt else "note",
            side=condyle.side,
        )
        for code, text, doubt in _on_shape(condyle, process, head) + _on_thickness(condyle)
    ]


def _on_shape(condyle: Condyle, process: Process, head: Head) -> list[tuple[str, str, bool]]:
    remarks = []
    if condyle.process is None:
        cause = (
            "the field of view cuts the process"
            if condyle.landmarks.notch_plane
            else "no sigmoid notch is seen"
        )
        lost = "volume is" if condyle.height_mm else "height and volume are"
        remarks.append(("process_withheld", f"{cause}, so the {lost} withheld for the process.", False))
    elif process.end == "labels":
        text = "the labels end at a flat cut. The height and the process's volume are measured to that cut."
        remarks.append(("process_ends_at_labels", text, False))
    if condyle.landmarks.head_plane is None:
        text = (
            "the head is not seen to narrow into a neck, so its volume is withheld, and the thickness "
            f"statistics cover what is seen of the top {USUAL_HEAD_MM:.0f} mm."
        )
        remarks.append(("head_plane_unseen", text, False))
    elif condyle.head is None:
        remarks.append(("head_cut", "the field of view cuts the head, so its volume is withheld.", False))
    if condyle.width_mm is None or condyle.depth_mm is None:
        lost = " and ".join(name for name in ("width", "depth") if getattr(condyle, f"{name}_mm") is None)
        remarks.append(
            ("head_size_withheld", f"the head is cut off where its {lost} would be measured.", False)
        )
    if not head.axes.from_neck and process.plane is None:
        text = "too little neck is seen to give its axis, so the regions follow the scan's vertical."
        remarks.append(("neck_axis_assumed", text, False))
    return remarks


def _on_thickness(condyle: Condyle) -> list[tuple[str, str, bool]]:
    thickness = condyle.thickness
    areas = condyle.mesh.vertex_areas_mm2 * (thickness.vertex_region > 0)
    shares = np.bincount(thickness.vertex_status, areas, UNRESOLVED + 1) / max(areas.sum(), 1e-9)
    voxels = "×".join(f"{size:.2f}" for size in condyle.joint.grid.spacing_mm)
    blur = f", blur σ {thickness.blur_mm:.2f} mm" if thickness.blur_mm else ""
    texts = {
        TOO_COARSE: (
            "thickness_too_coarse",
            f"thickness is withheld on {shares[TOO_COARSE]:.0%} of the head, where the scan is too coarse "
            f"({voxels} mm voxels{blur}). It needs sharp voxels of {COARSEST_MM} mm or less.",
        ),
        NO_CORTEX: (
            "cortex_absent",
            f"no cortex is seen on {shares[NO_CORTEX]:.0%} of the head. The statistics leave that part out.",
        ),
        UNRESOLVED: (
            "thickness_unresolved",
            f"thickness is withheld on {shares[UNRESOLVED]:.0%} of the head, where the cortex cannot be told "
            "from the marrow, from noise or from the bone beside it.",
        ),
    }
    remarks = [
        (*texts[s], s != TOO_COARSE and shares[s] > 0.25) for s in texts if shares[s] > SMALLEST_REMARK
    ]
    widths = (thickness.vertex_uncertainty_mm / thickness.vertex_mm)[thickness.vertex_region > 0]
    if np.isfinite(widths).any() and (width := np.nanmedian(widths)) > WIDE_INTERVAL:
        text = (
            f"thickness is uncertain by ±{width:.0%} at the median vertex, since the scan is noisy or shows "
            "little cortex thick enough to tell its density."
        )
        remarks.append(("thickness_uncertain", text, False))
    return remarks
