"""The bones and soft outline of a head, without teeth."""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from gnathion.core.grid import Grid
from gnathion.core.resample import resample
from gnathion.core.volume import Volume
from gnathion.simulate.anatomy.mandibles import Mandible, procedural_mandible
from gnathion.simulate.anatomy.solids import FAR_MM, Clay, Knot, distance_field, inner_points

SOFT_LOW_MM, SOFT_HIGH_MM = (-120, -70, -150), (120, 220, 190)
CLOSING_MM = 24.0
SPINE_TOP_MM = 15.0  # of the first vertebra's joint surfaces


@dataclass(frozen=True, eq=False)
class Head:
    mandible: Mandible
    skull: Volume
    outline: Volume  # the hull of the bones; the skin lies some millimetres outside it
    airways: Volume  # where there is air unless bone or mucosa is in the way
    arch_mm: float  # from the midline to the first molars
    base_mm: float  # the height of the occipital condyles, on which the spine ends


def clothe(mandible: Mandible, skull: Volume, arch_mm: float) -> Head:
    """Wrap bones in a face, a neck and airways."""
    soft = Clay(SOFT_LOW_MM, SOFT_HIGH_MM, 2.5)
    soft.add(((0, 78, 0), (42, 52, 30)), ((0, 85, -150), (40, 45, 30)))
    soft.add(((0, 90, 80), (58, 76, 52)))
    soft.add(((0, 22, 0), (28, 26, 16)))
    soft.add(((0, -6, 30), (7, 8, 4)), ((0, 8, 58), (2, 3, 4)))
    for bone in (mandible.solid, skull):
        soft.level = np.minimum(soft.level, resample(bone, soft.grid, outside=FAR_MM).data - 1.5)
    near = soft.exact()
    hull = distance_field(near.with_data(near.data - CLOSING_MM))
    air = Clay((-55, -30, -150), (55, 100, 80), 2.0)
    air.add_pair(((24, 33, 33), (15, 19, 20)))
    air.add_pair(((7, -10, 25), (4, 6, 4)), ((6, 15, 36), (5, 8, 15)), ((7, 55, 34), (6, 8, 13)))
    air.add(
        ((0, 62, 30), (12, 8, 8)),
        ((0, 69, 5), (13, 5, 8)),
        ((0, 68, -40), (14, 6, 8)),
        ((0, 66, -150), (8, 8, 8)),
    )
    under = skull.crop(skull.grid.box([(-25, 85, -15), (25, 110, 30)]))
    base_mm = min(inner_points(under)[:, 2], default=SPINE_TOP_MM)
    return Head(mandible, skull, hull.with_data(hull.data + CLOSING_MM), air.rough(), arch_mm, base_mm)


def _jitter(rng: np.random.Generator, *knots: Knot) -> list[Knot]:
    return [
        (rng.normal(np.array(at), (0, 1.2, 1.2)), np.array(radii) * rng.uniform(0.85, 1.15, 3))
        for at, radii in knots
    ]


@lru_cache(maxsize=8)
def procedural_head(variant: int) -> Head:
    rng = np.random.default_rng([1, variant])
    skull = Clay((-78, -12, -2), (78, 190, 148), 1.0)
    skull.add(((0, 95, 86), (68, 88, 56)))
    skull.add(((0, 95, 87), (63.5, 82, 51)), carve=True)
    for limb in (
        [((56, 88, 43), (8, 14, 8)), ((20, 88, 43), (9, 9, 8))],  # petrous bone
        [((55, 104, 42), (10, 11, 12)), ((53, 102, 20), (6, 7, 8))],  # mastoid
        [((50, 92, 30), (11, 2, 7))],  # tympanic plate
        [((48, 69, 37), (13, 6, 6)), ((30, 60, 46), (12, 10, 3))],  # articular eminence
        [
            ((58, 72, 38), (3, 5, 3)),
            ((61, 50, 37), (2, 5, 3.5)),
            ((48, 24, 36), (7, 7, 10)),
        ],  # zygomatic arch
        [((30, 24, 22), (6, 6, 7)), ((45, 20, 40), (8, 7, 9)), ((50, 22, 72), (4, 6, 8))],  # zygoma
        [((23, 32, 33), (18, 22, 23))],  # maxilla
        [((8, 9, 18), (11, 6, 8)), ((14, 11, 36), (4, 5, 9)), ((7, 10, 66), (5, 5, 9))],  # nasal rim
        [((8, 16, 18), (13, 8, 4.5)), ((8, 48, 21), (13, 6, 1.8))],  # palate
        [((23, 56, 12), (5, 4, 6)), ((19, 61, 44), (7, 6, 6))],  # pterygoid process
        [((0, 66, 52), (16, 12, 10)), ((6, 92, 26), (10, 7, 6)), ((17, 104, 20), (6, 10, 5))],  # clivus
    ):
        skull.add_pair(*_jitter(rng, *limb))
    skull.add_pair(*_jitter(rng, ((24, 33, 34), (15.5, 18.5, 19))), carve=True)
    skull.add_pair(((5, -5, 36), (7, 8, 14)), ((5, 62, 36), (7, 8, 13)), carve=True)
    skull.add_pair(((31, 12, 68), (17, 14, 16)), ((22, 48, 68), (7, 8, 7)), carve=True)
    skull.add(((0, 14, 38), (0.9, 6, 18)), ((0, 52, 38), (0.9, 6, 18)))
    return clothe(procedural_mandible(variant), skull.exact(), 23.5)


