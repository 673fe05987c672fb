import json

import numpy as np
from read.exports import dicom_slices, noise, write_dicom, write_pictures
from typer.testing import CliRunner

from gnathion.cli import app


def _info(*arguments):
    result = CliRunner().invoke(app, ["info", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0
    return result.output


def test_volumes_are_listed_with_geometry_and_problems_but_no_patient(tmp_path):
    truth, broken = noise(), dicom_slices(noise((8, 8, 9)), SeriesNumber=5)
    scout = dicom_slices(noise((9, 9, 1)), SeriesNumber=1, ImageType=["ORIGINAL", "PRIMARY", "LOCALIZER"])
    write_dicom(dicom_slices(truth, SeriesNumber=3) + broken[:4] + broken[5:] + scout, tmp_path)
    text, as_json = _info(tmp_path), _info(tmp_path, "--json")
    for words in ("series 3", "7×6×5", "0.3×0.4×0.5 mm", "LPS", "1 slice is missing", "scout", "--series"):
        assert words in text
    assert "hidden" not in (text + as_json).lower()
    listing = json.loads(as_json)
    assert [volume["series"] for volume in listing["volumes"]] == ["3", "5"]
    assert listing["chosen"] is None
    np.testing.assert_allclose(listing["volumes"][0]["affine"], truth.affine)
    assert json.loads(_info(tmp_path, "--json", "--series", 3))["chosen"] == "3"


def test_options_show_their_effect(tmp_path):
    write_pictures(noise(dtype=np.uint8), tmp_path)
    assert "orientation  unknown" in _info(tmp_path)
    listing = json.loads(_info(tmp_path, "--json", "--spacing", 1, 2, 3, "--orientation", "LPI"))
    assert listing["chosen"] == "1"
    assert np.diag(listing["volumes"][0]["affine"]).tolist() == [1, 2, -3, 1]
