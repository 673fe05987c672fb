"""Running jobs on this machine."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing

from gnathion.cohort.isolation import Processes
from gnathion.cohort.job import Job
from gnathion.cohort.values import Outcome


def run_locally(
    jobs: Sequence[Job], report: Callable[[Outcome], None], *, at_once: int, timeout_minutes: float
) -> None:
    with ThreadPoolExecutor(at_once) as pool, closing(Processes()) as processes:
        for future in as_completed([pool.submit(processes.run, job, timeout_minutes) for job in jobs]):
            report(future.result())
