"""Errors that a user can act on. Each message is one line: the file, the fault and the way out."""


class GnathionError(Exception):
    """The root of every error that Gnathion raises on purpose."""


class ScanError(GnathionError):
    """A scan cannot be read, or is not one that can be analysed."""


class LabelError(GnathionError):
    """A label map or a labelled data set cannot be used."""


class ModelError(GnathionError):
    """A model folder is missing, damaged or cannot run on the chosen device."""


class OutputError(GnathionError):
    """A result cannot be written or loaded."""


class MissingExtraError(GnathionError):
    """A feature needs an optional part of the package."""

    def __init__(self, feature: str, extra: str) -> None:
        super().__init__(f"{feature} needs the '{extra}' extra. Add it: pip install \"gnathion[{extra}]\"")
