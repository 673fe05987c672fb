"""Whole mandibles and the landmarks by which one takes another's place."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from gnathion.core.grid import affine_of, transform
from gnathion.core.labels import SIDES, Side
from gnathion.core.volume import Volume
from gnathion.simulate.anatomy.solids import Clay, inner_points, moved

SIGN: dict[Side, int] = {"right": -1, "left": 1}
HEAD_HEIGHT_MM = 8.0
NECK_DROP_MM = 13.0


@dataclass(frozen=True, eq=False)
class Mandible:
    """`marks` holds, for the right and then the left side, the head's centre, the neck's and the notch."""

    solid: Volume
    marks: np.ndarray | None  # (2, 3, 3); None where the label map ends before the joints
    chin: np.ndarray

    def moved(self, matrix: np.ndarray) -> Mandible:
        marks = None if self.marks is None else transform(matrix, self.marks)
        return Mandible(moved(self.solid, matrix), marks, transform(matrix, self.chin))


def head_and_neck(points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The centres of the head and of the neck among the inner points of one condylar process."""
    drop = points[:, 2].max() - points[:, 2]
    head = points[drop < HEAD_HEIGHT_MM].mean(axis=0)
    neck = points[np.abs(drop - NECK_DROP_MM) < 1]
    return head, neck[neck[:, 1] > neck[:, 1].max() - 10].mean(axis=0)


def _side_marks(points: np.ndarray) -> np.ndarray:
    upper = points[points[:, 2] > points[:, 2].max() - 25]
    head, neck = head_and_neck(points[points[:, 1] > upper[:, 1].max() - 19])
    columns = [points[np.abs(points[:, 1] - head[1] + ahead) < 0.6] for ahead in range(7, 25)]
    tops = np.array([column[column[:, 2].argmax()] for column in columns if len(column)])
    return np.array([head, neck, tops[tops[:, 2].argmin()]])


def survey(solid: Volume) -> Mandible:
    """Find the landmarks of a roughly upright mandible."""
    points = inner_points(solid)
    if np.ptp(points[:, 1]) < 74 and np.ptp(points[:, 2]) < 74:
        return Mandible(solid, None, points[points[:, 2].argmin()])
    middle = (points[:, 0].min() + points[:, 0].max()) / 2
    marks = np.array([_side_marks(points[SIGN[side] * (points[:, 0] - middle) > 25]) for side in SIDES])
    midline = points[np.abs(points[:, 0] - middle) < 6]
    reach = np.linalg.norm((midline - marks[:, 0].mean(axis=0))[:, 1:], axis=1)
    return Mandible(solid, marks, midline[reach > reach.max() - 2].mean(axis=0))


def transplant(donor: Mandible, host: Mandible) -> Mandible:
    """The donor with its condyles and chin where the host's are."""

    def frame(mandible: Mandible) -> np.ndarray:
        assert mandible.marks is not None
        right, left = mandible.marks[:, 0] - mandible.chin
        normal = np.cross(right, left)
        return affine_of(
            np.stack([right, left, normal / np.sqrt(np.linalg.norm(normal))], axis=1), mandible.chin
        )

    return donor.moved(frame(host) @ np.linalg.inv(frame(donor)))


@lru_cache(maxsize=8)
def procedural_mandible(variant: int) -> Mandible:
    rng = np.random.default_rng([4, variant])
    bone = Clay((-66, -8, -52), (66, 96, 42), 0.7)
    stout, angle = rng.uniform(0.85, 1.2), rng.uniform(-5, 3)
    body = [
        ((0, 10, -27), (8, 6.5 * stout, 13)),
        ((13, 14, -26), (6.5 * stout, 6 * stout, 13)),
        ((24, 29, -23), (5.5 * stout, 8, 13)),
        ((33, 47, -19), (6 * stout, 8, 12.5)),
        ((42, 66, -15 + angle), (3.2, 9, 10)),
    ]
    bone.add_pair(*body, blend_mm=1)
    bone.add(((0, 6, -34), (12, 6, 6)))
    bone.add_pair(((41, 62, -13), (3.6, 13, 10)), ((45, 65, 6), (2.6, 14, 8.5)))
    bone.add_pair(((36, 49, -8), (5, 5, 6)), ((44, 52, 13), (2.2, 5.5, 6)), ((46, 51, 26), (1.5, 2.5, 3)))
    bone.add_pair(
        ((45, 73, -17 + angle), (2.8, 5, 6)),
        ((46, 76, 4), (3.2, 4.5, 5)),
        ((48, 80, 19), (4.6, 4, 5)),
        ((49, 82, 29), (9, 4.3, 5)),
    )
    return survey(bone.exact())
