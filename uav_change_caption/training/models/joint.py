"""Find & Perceive's joint Transformer, which reads both images and the text as one sequence.

B is the batch, M the tokens of both images, T a caption's length, and W the width.
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from uav_change_caption.language.vocabulary import PAD
from uav_change_caption.training.config.methods import ModelRecipe
from uav_change_caption.training.models.blocks import MultiHead, feed_forward, mean_over, sinusoids
from uav_change_caption.training.models.decoder import Decoder, by_length, causal, slots


class Block(nn.Module):
    """A pre-norm Transformer block. What it attends to comes as keys and values."""

    def __init__(self, recipe: ModelRecipe) -> None:
        super().__init__()
        self.norm, self.second_norm = (nn.LayerNorm(recipe.width) for _ in range(2))
        self.attention = MultiHead(recipe)
        self.dropout = nn.Dropout(recipe.dropout)
        self.feed_forward = feed_forward(recipe)

    def keys_and_values(self, source: Tensor) -> Tensor:
        return self.attention.keys_and_values(self.norm(source))

    def forward(
        self, states: Tensor, kept: Tensor | None = None, allowed: Tensor | None = None
    ) -> Tensor:
        """With nothing `kept`, the states attend to themselves."""
        normed = self.norm(states)
        kept = self.attention.keys_and_values(normed) if kept is None else kept
        states = states + self.dropout(self.attention.mix(normed, kept, allowed))
        return states + self.feed_forward(self.second_norm(states))


class Joined(NamedTuple):
    logits: Tensor
    images: Tensor  # (B, M, W): the outputs at the images' tokens


class Bidirectional(NamedTuple):
    """The outputs of pre-training, in which every token sees every other."""

    images: Tensor  # (B, M, W)
    sentence: Tensor  # (B, W), at [SEC]
    words: Tensor  # (B, T, W)


class JointTransformer(Decoder):
    """When it captions, the images see no word. So they are read once, with [SEC], and kept."""

    positions: Tensor

    def __init__(self, recipe: ModelRecipe, vocabulary_size: int) -> None:
        super().__init__(recipe, vocabulary_size)
        self.register_buffer("positions", sinusoids(recipe.max_words + 1, recipe.width), False)
        self.projection = nn.Linear(recipe.word_width, recipe.width)  # its bias is the text's type
        self.sentence_mark = nn.Parameter(torch.randn(recipe.width))  # [SEC]
        self.mask_word = nn.Parameter(torch.randn(recipe.word_width))  # [MASK]
        self.input_norm = nn.Sequential(nn.LayerNorm(recipe.width), nn.Dropout(recipe.dropout))
        self._blocks = [Block(recipe) for _ in range(recipe.decoder_layers)]
        self.blocks = nn.ModuleList(self._blocks)
        self.norm = nn.LayerNorm(recipe.width)

    def forward(self, tokens: Tensor, memory: Tensor) -> Joined:
        remembered, images = self._read_images(memory)

        def logits(tokens: Tensor, remembered: Tensor) -> Sequence[Tensor]:
            states = self._blocks[-1](*self._last_inputs(tokens, remembered))
            return [self.output(self.norm(states))]

        return Joined(by_length(logits, tokens, remembered)[0], images)

    def attention(self, tokens: Tensor, memory: Tensor) -> Tensor:
        """Return the last block's attention from each word to the images: (B, T, M)."""
        last = self._blocks[-1]
        states, kept, allowed = self._last_inputs(tokens, self.precompute_kv(memory))
        return last.attention.weights(last.norm(states), kept, allowed)[..., : memory.shape[1]]

    def bidirectional(
        self, tokens: Tensor, memory: Tensor, masked: Tensor | None = None
    ) -> Bidirectional:
        """Where `masked` (B, T) is True, [MASK] is read in place of the token."""
        words = self.embedding(tokens)
        if masked is not None:
            words = torch.where(masked[..., None], self.mask_word, words)
        count = memory.shape[1]
        states = torch.cat([self._with_mark(memory), self._add_positions(words)], dim=1)
        allowed = functional.pad(tokens != PAD, (count + 1, 0), value=True)[:, None, None]
        for block in self._blocks:
            states = block(states, allowed=allowed)
        states = self.norm(states)
        return Bidirectional(states[:, :count], states[:, count], states[:, count + 1 :])

    def sentence_vector(self, tokens: Tensor) -> Tensor:
        """Average the first block's outputs over the words, shown no image."""
        states = self._blocks[0](
            self._add_positions(self.embedding(tokens)), allowed=causal(tokens)
        )
        return mean_over(states, tokens != PAD)

    def precompute_kv(self, memory: Tensor) -> Tensor:
        return self._read_images(memory)[0]

    def step(
        self, token: Tensor, position: Tensor, remembered: Tensor, state: Tensor
    ) -> tuple[Tensor, Tensor]:
        here, so_far = slots(position, state)
        word = self.projection(self.embedding(token)) + self.positions[position]
        states, next_state = self.input_norm(word)[:, None], []
        for index, block in enumerate(self._blocks):
            words = state[:, index] + here * block.keys_and_values(states)
            states = block(states, *_join(remembered[:, index], words, so_far))
            next_state.append(words)
        return self.output(self.norm(states[:, 0])), torch.stack(next_state, 1)

    def _read_images(self, memory: Tensor) -> tuple[Tensor, Tensor]:
        """Return each block's keys and values of the images and [SEC], and the images' outputs."""
        states, kept = self._with_mark(memory), []
        is_image = torch.arange(states.shape[1], device=memory.device) < memory.shape[1]
        allowed = is_image | ~is_image[:, None]
        for block in self._blocks:
            kept.append(block.keys_and_values(states))
            states = block(states, kept[-1], allowed)
        return torch.stack(kept, 1), self.norm(states[:, :-1])

    def _last_inputs(self, tokens: Tensor, remembered: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Run the words through every block but the last, and return the arguments of that one."""
        states = self._add_positions(self.embedding(tokens))
        for block, images in zip(self._blocks, remembered.unbind(1), strict=True):
            kept, allowed = _join(images, block.keys_and_values(states), causal(tokens))
            if block is not self._blocks[-1]:
                states = block(states, kept, allowed)
        return states, kept, allowed

    def _add_positions(self, words: Tensor) -> Tensor:
        return self.input_norm(self.projection(words) + self.positions[: words.shape[1]])

    def _with_mark(self, memory: Tensor) -> Tensor:
        return torch.cat([memory, self.input_norm(self.sentence_mark.expand_as(memory[:, :1]))], 1)


def _join(images: Tensor, words: Tensor, allowed: Tensor) -> tuple[Tensor, Tensor]:
    """Join keys and values. A word sees all of the images, and the words that are `allowed`."""
    everything = allowed.new_ones(len(allowed), images.shape[-2])
    return torch.cat([images, words], dim=-2), torch.cat([everything, allowed], dim=1)
