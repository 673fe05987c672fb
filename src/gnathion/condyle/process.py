"""The condylar process: the bone above the sigmoid notch, or above the point where scan or labels end."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from scipy import ndimage
from scipy.spatial.transform import Rotation

from gnathion.condyle.axes import Axes, find_axes, ramp, unit
from gnathion.condyle.tissues import JointTissues
from gnathion.core.condyle import Plane
from gnathion.core.errors import LabelError
from gnathion.core.field import EDGE_MM, Field
from gnathion.core.grid import Box
from gnathion.core.mesh import Mesh, isosurface
from gnathion.core.tooth import Point
from gnathion.core.volume import Volume

SMALLEST_MM3 = 60.0
SMOOTHING_MM = 0.25  # of the probabilities, before they are meshed
CREST_STEP_MM = 0.5
NOTCH_FROM_MM = 8.0  # in front of the head's centre
NOTCH_RISE_MM = 0.3  # the crest must climb this much again, towards the coronoid process
SHORTEST_PROCESS_MM = 10.0
DEEPEST_CUT_MM = 22.0  # below the head's centre; where the bone is cut when no notch is in sight
DIPS_DEGREES = (8, 16, 24)
SMALLEST_CUT_MM2 = 15.0


@dataclass(frozen=True, eq=False)
class Process:
    tissues: JointTissues  # with nothing but the process
    uncut: Volume  # the smoothed probability of bone, which goes on below the plane
    mesh: Mesh
    plane: Plane | None  # where it ends
    end: Literal["notch", "labels", "unknown"]  # what put the plane there
    off_field: np.ndarray  # for each vertex: the field of view or the tissues' grid ends here
    cut_face: np.ndarray  # for each vertex: off the field, or on the plane
    voxels_mm: np.ndarray  # (n, 3) points that fill the process evenly


def as_point(vector: np.ndarray) -> Point:
    return float(vector[0]), float(vector[1]), float(vector[2])


def height_mm(points_mm: np.ndarray, plane: Plane) -> np.ndarray:
    return (points_mm - plane.point_mm) @ np.array(plane.normal)


def heights_on_grid(volume: Volume, plane: Plane) -> np.ndarray:
    """Each voxel's height above the plane."""
    slopes = np.array(plane.normal) @ volume.affine[:3, :3]
    i, j, k = np.ix_(
        *(
            np.arange(n, dtype=np.float32) * np.float32(s)
            for n, s in zip(volume.data.shape, slopes, strict=True)
        )
    )
    return i + j + np.float32(height_mm(volume.affine[:3, 3], plane)) + k


def bone_points(tissues: JointTissues) -> np.ndarray:
    """The centres of the voxels of the piece of bone that bears the condyle."""
    bone = tissues.bone
    return bone.grid.to_world(np.argwhere(_condylar_piece(bone.data > 0.5, tissues)))


