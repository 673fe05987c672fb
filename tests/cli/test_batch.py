import json
import subprocess
import sys

import pytest
from cohorts import table
from typer.testing import CliRunner

from gnathion.cli import app
from gnathion.demo import demo_scan
from gnathion.write.nifti import write_nifti


def batch(*arguments):
    command = [sys.executable, "-m", "gnathion", "batch", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


def test_a_list_with_a_real_analysis_and_its_rerun(tmp_path):
    write_nifti(demo_scan().volume, tmp_path / "head.nii.gz")
    (tmp_path / "list.csv").write_text("Path;Label\r\nhead.nii.gz;Visit 1\r\nabsent;\r\n")
    out = tmp_path / "out"
    arguments = (tmp_path / "list.csv", "-o", out, "--only", "condyles", "--thickness-method", "surface")
    result = batch(*arguments, "--export", "glb")
    assert result.returncode == 1 and "1 of 2 scans failed" in result.stderr
    assert "Traceback" not in result.stderr
    scans = [(row["scan"], row["status"], row["teeth"], row["condyles"]) for row in table(out / "scans.csv")]
    assert scans == [("head", "done", "", "2"), ("absent", "failed", "", "")]
    own = table(out / "head" / "condyles.csv")
    assert table(out / "condyles.csv") == [{"scan": "head"} | row for row in own]
    assert {row["thickness_method"] for row in own} == {"surface"}
    assert json.loads((out / "head" / "results.json").read_text())["label"] == "Visit 1"
    assert list((out / "head").rglob("*.glb"))

    (tmp_path / "list.csv").write_text("path,label\nhead.nii.gz,Visit 1\n")
    result = batch(*arguments, "--export", "glb")
    assert result.returncode == 0 and "head: skipped" in result.stdout


@pytest.mark.parametrize("options", ["--jobs 0", "--export pdf", "--orientation LLL"])
def test_bad_usage(tmp_path, options):
    result = CliRunner().invoke(app, ["batch", str(tmp_path), "-o", str(tmp_path / "out"), *options.split()])
    assert result.exit_code == 2 and not (tmp_path / "out").exists()
