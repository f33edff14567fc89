"""Words a strip of ground from what the embedding is sure of in it.

Captions made of the labels themselves hold much that no model can see. One that learns from those
hedges, and says the commonest phrases of everything.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from uav_change_caption.language.phrases import BUILDING, Phrase, mend_article, plural
from uav_change_caption.training.describer.kinds import OTHER, Kinds
from uav_change_caption.vision.patches import dilate
from uav_change_caption.vision.roofs import ROOF_COLOURS

MIN_SHARE = 0.003  # of a frame, that is worth words
MIN_SHARE_OF_OTHERS = 0.012  # as no evidence checks them
MIN_PART = 0.3  # of a subject's ground, that names its kind
MAX_OTHERS, MAX_ROOFS, MAX_PHRASES = 2, 2, 6
NEIGHBOURS = {BUILDING: ("water", "parking_lot", "road"), "road": ("trees",), "water": ("trees",)}
MIN_CONTACT = 3  # patches
_BEFORE_COLOUR = re.compile(r"^(an? )?((large|small) )?")


class Region(NamedTuple):
    words: str
    subject: str
    patches: np.ndarray


class StripCaptioner:
    def __init__(self, kinds: Kinds) -> None:
        self._kinds = kinds
        self._said = np.array([kind.said for kind in kinds.kinds.values()])

    def phrases(self, embedded: np.ndarray, strip: np.ndarray, event: str) -> list[Phrase]:
        """`strip` is True at the patches to tell of. The most notable subject comes first."""
        regions = list(self._regions((embedded > 0.5) & strip[..., None]))[:MAX_PHRASES]
        said = [Phrase.of(region.words, event, self._kinds.nouns) for region in regions]
        if event != "leaves" and (touching := _touching(regions)):
            first, second = touching
            said[first] = replace(said[first], neighbour=said[second])
            del said[second]
        return said

    def _regions(self, sure: np.ndarray) -> Iterator[Region]:
        kinds, subjects, roofs = self._kinds.split(sure)
        shares, of_subjects, of_roofs = self._kinds.split(sure.mean((0, 1)))
        largest = [k for k in np.argsort(-shares, kind="stable") if shares[k] and self._said[k]]
        for index, subject in enumerate(self._kinds.subjects):
            if (whole := of_subjects[index]) < MIN_SHARE:
                continue
            own = [k for k in largest if self._kinds.subject_of[k] == subject]
            noun = self._kinds.nouns[subject]
            words = noun.one or noun.many
            if own and shares[own[0]] >= MIN_PART * whole:
                words = self._words(own[0], shares[own[0]])
            colours = np.argsort(-of_roofs, kind="stable")[:MAX_ROOFS]
            colours = colours[of_roofs[colours] >= MIN_SHARE]
            if subject != BUILDING:
                yield Region(words, subject, subjects[..., index])
            elif not len(colours):
                yield _buildings(words, "", subjects[..., index], subjects[..., index])
            else:
                names = list(ROOF_COLOURS)
                for c in colours:
                    yield _buildings(words, names[c], roofs[..., c], subjects[..., index])
        others = [k for k in largest if self._kinds.subject_of[k] == OTHER]
        for k in others[:MAX_OTHERS]:
            if shares[k] >= MIN_SHARE_OF_OTHERS:
                yield Region(self._words(k, shares[k]), OTHER, kinds[..., k])

    def _words(self, index: int, share: float) -> str:
        words = self._kinds.words[index]
        larger = self._kinds.kinds[words].larger
        return larger[max(reached)] if (reached := [s for s in larger if share >= s]) else words


def _buildings(words: str, colour: str, patches: np.ndarray, roofs: np.ndarray) -> Region:
    """`patches` are those of the `roofs` that have this colour."""
    apart = cv2.connectedComponents(roofs.astype(np.uint8))[1]
    many = np.sum(np.bincount(apart[patches])[1:] >= MIN_SHARE * patches.size) > 1
    if colour:
        words = _BEFORE_COLOUR.sub(rf"\g<0>{colour}-roofed ", words, count=1)
    return Region(plural(words) if many else mend_article(words), BUILDING, patches)


def _touching(regions: list[Region]) -> tuple[int, int] | None:
    """Return the first region, if it is its subject's only one, and a neighbour that it touches."""
    if not regions or sum(region.subject == regions[0].subject for region in regions) > 1:
        return None
    around, wanted = dilate(regions[0].patches), NEIGHBOURS.get(regions[0].subject, ())
    for index, other in enumerate(regions):
        if other.subject in wanted and np.sum(around & other.patches) >= MIN_CONTACT:
            return 0, index
    return None
