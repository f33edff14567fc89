"""CARD: context-aware difference distilling. HDC-CL grew from it, and holds the parts they share.

B is the batch, N the tokens of an image, and W the width.
"""

import torch
from torch import Tensor, nn

from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.models.base import Batch, Images, Losses, Method, Sizes
from uav_change_caption.training.models.blocks import Attention, prepend
from uav_change_caption.training.models.decoder import Decoded, TransformerDecoder
from uav_change_caption.training.models.hdc_cl import Compared, Contexts, Distillation
from uav_change_caption.training.models.losses import hsic, info_nce

TEMPERATURES = (0.001, 0.5)  # the learned one stays within these


class Card(Method):
    title = "CARD"

    def __init__(self, recipe: Recipe, sizes: Sizes) -> None:
        super().__init__(recipe, sizes)
        width = recipe.model.width
        self.projection = nn.Linear(self.channels, width)
        self.classes = nn.Parameter(0.02 * torch.randn(2, width))  # before, after
        self.positions = nn.Parameter(nn.init.xavier_uniform_(torch.empty(1 + sizes.tokens, width)))
        self.encoder = Attention(recipe.model)
        self.to_common = nn.Linear(width, width)
        self.to_different = nn.ModuleList(nn.Linear(width, width) for _ in range(2))
        self.temperature = nn.Parameter(torch.tensor(recipe.losses.temperature))
        self.distillation = Distillation(recipe.model, in_turn=True)
        self.decoder = TransformerDecoder(recipe.model, sizes.vocabulary)
        self.initialise()

    def project(self, features: Tensor) -> Tensor:
        return self.projection(features)

    def compare(self, before: Images, after: Images) -> Compared:
        contexts = self.decouple(before, side=0), self.decouple(after, side=1)
        return Compared(self.distillation(*contexts), *contexts)

    def decouple(self, images: Images, side: int) -> Contexts:
        """Both contexts (B, W) come from one [CLS], and no patch (B, N, W) is masked."""
        sequence = prepend(self.classes[side], images.features) + self.positions
        encoded = self.encoder(sequence, sequence)
        whole, patches = encoded[:, 0], encoded[:, 1:]
        different = self.to_different[side](whole)
        return Contexts(patches, patches, whole, self.to_common(whole), different)

    def own_losses(self, batch: Batch, compared: Compared, decoded: Decoded) -> Losses:
        recipe, b, a = self.recipe.losses, compared.before, compared.after
        losses = {}
        if recipe.common_context:
            losses["common"] = info_nce(b.common, a.common, self.temperature.clamp(*TEMPERATURES))
        if recipe.hsic:
            losses["hsic"] = hsic(b.different, a.different, recipe.kernel_width)
        return losses
