"""What each network should give for a view. A class map holds a bit for each class that a voxel may be."""

import numpy as np
from scipy import ndimage
from skimage.morphology import skeletonize

from gnathion.core.labels import CORTEX, LOWER_ARCH, MANDIBLE, MARROW, SIDES, SKULL, UPPER_ARCH
from gnathion.core.regions import label_boxes
from gnathion.core.stages import OUTPUTS, Stage
from gnathion.simulate.anatomy.solids import coordinates
from gnathion.training.views import View

HEAD_RADIUS_MM = 10.5


def bits(stage: Stage, *classes: str) -> int:
    return sum(1 << OUTPUTS[stage].index(name) for name in classes)


def _ignoring(view: View, stage: Stage, classes: np.ndarray) -> np.ndarray:
    if view.ignore is not None:
        classes[view.ignore] = bits(stage, *(name for name in OUTPUTS[stage] if name != "upright"))
    return classes


def locate_classes(view: View) -> np.ndarray:
    heads = ("right head", "left head")
    heads_known = bool(view.heads_mm) or "condyles" in view.labels
    unknown = (*view.unlabelled, *(heads if "mandible" in view.unlabelled and not heads_known else ()))
    classes = np.full(view.image.data.shape, bits("locate", "background", *unknown), np.uint8)
    if "bone" in view.labels:
        classes[view.labels["bone"] == MANDIBLE] = bits("locate", "mandible", *(() if heads_known else heads))
        classes[view.labels["bone"] == SKULL] = bits("locate", "skull")
    if "condyles" in view.labels:
        classes[view.labels["condyles"] > 0] = bits("locate", "mandible")
    for side, centre in view.heads_mm.items():
        squared = sum((line - at) ** 2 for line, at in zip(coordinates(view.image.grid), centre, strict=True))
        head = (classes == bits("locate", "mandible")) & (squared < HEAD_RADIUS_MM**2)
        classes[head] = bits("locate", f"{side} head")
    if "teeth" in view.labels:
        table = np.full(256, bits("locate", "upper teeth", "lower teeth"), np.uint8)
        if view.numbered:
            table[list(UPPER_ARCH)], table[list(LOWER_ARCH)] = (
                bits("locate", f"{a} teeth") for a in ("upper", "lower")
            )
        classes = np.where(view.labels["teeth"] > 0, table[view.labels["teeth"]], classes)
    return _ignoring(view, "locate", classes)


def refine_classes(view: View) -> np.ndarray:
    tooth = view.labels["teeth"] == view.tooth
    if "pulp" not in view.labels:
        classes = np.where(tooth, bits("refine", "hard tissue", "pulp"), bits("refine", "background"))
    else:
        classes = np.uint8(1) << (tooth.astype(np.uint8) + (tooth & (view.labels["pulp"] > 0)))
    return _ignoring(view, "refine", classes.astype(np.uint8))


def condyle_classes(view: View) -> np.ndarray:
    condyles = view.labels["condyles"]
    classes = np.full(condyles.shape, bits("condyle", "background", *view.unlabelled & {"skull"}), np.uint8)
    either = bits("condyle", "cortex", "marrow")
    if "mandible" in view.unlabelled and condyles.any():  # the ramus goes on below the labels' lower end
        classes[:, :, : np.flatnonzero(condyles.any(axis=(0, 1)))[0] + 10] |= either
    if "bone" in view.labels:
        classes[view.labels["bone"] == SKULL] = bits("condyle", "skull")
        jaw = view.labels["bone"] == MANDIBLE
        classes[jaw] = either
        if view.marrow is not None:
            classes[jaw] = np.where(view.marrow[jaw], bits("condyle", "marrow"), bits("condyle", "cortex"))
    for side in SIDES:
        classes[condyles == CORTEX[side]] = bits("condyle", "cortex")
        classes[condyles == MARROW[side]] = bits("condyle", "marrow")
    return _ignoring(view, "condyle", classes)


def tips(tooth: np.ndarray, window: int) -> np.ndarray:
    """The indices of root tips and cusps: of the voxels in a `window`, those furthest from the centroid."""
    index = np.argwhere(tooth)
    if not len(index):
        return index
    reach = np.zeros(tooth.shape, np.float32)
    reach[tooth] = np.linalg.norm(index - index.mean(axis=0), axis=1)
    return np.argwhere((reach == ndimage.maximum_filter(reach, window)) & (reach > reach.max() / 2))


def skeleton_offsets(teeth: np.ndarray) -> np.ndarray:
    """From each voxel of each tooth to the nearest voxel of its skeleton; int8 of shape (3, ...)."""
    offsets = np.zeros((3, *teeth.shape), np.int8)
    for label, box in label_boxes(teeth).items():
        mask = teeth[box] == label
        # Smoothing first leaves the thinning no bumps to grow twigs from.
        depth = ndimage.gaussian_filter(np.pad(mask, 1).astype(np.float32), 0.8)[1:-1, 1:-1, 1:-1]
        skeleton = skeletonize(mask & (depth > 0.4))
        skeleton.flat[depth.argmax()] |= not skeleton.any()  # thinning can erase an even-sized object
        nearest = ndimage.distance_transform_edt(~skeleton, return_distances=False, return_indices=True)
        np.copyto(
            offsets[(slice(None), *box)], nearest - np.indices(mask.shape), casting="unsafe", where=mask
        )
    return offsets
