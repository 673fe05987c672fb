import numpy as np
import pytest

from gnathion.core.grid import Grid
from gnathion.core.mesh import isosurface
from gnathion.core.volume import Volume
from gnathion.inference.model_folder import Design
from gnathion.inference.networks import Network
from gnathion.teeth.detect import Candidate
from gnathion.teeth.guidance import CENTROID_SIGMA_MM
from gnathion.teeth.refine import outline_teeth

RADIUS_MM = 4.0
BALL_MM3 = 4 / 3 * np.pi * RADIUS_MM**3
GRID = Grid.around((0, 0, 0), 60, 1.0)
SCAN = Volume(np.random.default_rng(0).normal(size=GRID.shape), GRID.affine)


def ball_round_the_centroid(inputs):
    distance_mm = CENTROID_SIGMA_MM * np.sqrt(-2 * np.log(inputs[1].clip(1e-9, 1)))
    return np.stack([0 * distance_mm, 2 * (RADIUS_MM - distance_mm), 0 * distance_mm - 30])


def volumes_mm3(*centres, seen_mm=RADIUS_MM):
    points = [centre + seen_mm * np.concatenate([np.eye(3), -np.eye(3)]) for centre in centres]
    candidates = [Candidate(p.mean(axis=0), p, p, 1.0, np.eye(9)[0], 0.0, 0.0) for p in points]
    network = Network("refine", Design(0.3, [4], [1]), ball_round_the_centroid)
    return [isosurface(outline.tooth).volume_mm3 for outline in outline_teeth(SCAN, candidates, network)]


@pytest.mark.parametrize("step_mm", [(6, 0, 0), (0, -6, 0), (-2, 4, 4)])
def test_overlapping_teeth_part_midway_and_a_distant_one_stays_whole(step_mm):
    cap_mm3 = np.pi * (3 * RADIUS_MM - 1) / 3  # 1 mm high
    expected = [BALL_MM3 - cap_mm3, BALL_MM3, BALL_MM3 - cap_mm3]
    assert volumes_mm3((0, 0, 0), (-18, 18, -5), step_mm) == pytest.approx(expected, rel=0.012)


def test_a_tooth_that_is_found_twice_is_kept_once():
    assert volumes_mm3((0, 0, 0), (1, 0, 1)) == pytest.approx([BALL_MM3], rel=0.01)


def test_the_box_grows_to_hold_a_tooth_that_was_seen_too_small():
    assert volumes_mm3((0, 0, 0), seen_mm=0.5) == pytest.approx([BALL_MM3], rel=0.01)
