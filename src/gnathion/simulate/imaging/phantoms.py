"""Things that are scanned and are no part of a patient: balls, rods, blocks and lumps, in air or in water."""

import numpy as np
import torch
from torch import Tensor

from gnathion.core.grid import Grid
from gnathion.core.volume import Volume
from gnathion.simulate.anatomy.solids import shift, turn
from gnathion.simulate.imaging.artefacts import degrade
from gnathion.simulate.imaging.probe import Probe, apply, ellipsoid
from gnathion.simulate.imaging.scanner import Scanner
from gnathion.simulate.imaging.teeth import cover


def _solid(rng: np.random.Generator, probe: Probe, centre_mm: np.ndarray, size_mm: float) -> Tensor:
    """Roughly the distances to a ball, a rod or a block, which may be lumpy or hollow."""
    pose = shift(centre_mm) @ turn("xyz", rng.uniform(0, 180, 3) * rng.integers(2))
    own = apply(np.linalg.inv(pose), probe.nodes)
    half = size_mm * np.exp(rng.normal(0, 0.4, 3) * rng.integers(2))
    across, beyond = (
        ellipsoid(own[..., :2] @ torch.eye(2, 3).to(own), 0, half),
        own.abs() - own.new_tensor(half),
    )
    distance = [ellipsoid(own, 0, half), across.maximum(beyond[..., 2]), beyond.amax(-1)][rng.integers(3)]
    if rng.random() < 0.25:
        distance = distance + 0.15 * size_mm * probe.waves(f"lumps {size_mm}", 2 * size_mm)
    distance = probe.spread(distance)
    return distance.maximum(-distance - rng.uniform(1, 6)) if rng.random() < 0.25 else distance


def phantom(
    rng: np.random.Generator, scanner: Scanner, grid: Grid, centre_mm: np.ndarray, *, device: str = "cpu"
) -> Volume:
    probe = Probe(grid, np.eye(4), scanner.seed, device, warped=False)
    density = probe.points.new_full(grid.shape, scanner.air if rng.random() < 0.7 else 0)
    if rng.random() < 0.5:
        density *= 1 - cover(_solid(rng, probe, centre_mm, rng.uniform(25, 80)), probe)
    count = rng.choice([1, 2, 4, 8], p=[0.45, 0.2, 0.2, 0.15])
    for _ in range(count):
        at, size_mm = rng.normal(centre_mm, 5 if count == 1 else 18), rng.uniform(4, 40) / count**0.6
        density += (rng.uniform(0.3, 2) - density) * cover(_solid(rng, probe, at, size_mm), probe)
    return Volume(degrade(density, grid, scanner).cpu().numpy(), grid.affine)
