"""The claims of a caption or of its correction. None is ever guessed from prose."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from uav_change_caption.caption import Caption
from uav_change_caption.errors import InputError
from uav_change_caption.language.grammar import VERBS, Grammar, Noun
from uav_change_caption.language.synonyms import find_subjects, subject_called

NOTHING = "none"

_SENTENCE_END = re.compile(r"\.(?!\d)")
_OF_THE_VIEW = re.compile(r"(the view|the two views|the picture|nothing)\b")


class Fact(NamedTuple):
    subject: str
    event: str


def facts_of(caption: Caption) -> set[Fact]:
    """An ungrounded bundle lists no claims, so its plain sentences stand for them."""
    if caption.status == "ungrounded":
        return facts_in_text(caption.text)[0]
    return {Fact(claim.subject, claim.event) for claim in caption.claims}


def facts_in_text(text: str, more_subjects: Collection[str] = ()) -> tuple[set[Fact], list[str]]:
    """Return the claims of the plain sentences, and the sentences that are not plain.

    A plain one is in the captioner's own grammar, with any everyday word for a subject.
    """
    facts, unclear = set(), []
    for part in _SENTENCE_END.split(text.casefold()):
        sentence = " ".join(part.split())
        subjects = {match[0]: subject for match, subject in find_subjects(sentence, more_subjects)}
        if not subjects and (not sentence or _OF_THE_VIEW.match(sentence)):
            continue
        words = frozenset(word for word in subjects if re.fullmatch("[a-z ]+", word))
        if words and (parsed := _grammar(words).parse(f"{sentence}.")):
            facts |= {Fact(subjects[m.subject], s.event) for s in parsed for m in s.claimed}
        else:
            unclear.append(sentence)
    return facts, unclear


@lru_cache(maxsize=256)
def _grammar(words: frozenset[str]) -> Grammar:
    """Each word is a subject of its own, which may be singular or plural."""
    return Grammar(
        {
            word: Noun(one=f"{'an' if word[0] in 'aeiou' else 'a'} {word}", many=word, counted=True)
            for word in words
        }
    )


def format_facts(facts: Iterable[Fact]) -> str:
    return "; ".join(f"{subject} {event}" for subject, event in sorted(facts)) or NOTHING


def facts_in_list(text: str, place: str, more_subjects: Collection[str] = ()) -> set[Fact]:
    """Read, say, "vehicle enters; parking lot leaves". Raises InputError."""
    facts = set()
    items = [] if text.casefold() == NOTHING else re.split(r"[,;\n]", text.casefold())
    for item in filter(str.strip, items):
        *words, event = item.split()
        if not words or event not in VERBS:
            raise InputError(
                f"{place}: '{item.strip()}' is not a claim; write a subject and one of "
                f"{', '.join(VERBS)}, as in 'vehicle enters; road leaves', or '{NOTHING}'"
            )
        name = " ".join(words).replace("_", " ")
        # A flight's own "sheep" is no everyday word for "animal".
        subjects = {match[0]: subject for match, subject in find_subjects(name, more_subjects)}
        facts.add(Fact(subjects.get(name, subject_called(name)), event))
    return facts
