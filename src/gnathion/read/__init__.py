"""Scans and label maps from files, with their true geometry."""

import re
from pathlib import Path

import numpy as np

from gnathion.core.errors import ScanError
from gnathion.core.grid import affine_of
from gnathion.core.results import Scan
from gnathion.core.volume import Volume

VOLUME_SUFFIXES = (".nii", ".nii.gz", ".nrrd", ".nhdr", ".mha", ".mhd")
_TOWARDS = dict(zip("LPSRAI", [*np.eye(3), *-np.eye(3)], strict=True))


def is_volume_file(path: str | Path) -> bool:
    """Whether the name is that of a NIfTI, NRRD or MetaImage file. The file is not opened."""
    name = Path(path).name
    return name.lower().endswith(VOLUME_SUFFIXES) and not name.startswith(".")


def read_labels(path: str | Path) -> Volume:
    volume = read_scan(path).volume
    return volume.with_data(volume.data.astype(np.uint8))


def read_scan(
    path: str | Path,
    *,
    series: str | None = None,
    spacing: tuple[float, float, float] | None = None,
    orientation: str | None = None,
) -> Scan:
    path = Path(path)
    if path.is_file():
        import nibabel

        image = nibabel.Nifti1Image.from_filename(path)
        volume = Volume(np.asanyarray(image.dataobj), np.diag([-1, -1, 1, 1]) @ image.affine)
        return Scan(volume, "nifti", simulated=image.header["descrip"].item() == b"gnathion simulated scan")
    files = sorted(path.iterdir(), key=lambda file: [int(n) for n in re.findall(r"\d+", file.name)])
    if files[0].suffix.lower() in (".png", ".jpg", ".jpeg", ".tif", ".tiff"):
        from PIL import Image

        if spacing is None or orientation is None:
            raise ScanError(f"{path}: pictures carry no geometry. Give --spacing and --orientation.")
        data = np.stack([np.asarray(Image.open(file)) for file in files]).T
        return Scan(Volume(data, affine_of(np.array([_TOWARDS[c] for c in orientation]).T * spacing)), "images")
    import pydicom

    slices = [pydicom.dcmread(file) for file in files]
    along, down = np.reshape(slices[0].ImageOrientationPatient, (2, 3))
    slices.sort(key=lambda one: np.cross(along, down) @ one.ImagePositionPatient)
    first, last = (np.array(slices[k].ImagePositionPatient) for k in (0, -1))
    row_mm, column_mm = slices[0].PixelSpacing
    axes = np.array([along * column_mm, down * row_mm, (last - first) / (len(slices) - 1)]).T
    data = np.stack([one.pixel_array.astype(np.int16) + int(one.RescaleIntercept) for one in slices]).T
    for one in slices:
        del one.PixelData
    return Scan(Volume(data, affine_of(axes, first)), "dicom", "CT", dicom_headers=tuple(slices))
