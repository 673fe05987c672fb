import subprocess
import sys

import pytest
from cohorts import table
from labelled import save
from typer.testing import CliRunner

from gnathion import analyze
from gnathion.cli import app
from gnathion.demo import demo_scan


def test_a_split_is_really_trained_and_tested(tmp_path):
    """The labels are the shipped model's own, so one small step away from it must still agree with them."""
    pytest.importorskip("lightning")
    scan = demo_scan().volume
    labels = analyze(scan, only="condyles", thickness_method="surface").label_maps["condyles"]
    for name in "ab":
        save(scan, tmp_path / "set" / name / "scan.nii.gz")
        save(labels, tmp_path / "set" / name / "condyles.nii.gz")
    out = tmp_path / "out"
    options = ["--repeats", "1", "--ratio", "1", "0", "1", "--steps", "1", "--learning-rate", "1e-5"]
    command = [sys.executable, "-m", "gnathion", "crossval", tmp_path / "set", "-o", out, *options]
    result = subprocess.run([*command, "--workers", "0"], capture_output=True, text=True)

    assert result.returncode == 0, result.stderr
    ious = {row["group"]: float(row["mean"]) for row in table(out / "summary.csv") if row["metric"] == "iou"}
    assert ious["condyle"] > 0.8
    assert [row["side"] for row in table(out / "thickness.csv")] == ["right", "left"]
    assert list(out.glob("splits-*/01/model/condyle-*.onnx"))


def test_folds_do_not_go_with_repeats(tmp_path):
    result = CliRunner().invoke(app, ["crossval", str(tmp_path), "-o", "out", "--folds=5", "--repeats=3"])
    assert result.exit_code == 2 and "--repeats" in result.output
