"""A tooth's measurements, from its outline."""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from gnathion.core.field import Field
from gnathion.core.labels import UNNUMBERED_TEETH, is_upper
from gnathion.core.mesh import Mesh, isosurface
from gnathion.core.tooth import Point, Tooth
from gnathion.core.volume import Volume

END_SHARE = 0.35  # of the length: the crown at one end, the apical part of the roots at the other
LEAST_ROOT_MM = 2.0  # a tip is a root of its own when it stands this far clear of the others
STEEP = 0.7  # the sine of an axis's slope, from which the jaw tells which end is the crown


def measure_tooth(
    scan: Volume, fdi: int, tooth: Volume, pulp: Volume | None, *, confidence: float | None = None
) -> Tooth:
    """`tooth` and `pulp` cross 0.5 at their surfaces. What the field of view cuts is not measured."""
    mesh = isosurface(tooth)
    points = tooth.grid.to_world(np.argwhere(tooth.data > 0.5))
    near = scan.crop(scan.grid.box(tooth.grid.corners_mm, margin=int(3 / scan.grid.spacing_mm.min()) + 2))
    cut = not Field.around(near, points).holds(mesh.vertices).all()
    axis = _long_axis(points, fdi, cut=cut)
    apices = () if cut else _apices(mesh, axis)
    pulp_mm3 = None if pulp is None else float(np.count_nonzero(pulp.data > 0.5) * pulp.grid.voxel_mm3)
    return Tooth(
        fdi=fdi,
        confidence=confidence,
        cut_by_field=cut,
        centroid_mm=tuple(points.mean(axis=0).tolist()),
        long_axis=tuple(axis.tolist()),
        volume_mm3=None if cut else len(points) * tooth.grid.voxel_mm3,
        pulp_volume_mm3=None if cut else pulp_mm3,
        length_mm=None if cut else float(np.ptp(mesh.vertices @ axis)),
        root_count=None if cut else len(apices),
        apices_mm=apices,
        mesh=mesh,
    )


def _long_axis(points_mm: np.ndarray, fdi: int, *, cut: bool) -> np.ndarray:
    """The direction of greatest spread, towards the crown.

    It is approached from the vertical in a few steps, so a squat or cut tooth's axis stays near that.
    """
    offsets = points_mm - points_mm.mean(axis=0)
    spread = offsets.T @ offsets / len(offsets) + 1e-3 * np.eye(3)
    sizes, directions = np.linalg.eigh(spread)
    elongated = sizes[2] > 1.6 * sizes[1] and (not cut or abs(directions[2, 2]) > STEEP)
    axis = directions[:, 2] if elongated else np.linalg.matrix_power(spread, 1 if cut else 4)[:, 2]
    axis = axis / np.linalg.norm(axis)
    if fdi not in UNNUMBERED_TEETH and abs(axis[2]) > STEEP:
        return axis if (axis[2] < 0) == is_upper(fdi) else -axis
    along = offsets @ axis
    reach = END_SHARE * np.ptp(along)
    return axis if np.sum(along > along.max() - reach) >= np.sum(along < along.min() + reach) else -axis


def _apices(mesh: Mesh, axis: np.ndarray) -> tuple[Point, ...]:
    """The lowest point of each root, deepest first."""
    heights = mesh.vertices @ axis
    edges = np.stack([mesh.faces.ravel(), np.roll(mesh.faces, 1, axis=1).ravel()])
    has_lower = np.zeros(len(heights), bool)
    has_lower[edges[0, heights[edges[1]] < heights[edges[0]]]] = True
    dips = np.flatnonzero(~has_lower & (heights < heights.min() + END_SHARE * np.ptp(heights)))
    dips = dips[np.argsort(heights[dips], kind="stable")]
    tops = heights[edges].max(axis=0)
    apices, rest = [dips[0]], dips[1:]
    while len(rest):
        below = edges[:, tops < heights[rest[0]] + LEAST_ROOT_MM]
        graph = sparse.coo_array((np.ones(below.shape[1], bool), tuple(below)), shape=(len(heights),) * 2)
        pieces = connected_components(graph, directed=False)[1]
        if (
            pieces[rest[0]] not in pieces[heights < heights[rest[0]]]
            and pieces[rest[0]] not in pieces[apices]
        ):
            apices.append(rest[0])
        rest = rest[pieces[rest] != pieces[rest[0]]]
    return tuple(tuple(point) for point in mesh.vertices[apices].tolist())
