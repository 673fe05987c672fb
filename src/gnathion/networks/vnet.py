"""A V-Net (Milletari et al. 2016), with Jamal and Lee's attention in its skips if asked."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn

DILATIONS = (1, 3, 5, 7, 9)
REDUCTION = 16
LEAST_SQUEEZED = 4  # a reduction of 16 would leave a narrow layer one channel, or none


def _unit(convolution: nn.Conv3d | nn.ConvTranspose3d) -> nn.Sequential:
    return nn.Sequential(
        convolution, nn.BatchNorm3d(convolution.out_channels, momentum=0.03), nn.ReLU(inplace=True)
    )


class DilatedSqueezeExcitation(nn.Module):
    """The D+SE block: summed dilated convolutions, then channel and spatial excitation side by side."""

    def __init__(self, width: int) -> None:
        super().__init__()
        squeezed = max(width // REDUCTION, LEAST_SQUEEZED)
        self.dilated = nn.ModuleList(nn.Conv3d(width, width, 3, padding=d, dilation=d) for d in DILATIONS)
        self.channel = nn.Sequential(
            nn.AdaptiveAvgPool3d(1), nn.Conv3d(width, squeezed, 1), nn.ReLU(), nn.Conv3d(squeezed, width, 1)
        )
        self.spatial = nn.Conv3d(width, 1, 1)
        self.merge = nn.Conv3d(2 * width, width, 1)

    def forward(self, features: Tensor) -> Tensor:
        first, *rest = (convolution(features) for convolution in self.dilated)
        wide = sum(rest, first)
        return self.merge(
            torch.cat([wide * gate(wide).sigmoid() for gate in (self.channel, self.spatial)], dim=1)
        )


class Residual(nn.Module):
    def __init__(self, width: int, depth: int) -> None:
        super().__init__()
        self.body = nn.Sequential(
            *(_unit(nn.Conv3d(width, width, 3, padding=1, bias=False)) for _ in range(depth))
        )

    def forward(self, features: Tensor) -> Tensor:
        return features + self.body(features)


class VNet(nn.Module):
    """`widths` and `depths` give each level's channels and convolutions.

    With `stem_stride` 2 nothing is convolved at full resolution, which saves most of the cost; the last
    layer then goes back up, unless `output_stride` is 2 as well.
    """

    def __init__(
        self,
        inputs: int,
        outputs: int,
        *,
        widths: Sequence[int],
        depths: Sequence[int],
        stem_stride: int = 2,
        output_stride: int = 1,
        attention: bool = False,
    ) -> None:
        super().__init__()
        self.stem = _unit(nn.Conv3d(inputs, widths[0], 2 + stem_stride, stem_stride, 1, bias=False))
        self.encode = nn.ModuleList(map(Residual, widths, depths, strict=True))
        self.down = nn.ModuleList(_unit(nn.Conv3d(a, b, 2, 2, bias=False)) for a, b in pairwise(widths))
        self.skip = nn.ModuleList(
            DilatedSqueezeExcitation(w) if attention else nn.Identity() for w in widths[:-1]
        )
        self.up = nn.ModuleList(
            _unit(nn.ConvTranspose3d(b, a, 2, 2, bias=False)) for a, b in pairwise(widths)
        )
        self.decode = nn.ModuleList(Residual(width, 1) for width in widths[:-1])
        self.outputs, self.growth = outputs, stem_stride // output_stride
        self.head = nn.Conv3d(widths[0], outputs * self.growth**3, 1)

    def forward(self, image: Tensor) -> Tensor:
        features, skips = self.stem(image), []
        for encode, skip, down in zip(self.encode, self.skip, self.down, strict=False):
            features = encode(features)
            skips.append(skip(features))
            features = down(features)
        features = self.encode[-1](features)
        for level in reversed(range(len(skips))):
            features = self.decode[level](self.up[level](features) + skips[level])
        if features.requires_grad:  # the head's gradient can come channels-first, which slows all before it
            features.register_hook(lambda gradient: gradient.contiguous(memory_format=torch.channels_last_3d))
        blocks, g = self.head(features), self.growth
        if g == 1:
            return blocks
        n, _, x, y, z = blocks.shape
        blocks = blocks.reshape(n, self.outputs, g, g, g, x, y, z).permute(0, 1, 5, 2, 6, 3, 7, 4)
        return blocks.reshape(n, self.outputs, x * g, y * g, z * g)
