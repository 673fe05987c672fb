"""Checksums that tell whether a scan, the model or an option has changed."""

import hashlib
import json
from importlib.metadata import version
from pathlib import Path

from gnathion.cohort.values import Entry, Settings
from gnathion.inference.model_folder import ModelFolder
from gnathion.read.faults import blame
from gnathion.read.files import open_files

_DETACHED_HEADERS = (".mhd", ".nhdr")
_HEADER_BYTES = 1 << 16


def of_settings(settings: Settings) -> str:
    """Of Gnathion's version, the weights, wherever they lie, and the shared options."""
    own = settings.analyze
    analyze = own and f"{own.__module__}.{own.__qualname__}"
    model = ModelFolder.open(settings.model).info.checksum
    named = {"model": model, "analyze": analyze, "export": sorted(settings.export)}
    return digest(version("gnathion"), vars(settings) | named)


def of_options(entry: Entry, settings_fingerprint: str) -> str:
    return digest(settings_fingerprint, entry.label, entry.series, entry.spacing, entry.orientation)


def of_listing(scan: Path) -> str:
    """Quick, since no file is read. It also changes when a scan is merely moved or copied."""
    with blame(scan):
        states = {str(path): path.stat() for path in _files(scan)}
    return digest({path: (s.st_size, s.st_mtime_ns, s.st_ctime_ns) for path, s in states.items()})


def of_content(scan: Path) -> str:
    with blame(scan):
        files = _files(scan)
        return digest([(path.name if files[1:] else "", of_file(path)) for path in files])


def of_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _files(scan: Path) -> list[Path]:
    if scan.is_file() and scan.suffix.lower() == ".zip":
        return [scan]
    if scan.is_file() and scan.suffix.lower() in _DETACHED_HEADERS:
        with scan.open("rb") as file:
            lines = file.read(_HEADER_BYTES).decode(errors="surrogateescape").splitlines()
        named = {line.replace("=", ":", 1).partition(":")[2].strip().removeprefix("./") for line in lines}
        return [
            scan,
            *sorted(path for path in scan.parent.iterdir() if path.name in named and path.is_file()),
        ]
    with open_files(scan) as files:
        return [file.path for file in files]


def digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()
