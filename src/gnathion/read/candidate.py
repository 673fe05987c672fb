"""What every format's reader gives: a volume as its headers describe it, and the means to load it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from gnathion.core.findings import Finding
from gnathion.read.geometry import Geometry


@dataclass(frozen=True, eq=False)
class Voxels:
    """Values as stored, indexed [slice, row, column], and how they map to grey values."""

    stored: np.ndarray
    slope: np.ndarray | float = 1.0  # one value, or one a slice
    intercept: np.ndarray | float = 0.0
    findings: tuple[Finding, ...] = ()
    dicom_headers: Sequence[Any] = ()


@dataclass(frozen=True, eq=False)
class Candidate:
    """One volume of an export, or something else in it that a user may take for one."""

    path: Path  # its file, or the folder of its files
    format: str
    shape: tuple[int, ...]  # columns, rows, slices
    load: Callable[[], Voxels]
    geometry: Geometry = field(default_factory=Geometry)
    fault: str | None = None  # why it cannot be read
    instead: str | None = None  # what it is if it is no CT volume, such as "an MR image"
    findings: tuple[Finding, ...] = ()
    description: str = ""
    modality: str | None = None
    manufacturer: str | None = None
    series_number: int | None = None
    series_uid: str | None = None
    simulated: bool = False
