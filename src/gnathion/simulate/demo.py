"""Rendering the demo's scan, from procedural anatomy alone."""

import lzma
from dataclasses import replace

import numpy as np

from gnathion import demo
from gnathion.core.grid import Grid
from gnathion.simulate.anatomy.library import Library
from gnathion.simulate.anatomy.solids import turn
from gnathion.simulate.anatomy.subject import Traits, draw_subject
from gnathion.simulate.imaging.render import position, render
from gnathion.simulate.imaging.scanner import Scanner

SEED = 1
SCANNER = Scanner(
    pose=turn("x", 6),
    air=-0.62,
    cortex=1.05,
    enamel=1.6,
    marrow=0.25,
    blur_mm=(0.16, 0.16, 0.16),
    sharpening=0,
    noise=0,
    noise_grain=0,
    shading=0,
    streaks=0,
    ceiling=3,
    padding=-0.62,
    seed=0,
)


def write_demo_scan() -> None:
    traits = Traits(complete=True, restored=0, opening_degrees=1.5, cortex_mm=1.2)
    subject = replace(draw_subject(np.random.default_rng(SEED), Library(), traits), head_rest=None)
    marks = [joint.centre + np.array([0, 6, 4]) for joint in subject.joints.values()] + [(0, -4, -36)]
    grid = Grid.covering(position(subject, SCANNER, marks), demo.SPACING_MM, margin_mm=(17, 12, 12))
    levels = (render(subject, SCANNER, grid).image.data - SCANNER.air) * demo.LEVELS_PER_DENTINE
    with lzma.open(demo.FILE, "wb") as file:
        np.save(file, np.ascontiguousarray(np.rint(levels).clip(0).astype(np.uint8).T))


if __name__ == "__main__":
    write_demo_scan()
