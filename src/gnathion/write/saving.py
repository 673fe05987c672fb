"""Results to a folder."""

import json
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from gnathion import report
from gnathion.core.condyle import Condyle
from gnathion.core.results import Results
from gnathion.report.colours import thickness_colours
from gnathion.write import layout, tables
from gnathion.write.document import to_document
from gnathion.write.exports import check_exports, write_export
from gnathion.write.folder import result_folder
from gnathion.write.meshes import write_ply, write_stl
from gnathion.write.nifti import write_nifti

WRITING_THREADS = 2  # beside the one that draws the report


def save_results(results: Results, out: Path, *, overwrite: bool, export: Iterable[str]) -> None:
    exports = check_exports(export, results.source)
    writers = _data_writers(results)
    with result_folder(out, overwrite=overwrite) as folder:
        for subfolder in {(folder / name).parent for name in writers}:
            subfolder.mkdir(exist_ok=True)
        with ThreadPoolExecutor(WRITING_THREADS) as pool:
            jobs = [pool.submit(write, folder / name) for name, write in writers.items()]
            _write_texts(results, list(writers), folder)
        for job in jobs:
            job.result()
        for name in exports:
            write_export(name, results, folder)


def _data_writers(results: Results) -> dict[str, Callable[[Path], None]]:
    writers: dict[str, Callable[[Path], None]] = {
        layout.LABEL_MAPS[name]: partial(write_nifti, volume, description=f"gnathion {name} labels")
        for name, volume in results.label_maps.items()
    }
    if results.mandible is not None:
        writers[layout.MANDIBLE_MESH] = partial(write_stl, results.mandible)
    for fdi, tooth in results.teeth.items():
        writers[layout.tooth_mesh(fdi)] = partial(write_stl, tooth.mesh)
    for side, condyle in results.condyles.items():
        writers[layout.condyle_mesh(side)] = partial(_write_condyle_mesh, condyle)
        writers[layout.joint(side)] = partial(write_nifti, condyle.joint)
    return writers


def _write_condyle_mesh(condyle: Condyle, path: Path) -> None:
    values = {name: getattr(condyle.thickness, field) for field, name in layout.VERTEX_PROPERTIES.items()}
    write_ply(condyle.mesh, path, colours=thickness_colours(condyle.thickness.vertex_mm), values=values)


def _write_texts(results: Results, data_files: list[str], folder: Path) -> None:
    document = json.dumps(to_document(results, data_files), indent=2, allow_nan=False)
    (folder / layout.DOCUMENT).write_text(document + "\n")
    tables.write_csv(folder / "teeth.csv", tables.TOOTH_COLUMNS, tables.tooth_rows(results))
    tables.write_csv(folder / "condyles.csv", tables.CONDYLE_COLUMNS, tables.condyle_rows(results))
    (folder / "report.html").write_text(report.render_report(results), encoding="utf-8", errors="replace")
