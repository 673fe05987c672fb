"""Changing how a batch looks, as scanners and their software differ. It runs on the training device."""

import torch
from torch import Tensor

from gnathion.core.grey import FLOOR
from gnathion.simulate.imaging.probe import enlarge


def _each(grey: Tensor, low: float, high: float, share: float = 1.0) -> Tensor:
    """A random number for each patch, which is 0 for all but a share of them."""
    value, chance = torch.rand((2, len(grey), *[1] * (grey.ndim - 1)), device=grey.device)
    return (low + (high - low) * value) * (chance < share)


def _within_scan(grey: Tensor, changed: Tensor) -> Tensor:
    return torch.where(grey > FLOOR, changed.clamp(min=FLOOR), grey)


def recolour(grey: Tensor) -> Tensor:
    """Another gain, offset and curve. The order of grey values stays."""
    gain, bend, offset = (_each(grey, -most, most) for most in (0.18, 0.09, 0.09))
    ripple = _each(grey, 0, 0.05, 0.5) * (_each(grey, 2, 7) * grey + _each(grey, 0, 2 * torch.pi)).sin()
    return _within_scan(grey, grey * (1 + gain + bend * grey.clamp(max=2)) + offset + ripple)


def _streaks(grey: Tensor) -> Tensor:
    """A fan of bright and dark lines in some axial slices, as from metal beyond the patch."""
    x, y, z = (torch.arange(side, device=grey.device) - side / 2 for side in grey.shape[1:])
    bearing, distance = _each(grey, 0, 2 * torch.pi), _each(grey, 1, 3) * len(x)
    x, y = x[:, None, None], y[:, None]
    along, across = x * bearing.cos() + y * bearing.sin(), y * bearing.cos() - x * bearing.sin()
    ray = across * distance / (distance + along)
    lines = sum((ray * _each(grey, 0.1, 1.3) + _each(grey, 0, 2 * torch.pi)).sin() for _ in range(4))
    heights = (z - _each(grey, -0.4, 0.4) * len(z)) / _each(grey, 2, 10)
    return _each(grey, 0, 0.14, 0.15) * lines * (-heights.square().square()).exp()


def reprocess(grey: Tensor) -> Tensor:
    """Uneven contrast, noise, streaks and a softer or sharper look. No edge moves. Shape (n, x, y, z)."""
    shape = grey.shape[1:]

    def blotches(cells: list[int]) -> Tensor:
        return enlarge(torch.randn((len(grey), *cells), device=grey.device), shape)

    gain, offset = (blotches([5] * 3) * _each(grey, 0, most, 0.5) for most in (0.14, 0.07))
    image = grey * (1 + gain) + offset + torch.randn_like(grey) * _each(grey, 0, 0.05, 0.4)
    image += blotches([side // 2 + 1 for side in shape]) * _each(grey, 0, 0.07, 0.3) + _streaks(grey)
    image += blotches([4, 4, shape[2] // 6 + 1]) * _each(grey, 0, 0.12, 0.25)  # axial sheets
    softening = _each(grey, -0.15, 0.25, 0.35)
    for axis, side in enumerate(shape, 1):
        image.narrow(axis, 1, side - 2).add_(softening * image.diff(2, axis))
    return _within_scan(grey, image)
