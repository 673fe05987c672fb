"""The poles, the head's plane, its size and its regions."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from gnathion.condyle.axes import UP, Axes, find_axes, square_to, unit
from gnathion.condyle.process import SHORTEST_PROCESS_MM, Process, as_point, height_mm
from gnathion.core.condyle import REGIONS, Landmarks, Plane
from gnathion.core.errors import LabelError
from gnathion.core.labels import Side

NECK_WIDTH = 0.8  # the head ends where the bone has narrowed to this share of the head's width
USUAL_HEAD_MM = 10.0  # below the top; stands in for the head's plane when that is not seen
DEEPEST_HEAD_MM = 18.0
SECTION_MM = 0.25
BLUNTNESS_MM = 0.25  # a pole is the middle of the surface that lies about this close to the extreme
POLE_REGION = 0.2  # the share of the width that the medial and the lateral region each take
WIDTHS_MM = (5.0, 35.0)


@dataclass(frozen=True, eq=False)
class Head:
    axes: Axes
    landmarks: Landmarks
    centre_mm: np.ndarray
    width_mm: float | None
    depth_mm: float | None
    height_mm: float | None
    vertex_region: np.ndarray


def find_head(process: Process, side: Side) -> Head:
    """Place the landmarks on the process alone, so that they do not depend on how much ramus was seen."""
    vertices, voxels = process.mesh.vertices, process.voxels_mm
    ends = vertices[process.cut_face]
    axes = find_axes(voxels, ends, np.array(process.plane.normal) if process.plane else UP)
    near = axes.near(vertices)
    top = _extreme(process, near, axes.neck)
    beside_axis = ends[axes.near(ends) & (np.abs((ends - axes.centre_mm) @ axes.back) < 2)]
    whole_mm = ((top - beside_axis) @ axes.neck).min(initial=DEEPEST_HEAD_MM)
    plane_depth = _head_depth_mm(voxels, top, axes, whole_mm)
    plane = Plane(
        as_point(
            axes.centre_mm + ((top - axes.centre_mm) @ axes.neck - (plane_depth or USUAL_HEAD_MM)) * axes.neck
        ),
        as_point(axes.neck),
    )
    in_head = (height_mm(vertices, plane) > 0) & (
        np.abs((vertices - axes.centre_mm) @ axes.back) < USUAL_HEAD_MM
    )

    outwards = axes.across if side == "left" else -axes.across
    medial, lateral = _extreme(process, in_head, -outwards), _extreme(process, in_head, outwards)
    width = float(np.linalg.norm(lateral - medial))
    if not WIDTHS_MM[0] < width < WIDTHS_MM[1]:
        raise LabelError(
            f"the {side} condyle's head is {width:.0f} mm wide, and a condyle's is {WIDTHS_MM[0]:.0f} to "
            f"{WIDTHS_MM[1]:.0f} mm. Check the labels and the voxel size."
        )
    long_axis = unit(lateral - medial)
    girdle = in_head & (np.abs((vertices - (medial + lateral) / 2) @ axes.neck) < 1.5)
    front, rear = _extreme(process, girdle, -axes.back), _extreme(process, girdle, axes.back)

    def seen(*points_mm: np.ndarray) -> bool:
        return all(np.linalg.norm(ends - point, axis=1).min(initial=np.inf) > 1.0 for point in points_mm)

    notch, height = process.plane, None
    if notch is not None:
        summit = _extreme(process, in_head, np.array(notch.normal))
        tall = float(height_mm(summit, notch))
        notch = notch if tall > SHORTEST_PROCESS_MM else None
        height = tall if notch and seen(summit) else None
    landmarks = Landmarks(
        medial_pole_mm=as_point(medial),
        lateral_pole_mm=as_point(lateral),
        top_mm=as_point(top),
        long_axis=as_point(long_axis),
        up_axis=as_point(square_to(axes.neck, long_axis)),
        head_plane=plane if plane_depth else None,
        notch_plane=notch,
    )
    centre = voxels[axes.near(voxels) & (height_mm(voxels, plane) > 0)].mean(axis=0)
    return Head(
        axes,
        landmarks,
        centre,
        width_mm=width if seen(medial, lateral) else None,
        depth_mm=float((rear - front) @ axes.back) if seen(front, rear) else None,
        height_mm=height,
        vertex_region=_regions(vertices, centre, landmarks, axes) * (in_head & ~process.cut_face),
    )


def _extreme(process: Process, among: np.ndarray, direction: np.ndarray) -> np.ndarray:
    """The furthest point in a direction. On a blunt end, the middle of it, which noise does not move."""
    if not among.any():
        raise LabelError(f"the {process.tissues.side} condyle has no head on a neck. Check its labels.")
    points = process.mesh.vertices[among]
    shortfall = (points @ direction).max() - points @ direction
    weights = process.mesh.vertex_areas_mm2[among] * np.exp(-shortfall / BLUNTNESS_MM)
    return np.average(points + shortfall[:, None] * direction, axis=0, weights=weights)


def _head_depth_mm(voxels_mm: np.ndarray, top_mm: np.ndarray, axes: Axes, whole_mm: float) -> float | None:
    """How far below the top the sections have narrowed to NECK_WIDTH; a width is a standard deviation."""
    offsets = voxels_mm[axes.near(voxels_mm)] - top_mm
    across = offsets @ axes.across
    sections = np.rint(np.maximum(-offsets @ axes.neck, 0) / SECTION_MM).astype(int)
    count, first, second = (
        ndimage.gaussian_filter1d(np.bincount(sections, across**power), 0.5 / SECTION_MM, mode="nearest")
        for power in range(3)
    )
    count = np.maximum(count, 1e-9)
    widths = np.sqrt(np.maximum(second / count - (first / count) ** 2, 1e-9))
    depths = np.arange(len(widths)) * SECTION_MM
    shares = widths / np.maximum.accumulate(widths)
    narrow = np.flatnonzero((shares < NECK_WIDTH) & (depths > 3) & (depths < whole_mm))
    if not len(narrow):
        return None
    pair = [narrow[0], narrow[0] - 1]
    return float(np.interp(NECK_WIDTH, shares[pair], depths[pair]))


def _regions(vertices_mm: np.ndarray, centre_mm: np.ndarray, landmarks: Landmarks, axes: Axes) -> np.ndarray:
    span = np.subtract(landmarks.lateral_pole_mm, landmarks.medial_pole_mm)
    along = (vertices_mm - landmarks.medial_pole_mm) @ span / (span @ span)
    up, back = (vertices_mm - centre_mm) @ axes.neck, (vertices_mm - centre_mm) @ axes.back
    rules = {
        "medial": along < POLE_REGION,
        "lateral": along > 1 - POLE_REGION,
        "superior": up > np.abs(back),
        "anterior": back < 0,
        "posterior": back >= 0,
    }
    return np.select(list(rules.values()), [1 + REGIONS.index(name) for name in rules]).astype(np.uint8)
