"""Finds the claims in what a person typed, who will not keep to the model's grammar."""

import logging
import re
from collections.abc import Collection
from typing import NamedTuple

from uav_change_caption.caption import Caption
from uav_change_caption.errors import InputError
from uav_change_caption.language.grammar import VERBS
from uav_change_caption.language.synonyms import SUBJECT_WORDS, subject_called

logger = logging.getLogger(__name__)

NOTHING = "none"
_EVENT_WORDS = {
    "enters": r"into (?:the )?(?:view|frame)|enter(?:s|ed|ing)?",
    "leaves": r"out of (?:the )?(?:view|frame)|left (?:the )?(?:view|frame)|leaves?|leaving",
    "appears": r"appears?|arrived",
    "disappears": r"disappears?|vanished|(?:is|are|has|have) gone",
    "present": r"present|visible|there (?:is|are)(?!.*(?:view|frame|appear))",
}
_EVENTS = {
    event: re.compile(rf"\b(?:{'|'.join([*VERBS[event], words])})\b")
    for event, words in _EVENT_WORDS.items()
}
_DENIAL = re.compile(r"\b(?:no|not|nothing|never)\b|n't\b")


class Fact(NamedTuple):
    subject: str
    event: str


def facts_of(caption: Caption) -> set[Fact]:
    """An ungrounded bundle lists no claims, so its text is read as a person's is."""
    if caption.status == "ungrounded":
        return _read(caption.text, ())[0]
    return {Fact(claim.subject, claim.event) for claim in caption.claims}


def facts_in_text(text: str, place: str, more_subjects: Collection[str] = ()) -> set[Fact]:
    """Warns, naming `place`, of each sentence that seems to claim something but is unclear."""
    facts, unclear = _read(text, more_subjects)
    for sentence in unclear:
        logger.warning(
            "%s: no claim is counted for %r; reword it as in 'A road came into view', "
            "or list the row's claims under true_claims",
            *(place, sentence),
        )
    return facts


def facts_in_list(text: str, place: str) -> set[Fact]:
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
        facts.add(Fact(subject_called(" ".join(words)), event))
    return facts


def subjects_in(sentence: str, more_subjects: Collection[str]) -> list[tuple[int, str]]:
    """Return where each subject is named in a lower-case sentence, and which it is."""
    more = sorted(set(more_subjects) - SUBJECT_WORDS.keys(), key=len, reverse=True)
    patterns = {s: rf"{re.escape(s.replace('_', ' '))}(?:e?s)?" for s in more} | SUBJECT_WORDS
    subject_words = re.compile(rf"\b(?:{'|'.join(f'({p})' for p in patterns.values())})\b")
    names = list(patterns)
    return [(m.start(), names[(m.lastindex or 1) - 1]) for m in subject_words.finditer(sentence)]


def _read(text: str, more_subjects: Collection[str]) -> tuple[set[Fact], list[str]]:
    """Each subject takes the next event of its sentence, or failing that the last."""
    facts, unclear = set(), []
    for part in re.split(r"[.;!?]|\b(?:but|while)\b", text.casefold()):
        sentence = " ".join(part.split())
        subjects = subjects_in(sentence, more_subjects)
        events = sorted((m.start(), e) for e, p in _EVENTS.items() for m in p.finditer(sentence))
        if not (subjects and events) or _DENIAL.search(sentence):
            if subjects or (events and not _DENIAL.search(sentence)):
                unclear.append(sentence)
            continue
        for start, subject in subjects:
            facts.add(Fact(subject, next((e for at, e in events if at > start), events[-1][1])))
    return facts, unclear
