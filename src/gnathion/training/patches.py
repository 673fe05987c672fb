"""Cutting varied training patches from views."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from gnathion.core.grey import normalise
from gnathion.core.grid import Box, Grid
from gnathion.core.labels import PERMANENT_TEETH, is_left, is_upper, mirrored
from gnathion.core.stages import OFFSET_MM, TOOTH_KINDS, Scaling, Stage
from gnathion.core.volume import Volume
from gnathion.teeth.guidance import blobs, guidance
from gnathion.training import targets
from gnathion.training.recipes import Recipe
from gnathion.training.views import DECOY_OVERLAP, View

Patch = dict[str, np.ndarray]
POOL_VIEWS = 160
POOL_VOXELS = 170_000_000  # fewer views are kept where they are large
MISORIENTED_SHARE = 0.12
VOTE_MM = 1.2  # between detect's votes, as refine is taught to expect them
TIP_WEIGHT, TIP_SIGMA_MM = 8.0, 2.0  # a root's tip has few voxels, but sets the tooth's length
IGNORED = -1


def _table(value: Callable[[int], int], otherwise: int) -> np.ndarray:
    return np.array([value(label) if label in PERMANENT_TEETH else otherwise for label in range(256)])


_MIRRORED_TEETH = np.array([mirrored(label) for label in range(256)], np.uint8)
_TRAITS = np.stack(
    [_table(lambda fdi: fdi % 10 - 1, TOOTH_KINDS - 1), _table(is_upper, IGNORED), _table(is_left, IGNORED)]
).astype(np.int8)


@dataclass(frozen=True, eq=False)
class Prepared:
    """A view with its slow work done, ready for many patches."""

    image: np.ndarray
    target: np.ndarray  # a class map, or for detect the teeth
    offsets: np.ndarray | None = None  # to the skeleton
    votes: tuple[
        np.ndarray, ...
    ] = ()  # for refine: points in and beside the tooth, their skeleton points, and which are its own
    tips: np.ndarray | None = None  # for refine
    numbered: bool = True
    complete: bool = True  # no arch is left unlabelled
    ignore: np.ndarray | None = None  # for detect; a class map allows every class there


def _vote_step(spacing_mm: float) -> int:
    return max(round(VOTE_MM / 2 / spacing_mm - 1e-3), 1)


def prepare(view: View, stage: Stage, scaling: Scaling = "tissue") -> Prepared | None:
    """None where a view has nothing to learn from."""
    image = normalise(view.image, stage, scaling).astype(np.float16)
    if stage == "locate":
        return Prepared(image, targets.locate_classes(view))
    if stage == "condyle":
        return Prepared(image, targets.condyle_classes(view))
    teeth = view.labels["teeth"]
    if stage == "detect":
        complete = not view.unlabelled & {"upper teeth", "lower teeth"}
        return Prepared(
            image,
            teeth,
            targets.skeleton_offsets(teeth),
            numbered=view.numbered,
            complete=complete,
            ignore=view.ignore,
        )
    step = _vote_step(view.image.grid.spacing_mm[0])
    coarse = teeth[::step, ::step, ::step]
    if view.decoy_mm is not None:
        coarse = _with_decoy(
            Volume(coarse, view.image.grid.crop((slice(None, None, step),) * 3).affine), view
        )
    if (coarse == view.tooth).sum() < 150:
        return None
    index = np.argwhere(coarse)
    skeleton = index + targets.skeleton_offsets(coarse)[:, *index.T].T
    return Prepared(
        image,
        targets.refine_classes(view),
        votes=(index * step, skeleton * step, coarse[*index.T] == view.tooth),
        tips=step * targets.tips(teeth[::step, ::step, ::step] == view.tooth, window=7),
    )


def _with_decoy(teeth: Volume, view: View) -> np.ndarray:
    """The teeth and the view's decoy, unless a tooth that has drifted there would be taken for it."""
    assert view.decoy_mm is not None
    index = np.rint(teeth.grid.to_index(view.decoy_mm[teeth.grid.depth_mm(view.decoy_mm) > 0])).astype(int)
    decoy = np.zeros(teeth.data.shape, bool)
    decoy[*index.T] = True
    free = decoy & (teeth.data == 0)
    clear = free.sum() > (1 - DECOY_OVERLAP) * decoy.sum()
    return np.where(free, np.uint8(view.tooth), teeth.data) if clear else teeth.data


def _box(rng: np.random.Generator, shape: tuple[int, ...], patch: tuple[int, ...]) -> Box:
    starts = rng.integers(0, np.subtract(shape, patch) + 1)
    return tuple(slice(start, start + size) for start, size in zip(starts, patch, strict=True))


def _swap_heads(classes: np.ndarray) -> np.ndarray:
    right, left = (targets.bits("locate", f"{side} head") for side in ("right", "left"))
    return classes & (255 - right - left) | (classes & right) * 2 | (classes & left) // 2


def _locate(rng: np.random.Generator, view: Prepared, recipe: Recipe) -> Patch:
    image, classes, upright = view.image, view.target, rng.random() > MISORIENTED_SHARE
    if rng.random() < 0.5:
        image, classes = image[::-1], _swap_heads(classes[::-1])
    if not upright:
        order = rng.permutation(3) if rng.random() < 0.3 else np.arange(3)
        flips = [(2,), (1,), (1, 2)][rng.choice(3, p=[0.6, 0.2, 0.2])]
        image, classes = (np.flip(part.transpose(order), flips) for part in (image, classes))
    box = _box(rng, image.shape, recipe.patch)
    return {
        "image": image[box][None],
        "classes": classes[box],
        "upright": np.array(upright, np.float32),
    }


