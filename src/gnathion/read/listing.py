"""What `gnathion info` says of an export, as plain values."""

from pathlib import Path
from typing import Any

from gnathion.core.errors import ScanError
from gnathion.read.candidate import Candidate
from gnathion.read.export import open_export
from gnathion.read.faults import Fault, blame, printable
from gnathion.read.geometry import Geometry
from gnathion.read.scan import place


def list_export(
    path: Path,
    *,
    series: str | None = None,
    spacing: tuple[float, float, float] | None = None,
    orientation: str | None = None,
) -> dict[str, Any]:
    """Each volume's geometry and problems, from the headers, and which one `read_scan` would take."""
    with open_export(path) as export:
        try:
            chosen = export.choose(series)
        except ScanError:
            if series is not None:
                raise
            chosen = None
        real = set(export.volumes())
        listing: dict[str, Any] = {
            "chosen": None,
            "volumes": [],
            "skipped": [],
            "unreadable": export.unreadable,
        }
        for name, candidate in export.candidates.items():
            if series is None or candidate is chosen:
                with blame(path):
                    entry = _entry(name, candidate, candidate.geometry.overridden(spacing, orientation))
                listing["volumes" if name in real or candidate is chosen else "skipped"].append(entry)
                if candidate is chosen and not entry["problems"]:
                    listing["chosen"] = name
    return listing


def _entry(name: str, candidate: Candidate, geometry: Geometry) -> dict[str, Any]:
    try:
        affine, findings = place(candidate, geometry)
        problems = []
    except Fault as fault:
        affine, findings, problems = None, [], [printable(str(fault))]
    return {
        "series": name,
        "format": candidate.format,
        "modality": candidate.modality,
        "manufacturer": candidate.manufacturer,
        "description": printable(candidate.description),
        "series_uid": candidate.series_uid,
        "simulated": candidate.simulated,
        "shape": list(candidate.shape),
        "spacing_mm": None if geometry.spacing_mm is None else geometry.spacing_mm.round(6).tolist(),
        "orientation": geometry.orientation,
        "affine": None if affine is None else (affine.round(6) + 0.0).tolist(),
        "problems": problems,
        "notes": [finding.message for finding in findings],
    }
