"""Small scans in every format, written by other libraries than the ones that read them in Gnathion."""

import zipfile
from itertools import permutations, product
from pathlib import Path

import nibabel
import numpy as np
import SimpleITK
from PIL import Image
from pydicom import Dataset, FileMetaDataset, uid
from scipy.spatial.transform import Rotation

from gnathion.core.grid import affine_of, transform
from gnathion.core.volume import Volume

SPACING_MM = (0.3, 0.4, 0.5)
ORIGIN_MM = (-12.5, 20.25, -3.0)
RAS = np.diag([-1.0, -1.0, 1.0, 1.0])
ORIENTATIONS = ["".join(letters) for axes in permutations(("LR", "PA", "SI")) for letters in product(*axes)]
OBLIQUE = Rotation.from_euler("xyz", (14, -9, 21), degrees=True).as_matrix()


def directions(orientation):
    towards = {
        "L": (1, 0, 0),
        "R": (-1, 0, 0),
        "P": (0, 1, 0),
        "A": (0, -1, 0),
        "S": (0, 0, 1),
        "I": (0, 0, -1),
    }
    return np.array([towards[letter] for letter in orientation], dtype=float).T


def noise(shape=(7, 6, 5), *, axes=None, dtype=np.int16, low=-1000, high=3000, seed=0):
    """A volume in which no flip, swap or shift goes unnoticed."""
    data = np.random.default_rng(seed).integers(low, high, shape, endpoint=True).astype(dtype)
    return Volume(data, affine_of((np.eye(3) if axes is None else axes) * SPACING_MM, ORIGIN_MM))


def assert_same_anatomy(found, truth, *, tolerance_voxels=0.01):
    """Every place in the patient has the same value, in whatever order the voxels are kept."""
    indices = np.indices(truth.data.shape).reshape(3, -1).T
    there = transform(np.linalg.inv(found.affine) @ truth.affine, indices)
    nearest = np.rint(there).astype(int)
    assert found.data.size == truth.data.size
    assert np.abs(there - nearest).max() < tolerance_voxels
    assert nearest.min() == 0
    np.testing.assert_array_equal(found.data[tuple(nearest.T)], truth.data.ravel())


def assert_same_volume(found, truth):
    np.testing.assert_array_equal(found.data, truth.data)
    np.testing.assert_allclose(found.affine, truth.affine, atol=1e-4)


def codes(scan):
    return [finding.code for finding in scan.findings]


def from_itk(image):
    axes = np.reshape(image.GetDirection(), (3, 3)) * image.GetSpacing()
    return Volume(SimpleITK.GetArrayFromImage(image).T, affine_of(axes, image.GetOrigin()))


def read_series_with_itk(folder):
    return from_itk(SimpleITK.ReadImage(SimpleITK.ImageSeriesReader.GetGDCMSeriesFileNames(str(folder))))


def write_with_itk(volume, path, *, compress=False):
    image = SimpleITK.GetImageFromArray(volume.data.T)
    image.SetSpacing(volume.grid.spacing_mm.tolist())
    image.SetDirection((volume.affine[:3, :3] / volume.grid.spacing_mm).ravel().tolist())
    image.SetOrigin(volume.affine[:3, 3].tolist())
    SimpleITK.WriteImage(image, str(path), compress)
    return path


def nifti(volume):
    return nibabel.Nifti1Image(volume.data, RAS @ volume.affine)


def saved(image, path):
    nibabel.save(image, path)
    return path


def write_pictures(volume, folder, name="slice{}.png", **options):
    folder.mkdir(parents=True, exist_ok=True)
    for k, plane in enumerate(volume.data.T):
        Image.fromarray(plane).save(folder / name.format(k + 1), **options)
    return folder


def decimals(values, digits=6):
    return [f"{value:.{digits}f}" for value in np.ravel(values)]


def with_tags(dataset, **tags):
    """Set the tags; None removes one."""
    for keyword, value in tags.items():
        if value is not None:
            setattr(dataset, keyword, value)
        elif keyword in dataset:
            delattr(dataset, keyword)
    return dataset


