"""Single teeth, procedural or from a label map.

A tooth's own frame has x distal, y buccal and z towards the crown, with z = 0 at the neck.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy import ndimage

from gnathion.core.grid import Grid, affine_of, transform
from gnathion.core.labels import is_upper
from gnathion.core.volume import Volume
from gnathion.simulate.anatomy.solids import coordinates, distance_field, from_mask, smooth_union

SPACING_MM = 0.3
MARGIN_MM = 2.4
# Textbook means in mm, from the central incisor to the third molar:
# crown height, root length, mesiodistal width of crown and neck, buccolingual depth of crown and neck.
UPPER_SIZES = (
    (10.5, 13.0, 8.5, 6.6, 7.0, 6.2),
    (9.0, 13.0, 6.6, 4.8, 6.2, 5.5),
    (10.0, 16.5, 7.6, 5.5, 8.0, 7.2),
    (8.3, 13.5, 7.0, 4.8, 9.2, 8.2),
    (7.7, 14.0, 6.7, 4.8, 9.0, 8.0),
    (7.3, 13.0, 10.3, 7.9, 11.3, 10.4),
    (7.0, 12.3, 9.5, 7.3, 11.2, 10.2),
    (6.5, 11.0, 8.7, 6.6, 10.3, 9.5),
)
LOWER_SIZES = (
    (8.8, 12.5, 5.2, 3.5, 5.8, 5.4),
    (9.3, 13.7, 5.7, 3.9, 6.3, 5.8),
    (10.7, 15.5, 6.8, 5.2, 7.6, 7.2),
    (8.5, 14.0, 7.0, 4.9, 7.6, 6.7),
    (8.0, 14.5, 7.1, 5.0, 8.2, 7.1),
    (7.5, 14.0, 11.2, 9.0, 10.4, 8.9),
    (7.2, 13.2, 10.7, 8.6, 10.0, 8.8),
    (7.0, 11.0, 10.3, 8.0, 9.7, 8.7),
)


@dataclass(frozen=True, eq=False)
class ToothShape:
    outer: Volume
    pulp: Volume
    crown_mm: float
    root_mm: float
    width_mm: float
    depth_mm: float


def _sizes(upper: bool, kind: int) -> np.ndarray:
    return np.array((UPPER_SIZES if upper else LOWER_SIZES)[kind - 1])


def _finish(outer: Volume, crown_mm: float) -> ToothShape:
    """Measure a tooth and hollow out its pulp: a chamber, and a canal down the middle of each root."""
    x, y, z = coordinates(outer.grid)
    deepest = ndimage.maximum_filter(-outer.data, (11, 11, 1))
    wall = np.clip(0.72 * ndimage.gaussian_filter(deepest, 1), 0.3, 2.7)
    pulp = np.maximum(outer.data + wall, z - max(crown_mm - 4.6, 2.0))
    inside = outer.data < 0
    crown = inside & (z > 0)
    width, depth = (float(np.ptp(np.broadcast_to(line, crown.shape)[crown])) + SPACING_MM for line in (x, y))
    root_mm = -float(z.ravel()[inside.any(axis=(0, 1))].min())
    return ToothShape(outer, outer.with_data(pulp.astype(np.float32)), crown_mm, root_mm, width, depth)


def _section(x: np.ndarray, y: np.ndarray, a: np.ndarray, b: np.ndarray, power: float) -> np.ndarray:
    """Roughly the distance to a superellipse with half-axes a and b."""
    return ((np.abs(x / a) ** power + np.abs(y / b) ** power) ** (1 / power) - 1) * np.minimum(a, b)


def _crown(rng: np.random.Generator, upper: bool, kind: int, sizes: np.ndarray, grid: Grid) -> np.ndarray:
    height, _, width, neck_width, depth, neck_depth = sizes
    x, y, z = coordinates(grid)

    def profile(*values: float) -> np.ndarray:
        steps = np.interp(z / height, np.linspace(0, 1, len(values)), values)
        return ndimage.gaussian_filter1d(steps, 2, mode="nearest").astype(np.float32)

    middle = (neck_width + width) / 2
    if kind <= 3:
        edge = rng.uniform(1.4, 2.4) + (kind == 3)
        a = profile(neck_width, middle, 0.97 * width, width, (0.92 if kind < 3 else 0.7) * width) / 2
        b = profile(neck_depth, depth, (0.68 if kind < 3 else 0.8) * depth, 0.48 * depth, edge) / 2
        y = y - profile(0, 0, 0.6, 0.7, 0.3) * rng.uniform(0.4, 1.3)
        top = height - (rng.uniform(0.3, 0.9) * np.abs(x) if kind == 3 else 0.04 * x**2)
        # An incisor may be a shovel: hollow towards the tongue, between two ridges.
        shovel = rng.uniform(0, 1) ** 2 * (kind < 3) * (1.0 if upper else 0.4) * profile(0, 0, 1, 1, 0.3)
        b = b * (1 + shovel * (y < 0) * (0.6 - 1.35 * np.exp(-((x / (0.27 * width)) ** 4))))
        y = y + 0.05 * x**2 * np.clip(z / height, 0, 1)
        side = _section(x * (1 - 0.04 * y), y, a, b, rng.uniform(2.1, 3))
        return -smooth_union(-side, top - z, 1.0)
    a = profile(neck_width, middle, width, width, 0.8 * width) / 2
    b = profile(neck_depth, depth, 0.98 * depth, 0.88 * depth, 0.66 * depth) / 2
    if not upper:
        y = y + profile(0, 0, 0.3, 0.7, 1.0) * rng.uniform(0.3, 1.2)
    lingual_drop = {4: 1.0 if upper else 3.0, 5: 0.3 if upper else 1.3}.get(kind, 0.0) * rng.uniform(0.6, 1.3)
    columns = (0.0,) if kind < 6 else (-0.3, 0.03, 0.33) if kind == 6 and not upper else (-0.24, 0.24)
    slope = rng.uniform(0.35, 0.9)
    cusps = [
        height
        - rng.uniform(0, 0.6)
        - lingual_drop * (row < 0)
        - slope * (np.sqrt((x - column * width) ** 2 + (y - row * depth) ** 2 + 0.5) - 0.7)
        for column in columns
        for row in (0.26, -0.26)
    ]
    skew = rng.uniform(0, 0.22) if upper and kind > 5 else 0.0
    side = _section(x + skew * y, y, a, b, rng.uniform(2.0, 2.5) if kind < 6 else rng.uniform(2.4, 3.2))
    return -smooth_union(-side, np.maximum.reduce(cusps) - z, 1.0)


def _root_plan(rng: np.random.Generator, upper: bool, kind: int) -> list[tuple[float, float, float, float]]:
    """Each root's centre (x, y) and half-axes at the neck, as shares of the neck's half-axes."""
    if rng.random() < {4: 0.45 if upper else 1, 5: 0.9 if upper else 1, 6: 0, 7: 0.12, 8: 0.4}.get(kind, 1):
        return [(0, 0, 1, 1)]
    if kind < 6:
        return [(0, 0.48, 0.8, 0.5), (0, -0.48, 0.8, 0.5)]
    if upper:
        return [(-0.52, 0.38, 0.48, 0.6), (0.52, 0.45, 0.46, 0.5), (0.05, -0.55, 0.72, 0.46)]
    if rng.random() < 0.08:
        return [(-0.54, 0, 0.46, 0.95), (0.54, 0.4, 0.44, 0.55), (0.5, -0.6, 0.36, 0.36)]
    return [(-0.54, 0, 0.46, 0.98), (0.54, 0, 0.47, 0.88)]


def _roots(rng: np.random.Generator, upper: bool, kind: int, sizes: np.ndarray, grid: Grid) -> np.ndarray:
    _, length, _, neck_width, _, neck_depth = sizes
    x, y, z = coordinates(grid)
    a, b = np.float32(neck_width / 2), np.float32(neck_depth / 2)
    plan = _root_plan(rng, upper, kind)
    furcation = rng.uniform(2.5, 4.5) if kind > 5 else rng.uniform(4, 8) if len(plan) > 1 else 1.0
    narrowing = np.clip(1 + 0.025 * np.minimum(z, 0), 0.3, 1)
    level = np.maximum(_section(x, y, a * narrowing, b * narrowing, 2.6 if kind > 5 else 2.1), -z - furcation)
    splay = rng.uniform(0.25, 0.9) if kind == 6 else rng.uniform(-0.3, 0.55)
    sweep = rng.normal(0.5 + 0.3 * max(kind - 5, 0), 0.7)
    for cx, cy, share_a, share_b in plan:
        own_length = length * (rng.uniform(0.88, 1.04) if len(plan) > 1 else 1)
        t = np.clip(-z / own_length, 0, 1)
        tip, fullness = rng.uniform(0.45, 0.95), rng.uniform(1.2, 2.2)
        half_a, half_b = (tip + (size - tip) * (1 - t**fullness) for size in (a * share_a, b * share_b))
        hook = rng.normal(0, 0.7, 2).tolist()
        spread = 1 + splay * np.sin(t * (1.9 if upper else 2.5))
        dx = x - cx * a * spread - sweep * t**2 - hook[0] * t**5
        dy = y - cy * b * spread - hook[1] * t**4
        groove = 1 - rng.uniform(0, 0.3) * (share_b * b > 1.4 * share_a * a) * np.exp(-(dy**2) / 2) * np.sqrt(
            t
        )
        root = -smooth_union(-_section(dx, dy, half_a * groove, half_b, 2.1), z + own_length, 1.0)
        level = smooth_union(level, root, 0.5)
    return level


@lru_cache(maxsize=600)
def procedural_tooth(upper: bool, kind: int, variant: int) -> ToothShape:
    """Variant number `variant` of a tooth; `kind` is the second digit of its FDI number."""
    rng = np.random.default_rng([int(upper), kind, variant])
    sizes = _sizes(upper, kind) * rng.normal(1, 0.07 if kind == 8 else 0.035, 6)
    sizes[1] *= rng.uniform(0.82, 1.15)
    height, length, width, _, depth, _ = sizes
    reach = np.array([width / 2 + 1.5, depth / 2 + 1.0])
    grid = Grid.covering([[*-reach, -1.04 * length], [*reach, height]], SPACING_MM, margin_mm=MARGIN_MM)
    crown_share = np.clip(coordinates(grid)[2] / 1.5 + 0.5, 0, 1)
    parts = [part(rng, upper, kind, sizes, grid) for part in (_crown, _roots)]
    level = crown_share * parts[0] + (1 - crown_share) * parts[1]
    return _finish(distance_field(Volume(level.astype(np.float32), grid.affine)), float(height))


def labelled_tooth(
    mask: Volume, fdi: int, distal: np.ndarray, buccal: np.ndarray
) -> tuple[ToothShape, np.ndarray]:
    """The shape of a tooth whose mask lies in the occlusal frame, and the matrix that puts it back."""
    points = mask.grid.to_world(np.argwhere(mask.data))
    axis = np.array([0.0, 0.0, -1.0 if is_upper(fdi) else 1.0])
    for _ in range(4):
        height = points @ axis
        low, high = np.quantile(height, [0.3, 0.7])
        axis = points[height >= high].mean(axis=0) - points[height <= low].mean(axis=0)
        axis /= np.linalg.norm(axis)
    across = distal - (distal @ axis) * axis
    across /= np.linalg.norm(across)
    outward = np.cross(axis, across)
    height = points @ axis
    crown_mm = min(float(_sizes(is_upper(fdi), fdi % 10)[0]), 0.5 * float(np.ptp(height)))
    neck = points[np.abs(height - height.max() + crown_mm) < 1].mean(axis=0)
    pose = affine_of(np.stack([across, outward * np.sign(outward @ buccal), axis], axis=1), neck)
    smooth_mm = 0.6 * float(mask.grid.spacing_mm.max())
    frame = np.linalg.inv(pose)
    outer = from_mask(mask, SPACING_MM, smooth_mm=smooth_mm, frame=frame, margin_mm=MARGIN_MM + 0.5)
    return _finish(outer, float(transform(frame, points)[:, 2].max())), pose
