"""Reading a subject's solids and smooth fields at the voxels of a scan."""

import zlib
from collections.abc import Callable
from functools import cache, lru_cache

import numpy as np
import torch
from numpy.typing import ArrayLike
from torch import Tensor
from torch.nn import functional

from gnathion.core.grid import Box, Grid, affine_of, transform
from gnathion.core.volume import Volume
from gnathion.simulate.anatomy.solids import FAR_MM

WARPS = ((110.0, 1.5), (32.0, 0.35))  # wavelength and standard deviation, in mm
WAVES = 6
TEXTURE_CELLS = 40


def apply(matrix: np.ndarray, points: Tensor) -> Tensor:
    """Apply a 4×4 affine matrix to points of shape (..., 3). Each coordinate lies together in memory."""
    known, planes = points.new_tensor(matrix), points.movedim(-1, 0)
    return torch.addmm(known[:3, 3:], known[:3, :3], planes.reshape(3, -1)).view(planes.shape).movedim(0, -1)


@lru_cache(maxsize=64)
def _interpolation(few: int, many: int, device: torch.device) -> Tensor:
    return (1 - (torch.linspace(0, few - 1, many)[:, None] - torch.arange(few)).abs()).clamp(min=0).to(device)


def enlarge(field: Tensor, shape: tuple[int, ...]) -> Tensor:
    """Trilinear, from corner to corner of the last three axes. Matrix products beat torch's own on a CPU."""
    x, y, z = (_interpolation(*sizes, field.device) for sizes in zip(field.shape[-3:], shape, strict=True))
    return (x @ (y @ (field @ z.T)).flatten(-2)).unflatten(-1, shape[1:])


def smooth_union(a: Tensor, b: Tensor, blend_mm: float) -> Tensor:
    return torch.minimum(a, b) - (blend_mm - (a - b).abs_()).clamp_(min=0).square_() / (4 * blend_mm)


def ellipsoid(points: Tensor, centre: ArrayLike, radii: ArrayLike) -> Tensor:
    """A lower bound on the signed distance to an ellipsoid; exact for a ball."""
    sizes = np.broadcast_to(radii, 3).astype(float)
    scaled = (points - points.new_tensor(np.asarray(centre))) / points.new_tensor(sizes)
    return (scaled.square_().sum(-1).sqrt_() - 1) * sizes.min()


def generator(seed: int, name: str) -> np.random.Generator:
    """The random numbers that go by this name, whatever else has been drawn."""
    return np.random.default_rng([seed, zlib.crc32(name.encode())])


def waves(points: Tensor, seed: int, name: str, wavelength_mm: float) -> Tensor:
    """A smooth random field with mean 0 and standard deviation 1."""
    rng = generator(seed, name)
    frequencies = points.new_tensor(rng.normal(0, 2 * np.pi / wavelength_mm / np.sqrt(3), (3, WAVES)))
    phases = points.new_tensor(rng.uniform(0, 2 * np.pi, (WAVES, 1)))
    angles = torch.addmm(phases, frequencies.T, points.movedim(-1, 0).reshape(3, -1))
    return angles.sin_().sum(0).mul_(np.sqrt(2 / WAVES)).view(points.shape[:-1])


def _warp(points: Tensor, seed: int) -> Tensor:
    axes = [
        sum(size * waves(points, seed, f"warp{a}{length}", length) for length, size in WARPS) for a in "xyz"
    ]
    return torch.stack(axes).movedim(0, -1)  # type: ignore[arg-type]


def to_scan(points_mm: ArrayLike, pose: np.ndarray, seed: int) -> np.ndarray:
    """Where points of the occlusal frame come to lie in a scan."""
    target = torch.tensor(np.asarray(points_mm), dtype=torch.float64)
    guess = target
    for _ in range(6):
        guess = target - _warp(guess, seed)
    return transform(pose, guess.numpy())


@cache
def _texture(device: str) -> Tensor:
    cells = torch.randn([TEXTURE_CELLS] * 3, generator=torch.Generator().manual_seed(0))
    return cells.to(device) * 1.8  # interpolation takes the standard deviation back to about 1


def _sample(cells: Tensor, where: Tensor, padding: str) -> Tensor:
    row = where.reshape(1, 1, 1, -1, 3)
    values = functional.grid_sample(cells[None, None], row, padding_mode=padding, align_corners=True)
    return values.view(where.shape[:-1])


