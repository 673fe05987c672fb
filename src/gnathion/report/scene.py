"""What a 3D view shows: surfaces, preset viewpoints, and a still picture of the first."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gnathion.report.frame import Frame
from gnathion.report.picture import Picture, edge_marks, png_uri
from gnathion.report.still import draw
from gnathion.report.surface import Surface

POSITION_STEPS = 65535
NOT_MEASURED = -32768  # among int16 micrometres


@dataclass(frozen=True, eq=False)
class Part:
    kind: str  # tooth, pulp, bone or map
    surface: Surface
    colour: ArrayLike  # one, or for a map one for each vertex
    details: dict[str, Any] = field(default_factory=dict)  # passed on to the script


@dataclass(frozen=True, eq=False)
class Scene:
    still: Picture
    data: dict[str, Any]  # read by frontend/src/unpack.js


def make_scene(caption: str, parts: Sequence[Part], presets: dict[str, Frame], *, still_pixels: int) -> Scene:
    first = next(iter(presets.values()))
    frame = replace(first, pixel_mm=float(np.sqrt(first.width_mm * first.height_mm / still_pixels)))
    solid = [(part.surface, part.colour) for part in parts if part.kind in ("tooth", "map")]
    glass = [(part.surface, part.colour) for part in parts if part.kind == "bone"]
    uri = png_uri(draw(frame, solid, glass))
    still = Picture(caption, uri, frame.shape, frame.width_mm, frame.height_mm, edge_marks(frame.right))
    views = {name: _packed_frame(preset) for name, preset in presets.items()}
    return Scene(still, {"parts": [_packed_part(part) for part in parts], "presets": views})


def pack(values: ArrayLike, dtype: str) -> str:
    """The bytes of a JavaScript typed array, in base 64."""
    return base64.b64encode(np.asarray(values).astype(dtype).tobytes()).decode()


def pack_micrometres(values_mm: np.ndarray) -> str:
    return pack(np.nan_to_num(np.round(values_mm * 1000).clip(-32767, 32767), nan=NOT_MEASURED), "<i2")


def _packed_frame(frame: Frame) -> dict[str, Any]:
    vectors = {"centre": frame.centre_mm, "right": frame.right, "up": frame.up}
    size = {"size": [round(float(frame.width_mm), 2), round(float(frame.height_mm), 2)]}
    return {name: np.round(vector, 4).tolist() for name, vector in vectors.items()} | size


def _packed_part(part: Part) -> dict[str, Any]:
    """Faces index with 16 bits, which the limits on the number of faces allow."""
    vertices = part.surface.vertices
    origin = vertices.min(axis=0)
    step = max(float((vertices - origin).max()), 1.0) / POSITION_STEPS
    return {
        "kind": part.kind,
        "origin": origin.tolist(),
        "step": step,
        "positions": pack(np.round((vertices - origin) / step), "<u2"),
        "normals": pack(np.round(part.surface.normals * 127), "i1"),
        "faces": pack(part.surface.faces, "<u2"),
        "colours": pack(part.colour, "u1"),
        **part.details,
    }
