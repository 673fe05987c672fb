from dataclasses import replace
from itertools import islice

import numpy as np
import torch

from gnathion.training import feed
from gnathion.training.jobs import plan
from gnathion.training.slicing import slice_pairs
from gnathion.training.targets import bits


def test_simulated_patches_are_mixed_in_at_their_share(settings, start, cases, monkeypatch):
    def unnumbered(rng, library, stage, recipe, device):
        for (view,) in feed.labelled_views(rng, cases, stage, recipe, 1):
            yield [replace(view, numbered=False)]

    monkeypatch.setattr(feed, "simulated_views", unnumbered)
    job = plan("detect", settings(simulated_share=0.25), start, cases)
    patches = islice(feed.training_patches(job, np.random.default_rng(0)), 12)
    assert [(patch["traits"] < 0).all() for patch in patches] == [False, False, False, True] * 3


def test_processes_and_resumed_runs_get_different_patches_and_a_worker_the_same(settings, start, cases):
    job = plan("refine", settings(), start, cases)

    def first(rank=0, seen=0, workers=0):
        return next(feed.batches(job, rank=rank, seen=seen, workers=workers, device=torch.device("cpu")))[
            "image"
        ]

    assert torch.equal(first(), first(workers=1))
    assert not torch.equal(first(), first(rank=1)) and not torch.equal(first(), first(seen=2))


def test_the_unet_gets_slices_with_a_condyle_and_the_classifier_all_that_are_known():
    classes = np.full((2, 2, 6), bits("condyle", "background"), np.uint8)
    classes[:, :, :2] = bits("condyle", "background", "cortex", "marrow")
    classes[0, 0, 2:4] = bits("condyle", "cortex")
    box = {"image": np.broadcast_to(np.arange(6), (1, 2, 2, 6)), "classes": classes}
    pairs = list(slice_pairs(np.random.default_rng(0), [box] * 60))
    assert {pair["image"].max() for pair in pairs} == {2, 3}
    assert {(p["any slice"].max(), p["holds"][0]) for p in pairs} == {(2, 1), (3, 1), (4, 0), (5, 0)}
