"""Each stage of one analysis by itself, beside its floor. `speed.py stages` runs this on the usual scan.

    python benchmarks/stages.py SCAN OUT

A floor is the stage's arithmetic over the machine's rate in large convolutions, plus the bytes that it
must touch over the rate of a memory copy. In use the stages overlap, so their sum exceeds the whole.
"""

import sys
import time
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from timeit import repeat
from unittest import mock

from tables import row, show, table

seconds, voxels_in, bytes_touched = defaultdict(float), defaultdict(int), defaultdict(int)


@contextmanager
def timed(name):
    start = time.perf_counter()
    yield
    seconds[name] += time.perf_counter() - start


class Counted(dict):
    """Stands in for `Networks`."""

    def __init__(self, networks, model):
        super().__init__(networks)
        self.model = model


def counting(network):
    def forward(inputs):
        voxels_in[network.stage] += inputs[0].size
        return network.forward(inputs)

    return replace(network, forward=forward)


def flops_per_voxel(network):
    import torch
    from torch.utils.flop_counter import FlopCounterMode

    from gnathion.core.stages import INPUTS
    from gnathion.networks.weights import build

    with FlopCounterMode(display=False) as counter:
        build(network.stage, network.design)(torch.zeros(1, len(INPUTS[network.stage]), 32, 32, 32))
    return counter.get_total_flops() / 32**3


def rates():
    """FLOP/s and bytes/s."""
    import numpy as np

    from gnathion.inference.on_cpu import openvino

    ops, width, side, layers = openvino.opset13, 64, 48, 8
    features = first = ops.parameter([1, width, side, side, side], np.float32)
    for _ in range(layers):
        kernel = np.full((width, width, 3, 3, 3), 1 / 27 / width, np.float32)
        features = ops.convolution(features, kernel, *[[1, 1, 1]] * 4)
    model = openvino.Model([features], [first])
    compiled = openvino.compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    image, (source, target) = np.ones(first.shape, np.float32), np.ones((2, 1 << 28), np.uint8)
    works = {
        layers * 2 * 27 * width**2 * side**3: lambda: compiled(image),
        source.size: lambda: np.copyto(target, source),
    }
    return [amount / min(repeat(work, number=1, repeat=5)) for amount, work in works.items()]


def run(path, out):
    with timed("import"):
        import gnathion.inference.on_cpu
        from gnathion import pipeline, report
        from gnathion.core.stages import STAGES
        from gnathion.inference.model_folder import ModelFolder
        from gnathion.inference.networks import Networks
    with timed("compile"):
        shipped = Networks(ModelFolder.open())
        nets = Counted({stage: counting(shipped[stage]) for stage in STAGES}, model=shipped.model)
    with timed("read"):
        scan = gnathion.read_scan(path)
    volume = scan.volume
    with timed("locate"):
        overview = pipeline.checked_survey(volume, nets["locate"])
    with timed("detect"):
        candidates = pipeline.detect(volume, pipeline.teeth_points(overview), nets["detect"])
    with timed("refine"):
        outlines = pipeline.outline_teeth(volume, candidates, nets["refine"])
    with timed("number and measure teeth"):
        pipeline.from_outlines(volume, candidates, outlines)
    with timed("condyle"):
        heads = pipeline.head_centres(overview).items()
        joints = [pipeline.find_joint(volume, side, centre, nets, "fit") for side, centre in heads]
        pipeline.condyle_labels(volume, joints)
    with timed("bones"):
        jaws = pipeline.bones(overview)
        pipeline.bone_labels(volume, jaws)
        pipeline.mandible_mesh(jaws)
    analysis = pipeline.analyze(scan)
    with timed("report"):
        report.render_report(analysis)
    with mock.patch.object(report, "render_report", return_value=""), timed("write"):
        analysis.save(out, overwrite=True)
    maps = analysis.label_maps.values()
    bytes_touched.update(read=volume.data.nbytes, locate=volume.data.nbytes, bones=volume.data.size)
    bytes_touched["write"] = sum(labels.data.nbytes for labels in maps)
    return nets


def main():
    nets = run(*map(Path, sys.argv[1:]))
    flops = {stage: voxels_in[stage] * flops_per_voxel(network) for stage, network in nets.items()}
    flop_rate, byte_rate = rates()

    def cells(name):
        floor = flops.get(name, 0) / flop_rate + bytes_touched[name] / byte_rate
        amounts = show(flops.get(name, 0) / 1e9 or None, 0), show(bytes_touched[name] / 1e6 or None, 0)
        return row(name, show(seconds[name]), *amounts, show(floor or None))

    title = f"Stages. This machine delivers {flop_rate / 1e9:.0f} GFLOP/s and {byte_rate / 1e9:.0f} GB/s"
    table(title, "Stage|Seconds|GFLOP|MB|Floor, s", map(cells, seconds))


if __name__ == "__main__":
    main()
