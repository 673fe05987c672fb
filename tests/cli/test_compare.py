import csv
import json
from dataclasses import replace

import pytest
import trimesh
from builders import example_results
from phantom import Phantom, pose, upright
from typer.testing import CliRunner

from gnathion.analysis import Analysis
from gnathion.cli import app
from gnathion.core.errors import GnathionError


def save(folder, *condyles):
    results = replace(
        example_results(), teeth={}, condyles={c.side: c for c in condyles}, asymmetry_percent={}
    )
    Analysis(**vars(results)).save(folder)
    return folder


def run(*arguments):
    return CliRunner().invoke(app, ["compare", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture(scope="module")
def before(tmp_path_factory):
    return save(tmp_path_factory.mktemp("visits") / "before", upright())


def test_a_loss_is_printed_and_written(before, tmp_path):
    later, _ = Phantom(pose((4, 3, -6), (9, 2, 5)), loss_mm=0.5, below_mm=27).measured(seed=1)
    out = tmp_path / "change"
    result = run(before, save(tmp_path / "after", later), "-o", out)
    assert result.exit_code == 0
    assert "surface:   loss of up to 0." in result.output
    assert "Right condyle: it is absent from both visits" in result.output

    text = (out / "comparison.json").read_text(encoding="utf-8")
    (left,) = json.loads(text)["condyles"]
    assert left["surface"]["deepest_loss_mm"] == pytest.approx(-0.5, abs=0.1)
    with (out / "comparison.csv").open(encoding="utf-8-sig") as file:
        rows = {row["measurement"]: row for row in csv.DictReader(file)}
    assert float(rows["surface_map_deepest_loss_mm"]["change"]) == pytest.approx(-0.5, abs=0.1)
    assert float(rows["head_total_mm3"]["change"]) < -5
    mesh = trimesh.load(out / "meshes" / "surface_change_left.ply", process=False)
    vertices = mesh.metadata["_ply_raw"]["vertex"]["data"]
    middle = Phantom().lesion(mesh.vertices) == 1
    assert vertices["change_mm"][middle].mean() == pytest.approx(-0.5, abs=0.1)
    assert tmp_path.name not in text + (out / "report.html").read_text(encoding="utf-8")


def test_a_visit_is_never_overwritten(before):
    with pytest.raises(GnathionError, match="one of the visits"):
        run(before, before, "-o", before, "--overwrite")
    assert (before / "results.json").exists()


def test_what_cannot_be_compared_is_named_and_nothing_is_written(before, tmp_path):
    (tmp_path / "scan").mkdir()
    for other, words in (
        (save(tmp_path / "teeth"), "nothing can be compared"),
        (tmp_path / "scan", "results.json"),
    ):
        with pytest.raises(GnathionError, match=words) as caught:
            run(before, other, "-o", tmp_path / "change")
        assert str(other) in str(caught.value)
        assert not (tmp_path / "change").exists()
