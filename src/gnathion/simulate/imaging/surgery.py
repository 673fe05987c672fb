"""The metal that surgeons and orthodontists leave on the jaws: plates, their screws, and anchor screws."""

import numpy as np
import torch
from torch import Tensor

from gnathion.core.grid import transform
from gnathion.simulate.anatomy.subject import Subject
from gnathion.simulate.imaging.probe import Probe, ellipsoid, generator
from gnathion.simulate.imaging.teeth import cover

PLATED_SHARE, ANCHORED_SHARE = 0.05, 0.03
# Where osteotomies are fixed, on the left: the chin, the angle, beside the nose and under the cheekbone.
# Each is a point near the bone's surface, the way out of the bone, and the way along the plate.
SITES = {
    "lower": np.array(
        [((5, 2, -30), (0, -1, 0), (0, 0, 1)), ((36, 42, -17), (0.9, -0.4, 0), (0.4, 0.85, 0.3))]
    ),
    "upper": np.array([((15, 8, 28), (0.3, -0.95, 0), (0, 0, 1)), ((31, 24, 26), (0.8, -0.6, 0), (0, 0, 1))]),
}


def _plate(rng: np.random.Generator, probe: Probe, site: np.ndarray, to_bone: Tensor) -> Tensor | None:
    """A strip on the bone around a site, and the screws that reach in from it."""
    centre, outward, along = site
    half_mm, width_mm, screw_mm = rng.uniform((6, 1.5, 3), (13, 2.5, 7))
    if ellipsoid(probe.nodes, centre, 1).min() > 2 * half_mm:
        return None
    offset = probe.points - probe.points.new_tensor(centre)
    out, length, across = (
        offset @ offset.new_tensor(np.stack([outward, along, np.cross(outward, along)], 1))
    ).unbind(-1)
    strip = torch.maximum((to_bone - 0.4).abs() - 0.5, torch.maximum(across.abs() - width_mm, -out - 4))
    screws = torch.hypot(across, length % 5 - 2.5) - 0.9
    screws = torch.maximum(screws, torch.maximum(to_bone - 1.2, -out - screw_mm))
    return torch.maximum(torch.minimum(strip, screws), torch.maximum(length.abs() - half_mm, out - 8))


def _anchor(rng: np.random.Generator, subject: Subject, probe: Probe) -> Tensor:
    """A screw between two roots, with its head on the cheek's side."""
    place = subject.places[rng.integers(len(subject.places))]
    at = (place.shape.width_mm / 2, rng.uniform(2, 4), -rng.uniform(4, 8))
    centre, head = transform(place.pose, np.add(at, [(0, 0, 0), (0, 1, rng.uniform(0, 0.6))]))
    way = probe.points.new_tensor((head - centre) / np.linalg.norm(head - centre))
    offset = probe.points - probe.points.new_tensor(centre)
    length = offset @ way
    radius = (offset.square().sum(-1) - length.square()).clamp_(min=0).sqrt_()
    return torch.maximum(radius - 0.75 - 0.6 * (length > 3.5), length.abs() - 5.5)


def with_metal(subject: Subject, probe: Probe, density: Tensor, to_bone: Tensor) -> Tensor:
    rng, pieces = generator(subject.seed, "surgery"), []
    plated, anchored = rng.random() < PLATED_SHARE, rng.random() < ANCHORED_SHARE
    metal = rng.uniform(2.5, 6)
    for jaw, pose in {"lower": subject.jaw, "upper": np.eye(4)}.items() if plated else []:
        for site in (left * (side, 1, 1) for left in SITES[jaw] for side in (1, -1)):
            site[0] = transform(pose, rng.normal(site[0], 1.5))
            pieces.append(_plate(rng, probe, site, to_bone) if rng.random() < 0.7 else None)
    pieces += [_anchor(rng, subject, probe) for _ in range(4 * anchored)]
    for piece in pieces:
        if piece is not None:
            density = density + (metal - density) * cover(piece, probe)
    return density
