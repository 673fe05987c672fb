"""A measured condyle. Points are LPS mm; None or NaN stands for what cannot be known."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from gnathion.core.labels import Side
from gnathion.core.mesh import Mesh
from gnathion.core.tooth import Point
from gnathion.core.volume import Volume

ThicknessMethod = Literal["fit", "surface"]
REGIONS = ("superior", "anterior", "posterior", "medial", "lateral")


@dataclass(frozen=True)
class Plane:
    point_mm: Point
    normal: Point  # unit vector towards the top of the condyle


@dataclass(frozen=True)
class Landmarks:
    medial_pole_mm: Point
    lateral_pole_mm: Point
    top_mm: Point
    long_axis: Point  # unit vector from the medial to the lateral pole
    up_axis: Point  # unit vector up the neck, square to the long axis
    head_plane: Plane | None  # where the head narrows into the neck
    notch_plane: Plane | None  # through the sigmoid notch


@dataclass(frozen=True)
class Volumes:
    cortex_mm3: float
    marrow_mm3: float
    total_mm3: float


@dataclass(frozen=True, eq=False)
class ThicknessSummary:
    """Area-weighted statistics over the measured part of a surface."""

    measured_fraction: float
    mean_mm: float | None
    median_mm: float | None
    p05_mm: float | None
    p25_mm: float | None
    p75_mm: float | None
    p95_mm: float | None


@dataclass(frozen=True, eq=False)
class Thickness(ThicknessSummary):
    """The head's statistics, those of its regions, and the values at each vertex of the condyle's mesh."""

    method: ThicknessMethod
    blur_mm: float | None  # the scan's blur (Gaussian σ), as the fit estimated it
    regions: dict[str, ThicknessSummary]  # by the names in REGIONS
    vertex_mm: np.ndarray = field(repr=False)
    vertex_uncertainty_mm: np.ndarray = field(repr=False)  # half the width of the 95% interval
    vertex_status: np.ndarray = field(repr=False)  # uint8 index into VERTEX_STATUS
    vertex_region: np.ndarray = field(repr=False)  # uint8: 0 below the head, else 1 + index into REGIONS


VERTEX_STATUS = ("measured", "cut face", "scan too coarse", "no cortex", "unresolved")


@dataclass(frozen=True)
class JointSpaces:
    anterior_mm: float | None
    superior_mm: float | None
    posterior_mm: float | None


@dataclass(frozen=True, eq=False)
class Condyle:
    side: Side
    centre_mm: Point  # of the head
    landmarks: Landmarks
    width_mm: float | None
    depth_mm: float | None
    height_mm: float | None  # from the notch plane to the top
    head: Volumes | None
    process: Volumes | None
    joint_spaces: JointSpaces
    thickness: Thickness
    mesh: Mesh = field(repr=False)
    joint: Volume = field(repr=False)  # the scan's own grey values around the joint and its ramus
