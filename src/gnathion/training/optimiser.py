"""Muon (Jordan et al. 2024) for convolution kernels, which learns more per step than Adam does."""

import torch
from torch import nn

WEIGHT_DECAY = 0.04


class KernelMuon:
    """Torch's Muon takes only matrices, so it gets flat views of the inner kernels. AdamW takes the rest."""

    def __init__(self, network: nn.Module) -> None:
        inner = {
            n: p for n, p in network.named_parameters() if p.ndim > 2 and not n.startswith(("stem", "head"))
        }
        self._kernels = list(inner.values())
        self._matrices = [self._flat(kernel.detach()) for kernel in self._kernels]
        rest = [parameter for name, parameter in network.named_parameters() if name not in inner]
        self.parts: list[torch.optim.Optimizer] = [
            torch.optim.Muon(
                self._matrices, weight_decay=WEIGHT_DECAY, momentum=0.92, adjust_lr_fn="match_rms_adamw"
            ),
            torch.optim.AdamW(rest, betas=(0.9, 0.98), weight_decay=0),
        ]

    @staticmethod
    def _flat(kernel: torch.Tensor) -> torch.Tensor:
        """A view, for kernels that lie channels-last."""
        return kernel.movedim(1, -1).view(len(kernel), -1)

    def step(self, learning_rate: float) -> None:
        for kernel, matrix in zip(self._kernels, self._matrices, strict=True):
            matrix.grad = None if kernel.grad is None else kernel.grad.movedim(1, -1).reshape(matrix.shape)
        for part in self.parts:
            for group in part.param_groups:
                group["lr"] = learning_rate
            part.step()
