"""The claims of a caption or of its correction. None is ever guessed from prose."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from uav_change_caption.caption import Caption
from uav_change_caption.errors import InputError
from uav_change_caption.language.grammar import VERBS
from uav_change_caption.language.phrases import Phrase, read_description
from uav_change_caption.language.synonyms import find_subjects, subject_called
from uav_change_caption.language.word_classes import word_class

NOTHING = "none"

_SENTENCE_END = re.compile(r"\.(?!\d)")
_QUALIFYING = {"determiner", "pronoun", "preposition", "conjunction", "auxiliary", "adverb"}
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

    A plain one has the captioner's own form, with any everyday word for a subject.
    """
    facts, unclear = set(), []
    for part in _SENTENCE_END.split(text.casefold()):
        sentence = " ".join(part.split())
        names_subject = any(find_subjects(sentence, more_subjects))
        if not names_subject and (not sentence or _OF_THE_VIEW.match(sentence)):
            continue
        read = read_description(f"{sentence}.", more_subjects)
        phrases = [phrase for whole in read for phrase in whole.parts]
        if phrases and all(map(_is_plain, phrases)):
            facts |= {Fact(phrase.subjects[0], phrase.event) for phrase in phrases}
        else:
            unclear.append(sentence)
    return facts, unclear


def _is_plain(phrase: Phrase) -> bool:
    """Whether it names one subject, and no word of it could deny or qualify that."""
    words = set(phrase.words.split()) - {"a", "an"}
    return len(phrase.subjects) == 1 and _QUALIFYING.isdisjoint(map(word_class, words))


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
