"""A comparison as a folder: JSON, CSV, a mesh for each map, and the report."""

import json
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

import numpy as np

from gnathion.core.change import Comparison, CondyleChange
from gnathion.report import render_comparison
from gnathion.report.colours import change_colours
from gnathion.write.document import FORMAT_VERSION, to_json
from gnathion.write.folder import result_folder
from gnathion.write.meshes import write_ply, write_stl
from gnathion.write.tables import Row, write_csv

COLUMNS = ("side", "measurement", "before", "after", "change", "detectable")


def save_comparison(comparison: Comparison, out: str | Path, *, overwrite: bool = False) -> None:
    """Write the folder, whole or not at all."""
    body = to_json(comparison)
    head = {"format_version": FORMAT_VERSION, "gnathion_version": version("gnathion")}
    document = head | body | {"condyles": list(body["condyles"].values())}
    with result_folder(out, overwrite=overwrite) as folder:
        (folder / "comparison.json").write_text(json.dumps(document, indent=1), encoding="utf-8")
        write_csv(
            folder / "comparison.csv",
            COLUMNS,
            (row for c in comparison.condyles.values() for row in _rows(c)),
        )
        (folder / "meshes").mkdir()
        for change in comparison.condyles.values():
            _write_meshes(change, folder / "meshes")
        (folder / "report.html").write_text(render_comparison(comparison), encoding="utf-8")


def _rows(change: CondyleChange) -> Iterator[Row]:
    for name, values in change.measurements.items():
        yield {"side": change.side, "measurement": name, **vars(values)}
    for kind, found in (("surface", change.surface), ("thickness", change.thickness)):
        values_mm = {
            "mean": found.mean_mm,
            "deepest_loss": found.deepest_loss_mm,
            "highest_gain": found.highest_gain_mm,
        }
        for name, mm in (values_mm | found.region_mean_mm).items():
            yield {
                "side": change.side,
                "measurement": f"{kind}_map_{name}_mm",
                "change": mm,
                "detectable": found.detectable_mm,
            }
        for name, area in (("loss", found.loss_area_mm2), ("gain", found.gain_area_mm2)):
            yield {
                "side": change.side,
                "measurement": f"{kind}_map_{name}_area_mm2",
                "change": area if found.detectable_mm else None,
            }


def _write_meshes(change: CondyleChange, folder: Path) -> None:
    for kind, found in (("surface", change.surface), ("thickness", change.thickness)):
        values = {
            "change_mm": found.vertex_mm,
            "detectable_mm": found.vertex_detectable_mm,
            "detected": found.vertex_detected.astype(np.uint8),
        }
        path = folder / f"{kind}_change_{change.side}.ply"
        write_ply(change.mesh, path, colours=change_colours(found.vertex_mm), values=values)
    write_stl(change.after_mesh, folder / f"after_{change.side}.stl")
