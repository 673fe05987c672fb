"""Recipes, models and data sets small enough to train in a second."""

from dataclasses import replace

import torch
from labelled import blocks, condyles, jaws, nnunet_folder, tooth_centre_mm

from gnathion.core.stages import OUTPUTS
from gnathion.datasets import open_dataset
from gnathion.inference.model_folder import ModelFolder
from gnathion.networks.weights import build, to_onnx
from gnathion.training import recipes
from gnathion.training.store import Store


def _shrunk(recipe):
    design = replace(recipe.design, spacing_mm=0.8, widths=[8, 8], depths=[1, 1])
    return replace(recipe, design=design, view=(32, 32, 32), patch=(24, 24, 24), patches_per_scan=4)


PRESETS = {
    name: {stage: _shrunk(recipe) for stage, recipe in table.items()}
    for name, table in recipes.PRESETS.items()
}


def use_tiny_recipes(monkeypatch):
    for name, table in PRESETS.items():
        monkeypatch.setitem(recipes.PRESETS, name, table)


def random_model(folder):
    folder.mkdir(exist_ok=True)
    torch.manual_seed(1)
    for stage in OUTPUTS:
        design = PRESETS["shipped"][stage].design
        Store(folder).put(stage, design, to_onnx(stage, design, build(stage, design)), {"simulated": 10})
    return ModelFolder.open(folder)


def tooth_set(folder, count=3):
    """Teeth that are brighter than all else."""
    teeth = blocks([(fdi, tooth_centre_mm(fdi), (4, 4, 7)) for fdi in (11, 16, 21, 26, 31, 36, 41, 46)])
    return open_dataset(nnunet_folder(folder, {f"patient{n}": teeth for n in range(count)}))


def jaw_set(folder, **changes):
    return open_dataset(nnunet_folder(folder, {"patient": jaws(**changes)}))


def condyle_set(folder, count=2):
    names = {"background": 0, "cortex": 1, "marrow": 2}
    return open_dataset(
        nnunet_folder(folder, {f"joint{n}": condyles([-50, 50]) for n in range(count)}, names)
    )
