import numpy as np
import pytest
import trimesh
from builders import ellipsoid_mesh, ellipsoid_mm3

from gnathion.write.meshes import load_stl, write_ply, write_stl

CENTRE_MM, RADII_MM = (40, -120, 700), (4, 5, 6)
MESH = ellipsoid_mesh(CENTRE_MM, RADII_MM, 0.5)


def assert_is_the_ellipsoid(surface):
    assert surface.is_watertight and surface.is_winding_consistent
    assert surface.volume == pytest.approx(ellipsoid_mm3(RADII_MM), rel=0.02)
    assert surface.center_mass == pytest.approx(CENTRE_MM, abs=0.01)


def test_stl_is_closed_outward_and_in_place(tmp_path):
    write_stl(MESH, tmp_path / "a.stl")
    assert b"SPACE=LPS" in (tmp_path / "a.stl").read_bytes()[:80]
    assert_is_the_ellipsoid(trimesh.load(tmp_path / "a.stl"))
    back = load_stl(tmp_path / "a.stl")
    assert_is_the_ellipsoid(trimesh.Trimesh(back.vertices, back.faces, process=False))


def test_ply_carries_colours_and_values(tmp_path):
    colours = np.random.default_rng(0).integers(0, 256, MESH.vertices.shape, np.uint8)
    values = {"thickness_mm": np.where(colours[:, 0] > 99, 1.25, np.nan), "status": colours[:, 1]}
    write_ply(MESH, tmp_path / "a.ply", colours=colours, values=values)
    surface = trimesh.load(tmp_path / "a.ply", process=False)
    assert_is_the_ellipsoid(surface)
    assert np.array_equal(surface.visual.vertex_colors[:, :3], colours)
    for name, column in values.items():
        assert np.array_equal(surface.metadata["_ply_raw"]["vertex"]["data"][name], column, equal_nan=True)
