"""`demo`, `analyze` and `measure`, run as users run them."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest
import trimesh

import gnathion
from gnathion.core.labels import PERMANENT_TEETH
from gnathion.core.volume import Volume
from gnathion.demo import demo_scan
from gnathion.write.nifti import write_nifti

# The command, in a Python that notes any socket, child process or use of torch.
GUARDED = """
import atexit, sys
seen = []
sys.addaudithook(lambda event, args: event.startswith(("socket.connect", "socket.send", "socket.getaddr",
    "socket.gethostby", "urllib.", "os.fork", "subprocess.")) and (seen.append(event), 1 / 0))
atexit.register(lambda: print("network, processes:", seen, "torch:", "torch" in sys.modules, file=sys.stderr))
from gnathion.cli import main
main()
"""


def command(*arguments, program=("-m", "gnathion"), **options):
    line = [sys.executable, *program, *map(str, arguments)]
    return subprocess.run(line, capture_output=True, text=True, check=False, **options)


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    environment = {k: v for k, v in os.environ.items() if k != "CI" and not k.startswith("OPENVINO")}
    done = command("demo", program=("-c", GUARDED), cwd=home, env=environment | {"HOME": str(home)})
    assert done.returncode == 0, done.stderr
    return done, home / "gnathion-demo"


@pytest.fixture(scope="module")
def side(tmp_path_factory):
    """The demo's left back teeth, and their result."""
    folder, scan = tmp_path_factory.mktemp("Jane Doe"), demo_scan().volume
    write_nifti(scan.crop(scan.grid.box([(5, -45, -35), (45, 15, 25)])), folder / "scan.nii")
    done = command(
        "analyze", folder / "scan.nii", "-o", folder / "out", "--only", "teeth", "--export", "nrrd"
    )
    assert done.returncode == 0, done.stderr
    return folder


def test_the_demo_finds_everything_and_says_that_it_is_simulated(demo):
    done, out = demo
    analysis = gnathion.load(out)
    assert tuple(sorted(analysis.teeth)) == PERMANENT_TEETH
    assert analysis.teeth[36].centroid_mm[0] > 0 > analysis.teeth[46].centroid_mm[0]
    assert analysis.condyles["left"].centre_mm[0] > 0 > analysis.condyles["right"].centre_mm[0]
    true_mm = {"right": 1.08, "left": 1.76}  # between the simulator's own surfaces
    found_mm = {side: condyle.thickness.median_mm for side, condyle in analysis.condyles.items()}
    assert found_mm == pytest.approx(true_mm, abs=0.1)
    assert "simulated" in done.stdout and analysis.scan.simulated


def test_an_analysis_needs_no_network_and_leaves_nothing_at_home(demo):
    done, out = demo
    assert done.stderr == "network, processes: [] torch: False\n"
    assert [path.name for path in out.parent.iterdir()] == [out.name]


def test_the_maps_and_meshes_fit_together(demo):
    maps = {name: volume.data for name, volume in gnathion.load(demo[1]).label_maps.items()}
    assert not maps["bone"][maps["teeth"] > 0].any() and (maps["bone"][maps["condyles"] > 0] == 1).all()
    assert np.array_equal(maps["pulp"][maps["pulp"] > 0], maps["teeth"][maps["pulp"] > 0])
    for file in (demo[1] / "meshes").iterdir():
        mesh = trimesh.load(file)
        assert mesh.is_watertight and mesh.volume > 100, file.name


def test_no_output_names_the_input(side):
    assert not any(b"Jane" in (side / "out" / name).read_bytes() for name in ("results.json", "report.html"))
    assert not (side / "out" / "condyles.nii.gz").exists()


def test_measuring_the_exported_labels_repeats_the_analysis(side):
    labels = ["--teeth", side / "out" / "teeth.seg.nrrd", "--pulp", side / "out" / "pulp.nii.gz"]
    assert command("measure", side / "scan.nii", *labels, "-o", side / "again").returncode == 0
    first, again = (gnathion.load(side / name).teeth for name in ("out", "again"))
    assert again.keys() == first.keys()
    assert again[36].length_mm == pytest.approx(first[36].length_mm, abs=0.4)
    assert again[36].volume_mm3 == pytest.approx(first[36].volume_mm3, rel=0.02)
    assert json.loads((side / "again" / "results.json").read_text())["model"] is None


def test_a_result_is_not_replaced_unasked_nor_when_it_is_the_input(side):
    before = (side / "out" / "results.json").read_bytes()
    assert "--overwrite" in command("analyze", side / "scan.nii", "-o", side / "out").stderr
    labels = ["--teeth", side / "out" / "teeth.nii.gz"]
    done = command("measure", side / "scan.nii", *labels, "-o", side / "out", "--overwrite")
    assert done.returncode == 1 and "part of the result" in done.stderr
    assert (side / "out" / "results.json").read_bytes() == before


def _noise(path):
    air = np.random.default_rng(0).normal(-1000, 20, (90, 90, 90)).astype(np.int16)
    write_nifti(Volume(air, np.diag([0.6, 0.6, 0.6, 1])), path)


def _ball(path, radius=35):
    inside = np.linalg.norm(np.indices((90, 90, 90)) - 45, axis=0) < radius
    water = np.random.default_rng(0).normal(1000.0 * inside - 1000, 20).astype(np.int16)
    write_nifti(Volume(water, np.diag([0.9, 0.9, 0.9, 1])), path)


def _body(path):
    data = np.random.default_rng(0).normal(0, 20, (90, 90, 300)).astype(np.int16)
    write_nifti(Volume(data, np.diag([6, 6, 6, 1])), path)


def _truncated(path):
    _noise(path)
    path.write_bytes(path.read_bytes()[:90_000])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, ""),
        (lambda path: path.touch(), ""),
        (lambda path: path.write_text("A referral letter. " * 50), ""),
        (_truncated, "cut short"),
        (_noise, "only air"),
        (_ball, "no jaw"),
        (lambda path: _ball(path, 28), "no jaw"),
        (_body, "Crop it to the head"),
    ],
)
def test_bad_input_gets_one_line_and_no_result(tmp_path, make, cause):
    make(tmp_path / "scan.nii")
    done = command("analyze", tmp_path / "scan.nii", "-o", tmp_path / "out")
    assert done.returncode == 1 and done.stderr.count("\n") == 1
    assert done.stderr.startswith(f"error: {tmp_path / 'scan.nii'}: ") and cause in done.stderr
    assert {path.name for path in tmp_path.iterdir()} <= {"scan.nii"}


@pytest.mark.parametrize(
    "option", [("--orientation", "LRS"), ("--spacing", 0, 1, 1), ("--export", "pdf"), ("--only", "ears")]
)
def test_bad_usage_exits_with_2(tmp_path, option):
    assert command("analyze", tmp_path, "-o", tmp_path / "out", *option).returncode == 2
