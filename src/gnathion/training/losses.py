"""Each stage's loss, as named parts that add up."""

import torch
from torch import Tensor
from torch.nn import functional

from gnathion.core.stages import CENTROID, KIND, LEFT, SKELETON, TOOTH, UPPER, VOTERS, Stage
from gnathion.training.patches import IGNORED

Batch = dict[str, Tensor]
DICE_SMOOTHING = 30.0  # voxels
ENTROPY_WEIGHT = 2.0
HEAD_WEIGHT = 6.0  # a head is a thousandth of a scan, and Dice alone cannot revive a class that has died


def squared_dice(probability: Tensor, truth: Tensor) -> Tensor:
    """1 − Dice with squared sums (Milletari et al.), over the batch, by class; shapes (n, c, voxels)."""
    overlap = (probability * truth).sum((0, 2))
    total = probability.square().sum((0, 2)) + truth.square().sum((0, 2))
    return 1 - (2 * overlap + DICE_SMOOTHING) / (total + DICE_SMOOTHING)


def class_losses(logits: Tensor, classes: Tensor, weights: Tensor | float = 1.0) -> dict[str, Tensor]:
    """Cross-entropy and Dice against a map whose bits say which classes each voxel may be."""
    probability = logits.flatten(2).softmax(1)
    masks = (1 << torch.arange(logits.shape[1], device=logits.device)).to(torch.uint8)
    allowed = probability * ((classes.flatten(1)[:, None] & masks[:, None]) > 0)
    likelihood = allowed.sum(1, keepdim=True) + 1e-20
    truth = allowed.detach()[:, 1:] / likelihood.detach()
    return {
        "entropy": -ENTROPY_WEIGHT * (weights * likelihood.log()).mean(),
        "dice": squared_dice(probability[:, 1:], truth).mean(),
    }


def _locate(logits: Tensor, batch: Batch) -> dict[str, Tensor]:
    upright, classes = batch["upright"], batch["classes"]
    anatomy = ((classes & 1) == 0)[:, *VOTERS]
    votes = logits[:, -1, *VOTERS]
    truth = upright.view(-1, 1, 1, 1).expand_as(votes)
    wrong = functional.binary_cross_entropy_with_logits(votes, truth, anatomy * (2 - truth), reduction="sum")
    anything = torch.where(
        upright.view(-1, 1, 1, 1) > 0, classes, torch.where(classes == 1, 1, 0b1111110).to(classes)
    )
    weights = 1 + HEAD_WEIGHT * ((anything & 0b11111) == 0).flatten(1)[:, None]
    return {
        **class_losses(logits[:, :-1], anything, weights),
        "upright": 0.25 * wrong / (anatomy.sum() + 200),
    }


def _detect(logits: Tensor, batch: Batch) -> dict[str, Tensor]:
    tooth, known = batch["tooth"], batch["known"]
    mask = logits[:, TOOTH]
    losses = {
        "entropy": ENTROPY_WEIGHT
        * functional.binary_cross_entropy_with_logits(mask, tooth.float(), known.float()),
        "dice": squared_dice((mask.sigmoid() * known).flatten(1)[:, None], tooth.float().flatten(1)[:, None])[
            0
        ],
    }
    index = tooth.nonzero(as_tuple=True)
    inside, offsets, traits = (
        part.movedim(1, -1)[index] for part in (logits, batch["offsets"], batch["traits"])
    )
    weight = batch["weight"][index].float()
    weight = weight / (weight.sum() + 20)
    for name, channels, truth, scale in (
        ("centroid", CENTROID, offsets[:, :3], 1.0),
        ("skeleton", SKELETON, offsets[:, 3:], 0.6),
    ):
        losses[name] = scale * weight @ ((inside[:, channels] - truth).square().sum(1) + 1e-3).sqrt()
    losses["kind"] = (
        0.4
        * weight
        @ functional.cross_entropy(
            inside[:, KIND], traits[:, 0].long(), ignore_index=IGNORED, reduction="none"
        )
    )
    for name, channel, truth in (("upper", UPPER, traits[:, 1]), ("left", LEFT, traits[:, 2])):
        wrong = functional.binary_cross_entropy_with_logits(
            inside[:, channel], truth.float(), reduction="none"
        )
        losses[name] = 0.2 * weight @ (wrong * (truth != IGNORED))
    return losses


def losses(stage: Stage, logits: Tensor, batch: Batch) -> dict[str, Tensor]:
    if stage == "locate":
        return _locate(logits, batch)
    if stage == "detect":
        return _detect(logits, batch)
    return class_losses(
        logits, batch["classes"], batch["weight"].flatten(1)[:, None] if "weight" in batch else 1
    )
