import numpy as np
import pytest

from gnathion.core.stages import CENTROID, OFFSET_MM, OUTPUTS, TOOTH
from gnathion.teeth.detect import cluster

CENTRES = np.array([(0, 0, 0), (4.5, 0, 0), (9, 1, 0), (2, 0, 14)], float)  # as close as lower incisors stand


def votes(noise_mm):
    rng = np.random.default_rng(0)
    own = np.repeat(CENTRES, 150, axis=0)
    points = own + rng.uniform(-1, 1, own.shape) * (2.2, 3, 9)
    logits = np.zeros((len(OUTPUTS["detect"]), len(points)), np.float32)
    logits[CENTROID] = (own - points + rng.normal(0, noise_mm, own.shape)).T / OFFSET_MM
    return points, logits


def test_touching_teeth_are_told_apart_by_their_votes():
    found = cluster(*votes((0.6, 0.6, 1.2)), 1.2**3)
    centroids = np.array(sorted((tooth.centroid_mm for tooth in found), key=lambda at: at[0]))
    assert centroids == pytest.approx(CENTRES[np.argsort(CENTRES[:, 0])], abs=0.4)
    assert [len(tooth.points_mm) for tooth in found] == pytest.approx([150] * 4, abs=4)


@pytest.mark.parametrize("count", [0, 5])
def test_a_few_stray_votes_are_no_tooth(count):
    points, logits = votes(0.1)
    assert cluster(points[:count], logits[:, :count], 1.2**3) == []


@pytest.mark.parametrize(("logit", "teeth"), [(1.0, 0), (5.0, 1)])
def test_a_small_cluster_is_a_tooth_only_if_the_network_is_sure(logit, teeth):
    points, logits = votes(0.1)
    logits[TOOTH] = logit
    assert len(cluster(points[:30], logits[:, :30], 1.2**3)) == teeth
