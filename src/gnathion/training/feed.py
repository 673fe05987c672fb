"""The batches that a job trains on, and the patches that it is validated on."""

import atexit
import os
from collections.abc import Iterator, Sequence
from itertools import batched, count, cycle, islice

import numpy as np
import SimpleITK
import torch
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from gnathion.core.stages import STAGES
from gnathion.simulate.anatomy.library import Library
from gnathion.training.jobs import Job
from gnathion.training.labelled import labelled_views
from gnathion.training.losses import Batch
from gnathion.training.patches import Patch, Prepared, cut, prepare, stream
from gnathion.training.simulated import simulated_views
from gnathion.training.slicing import slice_pairs

VALIDATION_SEED = 0x76616C  # the same whatever the job's seed, so that runs can be compared
BATCHES_AHEAD = 6  # for each worker, to last while it renders


def use_threads(threads: int) -> None:
    torch.set_num_threads(threads)
    SimpleITK.ProcessObject.SetGlobalDefaultNumberOfThreads(threads)


def collate(patches: Sequence[Patch]) -> Batch:
    return {name: torch.from_numpy(np.stack([patch[name] for patch in patches])) for name in patches[0]}


def training_patches(job: Job, rng: np.random.Generator, device: str = "cpu") -> Iterator[Patch]:
    """Simulated patches, spread evenly among the labelled ones."""
    stage, recipe, share = job.stage, job.recipe, job.simulated_share
    library, per_scan = Library(job.settings.anatomy), -(-recipe.patches_per_scan // recipe.patches_per_view)
    cases = labelled_views(rng, job.training, stage, recipe, per_scan)
    simulated = simulated_views(rng, library, stage, recipe, device)
    sources = [stream(rng, draws, stage, recipe) for draws in (cases, simulated)]
    if recipe.design.architecture == "slices":
        sources = [slice_pairs(rng, source) for source in sources]
    for index in count():
        yield next(sources[int((index + 1) * share) - int(index * share)])


class _Batches(IterableDataset):
    def __init__(self, job: Job, seed: list[int], device: str) -> None:
        self.job, self.seed, self.device = job, seed, device

    def __iter__(self) -> Iterator[Batch]:
        if worker := get_worker_info():
            use_threads(1)
            atexit.register(os._exit, 0)  # Python aborts if it shuts down while a batch is being sent
        rng = np.random.default_rng([*self.seed, worker.id if worker else 0])
        patches = training_patches(self.job, rng, self.device)
        yield from map(collate, batched(patches, self.job.recipe.batch, strict=True))


def batches(job: Job, *, rank: int, seen: int, workers: int, device: torch.device) -> Iterator[Batch]:
    """Batches without end. `seen` patches are part of the seed, so resumed or continued runs get new ones."""
    seed = [job.settings.seed, STAGES.index(job.stage), seen, rank]
    if not workers:
        return iter(_Batches(job, seed, str(device)))
    return iter(
        DataLoader(
            _Batches(job, seed, "cpu"),
            batch_size=None,
            num_workers=workers,
            prefetch_factor=BATCHES_AHEAD,
            pin_memory=device.type == "cuda",
            in_order=device.type != "cuda",  # a GPU would wait for each worker's turn to render
            multiprocessing_context="spawn",
        )
    )


class HeldOut:
    """The same patches on every pass: of the validation cases, or else of simulated validation anatomy."""

    def __init__(self, job: Job, device: str = "cpu") -> None:
        self._job, stage, recipe = job, job.stage, job.recipe
        self._count = job.settings.validation_patches if job.validation or not job.training else 0
        rng, wanted = np.random.default_rng(VALIDATION_SEED), -(-self._count // 2)
        library = Library(job.settings.anatomy, "validation")
        draws = (
            labelled_views(rng, job.validation, stage, recipe, -(-wanted // len(job.validation)))
            if job.validation
            else simulated_views(rng, library, stage, recipe, device)
        )
        prepared = (prepare(view, stage, recipe.design.scaling) for views in draws for view in views)
        self._views: list[Prepared] = list(islice(filter(None, prepared), wanted))

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Batch]:
        rng = np.random.default_rng(VALIDATION_SEED)
        for view in islice(cycle(self._views), self._count):
            yield collate([cut(rng, view, self._job.stage, self._job.recipe)])
