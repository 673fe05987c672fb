"""results.json, to and from the core dataclasses."""

import math
from dataclasses import is_dataclass
from importlib.metadata import version
from typing import Any, Literal, get_args, get_origin

import numpy as np

from gnathion.core.results import Results
from gnathion.write.fields import plain_fields, required, written_fields

FORMAT_VERSION = 1
LISTED = ("teeth", "condyles")  # dictionaries in Python and lists in JSON; each item holds its own key


def to_document(results: Results, files: list[str]) -> dict[str, Any]:
    """The content of results.json. `files` names the label maps, meshes and joints that belong to it."""
    body = to_json({name: getattr(results, name) for name in plain_fields(Results)})
    head = {"format_version": FORMAT_VERSION, "gnathion_version": version("gnathion")}
    return head | body | {name: list(body[name].values()) for name in LISTED} | {"files": sorted(files)}


def to_json(value: Any) -> Any:
    """Plain values for `json.dumps`, with None for a number that is not finite."""
    kind: Any = type(value)
    if is_dataclass(value):
        return {name: to_json(getattr(value, name)) for name in written_fields(kind)}
    if isinstance(value, np.generic | np.ndarray):
        return to_json(value.tolist())
    if isinstance(value, dict):
        return {key: to_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [to_json(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def from_json(hint: Any, data: Any, /, **given: Any) -> Any:
    """Build a value of the type `hint`. For a dataclass, `given` supplies fields that JSON does not hold.

    Data of another shape raises KeyError, TypeError or ValueError.
    """
    kind = required(hint)
    if data is None and kind != hint:
        return None
    origin, parts = get_origin(kind), get_args(kind)
    if isinstance(kind, type) and is_dataclass(kind):
        wanted = {name: part for name, part in plain_fields(kind).items() if name not in given}
        return kind(**{name: from_json(part, data[name]) for name, part in wanted.items()}, **given)
    if origin is dict and isinstance(data, dict):
        return {key: from_json(parts[1], item) for key, item in data.items()}
    if origin is tuple and isinstance(data, list):
        parts = parts[:1] * len(data) if parts[-1] is Ellipsis else parts
        return tuple(from_json(part, item) for part, item in zip(parts, data, strict=True))
    if kind is float and (data is None or type(data) in (int, float)):
        return math.nan if data is None else float(data)
    if type(data) is kind or (origin is Literal and data in parts):
        return data
    raise ValueError(f"the value {data!r:.40} is out of place")
