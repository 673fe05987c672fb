"""What each part of the two papers' methods adds, at an equal and small training cost.

    python benchmarks/ablation.py [--minutes 5] [--scans 6] [--anatomy DIR]

Six networks learn from scratch, two at a time, each for the same minutes of one core's time. Variants of a
stage see the same simulated patches in the same order, and are scored on the same held-out simulated scans.
The tooth networks have the shipped widths and recipe. The paper's condyle model is narrow and keeps its
own recipe. So young a first stage gives poor skeletons, so both second stages also follow the shipped one.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import chain
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import torch
from scipy.spatial import KDTree
from tables import row, show, table

from gnathion.core.grid import Grid
from gnathion.core.regions import from_logit, paint
from gnathion.core.resample import resample
from gnathion.core.stages import INPUTS, TOOTH
from gnathion.evaluate.matching import count_overlaps, detect_teeth
from gnathion.inference.model_folder import ModelFolder
from gnathion.inference.networks import Network, Networks
from gnathion.networks.weights import from_onnx
from gnathion.simulate.anatomy.library import Library
from gnathion.simulate.anatomy.subject import Traits, draw_subject
from gnathion.simulate.imaging.render import position, render
from gnathion.simulate.imaging.scanner import draw_scanner
from gnathion.teeth.detect import detect
from gnathion.teeth.refine import outline_teeth
from gnathion.training import Settings
from gnathion.training.feed import HeldOut, batches, use_threads
from gnathion.training.hardware import make_fabric
from gnathion.training.jobs import Job
from gnathion.training.learner import Learner
from gnathion.training.objective import overlap_counts
from gnathion.training.recipes import PAPER, SHIPPED

SKELETON = INPUTS["refine"].index("skeleton")
WITH_ATTENTION, UNGUIDED, TRAINED = "detect with D+SE", "refine without skeleton", "shipped detect"
# The detect and refine networks of each way to outline the teeth.
CHAINS = {
    "Both stages, as shipped": ("detect", "refine"),
    "With D+SE": (WITH_ATTENTION, "refine"),
    "Without skeleton guidance": ("detect", UNGUIDED),
    "Without stage 2": ("detect", None),
    "The shipped detect, with skeleton guidance": (TRAINED, "refine"),
    "The shipped detect, without it": (TRAINED, UNGUIDED),
}


def variants(paper_width, paper_rate):
    plain = SHIPPED["detect"]
    return {
        "detect": ("detect", plain),
        WITH_ATTENTION: ("detect", replace(plain, design=replace(plain.design, attention=True))),
        "refine": ("refine", SHIPPED["refine"]),
        UNGUIDED: ("refine", SHIPPED["refine"]),
        "3D V-Net, as shipped": ("condyle", SHIPPED["condyle"]),
        "Slice classifier and 2D U-Net": (
            "condyle",
            replace(PAPER["condyle"].widened(paper_width), learning_rate=paper_rate),
        ),
    }


def blinded(name, image):
    """Blank the skeleton map for the variant that goes without it."""
    if name == UNGUIDED:
        image[:, SKELETON] = 0
    return image


def trained(name, stage, recipe, settings):
    """The weights, and the steps that the time allowed."""
    use_threads(1)
    job = Job(stage, recipe, settings, (), (), None, {})
    learner = Learner(make_fabric(settings), job)
    feed = batches(job, rank=0, seen=0, workers=0, device=torch.device("cpu"))
    feed = chain([next(feed)], feed)  # the first batch also loads the anatomy
    started, steps, done = time.process_time(), 0, 0.0
    while done < 1:
        batch, steps = next(feed), steps + 1
        learner.learn(batch | {"image": blinded(name, batch["image"])}, steps, done)
        done = job.share_done(steps, time.process_time() - started)
    return learner.export(), steps


@torch.inference_mode()
def forward(name, module, inputs):
    return module(blinded(name, torch.tensor(inputs[None], dtype=torch.float32)))[0].numpy()


def jaw_scans(count, anatomy):
    library = Library(anatomy, "validation")
    for index in range(count):
        rng = np.random.default_rng([3, index])
        subject, scanner = draw_subject(rng, library, Traits(joints=False)), draw_scanner(rng)
        grid = Grid.around(position(subject, scanner, (0, 24, 0)), (200, 200, 176), 0.4)
        scan = render(subject, scanner, grid)
        if scan.labels["teeth"].data.any():
            yield scan.image, scan.labels["teeth"]


def separated(scan, truth, first, second):
    """A label for each tooth. Without `second`, each voxel of detect's mask goes to the nearest tooth."""
    region = truth.grid.to_world(np.argwhere(truth.data))
    candidates, labels = detect(scan, region, first)[:255], truth.with_data(np.zeros_like(truth.data))
    if second:
        for value, outline in enumerate(outline_teeth(scan, candidates, second), 1):
            paint(labels, outline.tooth, value)
    elif candidates:
        design = first.design
        grid = Grid.covering(region, design.spacing_mm, margin_mm=6, multiple=design.multiple)
        grey = resample(scan, grid, outside=np.nan)
        voters = grey.crop((slice(None, None, design.output_stride),) * 3)
        mask = voters.with_data(from_logit(first(first.scaled(grey)[None])[TOOTH]))
        index = np.argwhere(resample(mask, truth.grid).data > 0.5)
        owners = np.repeat(np.arange(len(candidates)) + 1, [len(one.points_mm) for one in candidates])
        tree = KDTree(np.concatenate([one.points_mm for one in candidates]))
        apart_mm, nearest = tree.query(truth.grid.to_world(index))
        labels.data[*index.T] = owners[nearest] * (apart_mm < 2)
    return labels


