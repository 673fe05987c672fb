from dataclasses import replace

import pytest
from training import tiny

import gnathion
from gnathion.demo import demo_scan
from gnathion.inference.networks import Network
from gnathion.training import Settings, train
from gnathion.training.recipes import PAPER, PRESETS

FIELDS_MM = {"teeth": [(10, -30, -30), (42, -5, 15)], "condyles": [(28, 15, 0), (70, 60, 45)]}


@pytest.mark.parametrize("recipe", [recipe for table in PRESETS.values() for recipe in table.values()])
def test_every_patch_fits_its_view_and_its_network(recipe):
    assert all(side <= room for side, room in zip(recipe.patch, recipe.view, strict=True))
    assert all(side % recipe.design.multiple == 0 for side in recipe.patch)


@pytest.mark.parametrize(
    ("stage", "part"), [("detect", "teeth"), ("refine", "teeth"), ("condyle", "condyles")]
)
def test_a_model_of_the_papers_preset_runs_through_analyze(tmp_path, cases, monkeypatch, stage, part):
    small = replace(PAPER[stage], view=(32, 32, 32), patch=(32, 32, 32))
    monkeypatch.setitem(PRESETS, "paper", {stage: small})
    labelled = tiny.condyle_set(tmp_path / "data") if stage == "condyle" else cases
    settings = Settings(preset="paper", width=0.1, steps=2, threads=1)
    model = train(tmp_path / "model", settings, stages=[stage], training=labelled)
    run, designs = Network.__call__, []

    def watched(self, inputs):
        designs.append(self.design)
        return run(self, inputs)

    monkeypatch.setattr(Network, "__call__", watched)
    monkeypatch.setattr("gnathion.teeth.detect.MOST_TEETH", 2)  # random weights see teeth everywhere
    scan, field_mm = demo_scan().volume, FIELDS_MM[part]
    analysis = gnathion.analyze(scan.crop(scan.grid.box(field_mm)), model=model.path, only=part, threads=1)
    assert small.widened(0.1).design in designs
    assert analysis.model == model.info and analysis.model.name == "custom"
