"""Derives the caption of a pair of views from their labels."""

from collections.abc import Mapping

import numpy as np

from uav_change_caption.inference.evidence import RegionEvidence
from uav_change_caption.language.grammar import VERBS, Mention, Noun, Sentence

PLACE_SHARE = 0.85  # above what the veto asks, so that a decoder which is nearly right passes
NEAR_SHARE = 0.7
DETAILED = 2  # this many of an event's subjects get a sentence of their own
USUAL_VERB = 0.75


def sentences_of(
    event: str,
    found: Mapping[str, RegionEvidence],
    nouns: Mapping[str, Noun],
    random: np.random.Generator | None = None,
) -> list[Sentence]:
    """Word one event's subjects, given most notable first. With `random`, the verbs vary."""

    def verb() -> str:
        return VERBS[event][0 if random is None or random.random() < USUAL_VERB else -1]

    left = dict(found)
    sentences: list[Sentence] = []
    while left and event != "leaves" and len(sentences) < DETAILED:
        name = next(iter(left))
        finding = left.pop(name)
        near = None
        if nouns[name].counted:
            close = (n for n in left if finding.patches.share_near(left[n].patches) >= NEAR_SHARE)
            if neighbour := next(close, None):
                near = _plain(neighbour, left.pop(neighbour))
        mention = Mention(name, finding.count, next(iter(finding.colours), None))
        place = finding.patches.place(PLACE_SHARE)
        sentences.append(Sentence(event, verb(), (mention,), near, place))
    if left:
        sentences.append(Sentence(event, verb(), tuple(map(_plain, left, left.values()))))
    return sentences


def _plain(name: str, finding: RegionEvidence) -> Mention:
    return Mention(name, 1 if finding.count == 1 else None)
