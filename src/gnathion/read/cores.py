"""Reading and decoding on all cores. Files and codecs release the interpreter lock, so threads do."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor

from gnathion.core.cores import usable_cores


def on_all_cores[Job](work: Callable[[Job], object], jobs: Iterable[Job]) -> None:
    """Do each job, drawing only a few ahead, so that memory stays low and an error or Ctrl-C ends it soon."""
    cores = usable_cores()
    with ThreadPoolExecutor(cores) as pool:
        for _ in pool.map(work, jobs, buffersize=4 * cores):
            pass
