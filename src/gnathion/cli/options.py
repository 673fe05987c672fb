"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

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
    typer.Option(metavar="X Y Z", help="Distance between columns, rows and slices, in mm."),
]
Orientation = Annotated[
    str | None, typer.Option(help="Where column, row and slice numbers grow towards, such as LPI.")
]
