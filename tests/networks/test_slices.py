import numpy as np
import torch

from gnathion.inference.model_folder import Design, ModelFolder
from gnathion.inference.networks import Networks
from gnathion.networks.slices import SliceModel
from gnathion.networks.weights import to_onnx
from gnathion.training.store import Store


def test_the_exported_graph_drops_stray_slices_and_fills_gaps(tmp_path):
    design = Design(0.3, [4, 4], [2, 2], stem_stride=1, architecture="slices")
    network = SliceModel(design.widths)
    with (
        torch.no_grad()
    ):  # a classifier of whether a slice is bright, and a U-Net that sees cortex everywhere
        for name, parameter in network.classifier.named_parameters():
            parameter.fill_(0.05 if "weight" in name else 0)
        network.classifier.linear.bias.fill_(-0.1)
        network.unet.head[1].bias[1] = 9
    Store(tmp_path).put("condyle", design, to_onnx("condyle", design, network), {})
    bright = np.array([1, 1, 1, 0, 1, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0], np.float32)
    logits = Networks(ModelFolder.open(tmp_path))["condyle"](np.broadcast_to(bright, (1, 8, 12, 16)))
    assert (logits.argmax(0) == 1).mean(axis=(0, 1)).tolist() == [1] * 7 + [0] * 9
