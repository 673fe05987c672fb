"""Analysing a cohort into one folder."""

import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from gnathion.cohort import fingerprints, layout
from gnathion.cohort.cluster import run_on_cluster
from gnathion.cohort.job import Job
from gnathion.cohort.local import run_locally
from gnathion.cohort.naming import is_safe, safe_name
from gnathion.cohort.overview import write_overview
from gnathion.cohort.values import Cohort, Entry, Outcome, Settings
from gnathion.core.cores import usable_cores
from gnathion.core.errors import OutputError
from gnathion.inference.model_folder import ModelFolder
from gnathion.write.exports import export_names
from gnathion.write.folder import RECORD, check_writable


def run_batch(
    cohort: Cohort,
    out: str | Path,
    settings: Settings | None = None,
    *,
    jobs: int = 1,
    scheduler: str | None = None,
    timeout_minutes: float = 60.0,
    overwrite: bool = False,
    progress: Callable[[Outcome], None] = lambda outcome: None,
) -> list[Outcome]:
    """Write `out/<name>/` for each scan, and the tables and index of all. A bad scan raises nothing.

    `jobs` scans run at once on this machine, unless a Dask `scheduler`'s address is given.
    What is finished with the same input, model and options is kept, unless `overwrite` is set.
    """
    out, settings = Path(out).resolve(), _checked(settings or Settings())
    entries = [replace(entry, path=entry.path.absolute()) for entry in cohort.entries]
    _check_places(entries, out, overwrite=overwrite)
    outcomes = {entry.name: Outcome(entry, "waiting") for entry in entries}

    def report(outcome: Outcome) -> None:
        outcomes[outcome.entry.name] = outcome
        progress(outcome)

    threads = 1 if scheduler else None if jobs == 1 else max(usable_cores() // jobs, 1)
    fingerprint = fingerprints.of_settings(settings)
    with _locked(out):
        waiting = []
        for job in (Job(entry, out, settings, fingerprint, overwrite, threads) for entry in entries):
            if outcome := job.settled():
                report(outcome)
            else:
                waiting.append(job)
        settled = dict(outcomes)
        try:
            if scheduler and waiting:
                run_on_cluster(waiting, report, address=scheduler, timeout_minutes=timeout_minutes)
            else:
                run_locally(waiting, report, at_once=jobs, timeout_minutes=timeout_minutes)
        finally:
            if outcomes != settled or not waiting:  # a run that achieved nothing leaves the last tables
                write_overview(list(outcomes.values()), out, notes=cohort.notes)
    return list(outcomes.values())


def _checked(settings: Settings) -> Settings:
    """Refuse now what would fail on every scan."""
    model = ModelFolder.open(settings.model)
    for stage in model.networks:
        model.weights(stage)
    return replace(
        settings, export=export_names(settings.export), model=settings.model and model.path.absolute()
    )


def _check_places(entries: Sequence[Entry], out: Path, *, overwrite: bool) -> None:
    for name, count in Counter(entry.name.casefold() for entry in entries).items():
        if count > 1:
            raise OutputError(f"{count} scans are called {name!r}. Give each a name of its own.")
    for entry in entries:
        if not is_safe(entry.name):
            raise OutputError(f"{entry.name!r} cannot name a folder. Use {safe_name(entry.name)!r}.")
        scan = Path(os.path.realpath(entry.path))
        if not entry.problem and (out.is_relative_to(scan) or scan.is_relative_to(out / entry.name)):
            raise OutputError(f"{out}: results would mix with the scan {scan}. Choose another output folder.")
    check_writable(out, overwrite=overwrite or (out / layout.STATE).is_dir())
    for name in () if (out / RECORD).exists() else layout.OVERVIEW:
        if os.path.lexists(out / name):
            raise OutputError(f"{out / name}: the batch would write this file. Choose another output folder.")


@contextmanager
def _locked(out: Path) -> Iterator[None]:
    (out / layout.STATE).mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(out / layout.STATE / "lock").acquire(blocking=False)
    except Timeout:
        raise OutputError(f"{out}: another batch is writing here. Wait, or choose another folder.") from None
    with lock:
        yield
