"""Views of simulated scans, with the fields of view that clinics use."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

import numpy as np

from gnathion.core.grid import Grid, transform
from gnathion.core.stages import Stage
from gnathion.core.volume import Volume
from gnathion.simulate.anatomy.dentition import Place
from gnathion.simulate.anatomy.library import Library
from gnathion.simulate.anatomy.solids import coordinates, inner_points
from gnathion.simulate.anatomy.subject import Subject, Traits, draw_subject
from gnathion.simulate.imaging.phantoms import phantom
from gnathion.simulate.imaging.render import position, render
from gnathion.simulate.imaging.scanner import Field, draw_scanner
from gnathion.training.recipes import Recipe
from gnathion.training.views import View

VIEWS_PER_SUBJECT: dict[Stage, int] = {"locate": 1, "detect": 1, "refine": 3, "condyle": 2}
SUBJECTS_PER_VARIANT = 50
MOVED_SHARE, PHANTOM_SHARE = 0.08, 0.05
THICK_SHARE = 0.2  # of extra condyles with thick cortex, whose narrow marrow is hardest to find
RESTORED_SHARE = 0.15  # of extra mouths full of metal, which hides the crowns' outlines
SHORT_TOOTH_MM = 19.0
TEETH, DECOYS = ("tooth", "stump"), ("implant", "pontic", "socket")
DECOY_SHARE, GAP_SHARE = 0.17, 0.015  # of the views of a mouth that has any


def _place(rng: np.random.Generator, subject: Subject) -> tuple[Place, np.ndarray]:
    """A random place and its middle: mostly a tooth's, but often one that holds what passes for a tooth."""
    kinds = DECOYS if rng.random() < DECOY_SHARE else ("gap",) if rng.random() < GAP_SHARE else TEETH
    places = (
        [place for place in subject.places if place.holds in kinds]
        or [place for place in subject.places if place.holds in TEETH]
        or subject.places
    )
    place = places[rng.integers(len(places))]
    crown_mm, root_mm = place.shape.crown_mm, place.shape.root_mm
    rootwards = rng.uniform(0.3, 1.2) * max(crown_mm + root_mm - SHORT_TOOTH_MM, 0)  # to keep the tip in view
    return place, transform(place.pose, (0, 0, (crown_mm - root_mm - rootwards) / 2))


def _decoy(rng: np.random.Generator, place: Place) -> np.ndarray:
    """Points of the tooth that is not there: of its crown for a pontic, and of its root in bone."""
    points = inner_points(place.shape.outer)
    low = rng.uniform(-12, 1) if place.holds == "pontic" else -np.inf
    high = rng.uniform(-2, 2) if place.holds in ("gap", "socket") else np.inf
    return transform(place.pose, points[(points[:, 2] > low) & (points[:, 2] < high)])


def _joint(rng: np.random.Generator, subject: Subject) -> np.ndarray:
    return list(subject.joints.values())[rng.integers(2)].centre


def _whole_field(rng: np.random.Generator, subject: Subject) -> tuple[np.ndarray, float, float]:
    """The centre, radius and height of a field: a face, the jaws, the skull base, teeth, a joint, a head."""
    return [
        (rng.normal((0, 55, 10), (4, 10, 14)), rng.uniform(65, 125), rng.uniform(90, 200)),
        (rng.normal((0, 32, -3), (4, 8, 10)), rng.uniform(38, 70), rng.uniform(45, 105)),
        (
            _joint(rng, subject) * (0, 1, 1) + rng.normal(0, (4, 12, 7)),
            rng.uniform(70, 130),
            rng.uniform(20, 60),
        ),
        (_place(rng, subject)[1] + rng.normal(0, 4, 3), rng.uniform(20, 32), rng.uniform(36, 60)),
        (_joint(rng, subject) + rng.normal(0, 5, 3), rng.uniform(18, 40), rng.uniform(32, 70)),
        (rng.normal((0, 105, 40), (8, 12, 20)), rng.uniform(115, 140), rng.uniform(190, 280)),
    ][rng.choice(6, p=[0.32, 0.24, 0.13, 0.08, 0.08, 0.15])]


def _cropped(image: Volume, field: Field) -> Volume:
    """NaN beyond the box that a scanner would export around its field."""
    x, y, z = (np.abs(line - at) for line, at in zip(coordinates(image.grid), field.centre_mm, strict=True))
    image.data[(np.maximum(x, y) > field.radius_mm) | (z > field.height_mm / 2)] = np.nan
    return image