def dicom_slices(volume, **tags):
    """A classic CT dataset for each slice."""
    series, spacing = uid.generate_uid(), volume.grid.spacing_mm
    slices = []
    for k, plane in enumerate(volume.data.T):
        header = with_tags(
            Dataset(),
            SOPClassUID=uid.CTImageStorage,
            SOPInstanceUID=uid.generate_uid(),
            StudyInstanceUID="1.2.3",
            SeriesInstanceUID=series,
            ImageType=["ORIGINAL", "PRIMARY", "AXIAL"],
            Modality="CT",
            PatientName="Hidden^Name",
            PatientID="HIDDEN-ID",
            InstanceNumber=k + 1,
            ImagePositionPatient=decimals(volume.grid.to_world((0, 0, k))),
            ImageOrientationPatient=decimals((volume.affine[:3, :2] / spacing[:2]).T),
            PixelSpacing=decimals(spacing[1::-1]),
            SliceThickness=f"{spacing[2]:.6f}",
            Rows=plane.shape[0],
            Columns=plane.shape[1],
            SamplesPerPixel=1,
            PhotometricInterpretation="MONOCHROME2",
            BitsAllocated=8 * plane.itemsize,
            BitsStored=8 * plane.itemsize,
            HighBit=8 * plane.itemsize - 1,
            PixelRepresentation=int(plane.dtype.kind == "i"),
            RescaleSlope=1,
            RescaleIntercept=0,
            PixelData=plane.tobytes(),
        )
        header.file_meta = with_tags(FileMetaDataset(), TransferSyntaxUID=uid.ExplicitVRLittleEndian)
        slices.append(with_tags(header, **tags))
    return slices


def classic_multiframe(volume, **tags):
    first = dicom_slices(volume)[0]
    return with_tags(first, NumberOfFrames=volume.data.shape[2], PixelData=volume.data.T.tobytes(), **tags)


def enhanced_multiframe(volume, *, sop_class=uid.EnhancedCTImageStorage, order=None, **tags):
    """Geometry and rescaling live in functional groups alone."""
    slices = dicom_slices(volume)
    slices = slices if order is None else [slices[k] for k in order]

    def groups(source, **sequences):
        items = {
            name: [with_tags(Dataset(), **{keyword: source.get(keyword) for keyword in keywords})]
            for name, keywords in sequences.items()
        }
        return with_tags(Dataset(), **items)

    shared = {
        "PlaneOrientationSequence": ["ImageOrientationPatient"],
        "PixelMeasuresSequence": ["PixelSpacing", "SliceThickness"],
        "PixelValueTransformationSequence": ["RescaleSlope", "RescaleIntercept"],
    }
    first = with_tags(slices[0], **tags)
    with_tags(
        first,
        SOPClassUID=sop_class,
        NumberOfFrames=len(slices),
        SharedFunctionalGroupsSequence=[groups(first, **shared)],
        PerFrameFunctionalGroupsSequence=[
            groups(one, PlanePositionSequence=["ImagePositionPatient"]) for one in slices
        ],
        PixelData=b"".join(one.PixelData for one in slices),
    )
    return with_tags(
        first, ImagePositionPatient=None, **{k: None for names in shared.values() for k in names}
    )


def write_dicom(datasets, folder, name="{:03}.dcm"):
    folder = Path(folder)
    for k, dataset in enumerate(datasets):
        path = folder / (name(k) if callable(name) else name.format(k))
        path.parent.mkdir(parents=True, exist_ok=True)
        dataset.save_as(path, enforce_file_format=True)
    return folder


def recode_with_gdcm(folder, syntax):
    import gdcm

    for path in folder.iterdir():
        reader, change, writer = gdcm.ImageReader(), gdcm.ImageChangeTransferSyntax(), gdcm.ImageWriter()
        reader.SetFileName(str(path))
        assert reader.Read()
        change.SetTransferSyntax(gdcm.TransferSyntax(gdcm.TransferSyntax.GetTSType(str.__str__(syntax))))
        change.SetInput(reader.GetImage())
        assert change.Change()
        writer.SetFileName(str(path))
        writer.SetFile(reader.GetFile())
        writer.SetImage(change.GetOutput())
        assert writer.Write()
        assert syntax.encode() in path.read_bytes()
    return folder


def zipped(folder, path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted(folder.rglob("*")):
            archive.write(file, file.relative_to(folder.parent))
    return path
