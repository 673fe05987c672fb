"""Moving a volume onto another grid."""

import numpy as np
from scipy import ndimage, sparse

from gnathion.core.grid import Grid, affine_of
from gnathion.core.volume import Volume

ALIGNED_VOXELS = 0.02  # grids count as parallel when no voxel is further off than this
SLAB_VOXELS, PART_VOXELS = 1 << 20, 1 << 22
LEAST_PLANES = 4  # neighbouring parts read a few planes twice


def resample(volume: Volume, grid: Grid, *, outside: float = 0.0) -> Volume:
    """Interpolate linearly onto `grid` as float32, averaging wherever the new voxels are larger.

    Only the part of the volume under `grid` is read, a slab at a time, so a large scan is never copied.
    """
    reach = int(np.ceil(grid.spacing_mm.max() / volume.grid.spacing_mm.min())) + 1
    source = volume.crop(volume.grid.box(grid.corners_mm, margin=reach))
    if source.data.size == 0:
        return Volume(np.full(grid.shape, outside, np.float32), grid.affine)
    mapping = np.linalg.inv(source.affine) @ grid.affine
    axes = np.abs(mapping[:3, :3]).argmax(axis=0)
    skew = np.abs(mapping[:3, :3]) * grid.shape
    skew[axes, range(3)] = 0
    if len(set(axes)) == 3 and skew.sum(axis=1).max() < ALIGNED_VOXELS:
        data = _along_axes(source.data.transpose(axes), mapping[[*axes, 3]], grid.shape, outside)
    else:
        data = _oblique(source, grid, outside)
    return Volume(data, grid.affine)


def resample_labels(labels: Volume, grid: Grid) -> Volume:
    """Take the nearest label for each voxel of `grid`; 0 outside."""
    mapping = np.linalg.inv(labels.affine) @ grid.affine
    data = ndimage.affine_transform(
        labels.data, mapping, output_shape=grid.shape, order=0, mode="grid-constant"
    )
    return Volume(data, grid.affine)


def _tent_weights(positions: np.ndarray, size: int, step: float) -> sparse.csr_array:
    """One row of weights per position: the linear interpolant's mean over about one new voxel.

    A wider tent would blur alike, but would also shift each sample a little.
    """
    half = np.sqrt(max(step**2 - 1, 1e-8) / 2)
    taps = np.floor(positions)[:, None] + np.arange(-np.ceil(half), np.ceil(half) + 2)
    ends = np.clip(taps - positions[:, None] + np.reshape([half, -half], (2, 1, 1)), -1, 1)
    weights = np.subtract(*(ends - ends * np.abs(ends) / 2))
    weights = (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)
    rows = np.repeat(np.arange(len(positions)), taps.shape[1])
    columns = np.clip(taps, 0, size - 1).astype(int).ravel()
    matrix = sparse.csr_array((weights.ravel(), (rows, columns)), shape=(len(positions), size))
    matrix.eliminate_zeros()
    return matrix


def _apply(weights: sparse.csr_array, data: np.ndarray, axis: int) -> np.ndarray:
    """Multiply along one axis, in slabs that stay in the cache."""
    front = np.moveaxis(data, axis, 0)
    if abs(front.strides[1]) < abs(front.strides[2]):
        return np.moveaxis(_apply(weights, front.swapaxes(1, 2), 0).swapaxes(1, 2), 0, axis)
    result = np.empty((weights.shape[0], *front.shape[1:]), np.float32)
    rows = max(SLAB_VOXELS // (front.shape[0] * front.shape[2]), 1)
    for start in range(0, front.shape[1], rows):
        slab = np.ascontiguousarray(front[:, start : start + rows], dtype=np.float32)
        product = weights @ slab.reshape(len(slab), -1)
        result[:, start : start + rows] = product.reshape(-1, *slab.shape[1:])
    return np.moveaxis(result, 0, axis)


def _shrunk(weights: list[sparse.csr_array], data: np.ndarray) -> np.ndarray:
    """Along each axis in turn, a few new planes at a time, so that no large array is made on the way."""
    result = np.empty([matrix.shape[0] for matrix in weights], np.float32)
    planes = max(PART_VOXELS // data[0].size, LEAST_PLANES)
    for start in range(0, len(result), planes):
        rows = weights[0][start : start + planes]
        read = slice(rows.indices.min(), rows.indices.max() + 1)
        part = _apply(rows[:, read], data[read], 0)
        result[start : start + planes] = _apply(weights[2], _apply(weights[1], part, 1), 2)
    return result


def _along_axes(data: np.ndarray, mapping: np.ndarray, shape: tuple[int, ...], outside: float) -> np.ndarray:
    sizes = data.shape
    positions = [mapping[a, 3] + mapping[a, a] * np.arange(shape[a]) for a in range(3)]
    weights = [_tent_weights(positions[a], sizes[a], mapping[a, a]) for a in range(3)]
    # The fastest axis needs a transposition, so it is done while the array is at its smallest.
    slowest_first = np.argsort([-abs(stride) for stride in data.strides])
    if np.prod(shape) <= data.size:
        data = _shrunk([weights[a] for a in slowest_first], data.transpose(slowest_first))
        data = data.transpose(np.argsort(slowest_first))
    else:
        for axis in slowest_first[::-1]:
            data = _apply(weights[axis], data, axis)
    for axis, position in enumerate(positions):
        np.moveaxis(data, axis, 0)[(position < -0.5) | (position > sizes[axis] - 0.5)] = outside
    return data


def _oblique(source: Volume, grid: Grid, outside: float) -> np.ndarray:
    import SimpleITK

    factors = np.maximum(grid.spacing_mm.min() / source.grid.spacing_mm, 1)
    counts = np.maximum(np.round(source.data.shape / factors), 1).astype(int)
    factors = source.data.shape / counts
    shrink = affine_of(np.diag(factors), (factors - 1) / 2)
    smaller = _along_axes(source.data, shrink, tuple(counts), outside)
    mapping = np.linalg.inv(source.affine @ shrink) @ grid.affine
    # ITK counts axes in the opposite order to NumPy.
    move = SimpleITK.AffineTransform(mapping[2::-1, 2::-1].ravel().tolist(), mapping[2::-1, 3].tolist())
    moved = SimpleITK.Resample(
        SimpleITK.GetImageFromArray(smaller), list(grid.shape[::-1]), move, defaultPixelValue=float(outside)
    )
    return SimpleITK.GetArrayFromImage(moved)
