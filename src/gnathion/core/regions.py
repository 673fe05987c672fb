"""Regions given as fields that cross 0.5 at their surface, and their place in a label map."""

import numpy as np
from scipy import ndimage

from gnathion.core.grid import Box, Grid
from gnathion.core.resample import resample
from gnathion.core.volume import Volume, memory_order

LOGIT_SPAN = 12.0
BLOCK_VOXELS = 1 << 21


def from_logit(logit: np.ndarray) -> np.ndarray:
    """From 0 to 1 in a straight line. Unlike a sigmoid, it interpolates to a surface with no steps."""
    return np.clip(logit * np.float32(1 / LOGIT_SPAN) + np.float32(0.5), 0, 1)


def softmax(logits: np.ndarray) -> np.ndarray:
    """Over the first axis, in place."""
    logits -= logits.max(axis=0)
    np.exp(np.maximum(logits, -30, out=logits), out=logits)
    logits /= logits.sum(axis=0)
    return logits


def bounds(mask: np.ndarray, margin: int = 0) -> Box | None:
    """The box that holds a mask or all labels, and `margin` more voxels; None if there are none."""
    if memory_order(mask) == "F":
        box = bounds(mask.T, margin)
        return box and box[::-1]
    planes = np.flatnonzero(mask.max(axis=(1, 2), initial=0))
    if not len(planes):
        return None
    flat = mask[planes[0] : planes[-1] + 1].max(axis=0)
    spans = planes, np.flatnonzero(flat.max(axis=1)), np.flatnonzero(flat.max(axis=0))
    return tuple(
        slice(max(int(span[0]) - margin, 0), min(int(span[-1]) + 1 + margin, n))
        for span, n in zip(spans, mask.shape, strict=True)
    )


def label_boxes(labels: np.ndarray) -> dict[int, Box]:
    """The box around each value other than 0, in the order of the values."""
    if memory_order(labels) == "F":
        return {value: box[::-1] for value, box in label_boxes(labels.T).items()}
    if (held := bounds(labels)) is None:
        return {}
    return {
        value: tuple(slice(a.start + b.start, a.start + b.stop) for a, b in zip(held, box, strict=True))
        for value, box in enumerate(ndimage.find_objects(labels[held]), 1)
        if box
    }


def large_pieces(mask: np.ndarray, *, share: float = 1.0, least: float = 0.0) -> np.ndarray:
    """The connected pieces with at least `share` of the largest one's voxels, and at least `least` voxels."""
    pieces, count = ndimage.label(mask)
    sizes = np.bincount(pieces[mask], minlength=count + 1)
    keep = sizes >= max(share * sizes.max(), least, 1)
    return mask if keep[1:].all() else keep[pieces]


def filled(mask: np.ndarray) -> np.ndarray:
    """A mask with all that it encloses."""
    gaps, count = ndimage.label(np.pad(~mask, 1, constant_values=True))
    return mask if count == 1 else gaps[1:-1, 1:-1, 1:-1] != 1


def confined(field: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """The field, changed only where it must be for its region to be the mask."""
    return np.where(mask == (field > 0.5), field, np.where(mask, np.float32(0.75), np.float32(0.25)))


def blank_labels(like: Volume) -> Volume:
    """Zeros on a volume's grid and in its memory order. They take no memory until they are written to."""
    return like.with_data(np.zeros(like.data.shape, np.uint8, memory_order(like.data)))


def paint(labels: Volume, region: Volume, value: int) -> None:
    """Write `value` wherever the region lies, a few slices at a time."""
    if (inner := bounds(region.data > 0.5, margin=2)) is None:
        return
    region = region.crop(inner)
    labels = labels.crop(labels.grid.box(region.grid.corners_mm))
    if labels.data.size == 0:
        return
    step = max(BLOCK_VOXELS // (labels.data.shape[0] * labels.data.shape[1]), 1)
    if step < labels.data.shape[2]:
        region = _parallel(region, labels.grid)
    for start in range(0, labels.data.shape[2], step):
        block = labels.crop((slice(None), slice(None), slice(start, start + step)))
        near = region.crop(region.grid.box(block.grid.corners_mm, margin=1))
        if (held := bounds(near.data > 0.5, margin=1)) is not None:
            block = block.crop(block.grid.box(near.grid.crop(held).corners_mm))
            if block.data.size:
                np.copyto(block.data, value, where=resample(region, block.grid).data > 0.5)


def _parallel(region: Volume, grid: Grid) -> Volume:
    """The region at about its own resolution along the axes of `grid`, from where resampling is quick."""
    cosines = (region.affine[:3, :3] / region.grid.spacing_mm).T @ (grid.affine[:3, :3] / grid.spacing_mm)
    if np.allclose(np.abs(cosines).max(axis=0), 1, rtol=0, atol=1e-9):
        return region
    steps = np.maximum(0.8 * region.grid.spacing_mm.min() // grid.spacing_mm, 1).astype(int)
    longer = Grid(tuple(np.add(grid.shape, steps)), grid.affine)
    return resample(region, longer.crop(tuple(slice(None, None, step) for step in steps)))
