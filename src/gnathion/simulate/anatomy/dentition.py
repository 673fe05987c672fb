"""Teeth set along two arches, with their dental work and the bone around them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from scipy import ndimage

from gnathion.core.grid import Grid, affine_of, transform
from gnathion.core.labels import UNNUMBERED_TEETH, is_upper
from gnathion.core.volume import Volume
from gnathion.simulate.anatomy.solids import FAR_MM, coordinates, shift, stretch, turn
from gnathion.simulate.anatomy.tooth_shapes import ToothShape

ShapeSource = Callable[[bool, int], ToothShape]  # (upper, kind) to a shape
# Degrees that the crown leans towards the cheek, and towards the midline, by kind.
TORQUE = {True: (27, 26, 17, 6, 5, 7, 10, 13), False: (21, 19, 13, 3, -5, -13, -19, -24)}
TIP = {True: (2, 5, 9, 5, 3, 1, -6, -14), False: (0, 1, 4, 5, 7, 9, 14, 20)}


@dataclass(frozen=True, eq=False)
class Place:
    """One place in an arch and what fills it. Densities are multiples of dentine's; 0 means none."""

    label: int
    upper: bool
    shape: ToothShape
    pose: np.ndarray  # from the tooth's own frame
    holds: Literal["tooth", "stump", "gap", "socket", "implant", "pontic"] = "tooth"
    buried: bool = False
    reshaped: bool = False  # bent, stretched and worn at random, so that no two are alike
    formed: float = 1.0  # the share of the root that has grown, or that a milk tooth has left
    cap: float = 0.0
    filling: float = 0.0
    root_filling: float = 0.0
    bracket: float = 0.0
    retainer: float = 0.0  # the density of its composite
    seed: int = 0


