import csv
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
import torch
from PIL import Image
from training import tiny

from gnathion.core.errors import GnathionError, LabelError, ModelError, OutputError
from gnathion.core.stages import STAGES
from gnathion.inference.model_folder import ModelFolder
from gnathion.networks.weights import from_onnx
from gnathion.training import Settings, train
from gnathion.training.learner import Learner
from gnathion.training.store import Store


def _curves(folder, stage):
    with (folder / "training" / f"{stage}.csv").open() as file:
        return [{name: float(cell) for name, cell in row.items() if cell} for row in csv.DictReader(file)]


def _files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_fine_tuning_learns_and_leaves_a_whole_model_that_names_no_patient(tmp_path, settings, start, cases):
    chosen = settings(steps=60, learning_rate=0.02)
    model = train(tmp_path, chosen, stages=["detect"], training=cases[:2], validation=cases[2:])
    rows = _curves(tmp_path, "detect")
    assert rows[0]["validation_iou"] < 0.1 < 0.3 < rows[-1]["validation_iou"]
    assert model.entry("detect").samples == {"simulated": 10, "labelled": 120}
    assert [stage for stage in STAGES if model.weights(stage) != start.weights(stage)] == ["detect"]
    assert len(list(tmp_path.glob("*.onnx"))) == 4
    with Image.open(tmp_path / "training" / "detect.png") as picture:
        assert picture.width > picture.height
    card = (tmp_path / "card.md").read_text()
    assert f"IoU {rows[-1]['validation_iou']:.3f} on 1 labelled case" in card
    for path, data in _files(tmp_path).items():
        assert path.suffix in ("", ".lock", ".json", ".onnx", ".md", ".csv", ".png")
        assert b"patient0" not in data and str(tmp_path.parent).encode() not in data


def test_the_seed_decides_the_weights(tmp_path, settings, cases):
    first, again, other = (
        train(tmp_path / name, settings(scratch=True, seed=seed), stages=["refine"], training=cases)
        for name, seed in (("a", 1), ("b", 1), ("c", 2))
    )
    assert first.weights("refine") == again.weights("refine") != other.weights("refine")


def test_a_finished_stage_is_skipped_and_replaced_only_on_request(tmp_path, settings, cases):
    def run(**changes):
        return train(tmp_path, settings(**changes), stages=["detect"], training=cases)

    first = run().weights("detect")
    before = _files(tmp_path)
    run(threads=2)
    with pytest.raises(OutputError, match="--overwrite"):
        run(steps=3)
    assert _files(tmp_path) == before
    longer = run(start=tmp_path, overwrite=True)
    assert longer.weights("detect") != first
    assert longer.entry("detect").samples["labelled"] == 8


def test_an_interrupted_run_resumes_with_its_weights_and_optimiser(tmp_path, settings, cases, monkeypatch):
    learn, states = Learner.learn, []

    def interrupted(self, batch, step, done):
        if step == 3:
            states.append({name: array.copy() for name, array in self.state().items()})
            if len(states) == 1:
                raise KeyboardInterrupt
        return learn(self, batch, step, done)

    monkeypatch.setattr(Learner, "learn", interrupted)
    with pytest.raises(KeyboardInterrupt):
        train(tmp_path, settings(steps=4, save_every=1e-9), stages=["detect"], training=cases)
    assert "Unfinished" in (tmp_path / "card.md").read_text()
    train(tmp_path, settings(steps=4), stages=["detect"], training=cases)
    left, resumed = states
    assert left.keys() == resumed.keys() and any("exp_avg" in name for name in left)
    assert all((left[name] == resumed[name]).all() for name in left)
    assert [row["step"] for row in _curves(tmp_path, "detect")] == [1, 2, 3, 4]


