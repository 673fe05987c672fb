"""How each stage is trained."""

from dataclasses import dataclass

from gnathion.core.stages import Stage
from gnathion.inference.model_folder import Design


@dataclass(frozen=True)
class Recipe:
    design: Design
    view: tuple[int, int, int]  # voxels rendered or resampled at a time
    patch: tuple[int, int, int]  # cut from a view for one step
    patches_per_view: int
    batch: int = 2
    learning_rate: float = 3e-3


SHIPPED: dict[Stage, Recipe] = {
    "locate": Recipe(Design(1.2, [16, 32, 64, 96], [1, 2, 2, 2]), (96, 96, 80), (80, 80, 64), 8),
    "detect": Recipe(
        Design(0.6, [32, 48, 80, 112], [1, 2, 2, 3], output_stride=2), (96, 96, 80), (80, 80, 64), 8
    ),
    "refine": Recipe(Design(0.3, [32, 48, 80], [1, 2, 3]), (64, 64, 104), (48, 56, 88), 5),
    "condyle": Recipe(Design(0.3, [32, 48, 64, 80], [1, 1, 2, 2]), (96, 96, 112), (64, 64, 64), 10),
}
