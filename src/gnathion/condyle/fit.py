"""Cortical thickness and the outer edge from the grey values, with blur and density taken from the scan."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from gnathion.condyle import profiles, steps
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
from gnathion.core.field import Field
from gnathion.core.mesh import Mesh
from gnathion.core.volume import Volume

SITE_SPACING_MM = 0.9
NEIGHBOURS_MM = 1.5
MOST_SCATTER = 4.0  # between neighbours, in standard deviations of a fit
FEWEST_SITES = 30
SHARED_SITES = 400  # that many are enough to tell blur and density
WIDEST_BLUR_MM = 0.65  # catches a coarse scan that was resampled to small voxels
THINNEST_MM = 0.1
THICKEST_MM = 4.2
FURTHEST_EDGE_MM = 0.8
SMALLEST_CONTRAST = 0.2  # between cortex and marrow, as a share of that between cortex and soft tissue
CLEAR_OF_NOISE = 8.0  # and in standard deviations: under that, noise on solid bone passes for thin cortex
# The parts of a thickness's standard error. The weights were fitted on validation joints and analytic shells.
OWN_ERROR, NEIGHBOUR_ERROR, BLUR_ERROR = 0.42, 0.65, 0.06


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
    sampled = None
    if len(sites) >= FEWEST_SITES:
        neighbours = patch_means(mesh, sites, sites, NEIGHBOURS_MM)
        sampled = _profiles_at(sites, neighbours, scan, field, mesh, usable, bone, skull)
    if sampled is None:
        unknown = np.full(len(usable), np.nan)
        return CortexFit(ThicknessMap(unknown, unknown, np.full(len(usable), UNRESOLVED)), unknown, unknown)
    shared = steps.fit_shared(sampled.subset(np.arange(0, len(sites), len(sites) // SHARED_SITES + 1)))
    fitted, scatter_mm = _fit_with_neighbours(sampled, shared, neighbours)

    mm, edge_mm = fitted.values[:, steps.THICKNESS], fitted.values[:, steps.EDGE]
    sigma_mm = np.exp(fitted.values[:, steps.LOG_BLUR])
    errors = [
        OWN_ERROR * fitted.deviations[:, steps.THICKNESS],
        fitted.shared_deviations[:, steps.THICKNESS],
        NEIGHBOUR_ERROR * scatter_mm,
        BLUR_ERROR * sigma_mm,
    ]
    uncertainty = 1.96 * np.linalg.norm(errors, axis=0)
    # Linear interpolation between voxels adds a variance of a sixth of their squared size.
    blur_mm = np.sqrt(np.maximum(sigma_mm**2 - voxel_size_along(scan.grid, mesh.normals[sites]) ** 2 / 6, 0))
    status = _status(fitted, uncertainty, blur_mm, sampled.noise, neighbours)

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
    edge_deviation = np.hypot(fitted.deviations, fitted.shared_deviations)[:, steps.EDGE]
    edge_known = (np.abs(edge_mm) < FURTHEST_EDGE_MM) & (edge_deviation < 0.2)
    thickness = ThicknessMap(vertex_mm, vertex_uncertainty, vertex_status, float(np.median(blur_mm)))
    return CortexFit(thickness, at_vertices(edge_mm, edge_known), at_vertices(edge_deviation, edge_known))


def _fit_with_neighbours(
    sampled: steps.Profiles, shared: steps.Shared, means: sparse.csr_array
) -> tuple[steps.Steps, np.ndarray]:
    """Fit each profile alone, and again from what its neighbours found; also give how far they disagree.

    A trabecula that touches the cortex can pass for part of it, but does not do so over a whole
    neighbourhood.
    """
    alone = steps.fit_steps(sampled, shared)
    mm = alone.values[:, steps.THICKNESS]
    weights = 1 / (alone.deviations[:, steps.THICKNESS] ** 2 + 0.05**2) / (mm + 0.5)
    usual_mm = (means @ (weights * mm)) / (means @ weights)
    mean, spread = sampled.mean.copy(), sampled.spread.copy()
    mean[:, steps.THICKNESS], spread[:, steps.THICKNESS] = usual_mm, 0.1 + 0.1 * usual_mm
    again = steps.fit_steps(replace(sampled, mean=mean, spread=spread), shared)
    scatter_mm = np.sqrt(means @ (mm - usual_mm) ** 2 + (again.values[:, steps.THICKNESS] - usual_mm) ** 2)
    # More than noise can explain is a true change of thickness, as at the rim of an erosion.
    return again, np.minimum(scatter_mm, MOST_SCATTER * again.deviations[:, steps.THICKNESS])


def _profiles_at(
    sites: np.ndarray,
    neighbours: sparse.csr_array,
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
    noise = profiles.noise_of(grey, neighbours)
    return profiles.with_priors(grey, valid, noise, points, normals, scan.grid, chord_mm, gap_mm)


def _status(
    fitted: steps.Steps,
    uncertainty_mm: np.ndarray,
    blur_mm: np.ndarray,
    noise: float,
    neighbours: sparse.csr_array,
) -> np.ndarray:
    v = fitted.values.T
    faintest = np.maximum(SMALLEST_CONTRAST * (v[steps.DENSITY] - v[steps.TISSUE]), CLEAR_OF_NOISE * noise)
    unresolved = (
        (uncertainty_mm > np.maximum(0.4, 0.5 * v[steps.THICKNESS]))
        | (v[steps.THICKNESS] > THICKEST_MM)
        | (np.abs(v[steps.EDGE]) > FURTHEST_EDGE_MM)
        | (v[steps.DENSITY] - v[steps.MARROW] < faintest)
        | (v[steps.EDGE] - v[steps.THICKNESS] - v[steps.OPPOSITE] < 2 * blur_mm)
    )
    unresolved |= neighbours @ unresolved.astype(float) > 0.5  # a site that passes alone owes it to noise
    return np.select(
        [blur_mm > WIDEST_BLUR_MM, unresolved, v[steps.THICKNESS] < THINNEST_MM],
        [TOO_COARSE, UNRESOLVED, NO_CORTEX],
        MEASURED,
    )
