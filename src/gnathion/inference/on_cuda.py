"""Networks in PyTorch, for a GPU."""

from threading import Lock

import numpy as np
import torch

from gnathion.core.errors import ModelError
from gnathion.core.stages import Stage
from gnathion.inference.model_folder import ModelFolder
from gnathion.inference.networks import Forward
from gnathion.networks.weights import from_onnx

_one_at_a_time = Lock()  # cuDNN's flags are global: a thread that ends would turn TF32 back on for the others


def compile_with_torch(model: ModelFolder, stage: Stage, device: str) -> Forward:
    if device == "cuda" and not torch.cuda.is_available():
        raise ModelError("--device cuda: PyTorch sees no GPU here. Leave the option out to use the CPU.")
    network = from_onnx(stage, model.entry(stage).design, model.weights(stage)).eval().to(device)

    def forward(inputs: np.ndarray) -> np.ndarray:
        with (
            _one_at_a_time,
            torch.inference_mode(),
            torch.backends.cudnn.flags(enabled=True, allow_tf32=False),
        ):
            batch = torch.from_numpy(np.ascontiguousarray(inputs[None], np.float32)).to(device)
            return network(batch)[0].cpu().numpy()

    return forward
