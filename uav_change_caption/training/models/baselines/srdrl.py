"""SRDRL: DUDA, with self-attention, a gated relation of each patch to the difference, and tags.

B is the batch, N the tokens of an image, and C half of the model's width.
"""

import torch
from torch import Tensor, nn

from uav_change_caption.training.config.methods import ModelRecipe
from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.models.base import Batch, Images, Losses, Sizes
from uav_change_caption.training.models.baselines.duda import (
    DualAttention,
    Pooled,
    PoolingMethod,
    side_by_side,
)
from uav_change_caption.training.models.baselines.speaker import DynamicSpeaker, Spoken
from uav_change_caption.training.models.blocks import Attention
from uav_change_caption.training.models.losses import labelled_loss


class RelationPooling(nn.Module):
    """Relates each patch to the difference at its place, and pools by DUDA's maps."""

    def __init__(self, recipe: ModelRecipe, channels: int) -> None:
        super().__init__()
        self.gate, self.candidate = (nn.Linear(2 * channels, channels) for _ in range(2))
        self.dropout = nn.Dropout(recipe.dropout)
        self.dual_attention = DualAttention(recipe, 3 * channels)

    def forward(self, before: Tensor, after: Tensor) -> Pooled:
        patches, difference = side_by_side(before, after)
        cues = torch.cat([patches, difference], dim=-1)  # (B, 2, N, 2C)
        gate, candidate = self.gate(cues).sigmoid(), self.candidate(cues).tanh()
        relation = self.dropout(gate) * self.dropout(candidate)
        return self.dual_attention(patches, torch.cat([cues, relation], dim=-1))


class Srdrl(PoolingMethod):
    title = "SRDRL"

    def __init__(self, recipe: Recipe, sizes: Sizes) -> None:
        super().__init__(recipe, sizes)
        narrow = recipe.model.model_copy(update={"width": recipe.model.width // 2})
        self.projection = nn.Linear(self.channels, narrow.width)
        self.self_relation = Attention(narrow, projected=False)
        self.pooling = RelationPooling(recipe.model, narrow.width)
        self.decoder = DynamicSpeaker(recipe.model, sizes.vocabulary, narrow.width, gated=True)
        self.initialise()

    def project(self, features: Tensor) -> Tensor:
        patches = self.projection(features)
        return self.self_relation(patches, patches)

    def compare(self, before: Images, after: Images) -> Pooled:
        return self.pooling(before.features, after.features)

    def own_losses(self, batch: Batch, compared: Pooled, decoded: Spoken) -> Losses:
        return {
            "attention": self.sparseness(batch, compared.maps),
            "tags": labelled_loss(decoded.tags, batch.tags),
        }