def isolate_process(tissues: JointTissues, bone_mm: np.ndarray, field: Field) -> Process:
    """Cut the process from the rest of the mandible, whose voxels are `bone_mm`, and mesh it."""
    grid = tissues.cortex.grid

    def seen(points_mm: np.ndarray) -> np.ndarray:
        return field.holds(points_mm) & (grid.depth_mm(points_mm) > EDGE_MM)

    sparse_mm = _every_fourth(bone_mm, tissues)
    axes = find_axes(sparse_mm, sparse_mm[~seen(sparse_mm)])
    plane = _notch_plane(bone_mm, axes)
    end: Literal["notch", "labels", "unknown"] = "notch"
    if plane is None or not seen(np.array([plane.point_mm]))[0]:
        plane, end = _stand_in(bone_mm, axes, seen), "unknown"

    box = grid.box(bone_mm[height_mm(bone_mm, plane) > -1], margin=4)
    bone = tissues.bone.crop(box)
    heights = heights_on_grid(bone, plane)
    spacing_mm = float(grid.spacing_mm.max())
    # Half a voxel up, the notch's floor no longer joins the two processes.
    piece = _condylar_piece((bone.data > 0.5) & (heights > spacing_mm / 2), tissues)
    inner = tuple(
        slice(max(s.start - 4, 0), s.stop + 4) for s in ndimage.find_objects(piece.view(np.uint8))[0]
    )
    bone, heights, piece = bone.crop(inner), heights[inner], piece[inner]
    keep = ndimage.maximum_filter(piece, 5)
    uncut = bone.with_data(ndimage.gaussian_filter(bone.data, SMOOTHING_MM / grid.spacing_mm, truncate=2.5))
    solid = np.minimum(uncut.data * keep, ramp(heights, 4 * spacing_mm))
    cavities = _cavities(solid)
    solid[cavities] = 1
    if not (solid > 0.5).any():
        raise LabelError(f"the {tissues.side} condyle is nowhere thicker than a voxel. Label the whole head.")
    mesh = isosurface(bone.with_data(solid))
    off_field = ~seen(mesh.vertices)
    if end == "unknown" and (
        flat := _flat_end(mesh, off_field | (height_mm(mesh.vertices, plane) < EDGE_MM), axes)
    ):
        plane, end = flat, "labels"
    cut = _masked(
        tissues,
        grid.box(bone.grid.to_world([(0, 0, 0), np.array(keep.shape) - 1])),
        (keep | cavities) * ramp(heights, 2 * spacing_mm),
        cavities,
    )
    voxels_mm = _every_fourth(bone.grid.to_world(np.argwhere(piece | cavities)), tissues)
    cut_face = off_field | (height_mm(mesh.vertices, plane) < EDGE_MM)
    return Process(cut, uncut, mesh, None if end == "unknown" else plane, end, off_field, cut_face, voxels_mm)


def _stand_in(bone_mm: np.ndarray, axes: Axes, seen: Callable[[np.ndarray], np.ndarray]) -> Plane:
    """Where to cut when no notch is found. Nothing is measured to this plane.

    A crest that only levels out shows a notch to a plane that dips in front, and a cut there still keeps the
    coronoid process out of the labels.
    """
    for degrees in DIPS_DEGREES:
        neck = Rotation.from_rotvec(degrees * axes.across, degrees=True).apply(axes.neck)
        plane = _notch_plane(bone_mm, replace(axes, neck=neck))
        if plane is not None and seen(np.array([plane.point_mm]))[0]:
            return plane
    return Plane(as_point(axes.centre_mm - DEEPEST_CUT_MM * axes.vertical), as_point(axes.vertical))


def _every_fourth(voxels_mm: np.ndarray, tissues: JointTissues) -> np.ndarray:
    """The voxels whose three indices are all even or all odd."""
    parity = np.rint(tissues.cortex.grid.to_index(voxels_mm)).astype(np.int32) & 1
    return voxels_mm[(parity[:, 0] == parity[:, 1]) & (parity[:, 1] == parity[:, 2])]


def _condylar_piece(mask: np.ndarray, tissues: JointTissues) -> np.ndarray:
    """Of the large connected pieces, the one that reaches furthest up and back."""
    pieces, count = ndimage.label(mask)
    sizes_mm3 = np.bincount(pieces[mask], minlength=count + 1) * tissues.cortex.grid.voxel_mm3
    if sizes_mm3.max() < SMALLEST_MM3:
        raise LabelError(
            f"the {tissues.side} condyle's largest piece holds {sizes_mm3.max():.0f} mm³, and a condyle "
            f"holds over {SMALLEST_MM3:.0f}. Label the whole head."
        )
    boxes = ndimage.find_objects(pieces)
    large = np.flatnonzero(sizes_mm3 > sizes_mm3.max() / 4)
    return pieces == max(large, key=lambda n: boxes[n - 1][1].stop + boxes[n - 1][2].stop)


