"""The parts that a segmentation and a report share."""

from importlib.metadata import version
from typing import Any

from highdicom.coding_schemes import CodingSchemeIdentificationItem
from pydicom import Dataset
from pydicom.uid import generate_uid

from gnathion.write.segments import PRIVATE_SCHEME

PRODUCT = "Gnathion"
VERSION = version("gnathion")
SERIES_NUMBERS = {"teeth": 901, "pulp": 902, "bone": 903, "condyles": 904, "measurements": 905}


def item(**values: Any) -> Dataset:
    """A dataset of the given DICOM keywords, without those that are None."""
    dataset = Dataset()
    for keyword, value in values.items():
        if value is not None:
            setattr(dataset, keyword, value)
    return dataset


def new_series(name: str) -> dict[str, Any]:
    """highdicom's arguments for the only object of a new series."""
    return {
        "series_instance_uid": generate_uid(None),
        "series_number": SERIES_NUMBERS[name],
        "series_description": f"{PRODUCT} {name} (research use only)",
        "sop_instance_uid": generate_uid(None),
        "instance_number": 1,
        "manufacturer": PRODUCT,
        "manufacturer_model_name": PRODUCT,
        "device_serial_number": "0",
        "software_versions": VERSION,
        "coding_schemes": [CodingSchemeIdentificationItem(PRIVATE_SCHEME, name=f"{PRODUCT} terms")],
    }