@lru_cache(maxsize=16)
def neck_bones(variant: int) -> Volume:
    """The cervical spine, the hyoid, the styloid processes and stones: hard, but neither jaw nor skull."""
    rng = np.random.default_rng([2, variant])
    bones = Clay((-48, 25, -135), (48, 140, 32), 1.0)
    for limb in (  # the atlas: its front arch, lateral masses, transverse processes and back arch
        [((0, 76, 9), (4, 3.2, 5.5)), ((9, 79, 9), (4, 2.6, 4.5)), ((16, 85, 9), (5, 5, 6))],
        [((16, 86, 9), (6, 6, 7)), ((20, 95, 9), (6.5, 6, 7.5))],
        [((23, 88, 8), (3, 2, 2.5)), ((38, 93, 7), (4, 4, 3)), ((25, 99, 8), (3, 2, 2.5))],
        [((19, 102, 7), (3.5, 4, 2.5)), ((12, 115, 8), (4, 3, 4)), ((0, 119, 8), (4, 3.5, 4.5))],
    ):
        bones.add_pair(*_jitter(rng, *limb))
    bones.add(((0, 86, -8), (7, 6.5, 8)), ((0, 86, 3), (4.5, 5, 4)), ((0, 86, 11), (5, 5, 6)))  # the dens
    bones.add_pair(((6, 87, -8), (6, 6, 5)), ((18, 89, -6), (8, 8, 4)))
    for number in range(7):
        y, z = 88 + 0.25 * number**2, -13 - 17.5 * number
        bones.add(((0, y, z + 2), (10.5, 8, 5.5)), ((0, y, z - 2), (10.5, 8, 5.5)))
        arch = [((24, y + 2, z), (4, 4, 3)), ((19, y + 11, z + 3), (6, 6, 6)), ((0, y + 25, z), (3, 3, 5))]
        bones.add_pair(*_jitter(rng, *arch, ((0, y + 36, z - 4), (3, 4, 3))))
    bones.add_pair(
        *_jitter(rng, ((0, 46, -52), (7, 3, 5)), ((15, 54, -50), (2.5, 4, 3)), ((20, 74, -42), (2, 2, 2)))
    )
    bones.add_pair(((41, 94, 27), (2.5, 2.5, 3)), ((35, 84, rng.uniform(-25, 10)), (1.3, 1.3, 2)))
    for site in ((21, 62, -8), (24, 42, -42), (28, 74, -55)):  # tonsil, salivary gland, carotid artery
        if rng.random() < 0.4:
            bones.add((rng.normal(site, 3) * (int(rng.choice([-1, 1])), 1, 1), rng.uniform(1.2, 4, 3)))
    return bones.exact()


@cache
def mandibular_canals() -> Volume:
    canals = Clay((-52, 10, -38), (52, 75, 12), 1.0)
    path = ((41, 64, 2), (36, 54, -15), (28, 38, -24), (22, 22, -25), (25, 20, -22))
    canals.add_pair(*((point, (1.5, 1.5, 1.5)) for point in path), blend_mm=0.1)
    return canals.rough()


@cache
def head_rest(variant: int) -> Volume:
    """A chin rest with its top at z = 0: a ribbed plate or a cup, on a post."""
    rng = np.random.default_rng([3, variant])
    grid = Grid.covering([(-50, -35, -45), (50, 50, 14)], 1.0)
    rest = Clay(grid.corners_mm[0], grid.corners_mm[-1], 1.0)
    wall, half_width, curl = rng.uniform(1, 3.5), rng.uniform(18, 36), rng.choice([0, 8])
    rest.add_pair(((0, 8, -wall), (12, 26, wall)), ((half_width, 8, curl - wall), (6, 24, wall)))
    for x in rng.uniform(0, half_width, 2):
        rest.add_pair(((x, 8, -6), (wall, rng.uniform(3, 20), 5)), ((x, 8, -32), (wall, 8, 5)))
    return rest.rough()
