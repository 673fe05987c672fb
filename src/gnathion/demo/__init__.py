"""A simulated scan of a full dentition and both joints. `python -m gnathion.simulate.demo` makes it anew."""

import lzma
from pathlib import Path

import numpy as np

from gnathion.core.grid import Grid
from gnathion.core.results import Scan
from gnathion.core.volume import Volume

FILE = Path(__file__).with_name("scan.npy.xz")  # without noise, so that it packs small
SPACING_MM = 0.35
LEVELS_PER_DENTINE = 25  # stored values count from air, in steps finer than the noise
GREY_PER_LEVEL, AIR = 64, -1000
NOISE = 55


def demo_scan() -> Scan:
    with lzma.open(FILE) as file:
        levels = np.lib.format.read_array(file)
    rng = np.random.default_rng(0)
    noise = rng.normal(AIR, NOISE, 3 * levels[0].size).astype(np.int16)
    grey = levels.astype(np.int16)
    for plane, start in zip(grey, rng.integers(2 * levels[0].size, size=len(grey)), strict=True):
        plane *= GREY_PER_LEVEL
        plane += noise[start : start + plane.size].reshape(plane.shape)
    return Scan(Volume(grey.T, Grid.around((0, 0, 0), grey.T.shape, SPACING_MM).affine), simulated=True)
