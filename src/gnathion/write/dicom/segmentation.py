"""One label map as a binary DICOM Segmentation.

highdicom's own class compares the whole volume once for each segment and takes its geometry from the
headers. Here each segment is read inside its box, and the geometry is the affine's.
"""

from collections import defaultdict
from io import BytesIO

import highdicom
import numpy as np
from highdicom.sr import CodedConcept
from numpy.typing import ArrayLike
from pydicom import Dataset, uid
from pydicom.sr.codedict import codes
from pydicom.tag import Tag
from pydicom.valuerep import format_number_as_ds

from gnathion.core.errors import OutputError
from gnathion.core.grid import Box, Grid
from gnathion.core.volume import Volume
from gnathion.write.dicom.common import PRODUCT, VERSION, item, new_series
from gnathion.write.dicom.source import Source, SourceFrame
from gnathion.write.segments import Segment

Segments = list[tuple[Segment, Box]]
Frames = list[tuple[int, int]]  # the segment's number, from 1, and the slice's index
MAX_PIXEL_BYTES = 2**32 - 2
DIMENSIONS = {
    "ReferencedSegmentNumber": "SegmentIdentificationSequence",
    "ImagePositionPatient": "PlanePositionSequence",
}


def segmentation(
    name: str, labels: Volume, segments: Segments, source: Source, *, automatic: bool
) -> Dataset:
    dataset = highdicom.SOPClass(
        study_instance_uid=source.identity.StudyInstanceUID,
        sop_class_uid=uid.SegmentationStorage,
        modality="SEG",
        transfer_syntax_uid=uid.ExplicitVRLittleEndian,
        **new_series(name),
    )
    direction = 1 if np.linalg.det(labels.affine) > 0 else -1  # frames ascend along the slices' normal
    frames = [
        (number, k)
        for number, (_, box) in enumerate(segments, 1)
        for k in range(box[2].start, box[2].stop)[::direction]
    ]
    descriptions = [_description(n, segment, automatic) for n, (segment, _) in enumerate(segments, 1)]
    content = item(
        ImageType=["DERIVED", "PRIMARY"],
        ContentLabel=name.upper(),
        ContentDescription=dataset.SeriesDescription,
        ContentCreatorName=f"{PRODUCT}^",
        SegmentationType="BINARY",
        SegmentsOverlap="NO",
        SegmentSequence=descriptions,
        FrameOfReferenceUID=source.frame_of_reference_uid,
        PositionReferenceIndicator="",
        ReferencedSeriesSequence=_referenced_series(source),
        SharedFunctionalGroupsSequence=[_shared_groups(labels.grid)],
        PerFrameFunctionalGroupsSequence=_frame_groups(frames, labels.grid, source, direction),
    )
    for module in (source.identity, content, _dimensions(), _pixels(labels.data, segments, frames)):
        dataset.update(module)
    return dataset


def _decimals(values: ArrayLike) -> list[str]:
    return [format_number_as_ds(round(float(value), 9) + 0.0) for value in np.ravel(values)]


def _description(number: int, segment: Segment, automatic: bool) -> Dataset:
    algorithm = highdicom.AlgorithmIdentificationSequence(PRODUCT, codes.DCM.ArtificialIntelligence, VERSION)
    description = highdicom.seg.SegmentDescription(
        number,
        segment.name,
        segment.category,
        segment.kind,
        algorithm_type="AUTOMATIC" if automatic else "MANUAL",
        algorithm_identification=algorithm if automatic else None,
        tracking_id=segment.name,
        tracking_uid=uid.generate_uid(None),
        anatomic_regions=None if segment.region is None else [segment.region],
        display_color=highdicom.color.CIELabColor.from_rgb(*segment.colour),
    )
    if segment.side is not None:
        region = description.AnatomicRegionSequence[0]
        region.AnatomicRegionModifierSequence = [CodedConcept.from_code(segment.side)]
    return description


def _reference(header: Dataset, **more: object) -> Dataset:
    return item(
        ReferencedSOPClassUID=header.SOPClassUID, ReferencedSOPInstanceUID=header.SOPInstanceUID, **more
    )


