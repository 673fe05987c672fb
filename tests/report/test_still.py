import builders
import numpy as np
import pytest

from gnathion.report.frame import LEFT, UP, Frame
from gnathion.report.still import draw
from gnathion.report.surface import Surface

FRONT = Frame(np.zeros(3), LEFT, UP, 20, 16, 0.1)


def ball(centre_mm, radius_mm):
    return Surface.of(builders.ellipsoid_mesh(centre_mm, [radius_mm] * 3, 0.4), max_faces=2000)


def test_a_ball_is_a_disc_without_holes_in_its_place():
    covered = np.asarray(draw(FRONT, [(ball((4, 0, 2), 5), (200, 0, 0))]))[..., 3] == 255
    rows, columns = np.indices(covered.shape)
    from_centre_mm = np.hypot((columns - 99.5) * 0.1 - 4, (79.5 - rows) * 0.1 - 2)
    assert covered[from_centre_mm < 4.85].all()
    assert not covered[from_centre_mm > 5.1].any()


@pytest.mark.parametrize("order", [1, -1])
def test_the_nearer_surface_hides_the_further_even_past_the_edge(order):
    painted = [(ball((0, -20, 0), 3), (200, 0, 0)), (ball((0, 0, 0), 9), (0, 0, 200))]
    image = np.asarray(draw(FRONT, painted[::order]))
    assert image[80, 100, :3].argmax() == 0
    assert image[0, 100, :3].argmax() == image[-1, 100, :3].argmax() == 2
