from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import builders
import numpy as np
import pytest
from pictures import grey_at, middle, outline_mm
from scipy.spatial.transform import Rotation

from gnathion.core.grid import affine_of
from gnathion.core.mesh import Mesh
from gnathion.core.volume import Volume
from gnathion.report.dentition import show_dentition
from gnathion.report.sections import condyle_sections
from gnathion.report.window import Window

WINDOW = Window(0, 1600)


@pytest.mark.parametrize(("fdi", "across", "along"), [(36, "lingual", "mesial"), (46, "buccal", "distal")])
def test_a_tooth_is_cut_through_its_pulp_and_its_sides_are_named(results, fdi, across, along):
    with ThreadPoolExecutor() as pool:
        sections = show_dentition(results, WINDOW, pool).teeth[fdi].sections
    assert [section.words[0] for section in sections] == [across, along]
    for section in sections:
        outline = outline_mm(section, "tooth")
        assert np.ptp(outline, axis=0) == pytest.approx((6, 16), abs=1)
        assert middle(outline) == pytest.approx((0, 0), abs=0.5)
        assert grey_at(section, 0, 0) < 50 < 200 < grey_at(section, 0, -6)


@pytest.mark.parametrize("degrees", [(0, 0, 0), (15, -10, 30)])
def test_condyle_sections_follow_the_condyle_when_it_is_turned(results, degrees):
    turn = Rotation.from_euler("xyz", degrees, degrees=True).as_matrix()
    condyle, label_map = results.condyles["right"], results.label_maps["condyles"]
    # A bright mark in front of the head and another on its lateral side, which is the patient's right.
    grey = results.source.volume.data.copy()
    for offset_mm in ((0, -9, 0), (-10.5, 0, 0)):
        grey[builders.ellipsoid_level(builders.GRID, np.add(condyle.centre_mm, offset_mm), 2) < 1] = 1600
    axes = {name: tuple(turn @ getattr(condyle.landmarks, name)) for name in ("long_axis", "up_axis")}
    turned = replace(
        condyle,
        centre_mm=tuple(turn @ condyle.centre_mm),
        landmarks=replace(condyle.landmarks, **axes),
        mesh=Mesh(condyle.mesh.vertices @ turn.T, condyle.mesh.faces),
        joint=Volume(grey, affine_of(turn) @ label_map.affine),
    )
    sagittal, coronal = condyle_sections(turned, WINDOW, Volume(label_map.data, turned.joint.affine))

    assert np.ptp(outline_mm(sagittal, "cortex"), axis=0) == pytest.approx((10, 14), abs=1)
    assert np.ptp(outline_mm(coronal, "cortex"), axis=0) == pytest.approx((16, 14), abs=1)
    assert np.ptp(outline_mm(coronal, "marrow"), axis=0) == pytest.approx((13, 11), abs=1)
    _, level = middle(outline_mm(coronal, "cortex"))
    assert (sagittal.marks[0], coronal.marks[0], coronal.words[0]) == ("A", "R", "lateral")
    assert grey_at(sagittal, -9, level) > 200 > grey_at(sagittal, 9, level)
    assert grey_at(coronal, -10.5, level) > 200 > grey_at(coronal, 10.5, level)
