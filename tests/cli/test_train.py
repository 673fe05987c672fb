import subprocess
import sys
import time

import pytest
from labelled import blocks, save
from training import tiny
from typer.testing import CliRunner

from gnathion.cli import app
from gnathion.core.errors import LabelError
from gnathion.core.stages import STAGES
from gnathion.inference.model_folder import ModelFolder


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    return tiny.random_model(tmp_path_factory.mktemp("start"))


def _run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def test_a_killed_run_resumes(tmp_path, start):
    tiny.tooth_set(tmp_path / "data")
    out = tmp_path / "out"
    arguments = ["train", tmp_path / "data", "-o", out, "--from", start.path, "--scratch", "--width", 0.1]
    arguments += ["--stage", "refine", "--steps", 6, "--threads", 1, "--validation-patches", 1]
    with subprocess.Popen(
        [sys.executable, "-m", "gnathion", *map(str, arguments), "--save-every", "1e-9"]
    ) as run:
        while run.poll() is None and not (out / "training/refine.npz").exists():
            time.sleep(0.01)
        run.kill()
    assert all(ModelFolder.open(out).weights(stage) for stage in STAGES)
    again = subprocess.run(
        [sys.executable, "-m", "gnathion", *map(str, arguments)], capture_output=True, text=True, check=True
    )
    assert "resuming at step" in again.stdout + again.stderr
    assert "leaked" not in again.stderr
    assert ModelFolder.open(out).entry("refine").samples == {"labelled": 12}
    assert not (out / "training/refine.npz").exists()


def test_the_labels_choose_the_stages_and_patients_are_held_out(tmp_path, start, monkeypatch):
    tiny.use_tiny_recipes(monkeypatch)
    tiny.tooth_set(tmp_path / "data", count=5)
    brief = ["--steps", 1, "--threads", 1, "--validation-patches", 2]
    said = _run("train", tmp_path / "data", "-o", tmp_path / "out", "--from", start.path, *brief)
    assert "4 cases for training and 1 for validation" in said
    model = ModelFolder.open(tmp_path / "out")
    assert [stage for stage in STAGES if "labelled" in model.entry(stage).samples] == list(STAGES[:3])


def test_without_data_it_learns_from_simulated_scans_for_the_minutes_given(tmp_path, start, monkeypatch):
    tiny.use_tiny_recipes(monkeypatch)
    arguments = ["--stage", "condyle", "--minutes", 1e-6, "--validation-patches", 0, "--threads", 1]
    _run("train", "-o", tmp_path, "--from", start.path, *arguments)
    assert ModelFolder.open(tmp_path).entry("condyle").samples == {"simulated": 12}
    assert "Trained on: simulated scans" in (tmp_path / "card.md").read_text()


def test_every_bad_case_is_named_before_anything_is_written(tmp_path, start, capsys):
    tiny.tooth_set(tmp_path / "data", count=4)
    save(blocks([(77, (0, 0, 0), 5)]), tmp_path / "data/labelsTr/patient1.nii.gz")
    (tmp_path / "data/imagesTr/patient3_0000.nii.gz").write_bytes(b"")
    arguments = ["train", tmp_path / "data", "-o", tmp_path / "out", "--from", start.path, "--scratch"]
    with pytest.raises(LabelError, match="listed above"):
        app(list(map(str, arguments)))
    named = [
        line.split(":")[0] for line in capsys.readouterr().err.splitlines() if line.startswith("patient")
    ]
    assert sorted(named) == ["patient1", "patient3"]
    assert not (tmp_path / "out").exists()
