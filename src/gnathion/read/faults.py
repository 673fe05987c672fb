"""Turning whatever goes wrong with a file into one line that names it."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from gnathion.core.errors import GnathionError, ScanError

EXPORT_AGAIN = "Export the scan again."


class Fault(Exception):
    """What is wrong and the way out, before the file's name is put in front."""


@contextmanager
def blame(where: object) -> Iterator[None]:
    """Raise any failure as a ScanError about `where`; parsers and codecs fail in many ways on bad bytes."""
    try:
        yield
    except GnathionError:
        raise
    except Exception as error:
        raise ScanError(printable(f"{where}: {_describe(error)}")) from error


@contextmanager
def tolerant() -> Iterator[None]:
    """Silence the libraries' remarks on headers that bend their standard, as most scanners' do."""
    with warnings.catch_warnings(action="ignore"):
        yield


def printable(text: str) -> str:
    """Text from a file, made safe for one line of a terminal."""
    return "".join(character if character.isprintable() else "?" for character in text)


def _describe(error: Exception) -> str:
    if isinstance(error, Fault):
        return str(error)
    if isinstance(error, MemoryError):
        return "the volume does not fit in this machine's free memory. Export a smaller field of view."
    if isinstance(error, OSError) and error.strerror:
        return f"{error.strerror.lower()}. Check the path."
    if isinstance(error, EOFError):
        return f"the file is cut short. {EXPORT_AGAIN}"
    return f"the file is damaged ({str(error)[:100] or type(error).__name__}). {EXPORT_AGAIN}"
