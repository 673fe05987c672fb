"""Time and memory of `gnathion evaluate`, from the command's start to its tables and plots.

    python benchmarks/evaluation.py [--shape 500 500 400] [--repeats 3]

The labels are synthetic: 32 ellipsoid teeth in a 150 mm field, alone and then with their pulps and two
shells for jaws. The prediction is the truth with every part moved and resized a little, and with a stray
voxel far from each tooth. Peak memory needs Linux.
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
from meter import metered
from tables import row, show, table

from gnathion.core.grid import Grid
from gnathion.core.labels import LOWER_ARCH, MANDIBLE, SKULL, UPPER_ARCH
from gnathion.core.volume import Volume
from gnathion.write.nifti import write_nifti


def paint(volume, value, centre_mm, radii_mm):
    box = volume.grid.box([centre_mm - radii_mm, centre_mm + radii_mm])
    part = volume.grid.crop(box)
    origin, spacing = part.to_world((0, 0, 0)), part.spacing_mm
    steps = np.ogrid[tuple(map(slice, part.shape))]
    x, y, z = (np.float32((origin[a] + steps[a] * spacing[a] - centre_mm[a]) / radii_mm[a]) for a in range(3))
    volume.data[box][x**2 + y**2 + z**2 < 1] = value


def label_maps(grid, error_mm):
    random = np.random.default_rng(0)
    maps = {
        name: Volume(np.zeros(grid.shape, np.uint8, "F"), grid.affine) for name in ("teeth", "pulp", "bone")
    }

    def add(name, value, centre_mm, radii_mm):
        paint(maps[name], value, random.normal(centre_mm, error_mm), random.normal(radii_mm, error_mm / 2))

    for arch, jaw, up in ((UPPER_ARCH, SKULL, 1), (LOWER_ARCH, MANDIBLE, -1)):
        add("bone", jaw, (0, 0, 30 * up), (55, 50, 25))
        add("bone", 0, (0, 10, 30 * up), (43, 48, 27))
        for fdi, angle in zip(arch, np.linspace(-1.7, 1.7, 16), strict=True):
            centre_mm = (36 * np.sin(angle), 10 - 48 * np.cos(angle), 11.5 * up)
            add("teeth", fdi, centre_mm, (4.4, 4.4, 11))
            add("pulp", fdi, centre_mm, (1.2, 1.2, 7))
            if error_mm:
                maps["teeth"].data[tuple(random.integers(grid.shape))] = fdi
    return maps


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--shape", type=int, nargs=3, default=(500, 500, 400))
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    grid = Grid.around((0, 0, 0), options.shape, 150 / options.shape[0])
    with tempfile.TemporaryDirectory() as scratch:
        predicted, truth, out = (Path(scratch, name) for name in ("predicted", "truth", "out"))
        for folder, error_mm in ((predicted, 0.25), (truth, 0.0)):
            folder.mkdir()
            for name, volume in label_maps(grid, error_mm).items():
                write_nifti(volume, folder / f"{name}.nii.gz")
        rows = []
        for title, name in (("32 teeth", "teeth.nii.gz"), ("32 teeth, their pulps and both jaws", "")):
            command = ("-m", "gnathion", "evaluate", predicted / name, truth / name, "-o", out, "--overwrite")
            rows.append(row(title, *map(show, metered(*command, repeats=options.repeats))))
        table("A synthetic pair", "Labels|Seconds|Peak GB", rows)


if __name__ == "__main__":
    main()
