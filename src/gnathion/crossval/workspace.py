"""Where a cross-validation keeps each split's model and trials.

The folder is named after all that they depend on, so work on other data or settings is never mixed in.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from gnathion.cohort import fingerprints
from gnathion.core.errors import OutputError
from gnathion.crossval.trial import Trial
from gnathion.datasets import LabelledCase
from gnathion.inference.model_folder import ModelFolder
from gnathion.training import Settings
from gnathion.training.store import replace_file
from gnathion.write.document import from_json, to_json
from gnathion.write.folder import check_writable

_MAY_CHANGE = ("device", "devices", "threads", "workers", "save_every", "overwrite")


@dataclass(frozen=True)
class Workspace:
    folder: Path

    @classmethod
    def open(
        cls, out: Path, cases: Sequence[LabelledCase], settings: Settings, plan: object, *, overwrite: bool
    ) -> Workspace:
        """Nothing is written yet."""
        chosen = {name: value for name, value in vars(settings).items() if name not in _MAY_CHANGE}
        chosen["start"] = ModelFolder.open(settings.start).info.checksum
        chosen["anatomy"] = settings.anatomy and str(Path(settings.anatomy).resolve())
        folder = out / f"splits-{fingerprints.digest(plan, chosen, list(map(_described, cases)))[:8]}"
        if not (overwrite or folder.exists()) and any(out.glob("splits-*")):
            raise OutputError(
                f"{out}: it holds a cross-validation of other data or settings. Repeat those to resume, "
                "choose another folder, or pass --overwrite to replace its tables and plots."
            )
        check_writable(out, overwrite=overwrite or folder.exists())
        return cls(folder)

    def model(self, split: int) -> Path:
        return self.folder / f"{split:02}" / "model"

    def trials(self, split: int) -> list[Trial] | None:
        """None if the split is unfinished, or its record is damaged."""
        try:
            return list(from_json(tuple[Trial, ...], json.loads(self._file(split).read_bytes())))
        except FileNotFoundError, KeyError, TypeError, ValueError:
            return None

    def finish(self, split: int, trials: list[Trial]) -> None:
        replace_file(self._file(split), json.dumps(to_json(trials)).encode())

    def _file(self, split: int) -> Path:
        return self.model(split).with_name("trials.json")


def _described(case: LabelledCase) -> list[object]:
    files = case.label_files
    labels = [(fingerprints.of_content(path), repr(scheme)) for path, scheme in files.files]
    scan = case.scan_path and fingerprints.of_content(case.scan_path)
    return [case.name, case.patient, files.orientation, scan, labels]
