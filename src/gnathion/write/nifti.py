"""Volumes as NIfTI-1."""

from contextlib import nullcontext
from pathlib import Path

import numpy as np
from nibabel.nifti1 import Nifti1Header

from gnathion.core.grid import Grid, affine_of
from gnathion.core.volume import Volume
from gnathion.read.files import File
from gnathion.read.geometry import RAS_TO_LPS
from gnathion.read.raw import fill_zeros, unpacked
from gnathion.write.voxels import gzipped, write_voxels

LPS_TO_RAS = affine_of(RAS_TO_LPS)  # its own inverse
QFORM_TOLERANCE_MM = 0.05


def write_nifti(volume: Volume, path: str | Path, *, description: str = "") -> None:
    """Write the values in their own type and axis order; compressed if the name ends in `.gz`."""
    compressed = Path(path).suffix.lower() == ".gz"
    with Path(path).open("wb") as file, gzipped(file) if compressed else nullcontext(file) as stream:
        _header(volume, description).write_to(stream)
        write_voxels(volume.data, stream)


def load_nifti(path: Path) -> Volume:
    """Read back a `.nii.gz` that `write_nifti` wrote. Other people's files go through `gnathion.read`."""
    with unpacked(File(path), "gzip") as stream:
        header = Nifti1Header.from_fileobj(stream, check=False)
        if header["magic"] != b"n+1" or not header["sform_code"]:
            raise ValueError("it is not NIfTI with an sform")
        stream.seek(header.get_data_offset())
        data = np.zeros(header.get_data_shape(), header.get_data_dtype(), order="F")
        fill_zeros(data.T, stream)
        if stream.read(1):  # reaching the end also checks the CRC
            raise ValueError("it is longer than its header says")
    return Volume(data, LPS_TO_RAS @ header.get_sform())


def _header(volume: Volume, description: str) -> Nifti1Header:
    header = Nifti1Header(endianness="<")
    header.set_data_shape(volume.data.shape)
    header.set_data_dtype(volume.data.dtype.newbyteorder("<"))
    header.set_xyzt_units("mm")
    header["descrip"] = description.encode()[:79]
    affine = LPS_TO_RAS @ volume.affine
    header.set_sform(affine, "scanner")
    header.set_qform(affine, "scanner")
    exact, unsheared = (Grid(volume.data.shape, matrix) for matrix in (affine, header.get_qform()))
    if not exact.matches(unsheared, tolerance_mm=QFORM_TOLERANCE_MM):
        header["qform_code"] = 0  # a qform cannot shear, and a wrong one would be believed
    return header
