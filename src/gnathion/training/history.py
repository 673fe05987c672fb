"""How far a run has come, and the checkpoint that it resumes from. Nothing is pickled."""

import io
import json
import zipfile
from dataclasses import asdict, dataclass, field
from pathlib import Path

import numpy as np

from gnathion.core.errors import ModelError
from gnathion.training.store import replace_file

Row = dict[str, float]


@dataclass
class History:
    steps: int = 0
    seconds: float = 0.0
    patches: int = 0
    rows: list[Row] = field(default_factory=list)  # the learning curves
    kept: Row = field(default_factory=dict)  # the row of the weights that are in the model folder
    stale_epochs: int = 0


def save_checkpoint(path: Path, history: History, state: dict[str, np.ndarray]) -> None:
    file = io.BytesIO()
    np.savez(file, allow_pickle=False, history=np.array(json.dumps(asdict(history))), **state)
    replace_file(path, file.getvalue())


def load_checkpoint(path: Path) -> tuple[History, dict[str, np.ndarray]]:
    try:
        with path.open("rb") as file:
            state = dict(np.load(file, allow_pickle=False))
        return History(**json.loads(state.pop("history").item())), state
    except ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile:
        raise ModelError(f"{path}: this checkpoint is damaged. Delete it to start the stage again.") from None
