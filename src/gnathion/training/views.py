"""A labelled box of a scan on one stage's grid: what patches are cut from."""

from dataclasses import dataclass, field

import numpy as np

from gnathion.core.labels import Side
from gnathion.core.volume import Volume

DECOY_OVERLAP = 0.1  # a decoy may share no more than this with real teeth


@dataclass(frozen=True, eq=False)
class View:
    image: Volume  # grey values on any scale; NaN outside the scan
    labels: dict[str, np.ndarray]  # of teeth, pulp, bone and condyles, those that are known
    heads_mm: dict[Side, np.ndarray] = field(default_factory=dict)  # the centres of the condylar heads
    marrow: np.ndarray | None = None  # of the whole mandible, where that is known
    tooth: int = 0  # the label of the tooth in the middle, for refine
    numbered: bool = True
    unlabelled: frozenset[str] = frozenset()  # of "mandible", "skull", "upper teeth" and "lower teeth"
    ignore: np.ndarray | None = None  # True where a voxel may be anything, as in a crown or an implant
    decoy_mm: np.ndarray | None = None  # where `tooth` is absent: points that detect might take for it
