"""`gnathion info`: what an export holds."""

import json
from collections.abc import Iterator
from typing import Annotated, Any

import typer

from gnathion.cli.options import Orientation, ScanPath, Series, Spacing

LISTED_SKIPPED = 10


def info(
    scan: ScanPath,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    series: Series = None,
    spacing: Spacing = None,
    orientation: Orientation = None,
) -> None:
    """List the volumes in an export, with their geometry and problems."""
    from gnathion.read.listing import list_export

    listing = list_export(scan, series=series, spacing=spacing, orientation=orientation)
    typer.echo(json.dumps(listing, indent=2) if as_json else "\n".join(_lines(listing)))


def _lines(listing: dict[str, Any]) -> Iterator[str]:
    from gnathion.read.geometry import format_mm
    from gnathion.read.limits import format_shape

    for volume in listing["volumes"]:
        shape, spacing = volume["shape"], volume["spacing_mm"]
        yield f"series {_title(volume)}"
        yield f"  voxels       {format_shape(shape)}"
        if spacing:
            yield f"  spacing      {format_mm(spacing)}"
            yield f"  extent       {format_mm([n * step for n, step in zip(shape, spacing, strict=True)])}"
        else:
            yield "  spacing      unknown"
        yield f"  orientation  {volume['orientation'] or 'unknown'}"
        yield from (f"  problem      {problem}" for problem in volume["problems"])
        yield from (f"  note         {note}" for note in volume["notes"])
    for other in listing["skipped"][:LISTED_SKIPPED]:
        yield f"skipped {_title(other)}, {format_shape(other['shape'])}"
        yield from (f"  {problem.split('. ')[0]}" for problem in other["problems"])
    if (unlisted := len(listing["skipped"]) - LISTED_SKIPPED) > 0:
        yield f"skipped {unlisted} more, which --json lists"
    yield from (f"unreadable {message}" for message in listing["unreadable"])
    if len(listing["volumes"]) > 1:
        yield "Choose one with --series."


def _title(entry: dict[str, Any]) -> str:
    parts = [entry[key] for key in ("format", "modality", "manufacturer", "description")]
    return f"{entry['series']}: " + ", ".join(filter(None, [*parts, "simulated" * entry["simulated"]]))
