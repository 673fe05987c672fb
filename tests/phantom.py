"""An analytic condyle on a ramus, with exactly known cortex, and scans of it made without the simulator."""

from dataclasses import dataclass, field

import numpy as np
from scipy import ndimage
from scipy.spatial.transform import Rotation

from gnathion.condyle.tissues import JointTissues
from gnathion.core.grid import Grid, affine_of, transform
from gnathion.core.volume import Volume

HEAD_RADIUS_MM, HALF_AXIS_MM = 4.5, 4.5  # the head is a capsule along x, 18 mm wide and 9 mm deep
NECK_RADIUS_MM = 4.0
NECK = np.array([0, np.sin(np.radians(20)), np.cos(np.radians(20))])
NOTCH_MM = np.array([0.0, -17.0, -15.0])  # the floor of the sigmoid notch
TISSUE, MARROW, CORTEX = 40.0, 300.0, 1400.0


def pose(degrees=(0, 0, 0), shift_mm=(0, 0, 0)):
    return affine_of(Rotation.from_euler("xyz", degrees, degrees=True).as_matrix(), shift_mm)


@dataclass(frozen=True)
class Phantom:
    """A left condyle, with the head's centre at the origin until `placed` moves it."""

    placed: np.ndarray = field(default_factory=pose)
    top_mm: float = 0.6  # the cortex at the top; it thickens evenly to `neck_mm` 14 mm lower
    neck_mm: float = 2.0
    gap_mm: float = 2.0  # to the fossa, a shell over the head
    drift: float = 0.0  # of the cortex's density, from one pole to the other
    loss_mm: float = 0.0  # taken off the upper front of the head
    bare: bool = False  # no cortex there

    def _own(self, points_mm):
        return np.moveaxis(transform(np.linalg.inv(self.placed), points_mm).astype(np.float32), -1, 0)

    def lesion(self, points_mm):
        """1 on a patch 5 mm across, fading to 0 around it."""
        x, y, z = self._own(points_mm)
        return np.clip((4.0 - np.sqrt(x**2 + (y + 2.5) ** 2 + (z - 3.5) ** 2)) / 1.5, 0, 1)

    def thickness_mm(self, points_mm):
        mm = np.interp(self._own(points_mm)[2], [-9.5, 4.5], [self.neck_mm, self.top_mm])
        return mm * (1 - self.lesion(points_mm)) if self.bare else mm

    def distances_mm(self, points_mm):
        """Signed distances to the bone, the marrow and the fossa; negative inside."""
        x, y, z = self._own(points_mm)
        head = np.sqrt(np.maximum(np.abs(x) - HALF_AXIS_MM, 0) ** 2 + y**2 + z**2) - HEAD_RADIUS_MM
        along = np.clip(y * NECK[1] + z * NECK[2], -32, 0).astype(np.float32)
        neck = np.sqrt(x**2 + (y - along * NECK[1]) ** 2 + (z - along * NECK[2]) ** 2) - NECK_RADIUS_MM
        notch = 9 - np.hypot(y - NOTCH_MM[1], z - NOTCH_MM[2] - 9)
        outline = np.maximum.reduce([notch, z + 9, y - 0.36 * z, -y - 28, -z - 32])
        bone = np.minimum.reduce([head, neck, np.maximum(np.abs(x) - 1.5, outline)])
        if self.loss_mm:
            bone = bone + self.loss_mm * self.lesion(points_mm)
        fossa = np.maximum(np.abs(head - self.gap_mm - 1) - 1, 1 - z)
        return bone, bone + self.thickness_mm(points_mm), fossa

    def _shares(self, grid, offset_mm=0.0):
        points = grid.to_world(np.moveaxis(np.indices(grid.shape), 0, -1))
        width = grid.spacing_mm.mean()
        bone, marrow, fossa = self.distances_mm(points)
        return points, *(
            np.clip(0.5 - (d - offset_mm) / width, 0, 1).astype(np.float32) for d in (bone, marrow, fossa)
        )

    def grid(self, spacing_mm, *, below_mm=24.0):
        corners = [(x, y, z) for x in (-13, 13) for y in (-28, 8) for z in (-below_mm, 9)]
        return Grid.covering(np.array(corners) + self.placed[:3, 3], spacing_mm)

    def scan(self, spacing_mm=0.3, *, blur_mm=0.25, noise=30.0, texture=0.0, seed=0, below_mm=24.0):
        """Partial volumes on a grid twice as fine, convolved with a Gaussian and sampled."""
        grid, random = self.grid(spacing_mm, below_mm=below_mm), np.random.default_rng(seed)
        fine = Grid(tuple(2 * n for n in grid.shape), grid.affine @ affine_of(np.eye(3) / 2))
        points, bone, marrow, fossa = self._shares(fine)
        cortex = CORTEX * (1 + self.drift * np.clip(self._own(points)[0] / 18, -0.5, 0.5))
        trabeculae = (
            ndimage.gaussian_filter(random.standard_normal(fine.shape, np.float32), 0.3 / fine.spacing_mm)
            if texture
            else 0
        )
        inner = MARROW + (texture * trabeculae / np.std(trabeculae) if texture else 0)
        grey = TISSUE + (cortex - TISSUE) * (bone + fossa) + (inner - cortex) * marrow
        grey = ndimage.gaussian_filter(grey, np.asarray(blur_mm) / fine.spacing_mm)[::2, ::2, ::2]
        return Volume(np.rint(grey + random.normal(0, noise, grid.shape)).astype(np.int16), grid.affine)

    def tissues(self, *, offset_mm=0.0, below_mm=24.0):
        """What a network would give whose surfaces lie `offset_mm` too far out."""
        grid = self.grid(0.3, below_mm=below_mm)
        _, bone, marrow, fossa = self._shares(grid, offset_mm)
        return JointTissues("left", *(Volume(data, grid.affine) for data in (bone - marrow, marrow, fossa)))
