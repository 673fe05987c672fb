import subprocess
import sys
from itertools import pairwise

import numpy as np
from skimage.color import rgb2lab

from gnathion.core.labels import LOWER_ARCH, UPPER_ARCH
from gnathion.report import colours


def test_no_tooth_has_the_colour_of_a_neighbour_or_its_antagonist():
    touching = [*pairwise(UPPER_ARCH), *pairwise(LOWER_ARCH), *zip(UPPER_ARCH, LOWER_ARCH, strict=True)]
    assert all(colours.tooth_colour(a) != colours.tooth_colour(b) for a, b in touching)


def test_thickness_can_be_read_from_lightness_alone():
    lightness = rgb2lab(colours.thickness_colours(np.linspace(0, 3, 31)))[:, 0]
    assert np.diff(lightness).min() > 1


def test_unknown_is_grey_and_the_ends_of_the_scale_hold():
    unknown, end, beyond = colours.thickness_colours([np.nan, 3, 50]).tolist()
    assert len(set(unknown)) == 1
    assert end == beyond


def test_loss_is_red_and_gain_is_blue():
    loss, none, gain = colours.change_colours([-0.5, 0, 0.5])
    assert (loss.argmax(), gain.argmax()) == (0, 2)
    assert none.min() > 200


def test_the_colours_import_nothing_heavy():
    code = "import sys, gnathion.report.colours; print(*{'scipy', 'jinja2', 'PIL'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b""
