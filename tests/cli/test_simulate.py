import nibabel
import numpy as np
import pytest
from typer.testing import CliRunner

from gnathion.cli import app
from gnathion.core.errors import OutputError
from gnathion.datasets import check_dataset, open_dataset
from gnathion.read import read_scan
from gnathion.simulate import dataset


def _simulate(out, *arguments):
    arguments = ["simulate", "-o", out, "--spacing", 1.2, *arguments]
    assert CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).exit_code == 0


def test_both_layouts_hold_the_same_scan_marked_as_simulated(tmp_path):
    _simulate(tmp_path / "own", "--count", 2)
    _simulate(tmp_path / "fairy", "--layout", "toothfairy")
    (own, other), (fairy,) = open_dataset(tmp_path / "own"), open_dataset(tmp_path / "fairy")
    check_dataset([own, fairy])
    assert read_scan(own.scan_path).simulated and read_scan(fairy.scan_path).simulated
    assert nibabel.load(own.scan_path).shape == (75, 75, 67)
    own, other, fairy = own.load(), other.load(), fairy.load()
    assert set(own.label_maps) == {"teeth", "pulp", "bone", "condyles"}
    assert np.array_equal(own.scan.data, fairy.scan.data) and not np.array_equal(
        own.scan.data, other.scan.data
    )
    teeth = own.label_maps["teeth"].data
    for name in ("teeth", "pulp", "bone"):
        assert np.array_equal(own.label_maps[name].data * (teeth < 50), fairy.label_maps[name].data)
    assert np.median(own.scan.data[teeth > 0]) > np.median(own.scan.data) + 400


def test_a_joint_field_holds_one_condyle(tmp_path):
    _simulate(tmp_path, "--field", "joint", "--size", 40, 40)
    values = set(np.unique(open_dataset(tmp_path)[0].load().label_maps["condyles"].data))
    assert values in ({0, 1, 2}, {0, 3, 4})
    with pytest.raises(OutputError, match="--overwrite"):
        _simulate(tmp_path)


@pytest.mark.parametrize("arguments", [("--spacing", 0), ("--spacing", 0.1), ("--size", 0, 50)])
def test_a_scan_of_impossible_size_is_refused(tmp_path, arguments):
    with pytest.raises(OutputError, match=arguments[0]):
        _simulate(tmp_path / "out", *arguments)
    assert not list(tmp_path.iterdir())


def test_a_run_that_fails_leaves_nothing(tmp_path):
    def fail_on_the_second(name):
        if name.endswith("2"):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        dataset.write_dataset(tmp_path / "out", count=2, spacing_mm=2, progress=fail_on_the_second)
    assert not list(tmp_path.iterdir())
