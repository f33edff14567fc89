"""The grammar that words claims. phrases.py reads its sentences back.

Three vehicles, one of them red, came into view near a road at the top left.
Buildings, trees and a field went out of view.
"""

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
    "moves": ("moved",),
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
COLOURS = ("red", "blue", "yellow")  # those that the scene's evidence tells
PAINTS = (*COLOURS, "orange", "green", "white", "black")  # those that a detection may have
PERSON = "person"  # whose colour is that of the clothes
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
    alike: bool = False  # whether all of them have that colour
    moving: bool = False
    words: str = ""  # a description's, which are written in place of the subject's own


@dataclass(frozen=True)
class Sentence:
    event: str
    verb: str
    mentions: tuple[Mention, ...]
    near: Mention | None = None  # a claim too, of the same event
    place: str | None = None


class Grammar:
    def __init__(self, nouns: Mapping[str, Noun]) -> None:
        self.nouns = nouns

    def write(self, sentences: Sequence[Sentence]) -> str:
        return text_of(words_of(" ".join(map(self._written, sentences))))

    def _written(self, sentence: Sentence) -> str:
        parts = [listed([self.phrase(mention) for mention in sentence.mentions]), sentence.verb]
        parts += [f"near {self.phrase(sentence.near)}"] if sentence.near else []
        parts += [sentence.place] if sentence.place else []
        return " ".join(parts).replace(",,", ",").rstrip(",") + "."

    def phrase(self, mention: Mention) -> str:
        if mention.words:
            return mention.words
        noun = self.nouns[mention.subject]
        single = not noun.many or (mention.count == 1 and bool(noun.one))
        article, _, words = noun.one.partition(" ") if single else ("", "", noun.many)
        colour, worn = mention.colour, mention.subject == PERSON
        before, after = ["moving"] if mention.moving else [], ""
        if colour and not (single or mention.alike):
            after = f", one of them {'in ' * worn}{colour},"
        elif colour and worn:
            after = f" in {colour}"
        elif colour:
            before.append(colour)
        if not single:
            article = NUMBERS.get(mention.count, str(mention.count)) if mention.count else ""
            article = "" if mention.count == 1 else article
        elif before:
            article = "an" if before[0][0] in "aeiou" else "a"
        return " ".join(filter(None, [article, *before, words])) + after


def listed(phrases: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))
