"""The projection that a describer's model sees the frames through."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from uav_change_caption.training.config.describer import DescriberRecipe
from uav_change_caption.vision.patches import COLOUR_CHANNELS

COLOUR_WIDTH = 48


class PatchEmbedding(nn.Module):
    """From a patch's backbone features and the colour of its pixels to a few channels."""

    mean: Tensor
    spread: Tensor

    def __init__(self, channels: int, recipe: DescriberRecipe) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(channels))
        self.register_buffer("spread", torch.ones(channels))
        self.of_features = nn.Linear(channels, recipe.hidden)
        self.of_colours = nn.Sequential(
            nn.Linear(COLOUR_CHANNELS, COLOUR_WIDTH),
            nn.GELU(),
            nn.Linear(COLOUR_WIDTH, recipe.hidden),
        )
        self.output = nn.Linear(recipe.hidden, recipe.channels)

    def forward(self, patches: Tensor, colours: Tensor) -> Tensor:
        """(P, channels) and (P, COLOUR_CHANNELS) to (P, its own channels)."""
        hidden = self.of_features((patches - self.mean) / self.spread) + self.of_colours(colours)
        return functional.layer_norm(
            self.output(functional.gelu(hidden)), [self.output.out_features]
        )
