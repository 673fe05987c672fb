"""Networks in OpenVINO."""

import os
from functools import cache
from threading import Lock

import numpy as np

from gnathion.core.errors import ModelError
from gnathion.core.stages import Stage
from gnathion.inference.model_folder import ModelFolder
from gnathion.inference.networks import Forward

os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"  # or importing it sends usage statistics
import openvino

LARGE_VOXELS = 1_500_000  # after such an input, the network's buffers of some hundred MB are given back

_core = cache(openvino.Core)


def compile_for_cpu(model: ModelFolder, stage: Stage, threads: int | None) -> Forward:
    core, lock = _core(), Lock()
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
        with lock:
            logits = compiled.create_infer_request().infer(batch, share_inputs=True)[0][0]
            if batch[0, 0].size > LARGE_VOXELS:
                compiled.release_memory()
        return logits

    return forward
