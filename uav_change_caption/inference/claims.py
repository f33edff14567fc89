"""From the evidence and the findings to claims, and to the sentences that state them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from uav_change_caption.caption import Claim, Finding
from uav_change_caption.inference.evidence import RegionEvidence
from uav_change_caption.language.grammar import VERBS, Grammar, Mention, Noun, Sentence
from uav_change_caption.vision.homography import Grid
from uav_change_caption.vision.patches import MAX_BOXES, Mask

PLACE_SHARE = 0.85  # of a subject's patches lie where its sentence puts it
NEAR_SHARE = 0.7
PLAIN_GRID = (32, 32)  # for a frame that the encoder has not seen
DETAILED = 2  # this many of an event's subjects get a sentence of their own
# A number is stated if the candidates are expected to add at most this many, or this share.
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


def word_claims(supported: Supported, nouns: Mapping[str, Noun]) -> tuple[str, tuple[Claim, ...]]:
    """Return the text and its claims, most notable first, as `nouns` are."""
    sentences, claims = [], []
    for event in VERBS:
        found = {name: supported[name, event] for name in nouns if (name, event) in supported}
        sentences += sentences_of(event, found, nouns)
        for name, evidence in found.items():
            count = evidence.count if nouns[name].counted and not evidence.at_least else None
            claims.append(Claim(name, event, round(evidence.confidence, 3), count, evidence.boxes))
    return Grammar(nouns).write(sentences), tuple(claims)


def sentences_of(
    event: str, found: Mapping[str, RegionEvidence], nouns: Mapping[str, Noun]
) -> list[Sentence]:
    """Word one event's subjects, given most notable first."""
    left, verb = dict(found), VERBS[event][0]
    sentences: list[Sentence] = []
    while left and event != "leaves" and len(sentences) < DETAILED:
        name = next(iter(left))
        evidence = left.pop(name)
        near = None
        if nouns[name].counted:
            close = (n for n in left if evidence.patches.share_near(left[n].patches) >= NEAR_SHARE)
            if neighbour := next(close, None):
                near = _mention(neighbour, left.pop(neighbour))
        place = evidence.patches.place(PLACE_SHARE)
        sentences.append(Sentence(event, verb, (_mention(name, evidence),), near, place))
    if left:
        sentences.append(Sentence(event, verb, tuple(map(_mention, left, left.values()))))
    return sentences


def _mention(name: str, evidence: RegionEvidence) -> Mention:
    colour = next(iter(evidence.colours), None)
    alike = evidence.alike and evidence.count != 1
    return Mention(name, evidence.count, colour, alike, evidence.moving)
