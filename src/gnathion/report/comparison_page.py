"""The report of what changed between two visits."""

from dataclasses import dataclass

import numpy as np

from gnathion.core.change import ChangeMap, Comparison, CondyleChange
from gnathion.core.condyle import REGIONS
from gnathion.core.labels import SIDES
from gnathion.core.mesh import Mesh
from gnathion.report import colours
from gnathion.report.frame import BACK, LEFT, UP, Frame
from gnathion.report.maps import Readings, condyle_presets, map_scene
from gnathion.report.outline import Outline, segments_path
from gnathion.report.page import render_page
from gnathion.report.picture import Picture, edge_marks
from gnathion.report.scene import Scene

PROFILE_FIELD_MM = 28.0
TOP_MM = 6.0  # about half the height of a head
NOTES = ("not compared", "within noise", "detected")


@dataclass(frozen=True, eq=False)
class ChangeView:
    change: CondyleChange
    scenes: dict[str, Scene]  # of the surface and of the thickness
    profiles: tuple[Picture, ...]


def comparison_page(comparison: Comparison) -> str:
    presets = condyle_presets({side: change.mesh for side, change in comparison.condyles.items()})
    views = {side: _show(comparison.condyles[side], presets[side]) for side in SIDES if side in presets}
    scenes = {f"{name}-{side}": s.data for side, view in views.items() for name, s in view.scenes.items()}
    return render_page("comparison.html", comparison=comparison, views=views, regions=REGIONS, scenes=scenes)


def _show(change: CondyleChange, presets: dict[str, Frame]) -> ChangeView:
    scenes = {
        name: _scene(f"{change.side.capitalize()} condyle, change in {name}", change.mesh, presets, values)
        for name, values in (("surface", change.surface), ("thickness", change.thickness))
    }
    return ChangeView(change, scenes, _profiles(change))


def _scene(caption: str, mesh: Mesh, presets: dict[str, Frame], values: ChangeMap) -> Scene:
    """Noise is drawn as no change until the reader asks for it."""
    compared = np.isfinite(values.vertex_mm)
    notes = compared * (1 + values.vertex_detected)
    readings = Readings(values.vertex_mm, values.vertex_detectable_mm, "noise ±", notes, NOTES, signed=True)
    detected = colours.change_colours(np.where(compared & ~values.vertex_detected, 0, values.vertex_mm))
    return map_scene(caption, mesh, presets, readings, detected, colours.change_colours(values.vertex_mm))


def _profiles(change: CondyleChange) -> tuple[Picture, ...]:
    """Through the largest detected movement of the head's surface, or else through the head's middle."""
    vertices, surface = change.mesh.vertices, change.surface
    below_top_mm = vertices[:, 2].max() - vertices[:, 2]
    middle = vertices[below_top_mm <= TOP_MM].mean(axis=0)
    moved_mm = np.where(surface.vertex_detected & (below_top_mm <= 2 * TOP_MM), np.abs(surface.vertex_mm), 0)
    offset = (vertices[moved_mm.argmax()] - middle) * moved_mm.any()
    centre = middle - TOP_MM * UP
    return (
        _profile("Sagittal", change, centre + offset * LEFT, BACK),
        _profile("Coronal", change, centre + offset * BACK, LEFT),
    )


def _profile(caption: str, change: CondyleChange, centre_mm: np.ndarray, right: np.ndarray) -> Picture:
    frame = Frame(centre_mm, right, UP, PROFILE_FIELD_MM, PROFILE_FIELD_MM, 0.05)
    outlines = (
        Outline("before", colours.BEFORE_COLOUR, segments_path(_cut(change.mesh, frame))),
        Outline("after", colours.AFTER_COLOUR, segments_path(_cut(change.after_mesh, frame))),
    )
    return Picture(caption, None, frame.shape, frame.width_mm, frame.height_mm, edge_marks(right), outlines)


def _cut(mesh: Mesh, frame: Frame) -> np.ndarray:
    """Where the faces cross the frame's plane: lines (n, 2 ends, 2) as (column, row)."""
    starts = frame.grid.to_index(mesh.vertices)[mesh.faces]
    ends = np.roll(starts, 1, axis=1)
    crossing = (starts[..., 0] > 0) != (ends[..., 0] > 0)  # two edges of a face, or none
    a, b = starts[crossing], ends[crossing]
    return (a + (b - a) * a[:, :1] / (a[:, :1] - b[:, :1]))[:, :0:-1].reshape(-1, 2, 2)
