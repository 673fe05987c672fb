"""What a network, or the user, says of the voxels around one joint."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gnathion.core.errors import LabelError
from gnathion.core.grid import WHOLE, Box, Grid
from gnathion.core.labels import CORTEX, MARROW, Side
from gnathion.core.regions import bounds
from gnathion.core.resample import resample
from gnathion.core.volume import Volume

SPACING_MM = 0.3
MARGIN_MM = 2.0
LARGEST_LABELS_MM = 90.0  # a whole ramus fits


@dataclass(frozen=True, eq=False)
class JointTissues:
    """Float32 probabilities on one grid along the LPS axes, zero outside the scan.

    Cortex and marrow may cover any mandible on the grid, or end at a flat cut below the head.
    """

    side: Side
    cortex: Volume
    marrow: Volume
    skull: Volume | None = None

    @classmethod
    def from_labels(cls, labels: Volume, side: Side) -> JointTissues:
        """Take one side from a label map that has the values of condyles.nii.gz, on any grid."""
        values = CORTEX[side], MARROW[side]
        labels = labels.crop(bounds(labels.data, margin=1) or WHOLE)
        if (box := bounds((labels.data == values[0]) | (labels.data == values[1]))) is None:
            raise LabelError(f"no voxel has the {side} condyle's values, {values[0]} and {values[1]}.")
        held = labels.grid.crop(box)
        corners, extent_mm = held.corners_mm, max(np.subtract(held.shape, 1) * held.spacing_mm)
        if extent_mm > LARGEST_LABELS_MM:
            raise LabelError(
                f"the {side} condyle's values, {values[0]} and {values[1]}, span {extent_mm:.0f} mm, and a "
                f"condyle with its ramus spans under {LARGEST_LABELS_MM:.0f}. Keep them to that condyle."
            )
        grid = Grid.covering(corners, SPACING_MM, margin_mm=MARGIN_MM)
        near = labels.crop(labels.grid.box(grid.corners_mm))
        cortex, marrow = (resample(near.with_data(near.data == value), grid) for value in values)
        return cls(side, cortex, marrow)

    def crop(self, box: Box) -> JointTissues:
        """Cortex and marrow in part of the grid."""
        return JointTissues(self.side, self.cortex.crop(box), self.marrow.crop(box))

    @cached_property
    def bone(self) -> Volume:
        return self.cortex.with_data(self.cortex.data + self.marrow.data)

    @property
    def marrow_share(self) -> Volume:
        """Of the bone at each voxel; 0 where there is none."""
        return self.marrow.with_data(self.marrow.data / np.maximum(self.bone.data, 0.1))
