"""Numbered teeth and condylar cortical thickness from dental cone-beam CT."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from gnathion.analysis import Analysis, load
    from gnathion.core.errors import GnathionError
    from gnathion.core.volume import Volume
    from gnathion.corrected import measure
    from gnathion.pipeline import analyze
    from gnathion.read import read_scan

_HOMES = {
    "Analysis": "analysis",
    "GnathionError": "core.errors",
    "Volume": "core.volume",
    "analyze": "pipeline",
    "load": "analysis",
    "measure": "corrected",
    "read_scan": "read",
}
__all__ = ["Analysis", "GnathionError", "Volume", "analyze", "load", "measure", "read_scan"]


def __getattr__(name: str) -> Any:
    """Import a public name on first use, so that the command starts at once."""
    if name not in _HOMES:
        raise AttributeError(f"module 'gnathion' has no attribute {name!r}")
    return getattr(import_module(f"gnathion.{_HOMES[name]}"), name)
