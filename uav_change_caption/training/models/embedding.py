"""The network that a describer's model sees the frames through."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from uav_change_caption.training.config.kinds import Kind, Tint
from uav_change_caption.training.models.blocks import mlp
from uav_change_caption.vision.patches import COLOUR_CHANNELS, LAB_SPREAD
from uav_change_caption.vision.roofs import ROOF_COLOURS

AXES = 128  # the backbone's main ones
MAIN_AXES = 64  # of those, the ones that are read of the surroundings too
SURROUNDINGS = (3, 7)  # patches a side
HIDDEN, ROOF_HIDDEN = 192, 64
SURE_SUBJECT, SURE_COLOUR = 0.5, 0.55
STEEPNESS = 15  # or much doubtful ground would add up to as much as a little that is sure
TINT_STEEPNESS = 3
CHANNEL_BLOCK = 16


class PatchEmbedding(nn.Module):
    """Says how sure each patch is of each kind, each subject and each colour of roof."""

    axes: Tensor
    centre: Tensor
    members: Tensor
    sure: Tensor
    roofed: Tensor

    def __init__(
        self, sample: Tensor, kinds: Sequence[Kind], members: Tensor, roofed: Tensor
    ) -> None:
        """`sample` holds (N, channels) of the backbone's features, to find their axes.

        `members` is (kinds, subjects), and `roofed` marks the subject that is buildings.
        """
        super().__init__()
        mean, spread = sample.mean(0), sample.std(0) + 1e-3
        variances, directions = torch.linalg.eigh(torch.cov(((sample - mean) / spread).T))
        axes = (directions / spread[:, None] / variances.clamp(min=1e-6) ** 0.25).flip(1)[:, :AXES]
        axes = functional.pad(axes / ((sample - mean) @ axes).std(), (0, AXES - axes.shape[1]))
        sure = torch.tensor([kind.sure or -1 for kind in kinds])  # 0 lets every patch pass
        buffers = {"axes": axes, "centre": mean @ axes, "members": members, "sure": sure}
        for name, value in (buffers | {"roofed": roofed}).items():
            self.register_buffer(name, value.float())
        self.tints = Tints([kind.tint for kind in kinds])
        own = AXES + COLOUR_CHANNELS
        self.width = own + len(SURROUNDINGS) * (MAIN_AXES + COLOUR_CHANNELS)
        self.to_kinds = mlp(self.width, HIDDEN, len(members))
        self.to_roofs = mlp(self.width, ROOF_HIDDEN, len(ROOF_COLOURS))

    def is_colour(self) -> Tensor:
        """Return which of the `cues` come from the pixels, and not from the backbone."""
        sizes = (AXES, *[MAIN_AXES] * len(SURROUNDINGS))
        return torch.cat([torch.arange(COLOUR_CHANNELS + n) < COLOUR_CHANNELS for n in sizes])

    def cues(self, patches: Tensor, colours: Tensor) -> Tensor:
        """(rows, columns, channels) and their colours to (rows, columns, `width`)."""
        own = torch.cat([colours, patches @ self.axes - self.centre], dim=-1)
        read = COLOUR_CHANNELS + MAIN_AXES
        # ONNX Runtime pools ten times as fast where the channels fill its blocks.
        planes = own[None, ..., : read + -read % CHANNEL_BLOCK].permute(0, 3, 1, 2)
        around = (
            functional.avg_pool2d(planes, side, 1, side // 2, count_include_pad=False)
            for side in SURROUNDINGS
        )
        return torch.cat([own, *(mean[0, :read].permute(1, 2, 0) for mean in around)], dim=-1)

    def forward(self, patches: Tensor, colours: Tensor) -> Tensor:
        """Return (rows, columns, kinds + subjects + colours), each from 0 to 1."""
        cues = self.cues(patches, colours)
        kinds = self.to_kinds(cues).softmax(-1)
        subjects = kinds @ self.members
        shown = _above(subjects, SURE_SUBJECT)
        # A subject's kinds share its probability. Those of no subject share all of it.
        alone = 1 - self.members.sum(1)
        shares = kinds / (subjects @ self.members.T + alone + 1e-6)
        kinds = _above(shares, self.sure) * (shown @ self.members.T + alone) * self.tints(colours)
        roofs = _above(self.to_roofs(cues).softmax(-1), SURE_COLOUR)
        return torch.cat([kinds, shown, roofs * (shown * self.roofed).sum(-1, keepdim=True)], -1)


class Tints(nn.Module):
    """Says whether a patch's mean colour lies in each range. With None, any does."""

    normals: Tensor
    chromas: Tensor
    free: Tensor

    def __init__(self, tints: Sequence[Tint | None]) -> None:
        super().__init__()
        first, last = torch.tensor([t.hue if t else (0.0, 1.0) for t in tints]).deg2rad().T
        inwards = torch.stack([first + torch.pi / 2, last - torch.pi / 2])
        self.register_buffer("normals", torch.stack([inwards.cos(), inwards.sin()], dim=1))
        self.register_buffer("chromas", torch.tensor([t.chroma if t else 0.0 for t in tints]))
        self.register_buffer("free", torch.tensor([float(t is None) for t in tints]))

    def forward(self, colours: Tensor) -> Tensor:
        """(..., COLOUR_CHANNELS) to (..., tints), from 0 to 1."""
        ab = colours[..., 1:3] * float(LAB_SPREAD[1])
        margin = torch.minimum(ab @ self.normals[0], ab @ self.normals[1])
        margin = torch.minimum(margin, ab.square().sum(-1, keepdim=True).sqrt() - self.chromas)
        return torch.maximum((TINT_STEEPNESS * margin).sigmoid(), self.free)


def _above(probabilities: Tensor, threshold: Tensor | float) -> Tensor:
    return (STEEPNESS * (probabilities - threshold)).sigmoid()