@pytest.mark.parametrize("name", ["manifest.json", "card.md", "training/notes.txt"])
def test_a_folder_with_the_users_own_files_of_our_names_is_refused(tmp_path, settings, cases, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("{}")
    with pytest.raises(OutputError, match="in the way"):
        train(tmp_path, settings(overwrite=True), stages=["detect"], training=cases)
    assert _files(tmp_path) == {tmp_path / name: b"{}"}


def test_other_files_stay_and_a_model_from_elsewhere_needs_overwrite(tmp_path, settings, cases):
    tiny.random_model(tmp_path)
    (tmp_path / "detect-mine.onnx").write_text("mine")
    with pytest.raises(OutputError, match="--overwrite"):
        train(tmp_path, settings(), stages=["detect"], training=cases)
    train(tmp_path, settings(overwrite=True), stages=["detect"], training=cases)
    assert (tmp_path / "detect-mine.onnx").read_text() == "mine"


def test_stages_share_a_folder_but_one_stage_has_one_trainer(tmp_path, start):
    store = Store(tmp_path)

    def work(stage):
        with store.holding(stage):
            store.begin({stage: "job"}, start)
            for turn in range(5):
                store.put(stage, start.entry(stage).design, f"{stage} {turn}".encode(), {})

    with ThreadPoolExecutor() as pool:
        list(pool.map(work, ["detect", "refine"]))
    model = ModelFolder.open(tmp_path)
    assert [model.weights(stage) for stage in STAGES] == [
        start.weights("locate"),
        b"detect 4",
        b"refine 4",
        start.weights("condyle"),
    ]
    with store.holding("detect"), pytest.raises(OutputError, match="another run"):
        work("detect")


@pytest.mark.parametrize(
    ("changes", "stage", "words"),
    [
        ({"preset": "paper"}, "locate", "no stage locate"),
        ({"preset": "paper"}, "detect", "--scratch"),
        ({"width": 2}, "detect", "--scratch"),
        ({}, "condyle", "cortex and marrow"),
        ({"device": "cuda", "devices": 99}, "detect", "GPUs"),
    ],
)
def test_what_cannot_be_trained_is_refused_before_anything_is_written(
    tmp_path, settings, cases, changes, stage, words
):
    with pytest.raises(GnathionError, match=words):
        train(tmp_path / "out", settings(**changes), stages=[stage], training=cases)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    "changes",
    [{"minutes": 0}, {"minutes": float("nan")}, {"simulated_share": 1}, {"seed": -1}, {"width": 99}],
)
def test_settings_out_of_range_name_their_option(changes):
    with pytest.raises(ModelError, match="--" + next(iter(changes)).replace("_", "-")):
        Settings(**changes)


def test_a_patient_cannot_be_on_both_sides(tmp_path, settings, cases):
    with pytest.raises(LabelError, match="patient1"):
        train(tmp_path, settings(), training=cases[:2], validation=cases[1:])


def test_diverged_weights_are_not_written(tmp_path, settings, cases):
    with pytest.raises(ModelError, match="--learning-rate"):
        train(tmp_path, settings(learning_rate=1e12), stages=["detect"], training=cases)
    assert "detect" not in ModelFolder.open(tmp_path).networks


def test_the_tooth_paper_stops_after_five_epochs_without_gain_and_keeps_the_best(
    tmp_path, settings, cases, monkeypatch
):
    losses, heads = iter([3, 1, 2, 2, 2, 2, 2, 0]), []

    def score(self, batches):
        heads.append(self.network.head.bias.detach().clone())
        return {"loss": next(losses), "iou": 0.5}

    monkeypatch.setattr(Learner, "score", score)
    chosen = settings(preset="paper", scratch=True, steps=None)
    model = train(tmp_path, chosen, stages=["refine"], training=cases[:1], validation=cases[1:])
    kept = from_onnx("refine", model.entry("refine").design, model.weights("refine")).head.bias
    assert [torch.equal(kept, head) for head in heads] == [False, True] + [False] * 5
    assert _curves(tmp_path, "refine")[-1]["step"] == 7 * 4


def test_the_condyle_paper_trains_both_networks_and_keeps_the_best_iou(tmp_path, settings):
    cases = tiny.condyle_set(tmp_path / "data")
    chosen = settings(preset="paper", scratch=True, steps=None, learning_rate=0.01)
    train(tmp_path / "out", chosen, training=cases[:1], validation=cases[1:])
    rows = _curves(tmp_path / "out", "condyle")
    scores = [row["validation_iou"] for row in rows if "validation_iou" in row]
    assert len(scores) == 30 and max(scores) > 0.5
    assert rows[-1]["loss_slice"] < rows[0]["loss_slice"] / 2
    record = json.loads((tmp_path / "out/training/condyle.json").read_text())
    assert f"IoU {max(scores):.3f}" in record["facts"]["Validation"]


def test_two_processes_share_the_work(tmp_path, settings, cases):
    alone, shared = (
        train(tmp_path / str(devices), settings(devices=devices), stages=["detect"], training=cases)
        for devices in (1, 2)
    )
    assert shared.entry("detect").samples["labelled"] == 2 * alone.entry("detect").samples["labelled"]
    assert shared.weights("detect") != alone.weights("detect")


def test_a_model_with_other_depths_than_the_recipe_s_is_continued(
    tmp_path, settings, start, cases, monkeypatch
):
    usual = tiny.PRESETS["large"]["refine"]
    monkeypatch.setitem(
        tiny.PRESETS["large"], "refine", replace(usual, design=replace(usual.design, depths=[2, 3]))
    )
    model = train(tmp_path / "model", settings(preset="large"), stages=["refine"], training=cases)
    assert model.entry("refine").design == start.entry("refine").design
    assert model.entry("refine").samples == {"simulated": 10, "labelled": 2 * usual.batch}
