"""What a scanner does to true densities: streaks, motion, blur, noise, shading and a limited field."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from gnathion.core.grid import Grid
from gnathion.simulate.anatomy.solids import coordinates
from gnathion.simulate.imaging.probe import enlarge, waves
from gnathion.simulate.imaging.scanner import Field, Scanner

VIEWS = 64
HARDENING_FROM = 1.25  # denser matter hardens the beam
BAND_MM, BANDS_REACH_MM = (14, 14, 1.8), 16.0
GHOST_SHARE = 0.25  # of the projections, those taken after the head has moved


def blur(image: Tensor, sigmas_voxels: np.ndarray) -> Tensor:
    for axis, sigma in enumerate(sigmas_voxels):
        if sigma > 0.25:
            at = torch.arange(image.shape[axis], device=image.device)
            weights = (-0.5 * ((at[:, None] - at) / sigma) ** 2).clamp_(min=-40).exp_()
            image = (image.movedim(axis, -1) @ (weights / weights.sum(0))).movedim(-1, axis)
    return image.contiguous()


def streaks(density: Tensor, spacing_mm: float, strength: float, noise: torch.Generator) -> Tensor:
    """The error that filtered back-projection makes of rays that dense matter has hardened or starved."""
    result = torch.zeros_like(density)
    excess = (density - HARDENING_FROM).clamp_(min=0).flatten(0, 1)
    pixels, slices = excess.any(1).nonzero()[:, 0], excess.any(0).nonzero()[:, 0]
    if not len(slices):
        return result
    columns, rows, _ = density.shape
    bins = int(np.hypot(columns, rows)) + 16
    angles = (torch.arange(VIEWS) + torch.rand(VIEWS, generator=noise)).to(density.device) * (np.pi / VIEWS)
    across = torch.cartesian_prod(*(torch.arange(n, device=density.device) - n / 2 for n in (columns, rows)))
    rays = (across @ torch.stack([angles.cos(), angles.sin()]) + bins / 2).long()
    rays += torch.arange(VIEWS, device=density.device) * bins
    dense = excess[pixels][:, slices] * spacing_mm
    paths = density.new_zeros(VIEWS * bins, len(slices))
    for view in rays[pixels].T:
        paths.index_add_(0, view, dense)
    smoothing = np.array([0, max(0.35 / spacing_mm, 0.9), 0])
    paths = blur(paths.view(VIEWS, bins, -1), smoothing)
    starved = blur(torch.randn(paths.shape, generator=noise).to(paths.device), smoothing)
    error = strength * paths * (paths / (paths + 25)) * (0.12 * starved - 0.75)
    ramp = torch.fft.rfftfreq(2 * bins, spacing_mm, device=density.device)[:, None]
    filtered = torch.fft.irfft(torch.fft.rfft(error, 2 * bins, dim=1) * ramp, dim=1)[:, :bins]
    back = functional.embedding_bag(rays, filtered.reshape(VIEWS * bins, -1).contiguous(), mode="sum")
    result[:, :, slices] = back.view(columns, rows, -1) * (np.pi / VIEWS)
    return result


def _bands(grid: Grid, noise: torch.Generator) -> Tensor:
    """Bright and dark sheets at the height of the crowns, where a cone beam's rays are hardest. About ±1."""
    counts = np.maximum(np.rint(grid.spacing_mm * grid.shape / BAND_MM).astype(int), 2)
    sheets = torch.randn((2, *counts), generator=noise)
    heights = torch.linspace(grid.corners_mm[0, 2], grid.corners_mm[-1, 2], counts[2])
    field = sheets[0] * (0.6 * sheets[1]).exp() * (-((heights / BANDS_REACH_MM) ** 2)).exp()
    return enlarge(field, grid.shape)


def outside_field(grid: Grid, field: Field) -> tuple[np.ndarray, np.ndarray]:
    """How far, in mm, each voxel lies beyond the cylinder's wall, and beyond its ends."""
    x, y, z = (line - centre for line, centre in zip(coordinates(grid), field.centre_mm, strict=True))
    radii = np.hypot(x, y)
    return radii - field.radius_mm, np.abs(z) - field.height_mm / 2 + np.float32(field.taper) * radii


def _shifted(density: Tensor, shift_voxels: np.ndarray) -> Tensor:
    for axis, voxels in enumerate(np.rint(shift_voxels).astype(int)):
        size = density.shape[axis]
        density = density.index_select(
            axis, (torch.arange(size, device=density.device) + voxels).clamp_(0, size - 1)
        )
    return density


def degrade(density: Tensor, grid: Grid, scanner: Scanner) -> Tensor:
    """Grey values from true densities on a grid along the LPS axes."""
    noise, spacing = torch.Generator().manual_seed(scanner.seed), grid.spacing_mm
    sigmas = np.array(scanner.blur_mm) / spacing
    if scanner.streaks:
        density = density + streaks(density, float(spacing[0]), scanner.streaks, noise)
    if scanner.ghost_mm:
        density = torch.lerp(density, _shifted(density, np.array(scanner.ghost_mm) / spacing), GHOST_SHARE)
    image = blur(density, sigmas)
    if scanner.noise:
        grain = blur(torch.randn(image.shape, generator=noise).to(image.device), sigmas * scanner.noise_grain)
        image += grain * (scanner.noise * min(0.3 / spacing.mean(), 1.2) / grain.std())
    if scanner.sharpening:
        image += scanner.sharpening * (image - blur(image, np.hypot(sigmas * 1.5, 0.25 / spacing)))
    nodes = np.stack(np.meshgrid(*(np.linspace(0, n - 1, 12) for n in grid.shape), indexing="ij"), axis=-1)
    places = image.new_tensor(grid.to_world(nodes))
    drift = torch.stack([waves(places, scanner.seed, name, 130) for name in ("gain", "offset")])
    gain, offset = enlarge(drift, grid.shape)
    image += scanner.shading * ((image - scanner.air) * gain * 0.6 + offset * 0.5)
    if banding := scanner.shading * scanner.streaks:
        image += banding * _bands(grid, noise).to(image.device)
    if scanner.field:
        wall, ends = (image.new_tensor(part) for part in outside_field(grid, scanner.field))
        # Matter outside the field brightens what lies near its wall and its ends.
        glow = (
            5 * (wall.clamp(max=0) / 2.5).exp()
            + (0.7 + offset).clamp(0, 2) * 6 * (ends.clamp(max=0) / (4 + 4 * gain.abs())).exp()
        )
        image += (image - scanner.air).clamp_(0, 0.5) * glow * scanner.shading
        image.masked_fill_((wall > 0) | (ends > 0), scanner.padding)
    return image.clamp_(max=scanner.ceiling)
