"""The changed regions that Find & Perceive's WSD learns: where the model's own captions looked."""

from collections.abc import Sequence

import torch
from torch import Tensor

from uav_change_caption.training.captioner.generate import sum_attention
from uav_change_caption.training.data.examples import Example
from uav_change_caption.training.models.base import Method

PAPER_PATCHES = 49


def regions_of(attention: Tensor, threshold: float, rescaled: bool) -> Tensor:
    """Eq. 6, on summed attention (B, 2, N).

    Rescaled, an image's mean is that of 49 shares, so that a threshold means the same on any grid.
    """
    if rescaled:
        attention = attention / attention.mean(2, keepdim=True).clamp(min=1e-12) / PAPER_PATCHES
    return attention > threshold


class PseudoLabels:
    """One round's labels. The `teacher` is frozen, so a pair is labelled only once it is drawn."""

    def __init__(self, teacher: Method, threshold: float) -> None:
        self.teacher, self._threshold = teacher.eval(), threshold
        self._known: dict[Example, Tensor] = {}

    def of(self, examples: Sequence[Example]) -> Tensor:
        if new := [example for example in examples if example not in self._known]:
            attention = sum_attention(self.teacher, new)
            rescaled = self.teacher.recipe.find_and_perceive.rescaled_attention
            labels = regions_of(attention, self._threshold, rescaled).cpu()
            self._known.update(zip(new, labels, strict=True))
        return torch.stack([self._known[example] for example in examples])
