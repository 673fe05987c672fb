"""Views of labelled scans, turned, scaled and with noise added."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from gnathion.core.errors import LabelError
from gnathion.core.grid import Grid, transform
from gnathion.core.labels import CORTEX, MARROW, SIDES, Side
from gnathion.core.regions import label_boxes
from gnathion.core.resample import resample, resample_labels
from gnathion.core.stages import Stage
from gnathion.core.volume import Volume
from gnathion.datasets import LabelledCase, LabelledScan
from gnathion.datasets.runs import relabel, values_in
from gnathion.datasets.schemes import DENTITION
from gnathion.simulate.anatomy.solids import shift, stretch, turn
from gnathion.training.recipes import Recipe
from gnathion.training.views import DECOY_OVERLAP, View

TAUGHT_BY: dict[Stage, str] = {
    "locate": "jaws or teeth",
    "detect": "separate teeth",
    "refine": "separate teeth",
    "condyle": "the condyles' cortex and marrow",
}
# The label maps of which a stage needs one, and those that it also uses.
_MAPS: dict[Stage, tuple[set[str], set[str]]] = {
    "locate": ({"bone", "teeth", DENTITION}, {"condyles"}),
    "detect": ({"teeth"}, set()),
    "refine": ({"teeth"}, {"pulp"}),
    "condyle": ({"condyles"}, {"bone"}),
}
_REGIONS = {"bone": {"mandible", "skull"}, "teeth": {"upper teeth", "lower teeth"}}
TURN_DEGREES = 8.0  # standard deviation about each axis
SCALES = (0.9, 1.1)
MOST_NOISE = 0.12  # of the spread of a view's grey values
LEAST_TOOTH_MM3 = 60.0
HEAD_HEIGHT_MM = 10.0
FIRST_INSTANCE = 100  # unnumbered teeth count from here, where no value has a side that mirroring would swap
NO_TOOTH = 255
DECOY_SHARE, DECOY_TRIES = 0.12, 150
DECOY_MOVE_MM = (7.0, 7.0, 2.0)  # standard deviations
TOOTH_REACH_MM = (10, 10, 16)


def teaching(cases: Sequence[LabelledCase], stage: Stage) -> list[LabelledCase]:
    """The cases whose files can hold what the stage learns."""
    return [case for case in cases if case.label_files.maps & _MAPS[stage][0]]


def labelled_views(
    rng: np.random.Generator, cases: Sequence[LabelledCase], stage: Stage, recipe: Recipe, count: int
) -> Iterator[list[View]]:
    """`count` views of each case in turn, in a new order each round. One case is in memory at a time."""
    left = list(cases)
    while left:
        for case in [left[index] for index in rng.permutation(len(left))]:
            if views := views_of(rng, case.load(), stage, recipe, count):
                yield views
            else:
                left.remove(case)
    raise LabelError(f"{stage} learns from labels of {TAUGHT_BY[stage]}, but these are empty in every case.")


def views_of(
    rng: np.random.Generator, case: LabelledScan, stage: Stage, recipe: Recipe, count: int
) -> list[View]:
    """Empty if the case shows nothing that the stage learns."""
    case = _known(case, stage)
    maps = case.label_maps
    heads = _heads(maps["condyles"]) if "condyles" in maps else {}
    if stage == "locate":
        corners = case.scan.grid.corners_mm
        free = np.maximum((np.ptp(corners, axis=0) - np.multiply(recipe.view, recipe.design.spacing_mm)), 20)
        aims = [_Aim(corners.mean(axis=0) + rng.uniform(-0.5, 0.5, 3) * free) for _ in range(count)]
    elif stage == "condyle":
        aims = [_Aim(head + rng.normal((0, -2, -6), 2.5)) for head in list(heads.values()) * count][:count]
    else:
        teeth = _teeth(maps["teeth"])
        aims = [teeth[index] for index in np.resize(rng.permutation(len(teeth)), count)] if teeth else []
        if stage == "detect" and teeth:
            middle = np.mean([tooth.centre_mm for tooth in teeth], axis=0)
            aims = [_Aim(rng.normal(middle + (aim.centre_mm - middle) * 0.7, 6)) for aim in aims]
        elif not case.unlabelled & _REGIONS["teeth"]:
            aims = [_decoy(rng, case, aim) if rng.random() < DECOY_SHARE else aim for aim in aims]
    return [_view(rng, case, heads, aim, recipe) for aim in aims]


@dataclass(frozen=True, eq=False)
class _Aim:
    centre_mm: np.ndarray
    tooth: int = 0
    decoy_mm: np.ndarray | None = None


def _known(case: LabelledScan, stage: Stage) -> LabelledScan:
    """The case with only the maps that the stage can trust, and all else marked as unlabelled."""
    maps = {name: part for name, part in case.label_maps.items() if name in set.union(*_MAPS[stage])}
    numbered = case.numbered
    if DENTITION in maps:
        maps["teeth"], numbered = maps.pop(DENTITION), False
    if "pulp" in case.unlabelled:
        maps.pop("pulp", None)
    if stage == "locate" and (not case.sided or case.unlabelled & {f"{side} condyle" for side in SIDES}):
        maps.pop("condyles", None)
    if "teeth" in maps and not numbered:
        table = {value: new for new, value in enumerate(values_in(maps["teeth"].data), FIRST_INSTANCE)}
        maps["teeth"] = maps["teeth"].with_data(relabel(maps["teeth"].data, table))
    unlabelled = frozenset(
        region
        for name, regions in _REGIONS.items()
        for region in regions
        if name not in maps or region in case.unlabelled
    )
    return replace(case, label_maps=maps, numbered=numbered, unlabelled=unlabelled)


def _sparse(labels: Volume) -> Volume:
    """A sample about every millimetre."""
    steps = np.maximum(1 // labels.grid.spacing_mm, 1).astype(int)
    return labels.crop(tuple(slice(None, None, step) for step in steps))


def _teeth(teeth: Volume) -> list[_Aim]:
    teeth = _sparse(teeth)
    return [
        _Aim(teeth.grid.crop(box).corners_mm.mean(axis=0), label)
        for label, box in label_boxes(teeth.data).items()
        if np.count_nonzero(teeth.data[box] == label) * teeth.grid.voxel_mm3 >= LEAST_TOOTH_MM3
    ]


def _decoy(rng: np.random.Generator, case: LabelledScan, aim: _Aim) -> _Aim:
    """The tooth's shape, moved to the brightest free spot of some nearby, such as a gap or a socket.

    Without these, refine would forget to reject what detect takes for a tooth.
    """
    teeth = case.label_maps["teeth"]
    near = teeth.crop(teeth.grid.box(aim.centre_mm + np.outer((-1, 1), TOOTH_REACH_MM)))
    points = near.grid.to_world(np.argwhere(near.data == aim.tooth))
    if not len(points):
        return aim
    moves = rng.normal(0, DECOY_MOVE_MM, (DECOY_TRIES, 3))
    tried = rng.choice(points, 200) + moves[:, None]
    taken = sum(part.sample(tried, order=0, outside=1) > 0 for part in (teeth, case.ignore) if part)
    free = np.flatnonzero(np.mean(taken, axis=1) < DECOY_OVERLAP / 3)  # a sample, so with room to spare
    if not len(free):
        return aim
    move = moves[free[case.scan.sample(tried[free], order=0).mean(axis=1).argmax()]]
    return _Aim(aim.centre_mm + move, NO_TOOTH, points + move)


def _heads(condyles: Volume) -> dict[Side, np.ndarray]:
    """The middle of the top of each labelled condyle."""
    condyles, heads = _sparse(condyles), {}
    for side in SIDES:
        points = condyles.grid.to_world(np.argwhere(np.isin(condyles.data, (CORTEX[side], MARROW[side]))))
        if len(points):
            heads[side] = points[points[:, 2] > points[:, 2].max() - HEAD_HEIGHT_MM].mean(axis=0)
    return heads


def _view(
    rng: np.random.Generator, case: LabelledScan, heads: dict[Side, np.ndarray], aim: _Aim, recipe: Recipe
) -> View:
    pose = shift(aim.centre_mm) @ turn("xyz", rng.normal(0, TURN_DEGREES, 3)) @ stretch(rng.uniform(*SCALES))
    upright = Grid.around((0, 0, 0), recipe.view, recipe.design.spacing_mm)
    grid = Grid(upright.shape, pose @ upright.affine)
    grey = resample(case.scan, grid, outside=np.nan).data
    if (inside := grey[np.isfinite(grey)]).size and rng.random() < 0.5:
        grey += rng.standard_normal(grey.shape, np.float32) * (inside.std() * rng.uniform(0, MOST_NOISE))
    return View(
        Volume(grey, upright.affine),
        {name: resample_labels(labels, grid).data for name, labels in case.label_maps.items()},
        {side: transform(np.linalg.inv(pose), centre) for side, centre in heads.items()},
        tooth=aim.tooth,
        numbered=case.numbered,
        unlabelled=case.unlabelled,
        ignore=resample_labels(case.ignore, grid).data > 0 if case.ignore else None,
        decoy_mm=None if aim.decoy_mm is None else transform(np.linalg.inv(pose), aim.decoy_mm),
    )
