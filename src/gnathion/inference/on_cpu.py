"""Networks in OpenVINO."""

import os
from functools import cache
from threading import Lock

import numpy as np

from gnathion.core.errors import ModelError
from gnathion.core.stages import OUTPUTS, Stage
from gnathion.inference.model_folder import ModelFolder
from gnathion.inference.networks import Forward

os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"  # or importing it sends usage statistics
import openvino

LARGE_VOXELS = 1_500_000  # after such an input, the network's buffers of some hundred MB are given back

_core = cache(openvino.Core)


def compile_for_cpu(model: ModelFolder, stage: Stage, threads: int | None) -> Forward:
    core, lock, stride = _core(), Lock(), model.entry(stage).design.output_stride
    waiting: list[None] = []  # calls that would need the buffers again at once
    settings = {
        "INFERENCE_PRECISION_HINT": "f32",  # or results would differ between CPUs
        "INFERENCE_NUM_THREADS": threads or 0,
        "ENABLE_CPU_PINNING": False,
    }
    try:
        compiled = core.compile_model(core.read_model(model.weights(stage), b""), "CPU", settings)
    except RuntimeError as error:
        raise ModelError(
            f"{model.path}: its {stage} network cannot be run. Train that stage again."
        ) from error

    def forward(inputs: np.ndarray) -> np.ndarray:
        batch = np.ascontiguousarray(inputs[None], np.float32)
        logits = np.empty((1, len(OUTPUTS[stage]), *(n // stride for n in inputs.shape[1:])), np.float32)
        waiting.append(None)
        with lock:
            waiting.pop()
            request = compiled.create_infer_request()
            request.set_output_tensor(openvino.Tensor(logits, shared_memory=True))
            request.infer(batch, share_inputs=True, share_outputs=True)
            if batch[0, 0].size > LARGE_VOXELS and not waiting:
                compiled.release_memory()
        return logits[0]

    return forward
