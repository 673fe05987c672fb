"""Small overlapping patches of a surface, over which values are averaged."""

import numpy as np
from scipy import sparse
from scipy.spatial import KDTree

from gnathion.core.mesh import Mesh


def spread_over(mesh: Mesh, among: np.ndarray, spacing_mm: float) -> np.ndarray:
    """Indices of some of the vertices `among`, about `spacing_mm` apart, on both faces of a thin plate."""
    cells = np.floor((mesh.vertices[among] - mesh.vertices.min(axis=0)) / spacing_mm).astype(np.int64)
    keys = (cells @ [1 << 32, 1 << 16, 1]) * 2 + (mesh.normals[among, 0] > 0)
    return among[np.unique(keys, return_index=True)[1]]


def patch_means(mesh: Mesh, centres: np.ndarray, members: np.ndarray, radius_mm: float) -> sparse.csr_array:
    """The matrix that averages values at the vertices `members` around each of the vertices `centres`.

    The weights are a Gaussian of σ `radius_mm`. A member that faces another way has none, and a centre with
    no member near has a row of zeros.
    """
    pairs = KDTree(mesh.vertices[centres]).sparse_distance_matrix(
        KDTree(mesh.vertices[members]), 2.2 * radius_mm, output_type="ndarray"
    )
    rows, columns = pairs["i"], pairs["j"]
    agreement = np.einsum("ij,ij->i", mesh.normals[centres[rows]], mesh.normals[members[columns]])
    weights = np.exp(-0.5 * (pairs["v"] / radius_mm) ** 2) * np.maximum(agreement, 0) ** 2
    weights /= np.maximum(np.bincount(rows, weights, len(centres)), 1e-12)[rows]
    return sparse.csr_array((weights.astype(np.float32), (rows, columns)), shape=(len(centres), len(members)))
