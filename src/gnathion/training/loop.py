"""The time-boxed training loop for one stage."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from lightning.fabric import Fabric
from torch import nn

from gnathion.core.stages import Stage
from gnathion.networks.weights import to_onnx
from gnathion.training.losses import Batch, losses
from gnathion.training.optimiser import KernelMuon
from gnathion.training.patches import Patch
from gnathion.training.recipes import Recipe
from gnathion.training.store import store

SAVE_EVERY_S = 120
WARM_UP_STEPS = 40
DECAY_FROM = 0.4  # of the time; the learning rate then falls in a straight line
FIXED_NORM_FROM = 0.85  # batch norm then uses its running statistics, as it will in use


@dataclass(frozen=True)
class Run:
    stage: Stage
    recipe: Recipe
    out: Path
    seconds: float
    done_seconds: float
    samples: dict[str, int]
    source: str


def collate(patches: list[Patch], device: torch.device) -> Batch:
    batch = {
        name: torch.from_numpy(np.stack([patch[name] for patch in patches])).to(device) for name in patches[0]
    }
    return {**batch, "image": batch["image"].contiguous(memory_format=torch.channels_last_3d)}


def fit(
    fabric: Fabric, network: nn.Module, patches: Iterator[Patch], run: Run, say: Callable[[str], None]
) -> None:
    network.to(device=fabric.device, memory_format=torch.channels_last_3d)  # type: ignore[call-overload]
    optimiser, wrapped = KernelMuon(network), fabric.setup(network)
    sums: Counter[str] = Counter()
    step, done, started, saved = 0, 0.0, time.monotonic(), time.monotonic()
    since = 0
    while done < 1:
        batch = collate(list(islice(patches, run.recipe.batch)), fabric.device)
        done = fabric.broadcast((run.done_seconds + time.monotonic() - started) / run.seconds)
        wrapped.train(done < FIXED_NORM_FROM)
        parts = losses(run.stage, wrapped(batch["image"]).float(), batch)
        network.zero_grad()
        fabric.backward(torch.stack(list(parts.values())).sum())
        step, since = step + 1, since + 1
        if nn.utils.clip_grad_norm_(network.parameters(), 2.0).isfinite():
            schedule = min(step / WARM_UP_STEPS, 1) * float(np.clip((1 - done) / (1 - DECAY_FROM), 0.01, 1))
            optimiser.step(run.recipe.learning_rate * schedule)
        sums.update({name: part.item() for name, part in parts.items()})
        if done >= 1 or time.monotonic() - saved > SAVE_EVERY_S:
            samples = Counter(run.samples) + Counter({run.source: step * run.recipe.batch})
            store(
                run.out,
                run.stage,
                run.recipe.design,
                to_onnx(run.stage, run.recipe.design, network),
                dict(samples),
            )
            say(
                f"{done:.2f} {step} "
                + " ".join(f"{name} {total / since:.3f}" for name, total in sums.items())
            )
            sums, since, saved = Counter(), 0, time.monotonic()
