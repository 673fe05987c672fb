"""The patient's dental arch: a curve in the occlusal plane, from the right joint to the left."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from gnathion.core import labels
from gnathion.core.tooth import Tooth
from gnathion.report.frame import BACK, LEFT, square_to, unit

MIN_TEETH = 3
STEP_MM = 1.0
# The left half of the curve from which the fit starts, in mm to the left and back: the teeth from the
# central incisor to the third molar, then the ramus, the condyle and a point behind it.
_HALF_ARCH = np.array(
    [
        *[(3.5, 0), (10, 2), (15.5, 6), (19, 12.5), (22, 19.5), (25, 28), (28, 38), (31, 47)],
        *[(40, 63), (48, 82), (52, 100)],
    ]
)
_STIFFNESS_MM = 11.0


@dataclass(frozen=True, eq=False)
class Arch:
    axes: np.ndarray  # the rows point to the left, back and up, as the dentition lies
    curve_mm: np.ndarray  # (n, 2) along the first two axes, STEP_MM apart

    @cached_property
    def tangents(self) -> np.ndarray:
        steps = np.gradient(self.curve_mm, axis=0)
        return steps / np.linalg.norm(steps, axis=1, keepdims=True)

    @cached_property
    def outwards(self) -> np.ndarray:
        return self.tangents[:, ::-1] * (1, -1)

    @cached_property
    def _tree(self) -> KDTree:
        return KDTree(self.curve_mm)

    def unroll(self, points_mm: np.ndarray) -> np.ndarray:
        """Points (n, 3) in LPS as mm along the curve, out from it towards the cheek, and up."""
        local = points_mm @ self.axes.T
        nearest = self._tree.query(local[:, :2])[1]
        rest = local[:, :2] - self.curve_mm[nearest]
        along = nearest * STEP_MM + np.einsum("ij,ij->i", rest, self.tangents[nearest])
        return np.column_stack([along, np.einsum("ij,ij->i", rest, self.outwards[nearest]), local[:, 2]])

    def at(self, along_mm: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The curve's points at height 0 and its outward directions, both (n, 3) in LPS."""
        knots = np.arange(len(self.curve_mm)) * STEP_MM
        points, outwards = (
            _interpolate(along_mm, knots, values) @ self.axes[:2] for values in (self.curve_mm, self.outwards)
        )
        return points, outwards


def buccal_direction(tooth: Tooth, arch: Arch | None) -> np.ndarray:
    """From a tooth to the cheek or lip; straight forwards where there is no arch to tell."""
    if arch is None:
        return -BACK
    _, outwards = arch.at(arch.unroll(np.array([tooth.centroid_mm]))[:, 0])
    return unit(outwards[0])


def fit_arch(teeth: Sequence[Tooth], joints_mm: Sequence[Sequence[float]] = ()) -> Arch | None:
    """Lay a typical arch on the numbered teeth, then bend it through all the teeth and the joints.

    The numbers only place the curve, so a wrong one does little harm. None if too few teeth are numbered.
    """
    numbered = [tooth for tooth in teeth if tooth.fdi in labels.PERMANENT_TEETH]
    if len(numbered) < MIN_TEETH:
        return None
    arch = _typical_arch(numbered)
    targets = np.array([*(tooth.centroid_mm for tooth in teeth), *joints_mm])
    for _ in range(3):
        arch = _bent_through(arch, targets)
    return arch


def _occlusal_normal(teeth: Sequence[Tooth]) -> np.ndarray:
    """From a plane through each jaw's crown tips, drawn towards level where the teeth leave it open."""
    tips = np.array([t.mesh.vertices[(t.mesh.vertices @ t.long_axis).argmax()] for t in teeth])
    upper = np.array([labels.is_upper(tooth.fdi) for tooth in teeth])
    for jaw in np.unique(upper):
        tips[upper == jaw] -= tips[upper == jaw].mean(axis=0)
    flat = tips[:, :2]
    slopes = np.linalg.solve(flat.T @ flat + 150 * np.eye(2), flat.T @ tips[:, 2])
    return unit([*-slopes, 1])


def _typical_arch(teeth: Sequence[Tooth]) -> Arch:
    up = _occlusal_normal(teeth)
    left = square_to(up, LEFT)
    back = np.cross(up, left)
    # Points in the plane are complex numbers here, so that a turn is a product.
    half = _HALF_ARCH @ (1, 1j)
    typical = np.array([half[t.fdi % 10 - 1] for t in teeth])
    typical = np.where([labels.is_left(t.fdi) for t in teeth], typical, -typical.conj())
    centroids = np.array([tooth.centroid_mm for tooth in teeth])
    found = centroids @ (left + 1j * back)
    turn = np.angle(np.vdot(typical - typical.mean(), found - found.mean()) + 50)
    left, back = np.cos(turn) * left + np.sin(turn) * back, np.cos(turn) * back - np.sin(turn) * left
    curve = np.concatenate([-half[::-1].conj(), half]) - typical.mean() + found.mean() * np.exp(-1j * turn)
    return Arch(np.array([left, back, up]), _even(np.column_stack([curve.real, curve.imag])))


def _bent_through(arch: Arch, targets_mm: np.ndarray) -> Arch:
    along, out, _ = arch.unroll(targets_mm).T
    knots = np.arange(len(arch.curve_mm)) * STEP_MM
    weights = np.exp(-0.5 * ((knots[:, None] - along) / _STIFFNESS_MM) ** 2) + 1e-3
    shift = ndimage.gaussian_filter1d(weights @ out.clip(-10, 10) / weights.sum(axis=1), 4 / STEP_MM)
    return Arch(arch.axes, _even(arch.curve_mm + shift[:, None] * arch.outwards))


def _even(points: np.ndarray) -> np.ndarray:
    """A smooth line near the given one, with its points STEP_MM apart."""
    smooth = ndimage.gaussian_filter1d(_spaced(points), 2.5 / STEP_MM, axis=0, mode="nearest")
    return _spaced(smooth)


def _spaced(points: np.ndarray) -> np.ndarray:
    along = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1))])
    return _interpolate(np.arange(0, along[-1], STEP_MM), along, points)


def _interpolate(at: np.ndarray, knots: np.ndarray, values: np.ndarray) -> np.ndarray:
    return np.column_stack([np.interp(at, knots, column) for column in values.T])
