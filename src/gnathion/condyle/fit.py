"""Cortical thickness and the outer edge from the grey values, with blur and density taken from the scan."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from gnathion.condyle import profiles, steps
from gnathion.condyle.field import Field
from gnathion.condyle.patches import patch_means, spread_over
from gnathion.condyle.rays import distance_to
from gnathion.condyle.thickness import (
    MEASURED,
    NO_CORTEX,
    TOO_COARSE,
    UNRESOLVED,
    ThicknessMap,
    voxel_size_along,
)
from gnathion.core.mesh import Mesh
from gnathion.core.volume import Volume

SITE_SPACING_MM = 0.9
NEIGHBOURS_MM = 1.5
FEWEST_SITES = 30
SHARED_SITES = 400  # that many are enough to tell blur and density
WIDEST_BLUR_MM = 0.65  # catches a coarse scan that was resampled to small voxels
THINNEST_MM = 0.1
THICKEST_MM = 4.2
FURTHEST_EDGE_MM = 0.8
SMALLEST_CONTRAST = 0.2  # between cortex and marrow, as a share of that between cortex and soft tissue
MODEL_ERROR_MM, MODEL_ERROR = 0.02, 0.02  # what the fit cannot see of its own error: a floor and a share


@dataclass(frozen=True, eq=False)
class CortexFit:
    """One value for each vertex."""

    thickness: ThicknessMap
    edge_mm: np.ndarray  # how far outside the vertex the bone ends; NaN where that is not known
    edge_deviation_mm: np.ndarray


def fit_cortex(
    scan: Volume,
    field: Field,
    mesh: Mesh,
    usable: np.ndarray,
    *,
    bone: Volume | None = None,
    skull: Volume | None = None,
) -> CortexFit:
    """Fit steps at sites spread over the `usable` vertices, and interpolate between the sites.

    `bone` and `skull` are probabilities, which tell where the opposite cortex and the fossa begin.
    """
    sites = spread_over(mesh, np.flatnonzero(usable), SITE_SPACING_MM)
    sampled = (
        _profiles_at(sites, scan, field, mesh, usable, bone, skull) if len(sites) >= FEWEST_SITES else None
    )
    if sampled is None:
        unknown = np.full(len(usable), np.nan)
        return CortexFit(ThicknessMap(unknown, unknown, np.full(len(usable), UNRESOLVED)), unknown, unknown)
    shared = steps.fit_shared(sampled.subset(np.arange(0, len(sites), len(sites) // SHARED_SITES + 1)))
    fitted = _fit_with_neighbours(sampled, shared, patch_means(mesh, sites, sites, NEIGHBOURS_MM))

    mm, edge_mm = fitted.values[:, steps.THICKNESS], fitted.values[:, steps.EDGE]
    deviation = fitted.deviations[:, steps.THICKNESS]
    uncertainty = 1.96 * np.sqrt(deviation**2 + MODEL_ERROR_MM**2 + (MODEL_ERROR * mm) ** 2)
    # Linear interpolation between voxels adds a variance of a sixth of their squared size.
    variance = (
        np.exp(2 * fitted.values[:, steps.LOG_BLUR])
        - voxel_size_along(scan.grid, mesh.normals[sites]) ** 2 / 6
    )
    blur_mm = np.sqrt(np.maximum(variance, 0))
    status = _status(fitted, uncertainty, blur_mm)

    vertices = np.arange(len(usable))
    means = patch_means(mesh, vertices, sites, SITE_SPACING_MM / 2)

    def at_vertices(values: np.ndarray, known: np.ndarray) -> np.ndarray:
        share = means @ known.astype(float)
        return np.where(usable & (share > 0.5), means @ (values * known) / np.maximum(share, 0.5), np.nan)

    vertex_mm = at_vertices(mm, (status == MEASURED) | (status == NO_CORTEX))
    too_blurred = means @ (status == TOO_COARSE).astype(float) >= 0.5
    vertex_status = np.select(
        [too_blurred, np.isnan(vertex_mm), vertex_mm < THINNEST_MM],
        [TOO_COARSE, UNRESOLVED, NO_CORTEX],
        MEASURED,
    )
    vertex_uncertainty = at_vertices(uncertainty, (status == MEASURED) | (status == NO_CORTEX))
    edge_known = (np.abs(edge_mm) < FURTHEST_EDGE_MM) & (fitted.deviations[:, steps.EDGE] < 0.2)
    thickness = ThicknessMap(vertex_mm, vertex_uncertainty, vertex_status, float(np.median(blur_mm)))
    return CortexFit(
        thickness, at_vertices(edge_mm, edge_known), at_vertices(fitted.deviations[:, steps.EDGE], edge_known)
    )


def _fit_with_neighbours(
    sampled: steps.Profiles, shared: steps.Shared, means: sparse.csr_array
) -> steps.Steps:
    """Fit each profile alone, and then again from what its neighbours found.

    A trabecula that touches the cortex can pass for part of it, but does not do so over a whole
    neighbourhood.
    """
    alone = steps.fit_steps(sampled, shared)
    mm = alone.values[:, steps.THICKNESS]
    weights = 1 / (alone.deviations[:, steps.THICKNESS] ** 2 + 0.05**2) / (mm + 0.5)
    usual_mm = (means @ (weights * mm)) / (means @ weights)
    mean, spread = sampled.mean.copy(), sampled.spread.copy()
    mean[:, steps.THICKNESS], spread[:, steps.THICKNESS] = usual_mm, 0.1 + 0.1 * usual_mm
    return steps.fit_steps(replace(sampled, mean=mean, spread=spread), shared)


def _profiles_at(
    sites: np.ndarray,
    scan: Volume,
    field: Field,
    mesh: Mesh,
    usable: np.ndarray,
    bone: Volume | None,
    skull: Volume | None,
) -> steps.Profiles | None:
    raw, valid = profiles.average_profiles(scan, field, mesh, sites, np.flatnonzero(usable))
    grey = profiles.scaled(raw)
    if grey is None:
        return None
    points, normals = mesh.vertices[sites], mesh.normals[sites]
    chord_mm = gap_mm = np.full(len(sites), np.inf)
    if bone is not None:
        chord_mm = 0.6 + distance_to(
            bone.with_data(1 - bone.data), points - 0.6 * normals, -normals, reach_mm=8.0
        )
    if skull is not None:
        gap_mm = distance_to(skull, points, normals, reach_mm=profiles.X_MM[-1])
    return profiles.with_priors(grey, valid, points, normals, scan.grid, chord_mm, gap_mm)


def _status(fitted: steps.Steps, uncertainty_mm: np.ndarray, blur_mm: np.ndarray) -> np.ndarray:
    v = fitted.values.T
    unresolved = (
        (uncertainty_mm > np.maximum(0.4, 0.5 * v[steps.THICKNESS]))
        | (v[steps.THICKNESS] > THICKEST_MM)
        | (np.abs(v[steps.EDGE]) > FURTHEST_EDGE_MM)
        | (v[steps.DENSITY] - v[steps.MARROW] < SMALLEST_CONTRAST * (v[steps.DENSITY] - v[steps.TISSUE]))
        | (v[steps.EDGE] - v[steps.THICKNESS] - v[steps.OPPOSITE] < 2 * blur_mm)
    )
    return np.select(
        [blur_mm > WIDEST_BLUR_MM, unresolved, v[steps.THICKNESS] < THINNEST_MM],
        [TOO_COARSE, UNRESOLVED, NO_CORTEX],
        MEASURED,
    )
