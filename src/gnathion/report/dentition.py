"""The part of the report that shows the teeth."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace

import numpy as np

from gnathion.core import labels
from gnathion.core.grid import Grid
from gnathion.core.results import Results
from gnathion.core.tooth import Tooth
from gnathion.report import colours
from gnathion.report.arch import Arch, buccal_direction, fit_arch
from gnathion.report.frame import Frame
from gnathion.report.panorama import panorama
from gnathion.report.picture import Picture, png_uri
from gnathion.report.scene import Part, Scene, make_scene
from gnathion.report.sections import Region, tooth_frame, tooth_sections
from gnathion.report.still import draw
from gnathion.report.surface import Surface, bone_mesh, mask_near, pulp_mesh
from gnathion.report.window import Window

ALL_TEETH_FACES, TOOTH_FACES, PULP_FACES, BONE_FACES = 110_000, 12_000, 1_000, 30_000
CHART_FIELD_MM = (14.0, 29.0)
IVORY = (250, 242, 222)


@dataclass(frozen=True, eq=False)
class ToothView:
    tooth: Tooth
    buccal: np.ndarray
    portrait_uri: str  # for the chart
    sections: tuple[Picture, ...]  # empty without the scan
    parts: tuple[Part, ...]  # the tooth, then its pulp if it has one


@dataclass(frozen=True, eq=False)
class Dentition:
    teeth: dict[int, ToothView]
    scene: Scene
    panorama: Picture | None


def show_dentition(results: Results, window: Window | None, pool: Executor) -> Dentition:
    """The results must hold a tooth. `window` is None when they do not hold the scan."""
    teeth = [results.teeth[fdi] for fdi in sorted(results.teeth)]
    arch = fit_arch(teeth, [condyle.centre_mm for condyle in results.condyles.values()])
    jaws = pool.submit(_bones, results)
    views = {
        view.tooth.fdi: view for view in pool.map(lambda t: _show_tooth(results, t, arch, window), teeth)
    }
    surfaces = [(view.tooth, view.parts[0].surface) for view in views.values()]
    bones = jaws.result()
    parts = [part for view in views.values() for part in view.parts] + bones
    scene = pool.submit(make_scene, "Teeth and jaws", parts, _presets(parts, arch), still_pixels=340_000)
    flat = None
    if results.source and window and arch:
        lower = [bone.surface for bone in bones if bone.details["jaw"] == "lower"]
        flat = panorama(results.source.volume, window, arch, surfaces, lower)
    return Dentition(views, scene.result(), flat)


def _jaw(tooth: Tooth) -> str:
    return "upper" if tooth.upper else "lower"


def _show_tooth(results: Results, tooth: Tooth, arch: Arch | None, window: Window | None) -> ToothView:
    colour = colours.tooth_colour(tooth.fdi)
    regions = [
        Region(kind, shade, mask_near(results.label_maps[name], (tooth.fdi,), tooth.mesh))
        for name, kind, shade in (("teeth", "tooth", colour), ("pulp", "pulp", colours.PULP_COLOUR))
        if name in results.label_maps
    ]
    surface = Surface.of(tooth.mesh, max_faces=min(ALL_TEETH_FACES // len(results.teeth), TOOTH_FACES))
    details = {"fdi": tooth.fdi, "jaw": _jaw(tooth)}
    parts = [Part("tooth", surface, colour, details)]
    for region in regions:
        if region.kind == "pulp" and (pulp := pulp_mesh(region.mask)):
            parts.append(Part("pulp", Surface.of(pulp, max_faces=PULP_FACES), region.colour, details))
    scan = results.source.volume if results.source else None
    sections = tooth_sections(scan, window, tooth, arch, regions) if scan and window else ()
    return ToothView(
        tooth, buccal_direction(tooth, arch), _portrait(tooth, surface, arch), sections, tuple(parts)
    )


def _portrait(tooth: Tooth, surface: Surface, arch: Arch | None) -> str:
    """The tooth from the cheek, with its crown at the edge that faces the other jaw."""
    frame = tooth_frame(tooth, arch)
    up = np.array(tooth.long_axis) * (-1 if _jaw(tooth) == "upper" else 1)
    frame = Frame.around(surface.vertices, np.cross(up, frame.axes[0]), up, margin_mm=0.3)
    enlarged = max(frame.width_mm / CHART_FIELD_MM[0], frame.height_mm / CHART_FIELD_MM[1], 1)
    width_mm, height_mm = np.multiply(CHART_FIELD_MM, enlarged)
    centre = frame.centre_mm - np.array(tooth.long_axis) * (height_mm - frame.height_mm) / 2
    frame = Frame(centre, frame.right, frame.up, width_mm, height_mm, 0.19 * enlarged)
    return png_uri(draw(frame, [(surface, IVORY)]))


def _bones(results: Results) -> list[Part]:
    meshes = {labels.MANDIBLE: results.mandible}
    upper = [tooth.mesh.vertices[::50] for tooth in results.teeth.values() if _jaw(tooth) == "upper"]
    if upper and "bone" in results.label_maps:
        near_teeth = Grid.covering(np.concatenate(upper), 1.0, margin_mm=(7, 7, 6))
        meshes[labels.SKULL] = bone_mesh(results.label_maps["bone"], labels.SKULL, near_teeth)
    return [
        Part(
            "bone",
            Surface.of(mesh, max_faces=BONE_FACES),
            colours.BONE_COLOURS[value],
            {"jaw": "upper" if value == labels.SKULL else "lower"},
        )
        for value, mesh in meshes.items()
        if mesh is not None
    ]


def _presets(parts: Sequence[Part], arch: Arch | None) -> dict[str, Frame]:
    """The occlusal views keep the patient's right on the left, as the chart does."""
    left, back, up = arch.axes if arch else np.eye(3)
    views = {
        "front": (left, up, ("upper", "lower")),
        "right": (-back, up, ("upper", "lower")),
        "left": (back, up, ("upper", "lower")),
        "upper": (left, -back, ("upper",)),
        "lower": (left, back, ("lower",)),
    }
    presets = {}
    for name, (right, top, jaws) in views.items():
        shown = [p.surface.vertices[::10] for p in parts if p.kind == "tooth" and p.details["jaw"] in jaws]
        if shown:
            frame = Frame.around(np.concatenate(shown), right, top, margin_mm=11)
            presets[name] = replace(frame, width_mm=max(frame.width_mm, 1.4 * frame.height_mm))
    return presets
