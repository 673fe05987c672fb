"""Cortex, marrow and the skull around one joint."""

import numpy as np

from gnathion.condyle.tissues import JointTissues
from gnathion.core.grid import Grid
from gnathion.core.labels import Side
from gnathion.core.regions import bounds, filled, large_pieces, softmax
from gnathion.core.resample import resample
from gnathion.core.volume import Volume
from gnathion.inference.networks import Networks

BOX_MM = np.array([(-16.5, -28.0, -29.0), (16.5, 14.0, 13.0)])  # from the head's centre; it holds the notch
BEYOND_SCAN_MM = 2.0
AROUND_HEAD_MM = 15.0  # the grey scale is set from this near the head, as in training
HEAD_MM = 10.0
LEAST_HEAD_MM3 = 150.0
LEAST_MARROW_MM3 = 3.0


def segment_joint(scan: Volume, side: Side, centre_mm: np.ndarray, nets: Networks) -> JointTissues | None:
    """None if a closer look finds no bone of the mandible at `centre_mm`."""
    network, corners = nets["condyle"], scan.grid.corners_mm
    box = np.clip(centre_mm + BOX_MM, corners.min(0) - BEYOND_SCAN_MM, corners.max(0) + BEYOND_SCAN_MM)
    grid = Grid.covering(box, network.design.spacing_mm, multiple=network.design.multiple)
    grey = resample(scan, grid, outside=np.nan)
    near = grid.box(centre_mm + np.array([0, -2, -6]) + np.outer((-1, 1), [AROUND_HEAD_MM] * 3))
    probabilities = softmax(network(network.scaled(grey, levels_from=near)[None]))[1:]
    probabilities *= np.isfinite(grey.data)
    _absorb_islands(probabilities[0], probabilities[1], LEAST_MARROW_MM3 / grid.voxel_mm3)
    tissues = JointTissues(side, *map(grey.with_data, probabilities))
    head = grid.box([centre_mm - HEAD_MM, centre_mm + HEAD_MM])
    bone_mm3 = np.count_nonzero(probabilities[0][head] + probabilities[1][head] > 0.5) * grid.voxel_mm3
    return tissues if bone_mm3 > LEAST_HEAD_MM3 else None


def _absorb_islands(cortex: np.ndarray, marrow: np.ndarray, least_voxels: float) -> None:
    """In place: a dense trabecula inside the marrow is marrow, and a pore in the cortex is cortex."""
    seen = (marrow > cortex) & (marrow + cortex > 0.5)
    if (box := bounds(seen)) is None:
        return
    cortex, marrow, seen = cortex[box], marrow[box], seen[box]
    wrong = seen != filled(large_pieces(seen, share=0, least=least_voxels))
    cortex[wrong], marrow[wrong] = marrow[wrong], cortex[wrong]
