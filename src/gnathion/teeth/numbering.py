"""FDI numbers from each tooth's look and from the distances and directions between teeth.

A numbering of an arch is a path through its 16 places, from the patient's right to left, that puts a tooth
in some of them. Summing over all paths gives each number's probability.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.special import logsumexp

from gnathion.core.labels import LOWER_ARCH, UPPER_ARCH, is_left
from gnathion.teeth.detect import Candidate

# The usual centroid of each left tooth, in mm to the left and back: the mean of the simulator's arches.
USUAL_MM = {
    UPPER_ARCH: np.array(
        [(4.3, 9.9, 14.8, 19, 21.2, 23.2, 25, 26.8), (0.7, 2.2, 6.3, 9.8, 15.8, 24, 33.4, 42)]
    ),
    LOWER_ARCH: np.array(
        [(2.7, 7.2, 11.8, 16.7, 20.7, 24.8, 28.1, 30.8), (3, 4.1, 6.8, 10.8, 17.1, 26.2, 37.2, 47.6)]
    ),
}
DOUBT = 0.01  # the least probability given to any kind or side, since the network can be sure and wrong
LEVEL_MM, STRAY = 3.0, 0.3  # a buried tooth strays from the arch by this share of its depth past LEVEL_MM
REWARD = 5.0  # for numbering a tooth at all, in natural logarithms like the rest
GAP_COST, LONGER_GAP_COST = 2.0, 0.5
# By the lost tooth's kind: the share of gaps that the neighbours have moved into, and how far they moved.
CLOSED_SHARE = np.array([0.3, 0.4, 0.05, 0.35, 0.3, 0.2, 0.2, 0.2])
CLOSING_MM = np.array([5, 5, 6, 6.5, 6.5, 8, 8, 8])
NARROWED_MM, NARROWED_INCISOR_MM = 3.0, 1.0  # a gap that has lost more does not tell which tooth it held
LOWER_INCISORS = (42, 41, 31, 32)  # too alike for their shapes to tell either
LEAST_CONFIDENCE = 0.35
FAMILIES = "IICPPMMM"  # incisors, canine, premolars and molars
BY_SHAPE_ALONE = 0.85  # the most confidence for a tooth whose place does not tell it from one of its family


@dataclass(frozen=True)
class Number:
    fdi: int | None  # None for a tooth that has no place in its arch
    confidence: float


def number(teeth: Sequence[Candidate]) -> list[Number]:
    """A number for each tooth, none of them twice."""
    numbers: dict[int, Number] = {}
    for arch in USUAL_MM:
        members = [n for n, tooth in enumerate(teeth) if (tooth.upper > 0.5) == (arch == UPPER_ARCH)]
        if members:
            numbers.update(zip(members, _number_arch([teeth[n] for n in members], arch), strict=True))
    return [numbers[n] for n in range(len(teeth))]


def _number_arch(teeth: list[Candidate], arch: tuple[int, ...]) -> list[Number]:
    looks, steps = _looks(teeth, arch), _steps(teeth, arch)
    before, after, best = looks.copy(), np.zeros_like(looks), looks.copy()
    for place in range(1, len(arch)):
        arriving = steps[:place, :, place]
        before[place] += np.logaddexp(0, logsumexp(before[:place, :, None] + arriving, axis=(0, 1)))
        best[place] += (best[:place, :, None] + arriving).max(axis=(0, 1)).clip(min=0)
    for place in reversed(range(len(arch) - 1)):
        onward = steps[place, :, place + 1 :] + (looks + after)[place + 1 :]
        after[place] = np.logaddexp(0, logsumexp(onward, axis=(1, 2)))
    chances = np.exp(before + after - np.logaddexp(0, logsumexp(before)))

    places: dict[int, int] = {}
    scores = best
    while scores.size and scores.max() > 0:  # back along the best path
        place, tooth = map(int, np.unravel_index(scores.argmax(), scores.shape))
        places[tooth] = max(place, places.get(tooth, place), key=lambda at: chances[at, tooth])
        scores = best[:place] + steps[:place, :, place, tooth]
    numbers, ambiguous = [], set(_standing_for_two(teeth, arch, places))
    for n, candidate in enumerate(teeth):
        jaw = max(candidate.upper, 1 - candidate.upper)
        most = BY_SHAPE_ALONE if n in ambiguous else 1
        confidence = float(min(chances[places[n], n], most) * jaw) if n in places else 0.0
        numbers.append(
            Number(arch[places[n]], confidence) if confidence > LEAST_CONFIDENCE else Number(None, 0.0)
        )
    return numbers


def _looks(teeth: list[Candidate], arch: tuple[int, ...]) -> np.ndarray:
    """How much better each tooth looks in each place than unnumbered; shape (places, teeth)."""
    kinds, left = np.array([tooth.kinds for tooth in teeth]).T, np.array([tooth.left for tooth in teeth])
    sides = np.where([[is_left(fdi)] for fdi in arch], left, 1 - left)
    unnumbered = np.logaddexp(-REWARD, np.log(kinds[-1] + 1e-9))
    return np.log((kinds[[fdi % 10 - 1 for fdi in arch]] + DOUBT) * (sides + DOUBT)) - unnumbered


def _plans(teeth: list[Candidate], arch: tuple[int, ...]) -> tuple[np.ndarray, np.ndarray]:
    """The arch's usual places and the teeth, seen from above, as complex numbers."""
    quadrant = USUAL_MM[arch][0] + 1j * USUAL_MM[arch][1]
    seen = [complex(*tooth.centroid_mm[:2]) for tooth in teeth]
    return np.concatenate([-quadrant[::-1].conj(), quadrant]), np.array(seen)


