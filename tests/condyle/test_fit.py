from dataclasses import replace

import numpy as np
import pytest
from phantom import Phantom, pose
from scipy import ndimage

from gnathion.condyle.measure import measure_condyle
from gnathion.condyle.thickness import NO_CORTEX, TOO_COARSE

HEAD = Phantom(pose((6, -4, 9), (40, 10, -5))).head_only


@pytest.mark.parametrize(
    ("phantom", "imaging"),
    [
        pytest.param(HEAD, {}, id="usual"),
        pytest.param(replace(HEAD, top_mm=0.25, neck_mm=2.2), {}, id="thinner than the blur"),
        pytest.param(replace(HEAD, top_mm=2.0, neck_mm=3.0), {}, id="thick"),
        pytest.param(replace(HEAD, gap_mm=0.6), {}, id="narrow joint space"),
        pytest.param(replace(HEAD, drift=0.2), {}, id="density varies by 20%"),
        pytest.param(HEAD, {"offset_mm": 0.3}, id="labels too wide"),
        pytest.param(HEAD, {"offset_mm": -0.3}, id="labels too narrow"),
        pytest.param(HEAD, {"spacing_mm": 0.15, "blur_mm": 0.12}, id="fine voxels"),
        pytest.param(HEAD, {"spacing_mm": 0.4, "blur_mm": 0.35}, id="large voxels"),
    ],
)
def test_thickness_of_a_shell(phantom, imaging):
    condyle, _ = phantom.measured(**imaging)
    errors, _ = phantom.errors_mm(condyle)
    assert condyle.thickness.measured_fraction > 0.9
    assert np.abs(errors).mean() < 0.06


def test_intervals_cover_the_truth_without_being_wide():
    covered, widths = [], []
    for seed, (blur_mm, noise) in enumerate([(0.15, 100), (0.25, 60), (0.35, 40)]):
        condyle, _ = HEAD.measured(blur_mm=blur_mm, noise=noise, texture=300, seed=seed)
        covered.append(HEAD.errors_mm(condyle)[1].mean())
        widths.append(np.nanmedian(condyle.thickness.vertex_uncertainty_mm))
    assert 0.9 < np.mean(covered) < 0.99
    assert max(widths) < 0.25


@pytest.mark.parametrize("blur_mm", [0.18, 0.35, 0.55])
def test_blur_is_estimated_from_the_scan(blur_mm):
    condyle, _ = HEAD.measured(blur_mm=blur_mm, noise=15)
    assert condyle.thickness.blur_mm == pytest.approx(blur_mm, rel=0.15)


def test_grey_scale_does_not_matter():
    scan, tissues = HEAD.scan(), HEAD.tissues()
    first, second = (
        measure_condyle(scan.with_data(data), tissues)[0].thickness.vertex_mm
        for data in (scan.data, scan.data * np.float32(0.013) - 700)
    )
    np.testing.assert_allclose(first, second, atol=0.01)


def test_absent_cortex_is_marked_and_nowhere_else():
    phantom = replace(HEAD, bare=True, top_mm=1.0)
    condyle, codes = phantom.measured()
    lesion, absent = phantom.lesion(condyle.mesh.vertices), condyle.thickness.vertex_status == NO_CORTEX
    assert absent[lesion == 1].mean() > 0.7
    assert not absent[lesion == 0].any()
    assert np.isnan(condyle.thickness.vertex_mm[absent]).all()
    assert "cortex_absent" in codes


def test_thick_slices_withhold_only_the_cortex_that_lies_along_them():
    condyle, codes = HEAD.measured((0.3, 0.3, 1.0), blur_mm=(0.25, 0.25, 0.5))
    head, steep = condyle.thickness.vertex_region > 0, np.abs(condyle.mesh.normals[:, 2])
    assert (condyle.thickness.vertex_status[head & (steep > 0.8)] == TOO_COARSE).all()
    assert np.isfinite(condyle.thickness.vertex_mm[head & (steep < 0.3)]).mean() > 0.9
    assert condyle.thickness.regions["superior"].median_mm is None
    assert np.abs(HEAD.errors_mm(condyle)[0]).mean() < 0.08
    assert "thickness_too_coarse" in codes


@pytest.mark.parametrize("spacing_mm", [1.0, 0.3], ids=["coarse", "resampled to small voxels"])
def test_a_coarse_scan_has_a_size_but_no_thickness(spacing_mm):
    condyle, codes = HEAD.measured(spacing_mm, blur_mm=0.85, noise=10)
    assert condyle.thickness.median_mm is None
    assert condyle.width_mm == pytest.approx(18, abs=0.2)
    assert "thickness_too_coarse" in codes


def test_coarse_noise_on_a_sclerotic_head_does_not_pass_for_thin_cortex():
    phantom = Phantom(top_mm=2.2, neck_mm=2.4).head_only
    clean = phantom.scan(noise=0)
    marrow = (
        phantom.distances_mm(clean.grid.to_world(np.moveaxis(np.indices(clean.data.shape), 0, -1)))[1] < 0
    )
    grain = ndimage.gaussian_filter(np.random.default_rng(1).normal(size=marrow.shape), 1.2)
    grey = clean.data + ndimage.gaussian_filter(700.0 * marrow, 0.8) + 200 * grain / grain.std()
    condyle, _, findings = measure_condyle(clean.with_data(grey), phantom.tissues())
    errors, covered = phantom.errors_mm(condyle)
    assert np.mean(np.abs(errors) > 0.8) < 0.02
    assert covered.mean() > 0.85
    assert [f.level for f in findings if f.code == "thickness_unresolved"] == ["warning"]


def test_labels_on_a_scan_without_bone_give_no_thickness():
    grid = HEAD.grid(0.3)
    tissues = HEAD.tissues()
    noise = tissues.cortex.with_data(np.random.default_rng(0).normal(0, 30, grid.shape))
    condyle, _, findings = measure_condyle(noise, tissues)
    assert np.isnan(condyle.thickness.vertex_mm).all()
    assert [f.level for f in findings if f.code == "thickness_unresolved"] == ["warning"]
