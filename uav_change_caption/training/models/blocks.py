"""Blocks that the methods share. B is the batch, N and T are lengths, and W is the width."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from uav_change_caption.language.word_classes import WORD_CLASSES
from uav_change_caption.training.config.methods import ModelRecipe


class MultiHead(nn.Module):
    """Multi-head attention, whose keys and values can be kept.

    `allowed` is True where a query may see a key, and leaves each query at least one.
    """

    def __init__(self, recipe: ModelRecipe, projected: bool = True) -> None:
        super().__init__()
        self.heads = recipe.heads
        self.query = nn.Linear(recipe.width, recipe.width)
        self.key_value = nn.Linear(recipe.width, 2 * recipe.width)
        self.output = nn.Linear(recipe.width, recipe.width) if projected else nn.Identity()

    def queries(self, states: Tensor) -> Tensor:
        """(B, T, W) to (B, heads, T, W / heads)."""
        return self.query(states).unflatten(-1, (self.heads, -1)).transpose(1, 2)

    def keys_and_values(self, source: Tensor) -> Tensor:
        """(B, N, W) to (B, 2, heads, N, W / heads)."""
        return self.key_value(source).unflatten(-1, (2, self.heads, -1)).permute(0, 2, 3, 1, 4)

    def mix(self, states: Tensor, kept: Tensor, allowed: Tensor | None = None) -> Tensor:
        keys, values = kept.unbind(1)
        heads = functional.scaled_dot_product_attention(self.queries(states), keys, values, allowed)
        return self.output(heads.transpose(1, 2).flatten(2))

    def weights(self, states: Tensor, kept: Tensor, allowed: Tensor | None = None) -> Tensor:
        """Return each query's attention to each key, averaged over the heads: (B, T, N)."""
        scores = self.queries(states) @ kept[:, 0].mT / kept.shape[-1] ** 0.5
        if allowed is not None:
            scores = scores.masked_fill(~allowed, -torch.inf)
        return scores.softmax(-1).mean(1)


class Attention(MultiHead):
    """LayerNorm(query + Dropout(MultiHead(query, source))), with no feed-forward part."""

    def __init__(self, recipe: ModelRecipe, projected: bool = True) -> None:
        super().__init__(recipe, projected)
        self.dropout = nn.Dropout(recipe.dropout)
        self.norm = nn.LayerNorm(recipe.width)

    def forward(self, query: Tensor, source: Tensor, allowed: Tensor | None = None) -> Tensor:
        return self.attend(query, self.keys_and_values(source), allowed)

    def attend(self, query: Tensor, kept: Tensor, allowed: Tensor | None = None) -> Tensor:
        return self.norm(query + self.dropout(self.mix(query, kept, allowed)))


class Fuse(nn.Module):
    """Joins the channels of two tensors, and maps them back to the width of one."""

    def __init__(self, recipe: ModelRecipe, normalised: bool = False) -> None:
        super().__init__()
        self.linear = nn.Linear(2 * recipe.width, recipe.width)
        self.norm = nn.LayerNorm(recipe.width) if normalised else nn.Identity()
        self.dropout = nn.Dropout(recipe.dropout)

    def forward(self, first: Tensor, second: Tensor) -> Tensor:
        # By halves, so that a `first` of one token is mapped once and not for each of `second`.
        weight, width = self.linear.weight, self.linear.out_features
        left, right = weight[:, :width], weight[:, width:]
        joined = functional.linear(first, left, self.linear.bias) + functional.linear(second, right)
        return self.dropout(self.norm(joined)).relu()


class GridPositions(nn.Module):
    """Adds to each patch the learned embeddings of its row and its column, joined."""

    def __init__(self, grid: tuple[int, int], width: int) -> None:
        super().__init__()
        self.rows = nn.Parameter(0.02 * torch.randn(grid[0], 1, width // 2))
        self.columns = nn.Parameter(0.02 * torch.randn(1, grid[1], width // 2))

    def forward(self, patches: Tensor) -> Tensor:
        halves = torch.broadcast_tensors(self.rows, self.columns)
        return patches + torch.cat(halves, dim=-1).flatten(0, 1)


class TagGate(nn.Module):
    """Foretells the next word's part of speech, and from it how much of the images to let in."""

    def __init__(self, width: int, visual_width: int) -> None:
        super().__init__()
        self.tagger = mlp(width, width, len(WORD_CLASSES))
        self.embedding = nn.Linear(len(WORD_CLASSES), width, bias=False)
        self.gate = mlp(2 * width + visual_width, width, visual_width)

    def forward(self, language: Tensor, visual: Tensor) -> tuple[Tensor, Tensor]:
        """Return the gate, shaped like `visual`, and the logits of the word classes."""
        tags = self.tagger(language)
        cues = torch.cat([language, self.embedding(tags.softmax(-1)), visual], dim=-1)
        return self.gate(cues).sigmoid(), tags


def mlp(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs))


def feed_forward(recipe: ModelRecipe) -> nn.Sequential:
    return nn.Sequential(
        nn.Linear(recipe.width, recipe.feed_forward),
        nn.ReLU(),
        nn.Dropout(recipe.dropout),
        nn.Linear(recipe.feed_forward, recipe.width),
        nn.Dropout(recipe.dropout),
    )


def prepend(token: Tensor, sequence: Tensor) -> Tensor:
    """Put one learned token (W,) before each sequence (B, N, W)."""
    return torch.cat([token.expand(len(sequence), 1, -1), sequence], dim=1)


def mean_over(values: Tensor, real: Tensor) -> Tensor:
    """Average (B, T, W) over the positions that are `real` (B, T), and so not over padding."""
    return (values * real[..., None]).sum(1) / real.sum(1, keepdim=True).clamp(min=1)


def sinusoids(length: int, width: int) -> Tensor:
    angles = torch.arange(length)[:, None] / 10_000 ** (torch.arange(0, width, 2) / width)
    return torch.stack([angles.sin(), angles.cos()], dim=-1).flatten(1)


def cells_of(grid: tuple[int, int]) -> Tensor:
    """Return each patch's row and column: (N, 2)."""
    return torch.cartesian_prod(*map(torch.arange, grid))
