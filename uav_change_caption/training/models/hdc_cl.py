"""HDC-CL, in the paper's order. Shift voting, its second step, is in vision/masks.py.

HCM-OCC, its last, is in base.py, as any method may have it.
B is the batch, N the tokens of an image, and W the model's width.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from uav_change_caption.training.config.methods import ModelRecipe
from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.models.base import Batch, Images, Losses, Method, Sizes
from uav_change_caption.training.models.blocks import Attention, Fuse
from uav_change_caption.training.models.decoder import Decoded, TransformerDecoder
from uav_change_caption.training.models.losses import hsic, info_nce


class Contexts(NamedTuple):
    """One image after DALT and decoupling. Each context is (B, W)."""

    patches: Tensor  # (B, N, W)
    common_patches: Tensor  # the same, zeroed in the different region
    whole: Tensor
    common: Tensor
    different: Tensor


class Compared(NamedTuple):
    memory: Tensor  # (B, N, W)
    before: Contexts
    after: Contexts


class Dalt(nn.Module):
    """Encodes the whole image, its common region and its different region in one pass."""

    def __init__(self, recipe: ModelRecipe) -> None:
        super().__init__()
        self.classes = nn.Parameter(0.02 * torch.randn(2, 3, recipe.width))  # before, after
        self.attention = Attention(recipe)

    def forward(self, patches: Tensor, regions: Tensor, side: int) -> tuple[Tensor, Tensor]:
        """From patches and their regions (B, 3, N) to patches (B, N, W) and [CLS] (B, 3, W)."""
        batch, count, _ = patches.shape
        # Each [CLS] sees itself and its region, so no row is empty. Patches see the first [CLS].
        itself = torch.eye(3, device=regions.device).expand(batch, 3, 3) > 0
        class_rows = torch.cat([itself, regions], dim=2)
        allowed = torch.cat([class_rows, class_rows[:, :1].expand(-1, count, -1)], dim=1)

        sequence = torch.cat([self.classes[side].expand(batch, -1, -1), patches], dim=1)
        encoded = self.attention(sequence, sequence, allowed[:, None])
        return encoded[:, 3:], encoded[:, :3]


class Distillation(nn.Module):
    """Takes from each image what the other explains, and fuses the rest into the memory."""

    def __init__(self, recipe: ModelRecipe, in_turn: bool = False) -> None:
        """`in_turn` is CARD's way: the after image attends to what the before image became."""
        super().__init__()
        self.in_turn = in_turn
        self.fuse_common = Fuse(recipe)
        self.attention = Attention(recipe)
        self.fuse_before, self.fuse_after, self.fuse_both = (Fuse(recipe) for _ in range(3))

    def forward(self, before: Contexts, after: Contexts) -> Tensor:
        common_b = self.fuse_common(before.common[:, None], before.common_patches)
        common_a = self.fuse_common(after.common[:, None], after.common_patches)
        explained_b = self.attention(common_b, common_a)
        explained_a = self.attention(common_a, explained_b if self.in_turn else common_b)
        return self.fuse_both(
            self.fuse_before(before.different[:, None], before.patches - explained_b),
            self.fuse_after(after.different[:, None], after.patches - explained_a),
        )


class HdcCl(Method):
    title = "HDC-CL"

    def __init__(self, recipe: Recipe, sizes: Sizes) -> None:
        super().__init__(recipe, sizes)
        width = recipe.model.width
        self.projection = nn.Linear(self.channels, width)
        self.positions = nn.Parameter(nn.init.xavier_uniform_(torch.empty(sizes.tokens, width)))
        self.dalt = Dalt(recipe.model)
        self.to_whole, self.to_common = (nn.Linear(width, width) for _ in range(2))
        self.to_different = nn.ModuleList(nn.Linear(width, width) for _ in range(2))
        self.distillation = Distillation(recipe.model)
        if recipe.model.region_skip:
            self.skips = nn.ModuleList(nn.Linear(width, width) for _ in range(2))
        self.decoder = TransformerDecoder(recipe.model, sizes.vocabulary)
        self.initialise()

    def project(self, features: Tensor) -> Tensor:
        return self.projection(features) + self.positions

    def compare(self, before: Images, after: Images) -> Compared:
        contexts = self.decouple(before, side=0), self.decouple(after, side=1)
        memory = self.distillation(*contexts)
        if self.recipe.model.region_skip:  # or a small model mixes what enters with what leaves
            for skip, images in zip(self.skips, (before, after), strict=True):
                memory = memory + self.regions(images.common)[:, 2, :, None] * skip(images.features)
        return Compared(memory, *contexts)

    def regions(self, common: Tensor) -> Tensor:
        """Return the whole, common and different regions (B, 3, N). With no mask, each is all."""
        everything = torch.ones_like(common)
        if self.recipe.masks.mode == "none":
            return torch.stack([everything] * 3, dim=1)
        return torch.stack([everything, common, ~common], dim=1)

    def decouple(self, images: Images, side: int) -> Contexts:
        regions = self.regions(images.common)
        patches, classes = self.dalt(images.features, regions, side)
        whole, common, different = classes.unbind(1)
        return Contexts(
            patches,
            regions[:, 1, :, None] * patches,
            self.to_whole(whole),
            self.to_common(common),
            self.to_different[side](different),
        )

    def own_losses(self, batch: Batch, compared: Compared, decoded: Decoded) -> Losses:
        recipe, b, a = self.recipe.losses, compared.before, compared.after
        # An empty region's [CLS] is one constant for every such pair, so those rows are left out.
        filled = self.regions(batch.before.common).any(2) & self.regions(batch.after.common).any(2)
        _, overlap, differ = filled.unbind(1)
        losses = {}
        if recipe.global_context:
            losses["global"] = info_nce(b.whole, a.whole, recipe.temperature)
        if recipe.common_context:
            losses["common"] = info_nce(b.common[overlap], a.common[overlap], recipe.temperature)
        if recipe.hsic:
            losses["hsic"] = hsic(b.different[differ], a.different[differ], recipe.kernel_width)
        return losses
