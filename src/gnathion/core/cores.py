"""How much of the machine is ours."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

MOST_THREADS = 4  # for NumPy's work, which the interpreter's lock limits


def usable_cores() -> int:
    return os.process_cpu_count() or 1


@contextmanager
def thread_pool(threads: int | None = None) -> Iterator[ThreadPoolExecutor]:
    """Threads whose waiting jobs are dropped on an error or Ctrl-C."""
    pool = ThreadPoolExecutor(min(threads or usable_cores(), MOST_THREADS))
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)
