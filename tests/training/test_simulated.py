from dataclasses import replace
from itertools import islice

import numpy as np

from gnathion.simulate.anatomy.library import Library
from gnathion.training import simulated
from gnathion.training.recipes import SHIPPED
from gnathion.training.targets import bits, locate_classes


def test_locate_is_taught_that_a_phantom_is_no_anatomy(monkeypatch):
    monkeypatch.setattr(simulated, "PHANTOM_SHARE", 1)
    recipe = replace(SHIPPED["locate"], view=(48, 48, 48))
    draws = simulated.simulated_views(np.random.default_rng(0), Library(), "locate", recipe, "cpu")
    views = [view for (view,) in islice(draws, 10)]
    assert sum(np.mean(view.image.data > 0.3) > 0.002 for view in views) >= 7
    assert all((locate_classes(view) == bits("locate", "background")).all() for view in views)
