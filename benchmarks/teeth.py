"""Accuracy of the teeth and the mandible, from scan to result.

    python benchmarks/teeth.py [real] [simulated] [--data FOLDER] [--model DIR] [--scans 20] [--keep FOLDER]

real       numbering and repeatability on the real CBCT and on altered copies of it
simulated  outlines and numbers on scans simulated around the dentitions of anatomy/test

With no part named, both run. The data folder (default: $GNATHION_DATA) holds scans/ and anatomy/. Simulating
needs the `train` extra and takes most of the time; --keep stores the scans for the next run.
`--split validation` takes the dentitions of anatomy/train instead, for tuning.
"""

import argparse
import multiprocessing
import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np
from scipy import ndimage
from tables import row, show, table

import gnathion
from gnathion.core.grid import Grid
from gnathion.evaluate import score_case
from gnathion.write.nifti import load_nifti, write_nifti

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from real import ALTERED, known

FIELD_MM = (88, 88, 76)
VOXELS_MM = (0.3, 0.4, 0.25, 0.3, 0.2)
CBCT_BLUR_MM = 0.4
MOUTHS = ("plain", "plain", "metal", "closed bite")
METRICS = ("dice", "iou", "precision", "recall", "hd95_mm")


@cache
def library(folder, split):
    import torch

    from gnathion.simulate.anatomy.library import Library

    torch.set_num_threads(1)
    return Library(folder, split)


