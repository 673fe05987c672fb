"""What changed between two visits. Points are LPS mm of the first visit; None or NaN is unknown."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from gnathion.core.findings import Finding
from gnathion.core.labels import Side
from gnathion.core.mesh import Mesh
from gnathion.core.results import ScanInfo


@dataclass(frozen=True)
class Registration:
    """The rigid motion that lays the second visit's joint on the first's."""

    region: Literal["ramus", "neck"]  # whose grey values were matched
    after_to_before: tuple[tuple[float, ...], ...]  # 4×4
    correlation: float  # of the two visits' grey values in that region, once matched
    uncertainty_mm: float  # at the head; half the width of the 95% interval


@dataclass(frozen=True, eq=False)
class ChangeMap:
    """After minus before, so that loss is negative. The statistics are the head's, weighted by area."""

    compared_fraction: float  # of the head's surface
    detectable_mm: float | None  # the smallest change that can be told from noise, at the median vertex
    mean_mm: float | None
    region_mean_mm: dict[str, float | None]  # by the names in REGIONS
    loss_area_mm2: float  # of detected loss
    gain_area_mm2: float
    deepest_loss_mm: float | None  # negative; None when no loss was detected
    highest_gain_mm: float | None
    vertex_mm: np.ndarray = field(repr=False)
    vertex_detectable_mm: np.ndarray = field(repr=False)
    vertex_detected: np.ndarray = field(repr=False)  # bool: in a patch that changed by more than that

    @property
    def detected(self) -> bool:
        return self.loss_area_mm2 + self.gain_area_mm2 > 0


@dataclass(frozen=True)
class MeasurementChange:
    before: float | None
    after: float | None
    change: float | None


@dataclass(frozen=True, eq=False)
class CondyleChange:
    side: Side
    registration: Registration
    surface: ChangeMap  # how far the outer surface moved along its outward normal
    thickness: ChangeMap
    measurements: dict[str, MeasurementChange]  # by name with unit, such as "width_mm" or "head_total_mm3"
    mesh: Mesh = field(repr=False)  # the first visit's; both maps have a value for each of its vertices
    after_mesh: Mesh = field(repr=False)  # the second visit's, laid on the first


@dataclass(frozen=True)
class Visit:
    label: str | None  # the user's title
    scan: ScanInfo


@dataclass(frozen=True, eq=False)
class Comparison:
    before: Visit
    after: Visit
    condyles: dict[Side, CondyleChange]  # a finding explains each side that is absent
    findings: tuple[Finding, ...]
