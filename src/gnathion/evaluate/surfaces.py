"""Distances between the surfaces of labels, weighted by area (Nikolov et al. 2021).

A surface is the set of voxel corners that have both inside and outside voxels around them. Each corner
stands for the marching-cubes patch between those eight voxels.
"""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np
from scipy.spatial import KDTree

from gnathion.core.grid import Box
from gnathion.core.volume import Volume, memory_order

TOLERANCE_MM = 0.5  # of the surface Dice
REACH = 3  # corners this many voxels apart are found by lookup, and others through a tree
_AROUND_CORNER = np.array(list(product((0, 1), repeat=3)))


@dataclass(frozen=True)
class Distances:
    hausdorff_mm: float
    hd95_mm: float
    mean_surface_distance_mm: float
    surface_dice: float


class Surfaces:
    """The surfaces in two label maps on one grid. After one pass over the voxels, only corners are used."""

    def __init__(self, predicted: Volume, truth: Volume) -> None:
        box = _occupied(predicted.data, truth.data)
        self._order = memory_order(truth.data)
        self._shape = tuple(part.stop - part.start + 2 * (REACH + 1) for part in box)
        self._strides = np.ravel_multi_index(tuple(np.eye(3, dtype=int)), self._shape, order=self._order)
        self._axes_mm = truth.affine[:3, :3]
        self._areas_mm2 = _patch_areas_mm2(self._axes_mm)
        self._shells = _shells(self._axes_mm, self._strides)
        self._corners = [self._mixed_corners(volume.data[box]) for volume in (predicted, truth)]
        self._marks = np.zeros(np.prod(self._shape), bool)

    def distances(self, predicted: Collection[int], truth: Collection[int]) -> Distances:
        """Between the union of some predicted values and that of some true ones. Neither may be empty."""
        (one, areas_one), (other, areas_other) = map(
            self._surface, self._corners, (predicted, truth), strict=True
        )
        there, back = self._nearest_mm(one, other), self._nearest_mm(other, one)
        both, areas = np.concatenate([there, back]), np.concatenate([areas_one, areas_other])
        return Distances(
            hausdorff_mm=float(both.max()),
            hd95_mm=max(_percentile_95(there, areas_one), _percentile_95(back, areas_other)),
            mean_surface_distance_mm=float(np.average(both, weights=areas)),
            surface_dice=float(np.average(both <= TOLERANCE_MM + 1e-5, weights=areas)),
        )

    def _mixed_corners(self, data: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The flat indices (n,) of the corners between different values, and those values (8, n)."""
        padded = np.zeros(self._shape, data.dtype, self._order)
        padded[(slice(REACH + 1, -REACH - 1),) * 3] = data
        flat = padded.ravel(self._order)
        mixed = np.zeros(flat.size, bool)
        for stride in self._strides:
            count = mixed.size - stride
            mixed = mixed[:count] | mixed[stride:]
            mixed |= flat[:count] != flat[stride : stride + count]
        corners = np.flatnonzero(mixed)
        return corners, np.stack([flat[offset:][corners] for offset in _AROUND_CORNER @ self._strides])

    def _surface(
        self, mixed: tuple[np.ndarray, np.ndarray], values: Collection[int]
    ) -> tuple[np.ndarray, np.ndarray]:
        corners, around = mixed
        inside = np.zeros(around.shape, bool)
        for value in values:
            inside |= around == value
        on_surface = np.flatnonzero(inside.any(axis=0) & ~inside.all(axis=0))
        patterns = np.packbits(inside[:, on_surface], axis=0)[0]
        return corners[on_surface], self._areas_mm2[patterns]

    def _nearest_mm(self, sources: np.ndarray, targets: np.ndarray) -> np.ndarray:
        distances_mm, left = np.empty(len(sources)), np.arange(len(sources))
        self._marks[targets] = True
        for radius_mm, offsets in self._shells:
            places, found = sources[left], np.zeros(len(left), bool)
            for offset in offsets:
                found |= self._marks[places + offset]
            distances_mm[left[found]], left = radius_mm, left[~found]
        self._marks[targets] = False
        if left.size:
            tree = KDTree(self._points_mm(targets), leafsize=32, balanced_tree=False, compact_nodes=False)
            distances_mm[left] = tree.query(self._points_mm(sources[left]), workers=-1)[0]
        return distances_mm

    def _points_mm(self, corners: np.ndarray) -> np.ndarray:
        return np.transpose(np.unravel_index(corners, self._shape, self._order)) @ self._axes_mm.T


def _occupied(*arrays: np.ndarray) -> Box:
    """The smallest box that holds every label; one voxel when there is none."""
    if memory_order(arrays[0]) == "F" and memory_order(arrays[0].T) == "C":
        return _occupied(*(data.T for data in arrays))[::-1]
    plane = np.maximum.reduce([data.max(axis=0) for data in arrays])
    slices = np.maximum.reduce([data.max(axis=(1, 2)) for data in arrays])
    used = [np.flatnonzero(line) for line in (slices, plane.max(axis=1), plane.max(axis=0))]
    return tuple(slice(indices[0], indices[-1] + 1) if indices.size else slice(0, 1) for indices in used)


def _shells(axes_mm: np.ndarray, strides: np.ndarray) -> list[tuple[float, np.ndarray]]:
    """The flat offsets within the largest sphere that REACH covers, grouped by length, nearest first."""
    steps = np.array(list(product(range(-REACH, REACH + 1), repeat=3)))
    lengths_mm = np.linalg.norm(steps @ axes_mm.T, axis=1).round(6)
    covered = lengths_mm <= REACH * np.linalg.svd(axes_mm, compute_uv=False).min()
    return [(length, steps[lengths_mm == length] @ strides) for length in np.unique(lengths_mm[covered])]


@cache
def _patches() -> tuple[np.ndarray, np.ndarray]:
    """The triangles (n, 3, 3) of all patterns of eight voxels, and the pattern that each belongs to."""
    from skimage.measure import marching_cubes

    triangles, patterns = [], []
    for pattern in range(1, 255):
        cube = np.unpackbits(np.uint8(pattern)).reshape(2, 2, 2)
        vertices, faces, _, _ = marching_cubes(cube if cube.sum() <= 4 else 1 - cube, 0.5, method="lorensen")
        triangles.append(vertices[faces])
        patterns += [pattern] * len(faces)
    return np.concatenate(triangles), np.array(patterns)


def _patch_areas_mm2(axes_mm: np.ndarray) -> np.ndarray:
    triangles, patterns = _patches()
    a, b, c = np.moveaxis(triangles @ axes_mm.T, 1, 0)
    return np.bincount(patterns, np.linalg.norm(np.cross(b - a, c - a), axis=1) / 2, 256)


def _percentile_95(distances_mm: np.ndarray, areas_mm2: np.ndarray) -> float:
    return float(np.percentile(distances_mm, 95, weights=areas_mm2, method="inverted_cdf"))
