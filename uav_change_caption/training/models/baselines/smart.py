"""SMART, in its Transformer version: relations within and between images, and a gate by tags.

B is the batch, N the tokens of an image, H the heads, D a head's width, and W the model's.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from uav_change_caption.training.config.methods import ModelRecipe
from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.models.base import Batch, Images, Losses, Sizes
from uav_change_caption.training.models.baselines.duda import PoolingMethod
from uav_change_caption.training.models.baselines.srdrl import RelationPooling
from uav_change_caption.training.models.blocks import Attention, cells_of, prepend
from uav_change_caption.training.models.decoder import Decoded, TransformerDecoder
from uav_change_caption.training.models.losses import labelled_loss, two_way_loss

REACH = 3  # offsets beyond it share the outermost of 7×7 buckets


class Related(NamedTuple):
    memory: Tensor  # (B, 3, W)
    maps: Tensor  # (B, 2, N)
    class_b: Tensor  # (B, W)
    class_a: Tensor


class RelativeAttention(Attention):
    """Self-attention whose queries, keys and values each learn a term for two patches' offset."""

    buckets: Tensor

    def __init__(self, recipe: ModelRecipe, grid: tuple[int, int]) -> None:
        super().__init__(recipe)
        side, cells = 2 * REACH + 1, cells_of(grid)
        rows, columns = ((cells[:, None] - cells).clamp(-REACH, REACH) + REACH).unbind(-1)
        self.register_buffer("buckets", rows * side + columns, False)
        self.terms = nn.Parameter(0.02 * torch.randn(side**2, 3, recipe.width // recipe.heads))

    def mix(self, states: Tensor, kept: Tensor, allowed: Tensor | None = None) -> Tensor:
        queries, (keys, values) = self.queries(states), kept.unbind(1)  # (B, H, N, D)
        on_query, on_key, on_value = self.terms[self.buckets].unbind(2)  # (N, N, D)
        scores = (
            queries @ keys.mT
            + torch.einsum("bhid,ijd->bhij", queries, on_key)
            + torch.einsum("bhjd,ijd->bhij", keys, on_query)
        )
        weights = (scores / keys.shape[-1] ** 0.5).softmax(-1)
        heads = weights @ values + torch.einsum("bhij,ijd->bhid", weights, on_value)
        return self.output(heads.transpose(1, 2).flatten(2))


class Smart(PoolingMethod):
    title = "SMART"

    def __init__(self, recipe: Recipe, sizes: Sizes) -> None:
        super().__init__(recipe, sizes)
        model, width = recipe.model, recipe.model.width
        self.projection = nn.Linear(self.channels, width)
        self.norm = nn.Sequential(nn.LayerNorm(width), nn.Dropout(model.dropout))
        self.within = RelativeAttention(model, recipe.encoder.tokens)
        self.classes = nn.Parameter(0.02 * torch.randn(2, width))  # before, after
        self.between = Attention(model)
        self.to_contrast = nn.Linear(width, width // 2)
        self.pooling = RelationPooling(model, width)
        self.to_memory = nn.Sequential(
            nn.Linear(width, width), nn.Dropout(model.dropout), nn.ReLU()
        )
        self.decoder = TransformerDecoder(model, sizes.vocabulary, gated=True)
        self.initialise()

    def project(self, features: Tensor) -> Tensor:
        patches = self.norm(self.projection(features))
        return self.within(patches, patches)

    def compare(self, before: Images, after: Images) -> Related:
        b, a = prepend(self.classes[0], before.features), prepend(self.classes[1], after.features)
        b = self.between(b, a)  # (B, 1 + N, W)
        a = self.between(a, b)
        pooled = self.pooling(b[:, 1:], a[:, 1:])
        return Related(self.to_memory(pooled.memory), pooled.maps, b[:, 0], a[:, 0])

    def own_losses(self, batch: Batch, compared: Related, decoded: Decoded) -> Losses:
        scores = self.to_contrast(compared.class_b) @ self.to_contrast(compared.class_a).T
        return {
            "attention": self.sparseness(batch, compared.maps),
            "tags": labelled_loss(decoded.tags, batch.tags),
            "nce": two_way_loss(scores.float() / self.recipe.losses.temperature),
        }
