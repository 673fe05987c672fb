"""`gnathion simulate`."""

from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Option

from gnathion.cli import options
from gnathion.core.errors import MissingExtraError


def simulate(
    out: options.Out,
    count: Annotated[int, Option(min=1, help="How many scans.")] = 1,
    seed: Annotated[int, Option(min=0)] = 0,
    anatomy: Annotated[
        Path | None, Option(help="Label maps to take shapes from. Default: procedural shapes.")
    ] = None,
    split: Annotated[
        Literal["train", "validation", "test"], Option(help="Which share of its mandibles and condyles.")
    ] = "train",
    spacing: Annotated[float, Option(help="The voxel size in mm.")] = 0.3,
    field: Annotated[Literal["jaws", "head", "joint"], Option(help="What the scans show.")] = "jaws",
    size: Annotated[
        tuple[float, float] | None, Option(metavar="DIAMETER HEIGHT", help="Of the field, in mm.")
    ] = None,
    layout: Annotated[
        Literal["gnathion", "toothfairy"], Option(help="A folder for each case, or imagesTr and labelsTr.")
    ] = "gnathion",
    overwrite: options.Overwrite = False,
) -> None:
    """Write simulated scans with their exact labels."""
    try:
        from gnathion.simulate.dataset import write_dataset
    except ImportError:
        raise MissingExtraError("gnathion simulate", "train") from None

    write_dataset(
        out,
        count=count,
        seed=seed,
        anatomy=anatomy,
        split=split,
        spacing_mm=spacing,
        field=field,
        size_mm=size,
        layout=layout,
        overwrite=overwrite,
        progress=lambda name: typer.echo(f"Rendering {name}", err=True),
    )
    typer.echo(f"Wrote {count} simulated scan{'s' * (count > 1)} to {out}.")
