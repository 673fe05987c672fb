"""`gnathion batch`: a cohort of scans into one folder."""

from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gnathion.cli import options
from gnathion.core.errors import GnathionError

if TYPE_CHECKING:
    from gnathion.cohort import Outcome


def batch(
    source: Annotated[
        Path,
        typer.Argument(metavar="FOLDER_OR_CSV", help="A folder of scans, or a list with a column 'path'."),
    ],
    out: options.Out,
    jobs: Annotated[int, typer.Option(min=1, help="How many scans run at once on this machine.")] = 1,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on the workers of this Dask scheduler.")
    ] = None,
    only: options.Only = None,
    model: options.Model = None,
    device: options.Device = "cpu",
    export: options.Export = "",
    thickness_method: options.Method = "fit",
    series: options.Series = None,
    spacing: options.Spacing = None,
    orientation: options.Orientation = None,
    timeout: Annotated[int, typer.Option(min=1, metavar="MINUTES", help="When to give up on a scan.")] = 60,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Analyse finished scans again.")] = False,
) -> None:
    """Analyse many scans. Running it again does only what is new, changed or failed."""
    if scheduler and jobs > 1:
        raise typer.BadParameter("with --scheduler, each worker thread takes one scan.", param_hint="--jobs")
    from gnathion.cohort import Settings, find_scans, layout, run_batch
    from gnathion.read.faults import printable

    cohort = find_scans(source, series=series, spacing=spacing, orientation=orientation)
    total, numbers = len(cohort.entries), count(1)
    for note in cohort.notes:
        typer.echo(f"note: {printable(note)}", err=True)
    typer.echo(f"Scans: {total}." + (f" They wait for the workers of {scheduler}." if scheduler else ""))
    outcomes = run_batch(
        cohort,
        out,
        Settings(only, model, device, thickness_method, tuple(export.split(","))),
        jobs=jobs,
        scheduler=scheduler,
        timeout_minutes=timeout,
        overwrite=overwrite,
        progress=lambda one: typer.echo(f"[{next(numbers)}/{total}] {one.entry.name}: {_in_words(one)}"),
    )
    done = [one for one in outcomes if one.status == "done"]
    reused, doubtful = sum(one.reused for one in done), sum(bool(one.warnings) for one in done)
    typer.echo(f"Done: {len(done)}, of which {reused} were skipped as finished and {doubtful} have warnings.")
    typer.echo(f"Wrote {typer.format_filename(out / layout.INDEX)}")
    if len(done) < total:
        raise GnathionError(f"{total - len(done)} of {total} scans failed. {out / layout.SCANS} says why.")


def _in_words(outcome: Outcome) -> str:
    if outcome.status != "done":
        return f"{outcome.status}: {outcome.reason}"
    counts = {part: outcome.summary[part] for part in ("teeth", "condyles")}
    counts["warnings"] = len(outcome.warnings) or None
    found = ", ".join(f"{name} {number}" for name, number in counts.items() if number is not None)
    return f"{'skipped, finished earlier' if outcome.reused else 'done'} ({found})"
