"""The mandible and the skull."""

import numpy as np
from scipy import ndimage

from gnathion.core.labels import MANDIBLE, SKULL
from gnathion.core.mesh import Mesh, isosurface
from gnathion.core.regions import blank_labels, bounds, confined, filled, large_pieces, paint
from gnathion.core.volume import Volume
from gnathion.locate.overview import Overview

LEAST_PIECE_MM3 = 250.0
LEAST_SHARE = {MANDIBLE: 0.04, SKULL: 0.01}  # of the largest piece; a field can cut a bone into several
_CLASSES = {MANDIBLE: ("mandible", "right head", "left head"), SKULL: ("skull",)}
_TEETH = {MANDIBLE: "lower teeth", SKULL: "upper teeth"}
SOCKET_MM = 3.0


def bones(overview: Overview) -> dict[int, Volume]:
    """Each bone that is seen, without stray pieces, and with its sockets filled."""
    found: dict[int, Volume] = {}
    for value, classes in _CLASSES.items():
        bone = overview.of(*classes)
        if (box := bounds(bone.data > 0.5, margin=3)) is None:
            continue
        bone, teeth = bone.crop(box), overview.probabilities[_TEETH[value]][box]
        # The teeth are cut out later at full resolution, so the bone is first closed over their roots.
        width = round(SOCKET_MM / bone.grid.spacing_mm[0]) * 2 + 1
        if (mouth := bounds(teeth > 0.1, margin=width)) is not None:
            closed = ndimage.grey_closing(bone.data[mouth], (width + 4, width + 4, 1), mode="nearest")
            bone.data[mouth] = (bone.data[mouth] + teeth[mouth]).clip(max=closed)
        mask = large_pieces(
            bone.data > 0.5, share=LEAST_SHARE[value], least=LEAST_PIECE_MM3 / bone.grid.voxel_mm3
        )
        if value == SKULL and MANDIBLE in found:
            mask = _reaching_above(bone.with_data(mask), found[MANDIBLE])
        if mask.any():
            found[value] = bone.with_data(confined(bone.data, filled(mask) if value == MANDIBLE else mask))
    return found


def _reaching_above(skull: Volume, mandible: Volume) -> np.ndarray:
    """The pieces that rise past the mandible's middle. A chin rest or a hyoid does not."""
    middle = np.median(np.nonzero(mandible.data > 0.5)[2])
    floor = skull.grid.to_index(mandible.grid.to_world((0, 0, middle)))[2]
    pieces, _ = ndimage.label(skull.data)
    return np.array([False, *(box[2].stop > floor for box in ndimage.find_objects(pieces))])[pieces]


def mandible_mesh(found: dict[int, Volume]) -> Mesh | None:
    return isosurface(found[MANDIBLE]) if MANDIBLE in found else None


def bone_labels(scan: Volume, found: dict[int, Volume]) -> Volume:
    labels = blank_labels(scan)
    for value in sorted(found, reverse=True):
        paint(labels, found[value], value)
    return labels
