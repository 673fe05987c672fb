"""What `analyze` returns and `load` reads back."""

from collections.abc import Iterable
from pathlib import Path

from gnathion.core.results import Results


class Analysis(Results):
    """The teeth, condyles, findings and label maps of one scan."""

    def save(self, out: str | Path, *, overwrite: bool = False, export: Iterable[str] = ()) -> None:
        """Write the result folder, whole or not at all.

        `overwrite` replaces an earlier result and keeps every other file in `out`.
        `export` adds any of "dicom", "nrrd" and "glb".
        """
        from gnathion.write.saving import save_results

        save_results(self, Path(out), overwrite=overwrite, export=export)


def load(out: str | Path) -> Analysis:
    """Read a result folder. All comes back but the scan itself, so `source` is None."""
    from gnathion.write.loading import load_results

    return Analysis(**vars(load_results(Path(out))))
