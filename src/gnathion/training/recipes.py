"""How each stage is trained."""

from dataclasses import dataclass, replace
from typing import Literal

from gnathion.core.stages import Stage
from gnathion.inference.model_folder import Design

Preset = Literal["shipped", "large", "paper"]
LEAST_WIDTH = 4


@dataclass(frozen=True)
class Protocol:
    """A paper's way of training: Adam at a constant rate, keeping the best weights of any epoch."""

    epochs: int
    scans: int  # in an epoch of simulated scans
    best_by: Literal["loss", "iou"]
    loss_weight: float  # of the cross-entropy and of the Dice loss
    patience: int | None = None  # epochs without a better result, after which training stops
    weight_decay: float = 0.0


@dataclass(frozen=True)
class Recipe:
    design: Design
    view: tuple[int, int, int]  # voxels rendered or resampled at a time
    patch: tuple[int, int, int]  # cut from a view for one step
    patches_per_view: int
    batch: int = 2
    learning_rate: float = 3e-3
    patches_per_scan: int = 35  # in an epoch
    protocol: Protocol | None = None

    def widened(self, factor: float) -> Recipe:
        widths = [max(round(width * factor), LEAST_WIDTH) for width in self.design.widths]
        return replace(self, design=replace(self.design, widths=widths))


SHIPPED: dict[Stage, Recipe] = {
    "locate": Recipe(Design(1.2, [16, 32, 64, 96], [1, 2, 3, 3]), (96, 96, 80), (80, 80, 64), 8),
    "detect": Recipe(
        Design(0.6, [32, 48, 80, 112], [1, 2, 2, 3], output_stride=2), (96, 96, 80), (80, 80, 64), 10
    ),
    "refine": Recipe(Design(0.3, [32, 48, 80], [1, 2, 3]), (64, 64, 104), (48, 56, 88), 9),
    "condyle": Recipe(Design(0.3, [32, 48, 64, 80], [1, 1, 2, 2]), (96, 96, 112), (64, 64, 64), 10),
}
# The same networks for a GPU, which takes larger steps far faster than scans can be rendered.
LARGE: dict[Stage, Recipe] = {
    "locate": Recipe(SHIPPED["locate"].design, (112, 112, 96), (96, 96, 80), 24, 8),
    "detect": Recipe(SHIPPED["detect"].design, (112, 112, 96), (96, 96, 80), 28, 8),
    "refine": replace(SHIPPED["refine"], patches_per_view=24, batch=16),
    "condyle": replace(SHIPPED["condyle"], patch=(80, 80, 96), patches_per_view=20, batch=8),
}

_VNET = Design(0.4, [16, 32, 64, 128, 256], [1, 2, 3, 3, 3], stem_stride=1, scaling="unit")
_UNET = Design(0.3, [64, 128, 256, 512, 1024], [2] * 5, stem_stride=1, architecture="slices")
_JAMAL_LEE = Protocol(epochs=100, scans=100, best_by="loss", loss_weight=0.5, patience=5)
_KIM = Protocol(epochs=30, scans=18, best_by="iou", loss_weight=1.0, weight_decay=1e-4)

PAPER: dict[Stage, Recipe] = {
    "detect": Recipe(
        replace(_VNET, attention=True, tile=128), (176, 176, 144), (128, 128, 128), 7, 1, 1e-3, 35, _JAMAL_LEE
    ),
    "refine": Recipe(replace(_VNET, tile=96), (104, 104, 104), (96, 96, 96), 5, 1, 1e-3, 35, _JAMAL_LEE),
    # Each patch gives one slice to each network. In the paper, 46 of a scan's slices hold a condyle.
    "condyle": Recipe(_UNET, (104, 104, 112), (96, 96, 96), 23, 1, 1e-4, 46, _KIM),
}
PRESETS: dict[Preset, dict[Stage, Recipe]] = {"shipped": SHIPPED, "large": LARGE, "paper": PAPER}
