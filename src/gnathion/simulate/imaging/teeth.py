"""Teeth, their sockets and their dental work at the voxels of a scan."""

from dataclasses import dataclass
from functools import partial

import numpy as np
import torch
from torch import Tensor

from gnathion.simulate.anatomy.dentition import Place
from gnathion.simulate.anatomy.solids import FAR_MM, moved
from gnathion.simulate.anatomy.subject import Subject
from gnathion.simulate.anatomy.tooth_shapes import ToothShape
from gnathion.simulate.imaging.bones import ramp
from gnathion.simulate.imaging.probe import Probe, apply, ellipsoid, generator, only, waves
from gnathion.simulate.imaging.scanner import Scanner

EDGE_VOXELS = 0.35  # σ of the step at a surface: a little over the spread of one voxel's own width


def cover(distance: Tensor, probe: Probe) -> Tensor:
    """The share of each voxel that lies inside a surface."""
    return (
        (distance * (-1 / (EDGE_VOXELS * probe.grid.spacing_mm.mean() * np.sqrt(2)))).erf_().add_(1).mul_(0.5)
    )


@dataclass(frozen=True, eq=False)
class Teeth:
    share: Tensor  # of each voxel
    density: Tensor  # times that share
    socket: Tensor  # distance to the nearest root or fresh socket
    labels: Tensor
    pulp: Tensor


def _distances(shape: ToothShape, probe: Probe, own: Tensor) -> tuple[Tensor, Tensor]:
    """To a tooth and, in or near it, to its pulp."""
    outer = probe.read(shape.outer, own)
    near = outer < 0.6 + probe.grid.spacing_mm.mean()
    return outer, only(near, own, partial(probe.read, shape.pulp), FAR_MM)


def _reshaped(place: Place, probe: Probe, own: Tensor) -> tuple[Tensor, Tensor]:
    """The distances to a tooth and to its pulp, with the roots bent, stretched, and slimmer or bulbous."""
    rng, shape = generator(place.seed, "shape"), place.shape
    down = (own[..., 2] / -shape.root_mm).clamp_(0, 1.1)
    (x, y, z), (hook_x, hook_y) = own.unbind(-1), rng.normal(0, 0.55, 2).clip(-1, 1)
    tip, (taper_x, taper_y) = down.square().square(), rng.uniform(-0.12, 0.2, 2)
    x, y = x * (1 + taper_x * down) - hook_x * tip, y * (1 + taper_y * down) - hook_y * tip
    straight = torch.stack([x, y, z + rng.uniform(-2.2, 1) * down])
    outer, pulp = _distances(shape, probe, straight.movedim(0, -1))
    swelling = rng.uniform(-0.12, 0.35) * ramp(down, 0.5, 1) + 0.08 * waves(own, place.seed, "swelling", 9)
    calcified = rng.uniform(0, 0.3) * ramp(down, -0.2, 0.4)
    return outer - swelling, pulp + calcified


def _worn(place: Place, own: Tensor, outer: Tensor) -> Tensor:
    """Perhaps grind the crown flat, notch the neck on the cheek's side, or open a cavity."""
    rng, shape = generator(place.seed, "wear"), place.shape
    if rng.random() < 0.25:
        outer = torch.maximum(outer, own[..., 2] - shape.crown_mm + rng.uniform(0.3, 2))
    if rng.random() < 0.1:
        neck = (0, shape.depth_mm / 2, rng.uniform(-1.5, 0.5))
        outer = torch.maximum(outer, -ellipsoid(own, neck, rng.uniform((3, 1.2, 0.8), (5, 2.3, 1.6))))
    if rng.random() < 0.04:
        contact = (rng.choice([-0.5, 0.5]) * shape.width_mm, 0, rng.uniform(0.2, 0.8) * shape.crown_mm)
        outer = torch.maximum(outer, -ellipsoid(own, contact, rng.uniform(1.2, 3.2, 3)))
    return outer


