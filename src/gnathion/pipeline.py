"""From a scan to an Analysis."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Literal, get_args

import numpy as np

from gnathion.analysis import Analysis
from gnathion.condyle.joints import condyle_labels, find_joint
from gnathion.condyle.measure import asymmetry
from gnathion.core.condyle import ThicknessMethod
from gnathion.core.cores import thread_pool
from gnathion.core.errors import GnathionError, ScanError
from gnathion.core.labels import MANDIBLE, SIDES
from gnathion.core.regions import paint
from gnathion.core.results import Scan, ScanInfo
from gnathion.core.stages import Stage
from gnathion.core.volume import Volume
from gnathion.inference.model_folder import ModelFolder
from gnathion.inference.networks import Device, Networks, networks_of
from gnathion.locate.bones import bone_labels, bones, mandible_mesh
from gnathion.locate.checks import checked_survey
from gnathion.locate.overview import Overview, head_centres, teeth_points
from gnathion.read.given import as_scan
from gnathion.teeth.dentition import Dentition, from_outlines
from gnathion.teeth.detect import Candidate, detect
from gnathion.teeth.refine import Outline, outline_teeth

Part = Literal["teeth", "condyles"]
LATER_STAGES: dict[Part | None, tuple[Stage, ...]] = {
    None: ("condyle", "detect", "refine"),
    "teeth": ("detect", "refine"),
    "condyles": ("condyle",),
}


def analyze(
    scan: str | Path | Volume | Scan,
    *,
    only: Part | None = None,
    model: str | Path | None = None,
    device: Device = "cpu",
    thickness_method: ThicknessMethod = "fit",
    label: str | None = None,
    series: str | None = None,
    spacing: tuple[float, float, float] | None = None,
    orientation: str | None = None,
    threads: int | None = None,
    progress: Callable[[str], object] = lambda step: None,
) -> Analysis:
    """Number and measure the teeth, and map the cortex of the condyles.

    `series`, `spacing` and `orientation` are those of `read_scan`. `progress` is told of each step as it
    begins. A scan that shows no jaw, or shows one upside down, raises ScanError.
    """
    if only not in (None, *get_args(Part)) or thickness_method not in get_args(ThicknessMethod):
        raise GnathionError("`only` is 'teeth' or 'condyles', and `thickness_method` is 'fit' or 'surface'.")
    nets = networks_of(ModelFolder.open(model), device, threads)
    progress("Reading the scan")
    source = as_scan(scan, series=series, spacing=spacing, orientation=orientation)
    volume = source.volume
    progress("Finding the jaws")
    with thread_pool(threads) as pool:
        locate = nets["locate"]
        for stage in LATER_STAGES[only]:  # compiled meanwhile; an error comes up again on first use
            pool.submit(nets.__getitem__, stage)
        try:
            overview = checked_survey(volume, locate)
        except ScanError as error:
            raise ScanError(f"{scan}: {error}" if isinstance(scan, str | Path) else str(error)) from None
        jaws = pool.submit(bones, overview)
        heads, sides = head_centres(overview), () if only == "teeth" else SIDES
        seeking = [pool.submit(find_joint, volume, s, heads.get(s), nets, thickness_method) for s in sides]
        found = None if only == "condyles" else _outlines(volume, overview, nets, pool, progress)
        progress("Measuring")
        joints = [job.result() for job in seeking]
        drawing = {"condyles": pool.submit(condyle_labels, volume, joints)} if sides else {}
        drawing["bone"] = pool.submit(bone_labels, volume, jaws.result())
        mandible = pool.submit(mandible_mesh, jaws.result())
        dentition = from_outlines(volume, *found, pool.map) if found else Dentition({}, {}, [])
        maps = dentition.label_maps | {name: job.result() for name, job in drawing.items()}
        condyles = {joint.condyle.side: joint.condyle for joint in joints if joint.condyle}
        if only == "condyles":
            paint(maps["bone"], overview.of("upper teeth", "lower teeth"), 0)
        for name, parts, value in (("teeth", dentition.teeth, 0), ("condyles", condyles, MANDIBLE)):
            for part in parts.values():
                box = volume.grid.box(part.mesh.vertices, margin=1)
                np.copyto(maps["bone"].data[box], value, where=maps[name].data[box] > 0)
        return Analysis(
            scan=ScanInfo.of(source),
            model=nets.model.info,
            label=label,
            teeth=dentition.teeth,
            condyles=condyles,
            asymmetry_percent=asymmetry(condyles),
            findings=(
                *source.findings,
                *dentition.findings,
                *(f for joint in joints for f in joint.findings),
            ),
            label_maps=maps,
            mandible=mandible.result(),
            source=source,
        )


def _outlines(
    scan: Volume,
    overview: Overview,
    nets: Networks,
    pool: ThreadPoolExecutor,
    progress: Callable[[str], object],
) -> tuple[list[Candidate], list[Outline]]:
    if not len(points := teeth_points(overview)):
        return [], []
    progress("Separating the teeth")
    candidates = detect(scan, points, nets["detect"])
    progress("Outlining each tooth")
    return candidates, outline_teeth(scan, candidates, nets["refine"], pool.map)
