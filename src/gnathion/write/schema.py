"""The JSON Schema of results.json. `python -m gnathion.write.schema` renews the copy in the package."""

import json
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from gnathion.core.results import Results
from gnathion.write.document import FORMAT_VERSION, LISTED
from gnathion.write.fields import plain_fields, required, written_fields

SCHEMA_PATH = Path(__file__).parents[1] / "results.schema.json"
JSON_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string"}

Schema = dict[str, Any]


def results_schema() -> Schema:
    definitions: Schema = {}
    hints = dict(plain_fields(Results))
    hints |= {name: tuple[get_args(hints[name])[1], ...] for name in LISTED}  # type: ignore[misc]
    root = _object({"gnathion_version": str, **hints, "files": tuple[str, ...]}, definitions)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Gnathion results.json",
        "description": "Points are LPS mm. Names end in their unit. null is what cannot be known.",
        "type": "object",
        "properties": {"format_version": {"const": FORMAT_VERSION}, **root["properties"]},
        "required": ["format_version", *root["required"]],
        "$defs": definitions,
    }


def _object(hints: dict[str, Any], definitions: Schema) -> Schema:
    properties = {name: _member(hint, definitions) for name, hint in hints.items()}
    return {"type": "object", "properties": properties, "required": list(hints)}


def _member(hint: Any, definitions: Schema) -> Schema:
    """A field or a dictionary's value. A float may be NaN, which is written as null."""
    kind = required(hint)
    schema = _schema(kind, definitions)
    if kind == hint and kind is not float:
        return schema
    return (
        schema | {"type": [schema["type"], "null"]}
        if "type" in schema
        else {"anyOf": [schema, {"type": "null"}]}
    )


def _schema(kind: Any, definitions: Schema) -> Schema:
    origin, parts = get_origin(kind), get_args(kind)
    if isinstance(kind, type) and is_dataclass(kind):
        definitions[kind.__name__] = _object(written_fields(kind), definitions)
        return {"$ref": f"#/$defs/{kind.__name__}"}
    if origin is Literal:
        return {"enum": list(parts)}
    if origin is dict:
        return {"type": "object", "additionalProperties": _member(parts[1], definitions)}
    if origin is tuple:
        length = {} if parts[-1] is Ellipsis else {"minItems": len(parts), "maxItems": len(parts)}
        return {"type": "array", "items": _schema(parts[0], definitions), **length}
    return {"type": JSON_TYPES[kind]}


if __name__ == "__main__":
    SCHEMA_PATH.write_text(json.dumps(results_schema(), indent=2) + "\n")
