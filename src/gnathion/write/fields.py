"""Reading the core dataclasses, so that no writer lists their fields a second time."""

from dataclasses import fields
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from gnathion.core.tooth import Tooth

# Properties that are written beside the fields, and ignored on loading.
DERIVED_FIELDS: dict[Any, tuple[str, ...]] = {Tooth: ("name", "universal", "palmer")}


@cache
def plain_fields(cls: Any) -> dict[str, Any]:
    """The type of each field that is text or numbers. Arrays and meshes are marked `repr=False`."""
    hints = get_type_hints(cls)
    return {field.name: hints[field.name] for field in fields(cls) if field.repr}


@cache
def written_fields(cls: Any) -> dict[str, Any]:
    """The plain fields, with the derived ones after the first."""
    first, *rest = plain_fields(cls).items()
    names = DERIVED_FIELDS.get(cls, ())
    return dict(
        [first, *((name, get_type_hints(getattr(cls, name).fget)["return"]) for name in names), *rest]
    )


def required(kind: Any) -> Any:
    """`X` for both `X` and `X | None`."""
    if get_origin(kind) in (Union, UnionType):
        (kind,) = set(get_args(kind)) - {NoneType}
    return kind
