"""The optional formats. Each is imported only when it is asked for."""

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from gnathion.core.errors import OutputError
from gnathion.core.results import Results, Scan

EXPORTS = ("dicom", "nrrd", "glb")


def export_names(names: Iterable[str]) -> tuple[str, ...]:
    """`names` may be one string, such as "dicom,glb"."""
    given = names.split(",") if isinstance(names, str) else names
    chosen = tuple(dict.fromkeys(name.strip().lower() for name in given if name.strip()))
    for name in chosen:
        if name not in EXPORTS:
            raise OutputError(f"there is no export named {name!r}. Choose from {', '.join(EXPORTS)}.")
    return chosen


def check_exports(names: Iterable[str], scan: Scan | None) -> tuple[str, ...]:
    """Refuse what could not be exported for this scan."""
    if "dicom" in (chosen := export_names(names)):
        from gnathion.write.dicom.source import dicom_source

        dicom_source(scan)
    return chosen


def write_export(name: str, results: Results, folder: Path) -> None:
    import_module(f"gnathion.write.{name}").export(results, folder)
