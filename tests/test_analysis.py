import json
import shutil
from dataclasses import replace

import jsonschema
import numpy as np
import pytest
from builders import GRID, example_results

import gnathion
from gnathion.core.errors import OutputError
from gnathion.core.grid import Grid, affine_of
from gnathion.write.nifti import write_nifti
from gnathion.write.schema import SCHEMA_PATH

TILTED = Grid(GRID.shape, affine_of([[1, 0, 0], [0, 1, 0.1], [0, 0, 1]]) @ GRID.affine)
ALWAYS = {"results.json", "teeth.csv", "condyles.csv", "report.html"}


def names(out):
    return {path.relative_to(out).as_posix() for path in out.rglob("[!.]*") if path.is_file()}


@pytest.fixture(scope="module")
def analysis():
    return gnathion.Analysis(**vars(example_results(TILTED)))


@pytest.fixture(scope="module")
def saved(analysis, tmp_path_factory):
    out = tmp_path_factory.mktemp("analysis") / "out"
    analysis.save(str(out), export=["nrrd", "glb"])
    return out


@pytest.fixture
def out(saved, tmp_path):
    return shutil.copytree(saved, tmp_path / "out")


def test_the_folder_holds_the_promised_files(saved):
    assert names(saved) == ALWAYS | {
        *(
            f"{name}.{kind}"
            for name in ("teeth", "pulp", "bone", "condyles")
            for kind in ("nii.gz", "seg.nrrd")
        ),
        *(f"meshes/tooth_{fdi}.stl" for fdi in (11, 21, 36, 46, 91)),
        *(
            name
            for side in ("left", "right")
            for name in (f"meshes/condyle_{side}.ply", f"joints/{side}.nii.gz")
        ),
        "meshes/mandible.stl",
        "scene.glb",
    }
    document = json.loads((saved / "results.json").read_text(), parse_constant=pytest.fail)
    jsonschema.validate(document, json.loads(SCHEMA_PATH.read_text()))
    assert [tooth["fdi"] for tooth in document["teeth"]] == [11, 21, 36, 46, 91]


def test_everything_but_the_scan_comes_back(analysis, saved):
    loaded = gnathion.load(saved)
    assert repr(loaded) == repr(analysis)  # which shows every number and text
    assert loaded.source is None
    assert loaded.label_maps.keys() == analysis.label_maps.keys()
    for name, volume in analysis.label_maps.items():
        assert np.array_equal(loaded.label_maps[name].data, volume.data)
        assert np.array_equal(loaded.label_maps[name].affine, TILTED.affine)
    for first, second in (
        (loaded.mandible, analysis.mandible),
        (loaded.teeth[36].mesh, analysis.teeth[36].mesh),
    ):
        assert np.allclose(first.vertices[first.faces], second.vertices[second.faces], atol=1e-5)
    for side, condyle in analysis.condyles.items():
        back = loaded.condyles[side]
        assert np.allclose(back.mesh.vertices, condyle.mesh.vertices, atol=1e-5)
        assert np.array_equal(back.mesh.faces, condyle.mesh.faces)
        assert np.array_equal(back.joint.data, condyle.joint.data)
        assert back.joint.grid.matches(condyle.joint.grid, tolerance_mm=1e-4)
        for name, value in vars(condyle.thickness).items():
            if isinstance(value, np.ndarray):
                np.testing.assert_array_equal(getattr(back.thickness, name), value, strict=True)


def test_a_loaded_analysis_saves_again_but_not_as_dicom(saved, out):
    loaded = gnathion.load(out)
    with pytest.raises(OutputError, match="a saved result does not keep"):
        loaded.save(out, overwrite=True, export=["dicom"])
    loaded.save(out, overwrite=True)
    assert "scene.glb" not in names(out)
    for name in ("results.json", "condyles.csv", "teeth.nii.gz", "meshes/condyle_left.ply"):
        assert (out / name).read_bytes() == (saved / name).read_bytes()


def test_an_analysis_that_found_nothing_comes_back_too(analysis, out):
    empty = replace(
        analysis, teeth={}, condyles={}, label_maps={}, mandible=None, model=None, label="Größe \udcff"
    )
    empty.save(out, overwrite=True, export="nrrd,glb")
    assert names(out) == ALWAYS
    assert repr(gnathion.load(out)) == repr(empty)


def test_a_failure_in_any_thread_leaves_the_old_result(analysis, saved, out):
    with pytest.raises(IndexError):
        mandible = replace(analysis.mandible, vertices=analysis.mandible.vertices[:3])
        replace(analysis, mandible=mandible, teeth={}, condyles={}, source=None).save(out, overwrite=True)
    assert names(out) == names(saved)


@pytest.mark.parametrize("share", [None, 0, 0.5, 0.99])
@pytest.mark.parametrize(
    "name",
    ["results.json", "teeth.nii.gz", "joints/left.nii.gz", "meshes/tooth_36.stl", "meshes/condyle_left.ply"],
)
def test_a_missing_or_cut_file_is_named(out, name, share):
    content = (out / name).read_bytes()
    (out / name).unlink()
    if share is not None:
        (out / name).write_bytes(content[: int(len(content) * share)])
    with pytest.raises(OutputError, match=name.split("/")[-1]):
        gnathion.load(out)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format_version": 2}, "format 2"),
        ({"teeth": [{"fdi": 36}]}, "is missing"),
        ({"label": 5}, "out of place"),
        ({"findings": None}, "out of place"),
        ({"scan": []}, "cannot be loaded"),
    ],
)
def test_another_format_or_a_wrong_value_is_refused(out, change, message):
    document = json.loads((out / "results.json").read_text())
    (out / "results.json").write_text(json.dumps(document | change))
    with pytest.raises(OutputError, match=message):
        gnathion.load(out)


def test_labels_on_another_grid_are_refused(analysis, out):
    write_nifti(analysis.label_maps["teeth"].crop(np.s_[1:, :, :]), out / "teeth.nii.gz")
    with pytest.raises(OutputError, match="gnathion measure"):
        gnathion.load(out)
