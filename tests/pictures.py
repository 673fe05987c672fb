"""Reads back the images and outlines of a report."""

import base64
import io
import re

import numpy as np
from PIL import Image


def pixels(uri: str) -> np.ndarray:
    return np.asarray(Image.open(io.BytesIO(base64.b64decode(uri.partition(",")[2]))))


def loops(path: str) -> list[np.ndarray]:
    """The closed lines of an SVG path as (x, y) in pixels, from the picture's top left corner."""
    return [
        np.array(re.findall(r"-?\d+", loop), dtype=float).reshape(-1, 2).cumsum(axis=0) / 10
        for loop in path.split("M")[1:]
    ]


def outline_mm(picture, kind: str, fdi: int | None = None) -> np.ndarray:
    """The points of a picture's outlines of one kind, in mm to the right of and below its middle."""
    paths = "".join(line.path for line in picture.outlines if (line.kind, line.fdi) == (kind, fdi))
    return (np.concatenate(loops(paths)) / picture.shape[::-1] - 0.5) * (picture.width_mm, picture.height_mm)


def grey_at(picture, right_mm: float, down_mm: float) -> int:
    image = pixels(picture.uri)
    row, column = (np.array([down_mm / picture.height_mm, right_mm / picture.width_mm]) + 0.5) * image.shape
    return int(image[int(row), int(column)])


def middle(points: np.ndarray) -> np.ndarray:
    return (points.min(axis=0) + points.max(axis=0)) / 2
