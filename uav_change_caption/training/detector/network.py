"""The detector's network: MobileNetV4-small, a feature pyramid, and a centre-point head."""

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.functional import interpolate
from torch.nn.utils.fusion import fuse_conv_bn_eval

MEAN, STD = (123.7, 116.3, 103.5), (58.4, 57.1, 57.4)  # ImageNet's, of bytes
PRIOR_LOGIT = -5.0  # nearly every cell is empty


class Conv(nn.Module):
    """Convolution, batch norm and ReLU. The attributes are named as in timm's weights."""

    def __init__(
        self, inputs: int, outputs: int, side: int = 1, stride: int = 1, groups: int = 1,
        relu: bool = True,
    ) -> None:  # fmt: skip
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, side, stride, side // 2, groups=groups, bias=False)
        self.bn: nn.Module = nn.BatchNorm2d(outputs, momentum=0.03)
        self.relu = relu

    def forward(self, x: Tensor) -> Tensor:
        x = self.bn(self.conv(x))
        return x.relu_() if self.relu else x

    def fuse(self) -> None:
        """Fold the batch norm into the convolution."""
        if isinstance(self.bn, nn.BatchNorm2d):
            self.conv, self.bn = fuse_conv_bn_eval(self.conv.eval(), self.bn.eval()), nn.Identity()


class InvertedBottleneck(nn.Module):
    """MobileNetV4's universal block. `start` and `middle` are its depthwise kernels, or 0."""

    def __init__(
        self, inputs: int, outputs: int, hidden: int, start: int, middle: int, stride: int = 1
    ) -> None:
        super().__init__()
        absent = nn.Identity()
        self.dw_start = Conv(inputs, inputs, start, 1, inputs, relu=False) if start else absent
        self.pw_exp = Conv(inputs, hidden)
        self.dw_mid = Conv(hidden, hidden, middle, stride, hidden) if middle else absent
        self.pw_proj = Conv(hidden, outputs, relu=False)
        self.residual = stride == 1

    def forward(self, x: Tensor) -> Tensor:
        y = self.pw_proj(self.dw_mid(self.pw_exp(self.dw_start(x))))
        return x + y if self.residual else y


class Backbone(nn.Module):
    """Gives features at strides 4, 8, 16 and 32."""

    def __init__(self) -> None:
        super().__init__()
        block = InvertedBottleneck
        self.stem = Conv(3, 32, 3, 2)
        self.blocks = nn.Sequential(
            nn.Sequential(Conv(32, 32, 3, 2), Conv(32, 32)),
            nn.Sequential(Conv(32, 96, 3, 2), Conv(96, 64)),
            nn.Sequential(
                block(64, 96, 192, 5, 5, stride=2),
                *(block(96, 96, 192, 0, 3) for _ in range(4)),
                block(96, 96, 384, 3, 0),
            ),
            nn.Sequential(
                block(96, 128, 576, 3, 3, stride=2),
                block(128, 128, 512, 5, 5),
                block(128, 128, 512, 0, 5),
            ),
        )

    def forward(self, x: Tensor) -> list[Tensor]:
        x, features = self.stem(x), []
        for stage in self.blocks:
            features.append(x := stage(x))
        return features

    def load_imagenet(self, weights: Path) -> None:
        """Take timm's `mobilenetv4_conv_small`, without its last blocks."""
        renamed = {
            key.replace("conv_stem.", "stem.conv.").replace("bn1.", "bn."): tensor
            for key, tensor in load_file(weights).items()
        }
        renamed |= {f"stem.{key}": renamed[key] for key in renamed if key.startswith("bn.")}
        self.load_state_dict({key: renamed[key] for key in self.state_dict()})


class Head(nn.Module):
    """Merges the features down to stride 4, and there marks each thing's centre and sides."""

    def __init__(self, subjects: int) -> None:
        super().__init__()
        self.from32 = Conv(128, 96, relu=False)
        self.at16 = Conv(96, 64)
        self.at8 = Conv(64, 64, 3)
        self.from8 = Conv(64, 32, relu=False)
        self.at4 = Conv(32, 32, 3)
        self.out = nn.Conv2d(32, 4 + subjects, 1)
        with torch.no_grad():
            self.out.weight.normal_(std=0.01)
            self.out.bias.copy_(torch.tensor([1.0] * 4 + [PRIOR_LOGIT] * subjects))  # type: ignore[union-attr]

    def forward(self, features: Sequence[Tensor]) -> Tensor:
        at4, at8, at16, at32 = features
        x = self.at16(at16 + _doubled(self.from32(at32)))
        x = self.at8(at8 + _doubled(x))
        return self.out(self.at4(at4 + _doubled(self.from8(x))))


class Network(nn.Module):
    """Each head knows some subjects, so that one can be added and leave the others as they are."""

    mean: Tensor
    gain: Tensor

    def __init__(self, subjects_by_head: Sequence[int]) -> None:
        super().__init__()
        self.backbone = Backbone()
        self.heads = nn.ModuleList(map(Head, subjects_by_head))
        self.register_buffer("mean", torch.tensor(MEAN).view(3, 1, 1), persistent=False)
        self.register_buffer("gain", 1 / torch.tensor(STD).view(3, 1, 1), persistent=False)

    def features(self, images: Tensor) -> list[Tensor]:
        """`images` are (batch, height, width, 3) RGB bytes, with sides that 32 divides."""
        return self.backbone((images.permute(0, 3, 1, 2).float() - self.mean) * self.gain)

    def forward(self, image: Tensor) -> tuple[Tensor, ...]:
        """Return a map for each head: log distances to a box's four sides, then centre logits."""
        features = self.features(image)
        return tuple(head(features) for head in self.heads)

    def fuse(self) -> "Network":
        for module in self.modules():
            if isinstance(module, Conv):
                module.fuse()
        return self


def _doubled(x: Tensor) -> Tensor:
    return interpolate(x, scale_factor=2.0)
