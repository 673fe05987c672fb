"""Finding the jaws, the teeth and the condylar heads in a whole scan."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from gnathion.core.grid import Grid
from gnathion.core.labels import SIDES, Side
from gnathion.core.regions import bounds, large_pieces, softmax
from gnathion.core.resample import resample
from gnathion.core.stages import LOCATE_CLASSES, VOTERS
from gnathion.core.volume import Volume
from gnathion.inference.networks import Network

MARGIN_MM = 3.0
LEAST_TOOTH_MM3 = 60.0
LEAST_HEAD_MM3, USUAL_HEAD_MM3 = 150.0, 800.0
WIDEST_HEAD_MM = 36.0
MOUTH_REACH_MM = 75.0  # no tooth lies further than this from the middle of the dentition
LEAST_APART_MM = 60.0


@dataclass(frozen=True, eq=False)
class Overview:
    grey: Volume  # NaN outside the scan
    probabilities: dict[str, np.ndarray]  # by the names in LOCATE_CLASSES, on the same grid
    upright: np.ndarray  # at VOTERS, the logit that the head lies as the affine says

    def of(self, *classes: str) -> Volume:
        total = self.probabilities[classes[0]].copy()
        for name in classes[1:]:
            total += self.probabilities[name]
        return self.grey.with_data(total)


def survey(scan: Volume, network: Network) -> Overview:
    design = network.design
    grid = Grid.covering(
        scan.grid.corners_mm, design.spacing_mm, margin_mm=MARGIN_MM, multiple=design.multiple
    )
    grey = resample(scan, grid, outside=np.nan)
    logits = network(network.scaled(grey)[None])
    probabilities = softmax(logits[:-1])
    probabilities[1:] *= np.isfinite(grey.data)
    return Overview(grey, dict(zip(LOCATE_CLASSES, probabilities, strict=True)), logits[-1][VOTERS])


def teeth_points(overview: Overview) -> np.ndarray:
    """Points (n, 3) all over the teeth; none if there are no teeth."""
    teeth = overview.of("upper teeth", "lower teeth")
    if (box := bounds(teeth.data > 0.25)) is None:
        return np.empty((0, 3))
    teeth = teeth.crop(box)
    mask = large_pieces(teeth.data > 0.25, share=0, least=LEAST_TOOTH_MM3 / teeth.grid.voxel_mm3)
    points = teeth.grid.to_world(np.argwhere(mask))
    if not len(points):
        return points
    return points[np.linalg.norm(points - np.median(points, axis=0), axis=1) < MOUTH_REACH_MM]


def head_centres(overview: Overview) -> dict[Side, np.ndarray]:
    """Where two heads are seen their sides follow from their places; a lone head's side is the network's."""
    heads = overview.of("right head", "left head")
    if (box := bounds(heads.data > 0.35)) is None:
        return {}
    heads, left = heads.crop(box), overview.probabilities["left head"][box]
    pieces, _ = ndimage.label(heads.data > 0.35)
    seen = []
    for piece, within in enumerate(ndimage.find_objects(pieces), 1):
        mask, near = pieces[within] == piece, heads.crop(within)
        votes, span_mm = near.data[mask], max(mask.shape * near.grid.spacing_mm)
        mm3 = votes.sum() * near.grid.voxel_mm3
        if mm3 > LEAST_HEAD_MM3 and span_mm < WIDEST_HEAD_MM:
            centre = near.grid.to_world(np.argwhere(mask).mean(axis=0))
            is_left = bool(left[within][mask].sum() > votes.sum() / 2)
            seen.append((np.mean(votes**4) * min(mm3, USUAL_HEAD_MM3), centre, is_left))
    found: list[tuple[np.ndarray, bool]] = []
    for _, centre, is_left in sorted(seen, key=lambda head: -head[0]):
        if all(_are_a_pair(centre, other) for other, _ in found):
            found.append((centre, is_left))
    if len(found) >= 2:
        return dict(
            zip(SIDES, sorted((centre for centre, _ in found[:2]), key=lambda at: at[0]), strict=True)
        )
    return {SIDES[is_left]: centre for centre, is_left in found}


def _are_a_pair(one_mm: np.ndarray, other_mm: np.ndarray) -> bool:
    """Two heads lie far apart, and side by side."""
    across, *along = np.abs(one_mm - other_mm)
    return bool(across > max(LEAST_APART_MM, 2 * np.linalg.norm(along)))
