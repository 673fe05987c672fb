"""How real mouths depart from a full and even arch: lost, buried, stray, extra and milk teeth."""

from dataclasses import replace
from itertools import pairwise
from math import hypot

import numpy as np

from gnathion.core.labels import UNNUMBERED_TEETH
from gnathion.simulate.anatomy.dentition import Place, ShapeSource
from gnathion.simulate.anatomy.solids import shift, stretch, turn

CHILD_SHARE = 0.12
CLOSED_SHARE = 0.15  # of the gaps with a tooth behind them
# Teeth that often never form, or that an orthodontist takes out, and the share of mouths without them.
ABSENT = {
    (): 0.88,
    (31,): 0.015,
    (41,): 0.015,
    (32,): 0.015,
    (42,): 0.015,
    (12, 22): 0.025,
    (12,): 0.015,
    (35, 45): 0.02,
}
FACING = {1: 30, 2: 10, 3: -10, 4: -30}  # by quadrant: from a tooth's number to its opponent's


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
            astray = shift((0, float(rng.choice([-7, 5], p=[0.7, 0.3])), -rng.uniform(3, 8))) @ lean
            place = replace(place, pose=place.pose @ astray, buried=True)
        elif kind in (3, 5, 7) and rng.random() < 0.008:
            sunk = shift((0, rng.normal(-1, 1.5), -rng.uniform(5, 11))) @ turn("yx", rng.normal(0, (25, 12)))
            place = replace(place, pose=place.pose @ sunk, buried=True)
        elif rng.random() < loss / 12:
            place = replace(place, holds="stump")
        result.append(place)
    return result


def _drift(rng: np.random.Generator, places: list[Place], closed: tuple[int, ...]) -> list[Place]:
    """The teeth behind a gap tip into it, or move up until it has closed."""
    result, closed_mm = [places[0]], 0.0
    for before, place in pairwise(places):
        tipped_mm = 0.0
        if place.label != before.label + 1 or place.holds != "tooth":
            closed_mm = 0.0
        elif before.holds == "gap" and (before.label in closed or rng.random() < CLOSED_SHARE):
            closed_mm = rng.uniform(0.7, 1) * before.shape.width_mm
        elif before.holds in ("gap", "socket") and not place.buried:
            tipped_mm = rng.uniform(0, 0.45) * rng.integers(2) * before.shape.width_mm
        if closed_mm:  # along the arch, towards the place in front
            way = (before.pose - place.pose)[:3, 3] * (1, 1, 0)
            place = replace(place, pose=shift(way * closed_mm / max(hypot(*way), closed_mm)) @ place.pose)
        lean = turn("y", -rng.uniform(0, 4) * tipped_mm, about=(0, 0, place.shape.crown_mm))
        result.append(replace(place, pose=place.pose @ shift((-tipped_mm, 0, 0)) @ lean))
    return result


def _stray(rng: np.random.Generator, places: list[Place]) -> list[Place]:
    """Peg-shaped laterals, teeth crowded out of the arch, and teeth that have grown into a facing gap."""
    pegs, crowded = rng.random(2) < (0.03, 0.08)
    gaps = {place.label + FACING.get(place.label // 10, 0) for place in places if place.holds == "gap"}
    result = []
    for place in places:
        kind, change = place.label % 10, np.eye(4)
        if pegs and place.label in (12, 22):
            change = stretch(rng.uniform((0.55, 0.7, 0.8), (0.8, 0.9, 0.95)))
        elif crowded and kind in (2, 3, 5) and rng.random() < 0.3:
            way = (0, 1, -0.8) if kind == 3 else (0, -1, 0)  # canines stand high on the cheek's side
            change = shift(rng.uniform(2.5, 5.5) * np.array(way)) @ turn("z", rng.normal(0, 20))
        elif place.label in gaps and rng.random() < 0.4:
            change = shift((0, 0, rng.uniform(0.5, 3.5)))
        erupted = place.holds == "tooth" and not place.buried
        result.append(replace(place, pose=place.pose @ change) if erupted else place)
    return result


def _extra(rng: np.random.Generator, places: list[Place], shapes: ShapeSource) -> list[Place]:
    """Perhaps a small buried tooth behind the upper incisors, or on the tongue's side of a lower premolar."""
    sites = (11, 21) if rng.random() < 0.7 else (35, 45)
    beside = [place for place in places if place.label in sites]
    if not beside or rng.random() > 0.06:
        return []
    upper, pose = beside[0].upper, beside[rng.integers(len(beside))].pose
    angles, size = (rng.normal(0, (12, 60)), 0.65) if upper else (rng.normal(0, 12, 2), 0.8)
    behind = shift((-3, -7.5, -rng.uniform(3, 8))) @ turn("xy", angles) @ stretch(size)
    return [Place(UNNUMBERED_TEETH[0], upper, shapes(upper, 3 if upper else 4), pose @ behind, buried=True)]


def _mixed(rng: np.random.Generator, places: list[Place], shapes: ShapeSource) -> list[Place]:
    """A child's mouth: milk canines and molars over their successors, and back teeth still forming."""
    age, result = rng.uniform(-0.4, 1), []  # from about 7 to 13 years
    for place in places:
        kind, own_age = place.label % 10, age + rng.normal(0, 0.12)
        formed = float(np.clip(own_age * 0.6 + {7: 0.15, 8: -0.3}.get(kind, 0.35), 0, 1))
        if place.label in UNNUMBERED_TEETH:
            result.append(place)
        elif kind in (1, 2, 6):
            result.append(replace(place, formed=min(0.95 + 0.6 * own_age - 0.1 * (kind == 2), 1)))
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
    """Lose, bury, move and add some teeth, and reshape most."""
    if rng.random() < CHILD_SHARE:
        places = _mixed(rng, places, shapes)
    else:
        absent = list(ABSENT)[rng.choice(len(ABSENT), p=list(ABSENT.values()))]
        places = [replace(p, holds="gap") if p.label in absent else p for p in _lose_teeth(rng, places)]
        places = _stray(rng, _drift(rng, places, absent))
    return [replace(place, reshaped=rng.random() < 0.85) for place in places + _extra(rng, places, shapes)]
