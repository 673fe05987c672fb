"""What lower precisions would save in each network, and how far they would move its outlines.

    pip install nncf && python benchmarks/precision.py

The inputs are those of the demo's analysis, and int8 is calibrated on the same, which flatters it.
"""

import os
import time
from collections import defaultdict
from unittest import mock

import numpy as np
from tables import row, show, table

import gnathion
from gnathion.core.stages import LOCATE_CLASSES, TOOTH
from gnathion.demo import demo_scan
from gnathion.inference import on_cpu
from gnathion.inference.model_folder import ModelFolder

os.environ["NNCF_CI"] = "1"  # or it sends usage statistics


def demo_inputs():
    inputs, compile_for_cpu = defaultdict(list), on_cpu.compile_for_cpu

    def recording(model, stage, threads):
        def record(image):
            inputs[stage].append(np.ascontiguousarray(image[None], np.float32))
            return forward(image)

        forward = compile_for_cpu(model, stage, threads)
        return record

    with mock.patch.object(on_cpu, "compile_for_cpu", recording):
        gnathion.analyze(demo_scan())
    return inputs


def foreground(stage, logits):
    return logits[TOOTH] > 0 if stage == "detect" else logits[: len(LOCATE_CLASSES)].argmax(axis=0) > 0


def rows(stage, inputs):
    import nncf

    core = on_cpu.openvino.Core()
    model = core.read_model(ModelFolder.open().weights(stage), b"")
    whole_numbers = nncf.quantize(model.clone(), nncf.Dataset(inputs), subset_size=len(inputs))
    forms = {"float32": (model, "f32"), "bfloat16": (model, "bf16"), "int8": (whole_numbers, "f32")}
    masks = {}
    for name, (form, hint) in forms.items():
        started = time.perf_counter()
        compiled = core.compile_model(form, "CPU", {"INFERENCE_PRECISION_HINT": hint})
        outputs = [compiled.create_infer_request().infer(one)[0][0] for one in inputs]
        seconds = time.perf_counter() - started
        masks[name] = [foreground(stage, logits) for logits in outputs]
        pairs = zip(masks[name], masks["float32"], strict=True)
        dice = np.nanmean([2 * np.sum(one & other) / (one.sum() + other.sum()) for one, other in pairs])
        yield row(stage, name, show(seconds), show(1 - dice, 4))


if __name__ == "__main__":
    table(
        "The demo's simulated scan",
        "Network|Precision|Compile and run, s|1 − Dice with float32",
        [line for stage, inputs in demo_inputs().items() for line in rows(stage, inputs)],
    )
