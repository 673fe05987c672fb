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
    request = compiled.create_infer_request()

    def forward(inputs: np.ndarray) -> np.ndarray:
        with lock:
            return request.infer(np.ascontiguousarray(inputs[None], np.float32), share_inputs=True)[0][0]

    return forward
