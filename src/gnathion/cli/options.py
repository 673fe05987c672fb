"""Options that several commands share."""

import math
from pathlib import Path
from typing import Annotated, Literal

import typer

from gnathion.core.errors import OutputError


def _lengths(spacing: tuple[float, ...] | None) -> tuple[float, ...] | None:
    if spacing and not all(0 < length < math.inf for length in spacing):
        raise typer.BadParameter("it takes three positive lengths in mm.")
    return spacing


def _letters(orientation: str | None) -> str | None:
    if orientation is not None and sorted("LRPASI".find(c) // 2 for c in orientation.upper()) != [0, 1, 2]:
        raise typer.BadParameter("it takes one letter each of L/R, P/A and S/I, such as LPI.")
    return orientation


def _exports(names: str) -> str:
    if names:
        from gnathion.write.exports import export_names

        try:
            export_names(names)
        except OutputError as error:
            raise typer.BadParameter(str(error)) from None
    return names


ScanPath = Annotated[
    Path, typer.Argument(metavar="SCAN", help="A DICOM folder or zip, a volume file or a folder of slices.")
]
Out = Annotated[Path, typer.Option("--out", "-o", help="The folder to write.")]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace an earlier result.")]
Series = Annotated[
    str | None, typer.Option(help="Which volume of the export, as `gnathion info` lists them.")
]
Spacing = Annotated[
    tuple[float, float, float] | None,
    typer.Option(
        metavar="X Y Z", help="Distance between columns, rows and slices, in mm.", callback=_lengths
    ),
]
Orientation = Annotated[
    str | None,
    typer.Option(help="Where column, row and slice numbers grow towards, such as LPI.", callback=_letters),
]
Only = Annotated[Literal["teeth", "condyles"] | None, typer.Option(help="Analyse one part alone.")]
Model = Annotated[
    Path | None, typer.Option(metavar="DIR", help="A model folder, in place of the shipped one.")
]
Device = Annotated[Literal["cpu", "cuda"], typer.Option(help="Where the networks run.")]
Export = Annotated[
    str, typer.Option(metavar="dicom,nrrd,glb", help="Further formats to write.", callback=_exports)
]
Method = Annotated[
    Literal["fit", "surface"],
    typer.Option("--thickness-method", help="Fit the grey values, or measure between the two surfaces."),
]
Label = Annotated[str | None, typer.Option(metavar="TEXT", help="A title for the report and results.json.")]
