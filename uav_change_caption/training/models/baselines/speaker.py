"""DUDA's dynamic speaker: two LSTM cells that read three pooled vectors. SRDRL adds a gate.

B is the batch, T a caption's length, C the width of a pooled vector, and W the speaker's.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from uav_change_caption.language.vocabulary import PAD
from uav_change_caption.training.config.methods import ModelRecipe
from uav_change_caption.training.models.blocks import TagGate, mean_over
from uav_change_caption.training.models.decoder import Decoder


class Spoken(NamedTuple):
    logits: Tensor
    choices: Tensor  # (B, T, 3): the log-shares of before, after and their difference
    tags: Tensor  # the logits of each next word's class; none without the gate


class DynamicSpeaker(Decoder):
    """Its memory is (B, 3, C). Its state (B, 4, W) is each cell's output and its store."""

    def __init__(
        self, recipe: ModelRecipe, vocabulary_size: int, channels: int, gated: bool = False
    ) -> None:
        super().__init__(recipe, vocabulary_size)
        self.channels = channels
        self.summary = nn.Linear(3 * channels, recipe.width)
        self.attention_cell = nn.LSTMCell(2 * recipe.width, recipe.width)
        self.choice = nn.Linear(recipe.width, 3)
        self.gate = TagGate(recipe.width, channels) if gated else None
        self.language_cell = nn.LSTMCell(recipe.word_width + channels, recipe.width)
        self.dropout = nn.Dropout(recipe.dropout)

    def forward(self, tokens: Tensor, memory: Tensor) -> Spoken:
        summary = self.dropout(self.memory_vector(memory))
        state, steps = self.empty_state(memory), []
        for token in tokens.T:
            spoken, state = self._read(token, memory, summary, state)
            steps.append(spoken)
        return Spoken(*(torch.stack(parts, 1) for parts in zip(*steps, strict=True)))

    def _read(
        self, token: Tensor, memory: Tensor, summary: Tensor, state: Tensor
    ) -> tuple[Spoken, Tensor]:
        attending, language = state[:, :2].unbind(1), state[:, 2:].unbind(1)
        attending = self.attention_cell(torch.cat([summary, language[0]], 1), attending)
        choices = self.choice(attending[0]).log_softmax(1)
        visual, tags = (choices.exp()[..., None] * memory).sum(1), choices[:, :0]
        if self.gate is not None:
            gate, tags = self.gate(language[0], visual)
            visual = gate * visual
        word = self.dropout(self.embedding(token))
        language = self.language_cell(torch.cat([word, visual], 1), language)
        logits = self.output(self.dropout(language[0]))
        return Spoken(logits, choices, tags), torch.stack([*attending, *language], 1)

    def precompute_kv(self, memory: Tensor) -> Tensor:
        return memory

    def empty_state(self, remembered: Tensor) -> Tensor:
        return remembered.new_zeros(len(remembered), 4, self.recipe.width)

    def with_room(self, state: Tensor, words: int) -> Tensor:
        return state

    def step(
        self, token: Tensor, position: Tensor, remembered: Tensor, state: Tensor
    ) -> tuple[Tensor, Tensor]:
        spoken, state = self._read(token, remembered, self.memory_vector(remembered), state)
        return spoken.logits, state

    def sentence_vector(self, tokens: Tensor) -> Tensor:
        """Average the language cell's outputs as it reads the words and is shown nothing."""
        words = self.embedding(tokens)
        blind = torch.cat([words, words.new_zeros(*tokens.shape, self.channels)], dim=-1)
        state, outputs = None, []
        for word in blind.unbind(1):
            state = self.language_cell(word, state)
            outputs.append(state[0])
        return mean_over(torch.stack(outputs, 1), tokens != PAD)

    def memory_vector(self, memory: Tensor) -> Tensor:
        return self.summary(memory.flatten(1)).relu()
