"""Teeth set along two arches, with the gaps, tilts and dental work of real mouths."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise
from math import hypot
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
CLOSED_SHARE = 0.15  # of the gaps with a tooth behind them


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
                scale = size * rng.normal(1, 0.02, 3) * (1, 1, roots)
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


def _lose_teeth(rng: np.random.Generator, places: list[Place]) -> list[Place]:
    loss = rng.choice([0, 0.05, 0.15, 0.4], p=[0.3, 0.35, 0.25, 0.1])
    wisdom, replaced = rng.choice([0.05, 0.5, 0.95]), rng.choice([0, 0.6])
    toothless = {upper: rng.random() < 0.025 for upper in (True, False)}
    last_kind = rng.choice([8, 6, 5, 4], size=10, p=[0.86, 0.08, 0.04, 0.02])
    result: list[Place] = []
    for place in places:
        kind = place.label % 10
        risk = 1 - wisdom if kind == 8 else loss * (0.5, 0.7, 0.3, 1, 1.2, 1.8, 1.2)[kind - 1]
        if toothless[place.upper] or kind > last_kind[place.label // 10] or rng.random() < risk:
            options = (
                ["implant", "pontic"] if kind < 8 and rng.random() < replaced else ["gap"] * 4 + ["socket"]
            )
            place = replace(place, holds=rng.choice(options))
        elif kind == 8 and rng.random() < 0.5:
            tilt = rng.uniform(-25, 30) if place.upper else rng.uniform(-10, 95)
            back = 1 + 6 * max(np.sin(np.radians(tilt)), 0)
            sunk = shift((back, 0, -rng.uniform(1, 7))) @ turn("yx", [-tilt, rng.normal(0, 10)])
            formed = 1.0 if rng.random() < 0.65 else rng.uniform(0, 0.8)
            place = replace(place, pose=place.pose @ sunk, buried=True, formed=formed)
        elif kind == 3 and place.upper and rng.random() < 0.035:
            angles = [-rng.uniform(10, 55), rng.normal(0, 15)]
            lean = turn("yx", angles, about=(0, 0, -place.shape.root_mm))
            astray = shift((0, rng.choice([-7, 5], p=[0.7, 0.3]), -rng.uniform(3, 8))) @ lean
            place = replace(place, pose=place.pose @ astray, buried=True)
        elif rng.random() < loss / 12:
            place = replace(place, holds="stump")
        result.append(place)
    return result


def _drift(rng: np.random.Generator, places: list[Place]) -> list[Place]:
    """The teeth behind a gap tip into it, or move up until it has closed."""
    result, closed_mm = [places[0]], 0.0
    for before, place in pairwise(places):
        tipped_mm = 0.0
        if place.label != before.label + 1 or place.holds != "tooth":
            closed_mm = 0.0
        elif before.holds == "gap" and rng.random() < CLOSED_SHARE:
            closed_mm = rng.uniform(0.7, 1) * before.shape.width_mm
        elif before.holds in ("gap", "socket") and not place.buried:
            tipped_mm = rng.uniform(0, 0.45) * rng.integers(2) * before.shape.width_mm
        if closed_mm:  # along the arch, towards the place in front
            way = (before.pose - place.pose)[:3, 3] * (1, 1, 0)
            place = replace(place, pose=shift(way * closed_mm / max(hypot(*way), closed_mm)) @ place.pose)
        lean = turn("y", -rng.uniform(0, 4) * tipped_mm, about=(0, 0, place.shape.crown_mm))
        result.append(replace(place, pose=place.pose @ shift((-tipped_mm, 0, 0)) @ lean))
    return result


def _dense(rng: np.random.Generator) -> float:
    """The density of a restoration: composite or ceramic, or metal."""
    return float(rng.uniform(1.5, 3) if rng.random() < 0.45 else rng.uniform(4, 10))


def _mixed(rng: np.random.Generator, places: list[Place], shapes: ShapeSource) -> list[Place]:
    """A child's mouth: milk canines and molars over their successors, and back teeth still forming."""
    age, result = rng.uniform(0, 1), []  # from about 9 to 13 years
    for place in places:
        kind, own_age = place.label % 10, age + rng.normal(0, 0.12)
        formed = float(np.clip(own_age * 0.6 + {7: 0.15, 8: -0.3}.get(kind, 0.35), 0, 1))
        if place.label in UNNUMBERED_TEETH or kind in (1, 2, 6):
            result.append(place)
        elif kind == 8 and rng.random() < 0.5:
            result.append(replace(place, holds="gap"))
        elif own_age > {3: 0.7, 4: 0.5, 5: 0.75, 7: 0.8, 8: 2}[kind]:
            result.append(replace(place, formed=min(formed + 0.2, 1)))
        else:
            depth_mm = rng.uniform(6, 11) if kind > 5 else 13 - 4 * own_age + 2 * (kind == 3)
            sunk = place.pose @ shift((0, 0, -depth_mm)) @ turn("xy", rng.normal(0, 7, 2))
            result.append(replace(place, pose=sunk, buried=True, formed=formed))
            if kind < 6:
                milk = shapes(place.upper, 3 if kind == 3 else 6)
                width = place.shape.width_mm / milk.width_mm * (0.9, 1.02, 1.2)[kind - 3]
                size = stretch((width, (0.78, 0.72, 0.85)[kind - 3], 0.7)) @ shift((0, 0, -milk.crown_mm))
                pose = place.pose @ shift((0, 0, place.shape.crown_mm)) @ size
                result.append(Place(place.label + 40, place.upper, milk, pose, formed=0.75 - 0.5 * own_age))
    return result


def wear(rng: np.random.Generator, places: list[Place], shapes: ShapeSource) -> list[Place]:
    """Lose, bury and add some teeth, and reshape most."""
    places = _mixed(rng, places, shapes) if rng.random() < 0.07 else _drift(rng, _lose_teeth(rng, places))
    upper_incisors = [place for place in places if place.label in (11, 21)]
    if upper_incisors and rng.random() < 0.04:
        behind = shift((-3, -7.5, -rng.uniform(3, 8))) @ turn("xy", rng.normal(0, (12, 60))) @ stretch(0.65)
        places.append(
            Place(UNNUMBERED_TEETH[0], True, shapes(True, 3), upper_incisors[0].pose @ behind, buried=True)
        )
    return [replace(place, reshaped=rng.random() < 0.85) for place in places]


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
