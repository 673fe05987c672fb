"""The scan's own slices, without interpolation between them, under the outlines of the label maps."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations

import numpy as np
from scipy import ndimage

from gnathion.core import labels
from gnathion.core.results import Results
from gnathion.core.volume import Volume
from gnathion.report import colours
from gnathion.report.frame import unit
from gnathion.report.outline import Outline, trace
from gnathion.report.picture import Picture, edge_marks, jpeg_uri
from gnathion.report.window import Window

CLOSE_SLICES, OTHER_SLICES = 60, 12
MAX_SIDE_PIXELS = 640
MAX_CHARACTERS = 5_000_000
MARGIN_MM = 4.0
NUMBER_GAP_MM = 4.0
BONE_PIXEL_MM = 0.8


@dataclass(frozen=True)
class Stack:
    pictures: list[Picture]  # from the lowest up
    heights_mm: list[float]  # of each slice's middle
    first_shown: int
    tooth_slices: dict[int, int]  # the picture nearest each tooth's centroid


def upright(volume: Volume) -> Volume:
    """A view of the volume whose indices grow as nearly as they can to the left, back and top."""
    directions = volume.affine[:3, :3] / volume.grid.spacing_mm
    order = max(permutations(range(3)), key=lambda axes: np.abs(directions[range(3), axes]).sum())
    turned = Volume(volume.data.transpose(order), volume.affine[:, [*order, 3]])
    return turned.crop(
        tuple(slice(None, None, 1 if step > 0 else -1) for step in turned.affine.diagonal()[:3])
    )


def axial_stack(scan: Volume, window: Window, results: Results, buccal: Mapping[int, np.ndarray]) -> Stack:
    """`buccal` gives the direction in which each tooth's number is set off, so as not to hide the tooth."""
    scan = upright(scan)
    chosen = _slice_numbers(scan, results)
    uris = [_slice_uri(scan.data[:, :, k].T, window) for k in chosen]
    while sum(map(len, uris)) > MAX_CHARACTERS:
        chosen, uris = chosen[::2], uris[::2]

    maps = {name: upright(label_map) for name, label_map in results.label_maps.items()}
    columns, rows, _ = scan.data.shape
    width_mm, height_mm, _ = scan.grid.spacing_mm * scan.data.shape
    marks = edge_marks(unit(scan.affine[:3, 0]))
    heights = [float(scan.grid.to_world(((columns - 1) / 2, (rows - 1) / 2, k))[2]) for k in chosen]
    pixels_per_mm = np.linalg.inv(scan.affine[:3, :3])[:2]
    outwards = {fdi: pixels_per_mm @ direction for fdi, direction in buccal.items()}
    pictures = [
        Picture(
            "Axial", uri, (rows, columns), width_mm, height_mm, marks, tuple(_outlines(maps, k, outwards))
        )
        for k, uri in zip(chosen, uris, strict=True)
    ]
    tooth_slices = {
        fdi: int(np.abs(chosen - scan.grid.to_index(tooth.centroid_mm)[2]).argmin())
        for fdi, tooth in results.teeth.items()
    }
    drawn = [sum(len(line.path) for line in picture.outlines if line.kind != "bone") for picture in pictures]
    return Stack(pictures, heights, int(np.argmax(drawn)) if any(drawn) else len(drawn) // 2, tooth_slices)


def _slice_numbers(scan: Volume, results: Results) -> np.ndarray:
    """Closely spaced through what was found, and a few elsewhere, where something may have been missed."""
    whole = range(scan.data.shape[2])
    meshes = [tooth.mesh for tooth in results.teeth.values()] + [c.mesh for c in results.condyles.values()]
    span = whole
    if meshes:
        found_mm = np.concatenate([mesh.vertices[::20] for mesh in meshes])
        span = whole[scan.grid.box(found_mm, margin=round(MARGIN_MM / scan.grid.spacing_mm[2]))[2]]
    elsewhere = [k for k in whole if k not in span]
    return np.array(sorted([*_at_most(span, CLOSE_SLICES), *_at_most(elsewhere, OTHER_SLICES)]))


def _at_most(numbers: Sequence[int], count: int) -> Sequence[int]:
    step = max(math.ceil(len(numbers) / count), 1)
    return numbers[step // 2 :: step]


def _slice_uri(values: np.ndarray, window: Window) -> str:
    image = window.image(values)
    return jpeg_uri(image.reduce(math.ceil(max(image.size) / MAX_SIDE_PIXELS)), quality=78)


def _outlines(maps: Mapping[str, Volume], k: int, outwards: Mapping[int, np.ndarray]) -> Iterator[Outline]:
    if "bone" in maps:
        step = max(round(BONE_PIXEL_MM / maps["bone"].grid.spacing_mm[:2].max()), 1)
        bone = np.ascontiguousarray(maps["bone"].data[::step, ::step, k].T)
        for value, colour in colours.BONE_COLOURS.items():
            if path := trace(bone == value, step=step):
                yield Outline("bone", colour, path)
    if "teeth" in maps:
        yield from _teeth(maps["teeth"].data[:, :, k].T, outwards)
    if "pulp" in maps and (path := trace(maps["pulp"].data[:, :, k].T > 0)):
        yield Outline("pulp", colours.PULP_COLOUR, path)
    if "condyles" in maps and (condyles := maps["condyles"].data[:, :, k].T).any():
        for side in labels.SIDES:
            marrow = condyles == labels.MARROW[side]
            if path := trace(marrow | (condyles == labels.CORTEX[side])):
                yield Outline("cortex", colours.CORTEX_COLOUR, path)
            if path := trace(marrow):
                yield Outline("marrow", colours.MARROW_COLOUR, path)


def _teeth(teeth: np.ndarray, outwards: Mapping[int, np.ndarray]) -> Iterator[Outline]:
    """`outwards` is a step of one millimetre towards the cheek, in columns and rows."""
    if not teeth.any():
        return
    for fdi, box in enumerate(ndimage.find_objects(teeth), start=1):
        if box is not None and fdi in outwards:
            low, high = np.array([(part.start, part.stop) for part in box[::-1]]).T
            edge = (low + high + (high - low) * outwards[fdi] / max(np.hypot(*outwards[fdi]), 1e-6)) / 2
            x, y = (edge + NUMBER_GAP_MM * outwards[fdi]) / teeth.shape[::-1]
            path = trace(teeth[box] == fdi, corner=low[::-1])
            yield Outline("tooth", colours.tooth_colour(fdi), path, fdi, (x, y))
