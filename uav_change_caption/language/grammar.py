"""The grammar of claims, in both directions. Training writes with it, and flight parses.

Three vehicles, one of them red, came into view near a road at the top left.
Buildings, trees and a field went out of view.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, model_validator

from uav_change_caption.caption import Box
from uav_change_caption.language.vocabulary import text_of, words_of
from uav_change_caption.validation import StrictModel

SubjectName = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,23}$")]

VERBS = {  # most notable event first
    "appears": ("appeared",),
    "disappears": ("disappeared",),
    "enters": ("came into view", "entered the view"),
    "present": ("can be seen",),
    "leaves": ("went out of view", "passed out of view"),
}
PLACES: dict[str, Box] = {  # most exact first
    "at the top left": (0, 0, 0.5, 0.5),
    "at the top right": (0.5, 0, 1, 0.5),
    "at the bottom left": (0, 0.5, 0.5, 1),
    "at the bottom right": (0.5, 0.5, 1, 1),
    "in the centre": (0.25, 0.25, 0.75, 0.75),
    "on the left": (0, 0, 0.5, 1),
    "on the right": (0.5, 0, 1, 1),
    "at the top": (0, 0, 1, 0.5),
    "at the bottom": (0, 0.5, 1, 1),
}
COLOURS = ("red", "blue", "yellow")
NUMBERS = {2: "two", 3: "three", 4: "four", 5: "five"}


class Noun(StrictModel):
    """A subject's words. One that is never singular, or never plural, leaves that form out."""

    one: str = Field("", pattern=r"^([a-z]+( [a-z]+)*)?$")  # "a vehicle"
    many: str = Field("", pattern=r"^([a-z]+( [a-z]+)*)?$")  # "vehicles", "water"
    counted: bool = False  # small and separate, so it may get a number and a colour

    @model_validator(mode="after")
    def _has_its_words(self) -> "Noun":
        if not (self.one or self.many):
            raise ValueError("a subject needs the words `one`, `many` or both")
        if self.counted and not (self.many and self.one.startswith(("a ", "an "))):
            raise ValueError("a counted subject needs `many`, and a `one` such as 'a boat'")
        return self


@dataclass(frozen=True)
class Mention:
    subject: str
    count: int | None = None  # 1 is the singular; None gives no number
    colour: str | None = None  # of at least one of them


@dataclass(frozen=True)
class Sentence:
    event: str
    verb: str
    mentions: tuple[Mention, ...]
    near: Mention | None = None  # a claim too, of the same event
    place: str | None = None

    @property
    def claimed(self) -> tuple[Mention, ...]:
        return (*self.mentions, self.near) if self.near else self.mentions


class Grammar:
    def __init__(self, nouns: Mapping[str, Noun]) -> None:
        self.nouns = nouns
        self._mentions = {
            self._phrase(mention).rstrip(","): mention
            for subject, noun in nouns.items()
            for count in ((*NUMBERS, 1, None) if noun.counted else (1, None))
            for colour in ((*COLOURS, None) if noun.counted else (None,))
            for mention in [Mention(subject, count, colour)]
        }
        self._events = {verb: event for event, verbs in VERBS.items() for verb in verbs}
        phrase = _any_of(self._mentions)
        self._phrases = re.compile(rf"\b(?:{phrase})\b")
        self._sentence = re.compile(
            rf"(?P<mentions>(?:{phrase})(?:(?:,| and|, and) (?:{phrase}))*),?"
            rf" (?P<verb>{_any_of(self._events)})"
            rf"(?: near (?P<near>{phrase}),?)?(?: (?P<place>{_any_of(PLACES)}))?"
        )

    def write(self, sentences: Sequence[Sentence]) -> str:
        return text_of(words_of(" ".join(map(self._written, sentences))))

    def parse(self, text: str) -> list[Sentence]:
        """Return the whole sentences that make claims. Any other is left out."""
        parts = text_of(words_of(text)).lower().split(".")[:-1]
        matches = filter(None, (self._sentence.fullmatch(part.strip()) for part in parts))
        return [
            Sentence(
                self._events[match["verb"]],
                match["verb"],
                tuple(
                    self._mentions[phrase] for phrase in self._phrases.findall(match["mentions"])
                ),
                self._mentions.get(match["near"]),
                match["place"],
            )
            for match in matches
        ]

    def _written(self, sentence: Sentence) -> str:
        parts = [listed([self._phrase(mention) for mention in sentence.mentions]), sentence.verb]
        parts += [f"near {self._phrase(sentence.near)}"] if sentence.near else []
        parts += [sentence.place] if sentence.place else []
        return " ".join(parts).replace(",,", ",").rstrip(",") + "."

    def _phrase(self, mention: Mention) -> str:
        noun = self.nouns[mention.subject]
        if not noun.many or (mention.count == 1 and noun.one):
            return f"a {mention.colour} {noun.one.split(' ', 1)[1]}" if mention.colour else noun.one
        plural = f"{NUMBERS[mention.count]} {noun.many}" if mention.count in NUMBERS else noun.many
        return f"{plural}, one of them {mention.colour}," if mention.colour else plural


def listed(phrases: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


def _any_of(phrases: Mapping[str, object]) -> str:
    return "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))
