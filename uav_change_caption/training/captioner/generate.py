"""Generates captions and attention maps from a PyTorch model."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

from uav_change_caption.language.vocabulary import START, Vocabulary
from uav_change_caption.training.data.examples import Example, images_of, pad_rows
from uav_change_caption.training.models.base import Method
from uav_change_caption.training.models.beam_search import search

HYPOTHESES_AT_ONCE = 64


def captions(
    model: Method, examples: Sequence[Example], vocabulary: Vocabulary, beam: int = 1
) -> list[str]:
    """Return what the model says of each example."""
    said: list[list[int]] = []
    size = max(HYPOTHESES_AT_ONCE // beam, 1)
    for start in range(0, len(examples), size):
        some = examples[start : start + size]
        memory = _compare(model, some).memory
        said += search(model.decoder, memory, beam)
    return [vocabulary.text(words) for words in said]


def attention(model: Method, example: Example) -> tuple[np.ndarray, np.ndarray]:
    """Return a map (tokens,) of the before and of the after image. Their peak is 1."""
    maps = sum_attention(model, [example])[0]
    before, after = (maps / maps.max().clamp(min=1e-12)).cpu().numpy()
    return before, after


@torch.no_grad()
def sum_attention(model: Method, examples: Sequence[Example]) -> Tensor:
    """Return each patch's attention (B, 2, N), summed over the words that the model says."""
    compared, most = _compare(model, examples), model.recipe.model.max_words
    said = search(model.decoder, compared.memory)
    tokens = pad_rows([[START, *words][:most] for words in said])
    # A word is chosen as the one before it is read.
    speaking = pad_rows([([1] * len(words) + [0])[:most] for words in said])
    weights = model.attention(compared, tokens.to(model.device))
    return (weights * speaking.to(model.device)[..., None, None]).sum(1)


@torch.no_grad()
def _compare(model: Method, examples: Sequence[Example]) -> Any:
    sides = [e.before for e in examples], [e.after for e in examples]
    return model.compare(*(model.embed(images_of(halves).to(model.device)) for halves in sides))
