"""The gaps between the head and the temporal bone."""

import numpy as np

from gnathion.condyle.landmarks import Head
from gnathion.condyle.rays import distance_to
from gnathion.core.condyle import JointSpaces
from gnathion.core.mesh import Mesh
from gnathion.core.volume import Volume

WIDEST_SPACE_MM = 10.0
SECTOR_DEGREES = 15.0  # to either side of the direction that names a space
MIDDLE_MM = 2.5  # to either side of the head's middle


def joint_spaces(mesh: Mesh, head: Head, skull: Volume | None) -> JointSpaces:
    """The median gap along the normals that point up, 45° forwards and 45° backwards, at mid-width."""
    if skull is None:
        return JointSpaces(None, None, None)
    up, across = head.axes.vertical, head.axes.across
    angles = np.degrees(np.arctan2(mesh.normals @ np.cross(up, across), mesh.normals @ up))
    middle = (head.vertex_region > 0) & (np.abs((mesh.vertices - head.centre_mm) @ across) < MIDDLE_MM)

    def space_mm(degrees: float) -> float | None:
        sector = middle & (np.abs(angles - degrees) < SECTOR_DEGREES)
        if not sector.any():
            return None
        gaps = distance_to(skull, mesh.vertices[sector], mesh.normals[sector], reach_mm=WIDEST_SPACE_MM)
        median = np.quantile(gaps, 0.5, method="lower")
        return float(median) if np.isfinite(median) else None

    return JointSpaces(anterior_mm=space_mm(-45), superior_mm=space_mm(0), posterior_mm=space_mm(45))
