"""The evidence head: from a patch's features to the log-odds of each subject."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from uav_change_caption.training.config.perception import EvidenceRecipe

VALIDATION_FOLD = 0  # its member has seen no validation place
MAIN_AXES = 64
KINDS = 4  # of unfamiliar imagery; any more share a boundary
SURROUNDINGS = (3, 7)  # patches a side


class OodDetector(nn.Module):
    """Scores a frame's gist. Above 1 it is far from the training views, or like known bad ones."""

    centre: Tensor
    axes: Tensor
    rest: Tensor
    limit: Tensor

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.register_buffer("centre", torch.zeros(channels))
        self.register_buffer("axes", torch.zeros(min(MAIN_AXES, channels), channels))
        self.register_buffer("rest", torch.ones(()))
        self.register_buffer("limit", torch.ones(()))
        self.boundaries = nn.Linear(channels, KINDS)
        nn.init.zeros_(self.boundaries.weight)
        nn.init.constant_(self.boundaries.bias, -1)

    def distance(self, gists: Tensor) -> Tensor:
        """Mahalanobis distance: the main axes, along which views vary anyway, count for less."""
        offsets = gists - self.centre
        return (offsets - offsets @ self.axes.T @ self.axes).square().sum(-1).sqrt() / self.rest

    def forward(self, gists: Tensor) -> Tensor:
        return torch.maximum(self.distance(gists) / self.limit, 1 + self.boundaries(gists).amax(-1))


class PatchScorer(nn.Module):
    """Reads each patch, then the ground round it: paving is a parking lot only among cars."""

    def __init__(self, channels: int, hidden: int, subjects: int) -> None:
        super().__init__()
        self.alone = nn.Linear(channels, hidden)
        self.in_context = nn.Linear((1 + len(SURROUNDINGS)) * hidden, hidden)
        self.output = nn.Linear(hidden, subjects)

    def forward(self, patches: Tensor) -> Tensor:
        """(B, rows, columns, channels) to (B, rows, columns, subjects)."""
        alone = functional.gelu(self.alone(patches))
        planes = alone.permute(0, 3, 1, 2)
        around = [
            functional.avg_pool2d(planes, side, 1, side // 2, count_include_pad=False)
            for side in SURROUNDINGS
        ]
        context = torch.cat([alone, *(mean.permute(0, 2, 3, 1) for mean in around)], dim=-1)
        return self.output(alone + functional.gelu(self.in_context(context)))


class EvidenceHead(nn.Module):
    """One small network for each fold of the places. Flight uses their mean."""

    mean: Tensor
    spread: Tensor

    def __init__(self, channels: int, subjects: int, recipe: EvidenceRecipe) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(channels))
        self.register_buffer("spread", torch.ones(channels))
        self.members = nn.ModuleList(
            PatchScorer(channels, recipe.hidden, subjects) for _ in range(recipe.folds)
        )
        self.familiarity = OodDetector(channels)
        self.held_out_familiarity = OodDetector(channels)  # has seen no validation place

    def standardised(self, patches: Tensor) -> Tensor:
        return (patches.float() - self.mean) / self.spread

    def global_feature(self, patches: Tensor) -> Tensor:
        """(..., rows, columns, channels) to (..., channels)."""
        return self.standardised(patches.float().mean((-3, -2)))

    def forward(self, patches: Tensor) -> Tensor:
        """(B, rows, columns, channels) to (folds, B, rows, columns, subjects)."""
        standardised = self.standardised(patches)
        return torch.stack([member(standardised) for member in self.members])
