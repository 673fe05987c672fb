"""The time and peak memory of a Python process. Needs Linux."""

import subprocess
import sys
from statistics import median

# A child's peak memory starts from its parent's, so a small process in between starts the measured one.
METER = """
import os, subprocess, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e9)
sys.exit(bool(status))
"""


def metered(*arguments, repeats, before=lambda: None):
    """The median seconds and the highest GB of `python ARGUMENTS`."""
    runs = []
    for _ in range(repeats):
        before()
        line = [sys.executable, "-c", METER, sys.executable, *map(str, arguments)]
        runs.append([float(word) for word in subprocess.check_output(line).split()])
    return median(seconds for seconds, _ in runs), max(peak for _, peak in runs)