def mouth(number):
    return MOUTHS[(number + number // 4) % 4]


def simulate(options, number, folder):
    """A file of anatomy/test gives one or both arches. Only its own teeth are scored for their outlines."""
    from gnathion.simulate.anatomy.subject import Traits, draw_subject
    from gnathion.simulate.imaging.render import position, render
    from gnathion.simulate.imaging.scanner import draw_scanner

    rng, testing = np.random.default_rng([options.split == "test", number]), options.split == "test"
    shapes = library(options.data / "anatomy" / "train", options.split)
    source = library(options.data / "anatomy" / "test", "test") if testing else shapes
    dentitions = [specimen.places for specimen in source.specimens if specimen.places]
    places = tuple(dentitions[number % len(dentitions)])
    traits = Traits(
        teeth=places,
        restored=0.6 if mouth(number) == "metal" else 0,
        opening_degrees=0 if mouth(number) == "closed bite" else rng.uniform(1.5, 5),
        real_shapes=True,
    )
    subject, scanner = draw_subject(rng, shapes, traits), draw_scanner(rng)
    while max(scanner.blur_mm) > CBCT_BLUR_MM:
        scanner = draw_scanner(rng)
    voxel_mm = VOXELS_MM[number // 4 % 5]
    grid = Grid.around(
        position(subject, scanner, (0, 26, -6)), np.rint(np.divide(FIELD_MM, voxel_mm)), voxel_mm
    )
    scan = render(subject, replace(scanner, streaks=max(scanner.streaks, 0.5)), grid)
    folder.mkdir(parents=True, exist_ok=True)
    for name in ("teeth", "pulp", "bone"):
        write_nifti(scan.labels[name], folder / f"{name}.nii.gz")
    write_nifti(scan.image.with_data((1000 * scan.image.data).astype(np.int16)), folder / "scan.nii")
    np.save(folder / "scored.npy", [place.label for place in places])


def analyze(options, scan):
    return gnathion.analyze(scan, only="teeth", model=options.model, threads=1)


def run_simulated(options, number):
    folder = options.keep / f"{options.split}-{number}"
    if not (folder / "scored.npy").exists():
        simulate(options, number, folder)
    scan, scored = gnathion.read_scan(folder / "scan.nii"), np.load(folder / "scored.npy")
    truth = {name: load_nifti(folder / f"{name}.nii.gz") for name in ("teeth", "pulp", "bone")}
    analysis, true_teeth = analyze(options, scan), gnathion.measure(scan, teeth=truth["teeth"]).teeth
    scores = score_case(analysis.label_maps, truth)
    pairs = [(analysis.teeth.get(fdi), true_teeth[fdi]) for fdi in scored if fdi in true_teeth]
    pairs = [(found, true) for found, true in pairs if found and found.length_mm and true.length_mm]
    result = {
        metric: [getattr(score, metric) for score in scores.of("tooth") if score.true_value in scored]
        for metric in METRICS
    }
    return result | {
        "length": [abs(found.length_mm - true.length_mm) for found, true in pairs],
        "roots": [found.root_count == true.root_count for found, true in pairs],
        "pulp": [score.dice for score in scores.of("pulp") if score.true_value in scored],
        "mandible": [scores["mandible"].dice],
        "skull": [scores["skull"].dice],
        "counts": [(scores.detection.numbered, scores.detection.true + scores.detection.predicted)],
    }


def simulated_row(name, results):
    pooled = {key: [value for result in results for value in result[key]] for key in results[0]}
    hits, teeth = np.sum(pooled.pop("counts"), axis=0)
    means = [np.nanmean(np.array(values, float)) for values in pooled.values()]
    return row(
        name, len(results), len(pooled["dice"]), *(show(value, 3) for value in (2 * hits / teeth, *means))
    )


def run_real(options, name):
    case = ALTERED[name](known(options.data, "cbct-jaws"))
    analysis = analyze(options, case.scan)
    right, false = case.judge(analysis)
    volumes = {fdi: analysis.teeth[fdi].volume_mm3 or np.nan for fdi in right}
    return f"{len(right)} of {len(case.teeth)}", " ".join(map(str, false)) or "none", volumes


def real_rows(results):
    for name, (right, false, volumes) in results.items():
        first = results["as exported"][2]
        change = [100 * abs(volumes[fdi] / first[fdi] - 1) for fdi in first if fdi in volumes]
        known_change = [] if name in ("as exported", "mirrored") else [c for c in change if np.isfinite(c)]
        summary = [show(f(known_change), 1) if known_change else "–" for f in (np.mean, np.max)]
        yield row(name, right, false, *summary)


def run_head(options):
    analysis = analyze(options, known(options.data, "ct-head").scan)
    labels = analysis.label_maps["teeth"].data
    pieces = [ndimage.label(labels == fdi, np.ones((3, 3, 3)))[1] for fdi in analysis.teeth]
    numbers = " ".join(map(str, analysis.teeth))
    return (
        f"\nct-head: {len(pieces)} teeth ({numbers}), {sum(count > 1 for count in pieces)} of them in pieces"
    )


def report(options, pool):
    if "real" in options.parts:
        table(
            "cbct-jaws, against model-labelled points",
            "Copy|Numbered rightly|False|Mean change of volume, %|Largest, %",
            real_rows(dict(zip(ALTERED, pool.map(partial(run_real, options), ALTERED), strict=True))),
        )
        print(pool.submit(run_head, options).result())
    if "simulated" in options.parts:
        results = list(pool.map(partial(run_simulated, options), range(options.scans)))
        groups = {name: [r for n, r in enumerate(results) if mouth(n) == name] for name in MOUTHS}
        table(
            f"Simulated ({options.split}): means per tooth, where a wrong number scores 0",
            "Mouths|Scans|Teeth|Numbering F1|Dice|IoU|Precision|Recall|HD95, mm|Length error, mm|"
            "Root count right|Pulp Dice|Mandible Dice|Skull Dice",
            (simulated_row(name, group) for name, group in {"all": results, **groups}.items() if group),
        )


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--data", type=Path, default=os.environ.get("GNATHION_DATA"))
    parser.add_argument("--model", type=Path)
    parser.add_argument("--scans", type=int, default=20)
    parser.add_argument("--split", choices=("test", "validation"), default="test")
    parser.add_argument("--keep", type=Path)
    parser.add_argument("--jobs", type=int, default=2, help="processes, of one thread each")
    options = parser.parse_args()
    options.parts = options.parts or ["real", "simulated"]
    if options.data is None or not set(options.parts) <= {"real", "simulated"}:
        parser.error("give --data or set GNATHION_DATA; the parts are real and simulated")
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    context = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor(options.jobs, context) as pool:
        options.keep = options.keep or Path(scratch)
        report(options, pool)


if __name__ == "__main__":
    main()
