"""How much of its Dice error on an unfamiliar scanner the shipped model loses by fine-tuning.

    python benchmarks/finetuning.py [--minutes 15] [--cases 12] [--unseen 6] [--anatomy DIR] [--keep DIR]

The scanner is simulated, with settings that the training scans never have. Its scans are saved in
ToothFairy's layout, and go through `gnathion train`, `batch` and `evaluate`. The minutes are for all
stages together.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from tables import row, show, table

from gnathion.simulate.dataset import write_dataset
from gnathion.simulate.imaging.scanner import draw_scanner

# Each line runs on one core. Each stage has its share of the minutes.
LINES = ({"refine": 1.0}, {"detect": 0.65, "locate": 0.35})
GROUPS = ("overall", "tooth", "pulp", "mandible")


def unfamiliar(rng):
    """Bone denser than dentine, dull enamel, and a hard edge filter on a noisy picture."""
    return replace(
        draw_scanner(rng),
        cortex=rng.uniform(1.45, 1.6),
        marrow=rng.uniform(0.55, 0.65),
        enamel=rng.uniform(1.05, 1.15),
        blur_mm=(0.3, 0.3, 0.3),
        sharpening=2.0,
        noise=0.16,
        noise_grain=1.0,
    )


def gnathion(*arguments):
    subprocess.run([sys.executable, "-m", "gnathion", *map(str, arguments)], check=True, stdout=sys.stderr)


def scores(work, name, *model):
    results, tables = work / f"{name}-results", work / f"{name}-scores"
    gnathion("batch", work / "unseen/imagesTr", "-o", results, "--only", "teeth", *model)
    gnathion("evaluate", results, work / "unseen", "-o", tables, "--overwrite")
    return json.loads((tables / "evaluation.json").read_text())["summary"]


def run(work, args):
    for folder, split, count in (("seen", "train", args.cases), ("unseen", "test", args.unseen)):
        if (work / folder).exists():
            continue
        write_dataset(
            work / folder,
            count=count,
            anatomy=args.anatomy,
            split=split,
            spacing_mm=args.spacing,
            layout="toothfairy",
            scanners=unfamiliar,
        )

    def train(line):
        for stage, share in line.items():
            how = ["--stage", stage, "--minutes", share * args.minutes, "--threads", 1, "--overwrite"]
            gnathion("train", work / "seen", "-o", work / "model", "--validation-share", 0, *how)

    with ThreadPoolExecutor() as pool:
        list(pool.map(train, LINES))
    before, after = scores(work, "shipped"), scores(work, "tuned", "--model", work / "model")
    dices = {group: [summary[group]["dice"]["mean"] for summary in (before, after)] for group in GROUPS}
    table(
        f"{args.minutes:g} minutes on {args.cases} simulated scans; scored on {args.unseen} others",
        "Simulated|Shipped Dice|Fine-tuned Dice|Error removed",
        (
            row(g, show(old, 3), show(new, 3), f"{(new - old) / (1 - old):.0%}")
            for g, (old, new) in dices.items()
        ),
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--minutes", type=float, default=15, help="on two cores")
    parser.add_argument("--cases", type=int, default=12, help="to fine-tune on")
    parser.add_argument("--unseen", type=int, default=6, help="cases to score")
    parser.add_argument("--spacing", type=float, default=0.3)
    parser.add_argument("--anatomy", type=Path, help="label maps to take shapes from; procedural without")
    parser.add_argument("--keep", type=Path, help="a folder for the scans, which the next run reuses")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        run(args.keep or Path(scratch), args)


if __name__ == "__main__":
    main()
