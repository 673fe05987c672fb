"""Accuracy of the condyle measurements, from scan to result.

    python benchmarks/condyles.py [PART ...] [--data FOLDER] [--model DIR] [--joints 60] [--jobs 2]

segmentation  overlap and Hausdorff distance on simulated joints at 0.3 mm
thickness     both methods' error, and the coverage of the intervals, on the same joints
voxels        the same at other voxel sizes and on soft scans, for one joint in fifteen
compare       a planted loss, and one joint in two poses, for one joint in fifteen
shells        thickness on analytic shells, which owe nothing to the simulator or to a network
real          detection, leak and repeatability on the real scans

With no part named, all run. The data folder (default: $GNATHION_DATA) holds scans/, and anatomy/train, from
whose held-back mandibles and condyles the joints are simulated. Simulating needs the `train` extra.
"""

import argparse
import json
import multiprocessing
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache
from pathlib import Path
from unittest import mock

import numpy as np
from tables import row, show, table

from gnathion.compare import compare
from gnathion.condyle import measure
from gnathion.condyle.rays import first_rise, sample_rays
from gnathion.condyle.thickness import COARSEST_MM
from gnathion.core.errors import GnathionError
from gnathion.core.grid import Grid
from gnathion.core.labels import CORTEX, SIDES
from gnathion.core.resample import resample
from gnathion.core.volume import Volume
from gnathion.evaluate import score_case
from gnathion.pipeline import analyze
from gnathion.read import read_scan

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from phantom import Phantom, pose

PARTS = ("segmentation", "thickness", "voxels", "compare", "shells", "real")
METHODS = ("fit", "surface")
FIELD_MM = np.array([(-19, -30, -31), (19, 15, 14)])  # from the centre of the head
SMALL_FIELD_MM = np.array([(-17, -18, -20), (17, 15, 12)])  # for voxels under 0.3 mm
CBCT_BLUR_MM = 0.4  # a scan with a wider σ counts as soft
SCORED_MM = 14.0  # from the top down: about the slices that Kim et al. labelled
VOXELS_MM = (0.15, 0.2, 0.3, 0.4, 0.6, 0.9)
LOSS_MM = 0.5
BONE_HU = 400
POSES = ("mirrored", "x, in the header", "y, in the header", "x, resampled", "z, resampled")


# Simulated joints


@cache
def library(data, split):
    import torch

    from gnathion.simulate.anatomy.library import Library

    torch.set_num_threads(1)
    return Library(data / "anatomy" / "train", split)


class SimulatedJoint:
    """Subject and scanner are drawn as for training, but for the limit on blur. The sides take turns."""

    def __init__(self, options, number, *, soft=False):
        from gnathion.simulate.anatomy.subject import Traits, draw_subject
        from gnathion.simulate.imaging.scanner import draw_scanner

        self.random, self.side = np.random.default_rng([options.seed, number]), SIDES[number % 2]
        shapes = library(options.data, options.split)
        self.subject = draw_subject(self.random, shapes, Traits(real_shapes=True))
        self.scanner = draw_scanner(self.random)
        while (max(self.scanner.blur_mm) > CBCT_BLUR_MM) != soft:
            self.scanner = draw_scanner(self.random)

    def place(self, points_mm):
        from gnathion.simulate.imaging.render import position

        return position(self.subject, self.scanner, points_mm)

    def _grid(self, field_mm, voxel_mm):
        return Grid.covering(self.place(self.subject.joints[self.side].centre) + field_mm, voxel_mm)

    def render(self, voxel_mm=0.3):
        from gnathion.simulate.imaging.render import render

        grid = self._grid(FIELD_MM if voxel_mm >= 0.3 else SMALL_FIELD_MM, voxel_mm)
        return render(self.subject, self.scanner, grid)

    def surfaces(self):
        """Fields that cross 0 at the true outer surface and at the true marrow's."""
        from gnathion.simulate.imaging.render import mandible_surfaces

        return mandible_surfaces(self.subject, self.scanner, self._grid(SMALL_FIELD_MM, 0.3))

    def move(self):
        """A second visit: another pose, and other noise and shading."""
        motion = pose(self.random.uniform(-8, 8, 3), self.random.uniform(-5, 5, 3))
        self.scanner = replace(self.scanner, pose=motion @ self.scanner.pose, seed=self.scanner.seed + 1)

    def wear(self, near_mm, depth_mm):
        """Lower a patch of the head, 6 mm across with a fading rim, around a point of the occlusal frame."""
        joint = self.subject.joints[self.side]
        places = joint.solid.grid.to_world(np.moveaxis(np.indices(joint.solid.data.shape), 0, -1))
        share = np.clip((4.5 - np.linalg.norm(places - near_mm, axis=-1)) / 1.5, 0, 1)
        worn = replace(joint, solid=joint.solid.with_data(joint.solid.data + np.float32(depth_mm * share)))
        self.subject = replace(self.subject, joints=self.subject.joints | {self.side: worn})


