"""Losses that methods share. Those that compare the rows of a batch are zero with under two."""

import torch
from torch import Tensor
from torch.nn import functional


def labelled_loss(logits: Tensor, labels: Tensor, unknown: int = -1) -> Tensor:
    """Mean cross-entropy over the labels that are known, which may be none."""
    total = functional.cross_entropy(
        logits.flatten(0, -2).float(), labels.flatten(), ignore_index=unknown, reduction="sum"
    )
    return total / (labels != unknown).sum().clamp(min=1)


def diagonal_loss(scores: Tensor) -> Tensor:
    """Cross-entropy of each row of (B, B) scores against its own column."""
    if len(scores) < 2:
        return scores.new_zeros((), dtype=torch.float32)
    return labelled_loss(scores, torch.arange(len(scores), device=scores.device))


def two_way_loss(scores: Tensor) -> Tensor:
    return (diagonal_loss(scores) + diagonal_loss(scores.T)) / 2


def info_nce(before: Tensor, after: Tensor, temperature: float | Tensor) -> Tensor:
    """Draw each pair's two (B, W) contexts together, and apart from other pairs'."""
    return two_way_loss(l2_normalize(before) @ l2_normalize(after).T / temperature)


def hsic(before: Tensor, after: Tensor, kernel_width: float) -> Tensor:
    """How much two (B, W) contexts depend on each other, with Gaussian kernels."""
    count = len(before)
    if count < 2:
        return before.new_zeros((), dtype=torch.float32)
    centring = torch.eye(count, device=before.device) - 1 / count
    first, second = (
        torch.exp(-(2 - 2 * rows @ rows.T) / kernel_width) @ centring
        for rows in (l2_normalize(before), l2_normalize(after))
    )
    return torch.trace((first @ second).float()) / (count - 1) ** 2


def direction_alignment(visual: Tensor, textual: Tensor, margin: float) -> Tensor:
    """HCM-OCC: how a swap changes the memory should match how it changes the caption."""
    if len(visual) < 2:
        return visual.new_zeros((), dtype=torch.float32)
    visual, textual = l2_normalize(visual), l2_normalize(textual)
    offset = int(torch.randint(1, len(visual), ()))
    matched = (visual * textual).sum(1)
    other_text = (visual * textual.roll(offset, 0)).sum(1)
    other_images = (visual.roll(offset, 0) * textual).sum(1)
    return (
        (margin - matched + other_text).relu() + (margin - matched + other_images).relu()
    ).mean()


def l2_normalize(rows: Tensor) -> Tensor:
    return functional.normalize(rows.float(), dim=-1)
