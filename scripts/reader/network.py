"""The plan reader's network: a small U-Net. src/read/network.c runs the same layers."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

CLASSES = 6
KINDS = 4


class Layer(nn.Module):
    """Convolution, batch normalisation (folded away on saving) and ReLU."""

    def __init__(self, inputs: int, outputs: int, size: int = 3, stride: int = 1) -> None:
        super().__init__()
        self.convolution = nn.Conv2d(inputs, outputs, size, stride, (size - 1) // 2, bias=False)
        self.norm = nn.BatchNorm2d(outputs, momentum=0.03)

    def forward(self, x: Tensor) -> Tensor:
        return functional.relu(self.norm(self.convolution(x)), inplace=True)

    def folded(self) -> nn.Conv2d:
        return torch.nn.utils.fusion.fuse_conv_bn_eval(self.convolution, self.norm)


def doubled(x: Tensor) -> Tensor:
    return functional.interpolate(x, scale_factor=2, mode="nearest")


class PlanNetwork(nn.Module):
    """Gives classes for each 2x2 pixels, and the picture's kind and zoom for each 16x16."""

    def __init__(self) -> None:
        super().__init__()
        self.down4 = nn.Sequential(Layer(2, 16, 4, 2), Layer(16, 32, 3, 2), Layer(32, 32))
        self.down8 = nn.Sequential(Layer(32, 48, 3, 2), Layer(48, 48))
        self.down16 = nn.Sequential(Layer(48, 64, 3, 2), Layer(64, 64))
        self.down32 = nn.Sequential(Layer(64, 64, 3, 2), Layer(64, 64), Layer(64, 64))
        self.up16 = Layer(64, 64)
        self.summary = nn.Conv2d(64, KINDS + 1, 1)
        self.narrow16 = Layer(64, 48, 1)
        self.up8 = Layer(48, 48)
        self.narrow8 = Layer(48, 32, 1)
        self.up4 = Layer(32, 32)
        self.classes = nn.Conv2d(32, 4 * CLASSES, 1)

    def forward(self, picture: Tensor) -> tuple[Tensor, Tensor]:
        at4 = self.down4(picture)
        at8 = self.down8(at4)
        at16 = self.down16(at8)
        at16 = self.up16(at16 + doubled(self.down32(at16)))
        at8 = self.up8(at8 + doubled(self.narrow16(at16)))
        at4 = self.up4(at4 + doubled(self.narrow8(at8)))
        return functional.pixel_shuffle(self.classes(at4), 2), self.summary(at16)

    def save(self, path: Path) -> None:
        """Little-endian float32, layer by layer: weights (output, row, column, input), biases."""
        self.eval()
        parts = []
        for child in self.children():
            for layer in child if isinstance(child, nn.Sequential) else [child]:
                convolution = layer.folded() if isinstance(layer, Layer) else layer
                assert isinstance(convolution, nn.Conv2d) and convolution.bias is not None
                parts += [convolution.weight.permute(0, 2, 3, 1).flatten(), convolution.bias]
        path.write_bytes(torch.cat(parts).detach().numpy().astype("<f4").tobytes())
        self.train()
