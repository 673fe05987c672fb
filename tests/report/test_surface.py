import builders
import numpy as np
import pytest

from gnathion.core.mesh import Mesh
from gnathion.core.volume import Volume
from gnathion.report.surface import Surface, pulp_mesh


@pytest.mark.parametrize("max_faces", [1000, 4000])
def test_a_thinned_surface_keeps_its_shape_and_its_own_vertices(max_faces):
    mesh = builders.ellipsoid_mesh((-300, 40, 1500), (8, 5, 7), 0.25)
    surface = Surface.of(mesh, max_faces=max_faces)
    assert max_faces / 2 < len(surface.faces) <= max_faces
    assert np.array_equal(surface.vertices, mesh.vertices[surface.kept])
    thinned = Mesh(surface.vertices, surface.faces)
    assert thinned.volume_mm3 == pytest.approx(builders.ellipsoid_mm3((8, 5, 7)), rel=0.04)


def test_a_canal_of_one_voxel_stays_in_sight():
    mask = np.zeros((9, 9, 30), np.uint8)
    mask[3, 5, 5:25] = 1
    vertices = pulp_mesh(Volume(mask, np.eye(4))).vertices
    assert vertices.mean(axis=0) == pytest.approx((3, 5, 14.5), abs=0.01)
    assert np.ptp(vertices[:, 2]) > 16
