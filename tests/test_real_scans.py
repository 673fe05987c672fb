"""The shipped weights on real scans. These need GNATHION_DATA."""

import os
from pathlib import Path

import numpy as np
import pytest
from real import ALTERED, known
from scipy import ndimage

import gnathion
from gnathion.core.errors import ScanError
from gnathion.core.labels import CORTEX, MARROW
from gnathion.core.volume import Volume

DATA = Path(os.environ.get("GNATHION_DATA", ""))
pytestmark = pytest.mark.skipif(not os.environ.get("GNATHION_DATA"), reason="GNATHION_DATA is not set")


def assert_condyles(analysis, case):
    assert analysis.condyles.keys() == case.condyles.keys()
    for side, at in case.condyles.items():
        assert np.linalg.norm(analysis.condyles[side].centre_mm - at) < 5
        assert all(
            (analysis.label_maps["condyles"].data == tissue[side]).any() for tissue in (CORTEX, MARROW)
        )


@pytest.mark.parametrize(
    "copy", ["as exported", "mirrored", "0.4 mm with noise", "upper jaw", "lower jaw", "5 cm field"]
)
def test_every_tooth_of_the_cbct_has_its_number(copy):
    case = ALTERED[copy](known(DATA, "cbct-jaws"))
    analysis = gnathion.analyze(case.scan)
    assert case.judge(analysis) == (list(case.teeth), [])
    assert not analysis.condyles
    assert [f.side for f in analysis.findings if f.code == "condyle_outside"] == ["right", "left"]


@pytest.mark.parametrize(("axis", "fault"), [(2, "upside down"), (1, "back to front")])
def test_a_wrong_orientation_is_refused(axis, fault):
    scan = known(DATA, "cbct-jaws").scan
    with pytest.raises(ScanError, match=f"{fault}, so left and right"):
        gnathion.analyze(Volume(np.flip(scan.data, axis), scan.affine))


def test_the_skull_base_has_two_mapped_condyles_and_no_teeth():
    case = known(DATA, "ct-condyles")
    analysis = gnathion.analyze(case.scan)
    assert_condyles(analysis, case)
    assert not analysis.teeth
    assert all(0.4 < condyle.thickness.median_mm < 2.5 for condyle in analysis.condyles.values())


def test_the_coarse_head_has_whole_teeth_and_no_thickness():
    case = known(DATA, "ct-head")
    analysis = gnathion.analyze(case.scan)
    assert_condyles(analysis, case)
    assert all(condyle.thickness.median_mm is None for condyle in analysis.condyles.values())
    assert [f.side for f in analysis.findings if f.code == "thickness_too_coarse"] == ["right", "left"]
    assert {11, 12, 13, 21, 22, 23, 31, 32, 33, 41, 42, 43} <= analysis.teeth.keys()
    assert {(t.pulp_volume_mm3, t.root_count) for t in analysis.teeth.values()} == {(None, None)}
    teeth = analysis.label_maps["teeth"].data
    assert {ndimage.label(teeth == fdi, np.ones((3, 3, 3)))[1] for fdi in analysis.teeth} == {1}


def test_an_extracted_tooth_is_refused():
    with pytest.raises(ScanError, match="no jaw"):
        gnathion.analyze(DATA / "scans" / "cbct-molar")
