"""Sides for condyles that a set labels as plain cortex and marrow."""

import numpy as np

from gnathion.core.labels import CORTEX, MARROW
from gnathion.core.volume import Volume

LEAST_GAP_MM = 30.0  # between the two condylar processes; about 80 in an adult
LEAST_SHARE = 0.05  # of the voxels: less is a stray speck, not the other condyle
WHOLE_HEAD_MM = 120.0  # a scan this wide spans both joints, so its middle lies between them
LEAST_OFFSET_MM = 25.0


def separate_sides(condyles: Volume) -> Volume | None:
    """Give the left condyle its own values. None when a lone condyle's side cannot be known."""
    indices = np.nonzero(condyles.data)
    if not indices[0].size:
        return condyles
    x_mm = condyles.grid.to_world(np.transpose(indices))[:, 0]
    midline_mm = _between_both(x_mm)
    if midline_mm is None:
        corners_mm = condyles.grid.corners_mm[:, 0]
        midline_mm = float(corners_mm.mean())
        if np.ptp(corners_mm) < WHOLE_HEAD_MM or abs(np.median(x_mm) - midline_mm) < LEAST_OFFSET_MM:
            return None
    data = condyles.data.copy(order="K")
    left = tuple(index[x_mm > midline_mm] for index in indices)
    data[left] = np.where(data[left] == CORTEX["right"], CORTEX["left"], MARROW["left"])
    return condyles.with_data(data)


def _between_both(x_mm: np.ndarray) -> float | None:
    ordered = np.sort(x_mm)
    trim = int(LEAST_SHARE * len(ordered))
    ordered = ordered[trim : len(ordered) - trim]
    gaps = np.diff(ordered, append=ordered[-1])
    widest = gaps.argmax()
    return float(ordered[widest] + gaps[widest] / 2) if gaps[widest] >= LEAST_GAP_MM else None
