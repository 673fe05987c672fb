import json
import shutil
import subprocess
import sysconfig
from dataclasses import replace

import highdicom
import numpy as np
import pydicom
import pytest
from pydicom import uid

from gnathion.core.errors import OutputError
from gnathion.core.grid import transform
from gnathion.read import read_scan
from gnathion.write import dicom
from gnathion.write.dicom.common import item
from gnathion.write.exports import check_exports

SLICE_ORDERS = (slice(None), slice(None, None, -1))
MAPS = ("teeth", "pulp", "bone", "condyles")
PATIENT = {
    "SpecificCharacterSet": "ISO_IR 100",
    "PatientName": "Müller^Test",
    "PatientID": "A-17",
    "PatientBirthDate": "19800229",
    "PatientSex": "F",
    "StudyDate": "20240102",
    "StudyTime": "101500",
    "StudyID": "5",
    "FrameOfReferenceUID": "2.25.3",
}


def ct_file(volume, path, slices, **tags):
    grid = volume.grid
    dataset = item(
        **{
            "SOPClassUID": uid.CTImageStorage,
            "SOPInstanceUID": f"2.25.{1000 + slices[0]}",
            "StudyInstanceUID": "2.25.1",
            "SeriesInstanceUID": "2.25.2",
            "Modality": "CT",
            "InstanceNumber": slices[0] + 1,
            "ImagePositionPatient": grid.to_world((0, 0, slices[0])).round(4).tolist(),
            "ImageOrientationPatient": (grid.affine[:3, :3] / grid.spacing_mm)
            .T[:2]
            .round(7)
            .ravel()
            .tolist(),
            "PixelSpacing": grid.spacing_mm[1::-1].round(6).tolist(),
            "SliceThickness": round(grid.spacing_mm[2], 6),
        }
        | tags
    )
    pixels = np.ascontiguousarray(volume.data.T[slices].squeeze())
    dataset.set_pixel_data(pixels, "MONOCHROME2", 16, generate_instance_uid=False)
    dataset.save_as(path, enforce_file_format=True)


def ct_series(volume, folder, **tags):
    folder.mkdir()
    for k in range(volume.data.shape[2]):
        ct_file(volume, folder / f"{k}.dcm", [k], **tags)
    return folder


def exported(analysis, scan_path, out, **overrides):
    """Export the labels as if found in the scan, whose reader may have turned the slices' order."""
    scan = read_scan(scan_path, **overrides)
    grey = analysis.source.volume.data
    order = next(o for o in SLICE_ORDERS if np.array_equal(grey[..., o], scan.volume.data))
    maps = {
        name: scan.volume.with_data(volume.data[..., order]) for name, volume in analysis.label_maps.items()
    }
    dicom.export(replace(analysis, source=scan, label_maps=maps), out)
    return out / "dicom"


@pytest.fixture(scope="module")
def folder(analysis, tmp_path_factory):
    root = tmp_path_factory.mktemp("dicom")
    return exported(analysis, ct_series(analysis.source.volume, root / "ct", **PATIENT), root)


def run(program, *arguments):
    path = shutil.which(program, path=sysconfig.get_path("scripts")) or shutil.which(program)
    if path is None:
        pytest.skip(f"{program} is not installed")
    done = subprocess.run([path, *map(str, arguments)], capture_output=True, text=True, errors="replace")
    return done.returncode, done.stdout + done.stderr


def assert_valid(path):
    complaints = run("dciodvfy", path)[1].splitlines()
    assert {"Segmentation", "EnhancedSR"} & set(complaints), complaints
    assert [line for line in complaints if line.startswith("Error")] == []


def painted(seg, labels):
    """Put each frame's pixels on the labels' grid, going by the positions and directions in the file."""
    shared = seg.SharedFunctionalGroupsSequence[0]
    along, down = np.reshape(shared.PlaneOrientationSequence[0].ImageOrientationPatient, (2, 3))
    row_mm, column_mm = shared.PixelMeasuresSequence[0].PixelSpacing
    values = np.unique(labels.data)
    data = np.zeros_like(labels.data)
    for frame, groups in zip(seg.pixel_array, seg.PerFrameFunctionalGroupsSequence, strict=True):
        rows, columns = np.nonzero(frame)
        offsets = np.outer(columns * column_mm, along) + np.outer(rows * row_mm, down)
        index = labels.grid.to_index(offsets + groups.PlanePositionSequence[0].ImagePositionPatient)
        assert np.allclose(index, index.round(), atol=0.01)
        data[*index.round().astype(int).T] = values[
            groups.SegmentIdentificationSequence[0].ReferencedSegmentNumber
        ]
    return data


