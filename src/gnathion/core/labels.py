"""The one table of label values and names."""

from typing import Literal

Side = Literal["right", "left"]
SIDES: tuple[Side, Side] = ("right", "left")

# bone.nii.gz
MANDIBLE, SKULL = 1, 2
BONE_NAMES = {MANDIBLE: "Mandible", SKULL: "Upper jaw and skull"}

# condyles.nii.gz
CORTEX: dict[Side, int] = {"right": 1, "left": 3}
MARROW: dict[Side, int] = {"right": 2, "left": 4}
CONDYLE_NAMES = {
    values[side]: f"{side.capitalize()} condyle {tissue}"
    for side in SIDES
    for tissue, values in (("cortex", CORTEX), ("marrow", MARROW))
}

# teeth.nii.gz and pulp.nii.gz. Each arch runs from the patient's right to left.
UPPER_ARCH = (*range(18, 10, -1), *range(21, 29))
LOWER_ARCH = (*range(48, 40, -1), *range(31, 39))
PERMANENT_TEETH = tuple(sorted(UPPER_ARCH + LOWER_ARCH))
MILK_TEETH = tuple(10 * quadrant + kind for quadrant in range(5, 9) for kind in range(1, 6))
UNNUMBERED_TEETH = tuple(range(91, 111))  # room for a child's twenty; ToothFairy3's pulps begin at 111

_QUADRANTS = ("upper right", "upper left", "lower left", "lower right")
_PALMER_QUADRANTS = ("UR", "UL", "LL", "LR")
_KINDS = (
    "central incisor",
    "lateral incisor",
    "canine",
    "first premolar",
    "second premolar",
    "first molar",
    "second molar",
    "third molar",
)


def is_upper(fdi: int) -> bool:
    return fdi // 10 in (1, 2, 5, 6)


def is_left(fdi: int) -> bool:
    return fdi // 10 in (2, 3, 6, 7)


def mirrored(fdi: int) -> int:
    """The same tooth on the other side; a value that has no side is unchanged."""
    if not 11 <= fdi <= 88:
        return fdi
    return fdi + 10 if fdi // 10 % 2 else fdi - 10


def tooth_name(fdi: int) -> str:
    """For example "Lower left first molar" for 36."""
    if fdi in PERMANENT_TEETH:
        return f"{_QUADRANTS[fdi // 10 - 1]} {_KINDS[fdi % 10 - 1]}".capitalize()
    return "Milk tooth" if fdi in MILK_TEETH else "Unnumbered tooth"


def universal_name(fdi: int) -> str | None:
    """A permanent tooth's number in the Universal system: "19" for 36."""
    order = UPPER_ARCH + LOWER_ARCH[::-1]
    return str(order.index(fdi) + 1) if fdi in order else None


def palmer_name(fdi: int) -> str | None:
    """A permanent tooth's Palmer notation in its typed form: "LL6" for 36."""
    return f"{_PALMER_QUADRANTS[fdi // 10 - 1]}{fdi % 10}" if fdi in PERMANENT_TEETH else None
