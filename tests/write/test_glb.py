import numpy as np
import pytest
import trimesh
from builders import TOOTH_CENTRES_MM, TOOTH_RADII_MM, ellipsoid_mm3

from gnathion.report.colours import tooth_colour
from gnathion.write import glb


@pytest.fixture(scope="module")
def scene(analysis, tmp_path_factory):
    folder = tmp_path_factory.mktemp("glb")
    glb.export(analysis, folder)
    return trimesh.load(folder / "scene.glb", process=False)


def test_a_tooth_stands_upright_in_metres(scene):
    matrix, name = scene.graph["36 Lower left first molar"]
    molar = scene.geometry[name].copy().apply_transform(matrix)
    left, back, up = TOOTH_CENTRES_MM[36]
    assert molar.bounds.mean(axis=0) * 1e3 == pytest.approx((left, up, -back), abs=0.05)
    assert molar.volume * 1e9 == pytest.approx(ellipsoid_mm3(TOOTH_RADII_MM), rel=0.05)
    assert np.linalg.det(matrix) > 0


def test_every_surface_is_there_closed_and_coloured(scene):
    assert len(scene.geometry) == 8
    assert all(mesh.is_watertight and mesh.volume > 0 for mesh in scene.geometry.values())
    light = scene.geometry["36 Lower left first molar"].visual.material.baseColorFactor[:3] / 255
    assert light ** (1 / 2.2) * 255 == pytest.approx(tooth_colour(36), abs=3)
    assert len(np.unique(scene.geometry["Left condyle"].visual.vertex_attributes["color"], axis=0)) > 10
