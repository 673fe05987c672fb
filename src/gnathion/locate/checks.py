"""Refusing a volume that shows no jaw, or shows one the wrong way up."""

import numpy as np
from scipy.special import expit

from gnathion.core.errors import ScanError
from gnathion.core.grid import affine_of
from gnathion.core.stages import LOCATE_CLASSES
from gnathion.core.volume import Volume
from gnathion.inference.networks import Network
from gnathion.locate.overview import Overview, survey

LEAST_STRUCTURE = 0.4  # the correlation between voxels two apart, below which there is only noise
LEAST_JAW_MM3 = 800.0
LEAST_UPRIGHT, SURELY_UPRIGHT = 0.5, 0.8
_TURNS = {
    "upside down": (1, 1, -1),
    "back to front": (1, -1, 1),
    "upside down and back to front": (1, -1, -1),
}


def checked_survey(scan: Volume, network: Network) -> Overview:
    """The overview of a scan that shows jaws as its affine says they lie; for any other, ScanError."""
    overview = survey(scan, network)
    _check_structure(overview.grey.data)
    if _uprightness(overview) < LEAST_UPRIGHT:
        _refuse_pose(overview, network)
    return overview


def _check_structure(grey: np.ndarray) -> None:
    here, there = grey[2:, ::2, ::2].ravel(), grey[:-2, ::2, ::2].ravel()
    known = np.isfinite(here + there)
    here, there = here[known], there[known]
    if len(here) < 2 or not min(np.ptp(here), np.ptp(there)) > 1e-5 * np.abs(here).max():
        raise ScanError("the volume holds one grey value throughout, as of air alone. Export the scan again.")
    if np.corrcoef(here, there)[0, 1] < LEAST_STRUCTURE:
        raise ScanError("the volume holds only air and noise. Give a scan of a patient's jaws.")


def _has_jaw(overview: Overview) -> bool:
    return overview.volume_mm3("mandible", "skull", "right head", "left head") > LEAST_JAW_MM3


def _uprightness(overview: Overview) -> float:
    """From 0 to 1: the anatomy's mean vote that the head lies as the affine says; 0 with no jaw."""
    if not _has_jaw(overview):
        return 0.0
    return float(expit(overview.upright[overview.of(*LOCATE_CLASSES[1:]).data > 0.5]).mean())


def _refuse_pose(overview: Overview, network: Network) -> None:
    if not _has_jaw(overview):
        what = (
            "a tooth with no jaw around it" if overview.volume_mm3("upper teeth", "lower teeth") else "no jaw"
        )
        raise ScanError(f"the scan shows {what}. Give a scan of a patient's jaws, with its true voxel size.")
    grey = overview.grey
    scores = {
        name: _uprightness(survey(Volume(grey.data, affine_of(np.diag(signs)) @ grey.affine), network))
        for name, signs in _TURNS.items()
    }
    best = max(scores, key=scores.__getitem__)
    fault = f"the head lies {best}" if scores[best] > SURELY_UPRIGHT else "no upright jaws are seen"
    raise ScanError(
        f"{fault}, so left and right cannot be trusted. If these are jaws, give --orientation: where column, "
        "row and slice numbers truly grow towards, such as LPI or LPS."
    )
