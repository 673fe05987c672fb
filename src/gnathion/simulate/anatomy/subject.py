"""One simulated patient."""

from dataclasses import dataclass, replace

import numpy as np

from gnathion.core.grid import transform
from gnathion.core.labels import SIDES, Side
from gnathion.core.volume import Volume
from gnathion.simulate.anatomy.dentition import Place, alveolar_ridge, arrange, restore
from gnathion.simulate.anatomy.heads import (
    SPINE_TOP_MM,
    Head,
    head_rest,
    mandibular_canals,
    neck_bones,
    procedural_head,
)
from gnathion.simulate.anatomy.irregular import wear
from gnathion.simulate.anatomy.joints import Joint, graft, procedural_condyle
from gnathion.simulate.anatomy.library import Library
from gnathion.simulate.anatomy.mandibles import transplant
from gnathion.simulate.anatomy.solids import moved, shift, stretch, turn
from gnathion.simulate.anatomy.tooth_shapes import ToothShape, procedural_tooth

TOOTH_VARIANTS, HEAD_VARIANTS, NECK_VARIANTS, CONDYLE_VARIANTS = 24, 3, 8, 12
USUAL_CHIN_MM = (0, 4, -37)
USUAL_CONDYLE_MM = (0, 82, 30)  # midway between the two


@dataclass(frozen=True)
class Traits:
    """What to fix about a subject. Whatever is None is drawn at random."""

    teeth: tuple[Place, ...] | None = None  # set in place of the same arch's drawn teeth, and left whole
    complete: bool = False  # no tooth is lost, buried or reshaped
    restored: float | None = None  # the share of back teeth with dental work
    opening_degrees: float | None = None
    cortex_mm: float | None = None  # typical of the condylar heads
    joints: bool = True  # False also allows heads whose label map ends before the joints
    real_shapes: bool = False  # always take the library's mandibles and condyles
    first_variant: int = 0  # of the procedural shapes, which are slow to make and so are used again


@dataclass(frozen=True, eq=False)
class Subject:
    """Solids in the occlusal frame. Those of the lower jaw have already been moved by `jaw`."""

    places: tuple[Place, ...]
    mandible: Volume
    skull: Volume
    lower_ridge: Volume
    upper_ridge: Volume
    neck: Volume
    canals: Volume
    outline: Volume
    airways: Volume
    head_rest: Volume | None
    joints: dict[Side, Joint]
    jaw: np.ndarray  # opens the mouth
    opening_mm: float  # between the incisors
    skin_mm: float
    seed: int  # of the warp and of every field that varies smoothly through the body


def _pick[T](rng: np.random.Generator, options: list[T]) -> T:
    return options[rng.integers(len(options))]


def _variant(rng: np.random.Generator, traits: Traits, count: int) -> int:
    return traits.first_variant + int(rng.integers(count))


def _head(rng: np.random.Generator, library: Library, traits: Traits) -> Head:
    heads = [
        s.head
        for s in library.specimens
        if s.head and (s.head.mandible.marks is not None or not traits.joints)
    ]
    if heads and (traits.real_shapes or rng.random() < 0.85):
        head = _pick(rng, heads)
    else:
        head = procedural_head(_variant(rng, traits, HEAD_VARIANTS))
    if head.mandible.marks is None:
        return head
    donor = library.mandible(rng) if traits.real_shapes or rng.random() < 0.6 else None
    chin = rng.normal(USUAL_CHIN_MM, (1, 3, 3))
    return replace(head, mandible=transplant(donor or head.mandible, replace(head.mandible, chin=chin)))


