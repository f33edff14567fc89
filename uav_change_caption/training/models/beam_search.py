"""Beam search over any decoder. A beam of one is the greedy search used in flight."""

import torch
from torch import Tensor

from uav_change_caption.language.vocabulary import END, START
from uav_change_caption.training.models.decoder import Decoder

WORDS_AT_ONCE = 8  # that the state grows by, as most captions end long before the cap


@torch.no_grad()
def search(decoder: Decoder, memory: Tensor, beam: int = 1) -> list[list[int]]:
    """Return, for each pair, the words of the hypothesis that is likeliest per word."""
    device, most = memory.device, decoder.recipe.max_words
    remembered = decoder.precompute_kv(memory).repeat_interleave(beam, 0)
    state = decoder.empty_state(remembered)
    said: list[list[int]] = [[] for _ in memory]
    # Only the pairs that are still speaking are kept, each with `beam` rows.
    pairs = list(range(len(memory)))
    words = torch.full((len(remembered), 1), START, device=device)
    scores = torch.full((len(pairs), beam), -torch.inf, device=device)
    scores[:, 0] = 0

    for position in range(most):
        if position % WORDS_AT_ONCE == 0:
            state = decoder.with_room(state, position + WORDS_AT_ONCE)
        at = torch.tensor([position], device=device)
        logits, state = decoder.step(words[:, -1], at, remembered, state)
        choices = _choices(logits, words[:, -1] == END)

        scores, best = (scores.view(-1, 1) + choices).view(len(pairs), -1).topk(beam)
        rows = torch.arange(len(words), device=device).view(-1, beam)
        parents = rows.gather(1, best // choices.shape[1])
        words = torch.cat([words[parents], best[..., None] % choices.shape[1]], dim=2)

        done = ((words[..., -1] == END) | scores.isinf()).all(1) | (position == most - 1)
        for index in done.nonzero()[:, 0].tolist():
            new = words[index, :, 1:]
            winner = new[(scores[index] / (1 + (new != END).sum(1))).argmax()]
            said[pairs[index]] = winner[winner != END].tolist()
        pairs = [pair for pair, ended in zip(pairs, done.tolist(), strict=True) if not ended]
        if not pairs:
            break
        words, scores = words[~done].flatten(0, 1), scores[~done]
        if beam > 1 or done.any():
            going_on = parents[~done].flatten()
            state, remembered = state[going_on], remembered[going_on]
    return said


def _choices(logits: Tensor, ended: Tensor) -> Tensor:
    """Return each next word's log-probability. A row that has `ended` says END again."""
    words = torch.arange(logits.shape[1], device=logits.device)
    # The words before END are padding, unknown and start, and are never said.
    free = logits.float().log_softmax(1).masked_fill(words < END, -torch.inf)
    return torch.where(ended[:, None], (words == END).float().log(), free)
