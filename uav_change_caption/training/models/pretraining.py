"""Masking for Find & Perceive's pre-training. B is the batch, N the patches, and T the words."""

import torch
from torch import Tensor
from torch.nn import functional

from uav_change_caption.language.vocabulary import END
from uav_change_caption.training.models.base import Batch
from uav_change_caption.training.models.losses import l2_normalize, labelled_loss

HIDDEN_SHARE = 0.15
MASKED_SHARE, REPLACED_SHARE = 0.8, 0.1  # of the hidden words; the rest stay as they are


def mask_words(batch: Batch, vocabulary_size: int) -> tuple[Tensor, Tensor, Tensor]:
    """Return the tokens to show, where to show [MASK], and the labels, -1 where nothing is asked.

    Each is (B, T).
    """
    tokens, learned = batch.tokens, functional.pad(batch.targets, (1, 0))
    luck, fate = torch.rand(2, *tokens.shape, device=tokens.device)
    words, end = _some_of(learned > END), (learned == END) & (luck < HIDDEN_SHARE)
    replaced = words & (fate >= 1 - REPLACED_SHARE)
    shown = torch.where(replaced, torch.randint_like(tokens, END + 1, vocabulary_size), tokens)
    return shown, (words & (fate < MASKED_SHARE)) | end, tokens.masked_fill(~(words | end), -1)


def mask_patches(features: Tensor) -> Tensor:
    """Return (B, 2, N), True at some patches of one image of each pair."""
    batch, _, count, _ = features.shape
    sides = functional.one_hot(torch.randint(2, (batch,), device=features.device), 2).bool()
    return _some_of(sides.repeat_interleave(count, dim=1)).view(batch, 2, count)


def patch_contrast(told: Tensor, features: Tensor, hidden: Tensor, temperature: float) -> Tensor:
    """A hidden patch's output should be like it, and unlike other hidden ones and other outputs."""
    candidates = l2_normalize(torch.cat([features[hidden], told[~hidden]]))
    scores = l2_normalize(told[hidden]) @ candidates.T / temperature
    return labelled_loss(scores, torch.arange(len(scores), device=scores.device))


def _some_of(eligible: Tensor) -> Tensor:
    """Draw a share of each row's eligible places, and at least one if it has any."""
    counts = (HIDDEN_SHARE * eligible.sum(1, keepdim=True)).round().clamp(min=1)
    luck = torch.rand(eligible.shape, device=eligible.device).masked_fill(~eligible, 2)
    return (luck.argsort(1).argsort(1) < counts) & eligible
