"""A subject's densities and labels at the voxels of a scan, before any blur or noise."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from gnathion.core.labels import CORTEX, MANDIBLE, MARROW, SKULL
from gnathion.simulate.anatomy.mandibles import SIGN
from gnathion.simulate.anatomy.subject import Subject
from gnathion.simulate.imaging import bones
from gnathion.simulate.imaging.bones import Bone, nearness, ramp
from gnathion.simulate.imaging.probe import Probe, apply, ellipsoid, generator
from gnathion.simulate.imaging.scanner import Scanner
from gnathion.simulate.imaging.surgery import with_metal
from gnathion.simulate.imaging.teeth import Teeth, cover, teeth

INCISIVE_CANAL_MM = (1.0, 3.8)  # the least and the greatest radius


@dataclass(frozen=True, eq=False)
class Tissues:
    density: Tensor
    labels: dict[str, Tensor]  # teeth, pulp, bone and condyles, as an analysis gives them
    mandible: Bone


def _nose(subject: Subject, probe: Probe, airways: Tensor) -> Tensor:
    """The airways with a wide nasal cavity, most of which its swollen conchae and its septum fill."""
    rng, nodes = generator(subject.seed, "nose"), probe.nodes
    folded = torch.cat([nodes[..., :1].abs(), nodes[..., 1:]], dim=-1)
    cavity = ellipsoid(folded, (7, 28, 35), rng.uniform((5, 30, 12), (10, 42, 18)))
    soft = folded[..., 0] - rng.uniform(1.2, 3.2)
    for centre, radii in (((8.5, 30, 29), (4.5, 26, 6.5)), ((6.5, 34, 44), (3.2, 20, 6))):
        concha = ellipsoid(
            folded, rng.normal(centre, (0.7, 2, 1.5)), np.multiply(radii, rng.uniform(0.7, 1.3))
        )
        soft = torch.minimum(soft, concha + 0.6 * probe.waves("conchae", 30))
    soft = soft - rng.uniform(1, 4) * (rng.random() < 0.3) * ramp(probe.waves("blocked", 50), -0.7, 0.7)
    in_nose = ramp(nodes[..., 1], 60, 54) * ramp(nodes[..., 2], 14, 20)
    return torch.lerp(airways, torch.maximum(torch.minimum(airways, cavity), -soft), in_nose)


def _nasal_lining(subject: Subject, probe: Probe) -> Tensor | float:
    """What makes the nose's mucosa look like spongy bone: it is bright, and holds paper-thin plates."""
    rng = generator(subject.seed, "nasal lining")
    zone = ramp(ellipsoid(probe.nodes, (0, 32, 45), rng.uniform((13, 30, 23), (19, 42, 32))), 1, -3)
    if not zone.any():
        return 0.0
    cell_mm, plate_mm = rng.uniform((4, 0.1), (9, 0.5))
    width_mm = max(plate_mm, probe.grid.spacing_mm.mean())
    zone = probe.spread(zone)
    plates = ramp(probe.texture(cell_mm, zone > 0).abs_() * cell_mm / 2, width_mm, 0) * (plate_mm / width_mm)
    return zone * (rng.uniform(-0.03, 0.2) + plates * (rng.random() < 0.8))


