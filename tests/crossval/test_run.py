"""The splits, the resumption and the figures, with stand-ins for training and for the networks."""

import json
from types import SimpleNamespace

import numpy as np
import pytest
from cohorts import stand_in_settings, table
from labelled import jaws, nnunet_folder, save, scan_of
from phantom import Phantom
from PIL import Image

from gnathion import pipeline, training
from gnathion.core.errors import LabelError, OutputError, ScanError
from gnathion.crossval import cross_validate
from gnathion.crossval.text import describe
from gnathion.datasets import DatasetError, open_dataset

TEETH = {"p1": [11, 36], "p2": [11, 36, 46], "p3_20200101": [11, 21, 36, 46], "p3_20210101": [11, 36]}
TEETH["p4"] = [11, 36, 31, 41, 46]


@pytest.fixture
def trained(monkeypatch):
    """The patients that each call of `train` was shown."""
    calls = []

    def train(out, settings, *, training, validation, **options):
        calls.append({case.patient for case in [*training, *validation]})
        out.mkdir(parents=True, exist_ok=True)
        return SimpleNamespace(path=out)

    monkeypatch.setitem(vars(training), "train", train)
    return calls


@pytest.fixture
def run(tmp_path, monkeypatch, trained):
    """The stand-in finds teeth 11 and 36 alone, so a case's Dice is 2 over its number of teeth."""
    found = SimpleNamespace(label_maps={"teeth": jaws([11, 36], bone=())}, condyles={})
    monkeypatch.setattr(pipeline, "analyze", lambda scan, **options: found)
    folder = nnunet_folder(tmp_path / "set", {name: jaws(teeth) for name, teeth in TEETH.items()})
    start = stand_in_settings(tmp_path).model

    def run(settings=(), **options):
        chosen = training.Settings(start=start, **dict(settings))
        return cross_validate(open_dataset(folder), tmp_path / "out", chosen, stages=["detect"], **options)

    return run


def test_k_fold_tests_each_patient_once_and_never_trains_on_them(tmp_path, run, trained):
    result = run(folds=4)
    tested = [{trial.patient for trial in trials} for trials in result.trials]
    assert sorted(map(sorted, tested)) == [["p1"], ["p2"], ["p3"], ["p4"]]
    assert [{"p1", "p2", "p3", "p4"} - seen for seen in trained] == tested

    dices = [1, 2 / 3, (2 / 4 + 1) / 2, 2 / 5]
    out = tmp_path / "out"
    spread = json.loads((out / "crossval.json").read_text())["summary"]["tooth"]["dice"]
    expected = {"mean": np.mean(dices), "sd": np.std(dices, ddof=1), "lowest": 0.4, "highest": 1, "splits": 4}
    assert spread == pytest.approx(expected)
    assert f"{np.mean(dices):.3f} ± " in describe(result)
    assert sum(row["status"] == "missed" for row in table(out / "scores.csv")) == 6
    assert sorted(row["case"] for row in table(out / "cases.csv") if row["role"] == "test") == sorted(TEETH)
    assert "mandible" not in result.summary  # which this stage does not learn
    with Image.open(out / "scores.png") as picture:
        picture.verify()


def test_it_resumes_and_never_mixes_settings_or_data(tmp_path, run, trained, monkeypatch):
    monkeypatch.setattr("gnathion.crossval.saving.PLOTTED", ("iou",))

    def interrupt(line):
        if line.startswith("Split 2"):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run(repeats=3, progress=interrupt)
    document = json.loads((tmp_path / "out" / "crossval.json").read_text())
    assert (document["splits_finished"], document["splits_planned"]) == (1, 3)
    resumed = run({"threads": 1}, repeats=2)
    assert len(trained) == 2
    assert run(repeats=2).trials == resumed.trials and len(trained) == 2

    with pytest.raises(OutputError, match="other data or settings"):
        run({"steps": 5}, repeats=2)
    save(jaws([11]), tmp_path / "set" / "labelsTr" / "p1.nii.gz")
    with pytest.raises(OutputError, match="other data or settings"):
        run(repeats=2)
    run({"overwrite": True}, repeats=1)
    assert len(trained) == 3


def test_a_refused_scan_counts_as_missed(run, monkeypatch):
    def refuse(scan, **options):
        raise ScanError("the scan shows no jaw.")

    monkeypatch.setattr(pipeline, "analyze", refuse)
    result = run(repeats=1)
    assert result.summary["tooth"]["dice"].mean == 0
    assert "shows no jaw" in describe(result)


def test_bad_input_stops_it_before_any_training(tmp_path, run, trained):
    for options in ({"folds": 5}, {"ratio": (4, 1, 0)}):
        with pytest.raises(LabelError):
            run(**options)
    save(scan_of(jaws().crop((slice(5, None),) * 3)), tmp_path / "set" / "imagesTr" / "p2_0000.nii.gz")
    with pytest.raises(DatasetError, match="p2"):
        run()
    assert not trained and not (tmp_path / "out").exists()


def test_thickness_is_set_beside_that_of_the_labels(tmp_path, trained, monkeypatch):
    true, thicker = (Phantom(top_mm=mm, neck_mm=mm).head_only for mm in (1.2, 1.8))

    def labels_of(phantom):
        tissues = phantom.tissues()
        values = np.select([tissues.marrow.data > 0.5, tissues.bone.data > 0.5], [4, 3]).astype(np.uint8)
        return tissues.cortex.with_data(values)

    for name in "ab":
        save(true.scan(), tmp_path / "set" / name / "scan.nii.gz")
        save(labels_of(true), tmp_path / "set" / name / "condyles.nii.gz")
    found = SimpleNamespace(
        label_maps={"condyles": labels_of(thicker)}, condyles={"left": thicker.measured(method="surface")[0]}
    )
    monkeypatch.setattr(pipeline, "analyze", lambda scan, **options: found)
    settings, out = training.Settings(start=stand_in_settings(tmp_path).model), tmp_path / "out"
    result = cross_validate(open_dataset(tmp_path / "set"), out, settings, repeats=1, ratio=(1, 0, 1))

    (row,) = table(out / "thickness.csv")
    assert row["side"] == "left"
    assert float(row["reference_median_mm"]) == pytest.approx(1.2, abs=0.15)
    assert float(row["measured_median_mm"]) == pytest.approx(1.8, abs=0.15)
    assert result.summary["condyle"]["iou"].mean == 1 > result.summary["marrow"]["iou"].mean
    with Image.open(out / "thickness.png") as picture:
        picture.verify()