def only(wanted: Tensor, points: Tensor, field: Callable[[Tensor], Tensor], elsewhere: float) -> Tensor:
    """A costly field, worked out at the wanted points alone."""
    index = wanted.flatten().nonzero()[:, 0]
    values = points.new_full((wanted.numel(),), elsewhere)
    if len(index):
        planes = [plane.flatten().index_select(0, index) for plane in points.unbind(-1)]
        values.index_copy_(0, index, field(torch.stack(planes).T))
    return values.view(wanted.shape)


class Probe:
    """The voxels of a grid, traced back through the pose and a smooth warp into the occlusal frame.

    Smooth fields are worked out at `nodes`, a few millimetres apart, and `spread` to the voxels.
    """

    def __init__(
        self, grid: Grid, pose: np.ndarray, seed: int, device: str = "cpu", *, warped: bool = True
    ) -> None:
        self.grid, self.seed, self.device = grid, seed, device
        self.node_mm = max(2.0, 2.5 * float(grid.spacing_mm.min()))
        lines = [
            torch.linspace(0, n - 1, max(int(np.ceil(n * step / self.node_mm)), 2), device=device)
            for n, step in zip(grid.shape, grid.spacing_mm, strict=True)
        ]
        self.scan_nodes = apply(grid.affine, torch.stack(torch.meshgrid(*lines, indexing="ij"), dim=-1))
        posed = apply(np.linalg.inv(pose), self.scan_nodes)
        self.nodes = posed + _warp(posed, seed) if warped else posed
        self.points = self.spread(self.nodes.movedim(-1, 0)).movedim(0, -1)
        flat = self.nodes.reshape(-1, 3)
        self._low, self._high = flat.amin(0).cpu().numpy(), flat.amax(0).cpu().numpy()

    def spread(self, field: Tensor) -> Tensor:
        return enlarge(field, self.grid.shape)

    def waves(self, name: str, wavelength_mm: float) -> Tensor:
        """A smooth field of this subject's, at the nodes."""
        return waves(self.nodes, self.seed, name, wavelength_mm)

    def texture(self, cell_mm: float, wanted: Tensor) -> Tensor:
        """Fine noise that is fixed in the body, at the wanted voxels, and 0 at the others."""
        skew = np.linalg.qr(generator(self.seed, "texture").normal(size=(3, 3)))[0]
        matrix, cells = affine_of(skew * 2 / TEXTURE_CELLS / cell_mm), _texture(self.device)
        return only(wanted, self.points, lambda some: _sample(cells, apply(matrix, some), "reflection"), 0)

    @staticmethod
    def _normalised(solid: Volume, points: Tensor) -> Tensor:
        """Points as `grid_sample` takes them: from −1 to 1 across the solid's grid, last axis first."""
        unit = affine_of(np.diag(2 / (np.array(solid.data.shape) - 1)), (-1, -1, -1))
        return apply((unit @ np.linalg.inv(solid.affine))[[2, 1, 0, 3]], points)

    def box(self, solid: Volume) -> Box | None:
        """The voxels that a solid's grid may reach, if any."""
        corners = solid.grid.corners_mm
        if (corners.min(axis=0) > self._high).any() or (corners.max(axis=0) < self._low).any():
            return None
        slack = 1 + self.node_mm / (solid.grid.spacing_mm * solid.data.shape)[::-1]
        near = (self._normalised(solid, self.nodes).abs_() < self.nodes.new_tensor(slack)).all(-1).nonzero()
        if not len(near):
            return None
        scale = (np.array(self.grid.shape) - 1) / (np.array(self.nodes.shape[:3]) - 1)
        low, high = (near.amin(0).cpu().numpy() - 0.6) * scale, (near.amax(0).cpu().numpy() + 0.6) * scale
        return tuple(slice(max(int(a), 0), int(b) + 2) for a, b in zip(low, high, strict=True))

    def read(self, solid: Volume, points: Tensor) -> Tensor:
        """A solid's distances at points of shape (..., 3); beyond its grid, those at its edge."""
        return _sample(
            torch.from_numpy(solid.data).to(self.device), self._normalised(solid, points), "border"
        )

    def distance(self, solid: Volume) -> Tensor:
        """A solid's distances at every voxel."""
        result = self.points.new_full(self.grid.shape, FAR_MM)
        if box := self.box(solid):
            result[box] = self.read(solid, self.points[box])
        return result
