"""Whether labels agree with the directions that their header claims, and with their own names."""

from collections.abc import Callable, Iterator

import numpy as np
from scipy import ndimage

from gnathion.core.labels import CORTEX, MANDIBLE, MARROW, PERMANENT_TEETH, SKULL, is_left, is_upper
from gnathion.core.volume import Volume
from gnathion.datasets.labels import Labels

STEP_MM = 1.0  # positions are taken from voxels about this far apart
LEAST_COSINE = 0.25  # between a direction in the anatomy and the header's; a tilted head stays well above
LONGEST_TOOTH_MM = 45.0
_LETTERS = ("LR", "PA", "SI")
Points = dict[int, np.ndarray]  # each value's voxels, in LPS mm
Clue = tuple[np.ndarray, str]  # where the anatomy says that an axis points, and the words if it does not


def contradictions(labels: Labels) -> list[str]:
    """What is anatomically impossible in these labels, each as a sentence."""
    points = {name: _points(volume) for name, volume in labels.label_maps.items() if name != "pulp"}
    teeth = points.get("teeth", {})
    numbered = {fdi: teeth[fdi] for fdi in teeth if labels.numbered and fdi in PERMANENT_TEETH}
    clues = [
        _leftwards(numbered, points.get("condyles", {})),
        _backwards(numbered),
        _upwards(numbered, points.get("bone", {})),
    ]
    return [
        *_against_header(clues, next(iter(labels.label_maps.values()))),
        *_oversized(teeth),
        *(_inside_out(labels.label_maps["condyles"]) if "condyles" in points else ()),
    ]


def _points(volume: Volume) -> Points:
    steps = np.maximum(STEP_MM // volume.grid.spacing_mm, 1).astype(int)
    sparse = volume.crop(tuple(slice(None, None, step) for step in steps))
    indices = ndimage.value_indices(sparse.data, ignore_value=0)
    return {int(value): sparse.grid.to_world(np.transpose(index)) for value, index in indices.items()}


def _between(points: Points, start: Callable[[int], bool], end: Callable[[int], bool]) -> np.ndarray | None:
    """From the middle of one group of values to that of another, if both are there."""
    groups = [[points[value].mean(axis=0) for value in points if chosen(value)] for chosen in (start, end)]
    return np.mean(groups[1], axis=0) - np.mean(groups[0], axis=0) if all(groups) else None


def _first(*clues: tuple[np.ndarray | None, str]) -> Clue | None:
    return next(((vector, words) for vector, words in clues if vector is not None), None)


def _leftwards(teeth: Points, condyles: Points) -> Clue | None:
    left_condyle = (CORTEX["left"], MARROW["left"])
    outwards = _between(teeth, lambda fdi: fdi % 10 <= 2, lambda fdi: fdi % 10 >= 6)  # used for one side only
    return _first(
        (_between(teeth, lambda fdi: not is_left(fdi), is_left), "left teeth do not lie left of right ones"),
        (
            _between(condyles, lambda value: value not in left_condyle, lambda value: value in left_condyle),
            "the left condyle does not lie left of the right one",
        ),
        (
            outwards if outwards is None or any(map(is_left, teeth)) else -outwards,
            "the arch curves towards the other side",
        ),
    )


def _backwards(teeth: Points) -> Clue | None:
    vector = _between(teeth, lambda fdi: fdi % 10 <= 3, lambda fdi: fdi % 10 >= 6)
    return _first((vector, "molars do not lie behind front teeth"))


def _upwards(teeth: Points, bone: Points) -> Clue | None:
    paired = {fdi: teeth[fdi] for fdi in teeth if 10 * (5 - fdi // 10) + fdi % 10 in teeth}
    return _first(
        (
            _between(paired, lambda fdi: not is_upper(fdi), is_upper),
            "upper teeth do not lie above lower ones",
        ),
        (_out_of_mandible(teeth, bone), "lower teeth do not stand on top of the mandible"),
        (
            _between(bone, lambda value: value == MANDIBLE, lambda value: value == SKULL),
            "the upper jaw does not lie above the mandible",
        ),
    )


def _out_of_mandible(teeth: Points, bone: Points) -> np.ndarray | None:
    """From the bone around each lower tooth to that tooth, on average. The rami would mislead."""
    vectors = []
    for centre in (teeth[fdi].mean(axis=0) for fdi in teeth if not is_upper(fdi) and MANDIBLE in bone):
        offsets = centre - bone[MANDIBLE]
        if (near := np.linalg.norm(offsets, axis=1) < LONGEST_TOOTH_MM / 2).any():
            vectors.append(offsets[near].mean(axis=0))
    return np.mean(vectors, axis=0) if vectors else None


def _against_header(clues: list[Clue | None], volume: Volume) -> Iterator[str]:
    faults = [
        clue[1]
        for axis, clue in enumerate(clues)
        if clue and clue[0][axis] < LEAST_COSINE * np.linalg.norm(clue[0])
    ]
    if faults:
        code = _true_orientation([clue[0] for clue in clues if clue], volume)
        yield f"By its header, {', and '.join(faults)}. If the header is at fault, give --orientation{code}."


def _true_orientation(directions: list[np.ndarray], volume: Volume) -> str:
    """The orientation under which the anatomy is right, after a space; empty if it is not fully known."""
    along_indices = [vector @ (volume.affine[:3, :3] / volume.grid.spacing_mm) for vector in directions]
    letters = {
        int(np.abs(vector).argmax()): pair[int(vector[np.abs(vector).argmax()] < 0)]
        for vector, pair in zip(along_indices, _LETTERS, strict=False)
    }
    return " " + "".join(letters[axis] for axis in range(3)) if len(letters) == 3 else ""


def _oversized(teeth: Points) -> Iterator[str]:
    for value, points in teeth.items():
        extent_mm = np.ptp(np.percentile(points, (2, 98), axis=0), axis=0).max()
        if extent_mm > LONGEST_TOOTH_MM:
            yield f"The value {value} spans {extent_mm:.0f} mm, which is not one tooth. Check the scheme."


def _inside_out(condyles: Volume) -> Iterator[str]:
    """Marrow meets the background only where the label is cut off, and cortex all around."""
    for box in ndimage.find_objects((condyles.data > 0).view(np.uint8)):
        data = condyles.data[box]
        outermost = data[(data > 0) & ~ndimage.binary_erosion(data > 0)]
        share = np.isin(outermost, list(MARROW.values())).mean()
        if share > 2 / 3:
            yield f"Marrow makes up {share:.0%} of the condyle's surface. Are cortex and marrow swapped?"