def depths_to(fields, points_mm):
    """How deep each field's zero lies under each point, along the first field's normal; NaN if not met."""
    steps, depths_mm = 0.3 * np.eye(3)[:, None], np.arange(-1.5, 5, 0.25)
    slopes = (fields[0].sample(points_mm + steps) - fields[0].sample(points_mm - steps)).T
    inwards = np.nan_to_num(-slopes / np.linalg.norm(slopes, axis=1, keepdims=True))
    found = [first_rise(-sample_rays(field, points_mm, inwards, depths_mm), depths_mm, 0) for field in fields]
    return np.where(np.isfinite(found) & inwards.any(axis=1), found, np.nan)


def analysed(options, scan, method="fit"):
    """The analysis, or None if the scan is refused."""
    try:
        return analyze(scan, only="condyles", model=options.model, thickness_method=method, threads=1)
    except GnathionError as error:
        print(f"refused: {error}", file=sys.stderr)
        return None


def condyle_of(analysis, side):
    return analysis.condyles.get(side) if analysis else None


def head_scores(joint, rendering, analysis):
    """Both label maps are cut at one plane that the truth alone fixes, and that lies above the notch."""
    truth, side = rendering.labels["condyles"], joint.side
    up = joint.scanner.pose[:3, 2] / np.linalg.norm(joint.scanner.pose[:3, 2])
    top = (truth.grid.to_world(np.argwhere(truth.data == CORTEX[side])) @ up).max()
    floor = max(top - SCORED_MM, joint.place(joint.subject.joints[side].notch) @ up + 3)
    maps = []
    for labels in (analysis.label_maps["condyles"], truth):
        voxels, data = np.argwhere(labels.data), labels.data.copy()
        data[tuple(voxels[labels.grid.to_world(voxels) @ up < floor].T)] = 0
        maps.append({"condyles": labels.with_data(data)})
    scores = {score.structure: score for score in score_case(*maps).scores}
    return [
        getattr(scores.get(f"{side} {tissue}"), metric, None)  # a solid head has no marrow in either map
        for tissue in ("cortex", "marrow", "condyle")
        for metric in ("iou", "hausdorff_mm", "hd95_mm")
    ]


def head_vertices(condyle, true_mm):
    """Rows of true thickness, error, interval and area, for the vertices of the head that have a truth."""
    found, head = condyle.thickness, condyle.thickness.vertex_region > 0
    truth = true_mm(condyle.mesh.vertices[head])
    columns = found.vertex_mm[head] - truth, found.vertex_uncertainty_mm[head]
    return np.column_stack([truth, *columns, condyle.mesh.vertex_areas_mm2[head]])[np.isfinite(truth)]


def run_joint(options, number, voxel_mm=0.3, *, soft=False, methods=METHODS, scored=False):
    """The scores and each method's vertices; nothing if the condyle is missed."""
    joint = SimulatedJoint(options, number, soft=soft)
    rendering, surfaces, result = joint.render(voxel_mm), joint.surfaces(), {}
    for method in methods:
        with mock.patch.object(measure, "COARSEST_MM", max(COARSEST_MM, voxel_mm + 0.01)):
            analysis = analysed(options, rendering.image, method)
        if (condyle := condyle_of(analysis, joint.side)) is None:
            return None
        result[method] = head_vertices(condyle, lambda at: np.diff(depths_to(surfaces, at), axis=0)[0])
    return result | ({"scores": head_scores(joint, rendering, analysis)} if scored else {})


def run_visits(options, number):
    joint = SimulatedJoint(options, number)
    side, before = joint.side, analysed(options, joint.render().image)
    if condyle_of(before, side) is None:
        return row(number, "missed")
    solid, outer = joint.subject.joints[side].solid, joint.surfaces()[0]
    inside = solid.grid.to_world(np.argwhere(solid.data < 0))
    spot, intact = inside[np.argmax(inside @ (0, -0.3, 1))], joint.subject
    joint.wear(spot, LOSS_MM)
    vertices = before.condyles[side].mesh.vertices
    from_spot = np.linalg.norm(vertices - joint.place(spot), axis=1)
    core, worn = from_spot < 2, from_spot < 6
    true_mm = -np.diff(depths_to([outer, joint.surfaces()[0]], vertices[worn]), axis=0)[0]
    cells = []
    for subject in (intact, joint.subject):
        joint.subject = subject
        joint.move()
        try:
            after = analysed(options, joint.render().image) or replace(before, condyles={})
            change = compare(before, after).condyles[side]
        except GnathionError as error:
            return row(number, f"refused: {error}")
        surface = change.surface
        if subject is intact:
            cells += [change.registration.region, show(surface.detectable_mm)]
            cells += [f"{m.loss_area_mm2 + m.gain_area_mm2:.0f}" for m in (surface, change.thickness)]
        else:
            cells += [show(np.nanmean(mm)) for mm in (true_mm[core[worn]], surface.vertex_mm[core])]
            cells += [show(np.nanmin(true_mm)), show(surface.deepest_loss_mm)]
    return row(number, *cells)


