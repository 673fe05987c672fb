"""The scans of a folder or a list."""

from dataclasses import replace
from pathlib import Path

from gnathion.cohort.folders import scans_in
from gnathion.cohort.lists import scans_listed
from gnathion.cohort.values import Cohort, Spacing
from gnathion.core.errors import ScanError
from gnathion.read import is_volume_file
from gnathion.read.faults import blame
from gnathion.read.geometry import Geometry


def find_scans(
    source: str | Path,
    *,
    series: str | None = None,
    spacing: Spacing | None = None,
    orientation: str | None = None,
) -> Cohort:
    """List the scans in a folder or a CSV file. The options apply wherever a row does not give its own."""
    source = Path(source).resolve()
    with blame(source):
        source.stat()
        Geometry().overridden(spacing, orientation)
    if source.is_file() and (is_volume_file(source) or source.suffix.lower() in (".zip", ".dcm")):
        raise ScanError(f"{source}: this is no folder or list of scans. Give one scan to `gnathion analyze`.")
    cohort = scans_in(source) if source.is_dir() else scans_listed(source)
    if not cohort.entries:
        raise ScanError(f"{source}: it holds no scan. Give a folder of scans, or a CSV list of their paths.")
    entries = [
        replace(
            entry,
            series=entry.series or series,
            spacing=entry.spacing or spacing,
            orientation=entry.orientation or orientation,
        )
        for entry in cohort.entries
    ]
    return replace(cohort, entries=entries)
