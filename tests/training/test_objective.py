import pytest
import torch
from torch.nn import functional

from gnathion.training.objective import mean_iou, objective, overlap_counts
from gnathion.training.recipes import PAPER


def test_the_tooth_papers_loss_is_half_cross_entropy_and_half_squared_dice():
    torch.manual_seed(0)
    logits, truth = torch.randn(1, 3, 40, 40, 40), torch.randint(3, (1, 40, 40, 40))
    batch = {"image": logits, "classes": (1 << truth).to(torch.uint8)}
    parts, _ = objective("refine", PAPER["refine"], lambda image: image, batch)
    p, g = logits.softmax(1)[0, 1:].flatten(1), functional.one_hot(truth.flatten()).T[1:]
    dice = 1 - (2 * (p * g).sum(1) / (p.square().sum(1) + g.sum(1))).mean()
    expected = functional.cross_entropy(logits, truth) / 2 + dice / 2
    assert sum(parts.values()).item() == pytest.approx(expected.item(), abs=1e-3)


def test_iou_counts_only_what_the_labels_settle():
    background, cortex, marrow, anything = 1, 2, 4, 15
    classes = [cortex, cortex, background, marrow, cortex | marrow, anything, background]
    given = torch.tensor([1, 0, 1, 2, 2, 1, 3])
    logits = functional.one_hot(given, 4).T.float().reshape(1, 4, 7, 1, 1)
    counts = overlap_counts("condyle", logits, {"classes": torch.tensor(classes).reshape(1, 7, 1, 1)})
    assert mean_iou(counts) == pytest.approx((1 / 3 + 1) / 2)
