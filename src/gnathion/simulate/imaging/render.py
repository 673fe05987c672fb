"""Scanning a subject.

    rng = np.random.default_rng(0)
    subject, scanner = draw_subject(rng, Library(folder, "validation")), draw_scanner(rng)
    centre = position(subject, scanner, subject.joints["left"].centre)
    rendering = render(subject, scanner, Grid.around(centre, 128, 0.3))

Two scanners with different poses show one subject with the same warp, cortex and trabeculae. A pose also
scales the subject, so for a second visit multiply the first pose by a rigid motion.
"""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import ArrayLike

from gnathion.core.grid import Grid
from gnathion.core.volume import Volume
from gnathion.simulate.anatomy.subject import Subject
from gnathion.simulate.imaging.artefacts import degrade, outside_field
from gnathion.simulate.imaging.bones import mandible
from gnathion.simulate.imaging.probe import Probe, to_scan
from gnathion.simulate.imaging.scanner import Scanner
from gnathion.simulate.imaging.tissues import tissues

SLAB_VOXELS = 3_000_000


@dataclass(frozen=True, eq=False)
class Rendering:
    image: Volume  # float32, with soft tissue near 0 and dentine near 1
    labels: dict[str, Volume]  # teeth, pulp, bone and condyles, as an analysis gives them
    marrow: Volume  # True in the marrow of the whole mandible


def position(subject: Subject, scanner: Scanner, points_mm: ArrayLike) -> np.ndarray:
    """Where points of the subject's occlusal frame lie in the scan."""
    return to_scan(points_mm, scanner.pose, subject.seed)


def mandible_surfaces(subject: Subject, scanner: Scanner, grid: Grid) -> tuple[Volume, Volume]:
    """Two fields that cross 0 at the mandible's outer surface and at its marrow's; negative inside."""
    bone = mandible(subject, Probe(grid, scanner.pose, subject.seed))
    return Volume(bone.outer.numpy(), grid.affine), Volume((bone.outer + bone.cortex_mm).numpy(), grid.affine)


@torch.no_grad()
def render(subject: Subject, scanner: Scanner, grid: Grid, *, device: str = "cpu") -> Rendering:
    """Grey values and exact labels on a grid along the LPS axes."""
    slabs = int(np.ceil(np.prod(grid.shape) / SLAB_VOXELS))
    edges = np.linspace(0, grid.shape[0], slabs + 1).astype(int)
    density = torch.empty(grid.shape, device=device)
    maps = {name: np.empty(grid.shape, np.uint8) for name in ("teeth", "pulp", "bone", "condyles", "marrow")}
    for rows in map(slice, edges[:-1], edges[1:], strict=True):
        probe = Probe(grid.crop((rows, slice(None), slice(None))), scanner.pose, subject.seed, device)
        slab = tissues(subject, scanner, probe)
        density[rows] = slab.density
        for name, labels in {
            **slab.labels,
            "marrow": slab.mandible.outer + slab.mandible.cortex_mm < 0,
        }.items():
            maps[name][rows] = labels.cpu().numpy()
    if scanner.field:
        wall, ends = outside_field(grid, scanner.field)
        inside = (wall <= 0) & (ends <= 0)
        maps = {name: labels * inside for name, labels in maps.items()}
    marrow = Volume(maps.pop("marrow").astype(bool), grid.affine)
    image = Volume(degrade(density, grid, scanner).cpu().numpy(), grid.affine)
    return Rendering(image, {name: image.with_data(labels) for name, labels in maps.items()}, marrow)
