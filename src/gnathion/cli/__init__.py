"""The `gnathion` command. Each command's module imports the heavy libraries only when it runs."""

import atexit
import gc
import os
import sys
from typing import Annotated

import typer

from gnathion.cli import (
    analyze,
    batch,
    compare,
    convert,
    crossval,
    demo,
    evaluate,
    info,
    measure,
    simulate,
    train,
)
from gnathion.core.errors import GnathionError

app = typer.Typer(
    help="Numbered teeth and condylar cortical thickness from dental CBCT. Not a medical device.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(demo.demo)
app.command()(analyze.analyze)
app.command()(measure.measure)
app.command()(info.info)
app.command()(convert.convert)
app.command()(compare.compare)
app.command()(batch.batch)
app.command()(simulate.simulate)
app.command()(train.train)
app.command()(evaluate.evaluate)
app.command()(crossval.crossval)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"gnathion {version('gnathion')}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version)
    ] = False,
) -> None:
    pass


def _end_quickly() -> None:
    """Spare Python its last search for garbage, unless PyTorch's Triton would list it all as leaked."""
    if "triton" not in sys.modules:
        gc.freeze()


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin, and ours need the cores
    atexit.register(_end_quickly)
    try:
        app(prog_name="gnathion")
    except (GnathionError, OSError) as error:
        print("error:", " ".join(str(error).splitlines()), file=sys.stderr)
        sys.exit(1)
