import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
from labelled import blocks, jaws, nnunet_folder, tooth_centre_mm
from training import tiny

from gnathion.core.errors import LabelError
from gnathion.datasets import open_dataset
from gnathion.training import labelled
from gnathion.training.labelled import labelled_views, views_of
from gnathion.training.patches import IGNORED, cut, prepare
from gnathion.training.targets import bits

RECIPES = tiny.PRESETS["shipped"]
WHOLE = {stage: replace(r, view=(96,) * 3, patch=(96,) * 3) for stage, r in RECIPES.items()}


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def test_views_are_turned_and_scaled_with_labels_on_their_grey_values(rng, cases, monkeypatch):
    monkeypatch.setattr(labelled, "DECOY_SHARE", 0)
    views = views_of(rng, cases[0].load(), "refine", RECIPES["refine"], 8)
    assert len({view.tooth for view in views}) == 8
    for view in views:
        teeth = view.labels["teeth"]
        assert teeth[16, 16, 16] == view.tooth
        assert np.mean((view.image.data > 550) == (teeth > 0)) > 0.97
    sizes = [np.count_nonzero(view.labels["teeth"] == view.tooth) for view in views]
    assert max(sizes) > 1.2 * min(sizes)


def test_decoys_lie_beside_the_teeth_and_only_where_all_teeth_are_labelled(rng, cases, tmp_path, monkeypatch):
    monkeypatch.setattr(labelled, "DECOY_SHARE", 1)
    for view in views_of(rng, cases[0].load(), "refine", RECIPES["refine"], 8):
        assert np.mean(view.image.sample(view.decoy_mm, outside=0) > 550) < 0.1
        assert np.linalg.norm(view.decoy_mm.mean(axis=0)) < 2
        assert (prepare(view, "refine").target == bits("refine", "background")).all()
    (lower,) = tiny.jaw_set(tmp_path, teeth=(31, 36, 41, 46), bone=(1,))
    assert all(view.decoy_mm is None for view in views_of(rng, lower.load(), "refine", RECIPES["refine"], 4))


def test_an_unlabelled_jaw_is_not_taught_as_background(rng, tmp_path):
    (case,) = tiny.jaw_set(tmp_path, teeth=(31, 36, 41, 46), bone=(1,))
    (view,) = views_of(rng, case.load(), "locate", WHOLE["locate"], 1)
    classes = prepare(view, "locate").target
    assert classes[0, 0, 0] == bits("locate", "background", "skull", "upper teeth")
    assert (classes[view.labels["teeth"] > 0] == bits("locate", "lower teeth")).all()


def test_a_crown_counts_as_neither_tooth_nor_background(rng, tmp_path):
    (case,) = tiny.jaw_set(tmp_path, extra=[(9, (12, -5, 0), (3, 3, 3))])
    (view,) = views_of(rng, case.load(), "detect", WHOLE["detect"], 1)
    marked = replace(view, image=view.image.with_data(np.where(view.ignore, 1e6, view.image.data)))
    for _ in range(4):  # some are mirrored
        patch = cut(rng, prepare(marked, "detect"), "detect", WHOLE["detect"])
        stride = WHOLE["detect"].design.output_stride
        metal = patch["image"][0, ::stride, ::stride, ::stride] > 1.9
        assert metal.any() and (patch["known"] == ~metal).all()
    assert (prepare(view, "locate").target[view.ignore] == 0b1111111).all()


def test_unnumbered_teeth_stay_apart_when_mirrored_and_teach_no_number(rng, tmp_path):
    teeth = blocks([(10, tooth_centre_mm(11), (4, 4, 7)), (20, tooth_centre_mm(21), (4, 4, 7))])
    (case,) = open_dataset(nnunet_folder(tmp_path, {"a": teeth}, None), scheme="instances")
    (view,) = views_of(rng, case.load(), "detect", WHOLE["detect"], 1)
    for _ in range(4):
        patch = cut(rng, prepare(view, "detect"), "detect", WHOLE["detect"])
        assert np.abs(patch["offsets"][0][patch["tooth"]]).max() * 3 < 7
        assert (patch["traits"] == IGNORED).all()


def test_a_set_without_pulp_leaves_the_pulp_open(rng, tmp_path):
    (case,) = open_dataset(nnunet_folder(tmp_path, {"a": jaws()}, None), scheme="toothfairy3")
    (view,) = views_of(rng, case.load(), "refine", RECIPES["refine"], 1)
    assert prepare(view, "refine").target[16, 16, 16] == bits("refine", "hard tissue", "pulp")


def test_labels_that_are_all_empty_end_in_an_error(rng, tmp_path):
    with pytest.raises(LabelError, match="empty in every case"):
        next(labelled_views(rng, tiny.jaw_set(tmp_path, teeth=()), "detect", RECIPES["detect"], 1))


def test_memory_does_not_grow_with_the_cases_read(rng, cases):
    draws = labelled_views(rng, cases * 20, "detect", RECIPES["detect"], 1)
    tracemalloc.start()
    held = []
    for _ in range(20):
        next(draws)
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert held[-1] - held[4] < 3 * cases[0].load().scan.data.nbytes
