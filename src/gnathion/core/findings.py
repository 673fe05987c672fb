"""What the analysis has to say beside its numbers."""

from dataclasses import dataclass
from typing import Literal

from gnathion.core.labels import Side


@dataclass(frozen=True)
class Finding:
    """Why something is absent, withheld or doubtful.

    `code` is for programs and `message` is a plain sentence for people, free of paths and patient data.
    A "warning" asks the reader to check the result; a "note" only informs.
    """

    code: str
    message: str
    level: Literal["note", "warning"] = "note"
    fdi: int | None = None
    side: Side | None = None
