"""Find & Perceive, in the paper's order. Its stages are in captioner/schedule.py.

B is the batch, N the patches of an image, T a caption's length, and W the width.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from uav_change_caption.training.config.recipe import Recipe
from uav_change_caption.training.models import pretraining
from uav_change_caption.training.models.base import Batch, Images, Losses, Method, Sizes
from uav_change_caption.training.models.blocks import prepend, sinusoids
from uav_change_caption.training.models.joint import Block, Joined, JointTransformer
from uav_change_caption.training.models.losses import l2_normalize, labelled_loss


class Enhanced(NamedTuple):
    memory: Tensor  # (B, 2 + 2N, W): [IMG1], its patches, [IMG2], its patches


class FindAndPerceive(Method):
    title = "Find & Perceive"
    decoder: JointTransformer
    positions: Tensor

    def __init__(self, recipe: Recipe, sizes: Sizes) -> None:
        super().__init__(recipe, sizes)
        model, own, width = recipe.model, recipe.find_and_perceive, recipe.model.width
        self.projection = nn.Linear(self.channels, width)
        self.marks = nn.Parameter(torch.randn(2, width))  # [IMG1], [IMG2]
        self.types = nn.Parameter(0.02 * torch.randn(2, width))
        self.register_buffer("positions", sinusoids(1 + sizes.tokens, width), False)
        self.input_norm = nn.Sequential(nn.LayerNorm(width), nn.Dropout(model.dropout))

        self.fgfl = nn.ModuleList(
            nn.Sequential(*(Block(model) for _ in range(own.fgfl_layers)))
            for _ in range(1 if own.shared_fgfl else 2)
        )
        # One image cannot show a type of change, so a pair's class is read from both.
        self.classifier = (
            nn.Linear(width, sizes.image_classes)
            if sizes.image_classes
            else nn.Linear(2 * width, max(sizes.pair_classes, 1))
        )
        self._de = [Block(model) for _ in range(own.de_layers if own.de else 0)]
        self.de = nn.ModuleList(self._de)
        self.decoder = JointTransformer(model, sizes.vocabulary)
        self.discriminator = nn.Linear(width, 1)
        self.to_features = nn.Sequential(nn.Linear(width, width), nn.GELU(), nn.LayerNorm(width))
        self.initialise()

    def project(self, features: Tensor) -> Tensor:
        # Normalised, so that faint features are not drowned by the sinusoids added to them.
        return functional.layer_norm(self.projection(features), [self.recipe.model.width])

    def fine_grained(self, images: Images, side: int) -> Tensor:
        """Eq. 2 and 3: (B, N, W) to (B, 1 + N, W)."""
        sequence = prepend(self.marks[side], images.features) + self.positions + self.types[side]
        return self.fgfl[side % len(self.fgfl)](self.input_norm(sequence))

    def enhance(self, own: Tensor, other: Tensor) -> Tensor:
        """Eq. 5."""
        states = own
        for block in self._de:
            states = block(states, block.keys_and_values(other))
        return own + states if self._de else own

    def compare(self, before: Images, after: Images) -> Enhanced:
        b, a = self.fine_grained(before, side=0), self.fine_grained(after, side=1)
        return Enhanced(torch.cat([self.enhance(b, a), self.enhance(a, b)], dim=1))

    def attention(self, compared: Enhanced, tokens: Tensor) -> Tensor:
        return self.decoder.attention(tokens, compared.memory).unflatten(2, (2, -1))[..., 1:]

    def losses(self, batch: Batch) -> Losses:
        if batch.task == "caption":
            return super().losses(batch)
        tasks = {"mlm": self.mlm, "mvcl": self.mvcl, "fda": self.fda, "fgfl": self.classification}
        losses = {batch.task: tasks[batch.task](batch)}
        return {"total": self.weighted_sum(losses), **losses}

    def own_losses(self, batch: Batch, compared: Enhanced, decoded: Joined) -> Losses:
        """WSD: tell from each patch's output whether the model's own caption attended to it."""
        if batch.regions is None:
            return {}
        logits = self.discriminator(_patches(decoded.images))[..., 0].float()
        return {"wsd": functional.binary_cross_entropy_with_logits(logits, batch.regions.float())}

    def classification(self, batch: Batch) -> Tensor:
        """Eq. 4 and 7."""
        sides = enumerate(map(self.embed, (batch.before, batch.after)))
        marks = torch.stack([self.fine_grained(images, side)[:, 0] for side, images in sides], 1)
        if self.sizes.image_classes:
            return labelled_loss(self.classifier(marks), batch.image_labels)
        return labelled_loss(self.classifier(marks.flatten(1)), batch.pair_labels)

    def mlm(self, batch: Batch) -> Tensor:
        """Masked language modelling: restore hidden words."""
        shown, masked, labels = pretraining.mask_words(batch, self.sizes.vocabulary)
        outputs = self.decoder.bidirectional(shown, self(batch.before, batch.after), masked)
        return labelled_loss(self.decoder.output(outputs.words), labels)

    def mvcl(self, batch: Batch) -> Tensor:
        """Masked visual contrastive learning: tell the features of one image's hidden patches."""
        features = torch.stack([batch.before.features, batch.after.features], 1)  # (B, 2, N, C)
        hidden = pretraining.mask_patches(features)
        before, after = features.masked_fill(hidden[..., None], 0).unbind(1)
        memory = self(batch.before._replace(features=before), batch.after._replace(features=after))
        outputs = _patches(self.decoder.bidirectional(batch.tokens, memory).images)
        told = self.to_features(outputs) @ self.projection.weight
        return pretraining.patch_contrast(told, features, hidden, self.recipe.losses.temperature)

    def fda(self, batch: Batch) -> Tensor:
        """Fine-grained difference aligning: pick the pair's caption from among wrong ones."""
        assert batch.wrong_tokens is not None
        memory, scores = self(batch.before, batch.after), []
        for tokens in (batch.tokens, *batch.wrong_tokens.unbind(1)):
            outputs = self.decoder.bidirectional(tokens, memory)
            marks = outputs.images.unflatten(1, (2, -1))[:, :, 0].mean(1)
            scores.append((l2_normalize(marks) * l2_normalize(outputs.sentence)).sum(1))
        logits = torch.stack(scores, dim=1) / self.recipe.losses.temperature
        return -logits.log_softmax(1)[:, 0].mean()


def _patches(outputs: Tensor) -> Tensor:
    """(B, 2 + 2N, W) to (B, 2, N, W): without [IMG1] and [IMG2]."""
    return outputs.unflatten(1, (2, -1))[:, :, 1:]
