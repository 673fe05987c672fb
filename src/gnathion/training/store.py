"""The model folder that training writes. It is whole at every moment, and several processes may share it."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from gnathion.core.errors import ModelError, OutputError
from gnathion.core.stages import OUTPUTS, STAGES, Stage
from gnathion.inference.model_folder import MANIFEST, Design, Entry, ModelFolder
from gnathion.training.card import HEADING, model_card
from gnathion.write.folder import check_writable

CARD, RECORDS = "card.md", "training"
COPIED, UNFINISHED, TRAINED = "copied from the starting model", "unfinished", "trained"
UNTESTED = (
    "These weights were trained or fine-tuned by the user, and have not been tested by Gnathion's authors."
)


def replace_file(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}.draft")
    draft.write_bytes(data)
    draft.replace(path)


@dataclass(frozen=True)
class Store:
    """Beside the model, `training/<stage>.json` records how each network came to be there."""

    folder: Path

    def file(self, stage: Stage, suffix: str) -> Path:
        return self.folder / RECORDS / f"{stage}{suffix}"

    def check(self) -> None:
        """Refuse a folder in which training would replace a file that it did not write."""
        check_writable(self.folder, overwrite=True)
        records, card, manifest = (self.folder / name for name in (RECORDS, CARD, MANIFEST))
        if card.exists() and not card.read_bytes().startswith(HEADING.rstrip().encode()):
            raise _in_the_way(card)
        if records.exists() and not (records.is_dir() and manifest.exists()):
            raise _in_the_way(records)
        try:
            self._networks()
        except ModelError:
            raise _in_the_way(manifest) from None

    def needs(self, stage: Stage, fingerprint: str, *, overwrite: bool) -> bool:
        """Whether a job has work left. Another job's network is given up only with `overwrite`."""
        record = self._record(stage)
        if record.get("job") == fingerprint:
            return overwrite or record.get("state") != TRAINED or stage not in self._networks()
        if (record or stage in self._networks()) and record.get("state") != COPIED and not overwrite:
            raise OutputError(
                f"{self.folder}: its {stage} network comes from other settings or data. Repeat those to "
                "resume, choose another folder, or pass --overwrite to replace it."
            )
        return True

    @contextmanager
    def holding(self, stage: Stage) -> Iterator[None]:
        """Keep other processes from training this stage here."""
        try:
            lock = FileLock(self.folder / f".{stage}.lock").acquire(blocking=False)
        except Timeout:
            raise OutputError(f"{self.folder}: another run is training {stage} here. Wait for it.") from None
        with lock:
            yield

    def begin(self, fingerprints: dict[Stage, str], start: ModelFolder) -> None:
        """Mark the jobs as begun, and copy from `start` each other network that the folder lacks."""
        with self._editing() as networks:
            for stage, fingerprint in fingerprints.items():
                record = self._record(stage)
                if (record.get("job"), record.get("state")) != (fingerprint, UNFINISHED):
                    self.file(stage, ".npz").unlink(missing_ok=True)
                self._note(stage, {"state": UNFINISHED, "job": fingerprint})
            for stage, entry in start.networks.items():
                if stage not in networks and self._record(stage).get("state", COPIED) == COPIED:
                    networks[stage] = self._write(stage, entry.design, start.weights(stage), entry.samples)
                    self._note(stage, {"state": COPIED})

    def put(self, stage: Stage, design: Design, weights: bytes, samples: dict[str, int]) -> None:
        with self._editing() as networks:
            networks[stage] = self._write(stage, design, weights, samples)

    def finish(self, stage: Stage, fingerprint: str, facts: dict[str, str]) -> None:
        with self._editing():
            self._note(stage, {"state": TRAINED, "job": fingerprint, "facts": facts})
        self.file(stage, ".npz").unlink(missing_ok=True)

    @contextmanager
    def _editing(self) -> Iterator[dict[Stage, Entry]]:
        """The manifest changes after new files are written, and before old ones are removed."""
        with FileLock(self.folder / ".lock"):
            before = self._networks()
            model = ModelFolder(self.folder, "custom", UNTESTED, dict(before))
            if not before:  # first of all, since it marks the folder as a model's
                replace_file(self.folder / MANIFEST, model.manifest().encode())
            (self.folder / RECORDS).mkdir(exist_ok=True)
            yield model.networks
            replace_file(self.folder / MANIFEST, model.manifest().encode())
            records = {stage: record for stage in STAGES if (record := self._record(stage))}
            replace_file(self.folder / CARD, model_card(model, records).encode())
            for stage, entry in before.items():
                if entry.file != model.networks[stage].file:
                    (self.folder / Path(entry.file).name).unlink(missing_ok=True)

    def _networks(self) -> dict[Stage, Entry]:
        return ModelFolder.open(self.folder).networks if (self.folder / MANIFEST).exists() else {}

    def _write(self, stage: Stage, design: Design, weights: bytes, samples: dict[str, int]) -> Entry:
        digest = hashlib.sha256(weights).hexdigest()
        entry = Entry(design, f"{stage}-{digest[:8]}.onnx", digest, list(OUTPUTS[stage]), samples)
        replace_file(self.folder / entry.file, weights)
        return entry

    def _record(self, stage: Stage) -> dict[str, Any]:
        path = self.file(stage, ".json")
        try:
            return dict(json.loads(path.read_bytes())) if path.exists() else {}
        except ValueError, TypeError:
            raise _in_the_way(path) from None

    def _note(self, stage: Stage, record: dict[str, Any]) -> None:
        replace_file(self.file(stage, ".json"), json.dumps(record, indent=1).encode())


def _in_the_way(path: Path) -> OutputError:
    return OutputError(
        f"{path}: this is in the way, and is not as Gnathion writes it. Choose another folder."
    )
