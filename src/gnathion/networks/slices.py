"""Kim et al.'s condyle model: a 2D U-Net, gated by a classifier of axial slices."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from gnathion.core.stages import OUTPUTS

CLASSIFIER_KERNELS = (5, 5, 3, 3)
SMOOTHING_SLICES = 5
SHUT = 50.0  # taken from the condyle's logits on a slice that holds none
CLASSES = OUTPUTS["condyle"]


def _normed(layer: nn.Conv2d | nn.ConvTranspose2d) -> nn.Sequential:
    """Batch norm comes before every weighted layer."""
    return nn.Sequential(nn.BatchNorm2d(layer.in_channels, momentum=0.03), layer)


def _block(inputs: int, width: int) -> nn.Sequential:
    first, second = (_normed(nn.Conv2d(before, width, 3, padding=1)) for before in (inputs, width))
    return nn.Sequential(first, nn.ReLU(inplace=True), second, nn.ReLU(inplace=True))


class UNet(nn.Module):
    def __init__(self, outputs: int, widths: Sequence[int]) -> None:
        super().__init__()
        self.encode = nn.ModuleList(_block(a, b) for a, b in pairwise([1, *widths]))
        self.up = nn.ModuleList(_normed(nn.ConvTranspose2d(b, a, 2, 2)) for a, b in pairwise(widths))
        self.decode = nn.ModuleList(_block(2 * width, width) for width in widths[:-1])
        self.head = _normed(nn.Conv2d(widths[0], outputs, 1))

    def forward(self, slices: Tensor) -> Tensor:
        skips: list[Tensor] = []
        for encode in self.encode:
            skips.append(encode(functional.max_pool2d(skips[-1], 2) if skips else slices))
        features = skips.pop()
        for level in reversed(range(len(skips))):
            features = self.decode[level](torch.cat([skips[level], self.up[level](features)], dim=1))
        return self.head(features)


class SliceClassifier(nn.Module):
    """The logit that a slice holds a condyle. A last, global pooling lets it take slices of any size."""

    def __init__(self, width: int) -> None:
        super().__init__()
        widths = [1, width, 2 * width, 4 * width, 4 * width]
        layers: list[nn.Module] = []
        for (a, b), kernel in zip(pairwise(widths), CLASSIFIER_KERNELS, strict=True):
            layers += [nn.Conv2d(a, b, kernel, padding=kernel // 2), nn.ReLU(), nn.MaxPool2d(3, padding=1)]
        self.features, self.linear = nn.Sequential(*layers), nn.Linear(widths[-1], 1)

    def forward(self, slices: Tensor) -> Tensor:
        return self.linear(self.features(slices).amax((2, 3)))


def smoothed(holds: Tensor) -> Tensor:
    """The majority of each slice's neighbours: a uniform kernel and a threshold. Shape (n, 1, slices)."""
    reach = SMOOTHING_SLICES // 2
    share = functional.avg_pool1d(holds.float(), SMOOTHING_SLICES, 1, reach, count_include_pad=False)
    return share > 0.45


class SliceModel(nn.Module):
    """Both networks and the smoothing as one module that takes and gives volumes, like the V-Net."""

    def __init__(self, widths: Sequence[int]) -> None:
        super().__init__()
        self.unet = UNet(len(CLASSES), widths)
        self.classifier = SliceClassifier(max(widths[0] // 4, 8))

    def forward(self, image: Tensor, any_slices: Tensor | None = None) -> Tensor | tuple[Tensor, Tensor]:
        """Logits for `image`, of shape (n, 1, x, y, z).

        In training the two networks see different slices. Given `any_slices`, of shape (n, 1, x, y), this
        gives the U-Net's own logits for `image`, and the classifier's for those.
        """
        n, _, x, y, z = image.shape
        slices = image.permute(0, 4, 1, 2, 3).reshape(n * z, 1, x, y)
        logits = self.unet(slices).reshape(n, z, len(CLASSES), x, y).permute(0, 2, 3, 4, 1)
        if any_slices is not None:
            return logits, self.classifier(any_slices)
        empty = ~smoothed(self.classifier(slices).reshape(n, 1, z) > 0)
        penalty = logits.new_tensor([SHUT * (name in ("cortex", "marrow")) for name in CLASSES])
        return logits - penalty.view(1, -1, 1, 1, 1) * empty[:, :, None, None].to(logits.dtype)
