"""Time and memory of the whole analysis, beside DentalSegmentator's network. Run it on an idle machine.

    python benchmarks/speed.py [PART ...] [--data FOLDER] [--repeats 3]

headline  `gnathion analyze`, start to exit, from NIfTI and from DICOM, and the baseline (needs torch)
stages    each stage by itself, beside its floor
sizes     each command and its Python call on a 5 cm field, the usual scan, and ten times the voxels
report    opening the usual scan's report (needs the `test` extra, and chromium on PATH)
real      the demo, and the real scans of --data (default: $GNATHION_DATA)

The usual scan is the demo's head, resampled to 0.3 mm in a field of 150×150×120 mm and given new noise. Times
are medians over fresh processes, with the input in the page cache. Peak memory needs Linux.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from functools import partial
from itertools import starmap
from pathlib import Path

import numpy as np
from meter import metered
from tables import row, show, table

from gnathion.core.grid import Grid
from gnathion.core.resample import resample
from gnathion.core.volume import Volume
from gnathion.demo import AIR, demo_scan
from gnathion.write.nifti import write_nifti

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

PARTS = ("headline", "stages", "sizes", "report", "real")
FIELD_MM = (150, 150, 120)
SIZES = {
    "5 cm field": ((22, -18, -8), (50, 50, 50), 0.15),
    "usual": ((0, 0, 0), FIELD_MM, 0.3),
    "ten times the voxels": ((0, 0, 0), FIELD_MM, 0.139),
}


def make_scan(name):
    centre, field_mm, voxel_mm = SIZES[name]
    grid, head = Grid.around(centre, np.rint(np.divide(field_mm, voxel_mm)), voxel_mm), demo_scan().volume
    data, rng = np.empty(grid.shape, np.int16, order="F"), np.random.default_rng(0)
    for start in range(0, grid.shape[2], 16):
        slab = (slice(None), slice(None), slice(start, start + 16))
        grey = resample(head, grid.crop(slab), outside=AIR).data
        data[slab] = grey + 40 * rng.standard_normal(grey.shape, np.float32)
    return Volume(data, grid.affine)


class Bench:
    def __init__(self, options, folder):
        self.options, self.folder, self.out = options, folder, folder / "out"

    def scan(self, name, form=".nii"):
        path = self.folder / (name + form)
        if not path.exists():
            if form == "-dicom":
                from read.exports import dicom_slices, write_dicom

                write_dicom(dicom_slices(make_scan(name)), path)
            else:
                write_nifti(make_scan(name), path)
        return path

    def python(self, *arguments):
        """Seconds and GB."""
        clear = partial(shutil.rmtree, self.out, ignore_errors=True)
        return metered(*arguments, repeats=self.options.repeats, before=clear)

    def command(self, *arguments):
        return self.python("-m", "gnathion", *arguments)

    def analyze(self, *arguments):
        return self.command("analyze", *arguments, "-o", self.out)


def headline(bench):
    import baseline

    tiles, tile_s = (
        baseline.tiles(*FIELD_MM[1:]),
        float(subprocess.check_output([sys.executable, baseline.__file__])),
    )
    forms = {"NIfTI": ".nii", "NIfTI, compressed": ".nii.gz", "DICOM": "-dicom"}
    runs = {name: bench.analyze(bench.scan("usual", form)) for name, form in forms.items()}
    table(
        f"150×150×120 mm at 0.3 mm. Baseline: {tiles} tiles × {tile_s:.2f} s = {tiles * tile_s:.0f} s",
        "Input|Seconds|Peak GB|Times faster",
        (row(name, show(s), show(peak), show(tiles * tile_s / s, 0)) for name, (s, peak) in runs.items()),
    )


def stages(bench):
    script = Path(__file__).with_name("stages.py")
    subprocess.run([sys.executable, script, bench.scan("usual"), bench.folder / "stages"], check=True)


def jobs(scan, result, out):
    """Each command's arguments, and the Python call that does its work without writing."""
    teeth, condyles = (str(result / f"{name}.nii.gz") for name in ("teeth", "condyles"))
    scan, result, joints = str(scan), str(result), (result / "joints").exists()
    labels = {"teeth": teeth} | ({"condyles": condyles} if joints else {})
    yield ("analyze", scan, "-o", out), f"import analyze; analyze({scan!r})"
    yield ("info", scan), None
    yield ("convert", scan, out / "scan.nii.gz"), f"import read_scan; read_scan({scan!r})"
    options = (f"--{name}={path}" for name, path in labels.items())
    yield ("measure", scan, *options, "-o", out), f"import measure; measure({scan!r}, **{labels})"
    if joints:
        call = f"import compare, load; compare.compare(load({result!r}), load({result!r}))"
        yield ("compare", result, result, "-o", out), call
    yield ("evaluate", teeth, teeth, "-o", out), f"import evaluate; evaluate.evaluate_files(*[{teeth!r}] * 2)"


def sizes(bench):
    runs = defaultdict(dict)
    for name in SIZES:
        scan, result = bench.scan(name), bench.folder / f"{name} result"
        metered("-m", "gnathion", "analyze", scan, "-o", result, repeats=1)
        for line, call in jobs(scan, result, bench.out):
            runs[line[0]][name] = bench.command(*line)
            if call:
                runs[f"{line[0]}, from Python"][name] = bench.python("-c", f"from gnathion {call}")

    def cells(job, by_size):
        times = ("{:.1f} ({:.1f})".format(*by_size[name]) if name in by_size else "–" for name in SIZES)
        return row(job, *times, show(by_size["ten times the voxels"][0] / by_size["usual"][0], 1))

    title = f"By size, seconds (peak GB). `gnathion --help`: {bench.command('--help')[0]:.2f} s"
    table(title, f"Job|{'|'.join(SIZES)}|Ratio of the last two", starmap(cells, runs.items()))


def report(bench):
    from playwright.sync_api import sync_playwright

    bench.analyze(bench.scan("usual"))
    file, runs = bench.out / "report.html", []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--enable-unsafe-swiftshader"]
        )
        for _ in range(bench.options.repeats):
            page = browser.new_page(viewport={"width": 1400, "height": 1000})
            page.goto(file.as_uri())
            loaded_ms = page.evaluate("performance.now()")
            page.locator('[data-scene="teeth"].drawn').wait_for()
            runs.append((loaded_ms, page.evaluate("performance.now()")))
            page.close()
    cells = map(show, (file.stat().st_size / 1e6, *np.median(runs, axis=0) / 1000))
    table("The report in headless Chromium, with software WebGL", "MB|Loaded, s|3D drawn, s", [row(*cells)])


def real(bench):
    runs = {"demo": bench.command("demo", "-o", bench.out)}
    if scans := bench.options.data and bench.options.data / "scans":
        runs["cbct-jaws"] = bench.analyze(
            scans / "cbct-jaws", "--spacing", 0.2, 0.2, 0.2, "--orientation", "LPI"
        )
        runs |= {name: bench.analyze(scans / name) for name in ("ct-condyles", "ct-head.nii.gz")}
    table(
        "Whole commands", "Scan|Seconds|Peak GB", (row(name, *map(show, run)) for name, run in runs.items())
    )


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--data", type=Path, default=os.environ.get("GNATHION_DATA"))
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    if not set(options.parts) <= set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    with tempfile.TemporaryDirectory() as folder:
        for part in options.parts or PARTS:
            globals()[part](Bench(options, Path(folder)))


if __name__ == "__main__":
    main()
