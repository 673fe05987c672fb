import numpy as np
import pytest
from scipy import ndimage

from gnathion.core.grid import Grid, transform
from gnathion.core.labels import LOWER_ARCH
from gnathion.core.volume import Volume
from gnathion.simulate.anatomy.library import CROWN, Library
from gnathion.simulate.anatomy.mandibles import procedural_mandible, survey
from gnathion.simulate.anatomy.solids import Clay, coordinates, inner_points
from gnathion.write.nifti import write_nifti


def test_an_artificial_crown_counts_as_part_of_its_tooth(tmp_path):
    grid = Grid.around((0, 20, -10), (130, 110, 60), 0.5)
    x, y, z = coordinates(grid)
    labels = np.zeros(grid.shape, np.uint8)
    for fdi, angle in zip(LOWER_ARCH, np.linspace(-1.5, 1.5, 16), strict=True):
        labels[
            (np.hypot(x - 26 * np.sin(angle), y - 38 * (1 - np.cos(angle))) < 2.5) & (abs(z + 10) < 10)
        ] = fdi
    labels[(labels == 37) & (z > -8)] = CROWN
    assert (labels[ndimage.binary_dilation(labels == 37)] == CROWN).any()
    write_nifti(Volume(labels, grid.affine), tmp_path / "jaw.nii.gz")
    (specimen,) = Library(tmp_path).specimens
    for place in specimen.places:
        heights = transform(place.pose, inner_points(place.shape.outer))[:, 2]
        assert np.ptp(heights) == pytest.approx(20, abs=1), place.label


def test_a_tall_coronoid_process_does_not_move_the_condyles_landmarks():
    usual = procedural_mandible(0)
    tall = Clay((-66, -8, -52), (66, 96, 58), 0.7)
    tall.level = usual.solid.sample(
        tall.grid.to_world(np.moveaxis(np.indices(tall.grid.shape), 0, -1)), outside=9
    )
    tall.add_pair(((46, 51, 26), (2, 2.5, 3)), ((46, 51, 48), (2, 2.5, 3)))
    np.testing.assert_allclose(survey(tall.rough()).marks[:, :2], usual.marks[:, :2], atol=0.6)
