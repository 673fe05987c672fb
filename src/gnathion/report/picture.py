"""A picture, with what is drawn over it."""

import base64
import io
from dataclasses import dataclass

import numpy as np
from markupsafe import Markup
from PIL import Image

from gnathion.report.frame import direction_letters
from gnathion.report.outline import Outline

JPEG_QUALITY = 85
SCALE_BARS_MM = (1, 2, 5, 10, 20, 50)


@dataclass(frozen=True)
class Picture:
    """The outlines count in the pixels of `shape`, whatever the size of the stored image."""

    caption: str
    uri: str | None  # None for a drawing of outlines alone
    shape: tuple[int, ...]
    width_mm: float
    height_mm: float
    marks: tuple[str, str]  # the patient's directions at the left and right edges
    outlines: tuple[Outline, ...] = ()
    words: tuple[str, str] = ("", "")  # the same directions in the clinic's words, such as "buccal"

    @property
    def scale_bar_mm(self) -> int:
        return max((mm for mm in SCALE_BARS_MM if mm <= self.width_mm / 4), default=SCALE_BARS_MM[0])


def edge_marks(right: np.ndarray) -> tuple[str, str]:
    return direction_letters(-right), direction_letters(right)


def jpeg_uri(image: Image.Image, *, quality: int = JPEG_QUALITY) -> str:
    return _uri(image, "jpeg", quality=quality)


def png_uri(image: Image.Image) -> str:
    return _uri(image, "png", compress_level=1)


def _uri(image: Image.Image, kind: str, **options: int) -> str:
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return Markup(f"data:image/{kind};base64,{base64.b64encode(stream.getvalue()).decode()}")
