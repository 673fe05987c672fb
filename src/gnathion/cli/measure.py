"""`gnathion measure`: from a scan and the user's labels to a result folder."""

from pathlib import Path
from typing import Annotated

import typer

from gnathion.cli import options
from gnathion.cli.running import run


def measure(
    scan: options.ScanPath,
    out: options.Out,
    teeth: Annotated[Path | None, typer.Option(metavar="LABELS", help="Teeth, by FDI number.")] = None,
    pulp: Annotated[Path | None, typer.Option(metavar="LABELS", help="Their pulps, by FDI number.")] = None,
    condyles: Annotated[
        Path | None, typer.Option(metavar="LABELS", help="1, 2 right cortex and marrow; 3, 4 left.")
    ] = None,
    export: options.Export = "",
    thickness_method: options.Method = "fit",
    label: options.Label = None,
    series: options.Series = None,
    spacing: options.Spacing = None,
    orientation: options.Orientation = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Measure your own or corrected labels. No network runs."""
    if teeth is None and (condyles is None or pulp is not None):
        raise typer.BadParameter("give --teeth, --condyles or both; --pulp goes with --teeth.")

    from gnathion import corrected
    from gnathion.read import read_scan

    run(
        lambda: read_scan(scan, series=series, spacing=spacing, orientation=orientation),
        lambda source, _: corrected.measure(
            source, teeth=teeth, pulp=pulp, condyles=condyles, thickness_method=thickness_method, label=label
        ),
        out,
        overwrite=overwrite,
        export=export,
        inputs=filter(None, [scan, teeth, pulp, condyles]),
    )
