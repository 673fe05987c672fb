"""Laying one visit's joint on the other's, by the bone that does not remodel with the head."""

from typing import Literal

import numpy as np
from scipy import ndimage

from gnathion.compare.rigid import Match, register, smoothed
from gnathion.condyle.process import height_mm, heights_on_grid
from gnathion.core.condyle import Condyle, Plane
from gnathion.core.field import Field
from gnathion.core.grid import affine_of

Region = Literal["ramus", "neck"]

MARGIN_MM = 1.2  # of soft tissue around the bone, so that its outline counts
SMALLEST_RAMUS_MM3 = 1500.0  # with that margin, and seen at both visits
HIGHEST_NECK_MM = 6.0  # below the top: the articular surface is never matched
SHORTEST_NECK_MM = 5.0


def align(before: Condyle, after: Condyle) -> tuple[Region, Match] | None:
    """Register on the ramus, or on the neck if either scan shows too little ramus."""
    field = Field.around(after.joint, after.mesh.vertices)
    starts = _starts(before, after)
    if notch := before.landmarks.notch_plane:
        points, volume_mm3 = _bone_below(before, notch)
        if volume_mm3 > SMALLEST_RAMUS_MM3:
            match = register(before.joint, after.joint, field, points, starts)
            if match and match.overlap * volume_mm3 > SMALLEST_RAMUS_MM3:
                return "ramus", match
    points, _ = _bone_below(before, _neck_plane(before, after))
    match = register(before.joint, after.joint, field, points, starts) if len(points) else None
    return ("neck", match) if match else None


def _neck_plane(before: Condyle, after: Condyle) -> Plane:
    """The head's plane, raised if that leaves too little neck in either scan."""
    marks = before.landmarks
    seen_mm = min(np.ptp(condyle.mesh.vertices @ condyle.landmarks.up_axis) for condyle in (before, after))
    head_mm = height_mm(np.array(marks.top_mm), marks.head_plane) if marks.head_plane else np.inf
    depth_mm = max(min(head_mm, seen_mm - SHORTEST_NECK_MM), HIGHEST_NECK_MM)
    return Plane(tuple(marks.top_mm - depth_mm * np.array(marks.up_axis)), marks.up_axis)


def _bone_below(condyle: Condyle, plane: Plane) -> tuple[np.ndarray, float]:
    """Points in and around the bright bone that goes on from the condyle under a plane, and their volume."""
    grey = smoothed(condyle.joint, condyle.joint.grid.corners_mm, 0.6, margin_mm=0)
    mesh, grid = condyle.mesh, grey.grid
    outer = grey.sample(mesh.vertices + 1.5 * mesh.normals, outside=np.inf)
    inner = grey.sample(mesh.vertices - 0.5 * mesh.normals, outside=-np.inf)
    level = (np.quantile(outer, 0.3, method="lower") + np.quantile(inner, 0.8, method="lower")) / 2
    heights = heights_on_grid(grey, plane)
    pieces = grey.with_data(ndimage.label((grey.data > level) & (heights < 2))[0])
    touched = pieces.sample(mesh.vertices - 0.5 * mesh.normals, order=0, outside=0)
    bone = np.isin(pieces.data, touched[touched > 0])
    around = ndimage.maximum_filter(bone, 2 * np.ceil(MARGIN_MM / grid.spacing_mm).astype(int) + 1)
    points = grid.to_world(np.argwhere(around & (heights < 0)))
    points = points[Field.around(condyle.joint, mesh.vertices).holds(points) & (grid.depth_mm(points) > 1)]
    # Points off the lattice keep interpolation from favouring shifts by whole voxels.
    jitter = np.random.default_rng(0).uniform(-0.2, 0.2, points.shape)
    return np.random.default_rng(0).permutation(points + jitter), len(points) * grid.voxel_mm3


def _starts(before: Condyle, after: Condyle) -> list[np.ndarray]:
    """Motions that lay head on head or notch on notch, turned as the landmarks are or not at all."""
    first, second = before.landmarks, after.landmarks
    frames = [np.array([m.long_axis, m.up_axis, np.cross(m.long_axis, m.up_axis)]) for m in (first, second)]
    anchors = [(before.centre_mm, after.centre_mm)]
    if first.notch_plane and second.notch_plane:
        anchors.append((first.notch_plane.point_mm, second.notch_plane.point_mm))
    return [
        affine_of(turn, end - turn @ start)
        for turn in (frames[1].T @ frames[0], np.eye(3))
        for start, end in anchors
    ]
