import numpy as np
import pytest

from gnathion.core.volume import Volume
from gnathion.teeth.dentition import from_outlines
from gnathion.teeth.detect import Candidate
from gnathion.teeth.refine import Outline

NOISE = np.random.default_rng(0).normal(size=(12 * 22, 20, 40)).astype(np.float32)
SCAN = Volume(NOISE, np.diag([0.5, 0.5, 0.5, 1]))


def block(place, *, level=1.0, height=24):
    """A lower left milk tooth of 4 × 4 × 12 mm, of which `height` voxels are outlined."""
    box = SCAN.crop(np.s_[12 * place + 6 : 12 * place + 18, :, :])
    seen, drawn = np.zeros((2, *box.data.shape), np.float32)
    seen[2:10, 6:14, 8:32], drawn[2:10, 6:14, 8 : 8 + height] = 1, level
    points = box.grid.to_world(np.argwhere(seen))
    candidate = Candidate(points.mean(axis=0), points, points, 0.125, np.eye(9)[8], upper=0.0, left=1.0)
    return Outline(candidate, box.with_data(drawn), box.with_data(0 * drawn))


def dentition(outlines, *without_outline):
    return from_outlines(SCAN, [one.candidate for one in (*outlines, *without_outline)], outlines)


def messages(found, code):
    return [finding.message for finding in found.findings if finding.code == code]


@pytest.mark.parametrize("count", [20, 21])
def test_a_childs_twenty_milk_teeth_are_all_kept(count):
    found = dentition([block(place) for place in range(count)])
    assert list(found.teeth) == np.unique(found.label_maps["teeth"].data)[1:].tolist() == list(range(91, 111))
    assert len(messages(found, "teeth_left_out")) == count - 20


def test_a_faint_partial_or_swollen_outline_is_doubted():
    found = dentition([block(0), block(1, level=0.65), *(block(n // 8 + 1, height=n) for n in (12, 28, 32))])
    assert [finding.fdi for finding in found.findings if finding.code == "tooth_doubtful"] == [92, 93, 95]


def test_a_rejected_candidate_is_reported_but_a_repeated_one_is_not():
    (message,) = messages(dentition([block(0)], block(0), block(5)), "tooth_rejected")
    assert "lower left" in message
