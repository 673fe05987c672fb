"""NRRD files, attached or detached (teem.sourceforge.net/nrrd/format.html)."""

import re
from dataclasses import dataclass
from math import prod

import numpy as np

from gnathion.read.candidate import Candidate, Voxels
from gnathion.read.faults import Fault
from gnathion.read.files import File
from gnathion.read.geometry import Geometry
from gnathion.read.raw import Block, Packing, header_lines, spatial_shape

_TYPES = {
    name: code
    for code, names in {
        "i1": "signed char,int8,int8_t",
        "u1": "uchar,unsigned char,uint8,uint8_t",
        "i2": "short,short int,signed short,signed short int,int16,int16_t",
        "u2": "ushort,unsigned short,unsigned short int,uint16,uint16_t",
        "i4": "int,signed int,int32,int32_t",
        "u4": "uint,unsigned int,uint32,uint32_t",
        "i8": "longlong,long long,long long int,signed long long,signed long long int,int64,int64_t",
        "u8": "ulonglong,unsigned long long,unsigned long long int,uint64,uint64_t",
        "f4": "float",
        "f8": "double",
    }.items()
    for name in names.split(",")
}
_PACKINGS: dict[str, Packing] = {"raw": "raw", "gzip": "gzip", "gz": "gzip"}
_SIGNS_TO_LPS = {"lps": (1, 1, 1), "las": (1, -1, 1), "ras": (-1, -1, 1)}
_MM_PER_UNIT = {"m": 1000.0, "cm": 10.0, "um": 0.001, "microns": 0.001}


@dataclass(frozen=True)
class Nrrd:
    block: Block  # with a first axis of layers, if there are any
    geometry: Geometry
    keys: dict[str, str]  # the writer's own `key:=value` lines


def inspect_nrrd(file: File) -> Candidate:
    nrrd = open_nrrd(file)
    sizes = nrrd.block.shape
    shape = spatial_shape((*sizes[-3:], *sizes[:-3]))
    return Candidate(
        file.path, "nrrd", shape, lambda: Voxels(nrrd.block.read().reshape(shape[::-1])), nrrd.geometry
    )


def open_nrrd(file: File) -> Nrrd:
    fields, keys = {}, {}
    with file.open() as stream:
        lines = header_lines(stream)
        if not next(lines, "").startswith("NRRD"):
            raise Fault("it does not start with an NRRD header. Check that the file is complete.")
        for line in iter(lambda: next(lines, ""), ""):
            if match := re.fullmatch(r"([^#].*?):([= ])(.*)", line):
                if match[2] == "=":
                    keys[match[1]] = match[3]
                else:
                    fields[match[1].lower().replace(" ", "")] = match[3].strip()
        start = stream.tell()
    if "datafile" in fields:
        file, start = file.beside(fields["datafile"]), 0
    return Nrrd(_block(file, start, fields), _geometry(fields), keys)


def _block(file: File, start: int, fields: dict[str, str]) -> Block:
    sizes = tuple(int(size) for size in fields["sizes"].split())
    packing = _PACKINGS.get(fields["encoding"].lower())
    if packing is None or int(fields.get("lineskip", 0)):
        raise Fault("only NRRD voxels that are raw or gzip can be read. Save it in one of these encodings.")
    if len(sizes) > 3 and not fields.get("spacedirections", "").startswith("none"):
        sizes = spatial_shape(sizes)
    dtype = np.dtype((">" if fields.get("endian") == "big" else "<") + _TYPES[fields["type"].lower()])
    skip = int(fields.get("byteskip", 0))
    if skip == -1 and packing == "raw":  # the voxels end the file
        skip = max(file.size_bytes - start - prod(sizes) * dtype.itemsize, 0)
    return Block(file, sizes, dtype, packing, start, skip)


def _geometry(fields: dict[str, str]) -> Geometry:
    axes = _vectors(fields.get("spacedirections", ""))
    if axes.shape != (3, 3):
        return Geometry.of_spacing([float(step) for step in fields.get("spacings", "").split()[-3:]])
    unit_mm = _MM_PER_UNIT.get(fields.get("spaceunits", "mm").split()[0].strip('"'), 1.0)
    space = fields.get("space", "").lower()
    signs = _SIGNS_TO_LPS.get("".join(word[:1] for word in space.split("-")) if "-" in space else space)
    if signs is None:
        return Geometry.of_spacing(np.linalg.norm(axes, axis=1) * unit_mm)
    origin = _vectors(fields.get("spaceorigin", "(0,0,0)"))
    return Geometry.of_axes((axes * signs).T * unit_mm, origin * signs * unit_mm)


def _vectors(text: str) -> np.ndarray:
    return np.array([vector.split(",") for vector in re.findall(r"\(([^()]*)\)", text)], dtype=float)
