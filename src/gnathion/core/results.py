"""Everything that an analysis found, as plain values."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from gnathion.core.condyle import Condyle
from gnathion.core.findings import Finding
from gnathion.core.labels import Side
from gnathion.core.mesh import Mesh
from gnathion.core.tooth import Tooth
from gnathion.core.volume import Volume


@dataclass(frozen=True, eq=False)
class Scan:
    """Grey values, and what the reader learned beside them."""

    volume: Volume
    format: str = "array"  # dicom, nifti, nrrd, mha, images or array
    modality: str | None = None
    manufacturer: str | None = None
    simulated: bool = False
    findings: tuple[Finding, ...] = ()
    dicom_headers: Sequence[Any] = field(default=(), repr=False)  # for the DICOM export alone


@dataclass(frozen=True)
class ScanInfo:
    """What is recorded of the scan. It holds no path and nothing that names the patient."""

    shape: tuple[int, ...]
    spacing_mm: tuple[float, ...]
    affine: tuple[tuple[float, ...], ...]
    format: str
    modality: str | None
    manufacturer: str | None
    simulated: bool

    @classmethod
    def of(cls, scan: Scan) -> ScanInfo:
        grid = scan.volume.grid
        place = grid.shape, tuple(grid.spacing_mm.tolist()), tuple(map(tuple, grid.affine.tolist()))
        return cls(*place, scan.format, scan.modality, scan.manufacturer, scan.simulated)


@dataclass(frozen=True)
class ModelInfo:
    name: str
    checksum: str  # of the manifest, and so of every network
    tested_on: str  # one sentence: what the weights were and were not tested on


@dataclass(frozen=True, eq=False)
class Results:
    scan: ScanInfo
    model: ModelInfo | None  # None when the user's own labels were measured
    label: str | None  # the user's title
    teeth: dict[int, Tooth]
    condyles: dict[Side, Condyle]
    asymmetry_percent: dict[str, float]  # per measurement, 100 × (left − right) / their mean
    findings: tuple[Finding, ...]
    # uint8 on the scan's grid, under "teeth", "pulp", "bone" and "condyles"; a part not run is absent
    label_maps: dict[str, Volume] = field(repr=False)
    mandible: Mesh | None = field(repr=False)
    source: Scan | None = field(repr=False)  # None once loaded from a folder
