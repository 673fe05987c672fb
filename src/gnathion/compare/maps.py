"""Maps of surface and thickness change, and which of it stands out from noise."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from gnathion.compare.rigid import Match
from gnathion.condyle.fit import fit_cortex
from gnathion.condyle.patches import patch_means
from gnathion.condyle.thickness import (
    COARSEST_MM,
    CUT_FACE,
    MEASURED,
    NO_CORTEX,
    SMALLEST_FRACTION,
    ThicknessMap,
    voxel_size_along,
)
from gnathion.core.change import ChangeMap
from gnathion.core.condyle import REGIONS, Condyle
from gnathion.core.field import Field
from gnathion.core.grid import transform
from gnathion.core.mesh import Mesh

DETECTION_DEVIATIONS = 3.0  # a head has some hundred independent spots, so two would not do
SMALLEST_PATCH_MM2 = 4.0
EDGE_ERROR_MM = 0.03  # what a fitted edge may be off by, unseen, all over one scan
SEGMENTED_ERROR_MM, SEGMENTED_ERROR_VOXELS = 0.2, 0.35  # of a surface that the grey values did not refine
THINNEST_SEEN_MM = 0.1
FURTHEST_MM = 8.0


@dataclass(frozen=True, eq=False)
class Outline:
    """A visit's surface, moved onto the edge that its grey values show, with standard errors."""

    mesh: Mesh
    points_mm: np.ndarray
    deviation_mm: np.ndarray  # NaN on a cut face
    thickness_mm: np.ndarray  # 0 where there is no cortex
    thickness_deviation_mm: np.ndarray


def outline_of(condyle: Condyle) -> Outline:
    mesh, joint, stored = condyle.mesh, condyle.joint, condyle.thickness
    whole, voxel_mm = stored.vertex_status != CUT_FACE, voxel_size_along(joint.grid, mesh.normals)
    fit = fit_cortex(joint, Field.around(joint, mesh.vertices), mesh, whole & (voxel_mm <= COARSEST_MM))
    deviation = np.where(
        np.isnan(fit.edge_mm),
        np.maximum(SEGMENTED_ERROR_MM, SEGMENTED_ERROR_VOXELS * voxel_mm),
        np.hypot(fit.edge_deviation_mm, EDGE_ERROR_MM),
    )
    # The stored fit is the better one, since it knew where the fossa lay.
    cortex = (
        ThicknessMap(stored.vertex_mm, stored.vertex_uncertainty_mm, stored.vertex_status)
        if stored.method == "fit"
        else fit.thickness
    )
    kinds = [cortex.status == MEASURED, cortex.status == NO_CORTEX]
    return Outline(
        mesh,
        mesh.vertices + np.nan_to_num(fit.edge_mm)[:, None] * mesh.normals,
        np.where(whole, deviation, np.nan),
        np.select(kinds, [cortex.mm, 0.0], np.nan),
        np.select(kinds, [cortex.uncertainty_mm / 1.96, THINNEST_SEEN_MM], np.nan),
    )


def change_maps(before: Condyle, after: Condyle, match: Match) -> tuple[ChangeMap, ChangeMap]:
    """The surface's and the thickness's change at each vertex of the first visit."""
    first, second = outline_of(before), outline_of(after)
    back = np.linalg.inv(match.fixed_to_moving)
    points, normals = transform(back, second.points_mm), second.mesh.normals @ back[:3, :3].T
    # A partner lies near and faces the same way: a unit of difference between normals counts as 1 mm.
    partner = KDTree(np.hstack([points, normals])).query(np.hstack([first.points_mm, first.mesh.normals]))[1]
    offsets = points[partner] - first.points_mm
    between = first.mesh.normals + normals[partner]
    moved = np.sum(offsets * between, axis=1) / np.maximum(np.linalg.norm(between, axis=1), 1e-6)
    seen = Field.around(after.joint, after.mesh.vertices).holds(
        transform(match.fixed_to_moving, first.points_mm)
    )
    paired = seen & (np.linalg.norm(offsets, axis=1) < FURTHEST_MM) & (np.linalg.norm(between, axis=1) > 1)
    misplaced = match.deviation_mm(first.points_mm, first.mesh.normals)
    surface_deviation = np.sqrt(first.deviation_mm**2 + second.deviation_mm[partner] ** 2 + misplaced**2)
    thickness_deviation = np.hypot(first.thickness_deviation_mm, second.thickness_deviation_mm[partner])
    return (
        _change_map(before, np.where(paired, moved, np.nan), surface_deviation),
        _change_map(
            before,
            np.where(paired, second.thickness_mm[partner] - first.thickness_mm, np.nan),
            thickness_deviation,
        ),
    )


def _change_map(condyle: Condyle, change_mm: np.ndarray, deviation_mm: np.ndarray) -> ChangeMap:
    mesh, regions = condyle.mesh, condyle.thickness.vertex_region
    areas, known = mesh.vertex_areas_mm2, np.isfinite(change_mm + deviation_mm)
    change_mm = np.where(known, change_mm, np.nan)
    detectable = np.where(known, DETECTION_DEVIATIONS * deviation_mm, np.nan)
    lost, gained = _in_patches(mesh, change_mm < -detectable), _in_patches(mesh, change_mm > detectable)
    head = regions > 0

    def share(part: np.ndarray) -> float:
        return float(areas[part & known].sum() / max(areas[part].sum(), 1e-9))

    def mean_mm(part: np.ndarray) -> float | None:
        if share(part) < SMALLEST_FRACTION:
            return None
        return float(np.average(change_mm[part & known], weights=areas[part & known]))

    def peak_mm(detected: np.ndarray) -> float | None:
        """The mean over a small patch, since the extreme vertex would be the noisiest too."""
        centres = np.flatnonzero(detected & head)
        if not len(centres):
            return None
        means = patch_means(mesh, centres, np.flatnonzero(known), 0.5) @ change_mm[known]
        return float(means[np.argmax(np.abs(means))])

    return ChangeMap(
        compared_fraction=share(head),
        detectable_mm=float(np.median(detectable[head & known])) if (head & known).any() else None,
        mean_mm=mean_mm(head),
        region_mean_mm={name: mean_mm(regions == 1 + index) for index, name in enumerate(REGIONS)},
        loss_area_mm2=float(areas[lost & head].sum()),
        gain_area_mm2=float(areas[gained & head].sum()),
        deepest_loss_mm=peak_mm(lost),
        highest_gain_mm=peak_mm(gained),
        vertex_mm=change_mm.astype(np.float32),
        vertex_detectable_mm=detectable.astype(np.float32),
        vertex_detected=lost | gained,
    )


def _in_patches(mesh: Mesh, marked: np.ndarray) -> np.ndarray:
    """The marked vertices that lie in a connected patch of at least SMALLEST_PATCH_MM2."""
    edges = np.stack([mesh.faces.ravel(), np.roll(mesh.faces, 1, axis=1).ravel()])
    edges = edges[:, marked[edges].all(axis=0)]
    graph = sparse.coo_array((np.ones(edges.shape[1]), edges), shape=(len(marked),) * 2)
    patch = connected_components(graph, directed=False)[1]
    return marked & (np.bincount(patch, mesh.vertex_areas_mm2)[patch] >= SMALLEST_PATCH_MM2)
