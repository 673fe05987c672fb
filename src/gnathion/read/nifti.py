"""NIfTI-1 and NIfTI-2 files."""

from dataclasses import replace
from typing import Any

import numpy as np

from gnathion.read.candidate import Candidate, Voxels
from gnathion.read.faults import Fault
from gnathion.read.files import File
from gnathion.read.geometry import RAS_TO_LPS, Geometry
from gnathion.read.raw import Block, Packing, spatial_shape, unpacked

SIMULATED = "gnathion simulated scan"  # in the descrip field
_MM_PER_UNIT = {1: 1000.0, 3: 0.001}  # metres and micrometres; mm otherwise
_OPPOSED_COSINE = -0.7


def inspect_nifti(file: File) -> Candidate:
    packing: Packing = "gzip" if file.path.suffix.lower() == ".gz" else "raw"
    header = _read_header(file, packing)
    shape = spatial_shape(tuple(int(size) for size in header.get_data_shape()))
    skip = max(header.get_data_offset(), header.single_vox_offset)
    block = Block(file, shape, header.get_data_dtype(), packing, skip=skip)
    slope, intercept = header.get_slope_inter()
    return Candidate(
        file.path,
        "nifti",
        shape,
        lambda: Voxels(block.read(), slope or 1.0, intercept or 0.0),
        _geometry(header),
        simulated=header["descrip"].item() == SIMULATED.encode(),
    )


def _read_header(file: File, packing: Packing) -> Any:
    """Unchecked, because nibabel's checks repair a header by guessing, such as 1 mm for no spacing."""
    from nibabel import Nifti1Header, Nifti2Header

    with unpacked(file, packing) as stream:
        start = stream.read(Nifti2Header.sizeof_hdr)
    for kind in (Nifti1Header, Nifti2Header):
        if len(start) >= kind.sizeof_hdr:
            header = kind(start[: kind.sizeof_hdr], check=False)
            if header["magic"].item() == kind.single_magic:
                return header
    raise Fault("it does not start with a whole NIfTI header. Check that the file is complete.")


def _geometry(header: Any) -> Geometry:
    """The sform, which can hold a shear; else the qform; else the spacing alone."""
    unit_mm = _MM_PER_UNIT.get(int(header["xyzt_units"]) % 8, 1.0)
    header["pixdim"][0] = -1 if header["pixdim"][0] < 0 else 1  # the standard reads 0 as 1
    plain = Geometry.of_spacing(header["pixdim"][1:4].astype(float) * unit_mm)
    matrices = [header.get_sform()] if header["sform_code"] > 0 else []
    if header["qform_code"] > 0 and (header["pixdim"][1:4] > 0).all():
        matrices.append(header.get_qform())
    forms = [RAS_TO_LPS @ matrix[:3] * unit_mm for matrix in matrices]
    placed = [Geometry.of_axes(form[:, :3], form[:, 3]) for form in forms]
    axes = [geometry.directions for geometry in placed if geometry.directions is not None]
    if len(axes) == 2:
        turn = axes[0].T @ axes[1]
        if np.linalg.det(turn) < 0 or turn.diagonal().min() < _OPPOSED_COSINE:
            doubt = f"its sform says {placed[0].orientation} but its qform {placed[1].orientation}"
            return replace(placed[0], directions=None, doubt=doubt)
    return next((geometry for geometry in placed if geometry.directions is not None), plain)
