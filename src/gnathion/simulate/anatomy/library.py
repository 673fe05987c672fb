"""The shapes that subjects are put together from: procedural ones, and those in a folder."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from gnathion.core.errors import LabelError
from gnathion.core.grid import transform
from gnathion.core.labels import LOWER_ARCH, MANDIBLE, PERMANENT_TEETH, SKULL, UPPER_ARCH
from gnathion.core.regions import bounds
from gnathion.core.volume import Volume
from gnathion.read import read_labels
from gnathion.simulate.anatomy.dentition import Place, own_places
from gnathion.simulate.anatomy.heads import Head, clothe
from gnathion.simulate.anatomy.joints import CondyleShape, meshed_condyle
from gnathion.simulate.anatomy.mandibles import Mandible, survey
from gnathion.simulate.anatomy.solids import from_mask, moved, shift, turn
from gnathion.simulate.anatomy.tooth_shapes import labelled_tooth

Split = Literal["train", "validation", "test"]
PULP_OFFSET = 100
CROWN = 9
UNSEPARATED_UPPER, UNSEPARATED_LOWER = 201, 202
CANALS = (3, 4, 103, 104, 105, 203)
LABEL_MAP_PATTERNS = ("*.nii", "*.nii.gz", "*.mha", "*.nrrd")


def occlusal_frame(lower_teeth: np.ndarray) -> np.ndarray:
    """The matrix into the occlusal frame, from points (n, 3) inside a roughly upright lower arch."""
    cells = np.unique(np.floor(lower_teeth[:, :2] / 3), axis=0, return_inverse=True)[1].ravel()
    tops = lower_teeth[np.ravel(ndimage.maximum_position(lower_teeth[:, 2], cells, np.unique(cells)))]
    for slack_mm in (0.001, 0.5, 1.5, 2):  # close in on the cusps from below
        design = np.column_stack([tops[:, :2], np.ones(len(tops))])
        plane = np.linalg.lstsq(design, tops[:, 2], rcond=None)[0]
        tops = tops[tops[:, 2] > design @ plane - slack_mm]
    level = turn("xy", np.degrees(np.arctan([-plane[1], plane[0]]))) @ shift(-tops.mean(axis=0))
    crowns = transform(level, lower_teeth)
    crowns = crowns[crowns[:, 2] > -5]
    crowns = crowns[:: max(len(crowns) // 1500, 1)]

    def asymmetry(pose: np.ndarray) -> float:
        points = transform(pose, crowns)
        return float(np.minimum(KDTree(points).query(points * (-1, 1, 1))[0], 3).mean())

    poses = [shift((x, 0, 0)) @ turn("z", yaw) for yaw in range(-14, 15, 2) for x in range(-6, 7, 2)]
    pose = min(poses, key=asymmetry)
    return shift((0, -transform(pose, crowns)[:, 1].min() - 1.5, -0.5)) @ pose @ level


@dataclass(frozen=True, eq=False)
class Specimen:
    """What one label map with a lower arch gives: its teeth in place, and its head if it has bones."""

    places: list[Place]
    head: Head | None


def _join_crowns(labels: np.ndarray) -> None:
    """In place: an artificial crown becomes part of the teeth that it stands on."""
    if (box := bounds(labels == CROWN, margin=2)) is None:
        return
    labels = labels[box]
    pieces, count = ndimage.label(labels == CROWN)
    for piece in range(1, count + 1):
        crown = pieces == piece
        touched = labels[ndimage.binary_dilation(crown) & np.isin(labels, PERMANENT_TEETH)]
        if len(touched):
            contacts = np.bincount(touched, minlength=256)
            bearing = (contacts > contacts.max() / 3)[labels]
            nearest = ndimage.distance_transform_edt(~bearing, return_distances=False, return_indices=True)
            labels[crown] = labels[*nearest[:, crown]]


def _teeth(labels: Volume) -> list[Place]:
    boxes = ndimage.find_objects(labels.data, max(PERMANENT_TEETH))
    shapes = {}
    for arch in (UPPER_ARCH, LOWER_ARCH):
        crops = {fdi: labels.crop(boxes[fdi - 1]) for fdi in arch if boxes[fdi - 1]}
        centres = [crop.grid.corners_mm.mean(axis=0) for crop in crops.values()]
        for index, (fdi, crop) in enumerate(crops.items()):
            leftwards = centres[min(index + 1, len(centres) - 1)] - centres[max(index - 1, 0)]
            distal = leftwards * (1 if arch.index(fdi) > 7 else -1)
            buccal = centres[index] - (0, 35, 0)
            shapes[fdi] = labelled_tooth(crop.with_data(crop.data == fdi), fdi, distal, buccal)
    return own_places(shapes)


@cache
def _specimen(path: Path) -> Specimen:
    labels = read_labels(path)
    table = np.arange(256, dtype=np.uint8)
    table[np.add(PERMANENT_TEETH, PULP_OFFSET)] = PERMANENT_TEETH
    table[list(CANALS)] = MANDIBLE
    labels = labels.with_data(table[np.minimum(labels.data, 255)])
    _join_crowns(labels.data)
    lower = np.isin(labels.data, (*LOWER_ARCH, UNSEPARATED_LOWER))
    if lower.sum() * labels.grid.voxel_mm3 < 2000:
        raise LabelError(
            f"{path}: too few lower teeth to find the occlusal plane. Take it out of the folder."
        )
    points = labels.grid.to_world(np.argwhere(lower))
    frame = occlusal_frame(points)
    labels, points = moved(labels, frame), transform(frame, points)
    if not ((labels.data == MANDIBLE).any() and (labels.data == SKULL).any()):
        return Specimen(_teeth(labels), None)
    upper = np.isin(labels.data, (SKULL, *UPPER_ARCH, UNSEPARATED_UPPER))
    # Thresholded label maps leave the marrow out, and the sockets are empty.
    jaw = labels.with_data(lower | (labels.data == MANDIBLE))
    jaw = from_mask(jaw, 0.6, smooth_mm=0.5)
    closed = ndimage.binary_fill_holes(jaw.data < 1.2)
    jaw = from_mask(
        jaw.with_data(ndimage.binary_erosion(closed, iterations=2) | (jaw.data < 0)), 0.6, smooth_mm=0.6
    )
    skull = from_mask(labels.with_data(upper), 0.7, smooth_mm=0.35)
    skull = skull.with_data(ndimage.grey_opening(skull.data, 5))
    molars = points[(np.abs(points[:, 1] - 28) < 8) & (points[:, 2] > -6)]
    return Specimen(_teeth(labels), clothe(survey(jaw), skull, float(np.abs(molars[:, 0]).mean())))


@cache
def _mandible(path: Path) -> Mandible:
    labels = read_labels(path)
    return survey(from_mask(labels.with_data(labels.data == MANDIBLE), 0.8, smooth_mm=1.2))


def _share[T](patients: list[T], split: Split) -> list[T]:
    """Of every six patients in order, the third is for validation and the last for testing."""
    roles = ("train", "train", "validation", "train", "train", "test")
    return [patient for index, patient in enumerate(patients) if roles[index % 6] == split]


class Library:
    """Shapes from a folder, loaded on first use; with no folder, it is empty and subjects are procedural.

    The folder holds label maps with ToothFairy's values, and may hold `mandibles/` (label maps of whole
    mandibles) and `condyles.npz` (`vertices` of each condyle, shared `faces`). `split` divides those two.
    """

    def __init__(self, folder: Path | None = None, split: Split = "train") -> None:
        self.folder, self.split = folder, split
        if folder is not None and not self._label_maps(folder):
            raise LabelError(f"{folder}: no label map (NIfTI, MHA or NRRD) to take anatomy from.")
        self._condyles: dict[int, CondyleShape] = {}

    @staticmethod
    def _label_maps(folder: Path) -> list[Path]:
        return sorted(path for pattern in LABEL_MAP_PATTERNS for path in folder.glob(pattern))

    @cached_property
    def specimens(self) -> list[Specimen]:
        return [_specimen(path) for path in self._label_maps(self.folder)] if self.folder else []

    @cached_property
    def _mandible_paths(self) -> list[Path]:
        by_patient: dict[str, list[Path]] = {}
        for path in self._label_maps(self.folder / "mandibles") if self.folder else []:
            # A small letter at the end of the name marks a further scan of one patient.
            by_patient.setdefault(path.name.split(".")[0].rstrip("abc"), []).append(path)
        return [path for paths in _share(list(by_patient.values()), self.split) for path in paths]

    @cached_property
    def _condyle_meshes(self) -> list[tuple[np.ndarray, np.ndarray]]:
        if self.folder is None or not (self.folder / "condyles.npz").exists():
            return []
        with np.load(self.folder / "condyles.npz") as file:
            return [(vertices, file["faces"]) for vertices in _share(list(file["vertices"]), self.split)]

    def mandible(self, rng: np.random.Generator) -> Mandible | None:
        paths = self._mandible_paths
        mandible = _mandible(paths[rng.integers(len(paths))]) if paths else None
        return mandible if mandible and mandible.marks is not None else None

    def condyle(self, rng: np.random.Generator) -> CondyleShape | None:
        if not self._condyle_meshes:
            return None
        index = int(rng.integers(len(self._condyle_meshes)))
        if index not in self._condyles:
            self._condyles[index] = meshed_condyle(*self._condyle_meshes[index])
        return self._condyles[index]
