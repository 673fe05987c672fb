"""Running jobs on the workers of a Dask scheduler.

Each worker hands its jobs to `Processes`. So a scan that crashes takes no worker down, and none of the scans
that wait there. The scheduler gives the jobs of a worker that is lost to the others.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from uuid import uuid4

from gnathion.cohort.isolation import Processes
from gnathion.cohort.job import Job
from gnathion.cohort.values import Outcome
from gnathion.core.errors import GnathionError, MissingExtraError

CONNECT_SECONDS = 10
_processes: dict[str, Processes] = {}  # on a worker, by batch


def run_on_cluster(
    jobs: Sequence[Job], report: Callable[[Outcome], None], *, address: str, timeout_minutes: float
) -> None:
    try:
        from distributed import Client, as_completed
    except ImportError as error:
        raise MissingExtraError("--scheduler", "cluster") from error
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise GnathionError(
            f"{address}: no Dask scheduler answers ({error}). Give the address that `dask scheduler` prints."
        ) from error
    batch = uuid4().hex
    with client:
        try:
            keys = [f"gnathion-{batch}-{index}" for index in range(len(jobs))]
            run = partial(_run, batch=batch, timeout_minutes=timeout_minutes)
            by_key = dict(zip(keys, jobs, strict=True))
            for future in as_completed(client.map(run, jobs, key=keys), loop=client.loop):
                try:
                    outcome = future.result()
                except Exception as error:
                    outcome = by_key[future.key].failed(f"The cluster failed ({error!r:.200}). Run again.")
                future.release()
                report(outcome)
        finally:
            if client.status == "running":
                with suppress(OSError):
                    client.run(_close, batch, on_error="ignore")


def _run(job: Job, *, batch: str, timeout_minutes: float) -> Outcome:
    return _processes.setdefault(batch, Processes()).run(job, timeout_minutes)


def _close(batch: str) -> None:
    _processes.setdefault(batch, Processes()).close()
