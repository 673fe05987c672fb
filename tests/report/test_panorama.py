"""The arch and the panorama, on teeth that stand on a circle, which is not the curve the fit starts from."""

from dataclasses import replace

import builders
import numpy as np
import pytest
from pictures import grey_at, middle, outline_mm
from scipy.spatial.transform import Rotation

from gnathion.core.grid import Grid, affine_of
from gnathion.core.labels import LOWER_ARCH
from gnathion.core.mesh import Mesh
from gnathion.core.volume import Volume
from gnathion.report.arch import buccal_direction, fit_arch
from gnathion.report.panorama import panorama
from gnathion.report.surface import Surface
from gnathion.report.window import Window

RADIUS_MM, APART_MM = 29.0, 7.5
NUMBERS = LOWER_ARCH[2:-2]
ANGLES = (np.arange(len(NUMBERS)) - 5.5) * APART_MM / RADIUS_MM
OUTWARDS = np.column_stack([np.sin(ANGLES), -np.cos(ANGLES), 0 * ANGLES])


def posed_teeth(turn, numbers=NUMBERS):
    upright = builders.example_tooth(31, (0, 0, 0))
    return [
        replace(
            upright,
            fdi=fdi,
            centroid_mm=tuple(turn @ centre),
            long_axis=tuple(turn[:, 2]),
            mesh=Mesh((upright.mesh.vertices + centre) @ turn.T, upright.mesh.faces),
        )
        for fdi, centre in zip(numbers, RADIUS_MM * OUTWARDS, strict=True)
    ]


@pytest.mark.parametrize("degrees", [(0, 0, 0), (18, -8, 25)])
def test_the_panorama_unrolls_the_arch_at_true_scale_in_any_pose(degrees):
    turn = Rotation.from_euler("xyz", degrees, degrees=True).as_matrix()
    grid = Grid.around((0, -14, 0), (130, 80, 50), 0.6)
    levels = [builders.ellipsoid_level(grid, RADIUS_MM * out, builders.TOOTH_RADII_MM) for out in OUTWARDS]
    scan = Volume((np.min(levels, axis=0) < 1).astype(np.uint8), affine_of(turn) @ grid.affine)
    teeth = posed_teeth(turn)
    surfaces = [(tooth, Surface.of(tooth.mesh, max_faces=5000)) for tooth in teeth]

    picture = panorama(scan, Window(0, 1), fit_arch(teeth), surfaces, [])

    outlines = [outline_mm(picture, "tooth", fdi) for fdi in NUMBERS]
    across, down = np.transpose([middle(outline) for outline in outlines])
    assert np.diff(across) == pytest.approx(APART_MM, abs=0.4)
    assert np.ptp(down) < 1.5
    assert [np.ptp(outline[:, 1]) for outline in outlines] == pytest.approx([16] * 12, abs=0.6)
    assert min(grey_at(picture, x, y) for x, y in zip(across, down, strict=True)) > 150
    assert max(grey_at(picture, x + APART_MM / 2, y) for x, y in zip(across, down, strict=True)) < 60


def test_wrong_numbers_do_not_bend_the_arch():
    teeth = posed_teeth(np.eye(3), (47, 46, 44, 91, 41, 31, 42, 32, 34, 33, 36, 38))
    arch = fit_arch(teeth)
    assert np.abs(arch.unroll(RADIUS_MM * OUTWARDS)[:, 1]).max() < 1.5
    cosines = [buccal_direction(tooth, arch) @ out for tooth, out in zip(teeth, OUTWARDS, strict=True)]
    assert min(cosines) > np.cos(np.radians(20))


def test_a_small_field_of_three_teeth_still_knows_where_the_cheek_is():
    teeth = posed_teeth(np.eye(3))[:3]
    assert buccal_direction(teeth[1], fit_arch(teeth)) @ OUTWARDS[1] > 0.95
