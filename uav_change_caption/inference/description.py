"""Checks a description against the evidence, phrase by phrase."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from uav_change_caption.language.phrases import Phrase, stems_of


def check_phrases(
    phrases: Iterable[Phrase], claimed: Collection[tuple[str, str]], events: Collection[str]
) -> list[Phrase]:
    """Keep each phrase once, if every subject that it names is `claimed` with its event.

    A neighbour is checked alone, so it may go while its phrase stays, or stay in its place.
    """
    said: list[Phrase] = []

    def passes(phrase: Phrase) -> bool:
        holds = all((subject, phrase.event) in claimed for subject in phrase.subjects)
        if is_new := holds and phrase.event in events and not any(map(phrase.repeats, said)):
            said.append(phrase)
        return is_new

    kept = []
    for phrase in phrases:
        parts = list(filter(passes, phrase.parts))
        if parts:
            kept.append(replace(parts[0], neighbour=next(iter(parts[1:]), None)))
    return kept


def drop_running_on(phrases: Iterable[Phrase], earlier: Sequence[Phrase]) -> list[Phrase]:
    """For a flight. The evidence cannot follow ground that is no subject, such as bare earth.

    So that is news only if the `earlier` description had nothing like it, and it never leaves.
    """
    in_view = [stems_of(p.words) for p in earlier if not p.subjects and p.event != "leaves"]
    return [
        phrase
        for phrase in phrases
        if phrase.subjects
        or (phrase.event != "leaves" and all(map(stems_of(phrase.words).isdisjoint, in_view)))
    ]
