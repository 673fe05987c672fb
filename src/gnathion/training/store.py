"""Putting a network into a model folder, so that the folder is whole at every moment."""

import hashlib
from dataclasses import replace
from pathlib import Path

from filelock import FileLock

from gnathion.core.stages import OUTPUTS, Stage
from gnathion.inference.model_folder import MANIFEST, Design, Entry, ModelFolder

UNTESTED = (
    "These weights were trained or fine-tuned by the user, and have not been tested by Gnathion's authors."
)


def replace_file(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}.draft")
    draft.write_bytes(data)
    draft.replace(path)


def store(folder: Path, stage: Stage, design: Design, weights: bytes, samples: dict[str, int]) -> None:
    """Add or replace one network. Several stages may train into one folder at the same time."""
    folder.mkdir(parents=True, exist_ok=True)
    digest = hashlib.sha256(weights).hexdigest()
    entry = Entry(design, f"{stage}-{digest[:8]}.onnx", digest, list(OUTPUTS[stage]), samples)
    with FileLock(folder / ".lock"):
        before = ModelFolder.open(folder).networks if (folder / MANIFEST).exists() else {}
        replace_file(folder / entry.file, weights)
        model = replace(ModelFolder(folder, "custom", UNTESTED, before), networks={**before, stage: entry})
        replace_file(folder / MANIFEST, model.manifest().encode())
        if stage in before and before[stage].file != entry.file:
            (folder / Path(before[stage].file).name).unlink(missing_ok=True)
