"""Reading and decoding on all cores. Files and codecs release the interpreter lock, so threads do."""

from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from gnathion.core.cores import usable_cores

Job = TypeVar("Job")


def on_all_cores(work: Callable[[Job], object], jobs: Iterable[Job]) -> None:
    """Do each job, drawing only a few ahead, so that memory stays low and an error or Ctrl-C ends it soon."""
    cores = usable_cores()
    pending: deque[Future[object]] = deque()
    with ThreadPoolExecutor(cores) as pool:
        for job in jobs:
            pending.append(pool.submit(work, job))
            if len(pending) > 4 * cores:
                pending.popleft().result()
        for future in pending:
            future.result()
