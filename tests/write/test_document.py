import json
from dataclasses import replace

import jsonschema
import numpy as np
import pytest

from gnathion.core.condyle import JointSpaces, Plane, Volumes
from gnathion.core.findings import Finding
from gnathion.write.document import from_json, to_document, to_json
from gnathion.write.schema import SCHEMA_PATH, results_schema

SCHEMA = json.loads(SCHEMA_PATH.read_text())


def test_the_shipped_schema_is_current():
    assert results_schema() == SCHEMA, "run: python -m gnathion.write.schema"
    jsonschema.Draft202012Validator.check_schema(SCHEMA)


def test_numpy_values_and_nan_give_strict_json_that_meets_the_schema(analysis):
    tooth = replace(
        analysis.teeth[36], length_mm=np.float32("nan"), root_count=np.int64(2), long_axis=np.ones(3)
    )
    left = replace(analysis.condyles["left"], head=Volumes(np.inf, np.float32(1), 2))
    odd = replace(analysis, teeth={np.uint8(36): tooth}, condyles={"left": left}, model=None)
    document = json.loads(json.dumps(to_document(odd, []), allow_nan=False))
    jsonschema.validate(document, SCHEMA)
    assert (document["teeth"][0]["length_mm"], document["teeth"][0]["root_count"]) == (None, 2)


@pytest.mark.parametrize(
    ("part", "change"),
    [("teeth", {"fdi": "36"}), ("teeth", {"centroid_mm": [1, 2]}), ("condyles", {"side": "up"})],
)
def test_the_schema_refuses_a_wrong_value(analysis, part, change):
    document = to_document(analysis, [])
    validator = jsonschema.Draft202012Validator(SCHEMA)
    assert validator.is_valid(document)
    document[part][0] |= change
    assert not validator.is_valid(document)


@pytest.mark.parametrize(
    "value",
    [Finding("a", "b", "warning", 36, "left"), Plane((1, 2, 3), (0, 0, 1)), JointSpaces(1.5, None, 2)],
)
def test_values_come_back_equal(value):
    assert from_json(type(value), json.loads(json.dumps(to_json(value)))) == value
