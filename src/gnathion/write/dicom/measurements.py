"""The measurements as a DICOM structured report (TID 1500), each group tied to its segment."""

import math
import unicodedata
from typing import Any

from highdicom import sr
from pydicom import Dataset, uid
from pydicom.sr.coding import Code

from gnathion.core import labels
from gnathion.core.results import Results
from gnathion.write import segments, tables
from gnathion.write.dicom.common import PRODUCT, VERSION, item, new_series
from gnathion.write.dicom.source import Source

Written = dict[str, tuple[Dataset, list[int]]]  # each segmentation, and the label value of each segment

CAVEAT = "Made by research software that is not a medical device, and not verified by a person."
DEVICE_UID = "2.25.74381600215122298996063155977075240376"
PROCEDURE = Code("25045-6", "LN", "CT unspecified body region")
COMMENT = Code("121106", "DCM", "Comment")
EVALUATIONS = Code("C0034375", "UMLS", "Qualitative Evaluations")
STANDARD_NAMES = {
    "length_mm": Code("410668003", "SCT", "Length"),
    "volume_mm3": Code("118565006", "SCT", "Volume"),
    "width_mm": Code("103355008", "SCT", "Width"),
    "depth_mm": Code("131197000", "SCT", "Depth"),
    "height_mm": Code("121207", "DCM", "Height"),
}
NO_UNITS = Code("1", "UCUM", "no units")
UNITS = {  # by a column's last word
    "mm": Code("mm", "UCUM", "millimeter"),
    "mm2": Code("mm2", "UCUM", "square millimeter"),
    "mm3": Code("mm3", "UCUM", "cubic millimeter"),
    "fraction": NO_UNITS,
    "count": NO_UNITS,
}
COORDINATES = ("_x_mm", "_y_mm", "_z_mm")
ASCII_FORMS = str.maketrans(
    {"×": "x", "–": "-", "−": "-", "’": "'", "±": "+/-", "°": " degrees", "σ": "sigma"}
)


def measurement_report(results: Results, written: Written, source: Source) -> Dataset | None:
    """None when there is neither a tooth nor a condyle to report on."""
    groups = _groups(results, written, source)
    if not groups:
        return None
    device = sr.DeviceObserverIdentifyingAttributes(
        DEVICE_UID, name=PRODUCT, model_name=f"{PRODUCT} {VERSION}"
    )
    observer = sr.ObserverContext(sr.CodedConcept("121007", "DCM", "Device"), device)
    (content,) = sr.MeasurementReport(
        sr.ObservationContext(observer_device_context=observer), PROCEDURE, groups
    )
    content.ContentSequence.append(_comments(results))
    study = source.identity.StudyInstanceUID
    images = [
        item(
            StudyInstanceUID=study,
            SeriesInstanceUID=header.SeriesInstanceUID,
            SOPClassUID=header.SOPClassUID,
            SOPInstanceUID=header.SOPInstanceUID,
        )
        for header in source.headers
    ]
    # The patient and the study are copied from the first piece of evidence.
    evidence = [*(dataset for dataset, _ in written.values()), *images]
    report = sr.EnhancedSR(
        evidence=evidence,
        content=content,
        is_complete=True,
        transfer_syntax_uid=uid.ExplicitVRLittleEndian,
        specific_character_set=None,
        **new_series("measurements"),
    )
    del report.ContributingEquipmentSequence  # highdicom takes the evidence's maker for the scanner's
    report.update(source.identity)
    return report


def _groups(results: Results, written: Written, source: Source) -> list[Any]:
    subjects: list[tuple[str, tuple[int, ...], tables.Row]]
    subjects = [("teeth", (row["fdi"],), row) for row in tables.tooth_rows(results)]
    for row in tables.condyle_rows(results):
        subjects.append(("condyles", (labels.CORTEX[row["side"]], labels.MARROW[row["side"]]), row))
    groups = []
    for name, values, row in subjects:
        dataset, present = written.get(name, (Dataset(), []))
        if found := [value for value in values if value in present]:
            number = present.index(found[0]) + 1
            groups.append(_group(dataset, number, segments.describe(name, found[0]), row, source))
    return groups


def _group(dataset: Dataset, number: int, segment: segments.Segment, row: tables.Row, source: Source) -> Any:
    series = sr.SourceSeriesForSegmentation(source.headers[0].SeriesInstanceUID)
    description = dataset.SegmentSequence[number - 1]
    site = segment.region or segment.kind
    method = row.get("thickness_method")
    return sr.VolumetricROIMeasurementsAndQualitativeEvaluations(
        sr.TrackingIdentifier(description.TrackingUID, description.TrackingID),
        referenced_segment=sr.ReferencedSegment(
            dataset.SOPClassUID, dataset.SOPInstanceUID, number, source_series=series
        ),
        finding_type=site,
        finding_sites=[sr.FindingSite(site, laterality=segment.side)],
        measurements=[
            _measurement(column, value, method if column.startswith("thickness") else None)
            for column, value in row.items()
            if _is_measurement(column, value)
        ],
    )


def _is_measurement(column: str, value: Any) -> bool:
    has_unit = column.rpartition("_")[2] in UNITS and not column.endswith(COORDINATES)
    return has_unit and value is not None and math.isfinite(value)


def _measurement(column: str, value: float, method: str | None) -> sr.Measurement:
    """What has no standard name is coded by its column in the CSV files."""
    stem, _, unit = column.rpartition("_")
    meaning = (column if UNITS[unit] is NO_UNITS else stem).replace("_", " ").capitalize()
    meaning = meaning.replace("Thickness", "Cortical thickness") + (
        " volume" if unit == "mm3" and "volume" not in stem else ""
    )
    name = STANDARD_NAMES.get(column, Code(column, segments.PRIVATE_SCHEME, meaning))
    how = None if method is None else Code(method, segments.PRIVATE_SCHEME, f"Thickness by {method}")
    return sr.Measurement(name, round(float(value), 4), UNITS[unit], method=how)


def _comments(results: Results) -> sr.ContainerContentItem:
    """The caveats and the findings, in ASCII, which every scan's character set contains."""
    texts = [CAVEAT, *([results.model.tested_on] if results.model else [])]
    texts += [f"{finding.level.capitalize()}: {finding.message}" for finding in results.findings]
    plain = (unicodedata.normalize("NFKC", text).translate(ASCII_FORMS) for text in texts)
    container = sr.ContainerContentItem(
        EVALUATIONS, is_content_continuous=False, relationship_type="CONTAINS"
    )
    container.ContentSequence = sr.ContentSequence(
        [
            sr.TextContentItem(
                COMMENT, text.encode("ascii", "replace").decode(), relationship_type="CONTAINS"
            )
            for text in plain
        ]
    )
    return container
