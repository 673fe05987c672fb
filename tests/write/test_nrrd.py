from dataclasses import replace

import numpy as np
import pytest
import slicerio

from gnathion.read import read_labels
from gnathion.report.colours import tooth_colour
from gnathion.write import nrrd


def test_slicerio_and_our_reader_find_the_scans_grid(any_analysis, tmp_path):
    nrrd.export(any_analysis, tmp_path)
    for name, labels in any_analysis.label_maps.items():
        theirs = slicerio.read_segmentation(str(tmp_path / f"{name}.seg.nrrd"))
        ours = read_labels(tmp_path / f"{name}.seg.nrrd")
        for data, affine in ((theirs["voxels"], theirs["ijkToLPS"]), (ours.data, ours.affine)):
            assert np.array_equal(data, labels.data)
            assert np.allclose(affine, labels.affine)


@pytest.mark.parametrize("grid", ["oblique", "mirrored"])
def test_itk_agrees(analysis_on, grid, itk_volume, tmp_path):
    nrrd.export(analysis_on(grid), tmp_path)
    (data, affine), labels = itk_volume(tmp_path / "bone.seg.nrrd"), analysis_on(grid).label_maps["bone"]
    assert np.array_equal(data, labels.data)
    assert np.allclose(affine, labels.affine)


def test_segments_have_names_colours_codes_and_extents(analysis, tmp_path):
    nrrd.export(analysis, tmp_path)
    teeth = slicerio.read_segmentation(str(tmp_path / "teeth.seg.nrrd"))
    molar = slicerio.segment_from_name(teeth, "36 Lower left first molar")
    index = np.argwhere(teeth["voxels"] == 36)
    assert (molar["id"], molar["labelValue"]) == ("gnathion_36", 36)
    assert np.multiply(molar["color"], 255) == pytest.approx(tooth_colour(36), abs=0.01)
    assert molar["terminology"]["type"][:2] == ["SCT", "866006002"]
    assert molar["extent"] == np.transpose([index.min(axis=0), index.max(axis=0)]).ravel().tolist()


def test_a_tooth_renamed_with_slicerio_comes_back_renumbered(analysis, tmp_path):
    nrrd.export(analysis, tmp_path)
    teeth = slicerio.read_segmentation(str(tmp_path / "teeth.seg.nrrd"))
    slicerio.segment_from_name(teeth, "91 Unnumbered tooth")["name"] = "26"
    slicerio.write_segmentation(str(tmp_path / "edited.seg.nrrd"), teeth)
    data = analysis.label_maps["teeth"].data
    assert np.array_equal(read_labels(tmp_path / "edited.seg.nrrd").data, np.where(data == 91, 26, data))


def test_an_empty_map_gives_an_empty_segmentation(analysis, tmp_path):
    pulp = analysis.label_maps["pulp"]
    nrrd.export(replace(analysis, label_maps={"pulp": pulp.with_data(pulp.data * 0)}), tmp_path)
    assert slicerio.read_segmentation(str(tmp_path / "pulp.seg.nrrd"))["segments"] == []
