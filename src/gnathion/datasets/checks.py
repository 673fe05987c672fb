"""Finding every bad case before any time is spent on training."""

from collections.abc import Iterable

from gnathion.core.errors import GnathionError, LabelError
from gnathion.datasets.anatomy import contradictions
from gnathion.datasets.cases import LabelledCase


class DatasetError(LabelError):
    """Some cases cannot be used. `problems` has the reason for each, by its name."""

    def __init__(self, problems: dict[str, str], case_count: int) -> None:
        lines = [f"[{name}] {reason}" for name, reason in problems.items()]
        super().__init__("\n".join([f"{len(problems)} of {case_count} cases cannot be used.", *lines]))
        self.problems = problems


def check_dataset(cases: Iterable[LabelledCase]) -> None:
    """Load each case in turn, and raise one DatasetError that names all the bad ones."""
    reasons = {case.name: _problem(case) for case in cases}
    if problems := {name: reason for name, reason in reasons.items() if reason}:
        raise DatasetError(problems, len(reasons))


def _problem(case: LabelledCase) -> str:
    try:
        loaded = case.load()
    except (GnathionError, OSError) as error:
        return str(error)
    if not any(volume.data.any() for volume in loaded.label_maps.values()):
        return "" if case.label_files.complete else "Nothing is labelled in it. Label it, or remove its file."
    return " ".join(contradictions(loaded))
