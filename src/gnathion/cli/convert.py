"""`gnathion convert`: any scan to NIfTI."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from gnathion.cli.options import Orientation, ScanPath, Series, Spacing
from gnathion.core.errors import OutputError


def convert(
    scan: ScanPath,
    out: Annotated[Path, typer.Argument(metavar="OUT.nii[.gz]", help="The NIfTI file to write.")],
    series: Series = None,
    spacing: Spacing = None,
    orientation: Orientation = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")] = False,
) -> None:
    """Write a scan as NIfTI. Its grid and grey values stay the same."""
    if not out.name.lower().endswith((".nii", ".nii.gz")):
        raise typer.BadParameter("the name must end in .nii or .nii.gz.", param_hint="OUT")
    _check_free(out, overwrite)

    from gnathion.read import read_scan
    from gnathion.read.nifti import SIMULATED
    from gnathion.write.nifti import write_nifti

    found = read_scan(scan, series=series, spacing=spacing, orientation=orientation)
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".gnathion-partial", dir=out.parent) as scratch:
            whole = Path(scratch, out.name)
            write_nifti(found.volume, whole, description=SIMULATED if found.simulated else "")
            _check_free(out, overwrite)
            whole.replace(out)
    except OSError as error:
        raise OutputError(f"{out}: cannot be written ({error.strerror}). Try another folder.") from error
    for finding in found.findings:
        typer.echo(f"{finding.level}: {finding.message}", err=True)
    typer.echo(f"Wrote {typer.format_filename(out)}")


def _check_free(out: Path, overwrite: bool) -> None:
    if os.path.lexists(out) and not overwrite:
        raise OutputError(f"{out}: this file exists already. Pass --overwrite to replace it.")
