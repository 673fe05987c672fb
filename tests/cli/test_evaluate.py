import json
import subprocess
import sys

import pytest
from labelled import jaws, save


def evaluate(*arguments):
    command = [sys.executable, "-m", "gnathion", "evaluate", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


def test_scores_are_printed_and_written_and_a_bad_case_sets_the_status(tmp_path):
    for name, teeth in (("a", [11, 36]), ("b", [11, 46]), ("c", [11])):
        save(jaws(teeth, bone=()), tmp_path / "predicted" / f"{name}.nii.gz")
        save(jaws([11, 36], bone=()), tmp_path / "truth" / f"{name}.nii.gz")
    (tmp_path / "predicted" / "c.nii.gz").write_text("broken")
    result = evaluate(tmp_path / "predicted", tmp_path / "truth", "-o", tmp_path / "out")

    assert result.returncode == 1 and "c.nii.gz" in result.stderr and "Traceback" not in result.stderr
    (row,) = (line.split() for line in result.stdout.splitlines() if line.startswith("tooth"))
    assert row[1:5] == ["3", "1", "1", "0.667"]  # found, missed, false, and the mean of 1 and 1/3
    document = json.loads((tmp_path / "out" / "evaluation.json").read_text())
    assert document["summary"]["tooth"]["detection_f1"]["mean"] == pytest.approx(0.75)
    assert [failure["case"] for failure in document["failures"]] == ["c"]


def test_a_missing_file_gets_one_line(tmp_path):
    result = evaluate(tmp_path / "absent.nii.gz", tmp_path, "-o", tmp_path / "out")
    assert result.returncode == 1 and len(result.stderr.splitlines()) == 1
    assert "absent.nii.gz" in result.stderr and not (tmp_path / "out").exists()
