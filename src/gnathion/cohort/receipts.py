"""What a batch remembers of each scan: what its result was made from, and its rows of the tables.

The tables are built from these, never from the files in a scan's folder, which a user may have edited.
"""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gnathion.cohort import fingerprints
from gnathion.cohort.layout import STATE
from gnathion.cohort.values import Entry, Outcome
from gnathion.write.document import to_json
from gnathion.write.folder import RECORD
from gnathion.write.tables import Row


@dataclass(frozen=True)
class Receipt:
    """With only a `path`, it claims the result folder for that scan."""

    path: str
    listing: str = ""
    content: str = ""
    options: str = ""
    result: str = ""  # the checksum of the result's own list of files
    warnings: list[str] = field(default_factory=list)
    summary: dict[str, Any] = field(default_factory=dict)
    teeth: list[Row] = field(default_factory=list)
    condyles: list[Row] = field(default_factory=list)

    @classmethod
    def read(cls, out: Path, name: str) -> Receipt:
        """An absent or damaged receipt vouches for nothing."""
        try:
            return cls(**json.loads(_file(out, name).read_bytes()))
        except FileNotFoundError, ValueError, TypeError:
            return cls("")

    def write(self, out: Path, name: str) -> None:
        partial = _file(out, name).with_suffix(".partial")
        partial.write_text(json.dumps(to_json(vars(self))))
        partial.replace(_file(out, name))

    def vouches_for(self, folder: Path, options: str) -> bool:
        """Whether the folder still holds every file of a result that was made with these options."""
        record = folder / RECORD
        return (
            self.options == options
            and record.is_file()
            and fingerprints.of_file(record) == self.result
            and all((folder / name).is_file() for name in json.loads(record.read_bytes()))
        )

    def outcome(self, entry: Entry, *, reused: bool) -> Outcome:
        return Outcome(entry, "done", reused=reused, warnings=self.warnings, summary=self.summary)


def _file(out: Path, name: str) -> Path:
    return out / STATE / f"{name}.json"
