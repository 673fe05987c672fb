"""`gnathion crossval`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Option

from gnathion.cli import options
from gnathion.cli.train import StageName, say
from gnathion.core.errors import LabelError, MissingExtraError
from gnathion.core.stages import STAGES


def crossval(
    data: Annotated[Path, typer.Argument(metavar="DATA", help="A labelled data set.")],
    out: Annotated[Path, Option("--out", "-o", help="The folder to write, or to resume in.")],
    repeats: Annotated[int | None, Option(min=1, help="Random splits by patient. Default: 50.")] = None,
    ratio: Annotated[
        tuple[float, float, float] | None,
        Option(metavar="TRAIN VALIDATION TEST", help="Their shares of the patients. Default: 18 5 2."),
    ] = None,
    folds: Annotated[int | None, Option(min=2, help="K-fold, in place of random splits.")] = None,
    stage: Annotated[
        list[StageName] | None, Option(help="May be repeated. Default: all that the labels can teach.")
    ] = None,
    preset: Literal["shipped", "large", "paper"] = "shipped",
    minutes: float | None = None,
    steps: int | None = None,
    epochs: int | None = None,
    start: Annotated[Path | None, Option("--from")] = None,
    scratch: Annotated[bool, Option("--scratch")] = False,
    learning_rate: float | None = None,
    width: float | None = None,
    seed: int = 0,
    anatomy: Path | None = None,
    simulated_share: float = 0.0,
    scheme: str | None = None,
    orientation: options.Orientation = None,
    validation_patches: int = 24,
    device: options.Device = "cpu",
    devices: int = 1,
    threads: int | None = None,
    workers: int | None = None,
    overwrite: Annotated[
        bool, Option("--overwrite", help="Replace the tables of a run with other data or settings.")
    ] = False,
) -> None:
    """Train and test on many splits of your labelled scans.

    The options from --stage to --workers are those of `gnathion train`, and hold for each split.
    """
    chosen: dict[str, Any] = dict(locals())
    if folds and (repeats or ratio):
        raise typer.BadParameter("it cannot go with --repeats or --ratio.", param_hint="--folds")
    from gnathion import datasets
    from gnathion.training import Settings

    settings = Settings(**{name: chosen[name] for name in chosen.keys() & Settings.__dataclass_fields__})
    cases = datasets.open_dataset(data, scheme=scheme, orientation=orientation)
    try:
        import gnathion.training.session  # noqa: F401
    except ImportError:
        raise MissingExtraError("gnathion crossval", "train") from None
    from gnathion.crossval import cross_validate
    from gnathion.crossval.text import describe

    stages = [name for name in STAGES if name in (stage or ())]
    splitting = {name: chosen[name] for name in ("repeats", "ratio", "folds") if chosen[name]}
    try:
        result = cross_validate(cases, out, settings, stages=stages, progress=say, **splitting)
    except datasets.DatasetError as error:
        for name, reason in error.problems.items():
            say(f"{name}: {reason}")
        raise LabelError(f"{data}: the cases listed above cannot be used. Correct or remove them.") from None
    typer.echo(describe(result))
    typer.echo(f"Wrote {typer.format_filename(out / 'summary.csv')}")
