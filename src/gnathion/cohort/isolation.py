"""Processes that do one job at a time, so that a crash or a hang costs that job alone.

Each lasts for many jobs, and so loads the libraries and networks once. They are plain subprocesses:
a Dask worker may not use `multiprocessing`, whose pools also lose every job when one process dies.
"""

import ctypes
import gc
import os
import pickle
import platform
import signal
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from subprocess import PIPE, Popen

from gnathion.cohort.job import Job
from gnathion.cohort.values import Outcome


class Processes:
    """As many processes as there are threads that call `run` at once."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._idle: list[Popen[bytes]] = []
        self._busy: set[Popen[bytes]] = set()
        self._closed = False

    def run(self, job: Job, timeout_minutes: float) -> Outcome:
        with self._lock:
            if self._closed:
                return Outcome(job.entry, "waiting")
            while self._idle and self._idle[-1].poll() is not None:
                _end(self._idle.pop())
            process = self._idle.pop() if self._idle else _start(job.threads)
            self._busy.add(process)
        alarm = threading.Timer(min(60 * timeout_minutes, threading.TIMEOUT_MAX), process.kill)
        alarm.daemon = True
        alarm.start()
        outcome = _ask(process, job)
        late = alarm.finished.wait(0 if outcome else 0.1)
        alarm.cancel()
        with self._lock:
            self._busy.remove(process)
            if outcome and not (self._closed or late):
                self._idle.append(process)
                return outcome
        _end(process)
        if late:
            return outcome or job.failed(f"It took over {timeout_minutes:g} minutes. Raise --timeout.")
        return outcome or job.failed(_death(process.returncode))

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for process in self._busy:
                process.kill()
            while self._idle:
                _end(self._idle.pop())


def _start(threads: int | None) -> Popen[bytes]:
    limits = {"OMP_NUM_THREADS": str(threads), "OPENBLAS_NUM_THREADS": str(threads)} if threads else {}
    return Popen(
        [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
        stdin=PIPE,
        stdout=PIPE,
        env={**limits, **os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        start_new_session=True,  # Ctrl-C is for the parent to handle
    )


def _ask(process: Popen[bytes], job: Job) -> Outcome | None:
    assert process.stdin and process.stdout
    try:
        pickle.dump(pickle.dumps(job), process.stdin)
        process.stdin.flush()
        return pickle.load(process.stdout)
    except OSError, EOFError, pickle.UnpicklingError:
        return None


def _end(process: Popen[bytes]) -> None:
    with suppress(BrokenPipeError), process:
        process.kill()
    process.wait()


def _death(code: int) -> str:
    cause = signal.strsignal(-code) if code < 0 else f"exit status {code}"
    return f"Its process died ({cause}). If the memory ran out, run fewer scans at once."


def serve() -> None:
    """Answer the jobs on standard input. End as soon as the parent does, even in the middle of one."""
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not mix with the answers
    requests: SimpleQueue[bytes] = SimpleQueue()

    def listen() -> None:
        with suppress(EOFError, pickle.UnpicklingError), os.fdopen(os.dup(0), "rb") as stream:
            while True:
                requests.put(pickle.load(stream))
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        pickle.dump(pickle.loads(requests.get()).run(), answers)
        answers.flush()
        _release_memory()


def _release_memory() -> None:
    """glibc keeps what each thread has freed, so a process would otherwise grow from scan to scan."""
    gc.collect()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
