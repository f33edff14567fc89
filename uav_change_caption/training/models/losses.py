"""HDC-CL's auxiliary losses. Each compares the rows of a batch, so with under two it is zero."""

import torch
from torch import Tensor
from torch.nn import functional


def info_nce(before: Tensor, after: Tensor, temperature: float) -> Tensor:
    """Draw each pair's two (B, W) contexts together, and apart from other pairs'."""
    if len(before) < 2:
        return before.new_zeros((), dtype=torch.float32)
    scores = _unit(before) @ _unit(after).T / temperature
    targets = torch.arange(len(scores), device=scores.device)
    both_ways = [functional.cross_entropy(side, targets) for side in (scores, scores.T)]
    return torch.stack(both_ways).mean()


def hsic(before: Tensor, after: Tensor, kernel_width: float) -> Tensor:
    """How much two (B, W) contexts depend on each other, with Gaussian kernels."""
    count = len(before)
    if count < 2:
        return before.new_zeros((), dtype=torch.float32)
    centring = torch.eye(count, device=before.device) - 1 / count
    first, second = (
        torch.exp(-(2 - 2 * rows @ rows.T) / kernel_width) @ centring
        for rows in (_unit(before), _unit(after))
    )
    return torch.trace((first @ second).float()) / (count - 1) ** 2


def direction_alignment(visual: Tensor, textual: Tensor, margin: float) -> Tensor:
    """HCM-OCC: how a swap changes the memory should match how it changes the caption."""
    if len(visual) < 2:
        return visual.new_zeros((), dtype=torch.float32)
    visual, textual = _unit(visual), _unit(textual)
    offset = int(torch.randint(1, len(visual), ()))
    matched = (visual * textual).sum(1)
    other_text = (visual * textual.roll(offset, 0)).sum(1)
    other_images = (visual.roll(offset, 0) * textual).sum(1)
    return (
        (margin - matched + other_text).relu() + (margin - matched + other_images).relu()
    ).mean()


def _unit(rows: Tensor) -> Tensor:
    return functional.normalize(rows.float(), dim=1)
