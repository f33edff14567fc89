"""The watch list, and which captions matter most."""

import re
from collections.abc import Iterable
from enum import IntEnum
from typing import Annotated

from pydantic import BeforeValidator, Field

from uav_change_caption.caption import Caption
from uav_change_caption.language.brief import MARKS
from uav_change_caption.language.synonyms import subject_called
from uav_change_caption.store.records import MAX_NAME_LENGTH

MAX_WATCHED = 100
EVERYWHERE = frozenset({"trees", "field"})
"""Subjects that nearly every frame shows, which make no caption notable."""


def _split(value: object) -> object:
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, list | tuple) or not all(isinstance(item, str) for item in items):
        return value
    return [term.strip() for item in items for term in re.split("[,;]", item) if term.strip()]


Term = Annotated[str, Field(max_length=MAX_NAME_LENGTH)]
Terms = Annotated[list[Term], Field(max_length=MAX_WATCHED), BeforeValidator(_split)]
"""A setting that takes a list, or one text with commas."""


class Priority(IntEnum):
    WATCHED = 0
    URGENT = 1  # asked for, or a change on the ground
    NOTABLE = 2
    ROUTINE = 3


class WatchList:
    """Subjects or words, singular or plural, in any case."""

    def __init__(self, terms: Iterable[str] = ()) -> None:
        self._patterns = {_spaced(term): _pattern(term) for term in terms if _spaced(term)}
        self.terms = tuple(self._patterns)

    def matches(self, caption: Caption) -> list[str]:
        """Return the terms that the caption claims, or that its text has as words."""
        return self._terms_in(" . ".join([caption.text, *(c.subject for c in caption.claims)]))

    def brief(self, caption: Caption) -> str:
        """Return the caption's brief, with any watched claim that it had no room for."""
        brief = caption.brief or caption.text
        left_out = [
            MARKS.get(claim.event, "") + claim.subject
            for claim in caption.claims
            if claim.subject not in brief and self._terms_in(claim.subject)
        ]
        return " ".join([brief, *left_out])

    def _terms_in(self, text: str) -> list[str]:
        said = _spaced(text)
        return [term for term, pattern in self._patterns.items() if pattern.search(said)]

    def priority(self, caption: Caption) -> Priority:
        if self.matches(caption):
            return Priority.WATCHED
        events = {claim.event for claim in caption.claims}
        if caption.trigger == "request" or events & {"appears", "disappears"}:
            return Priority.URGENT
        subjects = {claim.subject for claim in caption.claims}
        if subjects - EVERYWHERE or caption.status not in ("ok", "ungrounded"):
            return Priority.NOTABLE
        return Priority.ROUTINE


def _spaced(text: str) -> str:
    return " ".join(text.casefold().replace("_", " ").split())


def _pattern(term: str) -> re.Pattern[str]:
    word = _spaced(term)
    forms = {word, f"{word}s", f"{word}es", word.removesuffix("s") or word}
    forms.add(_spaced(subject_called(word)))  # whoever watches for a car wants vehicles
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, forms))})(?!\w)")
