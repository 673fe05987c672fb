"""What ties a new DICOM object to the scan: its patient, study, frame of reference and images."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from pydicom import Dataset, config
from pydicom.datadict import dictionary_VR
from pydicom.uid import generate_uid
from pydicom.valuerep import DA, TM, validate_value

from gnathion.core.errors import OutputError
from gnathion.core.grid import Grid
from gnathion.core.results import Scan
from gnathion.read.faults import tolerant

UIDS = ("StudyInstanceUID", "SeriesInstanceUID", "SOPClassUID", "SOPInstanceUID")
NAMES = ("PatientName", "PatientID", "AccessionNumber", "StudyID", "ReferringPhysicianName")
OPTIONAL = ("SpecificCharacterSet", "IssuerOfPatientID", "StudyDescription")
MOMENTS = {"PatientBirthDate": DA, "StudyDate": DA, "StudyTime": TM}
SAME_PLACE_VOXELS = 0.4


@dataclass(frozen=True, eq=False)
class SourceFrame:
    header: Dataset
    number: int | None  # from 1; None in a file of one slice


@dataclass(frozen=True, eq=False)
class Source:
    headers: Sequence[Dataset]
    identity: Dataset  # the patient and the study
    frame_of_reference_uid: str
    slices: dict[int, SourceFrame]  # by slice index, wherever that can be told


def dicom_source(scan: Scan | None) -> Source:
    if scan is None:
        raise OutputError(
            "DICOM export needs the scan's headers, which a saved result does not keep. "
            "Analyse the scan again with --export dicom."
        )
    if not scan.dicom_headers:
        raise OutputError(
            f"DICOM export needs a DICOM scan to refer to, and this scan's format is '{scan.format}'. "
            "Give the scanner's DICOM export, or use --export nrrd."
        )
    with tolerant():
        headers = list(scan.dicom_headers)
        for keyword in UIDS:
            if not all(header.get(keyword) for header in headers):
                raise OutputError(
                    f"DICOM export cannot refer to this scan, because its files have no {keyword}. "
                    "Export the scan again with its UIDs, or use --export nrrd."
                )
        slices, in_place = _slices(headers, scan.volume.grid)
        # Coordinates that are not the headers' own must not pass for them.
        frame_of_reference = in_place and headers[0].get("FrameOfReferenceUID")
        return Source(headers, _identity(headers[0]), frame_of_reference or generate_uid(None), slices)


def _identity(header: Dataset) -> Dataset:
    """Names and IDs as they are, so that an archive matches them. A date or sex only if it is valid."""
    identity = Dataset()
    for keyword in ("StudyInstanceUID", *NAMES):
        setattr(identity, keyword, header.get(keyword) or "")
    for keyword in OPTIONAL:
        if header.get(keyword):
            setattr(identity, keyword, header.get(keyword))
    for keyword, parse in MOMENTS.items():
        text = str(header.get(keyword) or "")
        try:
            validate_value(dictionary_VR(keyword), text, config.RAISE)
            parse(text)
        except ValueError:
            text = ""
        setattr(identity, keyword, text)
    identity.PatientSex = header.PatientSex if header.get("PatientSex") in ("M", "F", "O") else ""
    return identity


def _slices(headers: list[Dataset], grid: Grid) -> tuple[dict[int, SourceFrame], bool]:
    """The frame behind each slice, and whether the headers put the slices where `grid` does."""
    frames = [
        SourceFrame(header, number if count > 1 else None)
        for header in headers
        for count in [int(header.get("NumberOfFrames") or 1)]
        for number in range(1, count + 1)
    ]
    indices = [_slice_index(frame, grid) for frame in frames]
    in_order = dict(enumerate(frames))
    if len(headers) == grid.shape[2]:
        return in_order, indices == list(in_order)
    if len({str(_value(frame, "PlanePosition", "ImagePositionPatient")) for frame in frames}) == 1:
        return in_order, indices[0] == 0  # a classic multi-frame file places its first frame at most
    by_place = {index: frame for index, frame in zip(indices, frames, strict=True) if index is not None}
    return (by_place, True) if sorted(by_place) == list(range(grid.shape[2])) else ({}, False)


def _value(frame: SourceFrame, group: str, keyword: str) -> Any:
    header, index = frame.header, (frame.number or 1) - 1
    own = header.get("PerFrameFunctionalGroupsSequence", [])[index : index + 1]
    holders = [*own, *header.get("SharedFunctionalGroupsSequence", [])]
    items = [item for holder in holders for item in holder.get(f"{group}Sequence", [])]
    # The raw element, because pydicom refuses the decimal commas of some exporters.
    element = next((item.get_item(keyword) for item in (*items, header) if keyword in item), None)
    return None if element is None else element.value


def _numbers(frame: SourceFrame, group: str, keyword: str) -> np.ndarray:
    value = _value(frame, group, keyword)
    return np.array(value.replace(b",", b".").split(b"\\") if isinstance(value, bytes) else value, float)


def _slice_index(frame: SourceFrame, grid: Grid) -> int | None:
    """The slice of `grid` that lies where the header says the frame does."""
    columns, rows = grid.shape[0] - 1, grid.shape[1] - 1
    try:
        origin = _numbers(frame, "PlanePosition", "ImagePositionPatient").reshape(3)
        along, down = _numbers(frame, "PlaneOrientation", "ImageOrientationPatient").reshape(2, 3)
        row_mm, column_mm = _numbers(frame, "PixelMeasures", "PixelSpacing").reshape(2)
    except ValueError:
        return None
    corners = grid.to_index([origin, origin + along * column_mm * columns, origin + down * row_mm * rows])
    k = np.round(corners[0, 2])
    off = np.abs(corners - [(0, 0, k), (columns, 0, k), (0, rows, k)]).max()
    return int(k) if off < SAME_PLACE_VOXELS else None
