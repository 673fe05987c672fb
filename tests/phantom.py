"""An analytic condyle on a ramus, with exactly known cortex, and scans of it made without the simulator."""

from dataclasses import dataclass, field, replace
from functools import cache, reduce

import numpy as np
from scipy import ndimage
from scipy.spatial.transform import Rotation

from gnathion.condyle.measure import measure_condyle
from gnathion.condyle.tissues import JointTissues
from gnathion.core.grid import Grid, affine_of, transform
from gnathion.core.results import Results, ScanInfo
from gnathion.core.volume import Volume

HEAD_RADIUS_MM, HALF_AXIS_MM = 4.5, 4.5  # the head is a capsule along x, 18 mm wide and 9 mm deep
NECK_RADIUS_MM = 4.0
NECK = np.array([0, np.sin(np.radians(20)), np.cos(np.radians(20))])
NOTCH_MM = (0.0, -17.0, -15.0)  # the floor of the sigmoid notch
TISSUE, MARROW, CORTEX = 40.0, 300.0, 1400.0


def pose(degrees=(0, 0, 0), shift_mm=(0, 0, 0)):
    return affine_of(Rotation.from_euler("xyz", degrees, degrees=True).as_matrix(), shift_mm)


@dataclass(frozen=True, eq=False)
class Phantom:
    """A left condyle, with the head's centre at the origin until `placed` moves it."""

    placed: np.ndarray = field(default_factory=pose)
    top_mm: float = 0.6  # the cortex at the top; it thickens evenly to `neck_mm` 14 mm lower
    neck_mm: float = 2.0
    gap_mm: float = 2.0  # to the fossa, a shell over the head
    drift: float = 0.0  # of the cortex's density, from one pole to the other
    loss_mm: float = 0.0  # taken off the upper front of the head
    bare: bool = False  # no cortex there
    below_mm: float = 24.0  # the field of view reaches this far below the head's centre
    ahead_mm: float = 28.0  # and this far in front of it

    @property
    def head_only(self):
        return replace(self, below_mm=11.0, ahead_mm=10.0)

    def _own(self, points_mm):
        return np.moveaxis(transform(np.linalg.inv(self.placed), points_mm).astype(np.float32), -1, 0)

    def lesion(self, points_mm):
        """1 on a patch 5 mm across, fading to 0 around it."""
        return self._lesion(*self._own(points_mm))

    def thickness_mm(self, points_mm):
        """Along the inward normal from points on the outer surface of the head."""
        own = self._own(points_mm)
        steps = 0.01 * np.eye(3, dtype=np.float32)[..., None]
        slopes = np.array([self._distances(*own + s)[0] - self._distances(*own - s)[0] for s in steps])
        normals = slopes / np.linalg.norm(slopes, axis=0)
        surface = own - self._distances(*own)[0] * normals
        mm = self._cortex(*surface)
        for _ in range(3):
            mm = self._cortex(*surface - mm * normals)
        return mm

    def distances_mm(self, points_mm):
        """Signed distances to the bone, the marrow and the fossa; negative inside."""
        return self._distances(*self._own(points_mm))

    def _lesion(self, x, y, z):
        return np.clip((4.0 - np.sqrt(x**2 + (y + 2.5) ** 2 + (z - 3.5) ** 2)) / 1.5, 0, 1)

    def _cortex(self, x, y, z):
        mm = self.top_mm + (self.neck_mm - self.top_mm) * np.clip((4.5 - z) / 14, 0, 1)
        return mm * (1 - self._lesion(x, y, z)) if self.bare else mm

    def _distances(self, x, y, z):
        _, back, up = NECK.tolist()
        head = np.sqrt(np.maximum(np.abs(x) - HALF_AXIS_MM, 0) ** 2 + y**2 + z**2) - HEAD_RADIUS_MM
        along = np.clip(y * back + z * up, -32, 0)
        neck = np.sqrt(x**2 + (y - along * back) ** 2 + (z - along * up) ** 2) - NECK_RADIUS_MM
        notch = 9 - np.sqrt((y - NOTCH_MM[1]) ** 2 + (z - NOTCH_MM[2] - 9) ** 2)
        ramus = reduce(np.maximum, [notch, z + 9, y - 0.36 * z, -y - 28, -z - 32, np.abs(x) - 1.5])
        bone = np.minimum(np.minimum(head, neck), ramus)
        if self.loss_mm:
            bone = bone + self.loss_mm * self._lesion(x, y, z)
        fossa = np.maximum(np.abs(head - self.gap_mm - 1) - 1, 1 - z)
        return bone, bone + self._cortex(x, y, z), fossa

    def _shares(self, grid, offset_mm=0.0):
        """Each voxel's shares of bone, marrow and fossa, and its place along the long axis."""
        shares, width = np.empty((4, *grid.shape), np.float32), float(grid.spacing_mm.mean())
        first = self._own(grid.to_world(np.moveaxis(np.indices((1, *grid.shape[1:])), 0, -1)))[:, 0]
        step = (np.linalg.inv(self.placed) @ grid.affine)[:3, 0, None, None].astype(np.float32)
        for index in range(grid.shape[0]):
            own = first + index * step
            distances = np.array(self._distances(*own))
            shares[:3, index], shares[3, index] = np.clip(0.5 - (distances - offset_mm) / width, 0, 1), own[0]
        return shares

    def grid(self, spacing_mm):
        corners = [(-12.5, -self.ahead_mm, -self.below_mm), (12.5, 8, 9)]
        return Grid.covering(np.array(corners) + self.placed[:3, 3], spacing_mm)

    def scan(self, spacing_mm=0.3, *, blur_mm=0.25, noise=30.0, texture=0.0, seed=0):
        """Partial volumes on a grid of at most 0.2 mm, convolved with a Gaussian and sampled."""
        grid, random = self.grid(spacing_mm), np.random.default_rng(seed)
        factors = np.ceil(grid.spacing_mm / 0.2 - 1e-6).astype(int)
        fine = Grid(tuple(factors * grid.shape), grid.affine @ affine_of(np.diag(1 / factors)))
        bone, marrow, fossa, across = self._shares(fine)
        cortex, inner = CORTEX * (1 + self.drift * np.clip(across / 18, -0.5, 0.5)), MARROW
        if texture:
            trabeculae = ndimage.uniform_filter(random.standard_normal(fine.shape, np.float32), 5)
            inner = MARROW + texture * trabeculae / trabeculae.std()
        grey = TISSUE + (cortex - TISSUE) * (bone + fossa) + (inner - cortex) * marrow
        for axis, sigma in enumerate(np.asarray(blur_mm) / fine.spacing_mm):
            grey = ndimage.gaussian_filter1d(grey, sigma, axis)
            grey = grey.take(range(0, fine.shape[axis], factors[axis]), axis)
        return Volume(np.rint(grey + random.normal(0, noise, grid.shape)).astype(np.int16), grid.affine)

    def tissues(self, *, offset_mm=0.0):
        """What a network would give whose surfaces lie `offset_mm` too far out."""
        grid = self.grid(0.3)
        bone, marrow, fossa, _ = self._shares(grid, offset_mm)
        return JointTissues("left", *(Volume(data, grid.affine) for data in (bone - marrow, marrow, fossa)))

    def measured(self, spacing_mm=0.3, *, offset_mm=0.0, method="fit", **imaging):
        """The condyle, and the codes of its findings."""
        scan, tissues = self.scan(spacing_mm, **imaging), self.tissues(offset_mm=offset_mm)
        condyle, _, findings = measure_condyle(scan, tissues, method=method)
        return condyle, {finding.code for finding in findings}

    def errors_mm(self, condyle):
        """The thickness's error at the head's measured vertices, and whether each interval holds it."""
        found = condyle.thickness
        known = (found.vertex_region > 0) & np.isfinite(found.vertex_mm)
        errors = found.vertex_mm[known] - self.thickness_mm(condyle.mesh.vertices[known])
        return errors, np.abs(errors) < found.vertex_uncertainty_mm[known]


@cache
def upright():
    """The phantom as it stands, with its ramus, measured once for all tests."""
    return Phantom().measured()[0]


def visit(*condyles):
    """Results that hold nothing but these condyles."""
    grid = Grid.around((0, 0, 0), 4, 0.3)
    scan = ScanInfo(
        grid.shape, (0.3,) * 3, tuple(map(tuple, grid.affine.tolist())), "array", None, None, True
    )
    return Results(scan, None, None, {}, {c.side: c for c in condyles}, {}, (), {}, None, None)
