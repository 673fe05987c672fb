"""What a batch is given, and what it says of each scan."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from gnathion.analysis import Analysis
from gnathion.core.condyle import ThicknessMethod

Spacing = tuple[float, float, float]


@dataclass(frozen=True)
class Entry:
    """One scan, and how to read it."""

    name: str  # of its result folder
    path: Path
    label: str | None = None
    series: str | None = None
    spacing: Spacing | None = None
    orientation: str | None = None
    problem: str | None = None  # why it cannot even be tried, such as a bad cell in its row


@dataclass(frozen=True)
class Cohort:
    entries: list[Entry]
    notes: list[str] = field(default_factory=list)  # what was passed over


@dataclass(frozen=True)
class Settings:
    """The options of `analyze` that all scans share."""

    only: Literal["teeth", "condyles"] | None = None
    model: str | Path | None = None
    device: Literal["cpu", "cuda"] = "cpu"
    thickness_method: ThicknessMethod = "fit"
    export: tuple[str, ...] = ()
    analyze: Callable[..., Analysis] | None = None  # an importable function to run in place of `analyze`


@dataclass(frozen=True)
class Outcome:
    """`reused` marks a result of an earlier run. A scan is "waiting" if the batch was stopped before it."""

    entry: Entry
    status: Literal["done", "failed", "waiting"]
    reason: str = ""
    reused: bool = False
    warnings: list[str] = field(default_factory=list)
    summary: dict[str, Any] = field(default_factory=dict)  # its cells in scans.csv
