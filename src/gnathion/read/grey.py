"""From stored values to finite grey values in the smallest type that holds them."""

import numpy as np

from gnathion.core.findings import Finding
from gnathion.read.candidate import Voxels
from gnathion.read.faults import EXPORT_AGAIN, Fault


def grey_values(voxels: Voxels) -> tuple[np.ndarray, list[Finding]]:
    """Rescale a slice at a time, in place where the type keeps its size. `voxels.stored` is used up."""
    stored = voxels.stored
    findings = _replace_non_finite(stored) if stored.dtype.kind == "f" else []
    slopes, intercepts = (np.broadcast_to(value, len(stored)) for value in (voxels.slope, voxels.intercept))
    ends = np.array([(plane.min(), plane.max()) for plane in stored], dtype=float)
    ends = ends * slopes[:, None] + intercepts[:, None]
    low, high = ends.min(), ends.max()
    if not np.abs(ends).max() <= np.finfo(np.float32).max:
        raise Fault(f"its grey values reach {np.abs(ends).max():.3g}, which no scanner gives. {EXPORT_AGAIN}")
    if low == high:
        raise Fault(f"the volume is empty: every voxel has the grey value {low:g}. {EXPORT_AGAIN}")

    whole = is_whole(slopes) and is_whole(intercepts) and all(map(is_whole, stored))
    dtype = _smallest_type(stored.dtype, low, high) if whole else np.dtype(np.float32)
    if dtype == stored.dtype and (slopes == 1).all() and not intercepts.any():
        return stored, findings
    grey = stored.view(dtype) if dtype.itemsize == stored.itemsize else np.empty(stored.shape, dtype)
    only_shifted = dtype.kind in "iu" and stored.dtype.kind in "iu" and (slopes == 1).all()
    for source, target, slope, intercept in zip(stored, grey, slopes, intercepts, strict=True):
        if only_shifted:  # integers wrap around, so a sum that fits is right even if its terms do not fit
            np.add(source.astype(dtype, copy=False), np.int64(intercept).astype(dtype), out=target)
        else:
            target[...] = source * slope + intercept
    return grey, findings


def is_whole(values: np.ndarray) -> bool:
    return values.dtype.kind != "f" or bool((values == np.rint(values)).all())


def _smallest_type(stored: np.dtype, low: float, high: float) -> np.dtype:
    choices = ["uint8", "int8"] if stored.itemsize == 1 else []
    for name in (*choices, "int16", "uint16"):
        if np.iinfo(name).min <= low and high <= np.iinfo(name).max:
            return np.dtype(name)
    return np.dtype(np.float32)


def _replace_non_finite(stored: np.ndarray) -> list[Finding]:
    count = sum(plane.size - np.count_nonzero(np.isfinite(plane)) for plane in stored)
    if count == 0:
        return []
    if count == stored.size:
        raise Fault(f"the volume is empty: no voxel holds a number. {EXPORT_AGAIN}")
    low = min(plane.min(initial=np.inf, where=np.isfinite(plane)) for plane in stored)
    high = max(plane.max(initial=-np.inf, where=np.isfinite(plane)) for plane in stored)
    for plane in stored:
        np.nan_to_num(plane, copy=False, nan=low, neginf=low, posinf=high)
    message = (
        f"{count:,} voxels held no finite number. They were given the scan's darkest or brightest value."
    )
    return [Finding("non_finite_voxels", message, "warning")]