def source_images(seg):
    """Each frame's position, and its reference to the scan."""
    return [
        (
            groups.PlanePositionSequence[0].ImagePositionPatient,
            groups.DerivationImageSequence[0].SourceImageSequence[0],
        )
        for groups in seg.PerFrameFunctionalGroupsSequence
    ]


def test_segments_lie_on_the_scan_and_name_their_slices(any_analysis, tmp_path):
    analysis = replace(any_analysis, label_maps={"teeth": any_analysis.label_maps["teeth"]})
    out = exported(analysis, ct_series(analysis.source.volume, tmp_path / "ct", **PATIENT), tmp_path)
    seg, labels = pydicom.dcmread(out / "teeth.seg.dcm"), analysis.label_maps["teeth"]
    assert np.array_equal(painted(seg, labels), labels.data)
    assert seg.FrameOfReferenceUID == PATIENT["FrameOfReferenceUID"]
    for position, image in source_images(seg):
        assert image.ReferencedSOPInstanceUID == f"2.25.{1000 + round(labels.grid.to_index(position)[2])}"


@pytest.mark.parametrize("name", MAPS)
def test_dcmqi_reads_the_same_voxels(analysis, folder, name, itk_volume, tmp_path):
    arguments = ("--inputDICOM", folder / f"{name}.seg.dcm", "--outputDirectory", tmp_path, "--mergeSegments")
    status, output = run("segimage2itkimage", *arguments)
    assert status == 0, output
    (file,) = tmp_path.glob("*.nrrd")
    (numbers, affine), labels = itk_volume(file), analysis.label_maps[name]
    index = labels.grid.to_index(transform(affine, np.argwhere(numbers)))
    assert np.allclose(index, index.round(), atol=0.01)
    data = np.zeros_like(labels.data)
    data[*index.round().astype(int).T] = np.unique(labels.data)[numbers[numbers > 0]]
    assert np.array_equal(data, labels.data)


def test_every_object_is_valid_and_in_the_scans_study(folder):
    files = sorted(folder.iterdir())
    assert len(files) == 5
    for file in files:
        dataset = pydicom.dcmread(file)
        assert (dataset.StudyInstanceUID, dataset.PatientName, dataset.PatientID) == (
            "2.25.1",
            "Müller^Test",
            "A-17",
        )
        assert (dataset.PatientBirthDate, dataset.PatientSex) == ("19800229", "F")
        assert_valid(file)


def test_segments_carry_standard_codes(folder):
    teeth = highdicom.seg.segread(folder / "teeth.seg.dcm")
    codes = {one.segment_label: one.segmented_property_type.value for one in teeth.SegmentSequence}
    assert codes["36 Lower left first molar"] == "866006002"
    assert codes["91 Unnumbered tooth"] == "38199008"
    marrow = pydicom.dcmread(folder / "condyles.seg.dcm").SegmentSequence[3]
    (region,) = marrow.AnatomicRegionSequence
    assert marrow.SegmentedPropertyTypeCodeSequence[0].CodeValue == "14016003"
    assert (region.CodeValue, region.AnatomicRegionModifierSequence[0].CodeMeaning) == ("67183008", "Left")


def test_dcmqi_reads_the_measurements(analysis, folder, tmp_path):
    status, output = run(
        "tid1500reader",
        "--inputDICOM",
        folder / "measurements.sr.dcm",
        "--outputMetadata",
        tmp_path / "sr.json",
    )
    assert status == 0, output
    groups = {
        group["TrackingIdentifier"]: group
        for group in json.loads((tmp_path / "sr.json").read_text())["Measurements"]
    }
    assert len(groups) == len(analysis.teeth) + 2

    def values(name):
        items = groups[name].get("measurementItems") or []
        return {
            one["quantity"]["CodeMeaning"]: (float(one["value"]), one["units"]["CodeValue"]) for one in items
        }

    molar = groups["36 Lower left first molar"]
    seg = pydicom.dcmread(folder / "teeth.seg.dcm")
    assert molar["segmentationSOPInstanceUID"] == seg.SOPInstanceUID
    assert seg.SegmentSequence[molar["ReferencedSegment"] - 1].SegmentLabel.startswith("36 ")
    assert values("36 Lower left first molar")["Length"] == (16, "mm")
    assert values("36 Lower left first molar")["Volume"] == (pytest.approx(96 * np.pi, abs=1e-3), "mm3")
    assert values("46 Lower right first molar") == {}
    assert values("Left condyle cortex")["Cortical thickness median"] == (pytest.approx(1.6, abs=0.01), "mm")
    assert "Height" in values("Left condyle cortex").keys() - values("Right condyle cortex").keys()