def _dentition(rng: np.random.Generator, library: Library, traits: Traits) -> list[Place]:
    known = [place for specimen in library.specimens for place in specimen.places]
    real_share = rng.choice([0.1, 0.5, 0.9])

    def shapes(upper: bool, kind: int) -> ToothShape:
        real = [place.shape for place in known if (place.upper, place.label % 10) == (upper, kind)]
        if real and rng.random() < real_share:
            return _pick(rng, real)
        return procedural_tooth(upper, kind, _variant(rng, traits, TOOTH_VARIANTS))

    places = arrange(rng, shapes)
    own = [s.places for s in library.specimens if s.places]
    given = list(traits.teeth or (_pick(rng, own) if own and rng.random() < 0.2 else ()))
    if given:
        places = given + [p for p in places if p.upper not in {place.upper for place in given}]
    if not (traits.complete or traits.teeth):
        places = wear(rng, places, shapes)
    rate = rng.choice([0, 0.15, 0.6], p=[0.45, 0.35, 0.2]) if traits.restored is None else traits.restored
    return restore(rng, places, float(rate), braces=traits.restored != 0 and rng.random() < 0.07)


def _opening(rng: np.random.Generator, traits: Traits, hinge: np.ndarray) -> np.ndarray:
    degrees = traits.opening_degrees
    if degrees is None:
        degrees = float(rng.choice([0, rng.uniform(0.5, 6), rng.uniform(6, 20)], p=[0.45, 0.48, 0.07]))
    return shift(np.array([0, -0.45, -0.25]) * degrees) @ turn("x", degrees, about=hinge)


def draw_subject(rng: np.random.Generator, library: Library, traits: Traits | None = None) -> Subject:
    """A random patient. The same generator state, library and traits give the same one."""
    traits = traits or Traits()
    head, places = _head(rng, library, traits), _dentition(rng, library, traits)
    molars = [abs(p.pose[0, 3]) for p in places if not p.upper and p.label % 10 in (6, 7)]
    width = np.clip(np.mean(molars or [25]) / (head.arch_mm + 2), 0.9, 1.12)
    fit = stretch(rng.normal((width, 1, 1), (0.025, 0.035, 0.045)))
    closed = head.mandible.moved(fit)
    hinge = np.array(USUAL_CONDYLE_MM) if closed.marks is None else closed.marks[:, 0].mean(axis=0)
    jaw = _opening(rng, traits, hinge)
    mandible = closed.moved(jaw)
    joints = {}
    if mandible.marks is not None:
        cortex_mm = traits.cortex_mm or float(np.exp(rng.uniform(np.log(0.35), np.log(2.2))))
        for side, marks in zip(SIDES, mandible.marks, strict=True):
            real = library.condyle(rng) if traits.real_shapes or rng.random() < 0.8 else None
            shape = real or procedural_condyle(_variant(rng, traits, CONDYLE_VARIANTS))
            joints[side] = graft(rng, shape, side, marks, cortex_mm)
    behind = shift((0, hinge[1] - USUAL_CONDYLE_MM[1], head.base_mm - SPINE_TOP_MM))
    spine = behind @ shift(rng.normal(0, (1.5, 3, 3))) @ turn("x", rng.normal(0, 7), about=(0, 88, 15))
    skin_mm = rng.uniform(4, 14)
    under_chin = shift(mandible.chin * (0, 1, 1) - (0, 0, skin_mm + 3)) @ turn("x", rng.normal(8, 8))
    return Subject(
        places=tuple(p if p.upper else replace(p, pose=jaw @ p.pose) for p in places),
        mandible=mandible.solid,
        skull=moved(head.skull, fit),
        lower_ridge=moved(alveolar_ridge(rng, [p for p in places if not p.upper]), jaw),
        upper_ridge=alveolar_ridge(rng, [p for p in places if p.upper]),
        neck=moved(neck_bones(_variant(rng, traits, NECK_VARIANTS)), spine),
        canals=moved(mandibular_canals(), jaw @ shift(rng.normal(0, (0.3, 2, 1.5))) @ fit),
        outline=moved(head.outline, fit),
        airways=moved(head.airways, fit @ shift(rng.normal(0, (1, 2, 2)))),
        head_rest=moved(head_rest(int(rng.integers(8))), under_chin) if rng.random() < 0.5 else None,
        joints=joints,
        jaw=jaw,
        opening_mm=-float(transform(jaw, np.zeros(3))[2]),
        skin_mm=skin_mm,
        seed=int(rng.integers(1 << 31)),
    )
