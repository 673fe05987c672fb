"""Decoding DICOM pixels straight into the volume."""

import io
from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256
from typing import BinaryIO

import numpy as np
from pydicom import uid
from pydicom.encaps import generate_frames

from gnathion.core.findings import Finding
from gnathion.read.candidate import Voxels
from gnathion.read.cores import on_all_cores
from gnathion.read.dicom.header import UNDEFINED_LENGTH, Frame, Headers, Image
from gnathion.read.faults import EXPORT_AGAIN, Fault, blame
from gnathion.read.raw import fill

_CODECS = {
    **dict.fromkeys(uid.JPEGTransferSyntaxes, "jpeg8_decode"),  # libjpeg-turbo: 8 to 16 bits, lossless too
    **dict.fromkeys(uid.JPEGLSTransferSyntaxes, "jpegls_decode"),
    **dict.fromkeys(uid.JPEG2000TransferSyntaxes, "jpeg2k_decode"),
    uid.RLELossless: "dicomrle_decode",
}
_END_OF_IMAGE = b"\xff\xd9"


def check_pixels(image: Image) -> None:
    """Refuse, from the header and the file's size, pixels that cannot be decoded."""
    name = image.file.path.name
    if image.bits_allocated not in (8, 16, 32):
        raise Fault(f"{name} has pixels of {image.bits_allocated} bits, not of 8, 16 or 32. {EXPORT_AGAIN}")
    if image.pixels_length == UNDEFINED_LENGTH:
        if image.syntax not in _CODECS:
            syntax = uid.UID(image.syntax).name
            raise Fault(f"{name} is compressed as {syntax}, which cannot be read. Export it uncompressed.")
        return
    needed = image.size[0] * image.size[1] * image.frame_count * image.bits_allocated // 8
    present = min(image.pixels_length, image.file.size_bytes - image.pixels_offset)
    if present < needed:
        raise Fault(f"{name} is cut short: it has {present:,} of {needed:,} bytes of pixels. {EXPORT_AGAIN}")
    if present > needed + image.size[0] * image.bits_allocated // 8:
        raise Fault(
            f"{name} has {present:,} bytes of pixels where its header says {needed:,}. {EXPORT_AGAIN}"
        )


def load_frames(frames: list[Frame]) -> Voxels:
    first = frames[0].image
    stored = np.empty((len(frames), *first.size[::-1]), _dtype(first))
    targets: dict[Image, dict[int, np.ndarray]] = defaultdict(dict)
    for frame, plane in zip(frames, stored, strict=True):
        targets[frame.image][frame.index] = plane
    headers = dict.fromkeys(targets, b"")

    def load(image: Image) -> None:
        headers[image] = _load_file(image, targets[image])

    on_all_cores(load, targets)
    return Voxels(
        stored,
        np.array([frame.slope for frame in frames]),
        np.array([frame.intercept for frame in frames]),
        _darken_padding(stored, first),
        Headers(list(headers.values())),
    )


def fingerprints(frames: list[Frame]) -> dict[Frame, bytes]:
    """A digest of each slice's pixels, which is the same for copies however they were compressed."""
    by_image = defaultdict(list)
    for frame in frames:
        by_image[frame.image].append(frame)
    digests = {}

    def digest(image: Image) -> None:
        check_pixels(image)
        planes = {frame.index: np.empty(image.size[::-1], _dtype(image)) for frame in by_image[image]}
        _load_file(image, planes)
        digests.update({frame: sha256(planes[frame.index].data).digest() for frame in by_image[image]})

    on_all_cores(digest, by_image)
    return digests


def _dtype(image: Image) -> np.dtype:
    return np.dtype(f"{'i' if image.signed else 'u'}{image.bits_allocated // 8}")


def _load_file(image: Image, planes: dict[int, np.ndarray]) -> bytes:
    """Fill the planes of the frames that are wanted, and return the header's bytes."""

    def decode(job: tuple[int, bytes]) -> None:
        index, packed = job
        planes[index][...] = _decode(packed, image)
        _normalise(planes[index], image)

    with blame(image.file.path), image.file.open() as stream:
        header = stream.read(image.pixels_offset)[: image.pixels_start]
        if image.pixels_length != UNDEFINED_LENGTH:
            _read_plain(stream, image, planes)
        elif image.frame_count == 1:
            decode(*_packed_frames(io.BytesIO(stream.read()), image))
        else:
            on_all_cores(decode, (job for job in _packed_frames(stream, image) if job[0] in planes))
        stream.read(io.DEFAULT_BUFFER_SIZE)  # reaches the checksum of a zip's member
    return header


def _read_plain(stream: BinaryIO, image: Image, planes: dict[int, np.ndarray]) -> None:
    unwanted = np.empty(image.size[::-1], _dtype(image))
    for index in range(image.frame_count):
        plane = planes.get(index, unwanted)
        fill(plane, stream)
        if image.syntax == uid.ExplicitVRBigEndian:
            plane.byteswap(inplace=True)
        _normalise(plane, image)


def _packed_frames(stream: BinaryIO, image: Image) -> Iterator[tuple[int, bytes]]:
    count = 0
    for count, packed in enumerate(generate_frames(stream, number_of_frames=image.frame_count), 1):
        if count > image.frame_count:
            raise ValueError("it has more frames than its header says")
        yield count - 1, packed
    if count < image.frame_count:
        raise EOFError


def _decode(packed: bytes, image: Image) -> np.ndarray:
    """Into a buffer of the header's size, so that a damaged stream cannot ask for more memory."""
    import imagecodecs

    codec, dtype, shape = (
        getattr(imagecodecs, _CODECS[uid.UID(image.syntax)]),
        _dtype(image),
        image.size[::-1],
    )
    buffer = bytearray(shape[0] * shape[1] * dtype.itemsize)
    if image.syntax == uid.RLELossless:
        return np.frombuffer(codec(packed, dtype, out=buffer), dtype).reshape(shape)
    if packed.rfind(_END_OF_IMAGE) < 0:  # libjpeg would fill the rest with grey
        raise EOFError
    plane = codec(packed, out=buffer)
    if plane.shape != shape:
        raise ValueError("its compressed image is not of the header's size")
    return plane


def _normalise(plane: np.ndarray, image: Image) -> None:
    """Keep the stored bits alone, with their sign, and make bone bright."""
    if image.photometric == "MONOCHROME1":
        np.invert(plane, out=plane)
    if spare := image.bits_allocated - image.bits_stored:
        plane <<= spare
        plane >>= spare


def _darken_padding(stored: np.ndarray, image: Image) -> tuple[Finding, ...]:
    """Padding that is brighter than the scan would pass for metal all around the head."""
    if image.padding is None:
        return ()
    padding = np.array([image.padding]).astype(stored.dtype)
    _normalise(padding, image)
    if not (stored[:, 0, 0] == padding).all() or stored.max() != padding:
        return ()
    darkest = stored.min()
    for plane in stored:
        plane[plane == padding] = darkest
    return (
        Finding("bright_padding", "The padding around the scan was brighter than bone and was made dark."),
    )
