"""DUDA: dual attention pools each image to one vector, and a dynamic speaker reads those.

B is the batch, N the tokens of an image, and C their channels.
"""

import math
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from uav_change_caption.training.config.methods import ModelRecipe
from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.models.base import Batch, Images, Losses, Method, Sizes
from uav_change_caption.training.models.baselines.speaker import DynamicSpeaker
from uav_change_caption.training.models.blocks import mean_over


class Pooled(NamedTuple):
    memory: Tensor  # (B, 3, C): before, after, and their difference
    maps: Tensor  # (B, 2, N), each from 0 to 1


class DualAttention(nn.Module):
    """Maps where each image changed, and sums its patches by that map."""

    def __init__(self, recipe: ModelRecipe, cue_channels: int) -> None:
        super().__init__()
        hidden = math.ceil(recipe.width / 16)
        self.head = nn.Sequential(
            nn.Conv1d(cue_channels, 4 * hidden, 1),
            nn.GroupNorm(hidden, 4 * hidden),
            nn.Dropout(recipe.dropout),
            nn.ReLU(),
            nn.Conv1d(4 * hidden, 1, 1),
            nn.Sigmoid(),
        )

    def forward(self, patches: Tensor, cues: Tensor) -> Pooled:
        """Each is (B, 2, N, channels)."""
        maps = self.head(cues.flatten(0, 1).mT).view(patches.shape[:3])
        before, after = (maps[:, :, None] @ patches)[:, :, 0].unbind(1)
        return Pooled(torch.stack([before, after, after - before], dim=1), maps)


class PoolingMethod(Method):
    """DUDA, and the methods that keep its maps."""

    reads_coordinates = True

    def sparseness(self, batch: Batch, maps: Tensor) -> Tensor:
        """The mean sum of a changed pair's map."""
        sums = maps.float().sum(2).mean(1)
        return (sums * batch.changed).sum() / batch.changed.sum().clamp(min=1)

    def attention(self, compared: Any, tokens: Tensor) -> Tensor:
        return compared.maps[:, None].expand(-1, tokens.shape[1], -1, -1)


class Duda(PoolingMethod):
    title = "DUDA"

    def __init__(self, recipe: Recipe, sizes: Sizes) -> None:
        super().__init__(recipe, sizes)
        self.dual_attention = DualAttention(recipe.model, 2 * self.channels)
        self.decoder = DynamicSpeaker(recipe.model, sizes.vocabulary, self.channels)

    def project(self, features: Tensor) -> Tensor:
        return features

    def compare(self, before: Images, after: Images) -> Pooled:
        patches, difference = side_by_side(before.features, after.features)
        return self.dual_attention(patches, torch.cat([patches, difference], dim=-1))

    def own_losses(self, batch: Batch, compared: Pooled, decoded: Any) -> Losses:
        # The entropy of the speaker's choice is a bonus, so the loss is its negative.
        negentropy = (decoded.choices.exp() * decoded.choices).sum(2, keepdim=True)
        return {
            "attention": self.sparseness(batch, compared.maps),
            "entropy": mean_over(negentropy, batch.real).mean(),
        }


def side_by_side(before: Tensor, after: Tensor) -> tuple[Tensor, Tensor]:
    """Return both images' patches, and their difference beside each: (B, 2, N, C) twice."""
    patches = torch.stack([before, after], dim=1)
    return patches, (after - before)[:, None].expand_as(patches)
