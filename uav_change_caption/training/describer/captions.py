"""Words a strip of ground from the phrases of the regions that lie in it."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from uav_change_caption.language.phrases import Phrase
from uav_change_caption.training.config.describer import DescriberRecipe
from uav_change_caption.training.data.phrases import NO_REGION, reword_phrase
from uav_change_caption.vision.patches import dilate

OTHER = ""  # the kind of a phrase that names no subject
# The least share of a frame that is worth words. Wide ground needs more than what stands on it.
MIN_SHARE = {"trees": 0.015, "field": 0.025, "parking_lot": 0.012, OTHER: 0.015}
MIN_SHARE_OF_THE_REST = 0.005
TWO_OF = ("building", OTHER)  # any other kind gets one phrase
MAX_PHRASES = {"enters": 5, "present": 5, "leaves": 4}
NEIGHBOURS = {"building": ("water", "parking_lot", "road")}
MIN_CONTACT = 3  # patches


class StripCaptioner:
    """For one scene's phrases. `subjects` come most notable first, and so do the captions'."""

    def __init__(
        self, phrases: Sequence[str], subjects: Collection[str], recipe: DescriberRecipe
    ) -> None:
        self._phrases = [
            Phrase.of(reword_phrase(words, recipe.simplify), "", subjects) for words in phrases
        ]
        self._kinds = [next(iter(phrase.subjects), OTHER) for phrase in self._phrases]
        ranks = {kind: rank for rank, kind in enumerate([*subjects, OTHER])}
        self._ranks = [ranks.get(kind, len(ranks)) for kind in self._kinds]
        self._least = np.array([MIN_SHARE.get(kind, MIN_SHARE_OF_THE_REST) for kind in self._kinds])
        for index, phrase in enumerate(self._phrases):
            is_wanted = phrase.subjects or recipe.others is None or phrase.words in recipe.others
            if not (phrase.words and is_wanted):
                self._least[index] = np.inf
        self._repeats = [[one.repeats(other) for other in self._phrases] for one in self._phrases]

    def phrases(self, regions: np.ndarray, strip: np.ndarray, event: str) -> list[Phrase]:
        """`regions` holds each patch's phrase, and `strip` is True at the patches to tell of."""
        areas = np.bincount(regions[strip], minlength=NO_REGION)[: len(self._phrases)]
        large = np.flatnonzero(areas >= np.maximum(self._least * regions.size, 2)).tolist()
        chosen: list[int] = []
        counts: Counter[str] = Counter()
        for index in sorted(large, key=lambda index: (self._ranks[index], -areas[index])):
            kind = self._kinds[index]
            has_room = counts[kind] < 1 + (kind in TWO_OF and event != "leaves")
            if has_room and not any(self._repeats[index][other] for other in chosen):
                chosen.append(index)
                counts[kind] += 1
        chosen = chosen[: MAX_PHRASES[event]]
        said = {index: replace(self._phrases[index], event=event) for index in chosen}
        if event != "leaves" and chosen and counts[self._kinds[chosen[0]]] == 1:
            near = self._neighbour(np.where(strip, regions, NO_REGION), chosen)
            if near is not None:
                said[chosen[0]] = replace(said[chosen[0]], neighbour=said.pop(near))
        return list(said.values())

    def _neighbour(self, regions: np.ndarray, chosen: list[int]) -> int | None:
        """Return which of the other regions the first one plainly touches."""
        first, *others = chosen
        wanted = NEIGHBOURS.get(self._kinds[first], ())
        if candidates := [index for index in others if self._kinds[index] in wanted]:
            around = regions[dilate(regions == first)]
            return next((i for i in candidates if np.sum(around == i) >= MIN_CONTACT), None)
        return None
