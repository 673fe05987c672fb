"""All the teeth of a scan: numbered, measured and painted."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from scipy import ndimage

from gnathion.core.errors import LabelError
from gnathion.core.findings import Finding
from gnathion.core.grid import WHOLE, Box
from gnathion.core.labels import UNNUMBERED_TEETH
from gnathion.core.regions import blank_labels, bounds, filled, label_boxes, large_pieces, paint
from gnathion.core.tooth import Tooth
from gnathion.core.volume import Volume
from gnathion.teeth.detect import Candidate
from gnathion.teeth.measure import measure_tooth
from gnathion.teeth.numbering import number
from gnathion.teeth.refine import Outline
from gnathion.teeth.remarks import doubt_of, rejection_of, remarks_on

LONGEST_MM = 45.0
COARSE_MM = 0.65
SMOOTHING_VOXELS = 0.7
LEAST_WHOLE = 0.98  # of a label's voxels, in its largest piece


@dataclass(frozen=True, eq=False)
class Dentition:
    teeth: dict[int, Tooth]
    label_maps: dict[str, Volume]
    findings: list[Finding]


def from_outlines(
    scan: Volume, candidates: list[Candidate], outlines: list[Outline], each: Callable = map
) -> Dentition:
    """Number, measure and paint the outlines that the candidates gave. `each` maps a function over them."""
    spare, placed, left_out = iter(UNNUMBERED_TEETH), {}, 0
    for outline, found in zip(outlines, number([outline.candidate for outline in outlines]), strict=True):
        if fdi := found.fdi or next(spare, None):
            placed[fdi] = outline, found.confidence
        else:
            left_out += 1
    maps = {"teeth": blank_labels(scan), "pulp": blank_labels(scan)}

    coarse = _coarseness(
        scan, "Pulp volumes and root counts are withheld, and the teeth's other measurements"
    )

    def finish(fdi: int) -> Tooth:
        outline, confidence = placed[fdi]
        tooth = measure_tooth(scan, fdi, outline.tooth, outline.pulp, confidence=confidence)
        return replace(tooth, pulp_volume_mm3=None, root_count=None, apices_mm=()) if coarse else tooth

    measuring = each(finish, sorted(placed))
    for fdi, (outline, _) in placed.items():
        paint(maps["teeth"], outline.tooth, fdi)
        paint(maps["pulp"], outline.pulp, fdi)
    teeth = {tooth.fdi: tooth for tooth in measuring}
    findings = remarks_on(teeth) + (coarse if teeth else [])
    findings += [doubt_of(fdi) for fdi in teeth if placed[fdi][0].doubtful]
    outlined = {outline.candidate for outline in outlines}
    for candidate in candidates:
        if candidate in outlined:
            continue
        if np.mean(maps["teeth"].sample(candidate.points_mm, order=0, outside=0) > 0) < 0.5:
            findings.append(rejection_of(candidate))
    if left_out:
        text = f"{left_out} more unnumbered teeth were left out: labels exist for {len(UNNUMBERED_TEETH)}."
        findings.append(Finding("teeth_left_out", text, "warning"))
    return Dentition(teeth, maps, findings)


def from_labels(scan: Volume, labels: Volume, pulps: Volume | None, each: Callable = map) -> Dentition:
    """Measure label maps on the scan's grid. `each` maps a function over the teeth."""
    boxes = label_boxes(labels.data)
    measured = list(each(partial(_measure_label, scan, labels, pulps), boxes, boxes.values()))
    teeth = {tooth.fdi: tooth for tooth, _ in measured}
    pieces = [finding for _, findings in measured for finding in findings]
    return Dentition(teeth, {}, remarks_on(teeth) + _coarseness(scan, "The teeth's measurements") + pieces)


def _measure_label(
    scan: Volume, labels: Volume, pulps: Volume | None, fdi: int, tight: Box
) -> tuple[Tooth, list[Finding]]:
    """A tooth in several pieces is measured by its largest."""
    box = tuple(slice(max(side.start - 3, 0), side.stop + 3) for side in tight)
    near, findings = labels.crop(box), []
    pulp = near.with_data(pulps.data[box] == fdi) if pulps else None
    drawn = np.ascontiguousarray((near.data == fdi) | (pulp.data if pulp else False))
    mask = large_pieces(drawn)
    if (share := np.count_nonzero(mask) / np.count_nonzero(drawn)) < LEAST_WHOLE:
        text = f"Tooth {fdi} is labelled in pieces. Only the largest, {share:.0%} of them, was measured."
        findings.append(Finding("tooth_in_pieces", text, "warning", fdi))
    held = near.grid.crop(bounds(mask) or WHOLE)
    if (span_mm := max(np.subtract(held.shape, 1) * held.spacing_mm)) > LONGEST_MM:
        raise LabelError(
            f"the label {fdi} spans {span_mm:.0f} mm, more than any tooth. Use it for one tooth."
        )
    mask = filled(mask)
    smooth = ndimage.gaussian_filter(mask, SMOOTHING_VOXELS, output=np.float32)
    tooth = np.where(mask, np.maximum(smooth, 0.51), np.minimum(smooth, 0.49))
    return measure_tooth(scan, fdi, near.with_data(tooth), pulp), findings


def _coarseness(scan: Volume, rough: str) -> list[Finding]:
    """A warning that ends with what is `rough`, if the voxels are large."""
    voxel_mm = float(np.max(scan.grid.spacing_mm))
    text = f"Voxels of {voxel_mm:.2f} mm hide canals and root tips. {rough} are rough."
    return [Finding("teeth_coarse", text, "warning")] if voxel_mm > COARSE_MM else []
