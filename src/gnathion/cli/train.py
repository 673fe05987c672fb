"""`gnathion train`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Option

from gnathion.cli import options
from gnathion.core.errors import LabelError, MissingExtraError
from gnathion.core.stages import STAGES

StageName = StrEnum("StageName", STAGES)  # type: ignore[misc]


def say(line: str) -> None:
    typer.echo(line, err=True)


def train(
    out: Annotated[Path, Option("--out", "-o", help="The model folder to write, or to resume in.")],
    data: Annotated[
        Path | None, typer.Argument(metavar="[DATA]", help="A labelled data set. Default: simulated scans.")
    ] = None,
    stage: Annotated[
        list[StageName] | None, Option(help="May be repeated. Default: all that the labels can teach.")
    ] = None,
    preset: Annotated[
        Literal["shipped", "large", "paper"],
        Option(help="Gnathion's networks, in small steps or a GPU's large ones; or the papers'."),
    ] = "shipped",
    minutes: Annotated[
        float | None, Option(help="For each stage. Default: 10, or the paper's epochs.")
    ] = None,
    steps: Annotated[int | None, Option(help="For each stage.")] = None,
    epochs: Annotated[int | None, Option(help="For each stage.")] = None,
    start: Annotated[
        Path | None, Option("--from", help="The model to start from. Default: the shipped one.")
    ] = None,
    scratch: Annotated[bool, Option("--scratch", help="Start from random weights.")] = False,
    learning_rate: Annotated[float | None, Option(help="In place of the recipe's.")] = None,
    width: Annotated[float | None, Option(help="Scales each layer's channels, as in 0.25.")] = None,
    seed: int = 0,
    anatomy: Annotated[Path | None, Option(help="Label maps for the simulator to take shapes from.")] = None,
    simulated_share: Annotated[float, Option(help="Of the patches, beside those of DATA.")] = 0.0,
    scheme: Annotated[str | None, Option(help="What DATA's label values mean, as in toothfairy2.")] = None,
    orientation: options.Orientation = None,
    validation_share: Annotated[float, Option(min=0, max=0.9, help="Of DATA's patients.")] = 0.2,
    validation_patches: Annotated[int, Option(help="0 turns validation off.")] = 24,
    device: options.Device = "cpu",
    devices: Annotated[int, Option(help="GPUs, or CPU processes, that share the work.")] = 1,
    threads: Annotated[int | None, Option(help="CPU cores for each of them. Default: all.")] = None,
    workers: Annotated[int | None, Option(help="Processes that make patches for each of them.")] = None,
    save_every: Annotated[float, Option(help="Seconds between checkpoints.")] = 120.0,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace networks trained here before.")] = False,
) -> None:
    """Train the networks, on your labels or on simulated scans."""
    chosen: dict[str, Any] = dict(locals())
    from gnathion import datasets
    from gnathion.training.settings import Settings

    settings = Settings(**{name: chosen[name] for name in Settings.__dataclass_fields__})
    split = datasets.Split([], [], [])
    if data:
        cases = datasets.open_dataset(data, scheme=scheme, orientation=orientation)
        if validation_share and len({case.patient for case in cases}) < 2:
            raise LabelError(f"{data}: one patient leaves none to validate on. Pass --validation-share 0.")
        split = datasets.split_by_patient(cases, ratio=(1 - validation_share, validation_share, 0), seed=seed)
        say(f"{len(split.train)} cases for training and {len(split.validation)} for validation")
    try:
        from gnathion.training import session
    except ImportError:
        raise MissingExtraError("gnathion train", "train") from None
    stages = [name for given in stage or () for name in STAGES if name == given]
    try:
        session.train(
            out, settings, stages=stages, training=split.train, validation=split.validation, progress=say
        )
    except datasets.DatasetError as error:
        for name, reason in error.problems.items():
            say(f"{name}: {reason}")
        raise LabelError(f"{data}: the cases listed above cannot be used. Correct or remove them.") from None
    typer.echo(f"Wrote {out}. Use it with: gnathion analyze SCAN -o OUT --model {out}")