def test_the_report_holds_the_findings(analysis, folder):
    report = highdicom.sr.srread(folder / "measurements.sr.dcm")
    text = " ".join(one.TextValue for one in report.ContentSequence[-1].ContentSequence)
    assert "not a medical device" in text
    assert all(finding.message in text for finding in analysis.findings)


@pytest.fixture
def pulp_and_teeth(analysis_on):
    analysis = analysis_on("axial")
    return replace(analysis, label_maps={name: analysis.label_maps[name] for name in ("teeth", "pulp")})


@pytest.mark.parametrize("tags", [{}, {"PatientBirthDate": "00000000", "PatientSex": "U", "StudyTime": ""}])
def test_an_anonymised_scan_is_exported(pulp_and_teeth, tags, tmp_path):
    with pydicom.config.disable_value_validation():
        scan = ct_series(pulp_and_teeth.source.volume, tmp_path / "ct", **tags)
    files = list(exported(pulp_and_teeth, scan, tmp_path).iterdir())
    assert len({pydicom.dcmread(file).get("FrameOfReferenceUID") for file in files} - {None}) == 1
    for file in files:
        assert_valid(file)


@pytest.mark.parametrize(
    ("charset", "name"),
    [(None, "张三".encode("gbk")), ("GB18030", "张三".encode("gbk")), ("ISO_IR 192", "Ёж".encode())],
)
def test_the_patients_name_keeps_its_bytes(pulp_and_teeth, charset, name, tmp_path):
    scan = ct_series(
        pulp_and_teeth.source.volume, tmp_path / "ct", SpecificCharacterSet=charset, PatientName=name
    )
    for file in exported(pulp_and_teeth, scan, tmp_path).iterdir():
        dataset = pydicom.dcmread(file)
        assert (dataset.get("SpecificCharacterSet"), dataset.get_item("PatientName").value) == (charset, name)


@pytest.mark.parametrize("enhanced", [False, True])
def test_a_multi_frame_scan_is_referred_to_by_frame(pulp_and_teeth, enhanced, tmp_path):
    volume, tags = pulp_and_teeth.source.volume, dict(PATIENT)
    stored = list(range(volume.data.shape[2]))
    if enhanced:
        stored = np.random.default_rng(0).permutation(stored).tolist()
        places = [
            item(ImagePositionPatient=volume.grid.to_world((0, 0, k)).round(4).tolist()) for k in stored
        ]
        tags |= {
            "SOPClassUID": uid.EnhancedCTImageStorage,
            "ImagePositionPatient": None,
            "PerFrameFunctionalGroupsSequence": [item(PlanePositionSequence=[place]) for place in places],
        }
    ct_file(volume, tmp_path / "ct.dcm", stored, **tags)
    file = exported(pulp_and_teeth, tmp_path / "ct.dcm", tmp_path) / "teeth.seg.dcm"
    seg = pydicom.dcmread(file)
    assert seg.FrameOfReferenceUID == PATIENT["FrameOfReferenceUID"]
    for position, image in source_images(seg):
        assert stored[image.ReferencedFrameNumber - 1] == round(volume.grid.to_index(position)[2])
    if enhanced:  # a classic CT with many frames breaks the standard itself
        assert_valid(file)


def test_a_corrected_orientation_does_not_pass_for_the_headers_own(pulp_and_teeth, tmp_path):
    scan = ct_series(pulp_and_teeth.source.volume, tmp_path / "ct", **PATIENT)
    seg = pydicom.dcmread(exported(pulp_and_teeth, scan, tmp_path, orientation="LPI") / "teeth.seg.dcm")
    assert seg.FrameOfReferenceUID != PATIENT["FrameOfReferenceUID"]
    labels = read_scan(scan, orientation="LPI").volume.with_data(pulp_and_teeth.label_maps["teeth"].data)
    assert np.array_equal(painted(seg, labels), labels.data)


def test_the_users_own_labels_are_not_called_automatic(pulp_and_teeth, tmp_path):
    scan = ct_series(pulp_and_teeth.source.volume, tmp_path / "ct")
    seg = pydicom.dcmread(exported(replace(pulp_and_teeth, model=None), scan, tmp_path) / "teeth.seg.dcm")
    assert {one.SegmentAlgorithmType for one in seg.SegmentSequence} == {"MANUAL"}


def test_a_scan_without_uids_is_refused_early(analysis, tmp_path):
    scan = read_scan(ct_series(analysis.source.volume, tmp_path / "ct", StudyInstanceUID=None))
    with pytest.raises(OutputError, match="no StudyInstanceUID"):
        check_exports(["dicom"], scan)