def _detect(rng: np.random.Generator, view: Prepared, recipe: Recipe) -> Patch:
    assert view.offsets is not None
    box, stride = _box(rng, view.image.shape, recipe.patch), recipe.design.output_stride
    image, teeth, skeleton = view.image[box], view.target[box], view.offsets[:, *box]
    mirror = rng.random() < 0.5
    if mirror:
        image, teeth, skeleton = image[::-1], teeth[::-1], skeleton[:, ::-1]
    teeth, skeleton = (part[..., ::stride, ::stride, ::stride] for part in (teeth, skeleton))
    teeth = _MIRRORED_TEETH[teeth] if mirror else teeth
    index = np.array(np.nonzero(teeth))
    labels = teeth[*index]
    counts = np.maximum(np.bincount(labels), 1)
    centroids = np.stack([np.bincount(labels, line) / counts for line in index])
    offsets, weight = np.zeros((6, *teeth.shape), np.float16), np.zeros(teeth.shape, np.float16)
    steps = np.concatenate([(centroids[:, labels] - index) * stride, skeleton[:, *index]])
    steps[3] *= -1 if mirror else 1
    offsets[:, *index] = steps * (recipe.design.spacing_mm / OFFSET_MM)
    weight[*index] = 1 / np.sqrt(np.maximum(counts, 800 / stride**3))[labels]
    known = np.ones(teeth.shape, bool)
    if view.ignore is not None:
        known &= ~view.ignore[box][:: -1 if mirror else 1][::stride, ::stride, ::stride]
    if not view.complete:  # trust the background only at the heights where teeth are labelled
        known &= teeth.any(axis=(0, 1))
    return {
        "image": image[None],
        "tooth": teeth > 0,
        "known": known,
        "offsets": offsets,
        "weight": weight,
        "traits": _TRAITS.take(teeth, axis=1)
        if view.numbered
        else np.full((3, *teeth.shape), IGNORED, np.int8),
    }


def _refine(rng: np.random.Generator, view: Prepared, recipe: Recipe) -> Patch:
    """Guidance is spoiled as detect spoils it: votes fall short, scatter, miss a part or stray in."""
    box, spacing = _box(rng, view.image.shape, recipe.patch), recipe.design.spacing_mm
    points, skeleton, own = view.votes
    assert view.tips is not None
    corner = [side.start for side in box]
    points, skeleton, tips = ((part - corner) * spacing for part in (points, skeleton, view.tips))
    centroid = points[own].mean(axis=0)
    voting = own.copy()
    if rng.random() < 0.5:
        reach = np.linalg.norm(points - centroid, axis=1)
        voting &= reach < reach[own].max() - rng.uniform(0, 4)
    if rng.random() < 0.3:
        spot = np.linalg.norm(points - points[rng.choice(np.flatnonzero(own))], axis=1) < rng.uniform(
            1.5, 3.5
        )
        voting = voting | spot if rng.random() < 0.5 else voting & ~spot
    voting &= rng.random(len(own)) < rng.uniform(0.8, 1.2) * (_vote_step(spacing) * spacing / VOTE_MM) ** 3
    votes = (points + (skeleton - points) * rng.uniform(0.55, 1))[voting]
    votes += rng.normal(0, rng.uniform(0.1, 0.45), votes.shape) + rng.normal(0, 0.2, 3)
    grid = Grid(recipe.patch, np.diag([spacing] * 3 + [1]))
    maps = guidance(grid, centroid + rng.normal(0, (0.35, 0.35, 0.7)), votes, VOTE_MM**3)
    flips = tuple(axis for axis, share in ((-3, 0.5), (-2, 0.15)) if rng.random() < share)
    image = np.concatenate([view.image[box][None], maps])
    patch = {"image": image, "classes": view.target[box]}
    if not recipe.protocol:
        patch["weight"] = 1 + TIP_WEIGHT * blobs(grid, tips, TIP_SIGMA_MM).clip(max=1)
    return {name: np.flip(part, flips) for name, part in patch.items()}


def _condyle(rng: np.random.Generator, view: Prepared, recipe: Recipe) -> Patch:
    box, side = _box(rng, view.image.shape, recipe.patch), rng.choice([-1, 1])
    return {"image": view.image[box][None, ::side], "classes": view.target[box][::side]}


_CUTTERS = {"locate": _locate, "detect": _detect, "refine": _refine, "condyle": _condyle}


def cut(rng: np.random.Generator, view: Prepared, stage: Stage, recipe: Recipe) -> Patch:
    return _CUTTERS[stage](rng, view, recipe)


def stream(
    rng: np.random.Generator, draws: Iterable[list[View]], stage: Stage, recipe: Recipe
) -> Iterator[Patch]:
    """Patches without end. A view costs more than a step, so each serves several from a rolling pool."""
    size = min(POOL_VIEWS, POOL_VOXELS // int(np.prod(recipe.view)))
    pool: deque[Prepared] = deque(maxlen=size)
    for views in draws:
        fresh = [ready for view in views if (ready := prepare(view, stage, recipe.design.scaling))]
        pool.extend(fresh)
        reuse = 1 + (recipe.patches_per_view - 1) * min(3 * len(pool) / size, 1)
        for _ in range(round(len(fresh) * reuse)):
            yield cut(rng, pool[rng.integers(len(pool))], stage, recipe)
