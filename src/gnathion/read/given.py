"""A scan as the Python API takes it: a path, or grey values that are in memory already."""

from pathlib import Path

import numpy as np

from gnathion.core.errors import ScanError
from gnathion.core.results import Scan
from gnathion.core.volume import Volume
from gnathion.read.candidate import Voxels
from gnathion.read.faults import blame
from gnathion.read.geometry import check_size
from gnathion.read.grey import grey_values
from gnathion.read.scan import read_scan


def as_scan(
    scan: str | Path | Volume | Scan,
    *,
    series: str | None,
    spacing: tuple[float, float, float] | None,
    orientation: str | None,
) -> Scan:
    if isinstance(scan, str | Path):
        return read_scan(scan, series=series, spacing=spacing, orientation=orientation)
    if not isinstance(scan, Volume | Scan):
        raise ScanError(
            f"a scan is a path or a Volume, not {type(scan).__name__}. Try Volume(array, affine)."
        )
    if any(option is not None for option in (series, spacing, orientation)):
        raise ScanError(
            "`series`, `spacing` and `orientation` are for files. A Volume's affine gives its place."
        )
    if isinstance(scan, Scan):
        return scan
    with blame("the volume"):
        check_size(scan.data.shape, scan.grid.spacing_mm)
        if scan.data.dtype.kind in "iu" or np.isfinite(scan.data.sum(dtype=np.float64)):
            return Scan(scan)
        grey, findings = grey_values(Voxels(scan.data.T.copy()))
    return Scan(scan.with_data(grey.T), findings=tuple(findings))
