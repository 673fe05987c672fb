"""Torch modules to and from the ONNX files of a model folder."""

import io
import warnings

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import nn

from gnathion.core.stages import INPUTS, OUTPUTS, Stage
from gnathion.inference.model_folder import Design
from gnathion.networks.slices import SliceModel
from gnathion.networks.vnet import VNet

STORED = ":half"  # the suffix of a kernel kept in 16 bits


def build(stage: Stage, design: Design) -> nn.Module:
    if design.architecture == "slices":
        return SliceModel(design.widths)
    return VNet(
        len(INPUTS[stage]),
        len(OUTPUTS[stage]),
        widths=design.widths,
        depths=design.depths,
        stem_stride=design.stem_stride,
        output_stride=design.output_stride,
        attention=design.attention,
    )


def to_onnx(stage: Stage, design: Design, trained: nn.Module) -> bytes:
    """A graph for any input size, with each tensor under its torch name and batch norm left unfolded."""
    network = build(stage, design).eval()
    network.load_state_dict(trained.state_dict())
    example = torch.zeros(1, len(INPUTS[stage]), *[2 * design.multiple] * 3)
    sizes = {0: "batch", 2: "x", 3: "y", 4: "z"}
    file = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):  # this exporter is the one that keeps batch norm apart
        torch.onnx.export(
            network,
            (example,),
            file,  # type: ignore[arg-type]
            input_names=["image"],
            output_names=["logits"],
            dynamic_axes={"image": sizes},
            dynamo=False,
            do_constant_folding=False,
            training=torch.onnx.TrainingMode.PRESERVE,
        )
    model = onnx.load_from_string(file.getvalue())
    for tensor in model.graph.initializer:
        if len(tensor.dims) > 1:
            name = tensor.name
            tensor.CopyFrom(
                numpy_helper.from_array(numpy_helper.to_array(tensor).astype(np.float16), name + STORED)
            )
            model.graph.node.insert(
                0, helper.make_node("Cast", [name + STORED], [name], to=onnx.TensorProto.FLOAT)
            )
    return model.SerializeToString()


def from_onnx(stage: Stage, design: Design, data: bytes) -> nn.Module:
    graph = onnx.load_from_string(data).graph
    stored = {t.name.removesuffix(STORED): numpy_helper.to_array(t) for t in graph.initializer}
    for node in graph.node:  # the exporter stores equal tensors once
        if node.op_type == "Identity" and node.input[0] in stored:
            stored[node.output[0]] = stored[node.input[0]]
    network = build(stage, design)
    state = network.state_dict()
    state.update({name: torch.tensor(stored[name]) for name in state if "num_batches" not in name})
    network.load_state_dict(state)
    return network
