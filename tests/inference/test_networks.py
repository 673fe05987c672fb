import shutil

import numpy as np
import pytest

from gnathion.core.errors import ModelError
from gnathion.core.stages import INPUTS, OUTPUTS, SIDEWAYS, STAGES
from gnathion.inference.model_folder import SHIPPED, Design, ModelFolder
from gnathion.inference.networks import Network, Networks
from gnathion.inference.on_cuda import compile_with_torch


@pytest.mark.parametrize("stage", STAGES)
def test_openvino_agrees_with_the_torch_runner_on_the_shipped_weights(stage):
    model = ModelFolder.open()
    inputs = np.random.default_rng(0).random((len(INPUTS[stage]), 32, 48, 32), np.float32)
    expected = compile_with_torch(model, stage, "cpu")(inputs)
    assert np.abs(Networks(model)[stage](inputs) - expected).mean() < 0.02 * expected.std()


def test_tiles_add_up_to_the_whole():
    inputs = np.random.default_rng(0).random((3, 40, 16, 72), np.float32)
    sizes = []

    def double(tile):
        sizes.append(max(tile.shape[1:]))
        return 2 * tile

    assert Network("refine", Design(0.3, [4], [1], tile=24), double)(inputs) == pytest.approx(
        2 * inputs, rel=1e-4
    )
    assert set(sizes) == {24}


def test_both_ways_cancels_a_bias_to_one_side():
    inputs = np.random.default_rng(0).random((3, 8, 4, 4), np.float32)
    lopsided = Network("refine", Design(0.3, [4], [1]), lambda x: x + np.linspace(-1, 1, 8)[:, None, None])
    assert lopsided.both_ways(inputs) == pytest.approx(inputs, abs=1e-6)


def test_both_ways_keeps_coarse_votes_on_their_voxels_and_their_sides():
    def forward(image):
        """Every output is the grey value, but those that have a side are its slope towards the left."""
        slope = np.gradient(image[0], axis=0)
        return np.stack([slope if name in SIDEWAYS else image[0] for name in OUTPUTS["detect"]])[
            :, ::2, ::2, ::2
        ]

    image = np.random.default_rng(0).random((1, 12, 4, 4), np.float32)
    found = Network("detect", Design(0.6, [4], [1], output_stride=2), forward).both_ways(image)
    assert found[:, 1:-1] == pytest.approx(forward(image)[:, 1:-1], abs=1e-6)


def test_the_shipped_weights_are_small():
    sizes = [file.stat().st_size for file in SHIPPED.glob("*.onnx")]
    assert len(sizes) == len(STAGES) and max(sizes) < 15e6 and sum(sizes) < 30e6


def test_a_damaged_model_is_refused(tmp_path):
    folder = shutil.copytree(SHIPPED, tmp_path / "model")
    file = folder / ModelFolder.open().entry("locate").file
    file.write_bytes(file.read_bytes()[:-1])
    with pytest.raises(ModelError, match="not the file in the manifest"):
        Networks(ModelFolder.open(folder))["locate"]
    with pytest.raises(ModelError, match=r"no manifest\.json"):
        ModelFolder.open(tmp_path)
