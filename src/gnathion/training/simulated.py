"""Views of simulated scans, with the fields of view that clinics use."""

from dataclasses import replace

import numpy as np

from gnathion.core.grid import Grid, transform
from gnathion.core.stages import Stage
from gnathion.simulate.anatomy.library import Library
from gnathion.simulate.anatomy.solids import coordinates
from gnathion.simulate.anatomy.subject import Subject, Traits, draw_subject
from gnathion.simulate.imaging.render import position, render
from gnathion.simulate.imaging.scanner import Field, draw_scanner
from gnathion.training.recipes import Recipe
from gnathion.training.views import View

VIEWS_PER_SUBJECT: dict[Stage, int] = {"locate": 1, "detect": 1, "refine": 3, "condyle": 2}


def _tooth(rng: np.random.Generator, subject: Subject) -> tuple[int, np.ndarray]:
    """The label and middle of a random tooth, or of an empty place in a toothless mouth."""
    places = [place for place in subject.places if place.holds in ("tooth", "stump")] or subject.places
    place = places[rng.integers(len(places))]
    return place.label, transform(place.pose, (0, 0, (place.shape.crown_mm - place.shape.root_mm) / 2))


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
        (_tooth(rng, subject)[1] + rng.normal(0, 4, 3), rng.uniform(20, 32), rng.uniform(36, 60)),
        (_joint(rng, subject) + rng.normal(0, 5, 3), rng.uniform(18, 40), rng.uniform(32, 70)),
        (rng.normal((0, 105, 40), (8, 12, 20)), rng.uniform(115, 140), rng.uniform(190, 280)),
    ][rng.choice(6, p=[0.32, 0.24, 0.13, 0.08, 0.08, 0.15])]


def _view(rng: np.random.Generator, subject: Subject, stage: Stage, recipe: Recipe, device: str) -> View:
    scanner, (tooth, middle) = draw_scanner(rng), _tooth(rng, subject)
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
    scan = render(subject, replace(scanner, field=field), grid, device=device)
    x, y, z = (np.abs(line - at) for line, at in zip(coordinates(grid), centre, strict=True))
    scan.image.data[(np.maximum(x, y) > radius) | (z > height / 2)] = np.nan
    heads = {side: position(subject, scanner, joint.centre) for side, joint in subject.joints.items()}
    return View(
        scan.image, {name: part.data for name, part in scan.labels.items()}, heads, scan.marrow.data, tooth
    )


def simulated_views(
    rng: np.random.Generator, library: Library, stage: Stage, recipe: Recipe, device: str
) -> list[View]:
    """Views of one new subject."""
    subject = draw_subject(rng, library, Traits(joints=stage in ("locate", "condyle")))
    return [_view(rng, subject, stage, recipe, device) for _ in range(VIEWS_PER_SUBJECT[stage])]
