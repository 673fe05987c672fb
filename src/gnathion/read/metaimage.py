"""MetaImage files: .mha, and .mhd with its voxels beside it."""

from math import prod

import numpy as np

from gnathion.read.candidate import Candidate, Voxels
from gnathion.read.faults import Fault
from gnathion.read.files import File
from gnathion.read.geometry import Geometry
from gnathion.read.raw import Block, Packing, header_lines, spatial_shape

_TYPES = {
    "MET_CHAR": "i1",
    "MET_UCHAR": "u1",
    "MET_SHORT": "i2",
    "MET_USHORT": "u2",
    "MET_INT": "i4",
    "MET_UINT": "u4",
    "MET_LONG": "i4",
    "MET_ULONG": "u4",
    "MET_LONG_LONG": "i8",
    "MET_ULONG_LONG": "u8",
    "MET_FLOAT": "f4",
    "MET_DOUBLE": "f8",
}
_NOT_CT = {"MET_MOD_MR": "an MR scan", "MET_MOD_NM": "a nuclear medicine scan", "MET_MOD_US": "an ultrasound"}


def inspect_metaimage(file: File) -> Candidate:
    fields = {}
    with file.open() as stream:
        for line in header_lines(stream):
            key, _, value = line.partition("=")
            fields[key.strip()] = value.strip()
            if "ElementDataFile" in fields:
                break
        else:
            raise Fault("it does not start with a whole MetaImage header. Check that the file is complete.")
        block = _block(file, stream.tell(), fields)
    return Candidate(
        file.path,
        "mha",
        block.shape,
        lambda: Voxels(block.read()),
        _geometry(fields),
        instead=_NOT_CT.get(fields.get("Modality", "")),
    )


def _block(file: File, start: int, fields: dict[str, str]) -> Block:
    def is_set(key: str) -> bool:
        return fields.get(key, "").lower() in ("true", "1")

    if fields["ElementDataFile"].upper() != "LOCAL":
        file, start = file.beside(fields["ElementDataFile"]), 0
    if "BinaryData" in fields and not is_set("BinaryData"):
        raise Fault("its voxels are written as text, which cannot be read. Save it as binary.")
    sizes = tuple(int(size) for size in fields["DimSize"].split())
    shape = spatial_shape((*spatial_shape(sizes), int(fields.get("ElementNumberOfChannels", 1))))
    big = is_set("BinaryDataByteOrderMSB") or is_set("ElementByteOrderMSB")
    dtype = np.dtype((">" if big else "<") + _TYPES[fields["ElementType"].removesuffix("_ARRAY")])
    packing: Packing = "zlib" if is_set("CompressedData") else "raw"
    offset = int(fields.get("HeaderSize", 0))
    if offset == -1:  # the voxels end the file
        offset = file.size_bytes - prod(shape) * dtype.itemsize if packing == "raw" else 0
    return Block(file, shape, dtype, packing, max(start, offset))


def _geometry(fields: dict[str, str]) -> Geometry:
    def numbers(*synonyms: str) -> np.ndarray:
        return np.array(next((fields[key] for key in synonyms if key in fields), "").split(), dtype=float)

    spacing = Geometry.of_spacing(numbers("ElementSpacing", "ElementSize")[:3]).spacing_mm
    matrix, origin = (
        numbers("TransformMatrix", "Rotation", "Orientation"),
        numbers("Offset", "Origin", "Position"),
    )
    if matrix.size != 9:
        return Geometry(spacing)
    placed = Geometry.of_axes(matrix.reshape(3, 3).T, origin if origin.size else np.zeros(3))
    return Geometry(spacing, placed.directions, placed.origin_mm, placed.doubt)