def _soft_tissue(subject: Subject, scanner: Scanner, probe: Probe, to_bone: Tensor) -> Tensor:
    """Muscle and fat, the air around and inside the head, and the scanner's own parts."""
    rng, nodes = generator(subject.seed, "soft tissue"), probe.nodes
    in_jaw = apply(np.linalg.inv(subject.jaw), nodes)
    outline = torch.minimum(probe.read(subject.outline, nodes), probe.read(subject.outline, in_jaw))
    outside = subject.skin_mm + 1.5 * probe.waves("skin", 60) - outline
    height = rng.uniform(2, 13) + subject.opening_mm / 2
    mouth = ellipsoid(
        nodes,
        (0, rng.uniform(10, 28), rng.uniform(-3, 5) - subject.opening_mm / 2),
        (rng.uniform(22, 38), 34, height),
    )
    mouth = mouth + rng.uniform(-2, 5) + rng.uniform(1, 3.5) * probe.waves("mouth", 24)
    airways = probe.read(subject.airways, nodes) + rng.uniform(-2, 1.5) + probe.waves("airways", 20)
    airways = _nose(subject, probe, airways)
    for joint in subject.joints.values():
        ear = joint.centre + np.array([SIGN[joint.side] * 12, rng.uniform(13, 17), rng.uniform(0, 5)])
        airways = torch.minimum(airways, ellipsoid(nodes, ear, (26, 3.3, 4.3)))
    mucosa = 0.2 + (rng.uniform(-1.5, 0.7) + probe.waves("mucosa", 45)).exp()
    lining = torch.lerp(mucosa, torch.full_like(mucosa, rng.uniform(1.2, 3)), ramp(mouth, 3, 0))
    air = torch.maximum(probe.spread(torch.minimum(mouth, airways)), probe.spread(lining) - to_bone)
    in_air = cover(torch.minimum(air, probe.spread(outside)), probe)
    fat = probe.spread(ramp(probe.waves("fat", 22), 0, 0.8)) * (scanner.air * rng.uniform(0.03, 0.16))
    mottling = generator(subject.seed, "mottling").uniform(0, 0.06) * probe.waves("mottling", 11)
    fat += probe.spread(mottling)
    fat += _nasal_lining(subject, probe)
    density = fat + (scanner.air - fat) * in_air
    plastic = rng.uniform(-0.1, 0.9)
    if subject.head_rest is not None and probe.box(subject.head_rest):
        density += cover(probe.distance(subject.head_rest), probe) * in_air * (plastic - scanner.air)
    if subject.opening_mm > 2 and rng.random() < 0.6:
        half = nodes.new_tensor([rng.uniform(5, 16), 25, subject.opening_mm / 2 + rng.uniform(-1, 1.5)])
        block = ((nodes - nodes.new_tensor([0, -19, -subject.opening_mm / 2])).abs() - half).amax(-1)
        density = torch.lerp(
            density, density.new_tensor(rng.uniform(-0.25, 0.35)), cover(probe.spread(block), probe)
        )
    if rng.random() < 0.4:  # head holders and other things beside the skin
        stray = torch.maximum((outside + rng.uniform(3, 12)).abs() - 2, 2 * (1 - probe.waves("stray", 70)))
        density += cover(probe.spread(stray), probe) * rng.uniform(0.4, 1.6)
    return density


def _marrow(subject: Subject, scanner: Scanner, probe: Probe, bony: Tensor) -> Tensor:
    """Trabecular bone as a share of the cortex's density: denser near the teeth and in a sclerotic head."""
    rng, nodes = generator(subject.seed, "marrow"), probe.nodes
    mean = scanner.marrow + rng.uniform(0.03, 0.12) * probe.waves("marrow", 14)
    alveolar = ramp(nodes[..., 2].abs(), 30, 12) * ramp(nodes[..., 1], 60, 45)
    mean = mean + (0.9 - mean) * alveolar * (rng.uniform(0, 0.65) + 0.15 * probe.waves("alveolar", 25))
    mean = mean + (0.95 - mean) * ramp(probe.waves("islands", 25), 1.9, 2.3) * (nodes[..., 1] < 60)
    for joint in subject.joints.values():
        mean = mean + (0.9 - mean) * joint.sclerosis * nearness(nodes, joint)
        if joint.cyst is not None:
            mean = mean * ramp(ellipsoid(nodes, joint.cyst, 1), 0.5, 2)
    cell_mm = rng.uniform(0.55, 1.3)
    contrast = rng.uniform(0.08, 0.3) * min(cell_mm / probe.grid.spacing_mm.mean() / 1.5, 1)
    texture = probe.texture(cell_mm, bony)
    plates = 1.3 - 1.65 * texture.abs_() if rng.random() < 0.6 else texture
    marrow = (probe.spread(mean) + contrast * plates).clamp_(-0.05, 1)
    if rng.random() < 0.3 and alveolar.max() > 0:
        # A compact ridge, whose nutrient canals look like root canals. They run where two textures are 0.
        compact = probe.spread(alveolar * ramp(probe.waves("compact", 40), -0.8, 0.6))
        off_canal = torch.hypot(*(probe.texture(size, bony & (compact > 0)) for size in (3.1, 4.3)))
        marrow = torch.lerp(marrow, rng.uniform(0.8, 1) * ramp(off_canal, -0.15, 0.3), 0.85 * compact)
    return marrow


