"""What a recipe minimises, and how a network scores on held-out patches."""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import functional

from gnathion.core.stages import LOCATE_CLASSES, TOOTH, Stage
from gnathion.training.losses import ENTROPY_WEIGHT, Batch, losses
from gnathion.training.recipes import Recipe


def objective(
    stage: Stage, recipe: Recipe, network: Callable, batch: Batch
) -> tuple[dict[str, Tensor], Tensor]:
    """The parts of the loss, and the logits."""
    extra = {}
    if "any slice" in batch:
        logits, holds = network(batch["image"], batch["any slice"])
        extra["slice"] = functional.binary_cross_entropy_with_logits(holds.float(), batch["holds"])
    else:
        logits = network(batch["image"])
    with torch.autocast(logits.device.type, enabled=False):
        parts = losses(stage, logits.float(), batch)
    if recipe.protocol:
        weight = recipe.protocol.loss_weight
        parts |= {"entropy": weight / ENTROPY_WEIGHT * parts["entropy"], "dice": weight * parts["dice"]}
    return parts | extra, logits


def overlap_counts(stage: Stage, logits: Tensor, batch: Batch) -> Tensor:
    """The voxels that are found rightly, found, and true, for each scored class; shape (3, classes).

    Where the labels allow several classes, the likeliest of them counts as the truth, and where they allow
    both it and background, the voxel is left out. The condyle is scored on cortex and marrow alone.
    """
    if stage == "detect":
        found, true = (
            (mask & batch["known"]).flatten()[None] for mask in (logits[:, TOOTH] > 0, batch["tooth"])
        )
    else:
        classes = batch["classes"].flatten().long()
        logits = logits[:, : len(LOCATE_CLASSES)].movedim(1, 0).flatten(1).float()
        numbers = torch.arange(len(logits), device=logits.device)[:, None]
        given = logits.argmax(0)
        truth = logits.masked_fill((classes >> numbers) & 1 == 0, -torch.inf).argmax(0)
        counted = (given != truth) | (classes & 1 == 0)
        if stage == "locate":
            counted &= batch["upright"].bool().repeat_interleave(batch["classes"][0].numel())
        scored = numbers[1 : 3 if stage == "condyle" else None]
        found, true = (given == scored) & counted, (truth == scored) & (classes & 1 == 0) & counted
    return torch.stack([(found & true).sum(1), found.sum(1), true.sum(1)])


def mean_iou(counts: Tensor) -> float:
    """Over the classes that the labels show."""
    both, found, true = counts[:, counts[2] > 0].double()
    return float((both / (found + true - both)).mean().nan_to_num())
