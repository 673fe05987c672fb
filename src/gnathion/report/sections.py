"""Sections along a tooth's or a condyle's own axes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from gnathion.core import labels
from gnathion.core.condyle import Condyle
from gnathion.core.tooth import Tooth
from gnathion.core.volume import Volume
from gnathion.report import colours
from gnathion.report.arch import Arch, buccal_direction
from gnathion.report.frame import LEFT, UP, Frame, square_to
from gnathion.report.outline import Outline, trace
from gnathion.report.picture import Picture, edge_marks, jpeg_uri
from gnathion.report.surface import mask_near
from gnathion.report.window import Window

TOOTH_FIELD_MM = (21.0, 32.0)
CONDYLE_FIELD_MM = 32.0


@dataclass(frozen=True)
class Region:
    """A mask to outline."""

    kind: str
    colour: colours.Colour
    mask: Volume


def tooth_frame(tooth: Tooth, arch: Arch | None) -> Frame:
    """Through the long axis, upright as in the mouth, seen from the cheek."""
    axis = np.array(tooth.long_axis)
    up = axis if axis @ (arch.axes[2] if arch else UP) >= 0 else -axis
    towards = square_to(up, buccal_direction(tooth, arch))
    heights = (tooth.mesh.vertices - tooth.centroid_mm) @ up
    centre = tooth.centroid_mm + up * (heights.min() + heights.max()) / 2
    enlarged = max((np.ptp(heights) + 4) / TOOTH_FIELD_MM[1], 1)
    width_mm, height_mm = np.multiply(TOOTH_FIELD_MM, enlarged)
    return Frame(centre, np.cross(up, towards), up, width_mm, height_mm, 0.2 * enlarged)


def tooth_sections(
    scan: Volume, window: Window, tooth: Tooth, arch: Arch | None, regions: Sequence[Region]
) -> tuple[Picture, Picture]:
    """Across the arch and along it. Both are turned so that the patient's right is on the left."""
    along = tooth_frame(tooth, arch)
    buccal = along.axes[0]
    across = replace(along, right=buccal if buccal[0] > 0 else -buccal)
    pictures = _section(scan, window, across, regions), _section(scan, window, along, regions)
    if arch is None or tooth.fdi not in labels.PERMANENT_TEETH:
        return replace(pictures[0], caption="Across"), replace(pictures[1], caption="Along")
    inner = "palatal" if labels.is_upper(tooth.fdi) else "lingual"
    outer = "labial" if tooth.fdi % 10 <= 3 else "buccal"
    across_words = (inner, outer) if buccal[0] > 0 else (outer, inner)
    along_words = ("mesial", "distal") if labels.is_left(tooth.fdi) else ("distal", "mesial")
    return (
        replace(pictures[0], caption="Buccolingual", words=across_words),
        replace(pictures[1], caption="Mesiodistal", words=along_words),
    )


def condyle_sections(condyle: Condyle, window: Window, label_map: Volume | None) -> tuple[Picture, Picture]:
    """The corrected sagittal section, square to the axis between the poles, and the coronal one along it."""
    regions = [
        Region(kind, colour, mask_near(label_map, values, condyle.mesh))
        for kind, colour, values in (
            ("cortex", colours.CORTEX_COLOUR, (labels.CORTEX[condyle.side], labels.MARROW[condyle.side])),
            ("marrow", colours.MARROW_COLOUR, (labels.MARROW[condyle.side],)),
        )
        if label_map is not None
    ]
    up, lateral = np.array(condyle.landmarks.up_axis), np.array(condyle.landmarks.long_axis)
    left = square_to(up, lateral if lateral @ LEFT > 0 else -lateral)
    coronal = Frame(condyle.centre_mm - 3 * up, left, up, CONDYLE_FIELD_MM, CONDYLE_FIELD_MM, 0.125)
    sagittal = replace(coronal, right=np.cross(up, left))
    words = ("medial", "lateral") if condyle.side == "left" else ("lateral", "medial")
    pictures = [_section(condyle.joint, window, frame, regions) for frame in (sagittal, coronal)]
    return (
        replace(pictures[0], caption="Corrected sagittal", marks=("A", "P")),
        replace(pictures[1], caption="Corrected coronal", marks=("R", "L"), words=words),
    )


def _section(scan: Volume, window: Window, frame: Frame, regions: Sequence[Region]) -> Picture:
    outlines = tuple(
        Outline(region.kind, region.colour, trace(frame.sample(region.mask, outside=0)))
        for region in regions
        if region.mask.data.size
    )
    uri = jpeg_uri(window.image(frame.sample(scan)), quality=92)
    first, last = (letters[0] + letters[1:].strip("SI") for letters in edge_marks(frame.right))
    return Picture("", uri, frame.shape, frame.width_mm, frame.height_mm, (first, last), outlines)
