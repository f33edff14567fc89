"""The watch list, and which captions matter most."""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import Annotated

from pydantic import BeforeValidator, Field

from uav_change_caption.caption import REVISIT, Caption, Finding
from uav_change_caption.language.brief import MARKS
from uav_change_caption.language.grammar import PAINTS
from uav_change_caption.language.motion import MOTION_WORDS
from uav_change_caption.language.synonyms import subject_called
from uav_change_caption.settings import MAX_NAME_LENGTH
from uav_change_caption.store.records import DEPARTURES

MAX_WATCHED = 100
EVERYWHERE = frozenset({"trees", "field"})
"""Subjects that nearly every frame shows, which make no caption notable."""

SIGHTINGS = ("enters", "appears", "present")
"""The events with which a thing is first reported."""


def _split(value: object) -> object:
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, list | tuple) or not all(isinstance(item, str) for item in items):
        return value
    return [term.strip() for item in items for term in re.split("[,;]", item) if term.strip()]


Term = Annotated[str, Field(max_length=MAX_NAME_LENGTH)]
Terms = Annotated[list[Term], Field(max_length=MAX_WATCHED), BeforeValidator(_split)]
"""A setting that takes a list, or one text with commas."""


class Priority(IntEnum):
    """The lowest goes first."""

    WATCHED_FINDING = 0
    PERSON = 1
    FINDING = 2
    WATCHED = 3
    URGENT = 4  # asked for, or a change on the ground
    NOTABLE = 5
    ROUTINE = 6


class WatchList:
    """Subjects or words, singular or plural, in any case."""

    def __init__(self, terms: Iterable[str] = ()) -> None:
        self._patterns = {_spaced(term): _pattern(term) for term in terms if _spaced(term)}
        self.terms = tuple(self._patterns)

    def terms_in(self, text: str) -> list[str]:
        said = _spaced(text)
        return [term for term, pattern in self._patterns.items() if pattern.search(said)]

    def matches(self, caption: Caption) -> list[str]:
        """Return the terms that the caption claims, or that its text has as words."""
        return self.terms_in(" . ".join([caption.text, *(name for name, _ in _news_in(caption))]))

    def alerts(self, caption: Caption) -> list[str]:
        """Return the matches, less those that only a departure explains. A revisit's all count."""
        if caption.trigger == REVISIT:
            return self.matches(caption) if caption.claims else []
        news = _news_in(caption)
        gone = [name for name, event in news if event in DEPARTURES]
        here = [name for name, event in news if event not in DEPARTURES]
        if gone and not here:
            return []
        only_gone = {*self.terms_in(" . ".join(gone))} - {*self.terms_in(" . ".join(here))}
        return [term for term in self.matches(caption) if term not in only_gone]

    def warnings(self, subjects: Sequence[str]) -> list[str]:
        """Name each term that a bundle with these subjects never says. None are known of []."""
        coloured = [f"{colour} {subject}" for colour in PAINTS for subject in subjects]
        sayable = self.terms_in(" . ".join([*subjects, *coloured, MOTION_WORDS]))
        return [
            f"the watch term '{term}' is nothing that the model reports; "
            f"it knows {', '.join(subjects)}"
            for term in self.terms
            if subjects and term not in sayable
        ]

    def brief(self, caption: Caption) -> str:
        """Return the caption's brief, with any watched claim that it had no room for."""
        brief = caption.brief or caption.text
        left_out = [
            MARKS.get(claim.event, "") + claim.subject
            for claim in caption.claims
            if claim.subject not in brief and self.terms_in(claim.subject)
        ]
        return " ".join([brief, *left_out])

    def priority(self, caption: Caption) -> Priority:
        if self.alerts(caption):
            return Priority.WATCHED
        events = {claim.event for claim in caption.claims}
        if caption.trigger == "request" or events & {"appears", "disappears"}:
            return Priority.URGENT
        subjects = {claim.subject for claim in caption.claims}
        is_usual = caption.status in ("ok", "ungrounded") and not self.matches(caption)
        return Priority.ROUTINE if is_usual and subjects <= EVERYWHERE else Priority.NOTABLE

    def finding_priority(self, finding: Finding, is_change: bool = False) -> Priority:
        """What has gone since an earlier flight `is_change`, and as much news as what has come."""
        is_watched = bool(self.terms_in(_name_of(finding)))
        if finding.event not in SIGHTINGS and not is_change:
            return Priority.URGENT if is_watched else Priority.NOTABLE
        if is_watched:
            return Priority.WATCHED_FINDING
        return Priority.PERSON if finding.subject == "person" else Priority.FINDING


def _name_of(finding: Finding) -> str:
    return f"{finding.colour or ''} {finding.subject}"


def _news_in(caption: Caption) -> list[tuple[str, str]]:
    """Return the name and the event of each claim and finding."""
    claims = [(claim.subject, claim.event) for claim in caption.claims]
    return claims + [(_name_of(finding), finding.event) for finding in caption.findings]


def _spaced(text: str) -> str:
    return " ".join(text.casefold().replace("_", " ").split())


def _pattern(term: str) -> re.Pattern[str]:
    word = _spaced(term)
    forms = {word, f"{word}s", f"{word}es", word.removesuffix("s") or word}
    forms.add(_spaced(subject_called(word)))  # whoever watches for a car wants vehicles
    colour, _, thing = word.partition(" ")
    if thing and colour in PAINTS:
        forms.add(f"{colour} {_spaced(subject_called(thing))}")
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, forms))})(?!\w)")
