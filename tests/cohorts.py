"""Tiny scans, and a quick stand-in for the analysis, for tests of batches."""

import csv
import os
import signal
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from gnathion.analysis import Analysis
from gnathion.cohort import Cohort, Entry, Settings
from gnathion.core.findings import Finding
from gnathion.core.grid import Grid
from gnathion.core.results import ScanInfo
from gnathion.core.volume import Volume
from gnathion.inference.model_folder import MANIFEST, ModelFolder
from gnathion.write.folder import result_folder
from gnathion.write.nifti import write_nifti


class Sketch(Analysis):
    def save(self, out, *, overwrite, export):
        with result_folder(out, overwrite=overwrite) as folder:
            (folder / "report.html").write_text(str(os.getpid()))


def stand_in(scan, *, label, **options):
    """One tooth, as long as the scan is bright. The label asks for trouble."""
    from builders import example_tooth

    order, _, detail = (label or "").partition(" ")
    print("a library's chatter")
    if order == "crash":
        os.kill(os.getpid(), signal.SIGKILL)
    if order == "raise":
        raise ZeroDivisionError("a bug")
    if order == "stall" and not Path(detail).exists():  # the first time alone
        Path(f"{detail}.partial").write_text(f"{os.getpid()} {os.getppid()}")
        Path(f"{detail}.partial").rename(detail)
        time.sleep(300)
    tooth = replace(example_tooth(11, (0, 0, 0)), length_mm=float(scan.volume.data.max()))
    findings = (Finding("doubt", detail, "warning"),) if order == "warn" else ()
    maps = {"teeth": scan.volume}
    return Sketch(ScanInfo.of(scan), None, label, {11: tooth}, {}, {}, findings, maps, None, scan)


def stand_in_settings(folder, name="empty", **options):
    model = ModelFolder(folder / "model", name, "Nothing.", {})
    model.path.mkdir(exist_ok=True)
    (model.path / MANIFEST).write_text(model.manifest())
    return Settings(model=model.path, analyze=stand_in, **options)


def tiny_scan(path, brightest=20):
    data = np.zeros((6, 6, 6), np.int16)
    data[2, 2, 2] = brightest
    path.parent.mkdir(parents=True, exist_ok=True)
    write_nifti(Volume(data, Grid.around((0, 0, 0), data.shape, 0.5).affine), path)
    return path


def cohort_of(folder, labels):
    """Scans by name, whose teeth will be 20, 21, ... mm long."""
    return Cohort(
        [
            Entry(name, tiny_scan(folder / f"{name}.nii", 20 + index), label)
            for index, (name, label) in enumerate(labels.items())
        ]
    )


def table(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def lengths(out):
    return {row["scan"]: float(row["length_mm"]) for row in table(out / "teeth.csv")}


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def has_ended(pid):
    import psutil

    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
