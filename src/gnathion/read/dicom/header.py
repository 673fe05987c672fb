"""The few header values that place and decode a DICOM image."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from math import isfinite
from typing import BinaryIO, overload

from pydicom import Dataset, dcmread, uid
from pydicom.datadict import tag_for_keyword
from pydicom.dataelem import RawDataElement
from pydicom.filereader import read_dataset
from pydicom.tag import BaseTag

from gnathion.read.faults import Fault, printable, tolerant
from gnathion.read.files import File
from gnathion.read.limits import check_slice_count, check_voxels

Numbers = tuple[float, ...]
PIXEL_DATA = 0x7FE00010
UNDEFINED_LENGTH = 0xFFFFFFFF
_GROUPS = ("PlanePosition", "PlaneOrientation", "PixelMeasures", "PixelValueTransformation")
_KEYWORDS = """
    MediaStorageSOPClassUID TransferSyntaxUID ImageType SOPClassUID Modality Manufacturer SeriesDescription
    SliceThickness SpacingBetweenSlices StudyInstanceUID SeriesInstanceUID SeriesNumber AcquisitionNumber
    InstanceNumber ImagePositionPatient ImageOrientationPatient SliceLocation SamplesPerPixel
    PhotometricInterpretation NumberOfFrames Rows Columns PixelSpacing BitsAllocated BitsStored
    PixelRepresentation PixelPaddingValue RescaleIntercept RescaleSlope SharedFunctionalGroupsSequence
    PerFrameFunctionalGroupsSequence
""".split()  # noqa: SIM905
_TAGS = {keyword: tag_for_keyword(keyword) or 0 for keyword in _KEYWORDS}


@dataclass(frozen=True, eq=False)
class Image:
    """One DICOM file that has pixels."""

    file: File
    syntax: str
    sop_class: str
    modality: str
    manufacturer: str
    description: str
    is_scout: bool
    study_uid: str
    series_uid: str
    series_number: int | None
    acquisition: str
    number: int | None
    size: tuple[int, int]  # columns, rows
    frame_count: int
    photometric: str
    bits_allocated: int
    bits_stored: int
    signed: bool
    padding: int | None  # as 16 bits, whatever their sign
    pixels_start: int  # where the pixel element begins, and so the header's length
    pixels_offset: int  # where its value begins
    pixels_length: int


@dataclass(frozen=True, eq=False)
class Frame:
    """One slice. What its header lacks, or holds nonsense for, is None."""

    image: Image
    index: int
    position_mm: Numbers | None
    cosines: Numbers | None
    pixel_mm: Numbers | None  # between columns, then between rows
    location_mm: float | None
    step_mm: float | None
    slope: float
    intercept: float


class Headers(Sequence[Dataset]):
    """Whole headers without pixels, kept as bytes and parsed when first asked for."""

    def __init__(self, encoded: Sequence[bytes]) -> None:
        self._headers: list[bytes | Dataset] = list(encoded)

    def __len__(self) -> int:
        return len(self._headers)

    @overload
    def __getitem__(self, index: int) -> Dataset: ...
    @overload
    def __getitem__(self, index: slice) -> list[Dataset]: ...
    def __getitem__(self, index: int | slice) -> Dataset | list[Dataset]:
        if isinstance(index, slice):
            return [self[k] for k in range(len(self))[index]]
        header = self._headers[index]
        if isinstance(header, bytes):
            with tolerant():
                header = self._headers[index] = dcmread(BytesIO(header), force=True)
        return header


def read_frames(file: File) -> list[Frame]:
    """A file's slices; none if it is no DICOM image. An image without its pixels raises."""
    with file.open() as stream:
        start = stream.read(132)
        if start[128:] != b"DICM":
            if start[:2] not in (b"\x02\0", b"\x08\0") or start[3:4] != b"\0":
                if file.path.suffix.lower() == ".dcm":
                    raise Fault("it is not DICOM, though its name says so. Check that the file is complete.")
                return []
            stream.seek(0)
        meta = _Values(read_dataset(stream, False, True, stop_when=lambda tag, *_: tag >> 16 != 2))
        syntax = meta.text("TransferSyntaxUID") or uid.ImplicitVRLittleEndian
        if syntax == uid.DeflatedExplicitVRLittleEndian:
            raise Fault("deflated DICOM cannot be read. Export the scan uncompressed.")
        values, pixels = _read_to_pixels(stream, syntax)
    sop_class = values.text("SOPClassUID") or meta.text("MediaStorageSOPClassUID")
    if pixels is None:
        if _has_no_pixels(uid.UID(sop_class)):
            return []
        raise EOFError
    image = _image(file, values, syntax, sop_class, pixels)
    return list(_frames(image, values))


def _has_no_pixels(sop_class: uid.UID) -> bool:
    """True of a DICOMDIR, a dose report or a maker's own object."""
    if sop_class.keyword:
        return "ImageStorage" not in sop_class.keyword
    return sop_class.is_private and not "1.2.840.10008.".startswith(sop_class)


