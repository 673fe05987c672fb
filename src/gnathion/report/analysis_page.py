"""The report of one scan."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from gnathion.core.condyle import REGIONS, VERTEX_STATUS, Condyle
from gnathion.core.labels import SIDES, Side
from gnathion.core.results import Results
from gnathion.report import colours
from gnathion.report.axial import axial_stack
from gnathion.report.dentition import show_dentition
from gnathion.report.frame import Frame
from gnathion.report.maps import Bar, Readings, condyle_presets, histogram, map_scene
from gnathion.report.page import render_page
from gnathion.report.picture import Picture
from gnathion.report.scene import Scene
from gnathion.report.sections import condyle_sections
from gnathion.report.window import choose_window

DRAWING_THREADS = 2


@dataclass(frozen=True, eq=False)
class CondyleView:
    condyle: Condyle
    scene: Scene
    histogram: list[Bar]
    sections: tuple[Picture, ...]


def analysis_page(results: Results) -> str:
    meshes = [part.mesh for part in results.teeth.values()] or [c.mesh for c in results.condyles.values()]
    window = choose_window(results.source.volume, meshes) if results.source else None
    presets = condyle_presets({side: condyle.mesh for side, condyle in results.condyles.items()})
    with ThreadPoolExecutor(DRAWING_THREADS) as pool:
        jobs = {
            side: pool.submit(_show_condyle, results, side, presets[side])
            for side in SIDES
            if side in presets
        }
        dentition = show_dentition(results, window, pool) if results.teeth else None
    condyles = {side: job.result() for side, job in jobs.items()}
    buccal = {fdi: view.buccal for fdi, view in dentition.teeth.items()} if dentition else {}
    scenes = {f"condyle-{side}": view.scene.data for side, view in condyles.items()}
    return render_page(
        "analysis.html",
        results=results,
        dentition=dentition,
        condyles=condyles,
        regions=REGIONS,
        stack=axial_stack(results.source.volume, window, results, buccal)
        if results.source and window
        else None,
        scenes=scenes | ({"teeth": dentition.scene.data} if dentition else {}),
    )


def _show_condyle(results: Results, side: Side, presets: dict[str, Frame]) -> CondyleView:
    condyle = results.condyles[side]
    thickness, mesh = condyle.thickness, condyle.mesh
    caption = f"{side.capitalize()} condyle, coloured by cortical thickness"
    head = thickness.vertex_region > 0
    return CondyleView(
        condyle,
        map_scene(caption, mesh, presets, _readings(condyle), colours.thickness_colours(thickness.vertex_mm)),
        histogram(thickness.vertex_mm[head], mesh.vertex_areas_mm2[head], colours.THICKNESS_SCALE),
        condyle_sections(condyle, choose_window(condyle.joint, [mesh]), results.label_maps.get("condyles")),
    )


def _readings(condyle: Condyle) -> Readings:
    """The note is the region where a vertex was measured, and the reason where it was not."""
    thickness = condyle.thickness
    places = ("below the head", *REGIONS)
    measured = thickness.vertex_status == VERTEX_STATUS.index("measured")
    notes = np.where(measured, thickness.vertex_region, len(places) + thickness.vertex_status)
    return Readings(thickness.vertex_mm, thickness.vertex_uncertainty_mm, "±", notes, places + VERTEX_STATUS)
