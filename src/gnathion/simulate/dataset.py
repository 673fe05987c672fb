"""Simulated scans with their labels, saved as a data set."""

import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Literal

import numpy as np

from gnathion.core.errors import OutputError
from gnathion.core.grid import Grid
from gnathion.core.labels import MANDIBLE, PERMANENT_TEETH, SKULL, tooth_name
from gnathion.read.nifti import SIMULATED
from gnathion.simulate.anatomy.library import PULP_OFFSET, Library, Split
from gnathion.simulate.anatomy.subject import Traits, draw_subject
from gnathion.simulate.imaging.render import Rendering, position, render
from gnathion.simulate.imaging.scanner import Field, Scanner, draw_scanner
from gnathion.write.folder import result_folder
from gnathion.write.nifti import write_nifti

FieldName = Literal["jaws", "head", "joint"]
Layout = Literal["gnathion", "toothfairy"]
FIELDS_MM: dict[FieldName, tuple[float, float]] = {"jaws": (90, 80), "head": (160, 120), "joint": (50, 50)}
SPLITS: tuple[Split, ...] = ("train", "validation", "test")
SPACINGS_MM, SIZES_MM = (0.1, 2.0), (20.0, 300.0)
MOST_VOXELS = 200_000_000
GREY_PER_DENSITY = 1000
IGNORE = PULP_OFFSET + max(PERMANENT_TEETH) + 1  # nnU-Net wants it to be the highest value


def write_dataset(
    out: Path,
    *,
    count: int = 1,
    seed: int = 0,
    anatomy: Path | None = None,
    split: Split = "train",
    spacing_mm: float = 0.3,
    field: FieldName = "jaws",
    size_mm: tuple[float, float] | None = None,
    layout: Layout = "gnathion",
    overwrite: bool = False,
    scanners: Callable[[np.random.Generator], Scanner] = draw_scanner,
    progress: Callable[[str], None] = lambda name: None,
) -> None:
    """Write all the cases or none. A case depends on the seed, the split and its number, not on `count`."""
    size_mm = size_mm or FIELDS_MM[field]
    _check_size(spacing_mm, size_mm)
    library = Library(anatomy, split)
    with result_folder(out, overwrite=overwrite) as folder:
        for number in range(1, count + 1):
            progress(name := f"simulated-{split}-{seed}-{number:03}")
            rng = np.random.default_rng([seed, SPLITS.index(split), number])
            scan = _scan(rng, library, scanners, field, size_mm, spacing_mm)
            (_write_own if layout == "gnathion" else _write_toothfairy)(folder, name, scan)
        if layout == "toothfairy":
            (folder / "dataset.json").write_text(json.dumps(_description(count), indent=1))


def _check_size(spacing_mm: float, size_mm: tuple[float, float]) -> None:
    for option, values, (low, high) in (("spacing", [spacing_mm], SPACINGS_MM), ("size", size_mm, SIZES_MM)):
        if not all(low <= value <= high for value in values):
            raise OutputError(f"--{option} is out of range. Give from {low:g} to {high:g} mm.")
    voxels = size_mm[0] ** 2 * size_mm[1] / spacing_mm**3
    if voxels > MOST_VOXELS:
        raise OutputError(
            f"each scan would have {voxels / 1e6:.0f} million voxels; the limit is {MOST_VOXELS / 1e6:.0f}. "
            "Give a larger --spacing or a smaller --size."
        )


def _scan(
    rng: np.random.Generator,
    library: Library,
    scanners: Callable[[np.random.Generator], Scanner],
    field: FieldName,
    size_mm: tuple[float, float],
    spacing_mm: float,
) -> Rendering:
    subject, scanner = draw_subject(rng, library, Traits(joints=field != "jaws")), scanners(rng)
    if field == "joint":
        aim = list(subject.joints.values())[rng.integers(2)].centre - (0, 3, 7)
    else:
        aim = np.array((0, 25, -2) if field == "jaws" else (0, 52, 3))
    centre, (diameter, height) = position(subject, scanner, rng.normal(aim, 1.5)), size_mm
    grid = Grid.around(centre, np.ceil(np.array([diameter, diameter, height]) / spacing_mm), spacing_mm)
    return render(subject, replace(scanner, field=Field(tuple(centre), diameter / 2, height)), grid)


def _write_scan(scan: Rendering, path: Path) -> None:
    grey = np.rint(scan.image.data * GREY_PER_DENSITY).clip(-32768, 32767).astype(np.int16)
    write_nifti(scan.image.with_data(grey), path, description=SIMULATED)


def _write_own(folder: Path, name: str, scan: Rendering) -> None:
    (folder / name).mkdir()
    _write_scan(scan, folder / name / "scan.nii.gz")
    for kind, labels in scan.labels.items():
        write_nifti(labels, folder / name / f"{kind}.nii.gz")


def _write_toothfairy(folder: Path, name: str, scan: Rendering) -> None:
    teeth, pulp, bone = (scan.labels[kind].data for kind in ("teeth", "pulp", "bone"))
    labels = np.where(pulp > 0, teeth + np.uint8(PULP_OFFSET), np.where(teeth > 0, teeth, bone))
    labels[teeth > max(PERMANENT_TEETH)] = IGNORE  # ToothFairy has no value for a tooth without a number
    for part in ("imagesTr", "labelsTr"):
        (folder / part).mkdir(exist_ok=True)
    _write_scan(scan, folder / "imagesTr" / f"{name}_0000.nii.gz")
    write_nifti(scan.image.with_data(labels), folder / "labelsTr" / f"{name}.nii.gz")


def _description(count: int) -> dict[str, object]:
    names = {"background": 0, "Lower Jawbone": MANDIBLE, "Upper Jawbone": SKULL}
    for offset, part in ((0, ""), (PULP_OFFSET, " Pulp")):
        names |= {tooth_name(fdi).title() + part: offset + fdi for fdi in PERMANENT_TEETH}
    return {
        "description": "Scans simulated by Gnathion",
        "channel_names": {"0": "CBCT"},
        "labels": {**names, "ignore": IGNORE},
        "numTraining": count,
        "file_ending": ".nii.gz",
    }
