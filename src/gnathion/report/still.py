"""Shaded pictures of surfaces, for the tooth chart and for readers without WebGL."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from gnathion.report.frame import Frame, unit
from gnathion.report.surface import Surface

LIGHT = unit((0.85, -0.42, -0.32))  # in a frame's axes: from the reader's upper left
SHADE, MAP_SHADE = 0.62, 0.4  # a map has lighter shadows, so that they are not read as values
Painted = tuple[Surface, ArrayLike]  # with one colour, or one for each vertex


def rasterise(index: np.ndarray, faces: np.ndarray, shape: tuple[int, int]) -> tuple[np.ndarray, ...]:
    """Find what each pixel sees, given vertices as (nearness, row, column).

    Returns the flat indices of the covered pixels, and the vertices (3, n) and weights (3, n) seen there.
    """
    nearness, row, column = np.ascontiguousarray(index.T, dtype=np.float32)
    corners = np.ascontiguousarray(faces.T)
    y, x = row[corners], column[corners]
    area = (x[2] - x[0]) * (y[1] - y[0]) - (x[1] - x[0]) * (y[2] - y[0])
    top, left = np.ceil(y.min(axis=0)).clip(min=0), np.ceil(x.min(axis=0)).clip(min=0)
    height = (np.floor(y.max(axis=0)).clip(max=shape[0] - 1) - top + 1).clip(min=0).astype(np.int32)
    width = (np.floor(x.max(axis=0)).clip(max=shape[1] - 1) - left + 1).clip(min=0).astype(np.int32)
    counts = np.where(area > 1e-6, height * width, 0)  # faces that look away are skipped

    # Try every pixel of every face's bounding box.
    face = np.repeat(np.arange(len(counts)), counts)
    down, across = np.divmod(np.arange(len(face)) - (np.cumsum(counts) - counts)[face], width[face])
    pixel_y, pixel_x = top[face] + down.astype(np.float32), left[face] + across.astype(np.float32)
    dy, dx = pixel_y - y[0][face], pixel_x - x[0][face]
    y, x = (np.divide(part[1:] - part[0], np.maximum(area, 1e-6)) for part in (y, x))
    second, third = x[1][face] * dy - y[1][face] * dx, y[0][face] * dx - x[0][face] * dy
    hit = np.flatnonzero((second >= -1e-4) & (third >= -1e-4) & (second + third <= 1 + 1e-4))

    pixels = pixel_y[hit].astype(np.intp) * shape[1] + pixel_x[hit].astype(np.intp)
    seen = corners.take(face[hit], axis=1)
    weights = np.array([1 - second[hit] - third[hit], second[hit], third[hit]])
    depth = (nearness[seen] * weights).sum(axis=0)
    nearest = np.full(shape[0] * shape[1], -np.inf, np.float32)
    np.maximum.at(nearest, pixels, depth)
    front = np.flatnonzero(depth == nearest[pixels])
    return pixels[front], seen.take(front, axis=1), weights.take(front, axis=1)


def draw(frame: Frame, solid: Sequence[Painted], glass: Sequence[Painted] = ()) -> Image.Image:
    """An RGBA image of solid surfaces seen through translucent ones, lit as the 3D view lights them."""
    image = _layer(frame, solid, translucent=False)
    return Image.alpha_composite(image, _layer(frame, glass, translucent=True)) if glass else image


def _layer(frame: Frame, painted: Sequence[Painted], *, translucent: bool) -> Image.Image:
    surfaces = [surface for surface, _ in painted]
    starts = np.cumsum([0, *(len(surface.vertices) for surface in surfaces)])
    faces = np.concatenate([surface.faces + start for surface, start in zip(surfaces, starts, strict=False)])
    index = frame.grid.to_index(np.concatenate([surface.vertices for surface in surfaces]))
    normals = np.concatenate([surface.normals for surface in surfaces]) @ frame.axes.T
    colours = np.concatenate([np.broadcast_to(colour, surface.vertices.shape) for surface, colour in painted])
    shade = MAP_SHADE if np.ndim(painted[0][1]) == 2 else SHADE
    light = 1.04 - shade * (1 - (normals @ LIGHT).clip(min=0))
    opacity = 0.13 + 0.5 * (1 - np.abs(normals[:, 0])) ** 2 if translucent else np.ones(len(light))
    shaded = np.column_stack([colours * light[:, None], 255 * opacity]).astype(np.float32)

    pixels, seen, weights = rasterise(index, faces, frame.shape)
    rgba = np.zeros((frame.shape[0] * frame.shape[1], 4), np.uint8)
    rgba[pixels] = (np.einsum("cp,cpk->pk", weights, shaded.take(seen, axis=0)) + 0.5).clip(0, 255)
    return Image.fromarray(rgba.reshape(*frame.shape, 4))
