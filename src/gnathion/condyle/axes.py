"""The condyle's own directions, found from its shape so that they turn with it."""

from dataclasses import dataclass

import numpy as np

LEFT, BACK, UP = np.eye(3)
NECK_LEAN_DEGREES = (
    20.0  # how far the neck leans back from the vertical, on average, when the mouth is closed
)
NECK_DEPTHS_MM = (15.0, 13.0, 11.0, 9.0)  # below the top; the deepest that is whole gives the axis
REACH_MM = 13.0  # from the neck's axis; the coronoid process lies further off
HEAD_DEPTH_MM = 8.0
ITERATIONS = 10


def unit(vector: np.ndarray) -> np.ndarray:
    return vector / np.linalg.norm(vector)


def square_to(vector: np.ndarray, axis: np.ndarray) -> np.ndarray:
    """The unit vector nearest to `vector` that is at a right angle to the unit vector `axis`."""
    return unit(vector - (vector @ axis) * axis)


def ramp(values: np.ndarray, width: float) -> np.ndarray:
    """A step from 0 to 1 at zero, spread over `width`, so that sums over voxels vary smoothly."""
    return np.clip(values / width + 0.5, 0, 1)


@dataclass(frozen=True, eq=False)
class Axes:
    centre_mm: np.ndarray  # of the head's upper part
    neck: np.ndarray  # unit vector up the neck
    across: (
        np.ndarray
    )  # unit vector along the head's width, towards the patient's left and square to the neck
    from_neck: bool  # False when too little neck was seen, and the average lean stands in

    @property
    def back(self) -> np.ndarray:
        return np.cross(self.neck, self.across)

    @property
    def vertical(self) -> np.ndarray:
        """The neck's axis without its average lean: about square to the Frankfort plane in a closed jaw."""
        lean = np.radians(NECK_LEAN_DEGREES)
        return np.cos(lean) * self.neck - np.sin(lean) * self.back

    def near(self, points_mm: np.ndarray) -> np.ndarray:
        """Whether each point lies within reach of the neck's axis."""
        offsets = points_mm - self.centre_mm
        return np.einsum("ij,ij->i", offsets, offsets) - (offsets @ self.neck) ** 2 < REACH_MM**2


def find_axes(bone_mm: np.ndarray, ends_mm: np.ndarray) -> Axes:
    """Axes from points that fill the bone evenly, and those of them at which the bone is cut off.

    The neck's axis joins the centroids of two slabs that are square to it, one in the head and one in the
    neck. The head is the bone's highest and hindmost part.
    """
    lean = np.radians(NECK_LEAN_DEGREES)
    usual = np.cos(lean) * UP + np.sin(lean) * BACK
    summit = bone_mm[np.argmax(bone_mm @ unit(UP + 0.7 * BACK))]
    bone_mm = bone_mm[np.linalg.norm(bone_mm - summit, axis=1) < 2 * REACH_MM]
    start = bone_mm[np.linalg.norm(bone_mm - summit, axis=1) < REACH_MM].mean(axis=0)
    first = Axes(start, usual, LEFT, from_neck=False)
    for depth_mm in NECK_DEPTHS_MM:
        axes = _follow_neck(bone_mm, first, depth_mm)
        if axes is not None and whole_depth_mm(bone_mm, ends_mm, axes) > depth_mm:
            return axes
    near = bone_mm[first.near(bone_mm)]
    head = ramp(HEAD_DEPTH_MM - depths_mm(near, usual), 1.0)
    return Axes(head @ near / head.sum(), usual, _widest_direction(near, head, usual), from_neck=False)


def depths_mm(points_mm: np.ndarray, up: np.ndarray) -> np.ndarray:
    heights = points_mm @ up
    return heights.max() - heights


def whole_depth_mm(bone_mm: np.ndarray, ends_mm: np.ndarray, axes: Axes) -> float:
    """How far below the top, along the neck, the bone is first cut off or ends."""
    heights = bone_mm[axes.near(bone_mm)] @ axes.neck
    cuts = ends_mm[axes.near(ends_mm)] @ axes.neck
    return float(heights.max() - cuts.max(initial=heights.min()))


def _follow_neck(bone_mm: np.ndarray, axes: Axes, depth_mm: float) -> Axes | None:
    for _ in range(ITERATIONS):
        near = bone_mm[axes.near(bone_mm)]
        depths = depths_mm(near, axes.neck) / depth_mm
        head, neck = ramp(0.5 - depths, 0.1), ramp(0.15 - np.abs(depths - 0.8), 0.1)
        if not neck.any():
            return None
        centre = head @ near / head.sum()
        direction = unit(centre - neck @ near / neck.sum())
        settled = np.linalg.norm(direction - axes.neck) < 2e-3
        axes = Axes(centre, unit(0.75 * direction + 0.25 * axes.neck), LEFT, from_neck=True)
        if settled:
            break
    return Axes(axes.centre_mm, axes.neck, _widest_direction(near, head, axes.neck), from_neck=True)


def _widest_direction(points_mm: np.ndarray, weights: np.ndarray, neck: np.ndarray) -> np.ndarray:
    """The principal axis of the head's cross-section that runs from side to side."""
    left = square_to(LEFT, neck)
    plane = np.stack([left, np.cross(neck, left)])
    spreads, directions = np.linalg.eigh(np.cov(plane @ points_mm.T, aweights=weights, bias=True))
    direction = directions[:, np.argmax(spreads * np.abs(directions[0]))]
    return np.sign(direction[0]) * direction @ plane
