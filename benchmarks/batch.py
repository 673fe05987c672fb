"""Time and memory of `gnathion batch` beside single runs of `gnathion analyze`.

    python benchmarks/batch.py [--scans 20] [--singles 3] [--jobs 1] [--scan FILE] [--model DIR]

The scans are copies of the simulated demo scan, or of FILE. Memory is the resident total of the command
and its processes, five times a second. It is flat if the later scans peak no higher than the earlier ones.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil
from tables import row, show, table

from gnathion.demo import demo_scan
from gnathion.write.nifti import write_nifti


def run(*arguments, finished=lambda: 0):
    """The wall time in seconds, and the peak memory in MB for each number of finished scans."""
    start, peaks = time.perf_counter(), {}
    process = psutil.Popen(
        [sys.executable, "-m", "gnathion", *map(str, arguments)], stdout=subprocess.DEVNULL
    )
    while True:
        with suppress(psutil.NoSuchProcess):
            megabytes = sum(one.memory_info().rss for one in (process, *process.children(True))) / 2**20
            count = finished()
            peaks[count] = max(megabytes, peaks.get(count, 0))
        with suppress(psutil.TimeoutExpired):
            if status := process.wait(0.2):
                sys.exit(status)
            return time.perf_counter() - start, peaks


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--scans", type=int, default=20)
    parser.add_argument("--singles", type=int, default=3)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--scan", type=Path, help="a .nii.gz file")
    parser.add_argument("--model", type=Path)
    options = parser.parse_args()
    model, count = ("--model", options.model) if options.model else (), options.scans
    with tempfile.TemporaryDirectory() as scratch:
        scans, out = Path(scratch, "scans"), Path(scratch, "out")
        scans.mkdir()
        first = scans / "0.nii.gz"
        if options.scan:
            shutil.copy(options.scan, first)
        else:
            write_nifti(demo_scan().volume, first)
        for number in range(1, count):
            shutil.copy(first, scans / f"{number}.nii.gz")
        singles = [run("analyze", first, "-o", Path(scratch, str(n)), *model) for n in range(options.singles)]
        command = ("batch", scans, "-o", out, "--jobs", options.jobs, *model)
        seconds, peaks = run(*command, finished=lambda: len(list(out.glob("[!.]*/results.json"))))
        rerun_seconds, rerun_peaks = run(*command)

    runs = (
        ("Single runs", median(one[0] for one in singles), max(one[1][0] for one in singles)),
        (f"Batch of {count}, --jobs {options.jobs}", seconds / count, max(peaks.values())),
        ("Its rerun", rerun_seconds / count, rerun_peaks[0]),
    )
    rows = (row(title, show(each), show(peak, 0)) for title, each, peak in runs)
    table("A batch beside single runs", "Run|Wall s per scan|Peak MB", rows)
    print(
        "\nPeak MB during each scan of the batch:", *(f"{peaks[n]:.0f}" for n in sorted(peaks) if n < count)
    )


if __name__ == "__main__":
    main()
