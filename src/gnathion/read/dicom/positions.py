"""The order of a series' slices and their place in the patient."""

from dataclasses import replace

import numpy as np

from gnathion.read.dicom.header import Frame, Numbers
from gnathion.read.faults import EXPORT_AGAIN, Fault
from gnathion.read.geometry import Geometry
from gnathion.read.numbering import check_numbering, missing_slices

Stack = tuple[list[Frame], Geometry]
GAP_STEPS = 1.6  # a longer step is a gap; one missing slice makes 2
UNEVEN_STEPS = 0.25  # how far a slice may lie from the fitted line
ROUNDING_MM = 0.02  # how far rounded positions may stray, however fine the step
DRIFT_MM = 0.05  # less sideways drift over the whole stack is rounding, not tilt
COSINE_TOLERANCE = 0.02
AXIAL_COSINE = 0.8


def places(frames: list[Frame]) -> list[object]:
    """What tells the slices apart: their position, else their location, else their number."""
    if _has_positions(frames):
        return [tuple(round(x, 3) for x in frame.position_mm or ()) for frame in frames]
    if _has_locations(frames):
        return [frame.location_mm for frame in frames]
    return [(frame.image.number, frame.index) for frame in frames]


def stack(frames: list[Frame]) -> Stack:
    """Order slices at distinct places, and derive their geometry."""
    plane = _plane(frames[0].cosines)
    if plane is not None and _has_positions(frames):
        return _along_normal(frames, plane)
    frames = sorted(frames, key=lambda frame: (frame.image.number or 0, frame.index))
    if _has_positions(frames):
        positions = np.array([frame.position_mm for frame in frames])
        return _along_line(frames, positions[:, np.ptp(positions, axis=0).argmax()], positions)
    if _has_locations(frames):
        locations = np.array([frame.location_mm for frame in frames])
        return _along_line(frames, locations, locations[:, None] * [0, 0, 1])
    return _by_number(frames, plane)


def _has_positions(frames: list[Frame]) -> bool:
    """One position repeated in every slice, as in a classic multi-frame file, places only the first."""
    positions = {frame.position_mm for frame in frames}
    return None not in positions and len(positions) > 1


def _has_locations(frames: list[Frame]) -> bool:
    locations = {frame.location_mm for frame in frames}
    return None not in locations and len(locations) > 1


def _plane(cosines: Numbers | None) -> np.ndarray | None:
    """Unit vectors along a row, down a column and along the normal, as columns."""
    if cosines is None:
        return None
    pair = np.reshape(cosines, (2, 3))
    if not np.abs(pair @ pair.T - np.eye(2)).max() < COSINE_TOLERANCE:
        return None
    along = pair[0] / np.linalg.norm(pair[0])
    normal = np.cross(along, pair[1])
    normal /= np.linalg.norm(normal)
    return np.array([along, np.cross(normal, along), normal]).T


def _along_normal(frames: list[Frame], plane: np.ndarray) -> Stack:
    """Ascending along the normal, except that one multi-frame file keeps its frames' order."""
    positions, normal = np.array([frame.position_mm for frame in frames]), plane[:, 2]
    heights = positions @ normal
    descending = len({frame.image for frame in frames}) == 1 and (np.diff(heights) < 0).all()
    order = np.argsort(-heights if descending else heights)
    origin, step = _fit_line(positions[order], normal)
    upright = normal * (step @ normal)
    if np.linalg.norm(step - upright) * len(frames) < DRIFT_MM:
        origin, step = origin + (step - upright) * (len(frames) - 1) / 2, upright
    geometry = Geometry.of_axes(np.column_stack([plane[:, :2], step]), origin)
    spacing_mm = _spacing(frames[0], float(np.linalg.norm(step)))
    return [frames[k] for k in order], replace(geometry, spacing_mm=spacing_mm)


def _along_line(frames: list[Frame], heights: np.ndarray, positions: np.ndarray) -> Stack:
    """The step can be measured but not the direction. Slices run the way that their numbers do."""
    order = np.argsort(heights if heights[-1] > heights[0] else -heights)
    chord = positions[order[-1]] - positions[order[0]]
    _, step = _fit_line(positions[order], chord / np.linalg.norm(chord))
    doubt = "the headers do not give both the slices' orientation and their positions"
    spacing_mm = _spacing(frames[0], float(np.linalg.norm(step)))
    return [frames[k] for k in order], Geometry(spacing_mm, doubt=doubt)


def _by_number(frames: list[Frame], plane: np.ndarray | None) -> Stack:
    images = list(dict.fromkeys(frame.image for frame in frames))
    check_numbering([image.number or 0 for image in images])
    first = frames[0]
    spacing_mm = _spacing(first, abs(first.step_mm or 0))
    # A classic multi-frame file places its first frame, and programs stack the rest along the normal.
    # Where that is wrong, an axial scan comes out upside down, which the anatomy shows. Any other would be
    # mirrored unseen, so it is not assumed.
    if len(images) == 1 and first.position_mm and plane is not None and abs(plane[2, 2]) > AXIAL_COSINE:
        directions = plane * [1, 1, np.sign(first.step_mm or 1)]
        return frames, Geometry(spacing_mm, directions, np.array(first.position_mm), assumed=True)
    return frames, Geometry(spacing_mm, doubt="the headers give no slice positions")


def _spacing(frame: Frame, step_mm: float) -> np.ndarray | None:
    return Geometry.of_spacing([*(frame.pixel_mm or ()), step_mm]).spacing_mm


def _fit_line(positions: np.ndarray, normal: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The first position and the step of evenly spaced slices, by least squares, so rounding averages out."""
    axis = int(np.abs(normal).argmax())

    def between(k: int) -> str:
        low, high = sorted(positions[k : k + 2, axis].round(2) + 0.0)
        return f"between {'xyz'[axis]} = {low} and {high} mm"

    steps = np.abs(np.diff(positions @ normal))
    usual = np.quantile(steps, 0.5, method="lower")
    gaps = steps > GAP_STEPS * usual
    if usual > 0 and gaps.any() and not (gaps[1:] & gaps[:-1]).any():
        k, others = int(gaps.argmax()), int(gaps.sum()) - 1
        missing = missing_slices(round(steps[k] / steps[~gaps].mean()) - 1)
        more = (
            f", and more in {others} other places" if others > 1 else ", and more in one other place" * others
        )
        raise Fault(f"{missing} {between(k)}{more}. {EXPORT_AGAIN}")
    index = np.arange(len(positions))
    step, origin = np.polyfit(index, positions, 1)
    off_mm = np.linalg.norm(positions - origin - index[:, None] * step, axis=1).max()
    if gaps.any() or not usual > 0 or off_mm > max(UNEVEN_STEPS * usual, ROUNDING_MM):
        strays = np.linalg.norm(
            np.diff(positions, axis=0) - np.median(np.diff(positions, axis=0), axis=0), axis=1
        )
        raise Fault(
            f"the slices are not evenly spaced: steps run from {steps.min():.3g} to {steps.max():.3g} mm and "
            f"a slice lies {off_mm:.2g} mm out of line, most of all {between(int(strays.argmax()))}. "
            "Export the scan again with one slice spacing."
        )
    return origin, step
