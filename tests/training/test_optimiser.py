import pytest
import torch
from torch import nn

from gnathion.training.optimiser import MOMENTUM, WEIGHT_DECAY, Muon


@pytest.mark.parametrize("shape", [(8, 6, 3, 3, 3), (40, 2, 2, 2, 2)])
def test_a_kernel_moves_as_torch_moves_its_matrix(shape):
    torch.manual_seed(0)
    start = torch.randn(shape)
    kernel = nn.Parameter(start.contiguous(memory_format=torch.channels_last_3d))
    matrix = nn.Parameter(start.flatten(1).clone())
    ours = Muon([kernel])
    ours.param_groups[0]["lr"] = 0.01
    theirs = torch.optim.Muon([matrix], 0.01, WEIGHT_DECAY, MOMENTUM, adjust_lr_fn="match_rms_adamw")
    for _ in range(5):
        kernel.grad = torch.randn_like(kernel)
        matrix.grad = kernel.grad.flatten(1).clone()
        ours.step()
        theirs.step()
    assert (kernel.flatten(1) - matrix).norm() < 0.03 * (matrix - start.flatten(1)).norm()
