"""What every decoder does, and the Transformer decoder that most methods share.

B is the batch, T a caption's length, N the memory's, V the vocabulary's, and W the width.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from uav_change_caption.language.vocabulary import PAD
from uav_change_caption.training.config.methods import ModelRecipe
from uav_change_caption.training.models.blocks import (
    Attention,
    TagGate,
    feed_forward,
    mean_over,
    sinusoids,
)

ROWS_OF_A_LENGTH = 8


class Decoder(nn.Module, ABC):
    """Turns a memory into words. Each tensor that it takes or gives has the batch first."""

    def __init__(self, recipe: ModelRecipe, vocabulary_size: int) -> None:
        super().__init__()
        self.recipe = recipe
        self.embedding = nn.Embedding(vocabulary_size, recipe.word_width)
        self.output = nn.Linear(recipe.width, vocabulary_size)

    @abstractmethod
    def forward(self, tokens: Tensor, memory: Tensor) -> Any:
        """Read tokens (B, T). Return a tuple whose `logits` (B, T, V) are of each next word."""

    @abstractmethod
    def precompute_kv(self, memory: Tensor) -> Tensor:
        """Return what `step` needs of the memory."""

    def empty_state(self, remembered: Tensor) -> Tensor:
        """Return the state before any word. By default it holds each one's keys and values."""
        return torch.zeros_like(remembered[..., :0, :])

    def with_room(self, state: Tensor, words: int) -> Tensor:
        """Return the state with room for so many words in all. A step's cost grows with it."""
        return functional.pad(state, (0, 0, 0, words - state.shape[-2]))

    @abstractmethod
    def step(
        self, token: Tensor, position: Tensor, remembered: Tensor, state: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Read one word (B,) at `position` (1,). Return the logits (B, V) and the next state."""

    @abstractmethod
    def sentence_vector(self, tokens: Tensor) -> Tensor:
        """Return (B, W) for HCM-OCC, from the words alone."""

    def memory_vector(self, memory: Tensor) -> Tensor:
        """Return (B, W) for HCM-OCC."""
        return memory.mean(1)


class Decoded(NamedTuple):
    """The logits, and the last layer's states (B, T, W)."""

    logits: Tensor
    read: Tensor  # after attention to the words
    seen: Tensor  # after attention to the memory
    final: Tensor
    tags: Tensor  # the logits of each next word's class; none without SMART's gate


class DecoderLayer(nn.Module):
    def __init__(self, recipe: ModelRecipe, gated: bool) -> None:
        super().__init__()
        self.to_words = Attention(recipe)
        self.to_memory = Attention(recipe)
        self.gate = TagGate(recipe.width, recipe.width) if gated else None
        self.gate_norm = nn.LayerNorm(recipe.width) if gated else nn.Identity()
        self.feed_forward = feed_forward(recipe)
        self.norm = nn.LayerNorm(recipe.width)

    def forward(
        self, states: Tensor, words: Tensor, allowed: Tensor, memory: Tensor
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """`words` and `memory` are keys and values. Return `Decoded` but for its logits."""
        read = self.to_words.attend(states, words, allowed)
        if self.gate is None:
            seen, tags = self.to_memory.attend(read, memory), read[..., :0]
        else:
            visual = self.to_memory.dropout(self.to_memory.mix(read, memory))
            gate, tags = self.gate(read, visual)
            seen = self.to_memory.norm(read + self.gate_norm((1 + gate) * visual))
        return read, seen, self.norm(seen + self.feed_forward(seen)), tags


class TransformerDecoder(Decoder):
    positions: Tensor

    def __init__(self, recipe: ModelRecipe, vocabulary_size: int, gated: bool = False) -> None:
        super().__init__(recipe, vocabulary_size)
        self.register_buffer("positions", sinusoids(recipe.max_words, recipe.word_width), False)
        self.projection = nn.Linear(recipe.word_width, recipe.width)
        self.dropout = nn.Dropout(recipe.dropout)
        self._layers = [DecoderLayer(recipe, gated) for _ in range(recipe.decoder_layers)]
        self.layers = nn.ModuleList(self._layers)

    def forward(self, tokens: Tensor, memory: Tensor) -> Decoded:
        return Decoded(*by_length(self._decode, tokens, memory))

    def _decode(self, tokens: Tensor, memory: Tensor) -> Sequence[Tensor]:
        states = self._embed(tokens)
        for layer in self._layers:
            words = layer.to_words.keys_and_values(states)
            kept = layer.to_memory.keys_and_values(memory)
            read, seen, states, tags = layer(states, words, causal(tokens), kept)
        return self.output(states), read, seen, states, tags

    def attention(self, tokens: Tensor, memory: Tensor) -> Tensor:
        """Return the last layer's attention from each word to the memory: (B, T, N)."""
        last = self._layers[-1].to_memory
        return last.weights(self(tokens, memory).read, last.keys_and_values(memory))

    def sentence_vector(self, tokens: Tensor) -> Tensor:
        """Average the first self-attention over real words: the last state to see no image."""

        def read(tokens: Tensor) -> Sequence[Tensor]:
            states = self._embed(tokens)
            return [self._layers[0].to_words(states, states, causal(tokens))]

        return mean_over(by_length(read, tokens)[0], tokens != PAD)

    def precompute_kv(self, memory: Tensor) -> Tensor:
        """Return each layer's keys and values of it: (B, layers, 2, heads, N, W / heads)."""
        return torch.stack([layer.to_memory.keys_and_values(memory) for layer in self._layers], 1)

    def step(
        self, token: Tensor, position: Tensor, remembered: Tensor, state: Tensor
    ) -> tuple[Tensor, Tensor]:
        here, so_far = slots(position, state)
        states = self.projection(self.embedding(token) + self.positions[position])[:, None]
        next_state = []
        for index, layer in enumerate(self._layers):
            words = state[:, index] + here * layer.to_words.keys_and_values(states)
            _, _, states, _ = layer(states, words, so_far, remembered[:, index])
            next_state.append(words)
        return self.output(states[:, 0]), torch.stack(next_state, 1)

    def _embed(self, tokens: Tensor) -> Tensor:
        words = self.embedding(tokens) + self.positions[: tokens.shape[1]]
        return self.dropout(self.projection(words))


def causal(tokens: Tensor) -> Tensor:
    """Return (T, T), True where a word may see another: itself, and those before it."""
    length = tokens.shape[1]
    return torch.ones(length, length, dtype=torch.bool, device=tokens.device).tril()


def slots(position: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
    """Return the state's slot that a word fills (T, 1), and those that it may see (1, T).

    A slot is zero until it is filled, since ONNX Runtime adds faster than it selects.
    """
    numbers = torch.arange(state.shape[-2], device=state.device)
    return (numbers == position)[:, None].to(state.dtype), (numbers <= position)[None]


def by_length(
    function: Callable[..., Sequence[Tensor]], tokens: Tensor, *others: Tensor
) -> Sequence[Tensor]:
    """Call a causal function of (B, T) tokens, which returns tensors (B, T, ...).

    Much of a batch is padding. A GPU does not mind, but a CPU is given rows of like length.
    """
    if tokens.device.type != "cpu" or len(tokens) <= ROWS_OF_A_LENGTH:
        return function(tokens, *others)
    lengths = (tokens != PAD).sum(1).clamp(min=1)
    order = lengths.argsort(stable=True)
    groups = []
    for rows in order.split(ROWS_OF_A_LENGTH):
        length = int(lengths[rows[-1]])
        results = function(tokens[rows, :length], *(other[rows] for other in others))
        groups.append([functional.pad(r, (0, 0, 0, tokens.shape[1] - length)) for r in results])
    back = order.argsort()
    return [torch.cat(parts).index_select(0, back) for parts in zip(*groups, strict=True)]
