"""The colours of teeth, tissues, thickness and change, as red, green and blue from 0 to 255."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from gnathion.core import labels

Colour = tuple[int, int, int]

UNMEASURED_COLOUR: Colour = (160, 160, 160)
UNNUMBERED_COLOUR: Colour = (190, 190, 190)
PULP_COLOUR: Colour = (226, 61, 80)
BONE_COLOURS: dict[int, Colour] = {labels.MANDIBLE: (227, 214, 186), labels.SKULL: (196, 205, 218)}
BEFORE_COLOUR: Colour = (86, 180, 233)
AFTER_COLOUR: Colour = (255, 193, 69)
CORTEX_COLOUR: Colour = (255, 193, 69)
MARROW_COLOUR: Colour = (86, 180, 233)
CONDYLE_COLOURS: dict[int, Colour] = {
    **dict.fromkeys(labels.CORTEX.values(), CORTEX_COLOUR),
    **dict.fromkeys(labels.MARROW.values(), MARROW_COLOUR),
}

# From the central incisor to the third molar.
_KIND_COLOURS: tuple[Colour, ...] = (
    (244, 211, 110),
    (110, 178, 240),
    (244, 150, 104),
    (104, 208, 178),
    (184, 154, 238),
    (170, 212, 104),
    (240, 148, 190),
    (104, 204, 226),
)
_QUADRANT_SHIFTS = (0, 4, 2, 6)  # so that no tooth shares its colour with a neighbour or an antagonist


def tooth_colour(fdi: int) -> Colour:
    """The same colour for a tooth in every picture and file."""
    if fdi not in labels.PERMANENT_TEETH + labels.MILK_TEETH:
        return UNNUMBERED_COLOUR
    quadrant, kind = divmod(fdi - 11, 10)
    return _KIND_COLOURS[(kind + _QUADRANT_SHIFTS[quadrant % 4]) % len(_KIND_COLOURS)]


@dataclass(frozen=True)
class Scale:
    """Evenly spaced colours over a fixed range, so that any two maps can be compared by eye."""

    low_mm: float
    high_mm: float
    stops: str  # hexadecimal, one word a colour

    @property
    def colours(self) -> np.ndarray:
        return np.frombuffer(bytes.fromhex(self.stops), np.uint8).reshape(-1, 3)

    def __call__(self, values_mm: ArrayLike) -> np.ndarray:
        """uint8 of shape (..., 3). Values past the range take its end's colour, and NaN is grey."""
        values = np.asarray(values_mm, dtype=float)
        positions = np.linspace(self.low_mm, self.high_mm, len(self.colours))
        mixed = np.stack([np.interp(values, positions, channel) for channel in self.colours.T], axis=-1)
        return np.where(np.isnan(values)[..., None], UNMEASURED_COLOUR, np.round(mixed)).astype(np.uint8)


# Viridis (van der Walt and Smith, CC0) and a red-cream-blue ramp. Both stay readable with colour blindness.
THICKNESS_SCALE = Scale(0, 3, "440154 482475 414487 355f8d 2a788e 21918c 22a884 44bf70 7ad151 bddf26 fde725")
CHANGE_SCALE = Scale(-1, 1, "9c1428 d85a48 f8b488 fdf6dc a4cfe4 4590c6 174f9c")


def thickness_colours(thickness_mm: ArrayLike) -> np.ndarray:
    return THICKNESS_SCALE(thickness_mm)


def change_colours(change_mm: ArrayLike) -> np.ndarray:
    """Red for loss, blue for gain."""
    return CHANGE_SCALE(change_mm)
