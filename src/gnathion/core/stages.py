"""What each network takes and gives, shared by training and inference."""

from typing import Literal

Stage = Literal["locate", "detect", "refine", "condyle"]
STAGES: tuple[Stage, ...] = ("locate", "detect", "refine", "condyle")

# Grey values are scaled by the tissues' levels, or as the papers do, from 0 to 1 between their extremes.
Scaling = Literal["tissue", "unit"]

# The share of a stage's input that is taken for bone when its grey scale is set.
BONE_SHARE: dict[Stage, float] = {"locate": 0.03, "detect": 0.15, "refine": 0.2, "condyle": 0.15}

INPUTS: dict[Stage, tuple[str, ...]] = {
    "locate": ("image",),
    "detect": ("image",),
    "refine": ("image", "centroid", "skeleton"),
    "condyle": ("image",),
}
LOCATE_CLASSES = ("background", "mandible", "skull", "upper teeth", "lower teeth", "right head", "left head")
VOTERS = (slice(None, None, 2),) * 3  # the voxels at which locate's "upright" is trained
TOOTH_KINDS = 9  # the eight of an FDI quadrant, and any other tooth
OUTPUTS: dict[Stage, tuple[str, ...]] = {
    "locate": (*LOCATE_CLASSES, "upright"),
    "detect": (
        "tooth",
        *(f"{target} {axis}" for target in ("centroid", "skeleton") for axis in "xyz"),
        *(f"kind {kind}" for kind in range(1, TOOTH_KINDS + 1)),
        "upper",
        "left",
    ),
    "refine": ("background", "hard tissue", "pulp"),
    "condyle": ("background", "cortex", "marrow", "skull"),
}
# The channels of detect's output. Offsets count in OFFSET_MM.
TOOTH, CENTROID, SKELETON, KIND, UPPER, LEFT = 0, slice(1, 4), slice(4, 7), slice(7, 16), 16, 17
OFFSET_MM = 3.0
SIDEWAYS = ("centroid x", "skeleton x", "left")  # outputs whose sign a mirror turns
