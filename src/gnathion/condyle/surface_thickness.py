"""The thickness of Kim et al. (2021): from the outer surface to the marrow's, along the marrow's normal."""

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from gnathion.condyle.process import SMOOTHING_MM, Process
from gnathion.condyle.thickness import MEASURED, NO_CORTEX, UNRESOLVED, ThicknessMap
from gnathion.condyle.tissues import JointTissues
from gnathion.core.mesh import isosurface

THICKEST_MM = 6.0
THINNEST_MM = 0.1


def surface_thickness(tissues: JointTissues, process: Process) -> ThicknessMap:
    """The shortest segment from a point to a smooth surface meets it at a right angle, so that is taken.

    It rests on the labels alone, and has no interval.
    """
    vertices = process.mesh.vertices
    unknown = np.full(len(vertices), np.nan)
    grid = tissues.marrow.grid
    marrow = tissues.marrow.crop(grid.box(vertices, margin=8))
    marrow = marrow.with_data(
        ndimage.gaussian_filter(marrow.data, SMOOTHING_MM / grid.spacing_mm, truncate=2.5)
    )
    if marrow.data.max() <= 0.5:
        return ThicknessMap(unknown, unknown, np.full(len(vertices), UNRESOLVED))
    inner = isosurface(marrow)
    distances, nearest = KDTree(inner.vertices).query(vertices)
    along_normal = np.sum((vertices - inner.vertices[nearest]) * inner.normals[nearest], axis=1)
    # The nearest vertex lies up to a voxel beside the segment's foot, which matters for thin cortex only.
    mm = np.maximum(along_normal, np.sqrt(np.maximum(distances**2 - grid.spacing_mm.max() ** 2, 0)))
    status = np.select([mm < THINNEST_MM, mm > THICKEST_MM], [NO_CORTEX, UNRESOLVED], MEASURED)
    return ThicknessMap(mm, unknown, status)
