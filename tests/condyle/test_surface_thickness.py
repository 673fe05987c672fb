import numpy as np
import pytest
from phantom import Phantom, pose

from gnathion.condyle.measure import measure_condyle
from gnathion.condyle.tissues import JointTissues


@pytest.mark.parametrize("mm", [0.5, 1.2, 2.5])
def test_thickness_of_an_even_shell(mm):
    condyle, _ = Phantom(pose((5, 5, 5)), top_mm=mm, neck_mm=mm).head_only.measured(method="surface")
    assert condyle.thickness.method == "surface"
    assert condyle.thickness.p25_mm == pytest.approx(mm, abs=0.06)
    assert condyle.thickness.p75_mm == pytest.approx(mm, abs=0.06)
    assert np.isnan(condyle.thickness.vertex_uncertainty_mm).all()


def test_labels_without_marrow_give_no_thickness():
    phantom = Phantom().head_only
    bone = phantom.tissues().bone
    solid = JointTissues("left", bone, bone.with_data(0 * bone.data))
    condyle, _, findings = measure_condyle(phantom.scan(), solid, method="surface")
    assert condyle.thickness.median_mm is None
    assert "thickness_unresolved" in {finding.code for finding in findings}
