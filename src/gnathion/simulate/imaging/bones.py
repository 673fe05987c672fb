"""The surfaces of the bones and of their marrow at the voxels of a scan."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from gnathion.simulate.anatomy.joints import Joint
from gnathion.simulate.anatomy.subject import Subject
from gnathion.simulate.imaging.probe import Probe, apply, ellipsoid, generator, smooth_union

RIDGE_DEPTH_MM = 12.0  # nearer the occlusal plane than this, a head's own bone gives way to the ridges


@dataclass(frozen=True, eq=False)
class Bone:
    """The outer surface is where `outer` is 0, and the marrow's surface where `outer + cortex_mm` is."""

    outer: Tensor
    cortex_mm: Tensor


def ramp(value: Tensor, start: float, end: float) -> Tensor:
    """0 at `start`, 1 at `end`, and smooth between."""
    share = ((value - start) / (end - start)).clamp_(0, 1)
    return share * share * (3 - 2 * share)


def nearness(nodes: Tensor, joint: Joint) -> Tensor:
    """1 in a condyle's head, falling to 0 down its neck."""
    return ramp(ellipsoid(nodes, joint.centre, (1.6, 1.2, 1)), 17, 3)


def _clear_of_teeth(points: Tensor, side: int) -> Tensor:
    """Positive in the space that the teeth and ridge of the upper (1) or lower (−1) jaw take."""
    x, y, z = points.unbind(-1)
    return torch.minimum(
        torch.minimum(RIDGE_DEPTH_MM - side * z, 0.7 * (47 - y - side * z / 2)), 42 - x.abs()
    )


def mandible(subject: Subject, probe: Probe) -> Bone:
    rng = generator(subject.seed, "mandible")
    outer = probe.distance(subject.mandible)
    in_jaw = apply(np.linalg.inv(subject.jaw), probe.nodes)
    cortex = rng.uniform(1.3, 3.0) * (1 - rng.uniform(0.2, 0.6) * ramp(in_jaw[..., 2], -25, -8))
    for joint in subject.joints.values():
        offset = probe.nodes - probe.nodes.new_tensor(joint.centre)
        thinner_on_top = 1 - rng.uniform(0, 0.5) * ramp(offset[..., 2], -2, 4)
        cortex = torch.lerp(cortex, joint.cortex_mm * thinner_on_top, nearness(probe.nodes, joint))
        if joint.erosion is not None:
            cortex = cortex * ramp(ellipsoid(probe.nodes, joint.erosion, 1), 1.5, 4)
        if box := probe.box(joint.solid):
            share = ramp(offset[..., 2], -11, -4) * ramp(offset[..., :2].norm(dim=-1), 18, 14)
            head = probe.read(joint.solid, probe.points[box])
            outer[box] = torch.lerp(outer[box], head, probe.spread(share)[box])
    outer = torch.maximum(outer, probe.spread(_clear_of_teeth(in_jaw, -1)))
    outer = smooth_union(outer, probe.distance(subject.lower_ridge), 3.0)
    return Bone(outer, probe.spread(cortex * (0.22 * probe.waves("mandible cortex", 16)).exp()))


def skull(subject: Subject, probe: Probe, jaw: Bone) -> Bone:
    rng = generator(subject.seed, "skull")
    nodes = probe.nodes
    swelling = rng.uniform(-0.3, 0.3) + 0.25 * probe.waves("skull swelling", 25)
    space, roofs = torch.ones_like(swelling), []
    for joint in subject.joints.values():
        behind = ellipsoid(nodes, joint.centre + np.array([0, 22, 8]), (24, 16, 16))
        swelling = swelling + rng.uniform(0, 3) * ramp(behind, 4, -4)
        gap = joint.space_mm + (0.6 * probe.waves("joint space", 22)).exp() - 0.6
        space = torch.lerp(space, gap.clamp(min=0.4), ramp(ellipsoid(nodes, joint.centre, 1), 22, 14))
        rim_mm = rng.uniform(-2, 3)  # drawn whatever is in view, so that the slabs of one scan agree
        if joint.roof_mm and subject.opening_mm < 10 and probe.box(joint.solid):
            rim = joint.centre[2] + rim_mm + 1.5 * probe.waves("fossa rim", 25) - nodes[..., 2]
            roofs.append((joint.roof_mm, torch.maximum(rim, ellipsoid(nodes, joint.centre, 16))))
    outer = probe.distance(subject.skull) - probe.spread(swelling)
    outer = torch.maximum(outer, probe.spread(_clear_of_teeth(nodes, 1)))
    outer = smooth_union(outer, probe.distance(subject.upper_ridge), 3.0)
    sinuses = probe.spread(
        probe.read(subject.airways, nodes) + rng.uniform(0, 4) + ramp(nodes[..., 1], 50, 60) * 9
    )
    outer = torch.maximum(outer, -torch.maximum(sinuses, outer + rng.uniform(0.6, 2)))
    from_space = jaw.outer - probe.spread(space)
    for roof_mm, limit in roofs:
        outer = smooth_union(outer, torch.maximum(from_space - roof_mm, probe.spread(limit)), 2.0)
    facial, basal = rng.uniform((0.25, 0.5), (1.3, 2.2))
    cortex = facial + (basal - facial) * ramp(nodes[..., 1], 45, 70)
    cortex = cortex * (0.35 * probe.waves("skull cortex", 20)).exp()
    return Bone(torch.maximum(outer, -from_space), probe.spread(cortex))
