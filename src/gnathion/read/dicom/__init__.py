"""DICOM series: headers, their grouping into volumes, slice positions and pixels."""
