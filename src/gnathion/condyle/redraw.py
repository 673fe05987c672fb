"""A network's cortex and marrow, moved onto the edges that the fit found in the grey values."""

import numpy as np
from scipy import ndimage

from gnathion.condyle.axes import ramp
from gnathion.condyle.fit import CortexFit
from gnathion.condyle.thickness import MEASURED, NO_CORTEX
from gnathion.condyle.tissues import JointTissues
from gnathion.core.mesh import Mesh
from gnathion.core.volume import Volume

RAMP_MM = 1.2  # both edges become straight slopes this wide, which interpolate without losing a thin cortex
REACH_VOXELS = 3  # outside the mesh
HALF_TRUSTED_MM = 0.6  # at this uncertainty the network and the fit count alike


def redrawn(tissues: JointTissues, mesh: Mesh, fit: CortexFit) -> JointTissues:
    """Each voxel follows the nearest vertex of the tissues' `mesh`, and stays where that one has no fit."""
    box = tissues.cortex.grid.box(mesh.vertices, margin=REACH_VOXELS)
    inside = tissues.crop(box)
    bone = inside.bone
    near = ndimage.maximum_filter(bone.data > 0.5, 2 * REACH_VOXELS + 1)
    vertex = _nearest_vertices(bone, mesh)[near]
    offsets = bone.grid.to_world(np.argwhere(near)) - mesh.vertices[vertex]
    depth_mm = np.nan_to_num(fit.edge_mm)[vertex] - np.einsum("ij,ij->i", offsets, mesh.normals[vertex])

    cortex = fit.thickness
    known = np.isin(cortex.status, (MEASURED, NO_CORTEX)) & np.isfinite(fit.edge_mm)
    trust = np.where(known, 1 / (1 + (cortex.uncertainty_mm / HALF_TRUSTED_MM) ** 4), 0)[vertex]
    whole, marrow_share = bone.data[near], inside.marrow_share.data[near]
    whole += trust * (ramp(depth_mm, RAMP_MM) - whole)
    marrow_share += trust * (ramp(depth_mm - np.nan_to_num(cortex.mm)[vertex], RAMP_MM) - marrow_share)

    parts = [part.with_data(part.data.copy()) for part in (tissues.cortex, tissues.marrow)]
    for part, share in zip(parts, (1 - marrow_share, marrow_share), strict=True):
        part.data[box][near] = whole * share
    return JointTissues(tissues.side, parts[0], parts[1], tissues.skull)


def _nearest_vertices(volume: Volume, mesh: Mesh) -> np.ndarray:
    """For each voxel, a vertex in the nearest voxel that holds one."""
    held = np.full(volume.data.shape, -1, np.int32)
    index = np.rint(volume.grid.to_index(mesh.vertices)).astype(int).clip(0, np.subtract(held.shape, 1))
    held[*index.T] = np.arange(len(index))
    return held[*ndimage.distance_transform_edt(held < 0, return_distances=False, return_indices=True)]
