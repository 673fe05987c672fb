"""DICOM Segmentations and a TID 1500 measurement report, filed under the scan's own patient and study."""

from pathlib import Path

from gnathion.core.results import Results


def export(results: Results, folder: Path) -> None:
    from gnathion.read.faults import tolerant
    from gnathion.write.dicom.measurements import measurement_report
    from gnathion.write.dicom.segmentation import segmentation
    from gnathion.write.dicom.source import dicom_source
    from gnathion.write.segments import find_segments

    source = dicom_source(results.source)
    (folder / "dicom").mkdir()
    written = {}
    with tolerant():  # a scanner's irregular name or UID must be copied as it is
        for name, volume in results.label_maps.items():
            if segments := find_segments(name, volume.data):
                dataset = segmentation(name, volume, segments, source, automatic=results.model is not None)
                dataset.save_as(folder / "dicom" / f"{name}.seg.dcm", enforce_file_format=True)
                del dataset.PixelData
                written[name] = (dataset, [segment.value for segment, _ in segments])
        if (report := measurement_report(results, written, source)) is not None:
            report.save_as(folder / "dicom" / "measurements.sr.dcm", enforce_file_format=True)
