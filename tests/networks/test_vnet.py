import torch

from gnathion.networks.vnet import DilatedSqueezeExcitation, VNet


def test_the_attention_block_reaches_along_each_of_its_five_dilations():
    torch.manual_seed(0)
    block = DilatedSqueezeExcitation(4)
    torch.nn.init.zeros_(block.channel[-1].weight)  # or the global pooling reaches everywhere
    features = torch.randn(1, 4, 21, 21, 21, requires_grad=True)
    block(features)[0, :, 10, 10, 10].sum().backward()
    reached = features.grad[0, :, 10:, 10, 10].abs().sum(0).nonzero().flatten()
    assert reached.tolist() == [0, 1, 3, 5, 7, 9]


def test_a_strided_stem_puts_each_output_back_beside_its_input():
    torch.manual_seed(0)
    network = VNet(1, 2, widths=[8], depths=[1]).eval()
    image = torch.randn(1, 1, 24, 16, 20, requires_grad=True)
    network(image)[0, :, 15, 6, 9].sum().backward()
    seen = image.grad[0, 0].nonzero().float()
    assert ((seen.amin(0) + seen.amax(0)) / 2).tolist() == [14.5, 6.5, 8.5]
