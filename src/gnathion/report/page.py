"""What every page shares: the templates, the script and the way numbers are written."""

import base64
import hashlib
import math
from importlib import metadata, resources
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from gnathion.core import labels
from gnathion.report import colours
from gnathion.report.outline import PATH_UNITS

UNKNOWN = "–"


def number(value: float | None, digits: int = 1, signed: bool = False) -> str:
    """A measurement, or a dash where it is unknown. What rounds to zero has no sign."""
    if value is None or not math.isfinite(value):
        return UNKNOWN
    rounded = round(value, digits)
    sign = "−" if rounded < 0 else "+" if signed and rounded > 0 else ""
    return f"{sign}{abs(rounded):.{digits}f}"


def percent(fraction: float | None) -> str:
    return UNKNOWN if fraction is None else f"{fraction:.0%}"


def css_colour(colour: colours.Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


# Templates are escaped. A page takes the shared style with {% include "page.css" %}.
environment = Environment(
    loader=PackageLoader("gnathion.report"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
environment.filters.update(number=number, percent=percent, css_colour=css_colour)
environment.globals.update(
    labels=labels, colours=colours, path_units=PATH_UNITS, version=metadata.version("gnathion")
)


def render_page(template: str, **values: Any) -> str:
    """Fill a template that extends base.html, whose policy lets the bundle run and no other script."""
    script = (resources.files("gnathion.report") / "static" / "report.js").read_text(encoding="utf-8")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return environment.get_template(template).render(script=script, script_digest=digest, **values)