# Analytic shells and real scans


def run_shells():
    """Cortex of 0.3 to 3 mm with 20% of drift and trabeculae, under labels that lie up to 0.15 mm off."""
    random, results = np.random.default_rng(0), []
    for seed, top_mm in enumerate(np.geomspace(0.3, 2.4, 8)):
        placed = pose(random.uniform(-10, 10, 3))
        phantom = Phantom(placed, top_mm, top_mm + 1, gap_mm=random.uniform(0.6, 2.5), drift=0.2).head_only
        imaging = {"blur_mm": random.uniform(0.15, 0.4), "noise": random.uniform(25, 120), "texture": 300}
        condyle, _ = phantom.measured(offset_mm=random.uniform(-0.15, 0.15), seed=seed, **imaging)
        results.append({"fit": head_vertices(condyle, phantom.thickness_mm)})
    return results


def reposed(scan, how):
    """A scan mirrored, or turned by 10° about an axis: in its header, or in its voxels as well."""
    if how == "mirrored":
        return scan.with_data(scan.data[::-1])
    turned = Volume(scan.data, pose(10 * np.eye(3)["xyz".index(how[0])]) @ scan.affine)
    if how.endswith("header"):
        return turned
    grid = Grid.covering(turned.grid.corners_mm, scan.grid.spacing_mm)
    return resample(turned, grid, outside=scan.data.min())


def buried_mm2(scan, condyle):
    """The head's surface with no soft tissue just outside. A leak into the fossa must cut through bone."""
    head, mesh = condyle.thickness.vertex_region > 0, condyle.mesh
    outside = sample_rays(scan, mesh.vertices[head], mesh.normals[head], np.arange(0, 2, 0.2))
    return mesh.vertex_areas_mm2[head][outside.min(axis=1) > BONE_HU].sum()


def run_real(options, name):
    folder, stem = options.data / "scans", name.split(".")[0]
    given = {"spacing": (0.2, 0.2, 0.2), "orientation": "LPI"} if name == "cbct-jaws" else {}
    scan = read_scan(folder / name, **given).volume
    expected = json.loads((folder / "expected.json").read_text())[stem]["condyles"]
    analysis, rows = analysed(options, scan), []
    for side in SIDES:
        cells = ["present" if side in expected else "absent", "none" if analysis else "refused"]
        if condyle := condyle_of(analysis, side):
            found = condyle.thickness
            cells[1:] = [
                show(np.linalg.norm(condyle.centre_mm - scan.grid.to_world(expected[side])), 1) + " mm off"
                if side in expected
                else "FALSE",
                show(buried_mm2(scan, condyle), 1),
                f"{show(condyle.width_mm, 1)} × {show(condyle.depth_mm, 1)}",
                show(found.median_mm),
                f"{found.measured_fraction:.0%}",
            ]
        rows.append(row(stem, side, *cells))
    return rows


def run_reposed(options, how):
    scan = read_scan(options.data / "scans" / "ct-condyles").volume
    analysis = analysed(options, reposed(scan, how) if how else scan)
    condyles = [condyle_of(analysis, side) for side in (SIDES[::-1] if how == "mirrored" else SIDES)]
    return np.array([condyle and condyle.thickness.median_mm for condyle in condyles], float)


# Tables


def share_found(results):
    return f"{sum(result is not None for result in results)} of {len(results)}"


def segmentation_rows(results):
    scores = np.array([result["scores"] for result in results if result], float).reshape(-1, 3, 3)
    for name, (iou, hausdorff, hd95) in zip(
        ("cortex", "marrow", "both"), scores.transpose(1, 2, 0), strict=True
    ):
        if len(iou):
            values = np.nanmean(iou), np.nanmin(iou), np.nanmean(hausdorff), np.nanmedian(hausdorff)
            values += (np.nanmean(hd95),)
            yield row(name, *(show(value, 3) for value in values))


