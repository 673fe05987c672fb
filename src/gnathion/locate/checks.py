"""Refusing a volume that shows no jaw, or shows one the wrong way up."""

import numpy as np
from scipy.special import expit

from gnathion.core.errors import ScanError
from gnathion.core.grid import affine_of
from gnathion.core.stages import LOCATE_CLASSES, VOTERS
from gnathion.core.volume import Volume
from gnathion.inference.networks import Network
from gnathion.locate.overview import Overview, survey

LARGEST_FIELD_MM3 = 500 * 500 * 480  # a CT of the head and neck; the largest CBCT field is a fifth of it
LEAST_STRUCTURE = 0.4  # the correlation between voxels two apart, below which there is only noise
LEAST_JAW_MM3 = 500.0
SURE, LEAST_SURE_SHARE = 0.9, 0.08
UPRIGHT, LEAST_UPRIGHT = 0.5, 0.2  # between these, a head passes if every turn of it does much worse
_ORIENTATION = "--orientation: where column, row and slice numbers truly grow towards, such as LPI or LPS"
_TURNS = {
    "upside down": (1, 1, -1),
    "back to front": (1, -1, 1),
    "upside down and back to front": (1, -1, -1),
}


def checked_survey(scan: Volume, network: Network) -> Overview:
    """The overview of a scan that shows jaws as its affine says they lie; for any other, ScanError."""
    if np.prod(np.ptp(scan.grid.corners_mm, axis=0)) > LARGEST_FIELD_MM3:
        raise ScanError(
            f"this volume of {_size(scan)} is past the limit of {LARGEST_FIELD_MM3 / 1e6:.0f} litres. "
            "Crop it to the head, or give its true voxel size."
        )
    overview = survey(scan, network)
    _check_structure(overview.grey.data)
    _check_jaws(scan, overview, network)
    return overview


def _size(scan: Volume) -> str:
    return " × ".join(f"{mm:.0f}" for mm in np.ptp(scan.grid.corners_mm, axis=0)) + " mm"


def _check_structure(grey: np.ndarray) -> None:
    here, there = grey[2:, ::2, ::2].ravel(), grey[:-2, ::2, ::2].ravel()
    known = np.isfinite(here + there)
    here, there = here[known], there[known]
    if len(here) < 2 or not min(np.ptp(here), np.ptp(there)) > 1e-5 * np.abs(here).max():
        raise ScanError("the volume holds one grey value throughout, as of air alone. Export the scan again.")
    if np.corrcoef(here, there)[0, 1] < LEAST_STRUCTURE:
        raise ScanError("the volume holds only air and noise. Give a scan of a patient's jaws.")


def _has_jaw(overview: Overview, anatomy: np.ndarray) -> bool:
    """The network guesses in a volume that holds no bone, but is sure of little there."""
    voxel_mm3 = overview.grey.grid.voxel_mm3
    sure = sum(np.count_nonzero(overview.probabilities[name] > SURE) for name in ("mandible", "skull"))
    return bool(sure > max(LEAST_JAW_MM3 / voxel_mm3, LEAST_SURE_SHARE * np.count_nonzero(anatomy)))


def _uprightness(overview: Overview) -> float:
    """From 0 to 1: the anatomy's mean vote that the head lies as the affine says; 0 with no jaw."""
    anatomy = overview.of(*LOCATE_CLASSES[1:]).data > 0.5
    if not _has_jaw(overview, anatomy):
        return 0.0
    votes = expit(overview.upright[anatomy[VOTERS]])
    return float(votes.sum() / max(votes.size, 1))


def _check_jaws(scan: Volume, overview: Overview, network: Network) -> None:
    if (own := _uprightness(overview)) >= UPRIGHT:
        return
    grey = overview.grey
    scores = {
        name: _uprightness(survey(Volume(grey.data, affine_of(np.diag(signs)) @ grey.affine), network))
        for name, signs in _TURNS.items()
    }
    best = max(scores, key=scores.__getitem__)
    if own > max(LEAST_UPRIGHT, 2 * scores[best]):
        return
    if scores[best] > UPRIGHT:
        raise ScanError(f"the head lies {best}, so left and right cannot be trusted. Give {_ORIENTATION}.")
    raise ScanError(
        f"this volume of {_size(scan)} shows no jaw that stands upright. It may be an extracted tooth, a "
        f"phantom or another part of the body. If it is of jaws, check its spacing and give {_ORIENTATION}."
    )
