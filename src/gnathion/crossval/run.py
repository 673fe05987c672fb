"""Training and testing each split in turn."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from gnathion import datasets, training
from gnathion.core.errors import LabelError
from gnathion.core.stages import STAGES, Stage
from gnathion.crossval.saving import save_cross_validation
from gnathion.crossval.summary import CrossValidation
from gnathion.crossval.trial import judged_maps, run_trial
from gnathion.crossval.workspace import Workspace
from gnathion.datasets.splits import PAPER_RATIO, Ratio
from gnathion.training.jobs import teachable_stages


def _silent(line: str) -> None:
    pass


def cross_validate(
    cases: Sequence[datasets.LabelledCase],
    out: str | Path,
    settings: training.Settings | None = None,
    *,
    stages: Sequence[Stage] | None = None,
    repeats: int = 50,
    ratio: Ratio = PAPER_RATIO,
    folds: int | None = None,
    progress: Callable[[str], None] = _silent,
) -> CrossValidation:
    """Monte Carlo cross-validation by patient, or k-fold if `folds` is given.

    `settings`, `stages` and `progress` are those of `train`. The tables and plots in `out` are renewed after
    each split. The same call again resumes, and more `repeats` add to the splits that are there.
    """
    out, settings = Path(out), settings or training.Settings()
    stages = sorted(set(stages or teachable_stages(settings, cases)), key=STAGES.index)
    cases = [case for case in cases if case.label_files.maps & judged_maps(stages)]
    if not cases:
        raise LabelError(f"no case has the labels that would test {', '.join(stages)}. Choose another stage.")
    if folds is not None:
        splits = datasets.k_fold_splits(cases, folds=folds, seed=settings.seed)
    elif repeats > 0 and ratio[2] > 0:
        splits = datasets.monte_carlo_splits(cases, repeats=repeats, ratio=ratio, seed=settings.seed)
    else:
        raise LabelError("nothing would be tested. Give at least one repeat, and a share for testing.")
    plan = stages, folds or list(map(float, ratio))
    workspace = Workspace.open(out, cases, settings, plan, overwrite=settings.overwrite)
    if not workspace.folder.exists():
        progress(f"Checking {len(cases)} cases")
        datasets.check_dataset(cases)
    finished = []
    for number, split in enumerate(splits, 1):
        trials = earlier = workspace.trials(number)
        progress(f"Split {number} of {len(splits)}" + (": finished earlier" if earlier else ""))
        if trials is None:
            model = training.train(
                workspace.model(number),
                replace(settings, seed=settings.seed + number, overwrite=False),
                stages=stages,
                training=split.train,
                validation=split.validation,
                check=False,
                progress=progress,
            )
            progress(f"Testing on {len(split.test)} of the cases")
            trials = [run_trial(case, model.path, stages, settings) for case in split.test]
            workspace.finish(number, trials)
        finished.append(trials)
        result = CrossValidation(splits, list(finished))
        if earlier is None or number == len(splits):
            save_cross_validation(result, out)
    return result
