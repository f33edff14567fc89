"""Checks a description against the evidence, phrase by phrase."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from uav_change_caption.inference.alignment import FrameFeatures
from uav_change_caption.inference.claims import Supported
from uav_change_caption.language.phrases import (
    BUILDING,
    Phrase,
    roof_colour,
    stems_of,
    without_roof_colour,
)
from uav_change_caption.vision.roofs import has_colour


def check_roofs(
    phrases: Iterable[Phrase], supported: Supported, before: FrameFeatures, after: FrameFeatures
) -> list[Phrase]:
    """Cut a building's colour if the pixels of its claim lack it. It is the least sure detail."""
    sure, cut = [], []
    for phrase in phrases:
        colour = roof_colour(phrase.words)
        evidence = supported.get((BUILDING, phrase.event))
        pixels = (before if phrase.event == "leaves" else after).pixels
        assert pixels is not None
        if colour and evidence and not has_colour(pixels, evidence.patches.shown, colour):
            cut.append(replace(phrase, words=without_roof_colour(phrase.words)))
        else:
            sure.append(phrase)
    return sure + cut  # or "a house" would make "a red-roofed house" a repeat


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
