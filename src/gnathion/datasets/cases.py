"""Scans with their labels."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from gnathion.core.errors import LabelError
from gnathion.core.grid import Grid
from gnathion.core.volume import Volume
from gnathion.datasets.labels import LabelFiles, Labels
from gnathion.datasets.layouts import FOLDERS, by_case, find_labels, subfolder, volume_files
from gnathion.datasets.names import partner, patients_of, stem
from gnathion.read import is_volume_file, read_scan


@dataclass(frozen=True, eq=False, kw_only=True)
class LabelledScan(Labels):
    """A scan, and labels on its grid."""

    scan: Volume


@dataclass(frozen=True)
class LabelledCase:
    name: str
    patient: str
    scan_path: Path | None  # None when the labels have no scan, which `load` reports
    label_files: LabelFiles

    def load(self) -> LabelledScan:
        if self.scan_path is None:
            raise LabelError(f"{self.label_files.files[0][0]}: no scan goes with it. Add it, or remove this.")
        labels = self.label_files.load()
        scan = read_scan(self.scan_path, orientation=self.label_files.orientation).volume
        for name, volume in labels.label_maps.items():
            if not volume.grid.matches(scan.grid):
                raise LabelError(
                    f"{self.scan_path}: its {name} labels lie on another grid: "
                    f"{grid_difference(volume.grid, scan.grid)}. Export them on the scan's grid."
                )
        return LabelledScan(scan=scan, **vars(labels))


def open_dataset(
    folder: str | Path, *, scheme: str | None = None, orientation: str | None = None
) -> list[LabelledCase]:
    """The labelled cases of a folder, in order of name. Scans without labels are left out.

    `scheme` is a name from `schemes.SCHEMES` or the path of a dataset.json; it is asked for where neither
    the folder's dataset.json nor the values settle it. `orientation` replaces that of every header.
    """
    folder = Path(folder)
    found = find_labels(folder, scheme=scheme, orientation=orientation)
    homes = [subfolder(folder, name) for name in dict.fromkeys(FOLDERS.values())]
    scans = by_case(path for home in homes if home.is_dir() for path in home.iterdir() if _is_scan(path))
    patients = patients_of([files.name for files in found], folder)
    cases = [LabelledCase(f.name, patients[f.name], _scan_of(f, scans), f) for f in found]
    if not any(case.scan_path for case in cases):
        raise LabelError(
            f"{folder}: no scan goes with its labels. Use imagesTr/ and labelsTr/, images/ and labels/, "
            "or a folder for each case with scan.nii.gz beside teeth.nii.gz."
        )
    return cases


def _is_scan(path: Path) -> bool:
    return is_volume_file(path) or (
        not path.name.startswith(".") and (path.is_dir() or path.suffix == ".zip")
    )


def _scan_of(files: LabelFiles, scans: dict[str, Path]) -> Path | None:
    if files.complete:
        return next((file for file in volume_files(files.files[0][0].parent) if stem(file) == "scan"), None)
    name = partner(files.name, scans)
    return scans[name] if name else None


def grid_difference(one: Grid, other: Grid) -> str:
    """How two grids differ, in words."""
    if one.shape != other.shape or not np.allclose(one.spacing_mm, other.spacing_mm, rtol=1e-3):
        return " against ".join(
            "{}×{}×{} voxels of {:.4g}×{:.4g}×{:.4g} mm".format(*grid.shape, *grid.spacing_mm)
            for grid in (one, other)
        )
    if not np.allclose(one.affine[:3, :3], other.affine[:3, :3], atol=1e-3):
        return "the axes point in other directions"
    return f"it is shifted by {np.linalg.norm(one.corners_mm - other.corners_mm, axis=1).max():.2f} mm"
