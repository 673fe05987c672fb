"""Condylar heads, healthy and diseased, grafted onto a mandible."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy import ndimage

from gnathion.core.grid import Grid, affine_of, transform
from gnathion.core.labels import Side
from gnathion.core.volume import Volume
from gnathion.simulate.anatomy.mandibles import SIGN, head_and_neck
from gnathion.simulate.anatomy.solids import (
    Clay,
    coordinates,
    distance_field,
    inner_points,
    moved,
    shift,
    smooth_union,
    stretch,
    turn,
)

SPACING_MM = 0.4
LOW_MM, HIGH_MM = (-18, -16, -17), (18, 13, 11)


@dataclass(frozen=True, eq=False)
class CondyleShape:
    """A left condyle with the centre of its head at the origin."""

    solid: Volume
    neck: np.ndarray


@dataclass(frozen=True, eq=False)
class Joint:
    side: Side
    solid: Volume  # replaces the mandible's own head
    centre: np.ndarray
    notch: np.ndarray
    cortex_mm: float  # typical of the head
    space_mm: float  # the least gap to the fossa
    roof_mm: float  # bone added to make a closely fitting fossa; 0 for none
    sclerosis: float  # 0 to 1
    erosion: np.ndarray | None  # the middle of a patch with no cortex
    cyst: np.ndarray | None


def _centred(solid: Volume) -> CondyleShape:
    head, neck = head_and_neck(inner_points(solid))
    return CondyleShape(moved(solid, shift(-head)), neck - head)


@lru_cache(maxsize=24)
def procedural_condyle(variant: int) -> CondyleShape:
    rng = np.random.default_rng([5, variant])
    bone = Clay(LOW_MM, HIGH_MM, SPACING_MM)
    reach, depth, skew = rng.uniform(3, 6), rng.uniform(3.3, 4.8), rng.uniform(0.1, 0.5)
    poles = [((s * reach, -s * reach * skew, rng.normal(-0.5, 0.7)), (4, 0.85 * depth, 3.6)) for s in (-1, 1)]
    bone.add(poles[0], ((0, 0, 0), (5, depth, 4.6)), poles[1], blend_mm=0.5)
    bone.add(
        ((0, 0.5, -3), (6.5, 0.8 * depth, 4)), ((0, -1.5, -10), (4.2, 3.8, 4)), ((0, -3, -18), (3.2, 5.5, 4))
    )
    return _centred(bone.exact())


def meshed_condyle(vertices: np.ndarray, faces: np.ndarray) -> CondyleShape:
    """From a closed surface with z up and y backwards, of either side."""
    import trimesh

    top = vertices[vertices[:, 2] > vertices[:, 2].max() - 8]
    if np.cov(top[:, :2].T)[0, 1] > 0:  # the medial pole lies further back, so this is a right one
        vertices = vertices * (-1, 1, 1)
    fine = trimesh.remesh.subdivide_to_size(vertices, faces, SPACING_MM * 0.6)[0]
    grid = Grid.covering(vertices, SPACING_MM, margin_mm=6)
    shell = np.zeros(grid.shape, bool)
    shell[tuple(np.rint(grid.to_index(fine)).astype(int).T)] = True
    share = ndimage.binary_fill_holes(shell) - np.float32(0.5) * shell
    return _centred(distance_field(Volume(0.5 - ndimage.gaussian_filter(share, 1.2), grid.affine)))


def _remodel(rng: np.random.Generator, solid: Volume) -> tuple[Volume, np.ndarray | None]:
    """Perhaps flatten the head, grow a beak on its front or erode a pit; also give the pit's place."""
    lines, level = coordinates(solid.grid), solid.data
    points = inner_points(solid)
    points = points[points[:, 2] > -3]

    def outermost(direction: np.ndarray) -> np.ndarray:
        return points[(points @ direction).argmax()]

    def ball(centre: np.ndarray, radii: np.ndarray) -> np.ndarray:
        return (np.sqrt(sum(((lines[a] - centre[a]) / radii[a]) ** 2 for a in range(3))) - 1) * radii.min()

    pit = outermost(rng.normal((0, -0.3, 1), 0.2)) if rng.random() < 0.12 else None
    if pit is not None:
        level = -smooth_union(-level, ball(pit + np.array([0, 0, 1]), rng.uniform(1.6, 2.6, 3)), 0.8)
    elif rng.random() < 0.2:
        normal = rng.normal((0, -0.45, 1), 0.15)
        normal /= np.linalg.norm(normal)
        height = sum(line * n for line, n in zip(lines, normal, strict=True)) - outermost(normal) @ normal
        level = -smooth_union(-level, -height - rng.uniform(0.7, 2), 1.0)
    if rng.random() < 0.12:
        beak = ball(outermost(rng.normal((0, -1, 0.6), 0.15)), rng.uniform((2, 1.8, 1), (4, 3, 1.5)))
        level = smooth_union(level, beak, 1.5)
    return solid.with_data(level.astype(np.float32)), pit


def graft(
    rng: np.random.Generator, shape: CondyleShape, side: Side, marks: np.ndarray, cortex_mm: float
) -> Joint:
    """Set a condyle on a mandible's neck; `marks` are that side's head, neck and notch."""
    head, neck, notch = marks
    solid, pit = _remodel(rng, shape.solid)
    pose = stretch((SIGN[side], 1, 1)) @ turn("zy", rng.normal(0, (8, 4))) @ stretch(rng.uniform(0.9, 1.08))
    own_neck = transform(pose, shape.neck)
    lean = np.eye(3)
    lean[:2, 2] = np.clip(((neck - head)[:2] - own_neck[:2]) / own_neck[2], -0.45, 0.45)
    pose = affine_of(lean, head) @ pose
    return Joint(
        side,
        moved(solid, pose),
        head,
        notch,
        cortex_mm=cortex_mm * rng.uniform(0.85, 1.15),
        space_mm=rng.uniform(0.5, 2.6),
        roof_mm=rng.uniform(1.5, 6) * (rng.random() < 0.6),
        sclerosis=rng.uniform(0.3, 0.8) * (rng.random() < 0.15),
        erosion=None if pit is None else transform(pose, pit),
        cyst=head + rng.normal(0, (2.5, 0.7, 0.7)) if rng.random() < 0.1 else None,
    )
