"""Reading the one scan of an export."""

from pathlib import Path

import numpy as np

from gnathion.core.findings import Finding
from gnathion.core.results import Scan
from gnathion.core.volume import Volume
from gnathion.read.candidate import Candidate
from gnathion.read.export import open_export
from gnathion.read.faults import Fault, blame
from gnathion.read.geometry import Geometry, check_size, geometry_findings
from gnathion.read.grey import grey_values


def read_scan(
    path: str | Path,
    *,
    series: str | None = None,
    spacing: tuple[float, float, float] | None = None,
    orientation: str | None = None,
) -> Scan:
    """Read a DICOM folder, file or zip, a NIfTI, NRRD or MetaImage file, or a folder of slice pictures.

    The volume is indexed [column, row, slice] and never resampled. `series` chooses among several volumes,
    by the name that `gnathion info` lists or by Series Instance UID. `spacing` (in mm) and `orientation`
    (such as "LPI") replace the header's. Whatever cannot be read as one CT volume raises ScanError.
    """
    with open_export(Path(path)) as export:
        candidate = export.choose(series)
        with blame(candidate.path):
            affine, findings = place(candidate, candidate.geometry.overridden(spacing, orientation))
            voxels = candidate.load()
            grey, grey_findings = grey_values(voxels)
    return Scan(
        Volume(grey.T, affine),
        candidate.format,
        candidate.modality,
        candidate.manufacturer,
        candidate.simulated,
        (*findings, *voxels.findings, *grey_findings),
        voxels.dicom_headers,
    )


def place(candidate: Candidate, geometry: Geometry) -> tuple[np.ndarray, list[Finding]]:
    """The affine and any doubts about it, after every check that needs no pixel."""
    if candidate.instead:
        raise Fault(f"this is {candidate.instead}, not a CT volume. Give the whole export of a CBCT or CT.")
    if candidate.fault:
        raise Fault(candidate.fault)
    if geometry.spacing_mm is not None:
        check_size(candidate.shape, geometry.spacing_mm)
    return geometry.affine(), [*candidate.findings, *geometry_findings(candidate.geometry, geometry)]
