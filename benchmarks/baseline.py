"""The time that DentalSegmentator's network takes, written from its published nnU-Net plan.

This is the network alone, with random weights: no reading, resampling or writing. A few tiles are timed and
the fastest is multiplied by their number. The peer also labels the mandibular canal, which Gnathion does not.
"""

import time

import numpy as np
import torch
from torch import nn

WIDTHS = (32, 64, 128, 256, 320, 320)
STRIDES = (1, 2, 2, 2, 2, (2, 2, 1))
TILE, SPACING_MM = np.array([128, 160, 112]), np.array([0.4492, 0.312, 0.4492])  # the middle axis is vertical
CLASSES = 6


def stage(inputs, width, stride=1):
    layers = []
    for convolution in nn.Conv3d(inputs, width, 3, stride, 1), nn.Conv3d(width, width, 3, 1, 1):
        layers += [convolution, nn.InstanceNorm3d(width, affine=True), nn.LeakyReLU(inplace=True)]
    return nn.Sequential(*layers)


class UNet(nn.Module):
    def __init__(self):
        super().__init__()
        self.down = nn.ModuleList(map(stage, (1, *WIDTHS[:-1]), WIDTHS, STRIDES, strict=True))
        self.up = nn.ModuleList(
            map(nn.ConvTranspose3d, WIDTHS[1:], WIDTHS[:-1], STRIDES[1:], STRIDES[1:], strict=True)
        )
        self.merge = nn.ModuleList(stage(2 * width, width) for width in WIDTHS[:-1])
        self.head = nn.Conv3d(WIDTHS[0], CLASSES, 1)

    def forward(self, features):
        skips = [features := down(features) for down in self.down]
        for level in reversed(range(len(self.up))):
            features = self.merge[level](torch.cat([self.up[level](features), skips[level]], dim=1))
        return self.head(features)


def tiles(width_mm, height_mm):
    """Tiles overlap by half."""
    voxels = np.array([width_mm, height_mm, width_mm]) / SPACING_MM
    return int(np.prod(np.ceil(np.maximum(voxels - TILE, 0) / (TILE / 2)) + 1))


@torch.inference_mode()
def seconds_per_tile(repeats=3):
    network, tile, times = UNet().eval(), torch.randn(1, 1, *TILE), []
    for _ in range(repeats):
        start = time.perf_counter()
        network(tile)
        times.append(time.perf_counter() - start)
    return min(times)


if __name__ == "__main__":
    print(seconds_per_tile())
