"""The scan's own slices, without interpolation between them, under the outlines of the label maps."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import permutations

import numpy as np
from scipy import ndimage

from gnathion.core import labels
from gnathion.core.volume import Volume
from gnathion.report import colours
from gnathion.report.frame import unit
from gnathion.report.outline import Outline, trace
from gnathion.report.picture import Picture, edge_marks, jpeg_uri
from gnathion.report.window import Window

MAX_SLICES = 60
MAX_SIDE_PIXELS = 640
MAX_CHARACTERS = 5_000_000
MARGIN_MM = 4.0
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


def axial_stack(
    scan: Volume,
    window: Window,
    label_maps: Mapping[str, Volume],
    found_mm: np.ndarray,
    centroids_mm: Mapping[int, tuple[float, ...]],
) -> Stack:
    """Evenly spaced slices through the points `found_mm`, or through the whole scan if there are none."""
    scan = upright(scan)
    chosen = _slice_numbers(scan, found_mm)
    uris = [_slice_uri(scan.data[:, :, k].T, window) for k in chosen]
    while sum(map(len, uris)) > MAX_CHARACTERS:
        chosen, uris = chosen[::2], uris[::2]

    maps = {name: upright(label_map) for name, label_map in label_maps.items()}
    columns, rows, _ = scan.data.shape
    width_mm, height_mm, _ = scan.grid.spacing_mm * scan.data.shape
    marks = edge_marks(unit(scan.affine[:3, 0]))
    heights = [float(scan.grid.to_world(((columns - 1) / 2, (rows - 1) / 2, k))[2]) for k in chosen]
    pictures = [
        Picture("Axial", uri, (rows, columns), width_mm, height_mm, marks, tuple(_outlines(maps, k)))
        for k, uri in zip(chosen, uris, strict=True)
    ]
    tooth_slices = {
        fdi: int(np.abs(chosen - scan.grid.to_index(centroid)[2]).argmin())
        for fdi, centroid in centroids_mm.items()
    }
    counts = [sum(outline.kind != "bone" for outline in picture.outlines) for picture in pictures]
    fullest = np.flatnonzero(np.equal(counts, max(counts)))
    return Stack(pictures, heights, int(fullest[len(fullest) // 2]), tooth_slices)


def _slice_numbers(scan: Volume, found_mm: np.ndarray) -> np.ndarray:
    whole = range(scan.data.shape[2])
    margin = round(MARGIN_MM / scan.grid.spacing_mm[2])
    span = (whole[scan.grid.box(found_mm, margin=margin)[2]] if len(found_mm) else whole) or whole
    return np.array(span[:: -(-len(span) // MAX_SLICES)])


def _slice_uri(values: np.ndarray, window: Window) -> str:
    image = window.image(values)
    return jpeg_uri(image.reduce(-(-max(image.size) // MAX_SIDE_PIXELS)), quality=78)


def _outlines(maps: Mapping[str, Volume], k: int) -> Iterator[Outline]:
    if "bone" in maps:
        step = max(round(BONE_PIXEL_MM / maps["bone"].grid.spacing_mm[:2].max()), 1)
        bone = np.ascontiguousarray(maps["bone"].data[::step, ::step, k].T)
        for value, colour in colours.BONE_COLOURS.items():
            if path := trace(bone == value, step=step):
                yield Outline("bone", colour, path)
    if "teeth" in maps:
        yield from _teeth(maps["teeth"].data[:, :, k].T)
    if "pulp" in maps and (path := trace(maps["pulp"].data[:, :, k].T > 0)):
        yield Outline("pulp", colours.PULP_COLOUR, path)
    if "condyles" in maps and (condyles := maps["condyles"].data[:, :, k].T).any():
        for side in labels.SIDES:
            marrow = condyles == labels.MARROW[side]
            if path := trace(marrow | (condyles == labels.CORTEX[side])):
                yield Outline("cortex", colours.CORTEX_COLOUR, path)
            if path := trace(marrow):
                yield Outline("marrow", colours.MARROW_COLOUR, path)


def _teeth(teeth: np.ndarray) -> Iterator[Outline]:
    if not teeth.any():
        return
    for fdi, box in enumerate(ndimage.find_objects(teeth), start=1):
        if box is not None:
            rows, columns = box
            path = trace(teeth[box] == fdi, corner=(rows.start, columns.start))
            y, x = np.divide([rows.start + rows.stop, columns.start + columns.stop], teeth.shape) / 2
            yield Outline("tooth", colours.tooth_colour(fdi), path, fdi, (x, y))