def _view(rng: np.random.Generator, subject: Subject, stage: Stage, recipe: Recipe, device: str) -> View:
    scanner, (place, middle) = draw_scanner(rng), _place(rng, subject)
    if stage == "locate":
        aim, radius, height = _whole_field(rng, subject)
        free = np.maximum(np.array([radius, radius, height / 2]) - 45, 5)
        centre = position(subject, scanner, aim)
        middle = centre + rng.uniform(-1, 1, 3) * np.minimum(free, (40, 45, 50))
    else:
        if stage == "detect":
            middle = middle * (0.7, 0.8, 0.5) + rng.normal((0, 5, 0), (6, 7, 5) if rng.random() < 0.9 else 20)
        elif stage == "condyle":
            middle = _joint(rng, subject) + rng.normal(
                (0, -2, -6) if rng.random() < 0.7 else (0, -14, -13), 2.5
            )
        middle = position(subject, scanner, middle)
        # Now and then the field's wall or one of its ends passes through the view.
        reach = recipe.design.spacing_mm * np.array(recipe.view) / 2
        radius, height = rng.uniform(22, 80), rng.uniform(25, 90)
        wall = radius - rng.uniform(0.2, 1) * reach[0] if rng.random() < 0.15 else 0
        end = height / 2 - rng.uniform(-0.1, 1) * reach[2] if rng.random() < 0.3 else 0
        radius, height = radius if wall else 200, height if end else 400
        bearing = rng.uniform(0, 2 * np.pi)
        centre = middle + np.array(
            [wall * np.cos(bearing), wall * np.sin(bearing), end * rng.choice([-1, 1])]
        )
    grid = Grid.around(middle, recipe.view, recipe.design.spacing_mm)
    taper = rng.uniform(0.05, 0.3) * (rng.random() < 0.25 and radius < min(height, 130))
    field = Field(tuple(centre), radius, height, taper)
    ghost_mm = tuple(rng.normal(0, 0.5, 3)) if rng.random() < MOVED_SHARE else None
    scan = render(subject, replace(scanner, field=field, ghost_mm=ghost_mm), grid, device=device)
    heads = {side: position(subject, scanner, joint.centre) for side, joint in subject.joints.items()}
    absent = stage == "refine" and place.holds not in TEETH
    decoy_mm = position(subject, scanner, _decoy(rng, place)) if absent else None
    labels = {name: part.data for name, part in scan.labels.items()}
    return View(_cropped(scan.image, field), labels, heads, scan.marrow.data, place.label, decoy_mm=decoy_mm)


def _phantom_view(rng: np.random.Generator, recipe: Recipe, device: str) -> View:
    grid = Grid.around((0, 0, 0), recipe.view, recipe.design.spacing_mm)
    field = Field(tuple(rng.normal(0, 8, 3)), rng.uniform(20, 90), rng.uniform(36, 160))
    scanner = replace(draw_scanner(rng), field=field if rng.random() < 0.6 else None)
    if rng.random() < 0.3:  # made by a program, as for a test
        scanner = replace(
            scanner, noise=scanner.noise * rng.random(), shading=0, streaks=0, blur_mm=(0, 0, 0)
        )
    image = phantom(rng, scanner, grid, np.array(field.centre_mm), device=device)
    return View(_cropped(image, field), {})


def simulated_views(
    rng: np.random.Generator, library: Library, stage: Stage, recipe: Recipe, device: str
) -> Iterator[list[View]]:
    """Without end, the views of each new subject. Procedural shapes give way to new ones as it goes."""
    for number in count(int(rng.integers(1 << 30))):
        if stage == "locate" and rng.random() < PHANTOM_SHARE:
            yield [_phantom_view(rng, recipe, device)]
            continue
        traits = Traits(joints=stage in ("locate", "condyle"), first_variant=number // SUBJECTS_PER_VARIANT)
        if stage == "condyle" and rng.random() < THICK_SHARE:
            traits = replace(traits, cortex_mm=rng.uniform(1.3, 2.6))
        elif stage in ("detect", "refine") and rng.random() < RESTORED_SHARE:
            traits = replace(traits, restored=rng.uniform(0.4, 0.9))
        subject = draw_subject(rng, library, traits)
        yield [_view(rng, subject, stage, recipe, device) for _ in range(VIEWS_PER_SUBJECT[stage])]
