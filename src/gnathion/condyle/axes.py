"""The condyle's own directions, found from its shape so that they turn with it."""

from dataclasses import dataclass, replace

import numpy as np

LEFT, BACK, UP = np.eye(3)
NECK_LEAN_DEGREES = 12.0  # how far the neck usually leans back from the vertical in a closed jaw
FURTHEST_TURN_DEGREES = 55.0  # from that average; a wide-open mouth gives about 35
LEVER_MM = 7.5  # from the centre down to the section through the neck
SHORTEST_LEVER_MM = 4.5  # the least that will do where the neck is cut
CAP_MM = 1.5  # the head's upper part ends this far below the centre
CAP_SHARE = 0.7  # how much its long axis, rather than the neck, decides the sideways tilt
REACH_MM = 14.0  # from the neck's axis; the coronoid process lies further off
ITERATIONS = 40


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
    centre_mm: np.ndarray  # on the neck's axis, in the head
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


def find_axes(bone_mm: np.ndarray, ends_mm: np.ndarray, vertical: np.ndarray = UP) -> Axes:
    """Axes from points that fill the bone evenly, and points at which the bone is cut off.

    The head is the bone's highest and hindmost part. The neck's axis runs from the centroid of a section
    through the neck to the centroid of all bone above it. Alone, that would tip towards a pole of a wide
    head, so it is drawn square to the long axis of the head's upper part. Where too little neck is seen, the
    axis leans from `vertical` as it usually does.
    """
    lean = np.radians(NECK_LEAN_DEGREES)
    usual = np.cos(lean) * vertical + np.sin(lean) * square_to(BACK, vertical)
    summit = bone_mm[np.argmax(bone_mm @ unit(UP + 0.7 * BACK))]
    distances = np.linalg.norm(bone_mm - summit, axis=1)
    bone_mm, start = bone_mm[distances < 2 * REACH_MM], bone_mm[distances < REACH_MM].mean(axis=0)
    assumed, _ = _settled(Axes(start, usual, LEFT, from_neck=False), bone_mm, ends_mm)
    axes, lever_mm = _settled(replace(assumed, from_neck=True), bone_mm, ends_mm)
    plausible = axes.neck @ usual > np.cos(np.radians(FURTHEST_TURN_DEGREES))
    return axes if plausible and lever_mm > SHORTEST_LEVER_MM else assumed


def _settled(axes: Axes, bone_mm: np.ndarray, ends_mm: np.ndarray) -> tuple[Axes, float]:
    for _ in range(ITERATIONS):
        previous = axes
        axes, lever_mm = _refined(axes, bone_mm, ends_mm)
        if np.linalg.norm(axes.centre_mm - previous.centre_mm + 10 * (axes.neck - previous.neck)) < 5e-3:
            break
    return axes, lever_mm


def _refined(axes: Axes, bone_mm: np.ndarray, ends_mm: np.ndarray) -> tuple[Axes, float]:
    """One step towards the axes, and how far below their centre the section through the neck lay."""
    near = bone_mm[axes.near(bone_mm)]
    heights = (near - axes.centre_mm) @ axes.neck
    cuts = (ends_mm[axes.near(ends_mm)] - axes.centre_mm) @ axes.neck
    across = _long_axis(near, ramp(heights + CAP_MM, 2.0), axes)
    lever_mm = float(np.clip(-cuts[cuts < 0].max(initial=heights.min()) - 0.5, 1.0, LEVER_MM))
    centre = _centroid(near, ramp(heights + (lever_mm if axes.from_neck else LEVER_MM), 1.0))
    neck = axes.neck
    if axes.from_neck:
        rising = unit(
            centre - _centroid(near, ramp(1.0 - np.abs(heights + lever_mm - 1.0), 1.0)) + 1e-6 * neck
        )
        neck = unit(rising - CAP_SHARE * (rising @ across) * across)
    return Axes(centre, neck, square_to(across, neck), axes.from_neck), lever_mm


def _centroid(points_mm: np.ndarray, weights: np.ndarray) -> np.ndarray:
    return (weights + 1e-9) @ points_mm / np.sum(weights + 1e-9)


def _long_axis(points_mm: np.ndarray, weights: np.ndarray, axes: Axes) -> np.ndarray:
    """The principal axis that runs from side to side, pointing left."""
    variances, directions = np.linalg.eigh(np.cov(points_mm.T, aweights=weights + 1e-9, bias=True))
    best = np.argmax(variances * np.abs(square_to(LEFT, axes.neck) @ directions))
    return np.copysign(1, directions[0, best]) * directions[:, best]