def _referenced_series(source: Source) -> list[Dataset]:
    series = defaultdict(list)
    for header in source.headers:
        series[header.SeriesInstanceUID].append(_reference(header))
    return [item(SeriesInstanceUID=key, ReferencedInstanceSequence=images) for key, images in series.items()]


def _dimensions() -> Dataset:
    organization = {"DimensionOrganizationUID": uid.generate_uid(None)}
    return item(
        DimensionOrganizationSequence=[item(**organization)],
        DimensionIndexSequence=[
            item(DimensionIndexPointer=Tag(index), FunctionalGroupPointer=Tag(group), **organization)
            for index, group in DIMENSIONS.items()
        ],
    )


def _shared_groups(grid: Grid) -> Dataset:
    column_mm, row_mm, _ = grid.spacing_mm
    cosines = (grid.affine[:3, :3] / grid.spacing_mm).T[:2]
    step = _decimals(grid.voxel_mm3 / (column_mm * row_mm))  # along the normal, also under a tilted gantry
    measures = item(
        PixelSpacing=_decimals([row_mm, column_mm]), SliceThickness=step, SpacingBetweenSlices=step
    )
    return item(
        PlaneOrientationSequence=[item(ImageOrientationPatient=_decimals(cosines))],
        PixelMeasuresSequence=[measures],
    )


def _derivation(frame: SourceFrame) -> Dataset:
    purpose = CodedConcept.from_code(codes.DCM.SourceImageForImageProcessingOperation)
    image = _reference(
        frame.header,
        ReferencedFrameNumber=frame.number,
        SpatialLocationsPreserved="YES",
        PurposeOfReferenceCodeSequence=[purpose],
    )
    how = CodedConcept("113076", "DCM", "Segmentation")
    return item(DerivationCodeSequence=[how], SourceImageSequence=[image])


def _frame_groups(frames: Frames, grid: Grid, source: Source, direction: int) -> list[Dataset]:
    ranks = {k: rank for rank, k in enumerate(sorted({k for _, k in frames})[::direction], 1)}
    positions = {k: item(ImagePositionPatient=_decimals(grid.to_world((0, 0, k)))) for k in ranks}
    derivations = {k: [_derivation(frame)] for k, frame in source.slices.items() if k in ranks}
    return [
        item(
            DerivationImageSequence=derivations.get(k, []),
            FrameContentSequence=[item(DimensionIndexValues=[number, ranks[k]])],
            PlanePositionSequence=[positions[k]],
            SegmentIdentificationSequence=[item(ReferencedSegmentNumber=number)],
        )
        for number, k in frames
    ]


def _pixels(data: np.ndarray, segments: Segments, frames: Frames) -> Dataset:
    """One bit a pixel. Frames follow one another without padding, so one may begin inside a byte."""
    columns, rows, _ = data.shape
    size = -(-len(frames) * rows * columns // 16) * 2
    if size > MAX_PIXEL_BYTES:
        raise OutputError(
            f"this segmentation needs {size / 1e9:.1f} GB, and a DICOM file holds 4.2 GB. Use --export nrrd."
        )
    packed = np.zeros(size, np.uint8)
    for index, (number, k) in enumerate(frames):
        segment, (_, band, _) = segments[number - 1]
        start, spare_bits = divmod((index * rows + band.start) * columns, 8)
        mask = np.concatenate([np.zeros(spare_bits, bool), data[:, band, k].T.ravel() == segment.value])
        bits = np.packbits(mask, bitorder="little")
        packed[start : start + len(bits)] |= bits
    pixels = item(
        NumberOfFrames=len(frames),
        Rows=rows,
        Columns=columns,
        SamplesPerPixel=1,
        PhotometricInterpretation="MONOCHROME2",
        PixelRepresentation=0,
        BitsAllocated=1,
        BitsStored=1,
        HighBit=0,
        LossyImageCompression="00",
    )
    pixels.add_new("PixelData", "OB", BytesIO(packed.data))
    return pixels
