"""The axial slices that Kim et al.'s two networks learn from."""

from collections.abc import Iterable, Iterator

import numpy as np

from gnathion.training.patches import Patch
from gnathion.training.targets import bits


def slice_pairs(rng: np.random.Generator, boxes: Iterable[Patch]) -> Iterator[Patch]:
    """From each box, a slice that holds a condyle for the U-Net, and any slice for the classifier.

    A slice whose labels leave the answer open goes to neither.
    """
    condyle = np.uint8(bits("condyle", "cortex", "marrow"))
    for box in boxes:
        image, classes = box["image"], box["classes"]
        holds = ((classes & ~condyle) == 0).any(axis=(0, 1))
        if not holds.any():
            continue
        lacks = ~(classes & condyle).any(axis=(0, 1))
        held, any_slice = (rng.choice(np.flatnonzero(among)) for among in (holds, holds | lacks))
        yield {
            "image": image[..., [held]],
            "classes": classes[..., [held]],
            "any slice": image[..., any_slice],
            "holds": holds[[any_slice]].astype(np.float32),
        }
