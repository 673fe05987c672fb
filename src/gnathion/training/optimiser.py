"""Muon (Jordan et al. 2024) for convolution kernels, which learns more per step than Adam does."""

import torch
from torch import Tensor, nn

WEIGHT_DECAY, MOMENTUM = 0.04, 0.92
QUINTIC, ROUNDS = (3.4445, -4.775, 2.0315), 5  # the paper's polynomial, which drives singular values near 1
ADAM_STEP = 0.2  # the usual size of AdamW's steps, matched so that one learning rate serves both


class Muon(torch.optim.Optimizer):
    """Torch's own takes only matrices, and works in bfloat16, which most CPUs can only emulate."""

    def __init__(self, kernels: list[nn.Parameter]) -> None:
        super().__init__(kernels, {"lr": 0.0})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        for kernel in group["params"]:
            if kernel.grad is None:
                continue
            rows = kernel.movedim(1, -1)
            gradient = kernel.grad.movedim(1, -1).flatten(1)
            mean = self.state[kernel].setdefault("momentum_buffer", torch.zeros_like(gradient))
            mean.lerp_(gradient, 1 - MOMENTUM)
            move = _orthogonal(gradient.lerp(mean, MOMENTUM)) * (ADAM_STEP * max(mean.shape) ** 0.5)
            rows -= group["lr"] * (move.reshape(rows.shape) + WEIGHT_DECAY * rows)


def _orthogonal(matrix: Tensor) -> Tensor:
    if len(matrix) > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    linear, cubic, quintic = QUINTIC
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(ROUNDS):
        square = matrix @ matrix.T
        matrix = linear * matrix + (cubic * square + quintic * square @ square) @ matrix
    return matrix


def muon_and_adam(network: nn.Module) -> list[torch.optim.Optimizer]:
    """Muon for the inner kernels, and AdamW for the rest."""
    named = dict(network.named_parameters())
    inner = [name for name, part in named.items() if part.ndim > 2 and not name.startswith(("stem", "head"))]
    kernels = [named.pop(name) for name in inner]
    return [Muon(kernels), torch.optim.AdamW(named.values(), betas=(0.9, 0.98), weight_decay=0)]
