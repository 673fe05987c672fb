import pytest

from gnathion.core.errors import OutputError
from gnathion.write.exports import check_exports


@pytest.mark.parametrize("names", ["nrrd, GLB,nrrd,", ["nrrd", "glb"]])
def test_names_come_as_a_list_or_one_string(names):
    assert check_exports(names, None) == ("nrrd", "glb")


def test_an_unknown_name_gets_the_choices():
    with pytest.raises(OutputError, match=r"'obj'.*dicom, nrrd, glb"):
        check_exports(["obj"], None)


def test_dicom_needs_a_dicom_scan(analysis):
    with pytest.raises(OutputError, match="needs a DICOM scan"):
        check_exports(["dicom"], analysis.source)
