import numpy as np
import pytest
from phantom import NECK, NOTCH_MM, Phantom, pose, upright

from gnathion.condyle.measure import measure_condyle, measurements
from gnathion.condyle.process import height_mm
from gnathion.condyle.tissues import JointTissues
from gnathion.core.condyle import REGIONS
from gnathion.core.grid import transform
from gnathion.core.volume import Volume


def degrees_between(one, other):
    return np.degrees(np.arccos(np.clip(np.dot(one, other), -1, 1)))


def test_landmarks_and_size_of_a_capsule():
    condyle = upright()
    marks = condyle.landmarks
    np.testing.assert_allclose(
        [marks.medial_pole_mm, marks.lateral_pole_mm], [(-9, 0, 0), (9, 0, 0)], atol=0.15
    )
    np.testing.assert_allclose(marks.top_mm, 4.5 * NECK, atol=0.4)
    assert degrees_between(marks.up_axis, NECK) < 3
    assert (condyle.width_mm, condyle.depth_mm) == pytest.approx((18, 9), abs=0.1)


def test_the_planes_lie_at_the_narrowing_and_at_the_notch():
    condyle = upright()
    marks = condyle.landmarks
    assert 2.5 < height_mm(np.zeros(3), marks.head_plane) < 4.5
    # The notch is an arc of radius 9 mm, which the plane must touch from below.
    assert height_mm(np.add(NOTCH_MM, (0, 0, 9)), marks.notch_plane) == pytest.approx(9, abs=0.3)
    assert condyle.height_mm == pytest.approx(height_mm(np.zeros(3), marks.notch_plane) + 4.5, abs=0.1)


def test_regions_lie_where_their_names_say():
    condyle = upright()
    ways = {"superior": NECK, "anterior": (0, -1, 0), "posterior": (0, 1, 0)}
    for name, way in (ways | {"medial": (-1, 0, 0), "lateral": (1, 0, 0)}).items():
        middle = condyle.mesh.vertices[condyle.thickness.vertex_region == 1 + REGIONS.index(name)].mean(
            axis=0
        )
        assert degrees_between(middle / np.linalg.norm(middle), way) < 30


@pytest.mark.parametrize("degrees", [(18, 0, 0), (-12, 10, -15)])
def test_landmarks_turn_with_the_bone(degrees):
    placed, first = pose(degrees, (50, -20, 7)), upright()
    turned, _ = Phantom(placed, below_mm=28).measured(0.4)
    for name in ("medial_pole_mm", "lateral_pole_mm", "top_mm"):
        expected = transform(placed, getattr(first.landmarks, name))
        np.testing.assert_allclose(getattr(turned.landmarks, name), expected, atol=0.25)
    assert degrees_between(turned.landmarks.up_axis, placed[:3, :3] @ first.landmarks.up_axis) < 1.5
    assert measurements(turned) == pytest.approx(measurements(first), rel=0.04)


def test_a_mirror_image_is_the_same_condyle_on_the_other_side():
    def mirrored(volume):
        flip = np.diag([-1.0, 1, 1, 1])
        flip[0, 3] = volume.data.shape[0] - 1
        return Volume(volume.data[::-1], np.diag([-1, 1, 1, 1]) @ volume.affine @ flip)

    phantom = Phantom(pose((0, 8, 12), (45, 0, 0)))
    scan, tissues = phantom.scan(), phantom.tissues()
    left = measure_condyle(scan, tissues)[0]
    parts = map(mirrored, (tissues.cortex, tissues.marrow, tissues.skull))
    right = measure_condyle(mirrored(scan), JointTissues("right", *parts))[0]
    for name in ("medial_pole_mm", "lateral_pole_mm", "long_axis"):
        expected = np.multiply(getattr(left.landmarks, name), (-1, 1, 1))
        np.testing.assert_allclose(getattr(right.landmarks, name), expected, atol=0.1)
    assert measurements(right) == pytest.approx(measurements(left), rel=0.01)
    for name in REGIONS:
        assert right.thickness.regions[name].mean_mm == pytest.approx(
            left.thickness.regions[name].mean_mm, abs=0.02
        )
