"""Classes for aerial pairs, which come with none, so that Find & Perceive's FGFL can train."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from uav_change_caption.inference.evidence import EVENTS
from uav_change_caption.language.grammar import Grammar, Noun
from uav_change_caption.training.data.examples import Example


def with_change_types(examples: Sequence[Example], nouns: Mapping[str, Noun]) -> list[Example]:
    """A pair's class is its caption's first claim, the most notable. With no claim it is 0."""
    grammar, claims = Grammar(nouns), [(name, event) for name in nouns for event in EVENTS]

    def label(example: Example) -> int:
        said = grammar.parse(example.forward[0].rest)
        return 1 + claims.index((said[0].mentions[0].subject, said[0].event)) if said else 0

    return [replace(example, label=label(example)) for example in examples]
