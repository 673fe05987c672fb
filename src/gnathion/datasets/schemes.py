"""What the values in a label file mean."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from gnathion.core import labels
from gnathion.core.errors import LabelError
from gnathion.core.labels import CORTEX, MANDIBLE, MARROW, PERMANENT_TEETH, SKULL

Meaning = Mapping[str, int]  # the value that a voxel takes in each of our label maps
OWN_MAPS = ("teeth", "pulp", "bone", "condyles")
DENTITION = "dentition"  # the map of teeth that are not told apart: 1 for any tooth
IGNORE = "ignore"  # the mask of voxels that are neither clearly a structure nor clearly background
TOOTH_VALUES = (*PERMANENT_TEETH, *labels.MILK_TEETH, *labels.UNNUMBERED_TEETH)


@dataclass(frozen=True, eq=False)
class Scheme:
    """`meanings` has every value that a file may hold; an empty meaning is a structure that we lack."""

    name: str
    meanings: Mapping[int, Meaning]
    numbered: bool = True  # otherwise any value is one tooth, and says nothing of which
    sided: bool = True  # otherwise both condyles take the right one's values

    @property
    def maps(self) -> set[str]:
        return {name for meaning in self.meanings.values() for name in meaning}

    def unknown(self, values: set[int]) -> list[int]:
        return sorted(values - set(self.meanings)) if self.numbered else []


def _same(name: str, values: Iterable[int]) -> dict[int, Meaning]:
    return {value: {name: value} for value in values}


def _words(name: str) -> frozenset[str]:
    """A name's words, without their order, case, remarks in brackets and a trailing FDI code."""
    return frozenset(re.findall(r"[a-z]+", re.sub(r"\(.*\)|fdi\d+", "", name.lower()))) - {"bone"}


_LOWER_JAW: Meaning = {"bone": MANDIBLE}  # our mandible includes its canals
_UPPER_JAW: Meaning = {"bone": SKULL}
_RESTORATION: Meaning = {IGNORE: 1}
_ANY_TOOTH: Meaning = {DENTITION: 1}
_CORTEX: Meaning = {"condyles": CORTEX["right"]}
_MARROW: Meaning = {"condyles": MARROW["right"]}

_TOOTHFAIRY2 = {
    **dict.fromkeys((1, 3, 4), _LOWER_JAW),
    2: _UPPER_JAW,
    **{sinus_or_pharynx: {} for sinus_or_pharynx in (5, 6, 7)},
    **dict.fromkeys((8, 9, 10), _RESTORATION),
    **_same("teeth", PERMANENT_TEETH),
}
_TOOTHFAIRY3 = {
    **_TOOTHFAIRY2,
    **dict.fromkeys((103, 104, 105), _LOWER_JAW),
    **{100 + fdi: {"teeth": fdi, "pulp": fdi} for fdi in PERMANENT_TEETH},
}
SCHEMES = {
    scheme.name: scheme
    for scheme in (
        Scheme("toothfairy2", _TOOTHFAIRY2),
        Scheme("toothfairy3", _TOOTHFAIRY3),
        Scheme("fdi", _same("teeth", TOOTH_VALUES)),
        Scheme("instances", _same("teeth", range(1, 256)), numbered=False),
        Scheme("mask", {1: _ANY_TOOTH, 255: _ANY_TOOTH}),
        Scheme(
            "dentalsegmentator", {1: _UPPER_JAW, 2: _LOWER_JAW, 3: _ANY_TOOTH, 4: _ANY_TOOTH, 5: _LOWER_JAW}
        ),
        Scheme("cortex-marrow", {1: _CORTEX, 2: _MARROW}, sided=False),
        Scheme("marrow-cortex", {1: _MARROW, 2: _CORTEX}, sided=False),
        Scheme("pulp", _same("pulp", TOOTH_VALUES)),
        Scheme("bone", _same("bone", labels.BONE_NAMES)),
        Scheme("condyles", _same("condyles", labels.CONDYLE_NAMES)),
    )
}
OWN_SCHEMES = {name: SCHEMES["fdi" if name == "teeth" else name] for name in OWN_MAPS}

_UNSIDED = {
    _words(name): meaning
    for names, meaning in ((("cortex", "cortical bone"), _CORTEX), (("marrow", "marrow bone"), _MARROW))
    for name in names
}
_NAMES: dict[frozenset[str], Meaning] = _UNSIDED | {
    _words(name): meaning
    for names, meaning in (
        (("background", "NA", "pharynx", "left maxillary sinus", "right maxillary sinus"), {}),
        (("lower jawbone", "mandible", "mandibular canal", "lingual canal"), _LOWER_JAW),
        ([f"{side} inferior alveolar canal" for side in labels.SIDES], _LOWER_JAW),
        ([f"{side} mandibular incisive canal" for side in labels.SIDES], _LOWER_JAW),
        (("upper jawbone", "maxilla", "upper skull", labels.BONE_NAMES[SKULL]), _UPPER_JAW),
        (("bridge", "crown", "implant", "ignore"), _RESTORATION),
        (("teeth", "upper teeth", "lower teeth"), _ANY_TOOTH),
        *(([labels.tooth_name(fdi)], _TOOTHFAIRY3[fdi]) for fdi in PERMANENT_TEETH),
        *(([f"{labels.tooth_name(fdi)} pulp"], _TOOTHFAIRY3[100 + fdi]) for fdi in PERMANENT_TEETH),
        *(([name], {"condyles": value}) for value, name in labels.CONDYLE_NAMES.items()),
    )
    for name in names
}


def named_scheme(name: str) -> Scheme:
    """The scheme that a user chose: one of SCHEMES, or the path of a dataset.json."""
    if name.lower().endswith(".json"):
        return described_scheme(Path(name))
    if name.lower() not in SCHEMES:
        raise LabelError(f"no label scheme is called {name!r}. Choose from {', '.join(SCHEMES)}.")
    return SCHEMES[name.lower()]


def described_scheme(path: Path) -> Scheme:
    """The scheme that an nnU-Net dataset.json spells out. Names decide, since sets are often renumbered."""
    words = {value: (name, _words(name)) for value, name in _label_names(path).items() if value}
    if strange := [name for name, key in words.values() if key not in _NAMES]:
        raise LabelError(f"{path}: {strange[0]!r} is not a name that Gnathion knows.")
    sided = not any(key in _UNSIDED for _, key in words.values())
    return Scheme(path.name, {value: _NAMES[key] for value, (_, key) in words.items()}, sided=sided)


def _label_names(path: Path) -> dict[int, str]:
    """nnU-Net 1 maps values to names; nnU-Net 2 maps names to one value or to a list."""
    try:
        entries = json.loads(path.read_bytes())["labels"]
        if all(key.isdigit() and isinstance(name, str) for key, name in entries.items()):
            return {int(value): name for value, name in entries.items()}
        return {
            int(value): name
            for name, values in entries.items()
            for value in (values if isinstance(values, list) else [values])
        }
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise LabelError(f"{path}: it has no readable table of labels ({error}).") from error


def evident_scheme(values: set[int]) -> Scheme | None:
    """The only scheme that plausibly gives these values, if there is one.

    Teeth counted from 1 give the same values as jaws and upper teeth do, so ToothFairy needs a value
    that such a count cannot reach without passing through 19, 20 and 29.
    """
    if not SCHEMES["fdi"].unknown(values):
        return SCHEMES["fdi"]
    if max(values) > 40:
        return next(
            (SCHEMES[n] for n in ("toothfairy2", "toothfairy3") if not SCHEMES[n].unknown(values)), None
        )
    return None
