"""What the eight methods have in common.

B is the batch, N the tokens of an image, C their channels, T a caption's length, and W the width.
"""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from uav_change_caption.language.vocabulary import PAD
from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.models.blocks import cells_of, mlp
from uav_change_caption.training.models.decoder import Decoder, TransformerDecoder
from uav_change_caption.training.models.losses import direction_alignment, labelled_loss

Losses = dict[str, Tensor]


class Sizes(NamedTuple):
    """What the data decides."""

    tokens: int
    feature_channels: int
    evidence_channels: int  # 0, but for a version 1 run on scenes, whose model is not used
    vocabulary: int
    image_classes: int = 0
    pair_classes: int = 0


class Images(NamedTuple):
    """One image of each pair."""

    features: Tensor  # (B, N, C)
    common: Tensor  # (B, N), True where both images show the same

    def to(self, device: torch.device) -> "Images":
        return Images(self.features.to(device), self.common.to(device))


class Batch(NamedTuple):
    before: Images
    after: Images
    tokens: Tensor  # (B, T): START, the caption, END, then PAD
    targets: Tensor  # (B, T - 1): each next word, then PAD
    reverse_tokens: Tensor  # of the swapped pair; all PAD in a row that has none
    tags: Tensor  # (B, T - 1): each target's word class. Here and below, -1 is unknown.
    image_labels: Tensor  # (B, 2)
    pair_labels: Tensor  # (B,)
    changed: Tensor  # (B,)
    # Find & Perceive's stages set these.
    task: str = "caption"
    wrong_tokens: Tensor | None = None  # (B, captions, any length), for FDA
    regions: Tensor | None = None  # (B, 2, N): WSD's pseudo-labels

    @property
    def real(self) -> Tensor:
        """(B, T - 1), True at each of the decoder's inputs that a word or END follows."""
        return self.tokens[:, 1:] != PAD


class Method(nn.Module, ABC):
    """Embeds each image, compares the two into a memory, and decodes that into words."""

    title: ClassVar[str]
    reads_coordinates: ClassVar[bool] = False  # as two more channels of each patch
    coordinates: Tensor
    decoder: Decoder

    def __init__(self, recipe: Recipe, sizes: Sizes) -> None:
        super().__init__()
        self.recipe, self.sizes = recipe, sizes
        grid = recipe.encoder.tokens
        self.register_buffer("coordinates", 2 * cells_of(grid) / torch.tensor(grid) - 1, False)
        self.channels = sizes.feature_channels + 2 * self.reads_coordinates
        if recipe.model.region_skip:
            self.totals = mlp(self.channels, 2 * recipe.model.width, recipe.model.width)

    @property
    def device(self) -> torch.device:
        return self.coordinates.device

    def forward(self, before: Images, after: Images) -> Tensor:
        """Return the decoder's memory."""
        return self.compare(self.embed(before), self.embed(after)).memory

    def embed(self, images: Images) -> Images:
        features = images.features
        if self.training and (dropout := self.recipe.model.feature_dropout):
            features = features * functional.dropout(torch.ones_like(features[:, :1]), dropout)
        if self.reads_coordinates:
            features = torch.cat([features, self.coordinates.expand(len(features), -1, -1)], -1)
        features = self.project(features)
        if self.recipe.model.region_skip:  # attention takes means, which lose a roof among fields
            different = ~images.common[..., None]
            totals = (different * images.features.relu()).sum(1, keepdim=True)
            features = features + different * self.totals(totals.log1p())
        return Images(features, images.common)

    @abstractmethod
    def project(self, features: Tensor) -> Tensor:
        """The steps that are the same for an image whether it comes before or after."""

    @abstractmethod
    def compare(self, before: Images, after: Images) -> Any:
        """From embedded images to a tuple: the `memory`, and what `own_losses` needs."""

    @abstractmethod
    def own_losses(self, batch: Batch, compared: Any, decoded: Any) -> Losses:
        """Return the method's auxiliary losses, unweighted."""

    def losses(self, batch: Batch) -> Losses:
        """Return each loss that is switched on, and their weighted sum as "total"."""
        before, after = self.embed(batch.before), self.embed(batch.after)
        compared = self.compare(before, after)
        decoded = self.decoder(batch.tokens[:, :-1], compared.memory)
        caption = labelled_loss(decoded.logits, batch.targets, unknown=PAD)
        extra = self.own_losses(batch, compared, decoded)
        if self.recipe.losses.hcm_occ:
            backwards = self.compare(after, before).memory
            visual = self.visual_direction(compared.memory, backwards)
            textual, telling = self.textual_direction(batch.tokens, batch.reverse_tokens)
            margin = self.recipe.losses.margin
            extra["align"] = direction_alignment(visual[telling], textual[telling], margin)
            if self.recipe.losses.both_ways:
                logits = self.decoder(batch.reverse_tokens[:, :-1], backwards).logits
                caption = (caption + labelled_loss(logits, batch.reverse_tokens[:, 1:], PAD)) / 2
        return {"total": caption + self.weighted_sum(extra), "caption": caption, **extra}

    def weighted_sum(self, losses: Losses) -> Tensor:
        recipe = self.recipe.losses
        terms = (recipe.weights.get(name, recipe.weight) * loss for name, loss in losses.items())
        return sum(terms, torch.zeros((), device=self.device))

    def visual_direction(self, memory: Tensor, backwards: Tensor) -> Tensor:
        return self.decoder.memory_vector(memory) - self.decoder.memory_vector(backwards)

    def textual_direction(self, tokens: Tensor, reverse: Tensor) -> tuple[Tensor, Tensor]:
        """Return the direction, and the rows that have a reverse caption unlike the forward one."""
        telling = (reverse != PAD).any(1) & (reverse != tokens).any(1)
        # A caption of the greatest length has no position left for its END.
        both = torch.cat([tokens, reverse])[:, : self.recipe.model.max_words]
        forwards, backwards = self.decoder.sentence_vector(both).chunk(2)
        return forwards - backwards, telling

    def attention(self, compared: Any, tokens: Tensor) -> Tensor:
        """Return where in each image the model looks as it reads each token: (B, T, 2, N).

        By default a token of the memory stands for the same patch of both images.
        """
        assert isinstance(self.decoder, TransformerDecoder)
        return self.decoder.attention(tokens, compared.memory)[:, :, None].expand(-1, -1, 2, -1)

    def initialise(self) -> None:
        """Set the first weights, once every part is built."""
        for module in self.modules():
            if isinstance(module, nn.Linear):
                nn.init.xavier_uniform_(module.weight)
