"""Stage 2: each tooth and its pulp, from a box around it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from gnathion.core.grid import Box, Grid
from gnathion.core.regions import bounds, confined, filled, from_logit, large_pieces
from gnathion.core.resample import resample
from gnathion.core.volume import Volume
from gnathion.inference.networks import Network
from gnathion.teeth.detect import Candidate
from gnathion.teeth.guidance import guidance

MARGIN_MM = np.array([2.0, 2.0, 3.0])
GROWTH_MM = 4.0  # for a tooth that reaches the wall of its box
LEVELS_FROM_MM = np.array([9.6, 9.6, 15.6])  # the grey scale is set this near the centroid, as in training
LEAST_MM3 = 30.0
LEAST_PULP_SHARE = 0.1  # of the largest piece: a thin canal can break off its chamber
SURE_LEVEL, SURE_SHARES = 0.8, (0.7, 1.3)  # 99% of the right outlines in hard simulated mouths pass
MOST_SHARED = 0.4  # an outline that shares more than this with earlier ones is one of those again


@dataclass(frozen=True, eq=False)
class Outline:
    """Both regions cross 0.5 at their surface. The tooth is one solid piece, and includes its pulp."""

    candidate: Candidate
    tooth: Volume
    pulp: Volume

    @property
    def doubtful(self) -> bool:
        """Faint, or much less or more than what detect saw."""
        inside = self.tooth.data[self.tooth.data > 0.5]
        share = inside.size * self.tooth.grid.voxel_mm3 / self.candidate.volume_mm3
        return bool(inside.mean() < SURE_LEVEL or not SURE_SHARES[0] <= share <= SURE_SHARES[1])


def outline_teeth(
    scan: Volume, candidates: Sequence[Candidate], network: Network, each: Callable = map
) -> list[Outline]:
    """Outlines that do not overlap. `each` maps a function over the teeth, perhaps in several threads."""
    if not candidates:
        return []
    everything = np.concatenate([candidate.points_mm for candidate in candidates])
    lattice = Grid.covering(everything, network.design.spacing_mm, margin_mm=MARGIN_MM + 3 * GROWTH_MM)
    outlines = each(lambda candidate: _outline(scan, candidate, network, lattice), candidates)
    return _apart([outline for outline in outlines if outline], lattice)


def _outline(scan: Volume, candidate: Candidate, network: Network, lattice: Grid) -> Outline | None:
    reach = np.quantile(candidate.points_mm, [0.002, 0.998], axis=0) + np.outer((-1, 1), MARGIN_MM)
    context = candidate.centroid_mm + np.outer((-1, 1), LEVELS_FROM_MM)
    for _ in range(3):
        grid = _on_lattice(lattice, reach, network.design.multiple)
        wide = _on_lattice(lattice, np.concatenate([grid.corners_mm, context]), 1)
        grey, box = resample(scan, wide, outside=np.nan), _within(wide, grid)
        image = network.scaled(grey, levels_from=wide.box(context))[box]
        maps = guidance(grid, candidate.centroid_mm, candidate.skeleton_mm, candidate.vote_mm3)
        background, hard, pulp = network.both_ways(np.stack([image, *maps]))
        tooth = from_logit(_either(hard, pulp) - background) * np.isfinite(grey.data[box])
        mask = large_pieces(tooth > 0.5)
        if (held := bounds(mask)) is None:
            return None
        at_wall = np.array(
            [(side.start < 2, side.stop > n - 2) for side, n in zip(held, grid.shape, strict=True)]
        ).T
        near = tuple(slice(max(side.start - 2, 0), side.stop + 2) for side in held)
        if not at_wall.any():
            break
        reach = np.where(at_wall, grid.corners_mm[[0, -1]] + np.outer((-1, 1), [GROWTH_MM] * 3), reach)
    whole = Volume(confined(tooth[near], filled(mask[near])), grid.crop(near).affine)
    cavity = from_logit(pulp[near] - _either(hard[near], background[near]))
    cavity = confined(cavity, large_pieces(cavity > 0.5, share=LEAST_PULP_SHARE))
    return Outline(candidate, whole, whole.with_data(cavity))


def _either(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """`np.logaddexp`, from functions that NumPy vectorises."""
    return np.maximum(one, other) + np.log(1 + np.exp(-np.abs(one - other).clip(max=20)))


def _on_lattice(lattice: Grid, points_mm: np.ndarray, multiple: int) -> Grid:
    """A grid that holds the points and whose voxels are the lattice's, so that outlines can be compared."""
    grid = Grid.covering(
        points_mm, lattice.spacing_mm, margin_mm=lattice.spacing_mm * (multiple == 1), multiple=multiple
    )
    affine = lattice.affine.copy()
    affine[:3, 3] = lattice.to_world(np.rint(lattice.to_index(grid.affine[:3, 3])))
    return Grid(grid.shape, affine)


def _within(outer: Grid, inner: Grid) -> Box:
    starts = np.rint(outer.to_index(inner.affine[:3, 3])).astype(int)
    return tuple(slice(start, start + n) for start, n in zip(starts, inner.shape, strict=True))


def _apart(outlines: list[Outline], lattice: Grid) -> list[Outline]:
    """Drop an outline that repeats an earlier one, and give a disputed voxel to the surer tooth."""
    kept: dict[Outline, Box] = {}
    for outline in outlines:
        box = _within(lattice, outline.tooth.grid)
        if np.mean(_rival(outline, box, kept)[outline.tooth.data > 0.5] > 0.5) < MOST_SHARED:
            kept[outline] = box
    result = []
    for outline, box in kept.items():
        own, rival = outline.tooth.data, _rival(outline, box, kept)
        if np.any((rival > 0.5) & (own > 0.5)):
            own = own - np.maximum(rival - 0.5, 0)
            own = confined(own, large_pieces(own > 0.5))
        if np.count_nonzero(own > 0.5) * lattice.voxel_mm3 >= LEAST_MM3:
            tooth, pulp = map(outline.tooth.with_data, (own, np.minimum(outline.pulp.data, own)))
            result.append(replace(outline, tooth=tooth, pulp=pulp))
    return result


def _rival(outline: Outline, box: Box, others: dict[Outline, Box]) -> np.ndarray:
    """The strongest claim of any other tooth to each voxel of an outline's box."""
    rival = np.zeros_like(outline.tooth.data)
    for other, place in others.items():
        if other is not outline:
            claimed = rival[_shared(box, place)]
            np.maximum(claimed, other.tooth.data[_shared(place, box)], out=claimed)
    return rival


def _shared(box: Box, other: Box) -> Box:
    """The part of `box` that lies in `other`, counted from its own corner."""
    return tuple(
        slice(max(b.start - a.start, 0), max(b.stop - a.start, 0)) for a, b in zip(box, other, strict=True)
    )
