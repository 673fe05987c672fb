"""A model folder's networks, ready to run on one device."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from threading import Lock
from typing import Literal

import numpy as np

from gnathion.core.errors import MissingExtraError, ModelError
from gnathion.core.grey import normalise
from gnathion.core.grid import WHOLE, Box
from gnathion.core.stages import OUTPUTS, SIDEWAYS, Stage
from gnathion.core.volume import Volume
from gnathion.inference.model_folder import Design, ModelFolder

Device = Literal["cpu", "cuda"]
Forward = Callable[[np.ndarray], np.ndarray]  # (channels, x, y, z) to (channels, x, y, z)
TILE_OVERLAP = 4  # neighbouring tiles share at least one part in this many


@dataclass(frozen=True)
class Network:
    stage: Stage
    design: Design
    forward: Forward

    def scaled(self, grey: Volume, *, levels_from: Box = WHOLE) -> np.ndarray:
        """Grey values on the scale that this network learned."""
        return normalise(grey, self.stage, self.design.scaling, levels_from=levels_from)

    def __call__(self, inputs: np.ndarray) -> np.ndarray:
        """Logits for an input (channels, x, y, z) whose sides are multiples of `design.multiple`."""
        tile, stride = self.design.tile, self.design.output_stride
        if tile is None or max(inputs.shape[1:]) <= tile:
            return self.forward(inputs)
        weights = np.zeros([n // stride for n in inputs.shape[1:]], np.float32)
        total = np.zeros((len(OUTPUTS[self.stage]), *weights.shape), np.float32)
        for box in product(*(_spans(n // stride, tile // stride) for n in inputs.shape[1:])):
            logits = self.forward(inputs[:, *(slice(s.start * stride, s.stop * stride) for s in box)])
            x, y, z = np.ix_(*(np.bartlett(n + 2)[1:-1] for n in logits.shape[1:]))
            weights[box] += x * y * z
            total[:, *box] += logits * (x * y * z)
        return total / weights

    def both_ways(self, inputs: np.ndarray) -> np.ndarray:
        """The mean of the outputs for an input and for its mirror image. Not for locate."""
        size = inputs.shape[1]
        # Coarse outputs belong to the first voxel of each block, so the mirror is set off by the others.
        mirrored = self(inputs[:, (size - self.design.output_stride - np.arange(size)).clip(min=0)])
        mirrored[[name in SIDEWAYS for name in OUTPUTS[self.stage]]] *= -1
        mirrored[:, ::-1] += self(inputs)
        return mirrored[:, ::-1] / 2


def _spans(length: int, tile: int) -> list[slice]:
    if length <= tile:
        return [slice(0, length)]
    count = int(np.ceil((length - tile) / (tile - tile // TILE_OVERLAP))) + 1
    return [slice(start, start + tile) for start in np.linspace(0, length - tile, count).astype(int)]


class Networks:
    """Each network is compiled when it is first asked for. Several threads may share them."""

    def __init__(self, model: ModelFolder, device: Device = "cpu", threads: int | None = None) -> None:
        if device not in ("cpu", "cuda"):
            raise ModelError(f"there is no device named {device!r}. Choose cpu or cuda.")
        self.model, self.device, self.threads = model, device, threads
        self._ready: dict[Stage, Network] = {}
        self._lock = Lock()

    def __getitem__(self, stage: Stage) -> Network:
        with self._lock:
            if stage not in self._ready:
                self._ready[stage] = Network(stage, self.model.entry(stage).design, self._compile(stage))
            return self._ready[stage]

    def _compile(self, stage: Stage) -> Forward:
        if self.device == "cpu":
            from gnathion.inference.on_cpu import compile_for_cpu

            return compile_for_cpu(self.model, stage, self.threads)
        try:
            from gnathion.inference.on_cuda import compile_with_torch
        except ImportError:
            raise MissingExtraError("--device cuda", "train") from None
        return compile_with_torch(self.model, stage, "cuda")


_latest: dict[tuple[object, ...], Networks] = {}


def networks_of(model: ModelFolder, device: Device, threads: int | None) -> Networks:
    """As `Networks`, but the last ones asked for are kept, so that a cohort compiles them once."""
    key = model.path, model.info.checksum, device, threads
    if (nets := _latest.get(key)) is None:
        _latest.clear()
        nets = _latest[key] = Networks(model, device, threads)
    return nets
