"""From a case's label files to our label maps."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from gnathion.core import labels
from gnathion.core.errors import LabelError
from gnathion.core.labels import CORTEX, MANDIBLE, MARROW, SKULL
from gnathion.core.volume import Volume
from gnathion.datasets.names import some
from gnathion.datasets.runs import relabel, values_in
from gnathion.datasets.schemes import DENTITION, IGNORE, Scheme
from gnathion.datasets.sides import separate_sides
from gnathion.read import read_labels
from gnathion.read.faults import blame
from gnathion.read.geometry import Geometry

MOST_TEETH = 60  # 32 permanent, 20 milk and some supernumerary teeth
_ALL_TEETH = labels.PERMANENT_TEETH + labels.MILK_TEETH

# What a set may leave out of a map that it otherwise labels: the map, and the values in it.
REGIONS: dict[str, tuple[str, tuple[int, ...]]] = {
    "upper teeth": ("teeth", tuple(fdi for fdi in _ALL_TEETH if labels.is_upper(fdi))),
    "lower teeth": ("teeth", tuple(fdi for fdi in _ALL_TEETH if not labels.is_upper(fdi))),
    "pulp": ("pulp", _ALL_TEETH + labels.UNNUMBERED_TEETH),
    "mandible": ("bone", (MANDIBLE,)),
    "skull": ("bone", (SKULL,)),
    **{f"{side} condyle": ("condyles", (CORTEX[side], MARROW[side])) for side in labels.SIDES},
}
_JAW_OF = {"upper teeth": "skull", "lower teeth": "mandible"}


@dataclass(frozen=True, eq=False, kw_only=True)
class Labels:
    """A case's labels in our values.

    `label_maps` holds uint8 maps under those of "teeth", "pulp", "bone" and "condyles" that the set labels.
    Teeth that are not told apart come as a mask under "dentition" instead.
    """

    label_maps: dict[str, Volume]
    numbered: bool = True  # False: each value in "teeth" is one tooth, but not its FDI number
    sided: bool = True  # False: a lone condyle of unknown side, stored in the right one's values
    unlabelled: frozenset[str] = frozenset()  # REGIONS of those maps that may be in view, yet have no voxel
    ignore: Volume | None = None  # 1 on crowns, bridges, implants and nnU-Net's "ignore" label


@dataclass(frozen=True)
class LabelFiles:
    """The files that label one case, each with its scheme."""

    name: str
    files: tuple[tuple[Path, Scheme], ...]
    orientation: str | None = None  # in place of the headers'
    complete: bool = False  # whether whatever has no label is known to be absent

    @property
    def maps(self) -> set[str]:
        """The label maps that the files can hold."""
        return {name for _, scheme in self.files for name in scheme.maps} - {IGNORE}

    def load(self) -> Labels:
        maps: dict[str, Volume] = {}
        present: dict[str, set[int]] = {}
        for path, scheme in self.files:
            volume = _reoriented(read_labels(path), self.orientation, path)
            for name, table in _tables(path, scheme, values := values_in(volume.data)).items():
                if present.get(name):
                    continue  # the map has a file of its own
                same = volume.data.dtype == np.uint8 and table == {value: value for value in values}
                maps[name] = volume if same else volume.with_data(relabel(volume.data, table))
                present[name] = set(table.values())
        sided = all(scheme.sided for _, scheme in self.files)
        if not sided and (separate := separate_sides(maps["condyles"])):
            maps["condyles"], present["condyles"], sided = separate, values_in(separate.data), True
        if DENTITION in maps and present.get("teeth"):
            raise LabelError(f"{self.files[0][0]}: it has both separate teeth and a mask of teeth. Keep one.")
        numbered = all(scheme.numbered for _, scheme in self.files)
        ignore = maps.pop(IGNORE, None)
        unlabelled = frozenset() if self.complete else _unlabelled(present, numbered=numbered)
        if not sided:
            unlabelled -= {"left condyle"}
        return Labels(label_maps=maps, numbered=numbered, sided=sided, unlabelled=unlabelled, ignore=ignore)


def _reoriented(volume: Volume, orientation: str | None, path: Path) -> Volume:
    """Turned just as `read_scan` turns a scan, so that the two still share a grid."""
    if orientation is None:
        return volume
    with blame(path):
        header = Geometry.of_axes(volume.affine[:3, :3], volume.affine[:3, 3])
        return Volume(volume.data, header.overridden(None, orientation).affine())


def _tables(path: Path, scheme: Scheme, values: set[int]) -> dict[str, dict[int, int]]:
    """For each of the scheme's label maps, the value that each of the file's values takes there."""
    if not scheme.numbered:
        if len(values) > MOST_TEETH:
            raise LabelError(f"{path}: {len(values)} different values are too many to be one for each tooth.")
        ids = sorted(values)
        return {"teeth": dict(zip(ids, ids if max(ids, default=0) < 256 else range(1, 256), strict=False))}
    if unknown := scheme.unknown(values):
        raise LabelError(
            f"{path}: the values {listed(unknown)} mean nothing in the scheme {scheme.name}. "
            "Correct them, or choose another scheme."
        )
    tables = {
        name: {value: scheme.meanings[value][name] for value in values if name in scheme.meanings[value]}
        for name in sorted(scheme.maps)
    }
    return {name: table for name, table in tables.items() if table or name != IGNORE}


def _unlabelled(present: dict[str, set[int]], *, numbered: bool) -> frozenset[str]:
    """The regions that have no voxel. An empty arch over a labelled jaw is toothless, not unlabelled."""
    held = {region for region, (name, values) in REGIONS.items() if present.get(name, set()) & set(values)}
    held |= {arch for arch, jaw in _JAW_OF.items() if jaw in held or not numbered}
    return frozenset(region for region, (name, _) in REGIONS.items() if name in present) - held


def listed(values: list[int], most: int = 12) -> str:
    return some(list(map(str, values)), most)
