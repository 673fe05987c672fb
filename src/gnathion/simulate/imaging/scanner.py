"""The settings of one simulated scan. Densities have soft tissue at 0 and dentine at 1."""

from dataclasses import dataclass

import numpy as np

from gnathion.simulate.anatomy.solids import stretch, turn


@dataclass(frozen=True)
class Field:
    """The reconstructed cylinder, whose ends may be cones."""

    centre_mm: tuple[float, ...]
    radius_mm: float
    height_mm: float
    taper: float = 0.0  # a cone beam sees less towards the wall: the slope of the two ends


@dataclass(frozen=True, eq=False)
class Scanner:
    pose: np.ndarray  # from the occlusal frame to the scan's LPS frame
    air: float
    cortex: float
    enamel: float
    marrow: float  # as a share of the cortex
    blur_mm: tuple[float, ...]  # Gaussian σ along the grid's axes, on top of the voxel's own width
    sharpening: float
    noise: float  # standard deviation at 0.3 mm voxels
    noise_grain: float  # how much of the blur the noise shares
    shading: float
    streaks: float
    ceiling: float  # grey values saturate here
    padding: float  # outside the field
    seed: int
    field: Field | None = None
    ghost_mm: tuple[float, ...] | None = None  # how far the head moved during the scan, doubling each edge


def draw_scanner(rng: np.random.Generator) -> Scanner:
    """Any scanner from a sharp CBCT to a soft clinical CT, with the head in any usual pose."""
    blur = rng.uniform(*[(0.05, 0.25), (0.25, 0.5), (0.5, 0.85)][rng.choice(3, p=[0.58, 0.28, 0.14])])
    slice_blur = blur * rng.uniform(1, 1.6) if rng.random() < 0.25 else blur
    size = rng.uniform(0.92, 1.08)
    air = -rng.uniform(0.3, 1.0)
    return Scanner(
        pose=turn("xyz", rng.normal((7, 0, 0), (11, 6, 7))) @ stretch(size),
        air=air,
        cortex=rng.uniform(0.75, 1.25),
        enamel=rng.uniform(1.25, 1.95),
        marrow=rng.uniform(0.08, 0.55),
        blur_mm=(blur, blur, slice_blur),
        sharpening=rng.uniform(0.2, 1.0) * (rng.random() < 0.3),
        noise=float(np.exp(rng.uniform(np.log(0.015), np.log(0.15)))) * min(0.3 / blur, 1),
        noise_grain=rng.uniform(0.3, 1.0),
        shading=rng.uniform(0, 0.11),
        streaks=rng.uniform(0, 1),
        ceiling=rng.uniform(1.4, 2.6) if rng.random() < 0.45 else rng.uniform(2.6, 12),
        padding=float(rng.choice([air, air, air - 0.15, -3.0, 0.0])),
        seed=int(rng.integers(1 << 31)),
    )
