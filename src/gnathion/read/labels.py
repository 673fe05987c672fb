"""Label maps, also as 3D Slicer saves them after editing."""

import re
from pathlib import Path

import numpy as np

from gnathion.core import labels
from gnathion.core.errors import LabelError, ScanError
from gnathion.core.volume import Volume
from gnathion.read.export import inspect_volume_file
from gnathion.read.faults import Fault, blame, tolerant
from gnathion.read.files import File
from gnathion.read.geometry import Geometry
from gnathion.read.grey import is_whole
from gnathion.read.nrrd import Nrrd, open_nrrd

_TOOTH_NUMBERS = {*labels.PERMANENT_TEETH, *labels.MILK_TEETH, *labels.UNNUMBERED_TEETH}
_VALUES_BY_NAME = {
    name.lower(): value
    for value, name in (
        *labels.BONE_NAMES.items(),
        *labels.CONDYLE_NAMES.items(),
        *((fdi, labels.tooth_name(fdi)) for fdi in labels.PERMANENT_TEETH),
    )
}


def read_labels(path: str | Path) -> Volume:
    """Read a NIfTI, NRRD or MetaImage label map into the smallest unsigned type that holds it.

    The volume lies on the file's own grid, which 3D Slicer may have cropped to the segments.
    """
    file = File(Path(path))
    try:
        with tolerant(), blame(path):
            nrrd = open_nrrd(file) if file.path.suffix.lower() in (".nrrd", ".nhdr") else None
            if nrrd and "Segment0_ID" in nrrd.keys:
                return Volume(_merge_segments(nrrd).T, _affine(nrrd.geometry))
            candidate = inspect_volume_file(file)
            affine, voxels = _affine(candidate.geometry), candidate.load()
            scaled = voxels.slope != 1 or voxels.intercept != 0
            values = _unscaled(voxels.stored, voxels.slope, voxels.intercept) if scaled else voxels.stored
            return Volume(_as_labels(values).T, affine)
    except ScanError as error:
        raise LabelError(str(error)) from error


def _affine(geometry: Geometry) -> np.ndarray:
    if geometry.spacing_mm is None or geometry.directions is None:
        lack = geometry.doubt if geometry.directions is None else "the voxel size is not recorded"
        raise Fault(f"{lack}, so the labels have no place. Save them with their scan's geometry.")
    return geometry.affine()


def _unscaled(stored: np.ndarray, slope: np.ndarray | float, intercept: np.ndarray | float) -> np.ndarray:
    """nibabel spreads float labels over an integer type's range; they come back within a rounding error."""
    values = np.empty(stored.shape, np.float32)
    for source, target in zip(stored, values, strict=True):
        exact = source * np.float64(slope) + intercept
        target[...] = np.where(np.abs(exact - np.rint(exact)) < 0.01, np.rint(exact), exact)
    return values


def _as_labels(values: np.ndarray) -> np.ndarray:
    low, high = values.min(), values.max()
    if not (low >= 0 and high < 2**32 and all(map(is_whole, values))):
        raise Fault(
            f"this is no label map: its values, {low:g} to {high:g}, are not all whole numbers from 0 up. "
            "Give the segmentation, not the scan."
        )
    return values.astype(np.min_scalar_type(int(high)), copy=False)


def _merge_segments(nrrd: Nrrd) -> np.ndarray:
    """One value a voxel. Where layers overlap the later segment wins, as in Slicer's own export."""
    stored = _as_labels(nrrd.block.read())
    layers = np.moveaxis(stored.reshape(*stored.shape[:3], -1), -1, 0)
    segments: list[tuple[int, int, int | None]] = []
    unknown = []
    while f"Segment{len(segments)}_ID" in nrrd.keys:
        prefix = f"Segment{len(segments)}_"
        name = nrrd.keys.get(prefix + "Name", "")
        # Before Slicer 4.11, each segment was a layer of its own, with the value 1.
        layer = int(nrrd.keys.get(prefix + "Layer", len(segments)))
        inside = int(nrrd.keys.get(prefix + "LabelValue", 1))
        value = _segment_value(name, nrrd.keys[prefix + "ID"])
        segments.append((layer, inside, value))
        if value is None and (layers[layer] == inside).any():
            unknown.append(name)
    if len(layers) == 1 and all(value is None for _, _, value in segments):
        return layers[0]  # another program's labels, whose values are all that they have
    if unknown:
        raise Fault(
            f"the segment '{unknown[0]}' is no tooth, bone or condyle tissue by its name. Delete it, or "
            "rename it: to a tooth number such as '36', or a name such as 'Left condyle cortex'."
        )
    merged = np.zeros(layers.shape[1:], np.uint8)
    for k, plane in enumerate(merged):
        planes = np.ascontiguousarray(layers[:, k])
        for layer, inside, value in segments if planes.any() else ():
            plane[planes[layer] == inside] = value or 0
    return merged


def _segment_value(name: str, identifier: str) -> int | None:
    """The name comes before the ID, since renaming is how users renumber."""
    if (number := re.match(r"\s*(\d{2,3})(?!\d)", name)) and int(number[1]) in _TOOTH_NUMBERS:
        return int(number[1])
    own = re.fullmatch(r"gnathion_(\d\d?|1\d\d)", identifier)
    return _VALUES_BY_NAME.get(name.strip().lower(), int(own[1]) if own else None)