def tooth_rows(networks, steps, scans):
    for title, names in CHAINS.items():
        dices, scores = [], []
        for scan, truth in scans:
            overlaps = count_overlaps(separated(scan, truth, *map(networks.get, names)).data, truth.data)
            found, true = overlaps.sum(axis=1), overlaps.sum(axis=0)
            dice = 2 * overlaps[1:] / np.maximum(found[1:, None] + true, 1)
            dices += list(dice.max(axis=0, initial=0)[1:][true[1:] > 0])
            scores.append(detect_teeth(overlaps, numbered=False).detection_f1)
        taken = " + ".join(str(steps[name]) for name in names if name)
        yield row(title, taken, show(np.mean(dices), 3), show(np.mean(scores), 3))


def condyle_rows(networks, steps, views):
    for name, network in networks.items():
        if network.stage == "condyle":
            both, found, true = sum(
                overlap_counts("condyle", torch.tensor(network(view["image"][0].numpy()))[None], view)
                for view in views
            )
            yield row(name, steps[name], *(show(float(iou), 3) for iou in both / (found + true - both)))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--minutes", type=float, default=5, help="of one core, for each network")
    parser.add_argument(
        "--scans", type=int, default=6, help="of the jaws; the condyles get four times as many"
    )
    parser.add_argument("--anatomy", type=Path, help="label maps to take shapes from; procedural without")
    parser.add_argument("--paper-width", type=float, default=0.25)
    parser.add_argument("--paper-rate", type=float, default=PAPER["condyle"].learning_rate)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--only", choices=["teeth", "condyles"])
    args = parser.parse_args()
    settings = Settings(minutes=args.minutes, anatomy=args.anatomy, validation_patches=4 * args.scans)
    chosen = {
        name: (stage, recipe)
        for name, (stage, recipe) in variants(args.paper_width, args.paper_rate).items()
        if args.only in (None, "condyles" if stage == "condyle" else "teeth")
    }
    shipped = Networks(ModelFolder.open(), threads=1)
    networks = {TRAINED: shipped["detect"]}
    steps = {TRAINED: sum(shipped.model.entry("detect").samples.values()) // SHIPPED["detect"].batch}
    # Each variant gets a new process, so that none inherits shapes that another paid for.
    with ProcessPoolExecutor(args.jobs, get_context("spawn"), max_tasks_per_child=1) as pool:
        runs = {name: pool.submit(trained, name, *variant, settings) for name, variant in chosen.items()}
        for name, (stage, recipe) in chosen.items():
            weights, steps[name] = runs[name].result()
            module = from_onnx(stage, recipe.design, weights).eval()
            networks[name] = Network(stage, recipe.design, partial(forward, name, module))
    print(f"Each network trained for {args.minutes:g} minutes of one core.")
    if args.only != "condyles":
        scans = list(jaw_scans(args.scans, args.anatomy))
        table(
            f"Teeth, on {len(scans)} simulated scans",
            "Variant|Steps|Dice per tooth|Detection F1",
            tooth_rows(networks, steps, scans),
        )
    if args.only != "teeth":
        whole = replace(SHIPPED["condyle"], patch=SHIPPED["condyle"].view)
        views = list(HeldOut(Job("condyle", whole, settings, (), (), None, {})))
        table(
            f"Condyles, on {len(views)} simulated boxes",
            "Model|Steps|Cortex IoU|Marrow IoU",
            condyle_rows(networks, steps, views),
        )


if __name__ == "__main__":
    main()
