"""DIRL+CCR: channels that a distractor cannot move, and words contrasted with what they attend to.

B is the batch, N the tokens of an image, and W the width.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.models.base import Batch, Images, Losses, Method, Sizes
from uav_change_caption.training.models.blocks import (
    Attention,
    Fuse,
    GridPositions,
    mean_over,
    mlp,
)
from uav_change_caption.training.models.decoder import Decoded, TransformerDecoder
from uav_change_caption.training.models.losses import diagonal_loss

LAYERS = 2
OFF_DIAGONAL_WEIGHT = 0.003


class Differenced(NamedTuple):
    memory: Tensor  # (B, N, W), as is each image below
    embedded: tuple[Tensor, Tensor]


class Dirl(Method):
    title = "DIRL+CCR"
    reads_coordinates = True

    def __init__(self, recipe: Recipe, sizes: Sizes) -> None:
        super().__init__(recipe, sizes)
        model = recipe.model
        self.projection = nn.Linear(self.channels, model.width)
        self.positions = GridPositions(recipe.encoder.tokens, model.width)
        self.expander = mlp(model.width, model.feed_forward, model.width)
        self.layers = nn.ModuleList(Attention(model) for _ in range(LAYERS))
        self.fuse = Fuse(model, normalised=True)
        self.decoder = TransformerDecoder(model, sizes.vocabulary)
        self.initialise()

    def project(self, features: Tensor) -> Tensor:
        return self.positions(self.projection(features))

    def compare(self, before: Images, after: Images) -> Differenced:
        b, a = embedded = before.features, after.features
        for layer in self.layers:
            b, a = layer(b, a), layer(a, b)
        return Differenced(self.fuse(before.features - b, after.features - a), embedded)

    def own_losses(self, batch: Batch, compared: Differenced, decoded: Decoded) -> Losses:
        words, seen = (mean_over(states, batch.real) for states in (decoded.read, decoded.seen))
        scores = (words @ seen.T).float()
        return {
            "dirl": decorrelation(*map(self.expander, compared.embedded)),
            "ccr": diagonal_loss((scores + scores.T) / 2 / self.recipe.losses.temperature),
        }


def decorrelation(before: Tensor, after: Tensor) -> Tensor:
    """Each channel should follow itself from one image to the other, and no other channel."""
    count = before.shape[0] * before.shape[1]
    b, a = (  # (W, B × N), each channel standardised
        functional.layer_norm(side.flatten(0, 1).T.float(), (count,)) for side in (before, after)
    )
    correlation = ((b / count) @ a.T).float()
    itself = torch.eye(len(correlation), device=correlation.device)
    weights = itself + OFF_DIAGONAL_WEIGHT * (1 - itself)
    return (weights * (correlation - itself).square()).sum()
