"""Against a real scheduler and real workers, each a process that listens on loopback alone."""

import json
import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from cohorts import cohort_of, has_ended, lengths, stand_in_settings, wait_for

from gnathion.cohort import Cohort, cluster, run_batch
from gnathion.core.errors import GnathionError

pytest.importorskip("distributed")
LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@pytest.fixture
def dask(tmp_path):
    """Starts a `dask` command, and kills it after the test."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with ExitStack() as stack:

        def start(*arguments):
            command = [sys.executable, "-m", "dask", *map(str, arguments), *LOOPBACK]
            process = stack.enter_context(subprocess.Popen(command, env=environment, cwd=tmp_path))
            stack.callback(process.kill)
            return process

        yield start


def start_cluster(dask, tmp_path, worker_count):
    contact = tmp_path / "scheduler.json"
    scheduler = dask("scheduler", "--port", 0, "--scheduler-file", contact)
    wait_for(lambda: contact.exists() and contact.read_text().endswith("}"))
    address = json.loads(contact.read_text())["address"]
    options = ("--nthreads", 1, "--no-nanny", "--local-directory", tmp_path)
    workers = [dask("worker", address, *options) for _ in range(worker_count)]
    return scheduler, address, {worker.pid: worker for worker in workers}


def test_a_killed_worker_costs_nothing_and_a_crashing_scan_no_worker(tmp_path, dask):
    began, out = tmp_path / "began", tmp_path / "out"
    scheduler, address, workers = start_cluster(dask, tmp_path, 2)
    cohort = cohort_of(tmp_path, {"a": None, "b": f"stall {began}", "crashes": "crash", "c": None})

    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(run_batch, cohort, out, stand_in_settings(tmp_path), scheduler=address)
        try:
            wait_for(lambda: began.exists() or running.done())
            analysis, worker = map(int, began.read_text().split())
            workers.pop(worker).kill()
            outcomes = running.result(120)
        finally:
            if not running.done():
                scheduler.kill()

    assert [one.status for one in outcomes] == ["done", "done", "failed", "done"]
    assert "process died" in outcomes[2].reason
    assert lengths(out) == {"a": 20, "b": 21, "c": 23}
    assert [worker.poll() for worker in workers.values()] == [None]
    assert has_ended(analysis) and has_ended(int((out / "b" / "report.html").read_text()))
    again = run_batch(Cohort(cohort.entries[:2]), out, stand_in_settings(tmp_path))
    assert all(one.reused for one in again)


def test_a_lost_scheduler_ends_the_batch(tmp_path, dask, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 3)
    began, out = tmp_path / "began", tmp_path / "out"
    scheduler, address, _ = start_cluster(dask, tmp_path, 1)
    cohort = cohort_of(tmp_path, {"a": f"stall {began}"})
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(run_batch, cohort, out, stand_in_settings(tmp_path), scheduler=address)
        try:
            wait_for(lambda: began.exists() or running.done())
        finally:
            scheduler.kill()
        (outcome,) = running.result(120)
    assert outcome.status == "failed" and "cluster failed" in outcome.reason


def test_no_scheduler_at_the_address(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf, pytest.raises(GnathionError, match="no Dask scheduler answers"):
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        cohort = cohort_of(tmp_path, {"a": None})
        run_batch(cohort, tmp_path / "out", stand_in_settings(tmp_path), scheduler=address)
