"""A folder name for each scan that is its own on any file system."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from gnathion.cohort.layout import OVERVIEW
from gnathion.cohort.values import Entry
from gnathion.read.faults import printable

LONGEST_BYTES = 150
_RESERVED = re.compile(
    "|".join([*map(re.escape, OVERVIEW), r"edited-\d+|(con|prn|aux|nul|com\d|lpt\d)(\..*)?"]), re.IGNORECASE
)


def is_safe(name: str) -> bool:
    return safe_name(name, LONGEST_BYTES + 20) == name  # with room for a code


def safe_name(text: str, longest_bytes: int = LONGEST_BYTES) -> str:
    name = re.sub(r'[<>:"/\\|?*]', "_", printable(" ".join(unicodedata.normalize("NFC", text).split())))
    name = name.encode()[:longest_bytes].decode(errors="ignore").strip(". ") or "scan"
    return f"_{name}" if _RESERVED.fullmatch(name) else name


def named_apart(entries: Sequence[Entry], alternatives: Sequence[Iterable[str]]) -> list[Entry]:
    """Scans that share a name, in any case of its letters, all move on to their next alternative.

    The last resort is a code made from the entry, so no name depends on the order of the scans.
    """
    choices = [
        [safe_name(entry.name), *map(safe_name, others), f"{safe_name(entry.name)}-{_code(entry)}"]
        for entry, others in zip(entries, alternatives, strict=True)
    ]
    while True:
        counts = Counter(names[0].casefold() for names in choices)
        clashing = [names for names in choices if counts[names[0].casefold()] > 1 and names[1:]]
        if not clashing:
            return [replace(entry, name=names[0]) for entry, names in zip(entries, choices, strict=True)]
        for names in clashing:
            del names[0]


def _code(entry: Entry) -> str:
    return hashlib.sha256(ascii(list(map(str, vars(entry).values()))).encode()).hexdigest()[:8]