def thickness_row(name, results, method):
    """Means over all joints' measured vertices, weighted by area."""
    vertices = [result[method] for result in results if result]
    truth, error, interval, area = np.concatenate([np.empty((0, 4)), *vertices]).T
    known = np.isfinite(error)

    def mean(values, among):
        return np.average(values[among], weights=area[among]) if among.any() else np.nan

    usual, thin = (truth >= 0.5) & (truth <= 3), truth < 0.8
    errors = mean(np.abs(error), known & usual), mean(error, known & usual), mean(np.abs(error), known & thin)
    shares = mean(known, usual), mean(np.abs(error) <= interval, np.isfinite(interval))
    cells = [show(mm, 3) for mm in errors] + [show(100 * share, 1) for share in shares]
    return row(name, method, share_found(results), *cells, show(mean(interval, np.isfinite(interval))))


def thickness_table(title, results_by_name):
    columns = (
        "Scans|Method|Found|Error, 0.5–3 mm|Bias, 0.5–3 mm|Error, under 0.8 mm|Measured, % of 0.5–3 mm|"
        "Coverage, %|Interval, ±"
    )
    rows = [
        thickness_row(name, results, method)
        for name, results in results_by_name.items()
        for method in METHODS
        if method in next(filter(None, results), ("fit",))
    ]
    table(f"{title}: mean absolute error of thickness, mm", columns, rows)


def report(options, pool):
    """Every job is queued first, and each table is printed once its jobs are done."""
    parts, few = set(options.parts), range(max(options.joints // 15, 1))

    def queue(part, job, items, *arguments, **keywords):
        jobs = [pool.submit(job, options, item, *arguments, **keywords) for item in items if part & parts]
        return lambda: [job.result() for job in jobs]

    methods = METHODS if "thickness" in parts else METHODS[:1]
    usual = queue(
        {"segmentation", "thickness"}, run_joint, range(options.joints), methods=methods, scored=True
    )
    others = {
        f"{mm} mm" + " (withheld in use)" * (mm > COARSEST_MM): queue({"voxels"}, run_joint, few, mm)
        for mm in VOXELS_MM
    }
    others["0.3 mm, soft"] = queue({"voxels"}, run_joint, few, soft=True)
    visits = queue({"compare"}, run_visits, few)
    shells = pool.submit(run_shells) if "shells" in parts else None
    real = queue({"real"}, run_real, ("ct-condyles", "ct-head.nii.gz", "cbct-jaws"))
    medians = queue({"real"}, run_reposed, (None, *POSES))

    if "segmentation" in parts:
        table(
            f"Simulated at 0.3 mm, {share_found(usual())} condyles found: the top {SCORED_MM:.0f} mm",
            "Tissue|IoU|Worst IoU|Hausdorff, mm|Median Hausdorff|HD95, mm",
            segmentation_rows(usual()),
        )
    if "thickness" in parts:
        thickness_table("Simulated", {"0.3 mm": usual()})
    if "voxels" in parts:
        thickness_table("Simulated, by voxel size", {name: results() for name, results in others.items()})
    if "compare" in parts:
        table(
            "Simulated visits in different poses: first unchanged, then with a planted loss, mm",
            "Joint|Matched on|Detectable|False surface change, mm²|False thickness change, mm²|"
            "Planted|Recovered there|Deepest planted|Deepest reported",
            visits(),
        )
    if shells:
        thickness_table("Analytic shells", {"0.3 mm": shells.result()})
    if "real" in parts:
        table(
            "Real scans, against model-labelled points",
            "Scan|Side|Condyle|Found|Buried surface, mm²|Width × depth, mm|Median thickness, mm|Measured",
            (line for lines in real() for line in lines),
        )
        first, *moved = medians()
        table(
            "ct-condyles mirrored or turned by 10°: change of the median thickness, mm",
            "Pose|Right|Left",
            (row(how, *(show(mm, 3) for mm in now - first)) for how, now in zip(POSES, moved, strict=True)),
        )


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--data", type=Path, default=os.environ.get("GNATHION_DATA"))
    parser.add_argument("--model", type=Path, help="a model folder; the shipped one by default")
    parser.add_argument("--joints", type=int, default=60)
    parser.add_argument("--split", choices=("test", "validation"), default="test", help="tune on validation")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=2, help="processes, of one thread each")
    options = parser.parse_args()
    options.parts = options.parts or PARTS
    if not set(options.parts) <= set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    if options.data is None and set(options.parts) != {"shells"}:
        parser.error("give --data or set GNATHION_DATA; only `shells` needs no data")
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    with ProcessPoolExecutor(options.jobs, multiprocessing.get_context("spawn")) as pool:
        report(options, pool)


if __name__ == "__main__":
    main()
