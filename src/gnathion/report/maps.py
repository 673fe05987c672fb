"""A value at each vertex of a condyle, as a 3D view and as a histogram."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from gnathion.core.labels import Side
from gnathion.core.mesh import Mesh
from gnathion.report.colours import Colour, Scale
from gnathion.report.frame import BACK, LEFT, UP, Frame, unit
from gnathion.report.scene import Part, Scene, make_scene, pack, pack_micrometres
from gnathion.report.surface import Surface

CONDYLE_FACES = 44_000
BINS = 30


@dataclass(frozen=True, eq=False)
class Readings:
    """What the pointer shows at each vertex: "1.20 mm (± 0.05) · note"."""

    values_mm: np.ndarray
    margins_mm: np.ndarray
    margin_name: str
    notes: np.ndarray  # indices into `note_texts`
    note_texts: Sequence[str]
    signed: bool = False

    def packed(self, kept: np.ndarray) -> dict[str, Any]:
        return {
            "values": pack_micrometres(self.values_mm[kept]),
            "margins": pack_micrometres(self.margins_mm[kept]),
            "marginName": self.margin_name,
            "notes": pack(self.notes[kept], "u1"),
            "noteTexts": list(self.note_texts),
            "signed": self.signed,
        }


@dataclass(frozen=True)
class Bar:
    low_mm: float
    high_mm: float
    share: float  # of the measured area
    colour: Colour


def condyle_presets(meshes: Mapping[Side, Mesh]) -> dict[Side, dict[str, Frame]]:
    """The same viewpoints for each side, all at one magnification."""
    presets: dict[Side, dict[str, Frame]] = {}
    for side, mesh in meshes.items():
        outwards = 1 if side == "left" else -1
        views = {
            "oblique": (LEFT, unit(UP + 0.6 * BACK)),
            "front": (LEFT, UP),
            "top": (LEFT, BACK),
            "back": (-LEFT, UP),
            "lateral": (outwards * BACK, UP),
            "medial": (-outwards * BACK, UP),
        }
        presets[side] = {
            name: Frame.around(mesh.vertices, *axes, margin_mm=2.5) for name, axes in views.items()
        }
    frames = [frame for views_of_side in presets.values() for frame in views_of_side.values()]
    height_mm = max((max(frame.height_mm, frame.width_mm / 1.3) for frame in frames), default=0)
    return {
        side: {name: replace(f, width_mm=1.3 * height_mm, height_mm=height_mm) for name, f in of_side.items()}
        for side, of_side in presets.items()
    }


def map_scene(
    caption: str,
    mesh: Mesh,
    presets: dict[str, Frame],
    readings: Readings,
    colours: np.ndarray,
    other_colours: np.ndarray | None = None,
) -> Scene:
    """`other_colours` are those that the reader can switch to."""
    surface = Surface.of(mesh, max_faces=CONDYLE_FACES)
    details: dict[str, Any] = {"readings": readings.packed(surface.kept)}
    if other_colours is not None:
        details["otherColours"] = pack(other_colours[surface.kept], "u1")
    part = Part("map", surface, colours[surface.kept], details)
    return make_scene(caption, [part], presets, still_pixels=170_000)


def histogram(values_mm: np.ndarray, areas_mm2: np.ndarray, scale: Scale) -> list[Bar]:
    """Shares of the measured area, if there is any. The end bars take in what lies past the scale."""
    measured = np.isfinite(values_mm)
    if not areas_mm2[measured].sum() > 0:
        return []
    limits = (scale.low_mm, scale.high_mm)
    areas, edges = np.histogram(values_mm[measured].clip(*limits), BINS, limits, weights=areas_mm2[measured])
    return [
        Bar(float(low), float(high), float(area / areas.sum()), tuple(scale((low + high) / 2).tolist()))
        for low, high, area in zip(edges, edges[1:], areas, strict=False)
    ]