def _arch(rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Points every 0.25 mm along the left half of a lower arch, and the outward normal at each."""
    along = np.arange(0, 85, 0.25)
    heading = np.radians(rng.uniform(70, 82)) * (1 - np.exp(-((along / rng.uniform(12.5, 18.5)) ** 1.5)))
    tangents = np.stack([np.cos(heading), np.sin(heading)], axis=1)
    return np.cumsum(tangents, axis=0) * 0.25, tangents[:, ::-1] * (1, -1)


def arrange(rng: np.random.Generator, shapes: ShapeSource) -> list[Place]:
    """A full dentition along a random arch, crowded or spaced, perhaps with premolars taken out."""
    lower_line, normals = _arch(rng)
    size, spee, overbite = rng.uniform(0.9, 1.08), rng.uniform(0, 2.5), rng.uniform(-0.5, 3.5)
    crowding, overjet = rng.choice([0.3, 0.6, 1.0, 2.0], p=[0.35, 0.35, 0.2, 0.1]), rng.uniform(-0.5, 3)
    extracted = rng.choice([0, 4, 5], p=[0.92, 0.06, 0.02])
    places = []
    for upper in (True, False):
        front = np.exp(-((lower_line[:, 1] / 13) ** 2))
        line = lower_line + upper * normals * (1.6 + front * (0.6 + max(overjet, overbite / 2)))[:, None]
        length = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1))])
        chosen = [shapes(upper, kind) for kind in range(1, 9)]
        flare, roots = rng.normal(0, 6), rng.uniform(0.9, 1.1)
        for side, quadrant in ((-1, 1 if upper else 4), (1, 2 if upper else 3)):
            edge = rng.exponential(0.15)
            for kind, usual in enumerate(chosen, 1):
                if kind == extracted:
                    continue
                label, shape = 10 * quadrant + kind, usual if rng.random() < 0.7 else shapes(upper, kind)
                scale = size * rng.normal(1, (0.03, 0.045, 0.04)) * (1, 1, roots)
                if kind == 5 and rng.random() < 0.02:  # a milk molar that has stayed
                    label, shape, scale = (
                        UNNUMBERED_TEETH[quadrant],
                        shapes(upper, 6),
                        scale * (0.85, 0.82, 0.62),
                    )
                width = shape.width_mm * scale[0] - 0.15 + rng.exponential(0.12)
                at = np.searchsorted(length, edge + width / 2)
                edge += width
                height = -spee * np.sin(min(line[at, 1] / 42, 1.4) * np.pi)
                height -= upper * (0.6 + front[at] * overbite) + rng.normal(0, 0.25)
                (nx, ny), wild = normals[at], crowding * (1.0 if kind < 6 else 0.5)
                frame = affine_of(
                    [[-ny, nx, 0], [nx, ny, 0], [0, 0, -1 if upper else 1]], [*line[at], height]
                )
                torque = TORQUE[upper][kind - 1] + flare * front[at] + rng.normal(0, 2 + 2 * wild)
                angles = [rng.normal(0, 9 * wild), -torque, -TIP[upper][kind - 1] + rng.normal(0, 2.5)]
                pose = frame @ shift((0, rng.normal(0, 0.7 * wild), 0)) @ turn("zxy", angles)
                pose = stretch((side, 1, 1)) @ pose @ stretch(scale) @ shift((0, 0, -shape.crown_mm))
                places.append(Place(label, upper, shape, pose))
    return places


def _dense(rng: np.random.Generator) -> float:
    """The density of a restoration: composite or ceramic, or metal."""
    return float(rng.uniform(1.5, 3) if rng.random() < 0.45 else 4 + 14 * rng.random() ** 2.5)


def restore(rng: np.random.Generator, places: list[Place], rate: float, *, braces: bool) -> list[Place]:
    """Fill, cap and root-fill about `rate` of the back teeth, and half as many in front."""
    bracket = _dense(rng) if braces else 0.0
    retained = {upper: rng.uniform(1.2, 2.5) * (rng.random() < rate / 5) for upper in (True, False)}
    bridged = {place.label + step for place in places if place.holds == "pontic" for step in (-1, 1)}
    result = []
    for place in places:
        chance = 0 if place.buried else rate * (1 if place.label % 10 > 3 else 0.5)
        capped = place.holds in ("implant", "pontic") or rng.random() < chance * 0.4
        capped |= place.label in bridged and not place.buried
        result.append(
            replace(
                place,
                cap=_dense(rng) if capped else 0.0,
                filling=(_dense(rng) if rng.random() < 0.85 else 0.25) if rng.random() < chance else 0.0,
                root_filling=rng.uniform(1.5, 4) if rng.random() < (0.5 if capped else chance * 0.2) else 0.0,
                bracket=bracket * (place.label % 10 < 7 and not place.buried),
                retainer=retained[place.upper] * (place.label % 10 < 4 and not place.buried),
                seed=int(rng.integers(1 << 31)),
            )
        )
    return result


def alveolar_ridge(rng: np.random.Generator, places: list[Place]) -> Volume:
    """The bone around one arch's roots. It is lower and narrower where a tooth has gone."""
    ends = [transform(p.pose, [[0, 0, -p.shape.root_mm], [0, 0, p.shape.crown_mm]]) for p in places]
    grid = Grid.covering(np.concatenate(ends), 1.0, margin_mm=13)
    level = np.full(grid.shape, FAR_MM / 2, np.float32)
    recession, plate = 1 + rng.exponential(1.1), rng.uniform(0.4, 2.0)
    for place, end in zip(places, ends, strict=True):
        box = grid.box(end, margin=13)
        inverse = np.linalg.inv(place.pose).astype(np.float32)
        lines = coordinates(grid.crop(box))
        x, y, z = (row[0] * lines[0] + row[1] * lines[1] + row[3] + row[2] * lines[2] for row in inverse[:3])
        shape, shrunk = place.shape, rng.uniform(0, 1) * (place.holds in ("gap", "pontic"))
        crest = shape.crown_mm * rng.uniform(0.2, 1.1) if place.buried else -recession - 4 * shrunk
        half_depth = shape.depth_mm * 0.45 + plate - 1.5 * shrunk + 0.1 * np.clip(-z - 4, -4, 10)
        beyond = [np.abs(x) - shape.width_mm / 2 - 2.2, np.abs(y + 0.6) - half_depth, z - crest]
        beyond[2] = np.maximum(beyond[2], -z - max(shape.root_mm, 10) - 3)
        rounding = 2.5
        corner = np.sqrt(sum(np.maximum(part + rounding, 0) ** 2 for part in beyond))
        distance = corner + np.minimum(np.maximum.reduce(beyond) + rounding, 0) - rounding
        level[box] = np.minimum(level[box], distance)
    return Volume(ndimage.gaussian_filter(level, 0.9), grid.affine)


def own_places(shapes: dict[int, tuple[ToothShape, np.ndarray]]) -> list[Place]:
    """A labelled dentition's teeth where they stood."""
    return [Place(fdi, is_upper(fdi), shape, pose) for fdi, (shape, pose) in sorted(shapes.items())]
