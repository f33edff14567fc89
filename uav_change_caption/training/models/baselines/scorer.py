"""SCORER+CBR: each image is rebuilt from the other, and the caption must lead from one to the next.

B is the batch, N the tokens of an image, and W the width.
"""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn

from uav_change_caption.training.config.methods import ModelRecipe
from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.models.base import Batch, Images, Losses, Method, Sizes
from uav_change_caption.training.models.blocks import (
    Attention,
    Fuse,
    GridPositions,
    MultiHead,
    mean_over,
)
from uav_change_caption.training.models.decoder import Decoded, TransformerDecoder
from uav_change_caption.training.models.losses import diagonal_loss, two_way_loss

LAYERS = 2
MAX_SCALE = 100


class Rebuilt(NamedTuple):
    memory: Tensor  # (B, N, W), as is each image below
    embedded: tuple[Tensor, Tensor]
    last_inputs: tuple[Tensor, Tensor]  # of the last cross-attention


class TokenMatch(nn.Module):
    """Scores every two images of a batch (B, B) by their tokens' best matches."""

    def __init__(self) -> None:
        super().__init__()
        self.log_scale = nn.Parameter(torch.ones(()))

    def forward(self, queries: Tensor, keys: Tensor) -> Tensor:
        products = torch.einsum("aiw,bjw->abij", queries, keys)
        # Not amax, which would keep all the products for the backward pass.
        rows, columns = (products.max(axis).values.float().mean(2) for axis in (3, 2))
        return (rows + columns) / 2 * self.log_scale.clamp(max=math.log(MAX_SCALE)).exp()


class BackwardReasoning(nn.Module):
    """CBR: imagines the after image from the before image and the caption."""

    def __init__(self, recipe: ModelRecipe) -> None:
        super().__init__()
        self.join = nn.Linear(2 * recipe.width, recipe.width)
        self.attention = MultiHead(recipe)
        self.query, self.key = (nn.Linear(recipe.width, recipe.width) for _ in range(2))
        self.match = TokenMatch()

    def forward(self, sentence: Tensor, before: Tensor, after: Tensor) -> Tensor:
        joined = self.join(torch.cat([before, sentence[:, None].expand_as(before)], dim=-1))
        imagined = self.attention.mix(joined, self.attention.keys_and_values(joined))
        return two_way_loss(self.match(self.query(imagined), self.key(after)))


class Scorer(Method):
    title = "SCORER+CBR"
    reads_coordinates = True

    def __init__(self, recipe: Recipe, sizes: Sizes) -> None:
        super().__init__(recipe, sizes)
        model = recipe.model
        self.projection = nn.Linear(self.channels, model.width)
        self.positions = GridPositions(recipe.encoder.tokens, model.width)
        self._layers = [Attention(model, projected=False) for _ in range(LAYERS)]
        self.layers = nn.ModuleList(self._layers)
        self.match = TokenMatch()
        self.fuse = Fuse(model)
        self.decoder = TransformerDecoder(model, sizes.vocabulary)
        self.cbr = BackwardReasoning(model)
        self.initialise()

    def project(self, features: Tensor) -> Tensor:
        return self.positions(self.projection(features))

    def compare(self, before: Images, after: Images) -> Rebuilt:
        b, a = embedded = before.features, after.features
        for layer in self._layers:
            inputs = b, a
            b, a = layer(b, a), layer(a, b)
        return Rebuilt(self.fuse(b, a), embedded, inputs)

    def own_losses(self, batch: Batch, compared: Rebuilt, decoded: Decoded) -> Losses:
        last, (b, a) = self._layers[-1], compared.last_inputs

        def one_way(first: Tensor, second: Tensor) -> Tensor:
            keys, _ = last.key_value(second).chunk(2, dim=-1)
            return diagonal_loss(self.match(last.query(first), keys))

        return {
            "match": (one_way(b, a) + one_way(a, b)) / 2,
            "cbr": self.cbr(mean_over(decoded.final, batch.real), *compared.embedded),
        }
