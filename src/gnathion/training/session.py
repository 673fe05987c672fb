"""Training any stages into a model folder."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from lightning.fabric import Fabric

from gnathion.core.errors import LabelError
from gnathion.core.stages import Stage
from gnathion.datasets import LabelledCase, check_dataset
from gnathion.inference.model_folder import ModelFolder
from gnathion.simulate.anatomy.library import Library
from gnathion.training.feed import use_threads
from gnathion.training.hardware import cores_each, launch, make_fabric
from gnathion.training.jobs import Job, plan, teachable_stages
from gnathion.training.loop import Progress, fit
from gnathion.training.settings import Settings
from gnathion.training.store import Store


def _silent(line: str) -> None:
    pass


def train(
    out: str | Path,
    settings: Settings | None = None,
    *,
    stages: Sequence[Stage] | None = None,
    training: Sequence[LabelledCase] = (),
    validation: Sequence[LabelledCase] = (),
    check: bool = True,
    progress: Progress = _silent,
) -> ModelFolder:
    """Train `stages` one after another, and make `out` a whole model folder.

    Without `training` cases, it learns from simulated scans. Without `stages`, it trains all that the preset
    has and the labels can teach. The same call again resumes unfinished stages and skips finished ones.
    `check=False` is for cases that have passed `check_dataset` already. `progress` is given lines of text;
    with several devices it must be a function at the top level of a module.
    """
    settings, store = settings or Settings(), Store(Path(out))
    if shared := {case.patient for case in training} & {case.patient for case in validation}:
        raise LabelError(f"the patient {min(shared)} is among both the training and the validation cases.")
    store.check()
    fabric, start = make_fabric(settings), ModelFolder.open(settings.start)
    Library(settings.anatomy)  # refuses a folder without shapes
    jobs = []
    for stage in dict.fromkeys(stages or teachable_stages(settings, training)):
        job = plan(stage, settings, start, training, validation)
        if store.needs(stage, job.fingerprint, overwrite=settings.overwrite):
            jobs.append(job)
        else:
            progress(f"{stage}: trained already with these settings")
    if jobs and check and (cases := [*training, *validation]):
        progress(f"Checking {len(cases)} cases")
        check_dataset(cases)
    with ExitStack() as locks:
        store.folder.mkdir(parents=True, exist_ok=True)
        for job in jobs:
            locks.enter_context(store.holding(job.stage))
        if jobs:
            store.begin({job.stage: job.fingerprint for job in jobs}, start)
            launch(fabric, partial(_fit_each, jobs=jobs, store=store, say=progress))
    return ModelFolder.open(store.folder)


def _fit_each(fabric: Fabric, *, jobs: list[Job], store: Store, say: Progress) -> None:
    for job in jobs:
        use_threads(cores_each(job.settings))
        fit(fabric, job, store, say)