def _standing_for_two(teeth: list[Candidate], arch: tuple[int, ...], places: dict[int, int]) -> Iterator[int]:
    """The teeth by a closed gap where one of their family was: a lone premolar, or three lower incisors.

    A first premolar that ends its row may be the second, moved up: no tooth behind it tells.
    """
    usual, seen = _plans(teeth, arch)
    row = sorted(places.items(), key=lambda item: item[1])
    for end, on_left in ((row[:1], False), (row[-1:], True)):
        yield from (tooth for tooth, at in end if arch[at] % 10 == 4 and is_left(arch[at]) == on_left)
    for (one, at), (other, later) in pairwise(row):
        narrowed_mm = abs(usual[later] - usual[at]) - abs(seen[other] - seen[one])
        if set(arch[at + 1 : later]) & set(LOWER_INCISORS) and narrowed_mm > NARROWED_INCISOR_MM:
            yield from (tooth for tooth, own in places.items() if arch[own] in LOWER_INCISORS)
        if later > at + 1 and narrowed_mm > NARROWED_MM:
            for tooth, own, gap in ((one, at, at + 1), (other, later, later - 1)):
                if FAMILIES[arch[own] % 10 - 1] == FAMILIES[arch[gap] % 10 - 1]:
                    yield tooth


def _steps(teeth: list[Candidate], arch: tuple[int, ...]) -> np.ndarray:
    """How well two teeth fit two places with none between; shape (places, teeth, later places, teeth)."""
    usual, seen = _plans(teeth, arch)
    expected = (usual - usual[:, None])[:, None, :, None]
    moved = (seen - seen[:, None])[None, :, None, :]
    places = np.arange(len(arch))
    skipped = (places - places[:, None] - 1).clip(min=0)[:, None, :, None]

    heights = np.array([tooth.centroid_mm[2] for tooth in teeth])
    stray_mm = STRAY * (np.abs(heights - heights[:, None]) - LEVEL_MM).clip(min=0)[None, :, None, :]

    excess = np.abs(moved) - np.abs(expected)
    spread = 0.9 + 0.08 * np.abs(expected) + 0.6 * (skipped > 0) + stray_mm
    lost = (np.roll(arch, -1) % 10 - 1)[:, None, None, None]  # the kind of the first place that is skipped
    closed = np.log(CLOSED_SHARE[lost]) + _fit((excess + CLOSING_MM[lost]) / spread)
    distance = np.logaddexp(_fit(excess / spread), np.where(skipped > 0, closed, -np.inf))
    heading = 4 * (np.cos(np.angle(moved * expected.conj())) - 1) / (1 + stray_mm)
    gap = (skipped > 0) * (GAP_COST + LONGER_GAP_COST * np.log(skipped.clip(min=1)))
    return np.where(np.eye(len(teeth), dtype=bool)[None, :, None, :], -np.inf, distance + heading - gap)


def _fit(deviation: np.ndarray) -> np.ndarray:
    """The logarithm of Student's t with 5 degrees of freedom, 0 at its peak: real mouths hold outliers."""
    return -3 * np.log1p(deviation**2 / 5)
