"""From a user's settings to the work for one stage: which network, from which weights, on what, how long."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from gnathion.core.errors import LabelError, ModelError
from gnathion.core.stages import Stage
from gnathion.datasets import LabelledCase
from gnathion.inference.model_folder import Design, ModelFolder
from gnathion.training.labelled import TAUGHT_BY, teaching
from gnathion.training.recipes import PRESETS, Recipe
from gnathion.training.settings import Settings

DEFAULT_MINUTES = 10.0
FINE_TUNING_RATE = 1 / 3  # of the rate for new weights


@dataclass(frozen=True)
class Job:
    stage: Stage
    recipe: Recipe
    settings: Settings
    training: Sequence[LabelledCase]
    validation: Sequence[LabelledCase]
    weights: bytes | None  # to start from
    samples: dict[str, int]  # that those weights have learned from

    @property
    def simulated_share(self) -> float:
        return self.settings.simulated_share if self.training else 1.0

    @property
    def epoch_steps(self) -> int:
        protocol = self.recipe.protocol
        scans = len(self.training) or (protocol.scans if protocol else 100)
        return -(-scans * self.recipe.patches_per_scan // (self.recipe.batch * self.settings.devices))

    def share_done(self, steps: int, seconds: float) -> float:
        settings, protocol = self.settings, self.recipe.protocol
        epochs, minutes = settings.epochs, settings.minutes
        if not (epochs or minutes or settings.steps):
            epochs, minutes = (protocol.epochs, None) if protocol else (None, DEFAULT_MINUTES)
        limits = ((steps, settings.steps), (steps / self.epoch_steps, epochs), (seconds / 60, minutes))
        return min(max(spent / limit for spent, limit in limits if limit), 1.0)

    @property
    def fingerprint(self) -> str:
        """Equal for a run and its resumption, which may use other hardware."""
        s = self.settings
        places = [path and Path(path).resolve() for path in (s.start, s.anatomy)]
        numbers = [float(n or 0) for n in (s.minutes, s.steps, s.epochs, s.seed, self.simulated_share)]
        names = [[case.name for case in cases] for cases in (self.training, self.validation)]
        return hashlib.sha256(repr((self.recipe, s.scratch, places, numbers, names)).encode()).hexdigest()


def teachable_stages(settings: Settings, cases: Sequence[LabelledCase]) -> list[Stage]:
    """The preset's stages, or those of them that the cases have labels for."""
    stages = [stage for stage in PRESETS[settings.preset] if not cases or teaching(cases, stage)]
    if not stages:
        raise LabelError(f"no stage of the preset {settings.preset} can learn from these labels.")
    return stages


def plan(
    stage: Stage,
    settings: Settings,
    start: ModelFolder,
    training: Sequence[LabelledCase] = (),
    validation: Sequence[LabelledCase] = (),
) -> Job:
    recipes = PRESETS[settings.preset]
    if stage not in recipes:
        raise ModelError(
            f"the preset {settings.preset} has no stage {stage}. Choose from {', '.join(recipes)}."
        )
    if training and not teaching(training, stage):
        raise LabelError(f"{stage} learns from labels of {TAUGHT_BY[stage]}, which no training case has.")
    recipe, weights, samples = recipes[stage].widened(settings.width or 1), None, {}
    # The papers' networks share no weights with the shipped ones.
    if not settings.scratch and (settings.start or settings.preset != "paper"):
        entry = start.networks.get(stage)
        if entry:
            widths = recipe.design.widths if settings.width else entry.design.widths
            recipe = replace(recipe, design=replace(recipe.design, widths=widths, depths=entry.design.depths))
        if not entry or _layers(entry.design) != _layers(recipe.design):
            raise ModelError(
                f"{start.path}: holds no {stage} network of this preset and width to continue from. "
                "Pass --scratch, or the --preset that it was trained with."
            )
        weights, samples = start.weights(stage), entry.samples
    rate = recipe.learning_rate * (FINE_TUNING_RATE if weights and not recipe.protocol else 1)
    recipe = replace(recipe, learning_rate=settings.learning_rate or rate)
    return Job(
        stage, recipe, settings, teaching(training, stage), teaching(validation, stage), weights, samples
    )


def _layers(design: Design) -> Design:
    """A design without the fields that leave its tensors as they are."""
    return replace(design, spacing_mm=0, scaling="tissue", tile=None)