class _Values:
    """Values taken from the raw bytes, several times faster than through pydicom's validating types."""

    def __init__(self, *datasets: Dataset) -> None:
        self.dataset = datasets[-1]
        self._raw = {
            int(tag): element
            for dataset in datasets
            for tag, element in dataset.items()
            if isinstance(element, RawDataElement) and element.value
        }

    def text(self, keyword: str) -> str:
        element = self._raw.get(_TAGS[keyword])
        return (element.value or b"").decode("latin-1").strip(" \0") if element else ""

    def prose(self, keyword: str) -> str:
        text = self.text(keyword)
        plain = text.isascii() and text.isprintable()
        return printable(text if plain else str(self.dataset.get(keyword)))[:64]

    def word(self, keyword: str) -> int | None:
        element = self._raw.get(_TAGS[keyword])
        if element is None:
            return None
        return int.from_bytes((element.value or b"")[:2], "little" if element.is_little_endian else "big")

    def numbers(self, keyword: str, count: int) -> Numbers | None:
        try:  # some exporters write their locale's decimal comma
            numbers = tuple(map(float, self.text(keyword).replace(",", ".").split("\\")))
        except ValueError:
            return None
        return numbers if len(numbers) == count and all(map(isfinite, numbers)) else None

    def number(self, keyword: str) -> float | None:
        return (self.numbers(keyword, 1) or [None])[0]

    def integer(self, keyword: str) -> int | None:
        number = self.number(keyword)
        return None if number is None else int(number)


def _read_to_pixels(stream: BinaryIO, syntax: str) -> tuple[_Values, tuple[int, int, int] | None]:
    """The header, and the start, value offset and length of the pixel element."""
    found = []

    def at_end(tag: BaseTag, _vr: str | None, length: int) -> bool:
        number = int(tag)
        if number == PIXEL_DATA:
            found.append((stream.tell(), length))
        return number in (PIXEL_DATA, 0)  # a run of zeros would parse as elements to the file's end

    implicit, little = syntax == uid.ImplicitVRLittleEndian, syntax != uid.ExplicitVRBigEndian
    dataset = read_dataset(stream, implicit, little, stop_when=at_end, specific_tags=list(_TAGS.values()))
    return _Values(dataset), (stream.tell(), *found[-1]) if found else None


def _image(file: File, values: _Values, syntax: str, sop_class: str, pixels: tuple[int, int, int]) -> Image:
    size = (values.word("Columns") or 0, values.word("Rows") or 0)
    bits, frame_count = values.word("BitsAllocated") or 0, values.integer("NumberOfFrames") or 1
    if 0 in (*size, bits) or frame_count < 0:
        raise ValueError("its image has no size")
    coloured = (values.word("SamplesPerPixel") or 1) > 1
    return Image(
        file,
        syntax,
        sop_class,
        modality=printable(values.text("Modality").upper()[:16]),
        manufacturer=values.prose("Manufacturer"),
        description=values.prose("SeriesDescription"),
        is_scout="LOCALIZER" in values.text("ImageType"),
        study_uid=values.text("StudyInstanceUID"),
        series_uid=values.text("SeriesInstanceUID"),
        series_number=values.integer("SeriesNumber"),
        acquisition=values.text("AcquisitionNumber"),
        number=values.integer("InstanceNumber"),
        size=size,
        frame_count=frame_count,
        photometric="RGB" if coloured else values.text("PhotometricInterpretation") or "MONOCHROME2",
        bits_allocated=bits,
        bits_stored=min(values.word("BitsStored") or bits, bits),
        signed=values.word("PixelRepresentation") == 1,
        padding=values.word("PixelPaddingValue"),
        pixels_start=pixels[0],
        pixels_offset=pixels[1],
        pixels_length=pixels[2],
    )


def _frames(image: Image, values: _Values) -> Iterator[Frame]:
    check_voxels((*image.size, image.frame_count))
    check_slice_count(image.frame_count)
    header = values.dataset
    shared = _groups(header.get("SharedFunctionalGroupsSequence", [])[:1])
    per_frame = header.get("PerFrameFunctionalGroupsSequence", [])
    common = _Values(header, *shared) if shared else values
    for index in range(image.frame_count):
        own = _groups(per_frame[index : index + 1])
        values = _Values(header, *shared, *own) if own else common
        pixel_mm = values.numbers("PixelSpacing", 2)
        yield Frame(
            image,
            index,
            values.numbers("ImagePositionPatient", 3),
            values.numbers("ImageOrientationPatient", 6),
            pixel_mm[::-1] if pixel_mm and min(pixel_mm) > 0 else None,
            values.number("SliceLocation"),
            values.number("SpacingBetweenSlices") or values.number("SliceThickness") or None,
            values.number("RescaleSlope") or 1.0,
            values.number("RescaleIntercept") or 0.0,
        )


def _groups(items: Sequence[Dataset]) -> list[Dataset]:
    """The functional groups of an enhanced image, which hold the same elements as a classic header."""
    return [group for item in items for name in _GROUPS for group in item.get(f"{name}Sequence", [])]
