"""Which grey values are shown as black and white. Grey values are not HU, so the anatomy decides."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from gnathion.core.mesh import Mesh
from gnathion.core.volume import Volume

SAMPLES = 30_000
UNDER_SURFACE_MM = 0.5
BLACK_AT, WHITE_AT = -0.35, 1.45  # with soft tissue at 0 and hard tissue at 1


@dataclass(frozen=True)
class Window:
    black: float
    white: float

    def image(self, values: np.ndarray) -> Image.Image:
        """An 8-bit image of the values. NaN, which stands for outside the scan, is black."""
        levels = np.subtract(values, self.black, dtype=np.float32)
        levels *= 255 / (self.white - self.black)
        return Image.fromarray(np.fmin(np.fmax(levels, 0), 255).astype(np.uint8))

    def raised(self, black: float, white: float) -> Window:
        """The part of this window between two fractions of it."""
        span = self.white - self.black
        return Window(self.black + black * span, self.black + white * span)


def choose_window(scan: Volume, hard_tissues: Sequence[Mesh]) -> Window:
    """Span from below soft tissue to above the teeth or cortex. Quantiles keep metal and padding out."""
    if not hard_tissues:
        return _whole_range(scan)
    beneath = np.concatenate([_points_beneath(mesh) for mesh in hard_tissues])
    hard = scan.sample(beneath)
    hard = hard[np.isfinite(hard)]
    around = _unpadded_sample(scan.crop(scan.grid.box(beneath, margin=round(5 / scan.grid.spacing_mm.min()))))
    if not len(hard) or not len(around):
        return _whole_range(scan)
    soft, bright = np.quantile(around, 0.4), np.quantile(hard, 0.75)
    if bright <= soft:
        return _whole_range(scan)
    return Window(float(soft + BLACK_AT * (bright - soft)), float(soft + WHITE_AT * (bright - soft)))


def _points_beneath(mesh: Mesh) -> np.ndarray:
    some = slice(None, None, max(len(mesh.vertices) // 300, 1))
    return mesh.vertices[some] - UNDER_SURFACE_MM * mesh.normals[some]


def _unpadded_sample(scan: Volume) -> np.ndarray:
    """Some voxels, without the lowest value, which pads a round field of view."""
    step = max(round((scan.data.size / SAMPLES) ** (1 / 3)), 1)
    values = scan.data[::step, ::step, ::step].astype(np.float32).ravel()
    values = values[np.isfinite(values)]
    unpadded = values[values > values.min(initial=np.inf)]
    return unpadded if len(unpadded) > len(values) / 4 else values


def _whole_range(scan: Volume) -> Window:
    values = _unpadded_sample(scan)
    black, white = np.quantile(values, (0.01, 0.998)) if len(values) else (0, 0)
    return Window(float(black), float(white if white > black else black + 1))