def _cavities(probability: np.ndarray) -> np.ndarray:
    """What the bone encloses, such as a cyst, with its blurred wall. It counts as marrow."""
    gaps, count = ndimage.label(np.pad(probability <= 0.5, 1, constant_values=True))
    gaps = gaps[1:-1, 1:-1, 1:-1]
    return gaps > 1 if count == 1 else ndimage.maximum_filter(gaps > 1, 3) & (gaps != 1)


def _masked(tissues: JointTissues, box: Box, weights: np.ndarray, cavities: np.ndarray) -> JointTissues:
    def masked(values: np.ndarray) -> Volume:
        data = np.zeros(tissues.cortex.data.shape, np.float32)
        data[box] = values * weights
        return tissues.cortex.with_data(data)

    cortex = tissues.cortex.data[box]
    marrow = np.where(cavities, 1 - cortex, tissues.marrow.data[box])
    return JointTissues(tissues.side, masked(cortex), masked(marrow), tissues.skull)


def _notch_plane(bone_mm: np.ndarray, axes: Axes) -> Plane | None:
    """The plane through the lowest point of the crest that runs from the neck to the coronoid process."""
    offsets = bone_mm - axes.centre_mm
    heights = offsets @ axes.vertical
    radii = np.sqrt(np.maximum(np.einsum("ij,ij->i", offsets, offsets) - heights**2, 0))
    ahead = np.flatnonzero(
        (offsets @ np.cross(axes.across, axes.vertical) > radii / 2) & (radii > NOTCH_FROM_MM)
    )
    if not len(ahead):
        return None
    rings = ((radii[ahead] - NOTCH_FROM_MM) / CREST_STEP_MM).astype(int)
    crest = np.full(rings.max() + 1, heights.min())
    np.maximum.at(crest, rings, heights[ahead])
    smooth = ndimage.gaussian_filter1d(crest, 1.0 / CREST_STEP_MM, mode="nearest")
    rises = np.maximum.accumulate(smooth[::-1])[::-1] - smooth
    lowest = int(np.argmin(np.where(rises > NOTCH_RISE_MM, smooth, np.inf)))
    if (
        rises[lowest] <= NOTCH_RISE_MM
        or heights[axes.near(bone_mm)].max() - smooth[lowest] < SHORTEST_PROCESS_MM
    ):
        return None
    ring = ahead[np.abs(rings - lowest) <= 1]
    floor = ring[np.argmax(heights[ring])]
    point = bone_mm[floor] + (smooth[lowest] - heights[floor]) * axes.vertical
    return Plane(as_point(point), as_point(axes.vertical))


def _flat_end(mesh: Mesh, ignored: np.ndarray, axes: Axes) -> Plane | None:
    """The plane of a flat face on which the labels stand, if they have one."""
    points, areas = mesh.vertices, mesh.vertex_areas_mm2
    facing_down = (
        ~ignored & (mesh.normals @ axes.vertical < -0.6) & ((points - axes.centre_mm) @ axes.neck < 0)
    )
    points, areas, normals = points[facing_down], areas[facing_down], -mesh.normals[facing_down]
    if areas.sum() < SMALLEST_CUT_MM2:
        return None
    trials = np.arange(0, len(points), len(points) // 100 + 1)
    apart = np.abs(points @ normals[trials].T - np.sum(points[trials] * normals[trials], axis=1))
    on_trial = (apart < EDGE_MM) & (normals @ normals[trials].T > 0.9)
    on_plane = on_trial[:, np.argmax(areas @ on_trial)]
    for _ in range(4):
        if areas[on_plane].sum() < SMALLEST_CUT_MM2:
            return None
        centre = np.average(points[on_plane], axis=0, weights=areas[on_plane])
        normal = np.linalg.eigh(np.cov(points[on_plane].T, aweights=areas[on_plane]))[1][:, 0]
        normal = unit(normal * (normal @ axes.vertical))
        on_plane = (np.abs((points - centre) @ normal) < EDGE_MM / 2) & (normals @ normal > 0.9)
    plane = Plane(as_point(centre), as_point(normal))
    return plane if height_mm(mesh.vertices, plane).min() > -EDGE_MM else None
