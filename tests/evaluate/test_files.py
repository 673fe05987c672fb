import csv
import json

import numpy as np
import pytest
from labelled import jaws, nnunet_folder, save
from PIL import Image
from typer.testing import CliRunner

from gnathion.cli import app
from gnathion.core.errors import LabelError, OutputError
from gnathion.datasets.runs import relabel
from gnathion.evaluate import evaluate_files
from gnathion.read import read_scan


def result_folder(folder, source):
    save(source.with_data(source.data * (source.data > 10)), folder / "teeth.nii.gz")
    save(source.with_data(source.data * (source.data < 3)), folder / "bone.nii.gz")
    return folder


def run(*arguments):
    return CliRunner().invoke(app, ["evaluate", *map(str, arguments)])


def test_a_batch_folder_against_toothfairy(tmp_path):
    truth = nnunet_folder(tmp_path / "set", {"a": jaws(), "b": jaws(), "=c": jaws()})
    result_folder(tmp_path / "batch" / "a_0000", jaws())
    result_folder(tmp_path / "batch" / "b_0000", jaws([11, 21, 36, 46]))
    result_folder(tmp_path / "batch" / "spare", jaws())
    out = tmp_path / "out"
    result = run(tmp_path / "batch", truth, "-o", out)
    assert result.exit_code == 0
    assert "(=c) count as missed" in result.output and "(spare) were left out" in result.output

    document = json.loads((out / "evaluation.json").read_text())
    assert document["summary"]["tooth"]["dice"]["mean"] == pytest.approx((1 + 0.5 + 0) / 3)
    assert document["summary"]["tooth"]["detection_f1"]["mean"] == pytest.approx((1 + 2 / 3 + 0) / 3)
    tables = {path.stem: list(csv.DictReader(path.read_text().splitlines())) for path in out.glob("*.csv")}
    assert [(row["case"], row["teeth_detected"]) for row in tables["cases"]] == [
        ("'=c", "0"),
        ("a", "8"),
        ("b", "4"),
    ]
    assert sum(row["status"] == "missed" for row in tables["scores"]) == 4 + 8 + 1 + 2
    (row,) = (row for row in tables["summary"] if (row["group"], row["metric"]) == ("tooth 16", "dice"))
    assert (float(row["mean"]), row["count"]) == (pytest.approx(1 / 3), "3")
    for name in ("tissues.png", "teeth.png"):
        with Image.open(out / name) as picture:
            picture.verify()

    assert isinstance(run(tmp_path / "batch", truth, "-o", out).exception, OutputError)
    assert set(evaluate_files(tmp_path / "batch", truth, skip_unpredicted=True).cases) == {"a", "b"}
    assert set(evaluate_files(tmp_path / "batch" / "a_0000", truth / "labelsTr").cases) == {"a"}


def test_two_files_need_not_share_a_name(tmp_path):
    predicted, truth = (
        save(jaws([11, 36], bone=()), tmp_path / "x.nii"),
        save(jaws([36], bone=()), tmp_path / "y.nii"),
    )
    evaluation = evaluate_files(predicted, truth)
    assert evaluation.summary["tooth"]["dice"].mean == 0.5
    assert "labels no upper teeth" in evaluation.notes[0] and "counts as false" in evaluation.notes[0]
    assert evaluate_files(predicted, truth, skip_unlabelled=True).summary["tooth"]["dice"].mean == 1


def test_another_tools_mask_of_teeth(tmp_path):
    source = jaws([11, 36])
    theirs = save(
        source.with_data(relabel(source.data, {1: 2, 2: 1, 11: 3, 36: 4})), tmp_path / "theirs.nii.gz"
    )
    ours = result_folder(tmp_path / "ours", source)
    with pytest.raises(LabelError, match=r"--predicted-scheme: .*dentalsegmentator"):
        evaluate_files(theirs, ours)
    summary = evaluate_files(theirs, ours, predicted_scheme="dentalsegmentator").summary
    dices = {group: row["dice"].mean for group, row in summary.items()}
    assert dices == dict.fromkeys(["overall", "all teeth", "mandible", "skull"], 1)


def test_a_truth_whose_header_lies(tmp_path):
    truth = nnunet_folder(tmp_path / "set", {"a": jaws().with_data(np.flip(jaws().data, (0, 2)))})
    scan = read_scan(truth / "imagesTr" / "a_0000.nii.gz", orientation="RPI").volume
    ours = result_folder(tmp_path / "a", scan.with_data(np.flip(jaws().data, (0, 2))))
    with pytest.raises(LabelError, match="other directions"):
        evaluate_files(ours, truth)
    assert evaluate_files(ours, truth, truth_orientation="RPI").summary["overall"]["dice"].mean == 1


def test_a_bad_file_costs_its_case_alone(tmp_path):
    for folder in ("predicted", "truth"):
        for name in "ab":
            save(jaws(bone=()), tmp_path / folder / f"{name}.nii.gz")
    (tmp_path / "predicted" / "a.nii.gz").write_text("broken")
    result = run(tmp_path / "predicted", tmp_path / "truth")
    assert isinstance(result.exception, LabelError)
    assert "Cases: 1." in result.output and "a.nii.gz" in result.output


def test_what_cannot_be_compared(tmp_path):
    teeth = save(jaws(bone=()), tmp_path / "one" / "a.nii.gz")
    save(jaws(bone=()), tmp_path / "other" / "b.nii.gz")
    with pytest.raises(LabelError, match="'a' and 'b'"):
        evaluate_files(tmp_path / "one", tmp_path / "other")
    with pytest.raises(LabelError, match="nothing can be compared"):
        evaluate_files(teeth, save(jaws([]), tmp_path / "bone.nii.gz"))
