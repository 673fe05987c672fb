"""The edges of labelled regions, as SVG paths."""

from dataclasses import dataclass

import contourpy
import numpy as np
from numpy.typing import ArrayLike

from gnathion.report.colours import Colour

PATH_UNITS = 10  # per pixel; paths are written in whole numbers


@dataclass(frozen=True)
class Outline:
    kind: str  # tooth, pulp, bone, cortex, marrow, before or after
    colour: Colour
    path: str
    fdi: int | None = None
    label_at: tuple[float, float] | None = None  # fractions of the picture's width and height


def trace(inside: np.ndarray, *, corner: ArrayLike = (0, 0), step: int = 1) -> str:
    """The closed lines where `inside` passes 0.5, or "" if it nowhere does.

    `inside[0, 0]` is the picture's pixel `corner` (row, column), and its neighbours are `step` pixels away.
    """
    rows, columns = (np.flatnonzero((inside > 0.5).any(axis=axis)) for axis in (1, 0))
    if not len(rows):
        return ""
    top, left = max(rows[0] - 1, 0), max(columns[0] - 1, 0)
    near = inside[top : rows[-1] + 2, left : columns[-1] + 2]
    padded = np.zeros(np.add(near.shape, 2))
    padded[1:-1, 1:-1] = near
    shift = (np.add(corner, 0.5) + step * np.array([top - 1, left - 1]))[::-1]
    loops = contourpy.contour_generator(z=padded).lines(0.5)
    return "".join(_closed_path(_smoothed(np.asarray(loop)) * step + shift) for loop in loops)


def segments_path(segments: np.ndarray) -> str:
    """Loose lines of shape (n, 2 ends, 2), in pixels as (column, row)."""
    whole = np.round((segments + 0.5) * PATH_UNITS).astype(int)
    return ("M%d %dL%d %d" * len(whole)) % tuple(whole.ravel().tolist())


def _smoothed(loop: np.ndarray) -> np.ndarray:
    """Take out the steps that pixels leave. A loop round a pixel or two would shrink, so it stays."""
    if len(loop) < 14:
        return loop[:-1]
    ring = np.concatenate([loop[-3:-1], loop, loop[1:2]])
    return (ring[:-4:2] + 2 * ring[1:-3:2] + 3 * ring[2:-2:2] + 2 * ring[3:-1:2] + ring[4::2]) / 9


def _closed_path(points: np.ndarray) -> str:
    whole = np.round(points * PATH_UNITS).astype(int)
    moves = " ".join(map(str, (whole[1:] - whole[:-1]).ravel().tolist()))
    return f"M{whole[0, 0]} {whole[0, 1]}l{moves}z"
