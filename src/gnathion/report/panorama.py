"""The panoramic view: a slab that follows the arch, and leans with the roots, laid flat."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import ndimage

from gnathion.core.tooth import Tooth
from gnathion.core.volume import Volume
from gnathion.report.arch import STEP_MM, Arch
from gnathion.report.colours import tooth_colour
from gnathion.report.frame import LEFT, UP, Frame
from gnathion.report.outline import Outline, trace
from gnathion.report.picture import Picture, jpeg_uri
from gnathion.report.still import rasterise
from gnathion.report.surface import Surface
from gnathion.report.window import Window

SLAB_MM = 8
LAYERS = 7
MAX_PIXELS = 220_000
BEYOND_TEETH_MM = (22, 14)  # along the arch, and above and below
BEYOND_BONE_MM = 6
LEAN_CELL_MM = 2.0
LEAN_BLUR_MM = (3.5, 6.0)  # up the picture and along it


def panorama(
    scan: Volume,
    window: Window,
    arch: Arch,
    teeth: Sequence[tuple[Tooth, Surface]],
    bones: Sequence[Surface],
) -> Picture:
    """Seen from outside the mouth. `bones` are the mandible and condyles, which the picture takes in too."""
    unrolled = [arch.unroll(surface.vertices) for _, surface in teeth]
    tooth_points = np.concatenate(unrolled)[::5]
    bone_points = arch.unroll(np.concatenate([np.empty((0, 3)), *(bone.vertices[::5] for bone in bones)]))
    frame = _flat_frame(arch, tooth_points, bone_points, voxel_mm=scan.grid.spacing_mm.min())
    grey = _slab_mean(scan, arch, frame, _lean_mm(frame, tooth_points, bone_points), window)
    outlines = tuple(
        _silhouette(frame, tooth, _flat(points), surface.faces)
        for (tooth, surface), points in zip(teeth, unrolled, strict=True)
    )
    height_mm, width_mm = np.multiply(frame.shape, frame.pixel_mm)
    uri = jpeg_uri(window.raised(0.1, 0.92).image(grey), quality=90)
    return Picture("Panoramic view", uri, frame.shape, width_mm, height_mm, ("R", "L"), outlines)


def _flat(unrolled: np.ndarray) -> np.ndarray:
    """Unrolled points as if the arch were a straight line facing forwards, for a frame to look at."""
    return unrolled * (1, -1, 1)


def _flat_frame(arch: Arch, teeth: np.ndarray, bones: np.ndarray, *, voxel_mm: float) -> Frame:
    reach = np.array([BEYOND_TEETH_MM[0], 0, BEYOND_TEETH_MM[1]])
    corners = np.concatenate([teeth - reach, teeth + reach, bones - BEYOND_BONE_MM, bones + BEYOND_BONE_MM])
    corners[:, 0] = corners[:, 0].clip(0, (len(arch.curve_mm) - 1) * STEP_MM)
    frame = Frame.around(corners * (1, 0, 1), LEFT, UP, margin_mm=0)
    pixel_mm = max(min(voxel_mm, 0.3), np.sqrt(frame.width_mm * frame.height_mm / MAX_PIXELS))
    return replace(frame, pixel_mm=float(pixel_mm))


def _lean_mm(frame: Frame, teeth: np.ndarray, bones: np.ndarray) -> np.ndarray:
    """For each pixel, how far outside the curve the teeth lie there or, away from the teeth, the bone."""
    coarse = replace(frame, pixel_mm=LEAN_CELL_MM)
    points = np.concatenate([teeth, bones])
    weights = np.concatenate([np.ones(len(teeth)), np.full(len(bones), 0.4)])
    cells = np.round(coarse.grid.to_index(_flat(points))[:, 1:]).astype(int)
    flat = np.ravel_multi_index(tuple(cells.T), coarse.shape, mode="clip")

    def spread(values: np.ndarray) -> np.ndarray:
        sums = np.bincount(flat, values, np.prod(coarse.shape)).reshape(coarse.shape)
        blur = np.divide(LEAN_BLUR_MM, LEAN_CELL_MM)
        return ndimage.gaussian_filter(sums, blur) + 0.05 * ndimage.gaussian_filter(sums, 4 * blur)

    lean = spread(weights * points[:, 1].clip(-12, 12)) / (spread(weights) + 1e-3)
    return ndimage.zoom(lean, np.divide(frame.shape, coarse.shape), np.float32, order=1, mode="nearest")


def _slab_mean(scan: Volume, arch: Arch, frame: Frame, lean_mm: np.ndarray, window: Window) -> np.ndarray:
    """Each layer is clipped to the window first, so that air and metal do not swamp the rest."""
    rows, columns = frame.shape
    along = frame.grid.to_world([(0, 0, column) for column in range(columns)])[:, 0]
    heights = frame.grid.to_world([(0, row, 0) for row in range(rows)])[:, 2]
    points, outwards = arch.at(along)
    to_index = np.linalg.inv(scan.affine[:3, :3])
    outward_steps = (to_index @ outwards.T)[:, None, :]
    middle = scan.grid.to_index(points).T[:, None, :] + np.outer(to_index @ arch.axes[2], heights)[..., None]
    middle += outward_steps * lean_mm
    total = np.zeros(frame.shape, np.float32)
    for depth_mm in ((np.arange(LAYERS) + 0.5) / LAYERS - 0.5) * SLAB_MM:
        index = middle + outward_steps * depth_mm
        layer = ndimage.map_coordinates(scan.data, index, np.float32, order=1, cval=window.black)
        total += layer.clip(window.black, window.raised(0, 1.3).white)
    return total / LAYERS


def _silhouette(frame: Frame, tooth: Tooth, points: np.ndarray, faces: np.ndarray) -> Outline:
    """The whole tooth's shadow, also where a root leaves the slab, numbered beyond its apex."""
    index = frame.grid.to_index(points)
    corner = np.floor(index.min(axis=0)) - 3
    rows, columns = (np.ceil(index.max(axis=0) - corner)[1:] + 4).astype(int)
    shadow = np.zeros(rows * columns, np.float32)
    shadow[rasterise(index - corner, faces, (rows, columns))[0]] = 1
    path = trace(ndimage.gaussian_filter(shadow.reshape(rows, columns), 0.7), corner=corner[1:])
    gap = 2.8 / frame.pixel_mm
    row = index[:, 1].min() - gap if tooth.upper else index[:, 1].max() + gap
    label_at = (index[:, 2].mean() / frame.shape[1], row / frame.shape[0])
    return Outline("tooth", tooth_colour(tooth.fdi), path, tooth.fdi, label_at)
