import numpy as np
import pytest
from phantom import Phantom

from gnathion.condyle.joints import Joint, condyle_labels
from gnathion.condyle.measure import measure_condyle
from gnathion.core.labels import CORTEX, MARROW

THIN = Phantom(top_mm=0.4, neck_mm=1.0).head_only


def misdrawn(phantom):
    """Tissues with both surfaces 0.15 mm off, so that the cortex is 0.3 mm too thick."""
    outer, inner = (phantom.tissues(offset_mm=offset_mm) for offset_mm in (0.15, -0.15))
    cortex = outer.cortex.with_data(outer.bone.data - inner.marrow.data)
    return type(outer)("left", cortex, inner.marrow, outer.skull)


def overlaps(phantom, scan, *, redraw):
    """The IoU of cortex and of marrow in the label map, above the cut."""
    condyle, tissues, _ = measure_condyle(scan, misdrawn(phantom), redraw=redraw)
    labels = condyle_labels(scan, [Joint([], condyle, tissues)]).data
    places = scan.grid.to_world(np.moveaxis(np.indices(labels.shape), 0, -1))
    bone, marrow, _ = phantom.distances_mm(places)
    pairs = (labels == CORTEX["left"], (bone < 0) & (marrow >= 0)), (labels == MARROW["left"], marrow < 0)
    head = places[..., 2] > -8
    return [(found & true)[head].sum() / (found | true)[head].sum() for found, true in pairs]


@pytest.mark.parametrize("spacing_mm", [0.2, 0.37])
def test_the_labels_move_to_the_true_edges(spacing_mm):
    scan = THIN.scan(spacing_mm)
    assert overlaps(THIN, scan, redraw=False)[0] < 0.75
    cortex, marrow = overlaps(THIN, scan, redraw=True)
    assert cortex > 0.88
    assert marrow > 0.96


def test_the_volumes_follow_the_labels():
    condyle = measure_condyle(THIN.scan(), misdrawn(THIN), redraw=True)[0]
    low, high = np.array([-10, -8, -11]), np.array([10, 5, 5])
    points = np.random.default_rng(0).uniform(low, high, (600_000, 3))
    bone, marrow, _ = THIN.distances_mm(points)
    plane = condyle.landmarks.head_plane
    cortex = ((points - plane.point_mm) @ plane.normal > 0) & (bone < 0) & (marrow >= 0)
    assert condyle.head.cortex_mm3 == pytest.approx(np.prod(high - low) * cortex.mean(), rel=0.08)


def test_a_scan_too_coarse_to_fit_keeps_the_tissues_as_they_are():
    scan = THIN.scan(1.0)
    kept, redrawn = (measure_condyle(scan, THIN.tissues(), redraw=flag)[1] for flag in (False, True))
    np.testing.assert_allclose(redrawn.cortex.data, kept.cortex.data, atol=1e-5)
    np.testing.assert_allclose(redrawn.marrow.data, kept.marrow.data, atol=1e-5)
