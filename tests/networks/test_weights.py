import numpy as np
import pytest
import torch

from gnathion.core.stages import INPUTS, OUTPUTS
from gnathion.inference.model_folder import ModelFolder
from gnathion.inference.networks import Networks
from gnathion.networks.weights import build, from_onnx, to_onnx
from gnathion.training.recipes import PRESETS
from gnathion.training.store import Store


@pytest.mark.parametrize(("preset", "stage"), [(name, s) for name, table in PRESETS.items() for s in table])
def test_torch_onnx_and_openvino_agree_at_another_size_than_was_traced(tmp_path, preset, stage):
    torch.manual_seed(0)
    design = PRESETS[preset][stage].widened(0.1).design
    network = build(stage, design)
    image = torch.randn(1, len(INPUTS[stage]), *(design.multiple * n for n in (1, 3, 2)))
    with torch.no_grad():
        for _ in range(3):
            network(3 * image + 1)  # batch norm's statistics leave their defaults
        expected = network.eval()(image)[0].numpy()
        data = to_onnx(stage, design, network)
        loaded = from_onnx(stage, design, data).eval()(image)[0].numpy()
    Store(tmp_path).put(stage, design, data, {})
    compiled = Networks(ModelFolder.open(tmp_path), threads=1)[stage](image[0].numpy())
    assert expected.shape == (len(OUTPUTS[stage]), *(n // design.output_stride for n in image.shape[2:]))
    np.testing.assert_allclose(loaded, expected, atol=5e-3)  # kernels are stored in 16 bits
    np.testing.assert_allclose(compiled, loaded, atol=1e-3)
