"""Accuracy of the teeth and the mandible, from scan to result.

    python benchmarks/teeth.py [PART ...] [--data FOLDER] [--model DIR] [--scans 20] [--keep FOLDER]

real       numbering and repeatability on the real CBCT and on altered copies of it
simulated  outlines and numbers on scans simulated around the dentitions of anatomy/test
hard       missed, false and misnumbered teeth in simulated mouths with gaps, implants or milk teeth

With no part named, all run. The data folder (default: $GNATHION_DATA) holds scans/ and anatomy/. Simulating
needs the `train` extra and takes most of the time; --keep stores the scans for the next run.
`--split validation` takes the dentitions of anatomy/train instead, for tuning.
"""

import argparse
import multiprocessing
import os
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np
from scipy import ndimage
from tables import row, show, table

import gnathion
from gnathion.core.grid import Grid
from gnathion.core.labels import MILK_TEETH, PERMANENT_TEETH, UNNUMBERED_TEETH
from gnathion.datasets import Labels
from gnathion.evaluate import score_case
from gnathion.write.nifti import load_nifti, write_nifti

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from real import ALTERED, known

FIELD_MM = (88, 88, 76)
VOXELS_MM = (0.3, 0.4, 0.25, 0.3, 0.2)
CBCT_BLUR_MM = 0.4
MOUTHS = ("plain", "plain", "metal", "closed bite")
PARTS = ("real", "simulated", "hard")
HARD_MM = 0.4
# What the places of each kind of hard mouth must hold.
HARD = {
    "Four or more gaps": lambda held: 4 <= held["gap"] + held["socket"] < 14,
    "Implants and pontics": lambda held: held["implant"] + held["pontic"] >= 3,
    "Milk teeth": lambda held: held["milk"] >= 4,
    "Buried teeth": lambda held: held["buried"] >= 3 and not held["milk"],
    "Milk teeth, with half the permanent ones buried": lambda held: held["milk"] and held["tooth"] <= 16,
    "Half the teeth lost": lambda held: 4 <= held["tooth"] + held["buried"] <= 16,
}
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
    write_scan(rng, draw_subject(rng, shapes, traits), VOXELS_MM[number // 4 % 5], folder)
    np.save(folder / "scored.npy", [place.label for place in places])


def simulate_hard(options, kind, number, folder):
    """Mouths are drawn as for training until one is of the kind."""
    from gnathion.simulate.anatomy.subject import Traits, draw_subject

    rng = np.random.default_rng([options.split == "test", number, 1 + list(HARD).index(kind)])
    shapes, held = library(options.data / "anatomy" / "train", options.split), Counter()
    while not HARD[kind](held):
        subject = draw_subject(rng, shapes, Traits(joints=False))
        held = Counter(
            "milk" if place.label in MILK_TEETH else "buried" if place.buried else place.holds
            for place in subject.places
            if place.holds == "tooth" or place.label % 10 < 8
        )
    write_scan(rng, subject, HARD_MM, folder)


def write_scan(rng, subject, voxel_mm, folder):
    from gnathion.simulate.imaging.render import position, render
    from gnathion.simulate.imaging.scanner import draw_scanner

    scanner = draw_scanner(rng)
    while max(scanner.blur_mm) > CBCT_BLUR_MM:
        scanner = draw_scanner(rng)
    grid = Grid.around(
        position(subject, scanner, (0, 26, -6)), np.rint(np.divide(FIELD_MM, voxel_mm)), voxel_mm
    )
    scan = render(subject, replace(scanner, streaks=max(scanner.streaks, 0.5)), grid)
    folder.mkdir(parents=True, exist_ok=True)
    for name in ("teeth", "pulp", "bone"):
        write_nifti(scan.labels[name], folder / f"{name}.nii.gz")
    write_nifti(scan.image.with_data((1000 * scan.image.data).astype(np.int16)), folder / "scan.nii")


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


def run_hard(options, kind, number):
    """A tooth is found if one label overlaps it with an IoU over 0.5."""
    folder = options.keep / f"{options.split}-{kind}-{number}"
    if not (folder / "scan.nii").exists():
        simulate_hard(options, kind, number, folder)
    analysis = analyze(options, folder / "scan.nii")
    truth = {"teeth": load_nifti(folder / "teeth.nii.gz")}
    doubted = {finding.fdi for finding in analysis.findings if finding.level == "warning"}
    counts = Counter()
    for score in score_case(analysis.label_maps, Labels(label_maps=truth, numbered=False)).of("tooth"):
        true, found = score.true_value, score.predicted_value
        numbered_rightly = found == true if true in PERMANENT_TEETH else found in UNNUMBERED_TEETH
        wrong = found and (not true or (score.iou > 0.5 and not numbered_rightly))
        counts.update(
            teeth=bool(true),
            missed=bool(true and score.iou <= 0.5),
            false=not true,
            misnumbered=bool(true and wrong),
            unflagged=bool(wrong and found not in doubted),
        )
    return counts


def hard_rows(options, pool):
    jobs = {
        kind: pool.map(partial(run_hard, options, kind), range(max(options.scans // 5, 1))) for kind in HARD
    }
    for kind, results in jobs.items():
        total = sum(results, Counter())
        yield row(kind, *(total[name] for name in ("teeth", "missed", "false", "misnumbered", "unflagged")))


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
    if "hard" in options.parts:
        table(
            f"Simulated hard mouths ({options.split}): counts of teeth",
            "Mouths|Teeth|Missed|False|Misnumbered|False or misnumbered with no warning",
            hard_rows(options, pool),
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
    options.parts = options.parts or PARTS
    if options.data is None or not set(options.parts) <= set(PARTS):
        parser.error(f"give --data or set GNATHION_DATA; the parts are {', '.join(PARTS)}")
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    context = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor(options.jobs, context) as pool:
        options.keep = options.keep or Path(scratch)
        report(options, pool)


if __name__ == "__main__":
    main()
