"""What each value of a label map stands for: its name, colour and codes, for NRRD and DICOM alike."""

from dataclasses import dataclass

import numpy as np
from pydicom.sr.codedict import codes
from pydicom.sr.coding import Code

from gnathion.core import labels
from gnathion.core.grid import Box
from gnathion.core.regions import label_boxes
from gnathion.report import colours

PRIVATE_SCHEME = "99GNATHION"
STRUCTURE = Code("91723000", "SCT", "Anatomical Structure")
TISSUE = Code("85756007", "SCT", "Tissue")
TOOTH = Code("38199008", "SCT", "Tooth")
PULP = Code("pulp", PRIVATE_SCHEME, "Dental pulp")
BONE = Code("3138006", "SCT", "Bone")
MARROW = Code("14016003", "SCT", "Bone Marrow")
CONDYLAR_PROCESS = Code("67183008", "SCT", "Condyloid process of mandible")
JAWS = {labels.MANDIBLE: Code("91609006", "SCT", "Mandible"), labels.SKULL: Code("89546000", "SCT", "Skull")}
SIDES = {"right": Code("24028007", "SCT", "Right"), "left": Code("7771000", "SCT", "Left")}


@dataclass(frozen=True)
class Segment:
    value: int
    name: str
    colour: colours.Colour
    category: Code
    kind: Code
    region: Code | None = None
    side: Code | None = None  # of the region


def tooth_code(fdi: int) -> Code:
    """A permanent tooth's SNOMED CT code from DICOM's CID 4018; plain "Tooth" for any other."""
    if fdi not in labels.PERMANENT_TEETH:
        return TOOTH
    words = labels.tooth_name(fdi).replace("Upper", "maxillary").replace("Lower", "mandibular")
    words = words.removesuffix(" incisor")  # which the standard leaves out of one name
    (code,) = (code for code in codes.cid4018.concepts.values() if words in code.meaning.lower())
    return code


def describe(map_name: str, value: int) -> Segment:
    """The segment that `value` stands for in the label map "teeth", "pulp", "bone" or "condyles"."""
    if map_name == "bone":
        return Segment(value, labels.BONE_NAMES[value], colours.BONE_COLOURS[value], STRUCTURE, JAWS[value])
    if map_name == "condyles":
        (side,) = (side for side in labels.SIDES if value in (labels.CORTEX[side], labels.MARROW[side]))
        name, colour = labels.CONDYLE_NAMES[value], colours.CONDYLE_COLOURS[value]
        tissue = BONE if value == labels.CORTEX[side] else MARROW
        return Segment(value, name, colour, TISSUE, tissue, CONDYLAR_PROCESS, SIDES[side])
    name = f"{value} {labels.tooth_name(value)}"
    if map_name == "pulp":
        return Segment(value, f"{name} pulp", colours.PULP_COLOUR, TISSUE, PULP, tooth_code(value))
    return Segment(value, name, colours.tooth_colour(value), STRUCTURE, tooth_code(value))


def find_segments(map_name: str, data: np.ndarray) -> list[tuple[Segment, Box]]:
    """The segments that a label map holds, in the order of their values, each with its bounding box."""
    return [(describe(map_name, value), box) for value, box in label_boxes(data).items()]
