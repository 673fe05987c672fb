"""Which files belong to one case, and which cases to one patient."""

import re
from collections.abc import Container
from pathlib import Path
from unicodedata import normalize

from gnathion.core.errors import LabelError
from gnathion.datasets.spreadsheet import read_rows
from gnathion.read import is_volume_file

_ROLE = re.compile(r"[_.-](image|img|labels?|mask|seg|segmentation|gt|pred|prediction)$", re.IGNORECASE)
_VISIT_OR_SIDE = re.compile(r"([_ -]((19|20)\d\d-?[01]\d-?[0-3]\d|left|right|l|r))+$", re.IGNORECASE)


def stem(path: Path) -> str:
    """A file's name without the ending of its format, or a folder's whole name."""
    if not is_volume_file(path) and path.suffix.lower() not in (".zip", ".dcm"):
        return path.name
    return Path(path.stem).stem if path.suffix.lower() == ".gz" else path.stem


def partner(name: str, names: Container[str]) -> str | None:
    """Which of `names` is the same case as `name`, once nnU-Net's channel number is set aside."""
    return next((one for one in (name, f"{name}_0000", name.removesuffix("_0000")) if one in names), None)


def case_name(path: Path) -> str:
    """The name that a scan and its labels share: `X_mask.nii.gz` and `X_image.mha` are both `X`."""
    return _ROLE.sub("", stem(path))


def _patient_in(case: str) -> str:
    """The case's name without a date or a side. ToothFairy3 repeats ToothFairy2's patients."""
    return re.sub(r"^ToothFairy\d", "ToothFairy", _VISIT_OR_SIDE.sub("", case.removesuffix("_0000")) or case)


def patients_of(cases: list[str], folder: Path) -> dict[str, str]:
    """Each case's patient, from the folder's patients.csv if it has one, and else from the case's name."""
    path = folder / "patients.csv"
    patients = _listed(cases, path) if path.is_file() else {case: _patient_in(case) for case in cases}
    spellings = {_plain(patient): patient for patient in sorted(patients.values(), reverse=True)}
    return {case: spellings[_plain(patient)] for case, patient in patients.items()}


def _plain(patient: str) -> str:
    """Capitals, spaces, the form of an accent and the zeros that Excel drops do not make another patient."""
    return re.sub(r"^0+|\s", "", normalize("NFKC", patient).casefold())


def _listed(cases: list[str], path: Path) -> dict[str, str]:
    given: dict[str, str] = {}
    for line, row in read_rows(path, key=["case"]).items():
        if row["case"] and (patient := row.get("patient")):
            case = case_name(Path(row["case"]))
            if _plain(earlier := given.setdefault(case, patient)) != _plain(patient):
                raise LabelError(f"{path}, line {line}: {case} is both {earlier} and {patient}. Keep one.")
    if missing := [case for case in cases if partner(case, given) is None]:
        raise LabelError(f"{path}: it names no patient for {', '.join(missing)}. Fill in case and patient.")
    return {case: given[partner(case, given) or case] for case in cases}


def some(names: list[str], most: int = 3) -> str:
    """The first few, for a message."""
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")
