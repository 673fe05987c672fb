"""A network with its optimiser."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
import torch
from lightning.fabric import Fabric
from torch import nn

from gnathion.core.errors import ModelError
from gnathion.networks.weights import build, from_onnx, to_onnx
from gnathion.training.jobs import Job
from gnathion.training.looks import recolour, reprocess
from gnathion.training.losses import Batch
from gnathion.training.objective import mean_iou, objective, overlap_counts
from gnathion.training.optimiser import muon_and_adam

WARM_UP_STEPS = 40
DECAY_FROM = 0.4  # of the run; the learning rate then falls in a straight line
FIXED_NORM_FROM = 0.85  # batch norm then uses its running statistics, as it will in use
LONGEST_GRADIENT = 2.0


class Learner:
    def __init__(self, fabric: Fabric, job: Job) -> None:
        self.fabric, self.stage, self.recipe = fabric, job.stage, job.recipe
        design, protocol = job.recipe.design, job.recipe.protocol
        self._seed = job.settings.seed
        torch.manual_seed(self._seed)
        self.network = from_onnx(job.stage, design, job.weights) if job.weights else build(job.stage, design)
        layout = torch.channels_last if design.architecture == "slices" else torch.channels_last_3d
        self.network.to(device=fabric.device, memory_format=layout)  # type: ignore[call-overload]
        self._muon = protocol is None
        self._optimisers = muon_and_adam(self.network) if self._muon else [self._adam()]
        self._shared = fabric.setup(self.network)

    def _adam(self) -> torch.optim.Optimizer:
        assert self.recipe.protocol
        decay = self.recipe.protocol.weight_decay
        return torch.optim.Adam(self.network.parameters(), self.recipe.learning_rate, weight_decay=decay)

    def _placed(self, batch: Batch) -> Batch:
        batch = {name: part.to(self.fabric.device, non_blocking=True) for name, part in batch.items()}
        batch = {name: part.float() if part.is_floating_point() else part for name, part in batch.items()}
        return {**batch, "image": batch["image"].contiguous(memory_format=torch.channels_last_3d)}

    def _varied(self, batch: Batch, step: int) -> Batch:
        torch.manual_seed(hash((self._seed, step, self.fabric.global_rank)))
        for name in sorted(batch.keys() & {"image", "any slice"}):
            grey, guidance = recolour(batch[name][:, 0]), batch[name][:, 1:]
            varied = grey if self.recipe.protocol else reprocess(grey)
            batch[name] = torch.cat([varied[:, None], guidance], 1, out=torch.empty_like(batch[name]))
        return batch

    def learn(self, batch: Batch, step: int, done: float) -> dict[str, float]:
        """Take step number `step`, a share `done` of the way through the run. Gives the parts of the loss."""
        self._shared.train(not self._muon or done < FIXED_NORM_FROM)
        parts, _ = objective(self.stage, self.recipe, self._shared, self._varied(self._placed(batch), step))
        losses = torch.stack(list(parts.values()))
        self.network.zero_grad()
        self.fabric.backward(losses.sum())
        # A step is skipped if its gradient is not finite, as can happen in bfloat16.
        longest = LONGEST_GRADIENT if self._muon else np.inf
        if nn.utils.clip_grad_norm_(self.network.parameters(), longest).isfinite():
            schedule = min(step / WARM_UP_STEPS, 1) * float(np.clip((1 - done) / (1 - DECAY_FROM), 0.01, 1))
            for optimiser in self._optimisers:
                optimiser.param_groups[0]["lr"] = self.recipe.learning_rate * (schedule if self._muon else 1)
                optimiser.step()
        return dict(zip(parts, losses.tolist(), strict=True))

    @torch.no_grad()
    def score(self, batches: Iterable[Batch]) -> dict[str, float]:
        """The mean of each part of the loss, their sum as "loss", and "iou"."""
        self.network.eval()
        sums: Counter[str] = Counter()
        counts = []
        for batch in map(self._placed, batches):
            with self.fabric.autocast():
                parts, logits = objective(self.stage, self.recipe, self.network, batch)
            sums.update({name: part.item() for name, part in parts.items()})
            counts.append(overlap_counts(self.stage, logits, batch))
        means = {name: total / len(counts) for name, total in sums.items()}
        return {**means, "loss": sum(means.values()), "iou": mean_iou(torch.stack(counts).sum(0))}

    def export(self) -> bytes:
        if not all(tensor.half().isfinite().all() for tensor in self.network.parameters()) or not all(
            tensor.isfinite().all() for tensor in self.network.buffers()
        ):
            raise ModelError(f"training {self.stage} diverged. Start again with a lower --learning-rate.")
        return to_onnx(self.stage, self.recipe.design, self.network)

    def state(self) -> dict[str, np.ndarray]:
        tensors = {f"network/{name}": tensor for name, tensor in self.network.state_dict().items()}
        for part, optimiser in enumerate(self._optimisers):
            for index, moments in optimiser.state_dict()["state"].items():
                tensors |= {f"{part}/{index}/{name}": tensor for name, tensor in moments.items()}
        return {name: tensor.cpu().numpy() for name, tensor in tensors.items()}

    def restore(self, state: dict[str, np.ndarray]) -> None:
        self.network.load_state_dict(
            {name: torch.from_numpy(state[f"network/{name}"]) for name in self.network.state_dict()}
        )
        for part, optimiser in enumerate(self._optimisers):
            moments: dict[int, dict[str, torch.Tensor]] = {}
            for key in (key for key in state if key.startswith(f"{part}/")):
                _, index, name = key.split("/")
                moments.setdefault(int(index), {})[name] = torch.from_numpy(state[key])
            optimiser.load_state_dict({**optimiser.state_dict(), "state": moments})
