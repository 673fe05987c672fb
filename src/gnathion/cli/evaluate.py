"""`gnathion evaluate`."""

from pathlib import Path
from typing import Annotated

import typer

from gnathion.cli import options
from gnathion.core.errors import LabelError

_SCHEME_HELP = "What the values mean: toothfairy2, toothfairy3, fdi, instances, cortex-marrow and others."


def evaluate(
    predicted: Annotated[
        Path,
        typer.Argument(metavar="PREDICTED", help="A label file, a result folder, or a folder of either."),
    ],
    truth: Annotated[Path, typer.Argument(metavar="TRUTH", help="The same, or a labelled data set.")],
    out: Annotated[Path | None, typer.Option("--out", "-o", help="A folder for CSV, JSON and plots.")] = None,
    predicted_scheme: Annotated[str | None, typer.Option(help=_SCHEME_HELP)] = None,
    truth_scheme: Annotated[str | None, typer.Option(help="The same for the truth.")] = None,
    truth_orientation: Annotated[
        str | None, typer.Option(help="The --orientation that the scans were analysed with, such as RPI.")
    ] = None,
    skip_unlabelled: Annotated[
        bool, typer.Option("--skip-unlabelled", help="Leave out an arch or jaw that a truth does not label.")
    ] = False,
    skip_unpredicted: Annotated[
        bool, typer.Option("--skip-unpredicted", help="Leave out cases that have no prediction.")
    ] = False,
    resample: Annotated[
        bool, typer.Option("--resample", help="Move predictions on other voxels onto the truth's.")
    ] = False,
    overwrite: options.Overwrite = False,
) -> None:
    """Score predicted labels against true ones."""
    from rich.console import Console

    from gnathion.evaluate import evaluate_files
    from gnathion.evaluate.text import describe
    from gnathion.write.folder import check_writable

    if out:
        check_writable(out, overwrite=overwrite)
    with Console(stderr=True).status("Reading") as status:
        evaluation = evaluate_files(
            predicted,
            truth,
            predicted_scheme=predicted_scheme,
            truth_scheme=truth_scheme,
            truth_orientation=truth_orientation,
            skip_unlabelled=skip_unlabelled,
            skip_unpredicted=skip_unpredicted,
            resample=resample,
            progress=lambda done, total: status.update(f"Scoring case {done + 1} of {total}"),
        )
    typer.echo(describe(evaluation))
    if out:
        evaluation.save(out, overwrite=overwrite)
    for name, reason in evaluation.failures.items():
        typer.echo(f"{name}: {reason}", err=True)
    if evaluation.failures:
        raise LabelError(f"the figures leave out {len(evaluation.failures)} of the cases, as listed above.")
