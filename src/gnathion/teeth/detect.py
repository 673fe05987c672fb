"""Stage 1: each voxel of a tooth votes for its centroid, and each cluster of votes is a tooth."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree
from scipy.special import expit

from gnathion.core.grid import Grid
from gnathion.core.regions import softmax
from gnathion.core.resample import resample
from gnathion.core.stages import CENTROID, KIND, LEFT, OFFSET_MM, SKELETON, TOOTH, UPPER
from gnathion.core.volume import Volume
from gnathion.inference.networks import Network

MARGIN_MM = (6.0, 6.0, 7.0)
WALL_MM = 1.3
CELL = 0.7  # in spreads
SPREAD_MM = np.array([0.9, 0.9, 1.5])  # votes scatter most along the tooth
REACH = 4.0  # in spreads: a vote further than this from every peak is no tooth's
LEAST_MM3 = 25.0
SURE_LOGIT, LEAST_UNSURE_MM3 = 2.3, 90.0  # a small and faint cluster is dense bone or an old socket
MOST_TEETH = 64  # a child has up to 52


@dataclass(frozen=True, eq=False)
class Candidate:
    centroid_mm: np.ndarray
    points_mm: np.ndarray  # the voxels that voted for it
    skeleton_mm: np.ndarray  # where each of them puts the nearest point of the skeleton
    vote_mm3: float
    kinds: np.ndarray  # the probability of each place in a quadrant, and last of being some other tooth
    upper: float
    left: float

    @property
    def volume_mm3(self) -> float:
        return len(self.points_mm) * self.vote_mm3


def detect(scan: Volume, teeth_mm: np.ndarray, network: Network) -> list[Candidate]:
    """The teeth in the box around the points `teeth_mm`, largest first. The box grows if it cuts a tooth."""
    for _ in range(2):
        found, grid = _detect_in_box(scan, teeth_mm, network)
        seen = np.concatenate([np.empty((0, 3)), *(candidate.points_mm for candidate in found)])
        cut = seen[(grid.depth_mm(seen) < WALL_MM) & (scan.grid.depth_mm(seen) > 2 * WALL_MM)]
        if len(cut) < 3:
            break
        teeth_mm = np.concatenate([teeth_mm, cut - MARGIN_MM, cut + MARGIN_MM])
    return found


def _detect_in_box(scan: Volume, teeth_mm: np.ndarray, network: Network) -> tuple[list[Candidate], Grid]:
    design = network.design
    grid = Grid.covering(teeth_mm, design.spacing_mm, margin_mm=MARGIN_MM, multiple=design.multiple)
    grey = resample(scan, grid, outside=np.nan)
    logits = network.both_ways(network.scaled(grey)[None])
    voters = grey.crop((slice(None, None, design.output_stride),) * 3)
    inside = (logits[TOOTH] > 0) & np.isfinite(voters.data)
    return cluster(voters.grid.to_world(np.argwhere(inside)), logits[:, inside], voters.grid.voxel_mm3), grid


def cluster(points_mm: np.ndarray, logits: np.ndarray, vote_mm3: float) -> list[Candidate]:
    """Group voxels by their votes. `logits` has a column for each point."""
    if not len(points_mm):
        return []
    votes = points_mm + OFFSET_MM * logits[CENTROID].T.clip(-6, 6)
    skeleton = points_mm + OFFSET_MM * logits[SKELETON].T
    peaks = _peaks(votes, vote_mm3)
    if not len(peaks):
        return []
    apart, owners = KDTree(peaks / SPREAD_MM).query(votes / SPREAD_MM, distance_upper_bound=REACH)
    kinds, sides = softmax(logits[KIND].copy()), expit(logits[[UPPER, LEFT]])
    found = []
    for peak in range(len(peaks)):
        own = np.flatnonzero(owners == peak)
        sure = len(own) and logits[TOOTH, own].mean() > SURE_LOGIT
        if len(own) * vote_mm3 >= (LEAST_MM3 if sure else LEAST_UNSURE_MM3):
            weights = np.exp(-(apart[own] ** 2) / 8)
            weights /= weights.sum()
            upper, left = sides[:, own] @ weights
            traits = kinds[:, own] @ weights, upper, left
            found.append(Candidate(weights @ votes[own], points_mm[own], skeleton[own], vote_mm3, *traits))
    return sorted(found, key=lambda candidate: -candidate.volume_mm3)[:MOST_TEETH]


def _peaks(votes_mm: np.ndarray, vote_mm3: float) -> np.ndarray:
    """The local maxima of the votes' density."""
    grid = Grid.covering(votes_mm, SPREAD_MM * CELL, margin_mm=2)
    cells = np.ravel_multi_index(tuple(np.rint(grid.to_index(votes_mm)).astype(int).T), grid.shape)
    counts = np.bincount(cells, minlength=int(np.prod(grid.shape))).reshape(grid.shape).astype(np.float32)
    sigma = 1 / CELL
    density = ndimage.gaussian_filter(counts, sigma, mode="constant", truncate=3)
    near_mm3 = density * ((2 * np.pi) ** 1.5 * sigma**3 * vote_mm3)
    tops = (density == ndimage.maximum_filter(density, 5)) & (near_mm3 > LEAST_MM3 / 2.5)
    return grid.to_world(np.argwhere(tops))
