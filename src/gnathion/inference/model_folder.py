"""A model folder: a manifest, and one ONNX file for each network."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal

from gnathion.core.errors import ModelError
from gnathion.core.results import ModelInfo
from gnathion.core.stages import OUTPUTS, Scaling, Stage

FORMAT_VERSION = 1
MANIFEST = "manifest.json"
SHIPPED = Path(__file__).parents[1] / "models"


@dataclass(frozen=True)
class Design:
    """A network's architecture and the voxel size that it works at."""

    spacing_mm: float
    widths: list[int]
    depths: list[int]
    stem_stride: int = 2
    output_stride: int = 1
    attention: bool = False
    scaling: Scaling = "tissue"
    tile: int | None = None  # the side of the cubes that a larger input is run in
    architecture: Literal["vnet", "slices"] = "vnet"

    @property
    def multiple(self) -> int:
        """Each side of an input is a multiple of this."""
        return self.stem_stride * 2 ** (len(self.widths) - 1)


@dataclass(frozen=True)
class Entry:
    design: Design
    file: str
    sha256: str
    outputs: list[str]
    samples: dict[str, int] = field(default_factory=dict)  # patches learned from: "simulated" and "labelled"


@dataclass(frozen=True)
class ModelFolder:
    path: Path
    name: str
    tested_on: str
    networks: dict[Stage, Entry]

    @classmethod
    def open(cls, path: Path | str | None = None) -> ModelFolder:
        """Read a folder's manifest; with no path, the shipped model's."""
        path = SHIPPED if path is None else Path(path)
        try:
            manifest = json.loads((path / MANIFEST).read_bytes())
            if manifest["format_version"] > FORMAT_VERSION:
                raise ModelError(f"{path}: this model was made by a later Gnathion. Upgrade Gnathion.")
            networks = {
                stage: Entry(**{**entry, "design": Design(**entry["design"])})
                for stage, entry in manifest["networks"].items()
            }
            return cls(path, manifest["name"], manifest["tested_on"], networks)
        except FileNotFoundError, NotADirectoryError:
            raise ModelError(
                f"{path}: no {MANIFEST} here. Give a folder that `gnathion train` wrote."
            ) from None
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise ModelError(
                f"{path / MANIFEST}: damaged ({error!r}). Copy the model folder again."
            ) from None

    def manifest(self) -> str:
        networks = {stage: asdict(entry) for stage, entry in sorted(self.networks.items())}
        for written in networks.values():  # readers that know only the V-Net can still open its folders
            if written["design"]["architecture"] == "vnet":
                del written["design"]["architecture"]
        about = {"format_version": FORMAT_VERSION, "name": self.name, "tested_on": self.tested_on}
        return json.dumps({**about, "networks": networks}, indent=1) + "\n"

    @property
    def info(self) -> ModelInfo:
        return ModelInfo(self.name, hashlib.sha256(self.manifest().encode()).hexdigest(), self.tested_on)

    def entry(self, stage: Stage) -> Entry:
        if stage not in self.networks or tuple(self.networks[stage].outputs) != OUTPUTS[stage]:
            raise ModelError(f"{self.path}: holds no usable {stage} network. Train that stage into it.")
        return self.networks[stage]

    def weights(self, stage: Stage) -> bytes:
        """A network's ONNX file, checked against the manifest."""
        entry = self.entry(stage)
        file = self.path / Path(entry.file).name
        data = file.read_bytes() if file.is_file() else b""
        if hashlib.sha256(data).hexdigest() != entry.sha256:
            raise ModelError(
                f"{file}: missing, or not the file in the manifest. Copy the model folder again."
            )
        return data