def _incisive_canal(subject: Subject, probe: Probe) -> Tensor:
    """Distances to the canal behind the upper incisors. With its dense wall, it looks like a buried tooth."""
    rng = generator(subject.seed, "incisive canal")
    mouth, slope = rng.normal((0, 12, 10), (0.4, 1.5, 1)), rng.uniform((-0.08, 0.1), (0.08, 0.9))
    x, y, z = (probe.points - probe.points.new_tensor(mouth)).unbind(-1)
    off_axis = torch.hypot((x - slope[0] * z) / rng.uniform(0.8, 1.3), y - slope[1] * z)
    return torch.maximum(off_axis - rng.uniform(*INCISIVE_CANAL_MM), z - rng.uniform(12, 22))


def _fatty(subject: Subject, probe: Probe) -> Tensor:
    """The share of trabeculae that the back of the upper jaw has lost."""
    back = probe.nodes[..., 1]
    return probe.spread(
        generator(subject.seed, "fatty").random() ** 2 * ramp(back, 10, 35) * ramp(back, 75, 60)
    )


def _faintness(subject: Subject, probe: Probe) -> Tensor:
    """The density of the skull and the spine, as a share of the mandible's. A CBCT dims deep, thin bone."""
    rng = generator(subject.seed, "faintness")
    deep = ramp(probe.nodes[..., 1] + probe.nodes[..., 2].abs(), 25, 70)
    for joint in subject.joints.values():
        deep = deep * (1 - 0.7 * ramp(ellipsoid(probe.nodes, joint.centre, 1), 30, 15))
    loss = 0.55 * rng.random() ** 1.5 * deep * (1 + 0.2 * probe.waves("faintness", 40))
    return probe.spread(rng.uniform(0.88, 1.05) * (1 - loss))


def _air_cells(subject: Subject, probe: Probe, bony: Tensor) -> Tensor | None:
    """The share of air in the mastoid and around the ear, where there would be marrow."""
    rng = generator(subject.seed, "air cells")
    zones = [
        ellipsoid(probe.nodes, joint.centre + np.array([0, rng.uniform(20, 28), 6]), (32, 19, 22))
        for joint in subject.joints.values()
    ]
    if not zones or (zone := torch.stack(zones).amin(0)).min() > 0:
        return None
    cell_mm = rng.uniform(1.8, 3.5)
    walls = probe.texture(cell_mm, bony).abs_()
    return cover(torch.maximum((0.3 - walls) * cell_mm / 2, probe.spread(zone)), probe)


def _set_in_sockets(
    subject: Subject, probe: Probe, density: Tensor, in_bone: Tensor, cortex: Tensor, dental: Teeth
) -> Tensor:
    """Line each socket with lamina dura and ligament, and put its tooth in."""
    rng = generator(subject.seed, "sockets")
    gap_mm = probe.spread(rng.uniform(0.04, 0.3) * (0.4 * probe.waves("ligament", 12)).exp())
    gap = cover(dental.socket - gap_mm, probe)
    lamina = cover(dental.socket - gap_mm - rng.uniform(0.1, 0.55), probe) - gap
    density = density + in_bone * (lamina * (0.95 * cortex - density) * rng.uniform(0.3, 1))
    empty = (gap - dental.share).clamp_(min=0) * in_bone
    return density * (1 - dental.share - empty) + empty * rng.uniform(0.0, 0.45) + dental.density


