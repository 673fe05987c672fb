"""The grey scale that the networks see. A CBCT's values are not HU, so it comes from the picture itself."""

import numpy as np
from scipy import ndimage

from gnathion.core.grid import WHOLE, Box
from gnathion.core.stages import BONE_SHARE, Scaling, Stage
from gnathion.core.volume import Volume

SAMPLE_MM = 1.5
REACH_SAMPLES = 7  # the neighbourhood of bone: about 5 mm each way
FLOOR, CEILING = -1.0, 3.0  # after compression; what lies outside the scan is at the floor


def grey_levels(values: Volume, *, bone_share: float) -> tuple[float, float]:
    """The levels of soft tissue and of hard tissue, read from around the brightest `bone_share` of voxels.

    Looking only near bone makes both independent of how much air and padding the field holds.
    """
    steps = np.maximum(np.rint(SAMPLE_MM / values.grid.spacing_mm), 1).astype(int)
    sample = values.data[:: steps[0], :: steps[1], :: steps[2]]
    known = np.isfinite(sample)
    if not known.any():
        return 0.0, 1.0
    bright = sample >= np.quantile(sample[known], 1 - bone_share)
    near = sample[ndimage.maximum_filter(bright, REACH_SAMPLES) & known]
    unpadded = near[near > sample[known].min()]
    soft, hard = np.quantile(unpadded if unpadded.size else near, [0.35, 0.87])
    return float(soft), float(hard if hard > soft else soft + 1)


def normalise(
    values: Volume, stage: Stage, scaling: Scaling = "tissue", *, levels_from: Box = WHOLE
) -> np.ndarray:
    """Soft tissue to about 0 and bone to about 1, with metal compressed. NaN lies outside the scan."""
    if scaling == "unit":
        low, high = np.fmin.reduce(values.data, axis=None), np.fmax.reduce(values.data, axis=None)
        return np.nan_to_num((values.data - low) / (high - low or 1))
    soft, hard = grey_levels(values.crop(levels_from), bone_share=BONE_SHARE[stage])
    scaled = np.arcsinh((values.data - np.float32(soft)) / np.float32(hard - soft))
    return np.minimum(np.fmax(scaled, FLOOR), CEILING)