def _one(
    place: Place, probe: Probe, points: Tensor, enamel: float, narrowing_mm: float, cupping: float
) -> tuple[Tensor, ...]:
    """The distances to one tooth and to its pulp, its share of each voxel, and its density times that."""
    rng, shape = np.random.default_rng(place.seed), place.shape
    own = apply(np.linalg.inv(place.pose), points)
    x, y, z = own.unbind(-1)
    outer, pulp = _reshaped(place, probe, own) if place.reshaped else _distances(shape, probe, own)
    if place.holds in ("implant", "pontic"):
        share = cover(torch.maximum(outer, 0.5 - z), probe)
        density = share * place.cap
        if place.holds == "implant":
            screw = torch.hypot(x, y) - rng.uniform(1.6, 2.3) - 0.03 * z - 0.2 * (7 * z).sin()
            metal = cover(torch.maximum(screw, torch.maximum(z - 4, -z - 0.8 * shape.root_mm)), probe)
            share, density = torch.maximum(share, metal), torch.maximum(density, metal * rng.uniform(2.5, 6))
        return torch.full_like(outer, FAR_MM), torch.full_like(outer, FAR_MM), share, density
    if place.holds == "stump":
        outer = torch.maximum(outer, z - rng.uniform(-1, 2))
    pulp = pulp + narrowing_mm
    if place.formed < 1:
        pulp = torch.maximum(pulp - min(2 * (1 - place.formed), 0.8), outer + 0.6)
        outer = torch.maximum(outer, -z - place.formed * shape.root_mm)
    unworn = outer
    if place.reshaped and not (place.cap or place.buried):
        outer = _worn(place, own, outer)
    pulp = torch.maximum(pulp, outer)
    share = cover(outer, probe)
    height = z - x.abs() * (0.45 if place.label % 10 < 4 else 0.12)
    if place.cap:
        coat, coat_mm = place.cap, ramp(height, -0.5, 1.5) * rng.uniform(0.7, 2)
    else:
        coat, coat_mm = enamel, ramp(height, -2, 0.7 * shape.crown_mm) * (0.45 + 0.1 * shape.depth_mm)
    dentine = rng.normal(1, 0.03) - rng.uniform(0, 0.15) * ramp(z, -3, -shape.root_mm)
    # Dentine is less dense towards the pulp, and a hardened beam darkens the middle of a tooth further.
    dentine = dentine - cupping * (ramp(pulp, 1.8, 0) * ramp(z, -9, -1) + ramp(outer, -0.5, -3.5)) / 2
    inner = cover(torch.maximum(unworn + coat_mm, outer), probe)
    density = coat * (share - inner) + dentine * inner
    density += ((place.root_filling or rng.uniform(0, 0.35)) - dentine) * cover(pulp, probe)
    if place.filling:
        centre = (rng.uniform(-0.4, 0.4) * shape.width_mm, 0, shape.crown_mm - rng.uniform(1, 3))
        hole = cover(ellipsoid(own, centre, rng.uniform(1.3, (4.5, 3, 3.5))), probe)
        density = torch.lerp(density, share * place.filling, hole)
    if place.bracket:
        block = torch.maximum(torch.maximum(x.abs(), (z - shape.crown_mm / 2).abs()) - 1.5, -y)
        wire = torch.maximum(
            torch.hypot(y - shape.depth_mm / 2 - 1, z - shape.crown_mm / 2) - 0.3, x.abs() - 5
        )
        metal = cover(torch.minimum(torch.maximum(block, (outer - 0.8).abs() - 0.8), wire), probe)
        share, density = share + metal, density + metal * place.bracket
    if place.retainer:  # a wire along the tongue's side, under a drop of composite
        off_wire = torch.hypot(outer - 0.3, z - 0.5 * shape.crown_mm)
        behind = cover(torch.maximum(y, x.abs() - shape.width_mm / 2), probe) * (1 - share)
        metal = cover(off_wire - 0.3, probe) * behind
        drop = cover(torch.hypot(off_wire, 0.7 * x) - 1.2, probe) * behind
        share, density = share + drop.maximum(metal), density + drop * place.retainer + metal * 5
    return outer, pulp, share, density


def teeth(subject: Subject, scanner: Scanner, probe: Probe) -> Teeth:
    shape = probe.grid.shape
    share, density, deepest = (probe.points.new_zeros(shape) for _ in range(3))
    socket = probe.points.new_full(shape, FAR_MM)
    labels, pulps = (probe.points.new_zeros(shape, dtype=torch.uint8) for _ in range(2))
    narrowing_mm, cupping = generator(subject.seed, "pulp").uniform((-0.25, 0), (0.4, 0.36)).tolist()
    for place in subject.places:
        solid = moved(place.shape.outer, place.pose)
        if place.holds == "gap" or not (box := probe.box(solid)):
            continue
        if place.holds == "socket":
            socket[box] = torch.minimum(socket[box], probe.read(solid, probe.points[box]).clamp_(min=0.01))
            continue
        outer, pulp, own_share, own_density = _one(
            place, probe, probe.points[box], scanner.enamel, narrowing_mm, cupping
        )
        won = outer < deepest[box]
        deepest[box] = torch.minimum(deepest[box], outer)
        rng, tip = generator(place.seed, "radiolucency"), -place.shape.root_mm
        if place.buried or rng.random() < (0.3 if place.root_filling else 0.02):
            height = apply(np.linalg.inv(place.pose), probe.points[box])[..., 2]
            follicle_or_lesion = ramp(height, -1, 3) if place.buried else 1.4 * ramp(height, tip + 5, tip + 1)
            outer = outer - follicle_or_lesion * rng.uniform(0, 1.3)
        labels[box].masked_fill_(won, place.label)
        pulps[box].masked_fill_(won, 0).masked_fill_(won & (pulp < 0), place.label)
        socket[box] = torch.minimum(socket[box], outer)
        share[box] += own_share
        density[box] += own_density
    return Teeth(share.clamp(max=1), density / share.clamp(min=1), socket, labels, pulps)
