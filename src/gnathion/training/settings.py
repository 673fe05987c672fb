"""What a user can choose about training."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from gnathion.core.errors import ModelError
from gnathion.training.recipes import PRESETS, Preset

MOST_WIDTH = 4.0


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Each field is the option of `gnathion train` with that name; `start` is `--from`.

    Each stage ends at the first of `minutes`, `steps` and `epochs` that it reaches.
    """

    preset: Preset = "shipped"
    minutes: float | None = None
    steps: int | None = None
    epochs: int | None = None
    seed: int = 0
    start: Path | None = None
    scratch: bool = False
    learning_rate: float | None = None
    width: float | None = None
    anatomy: Path | None = None
    simulated_share: float = 0.0
    validation_patches: int = 24
    device: Literal["cpu", "cuda"] = "cpu"
    devices: int = 1
    threads: int | None = None
    workers: int | None = None
    save_every: float = 120.0  # seconds
    overwrite: bool = False

    def __post_init__(self) -> None:
        for name in ("minutes", "steps", "epochs", "learning_rate", "devices", "threads", "save_every"):
            value = getattr(self, name)
            self._require(name, value is None or 0 < value < math.inf, "a number above 0")
        for name in ("seed", "validation_patches", "workers"):
            self._require(name, (getattr(self, name) or 0) >= 0, "0 or more")
        self._require("width", self.width is None or 0 < self.width <= MOST_WIDTH, f"up to {MOST_WIDTH:g}")
        self._require("simulated_share", 0 <= self.simulated_share < 1, "at least 0 and under 1")
        self._require("preset", self.preset in PRESETS, " or ".join(PRESETS))
        self._require("device", self.device in ("cpu", "cuda"), "cpu or cuda")

    def _require(self, name: str, holds: bool, wanted: str) -> None:
        if not holds:
            raise ModelError(f"--{name.replace('_', '-')} cannot be {getattr(self, name)}. Give {wanted}.")
