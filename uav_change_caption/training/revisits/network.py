"""The change network: HDC-CL's alignment by attention and its difference features, in small."""

import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

from uav_change_caption.inference.revisit.sides import MAPS
from uav_change_caption.inference.revisit.views import CUES
from uav_change_caption.training.models.tracing import trace

AXES = 64  # of the backbone's features; more would let it learn the training places
WIDTH = 32
DILATIONS = (1, 2, 4)
PRIOR_LOGIT = -3.0


class ChangeNetwork(nn.Module):
    """Takes both sides of a pair as one batch, and gives each side's MAPS."""

    centre: Tensor
    axes: Tensor

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.register_buffer("centre", torch.zeros(channels))
        self.register_buffer("axes", torch.zeros(channels, AXES))
        self.dropout = nn.Dropout(0.3)
        self.key = nn.Linear(AXES, WIDTH, bias=False)  # of queries too, so that like finds like
        self.value = nn.Linear(AXES, WIDTH)
        self.nearness = nn.Parameter(torch.tensor(-1.5))  # the log of what a patch's distance costs
        self.fuse = nn.Linear(3 * WIDTH + 2 * CUES, WIDTH)
        self.context = nn.ModuleList(
            nn.Conv2d(WIDTH, WIDTH, 3, padding=d, dilation=d) for d in DILATIONS
        )
        self.output = nn.Conv2d(WIDTH, len(MAPS), 1)
        nn.init.constant_(self.output.bias, PRIOR_LOGIT)  # type: ignore[arg-type]

    def fit_axes(self, patches: Tensor) -> None:
        """Find the main axes of (N, channels) features, each scaled to a spread of 1."""
        self.centre.copy_(patches.mean(0))
        variances, directions = torch.linalg.eigh(torch.cov(patches.T))
        kept = min(AXES, len(variances))
        self.axes[:, :kept] = directions[:, -kept:] / (variances[-kept:] + 1e-6).sqrt()

    def reduce(self, patches: Tensor) -> Tensor:
        return (patches - self.centre) @ self.axes

    def forward(self, patches: Tensor, cues: Tensor) -> Tensor:
        """(2, rows, columns, channels) and (2, rows, columns, CUES) to (2, MAPS, rows, columns)."""
        return self.score(self.reduce(patches), cues)

    def score(self, reduced: Tensor, cues: Tensor) -> Tensor:
        """The batch holds one side of each pair, and then their other sides in reverse order."""
        rows, columns = reduced.shape[1:3]
        tokens = self.dropout(reduced).flatten(1, 2)
        keys, values = functional.normalize(self.key(tokens), dim=-1), self.value(tokens)
        y, x = torch.meshgrid(torch.arange(rows), torch.arange(columns), indexing="ij")
        distances = sum((each.reshape(-1, 1) - each.reshape(1, -1)) ** 2 for each in (y, x))
        likeness = 12 * keys @ keys.flip(0).transpose(1, 2) - self.nearness.exp() * distances
        explained = likeness.clamp(min=-40).softmax(-1) @ values.flip(0)
        parts = [values, (values - explained).abs(), values - values.flip(0)]
        parts += [cues.flatten(1, 2), cues.flip(0).flatten(1, 2)]
        fused = functional.relu(self.fuse(torch.cat(parts, -1)))
        planes = fused.unflatten(1, (rows, columns)).permute(0, 3, 1, 2)
        for convolution in self.context:
            planes = planes + functional.relu(convolution(planes))
        return self.output(planes)


def change_graph(network: ChangeNetwork) -> onnx.ModelProto:
    """The graph takes any grid of patches."""
    inputs = {
        "patches": torch.zeros(2, 5, 7, len(network.centre)),
        "cues": torch.zeros(2, 5, 7, CUES),
    }
    grid = {1: torch.export.Dim.DYNAMIC, 2: torch.export.Dim.DYNAMIC}
    return trace(network, inputs, ["maps"], dynamic_shapes=(grid, grid))