def _labels(subject: Subject, probe: Probe, jaw: Bone, skull: Bone, dental: Teeth) -> dict[str, Tensor]:
    in_jaw = (jaw.outer < 0) & (dental.labels == 0)
    bone = torch.zeros_like(dental.labels).masked_fill_((skull.outer < 0) & (dental.labels == 0), SKULL)
    condyles = torch.zeros_like(bone)
    x, y, z = probe.points.unbind(-1)
    for side, joint in subject.joints.items():
        if probe.box(joint.solid):
            process = in_jaw & (SIGN[side] * x > 0) & (y > joint.notch[1]) & (z > joint.notch[2])
            condyles.masked_fill_(process, CORTEX[side])
            condyles.masked_fill_(process & (jaw.outer + jaw.cortex_mm < 0), MARROW[side])
    return {
        "teeth": dental.labels,
        "pulp": dental.pulp,
        "bone": bone.masked_fill_(in_jaw, MANDIBLE),
        "condyles": condyles,
    }


def tissues(subject: Subject, scanner: Scanner, probe: Probe) -> Tissues:
    jaw = bones.mandible(subject, probe)
    skull = bones.skull(subject, probe, jaw)
    other = Bone(
        torch.maximum(probe.distance(subject.neck), 1.5 - torch.minimum(jaw.outer, skull.outer)),
        skull.cortex_mm * generator(subject.seed, "spine").uniform(0.5, 1.3),
    )
    to_bone = torch.minimum(torch.minimum(jaw.outer, skull.outer), other.outer)
    density = _soft_tissue(subject, scanner, probe, to_bone)
    cortex = probe.spread(scanner.cortex * (1 + 0.055 * probe.waves("cortex density", 35)))
    bony = to_bone < probe.grid.spacing_mm.mean()
    marrow = _marrow(subject, scanner, probe, bony)
    in_bone, filled = torch.zeros_like(density), torch.zeros_like(density)
    faint = _faintness(subject, probe)
    for bone, strength in ((jaw, 1.0), (skull, faint), (other, 0.9 * faint)):
        if bone.outer.min() > 2:
            continue
        outer, inner = cover(bone.outer, probe), cover(bone.outer + bone.cortex_mm, probe)
        core = marrow
        if bone is jaw and probe.box(subject.canals):
            canal = probe.distance(subject.canals)
            core = marrow + (0.8 - marrow) * cover(canal - 0.4, probe) - 0.72 * cover(canal, probe)
        if bone is skull:
            core = torch.lerp(marrow, marrow.new_tensor(-0.05), _fatty(subject, probe))
        if bone is skull and (cells := _air_cells(subject, probe, bony)) is not None:
            porous = torch.lerp(marrow.clamp(min=0.6), cells.new_tensor(scanner.air / scanner.cortex), cells)
            core = torch.lerp(core, porous, probe.spread(ramp(probe.nodes[..., 1], 80, 92)))
        share = outer - inner + inner * core
        if bone is skull:
            canal = _incisive_canal(subject, probe)
            share = torch.lerp(share, 0.9 * outer, cover(canal - 0.6, probe)) * (1 - cover(canal, probe))
        in_bone += outer
        filled += strength * cortex * share
    density = density * (1 - in_bone).clamp_(min=0) + filled
    dental = teeth(subject, scanner, probe)
    density = _set_in_sockets(subject, probe, density, in_bone.clamp_(max=1), cortex, dental)
    density = with_metal(subject, probe, density, torch.minimum(jaw.outer, skull.outer))
    return Tissues(density, _labels(subject, probe, jaw, skull, dental), jaw)
