"""A result folder back to Results."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from isal.isal_zlib import error as InflateError
from nibabel.wrapstruct import WrapStructError

from gnathion.core.condyle import Condyle, Thickness
from gnathion.core.errors import OutputError, ScanError
from gnathion.core.grid import Grid
from gnathion.core.results import Results, ScanInfo
from gnathion.core.tooth import Tooth
from gnathion.core.volume import Volume
from gnathion.write import layout
from gnathion.write.document import FORMAT_VERSION, from_json
from gnathion.write.meshes import load_ply, load_stl
from gnathion.write.nifti import load_nifti

DAMAGE: tuple[Any, ...] = (
    OSError,
    EOFError,
    InflateError,
    WrapStructError,
    LookupError,
    TypeError,
    ValueError,
    ScanError,
)


def load_results(out: Path) -> Results:
    if not (out / layout.DOCUMENT).is_file():
        raise OutputError(
            f"{out}: there is no {layout.DOCUMENT} here. Give a folder that `gnathion analyze` wrote."
        )
    with _reading(out / layout.DOCUMENT):
        document = json.loads((out / layout.DOCUMENT).read_bytes())
        if document["format_version"] != FORMAT_VERSION:
            raise OutputError(
                f"{out}: this result has format {document['format_version']}, and this Gnathion reads "
                f"format {FORMAT_VERSION}. Use the version that wrote it, or analyse the scan again."
            )
        scan, files = from_json(ScanInfo, document["scan"]), document["files"]
        grid = Grid(scan.shape, np.array(scan.affine))
        return from_json(
            Results,
            document,
            teeth={entry["fdi"]: _tooth(entry, out) for entry in document["teeth"]},
            condyles={entry["side"]: _condyle(entry, out) for entry in document["condyles"]},
            label_maps={
                name: _label_map(out / file, grid)
                for name, file in layout.LABEL_MAPS.items()
                if file in files
            },
            mandible=_load(load_stl, out / layout.MANDIBLE_MESH) if layout.MANDIBLE_MESH in files else None,
            source=None,
        )


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        fault = (
            f"{error} is missing"
            if isinstance(error, KeyError)
            else getattr(error, "strerror", None) or error
        )
        raise OutputError(
            f"{path}: cannot be loaded ({fault}). Restore it, or analyse the scan again."
        ) from error


def _load[T](reader: Callable[[Path], T], path: Path) -> T:
    with _reading(path):
        return reader(path)


def _label_map(path: Path, grid: Grid) -> Volume:
    volume = _load(load_nifti, path)
    if volume.data.dtype != np.uint8 or not volume.grid.matches(grid):
        raise OutputError(
            f"{path}: these labels are no longer 8-bit on the scan's grid. "
            "To use edited labels, run `gnathion measure`."
        )
    return Volume(volume.data, grid.affine)  # NIfTI keeps only 7 digits of it


def _tooth(entry: dict[str, Any], out: Path) -> Tooth:
    return from_json(Tooth, entry, mesh=_load(load_stl, out / layout.tooth_mesh(entry["fdi"])))


def _condyle(entry: dict[str, Any], out: Path) -> Condyle:
    path = out / layout.condyle_mesh(entry["side"])
    with _reading(path):
        mesh, properties = load_ply(path)
        arrays = {field: properties[name].copy() for field, name in layout.VERTEX_PROPERTIES.items()}
    joint = _load(load_nifti, out / layout.joint(entry["side"]))
    thickness = from_json(Thickness, entry["thickness"], **arrays)
    return from_json(Condyle, entry, mesh=mesh, joint=joint, thickness=thickness)
