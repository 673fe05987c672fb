"""Time and memory of reading a DICOM series, beside SimpleITK.

    python benchmarks/reading.py [--slices 500] [--size 512] [--repeats 3]

The series is synthetic: a noisy ball, 12 bits deep. Each read runs in a fresh process with the files in the
page cache, from the folder's path to a NumPy array; the time leaves out imports. Peak memory is what the
read adds to the process, as a multiple of the 16-bit volume, and needs Linux. Both readers must agree.
"""

import argparse
import multiprocessing
import re
import tempfile
import time
import zlib
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median

import imagecodecs
import numpy as np
from pydicom import Dataset, uid
from pydicom.encaps import encapsulate

ENCODERS = {
    "uncompressed": (uid.ExplicitVRLittleEndian, None),
    "JPEG Lossless": (
        uid.JPEGLosslessSV1,
        lambda plane: imagecodecs.jpeg8_encode(plane, lossless=True, predictor=1, bitspersample=16),
    ),
    "JPEG-LS": (uid.JPEGLSLossless, imagecodecs.jpegls_encode),
    "JPEG 2000": (uid.JPEG2000Lossless, lambda plane: imagecodecs.jpeg2k_encode(plane, codecformat="J2K")),
    "RLE": (uid.RLELossless, None),
}
DISTINCT_SLICES = 8  # encoding takes longer than the benchmark, so slices repeat


def template(size, depth, syntax, encode):
    y, x = np.ogrid[-1 : 1 : size * 1j, -1 : 1 : size * 1j]
    ball = 100 + 1000 * (x**2 + y**2 + depth**2 < 0.8)
    plane = (ball + np.random.default_rng(0).normal(0, 20, ball.shape)).clip(0, 4095).astype(np.uint16)
    image = Dataset()
    image.update(
        {
            "SOPClassUID": uid.CTImageStorage,
            "Modality": "CT",
            "StudyInstanceUID": "1.2.3",
            "SeriesInstanceUID": "1.2.3.4",
            "ImageOrientationPatient": [1, 0, 0, 0, 1, 0],
            "PixelSpacing": [0.3, 0.3],
            "RescaleSlope": 1,
            "RescaleIntercept": -1024,
        }
    )
    for element in range(120):  # a scanner's header has well over a hundred elements
        image.private_block(0x0019, "BENCHMARK", create=True).add_new(element, "LO", "a scanner's setting")
    image.set_pixel_data(plane, "MONOCHROME2", 16)
    if encode:
        image.PixelData, image.file_meta.TransferSyntaxUID = encapsulate([bytes(encode(plane))]), syntax
        image["PixelData"].VR = "OB"
    elif syntax.is_compressed:
        image.compress(syntax)
    return image


def write_series(folder, slices, size, syntax, encode):
    images = [template(size, depth, syntax, encode) for depth in np.linspace(-0.8, 0.7, DISTINCT_SLICES)]
    for k in range(slices):
        image = images[k % DISTINCT_SLICES]
        image.SOPInstanceUID, image.InstanceNumber = uid.generate_uid(), k + 1
        image.ImagePositionPatient = [0, 0, f"{0.3 * k:.2f}"]
        image.save_as(folder / f"{k}.dcm", enforce_file_format=True)


def memory_bytes(field):
    return 1024 * int(re.search(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text())[1])


def measure(reader, folder):
    if reader == "Gnathion":
        import gnathion.read.dicom.series

        def read():
            return gnathion.read.read_scan(folder).volume.data.T
    else:
        import SimpleITK

        images = []

        def read():
            images.append(SimpleITK.ReadImage(SimpleITK.ImageSeriesReader.GetGDCMSeriesFileNames(folder)))
            return SimpleITK.GetArrayViewFromImage(images[0])

    before, start, cpu_start = memory_bytes("VmRSS"), time.perf_counter(), time.process_time()
    data = read()
    wall_s, cpu_s = time.perf_counter() - start, time.process_time() - cpu_start
    peak = (memory_bytes("VmHWM") - before) / (2 * data.size)
    return wall_s, cpu_s / wall_s, peak, zlib.crc32(data.astype(np.int16))


def in_fresh_process(reader, folder):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(measure, reader, folder).result()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--slices", type=int, default=500)
    parser.add_argument("--size", type=int, default=512)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    print(f"{options.slices} slices of {options.size}×{options.size}, median of {options.repeats}\n")
    print("| Series | Reader | Time, s | Speed ÷ SimpleITK's | Cores busy | Peak memory ÷ volume |")
    print("|---|---|---|---|---|---|")
    for name, (syntax, encode) in ENCODERS.items():
        runs = {"SimpleITK": [], "Gnathion": []}
        with tempfile.TemporaryDirectory() as folder:
            write_series(Path(folder), options.slices, options.size, syntax, encode)
            for _ in range(options.repeats):
                for reader, results in runs.items():
                    results.append(in_fresh_process(reader, folder))
        if len({result[-1] for results in runs.values() for result in results}) != 1:
            raise SystemExit(f"{name}: the readers gave different grey values")
        baseline_s = median(result[0] for result in runs["SimpleITK"])
        for reader, results in runs.items():
            wall_s, cores, peak, _ = map(median, zip(*results, strict=True))
            figures = f"{wall_s:.2f} | {baseline_s / wall_s:.1f} | {cores:.1f} | {peak:.2f}"
            print(f"| {name} | {reader} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
