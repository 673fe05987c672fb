"""Small labelled scans made of blocks, in the layouts of public data sets."""

import json

import numpy as np

from gnathion.core import labels
from gnathion.core.grid import Grid
from gnathion.core.volume import Volume
from gnathion.write.nifti import write_nifti

GRID = Grid.around((0, 0, 0), (44, 36, 44), 1.5)
TEETH = (11, 16, 21, 26, 31, 36, 41, 46)
NAMES = {"background": 0, "Lower Jawbone": 1, "Upper Jawbone": 2, "Crown": 9, "NA": 40} | {
    labels.tooth_name(fdi).title().replace("Third Molar", "Third Molar (Wisdom Tooth)"): fdi
    for fdi in labels.PERMANENT_TEETH
}


def tooth_centre_mm(fdi):
    molar = fdi % 10 >= 6
    x = (21 if molar else 6) * (1 if labels.is_left(fdi) else -1)
    return np.array([x, 15 if molar else -15, 9 if labels.is_upper(fdi) else -9])


def blocks(shapes, grid=GRID):
    """Paint (value, centre in mm, half size in mm) in order."""
    data = np.zeros(grid.shape, np.uint8)
    for value, centre, half in shapes:
        data[grid.box([np.subtract(centre, half), np.add(centre, half)])] = value
    return Volume(data, grid.affine)


def jaws(teeth=TEETH, *, bone=(1, 2), pulp=False, extra=()):
    """Labels in ToothFairy's values."""
    shapes = [(value, (0, 0, -21 if value == 1 else 21), (28, 22, 7)) for value in bone]
    shapes += [(fdi, tooth_centre_mm(fdi), (4, 4, 7)) for fdi in teeth]
    shapes += [(100 + fdi, tooth_centre_mm(fdi), (1, 1, 4)) for fdi in teeth if pulp]
    return blocks([*shapes, *extra])


def condyles(x_mm, *, cortex=1, marrow=2, width_mm=150):
    grid = Grid.around((0, 0, 0), (width_mm, 20, 20), 1)
    tissues = ((cortex, 7.2), (marrow, 5.2))
    return blocks([(value, (x, 0, 0), half) for x in x_mm for value, half in tissues], grid)


def save(volume, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    write_nifti(volume, path)
    return path


def scan_of(volume):
    noise = np.random.default_rng(0).integers(0, 99, volume.data.shape)
    return volume.with_data((1000 * (volume.data > 0) + noise).astype(np.int16))


def nnunet_folder(folder, cases, names=NAMES):
    for name, volume in cases.items():
        save(volume, folder / "labelsTr" / f"{name}.nii.gz")
        save(scan_of(volume), folder / "imagesTr" / f"{name}_0000.nii.gz")
    if names:
        (folder / "dataset.json").write_text(json.dumps({"labels": names}))
    return folder
