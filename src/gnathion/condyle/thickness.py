"""What both thickness methods share: where a scan is too coarse, and the statistics of a map."""

from dataclasses import asdict, dataclass

import numpy as np

from gnathion.core.condyle import REGIONS, VERTEX_STATUS, Thickness, ThicknessMethod, ThicknessSummary
from gnathion.core.grid import Grid
from gnathion.core.mesh import Mesh

MEASURED, CUT_FACE, TOO_COARSE, NO_CORTEX, UNRESOLVED = range(len(VERTEX_STATUS))
COARSEST_MM = 0.7  # the voxel size along a normal past which thickness is withheld
SMALLEST_FRACTION = 0.2  # of a surface; statistics of less than this would not stand for it


@dataclass(frozen=True, eq=False)
class ThicknessMap:
    """One value for each vertex. Only those whose status is MEASURED mean anything."""

    mm: np.ndarray
    uncertainty_mm: np.ndarray
    status: np.ndarray
    blur_mm: float | None = None


def axis_shares(grid: Grid, normals: np.ndarray) -> np.ndarray:
    """How much of each normal lies along each axis of the grid: squared cosines, shape (n, 3)."""
    return (normals @ (grid.affine[:3, :3] / grid.spacing_mm)) ** 2


def voxel_size_along(grid: Grid, normals: np.ndarray) -> np.ndarray:
    return np.sqrt(axis_shares(grid, normals) @ grid.spacing_mm**2)


def summarise(
    thickness: ThicknessMap, mesh: Mesh, vertex_region: np.ndarray, method: ThicknessMethod
) -> Thickness:
    measured = thickness.status == MEASURED
    mm = np.where(measured, thickness.mm, np.nan).astype(np.float32)

    def over(part: np.ndarray) -> ThicknessSummary:
        return _statistics(mm[part], mesh.vertex_areas_mm2[part])

    return Thickness(
        **asdict(over(vertex_region > 0)),
        method=method,
        blur_mm=thickness.blur_mm,
        regions={name: over(vertex_region == 1 + index) for index, name in enumerate(REGIONS)},
        vertex_mm=mm,
        vertex_uncertainty_mm=np.where(measured, thickness.uncertainty_mm, np.nan).astype(np.float32),
        vertex_status=thickness.status.astype(np.uint8),
        vertex_region=vertex_region,
    )


def _statistics(mm: np.ndarray, areas_mm2: np.ndarray) -> ThicknessSummary:
    known = np.isfinite(mm)
    fraction = float(np.average(known, weights=areas_mm2)) if known.any() else 0.0
    if fraction < SMALLEST_FRACTION:
        return ThicknessSummary(fraction, None, None, None, None, None, None)
    mm, areas_mm2 = mm[known], areas_mm2[known]
    quantiles = np.quantile(mm, [0.5, 0.05, 0.25, 0.75, 0.95], weights=areas_mm2, method="inverted_cdf")
    return ThicknessSummary(fraction, float(np.average(mm, weights=areas_mm2)), *quantiles.tolist())
