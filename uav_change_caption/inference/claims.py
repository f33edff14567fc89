"""From the evidence and the findings to claims, and to the sentences that state them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain

from uav_change_caption.caption import Claim, Finding
from uav_change_caption.inference.evidence import RegionEvidence
from uav_change_caption.language.grammar import VERBS, Grammar, Mention, Noun, Sentence
from uav_change_caption.language.phrases import Phrase
from uav_change_caption.vision.homography import Grid
from uav_change_caption.vision.patches import MAX_BOXES, Mask

PLACE_SHARE = 0.85  # of a subject's patches lie where its sentence puts it
NEAR_SHARE = 0.7
PLAIN_GRID = (32, 32)  # for a frame that the encoder has not seen
DETAILED = 2  # this many of an event's subjects get a sentence of their own
MAX_WORDS = 45  # of a text; the claims alone may take more
# A number is stated if it is expected to be off by at most this many, or this share.
# Both are strict, since a detector also misses things of which it has no inkling.
MAX_DOUBT, MAX_DOUBT_SHARE = 0.5, 0.1

Supported = dict[tuple[str, str], RegionEvidence]
"""What may be claimed, by subject and event."""


def support_of(
    findings: Sequence[Finding], doubt: Mapping[str, float], grids: Mapping[int, Grid]
) -> Supported:
    """Sum up findings as the scene's evidence is. `grids` holds each keyframe's patches."""
    grouped = defaultdict(list)
    for finding in sorted(findings, key=lambda each: (-each.count, -(each.confidence or 0))):
        grouped[finding.subject, finding.event].append(finding)
    supported = {}
    for (subject, event), group in grouped.items():
        count = sum(finding.count for finding in group)
        holds = doubt.get(subject, 0) <= max(MAX_DOUBT, MAX_DOUBT_SHARE * count)
        boxes = [finding.box for finding in group if finding.box]
        colours = [finding.colour for finding in group if finding.colour]
        alike = len(colours) == len(group) and len(set(colours)) == 1
        supported[subject, event] = RegionEvidence(
            confidence=max(finding.confidence or 0 for finding in group),
            patches=Mask.of_boxes(boxes, grids.get(group[0].keyframe or 0, PLAIN_GRID)),
            count=count if holds or count == 1 else None,
            at_least=not holds,
            colours=colours if alike else [c for c in colours if c not in ("white", "black")],
            boxes=tuple(boxes[:MAX_BOXES]),
            alike=alike,
            moving=event != "moves" and all(finding.moving for finding in group),
        )
    return supported


def word_claims(
    supported: Supported,
    nouns: Mapping[str, Noun],
    phrases: Sequence[Phrase] = (),
    max_words: int = MAX_WORDS,
) -> tuple[str, tuple[Claim, ...]]:
    """Return the text and its claims, most notable first, as `nouns` are.

    Checked `phrases` word the subjects that they name. To fit in `max_words`, the scenery's places
    give way first, and then the phrases that add words, those of the least notable subjects first.
    """
    found = {
        event: {name: supported[name, event] for name in nouns if (name, event) in supported}
        for event in VERBS
    }
    claims = []
    for event, subjects in found.items():
        for name, evidence in subjects.items():
            count = evidence.count if nouns[name].counted and not evidence.at_least else None
            claims.append(Claim(name, event, round(evidence.confidence, 3), count, evidence.boxes))

    def write(said: Sequence[Phrase], placed: int) -> str:
        sentences = (
            sentences_of(event, subjects, nouns, [p for p in said if p.event == event], placed)
            for event, subjects in found.items()
        )
        return Grammar(nouns).write(list(chain.from_iterable(sentences)))

    if not phrases:
        return write((), DETAILED), tuple(claims)
    ranks = {name: rank for rank, name in enumerate(nouns)}
    kept = sorted(
        phrases, key=lambda p: min(map(ranks.__getitem__, p.subjects), default=len(ranks))
    )
    if len((text := write(kept, 1)).split()) <= max_words:
        return text, tuple(claims)
    room = max(max_words, len(write((), 0).split()))
    said: list[Phrase] = []
    for phrase in kept:
        if len(write([*said, phrase], 0).split()) <= room:
            said.append(phrase)
    return write(said, 0), tuple(claims)


def sentences_of(
    event: str,
    found: Mapping[str, RegionEvidence],
    nouns: Mapping[str, Noun],
    phrases: Sequence[Phrase] = (),
    placed: int = DETAILED,
) -> list[Sentence]:
    """Word one event's subjects, given most notable first.

    Scenery has a sentence of its own, with its place, only among the first `placed`.
    """
    left, verb = _mentions(found, phrases), VERBS[event][0]
    sentences: list[Sentence] = []
    while left and event != "leaves" and len(sentences) < DETAILED:
        name = next(iter(left))
        if name not in found or not (nouns[name].counted or len(sentences) < placed):
            break
        if phrases and not (nouns[name].counted or found[name].patches.place(PLACE_SHARE)):
            break  # it would only repeat the verb
        mentions, patches, near = left.pop(name), found[name].patches, None
        if nouns[name].counted:
            single = (n for n in left if n in found and len(left[n]) == 1)
            close = (n for n in single if patches.share_near(found[n].patches) >= NEAR_SHARE)
            if neighbour := next(close, None):
                (near,) = left.pop(neighbour)
        sentences.append(Sentence(event, verb, mentions, near, patches.place(PLACE_SHARE)))
    if left:
        rest = (mention for mentions in left.values() for mention in mentions)
        # Last, or it would seem to lie beside all that follows.
        in_order = sorted(rest, key=lambda mention: " beside " in mention.words)
        sentences.append(Sentence(event, verb, tuple(in_order)))
    return sentences


def _mentions(
    found: Mapping[str, RegionEvidence], phrases: Sequence[Phrase]
) -> dict[str, tuple[Mention, ...]]:
    """Return each subject's phrases, or else its plain mention. Those of none come last, as ""."""
    named = {subject for phrase in phrases for part in phrase.parts for subject in part.subjects}
    mentions = {}
    for name in (*found, ""):
        own = [p for p in phrases if next(iter(p.subjects), "") == name]
        if own:
            mentions[name] = tuple(Mention(name, words=phrase.text) for phrase in own)
        elif name and name not in named:
            mentions[name] = (_mention(name, found[name]),)
    return mentions


def _mention(name: str, evidence: RegionEvidence) -> Mention:
    colour = next(iter(evidence.colours), None)
    alike = evidence.alike and evidence.count != 1
    return Mention(name, evidence.count, colour, alike, evidence.moving)
