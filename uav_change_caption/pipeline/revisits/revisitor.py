"""Compares each keyframe of a run with the earlier flight, and words the result."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from uav_change_caption.caption import COMPARED_SHARE, REVISIT
from uav_change_caption.geo.extent import Extent
from uav_change_caption.inference.revisit.changes import APPEARS, Change, Comparison
from uav_change_caption.inference.revisit.comparer import Comparer
from uav_change_caption.language.changes import NOT_COMPARED, UNCOMPARED_BRIEF
from uav_change_caption.language.grammar import PERSON
from uav_change_caption.pipeline.changes import narrate_revisit
from uav_change_caption.pipeline.narrator import Narration
from uav_change_caption.pipeline.places import Places
from uav_change_caption.pipeline.revisits.earlier import EarlierFlight
from uav_change_caption.pipeline.revisits.search import Match, Search
from uav_change_caption.pipeline.revisits.told import ToldChanges, sift
from uav_change_caption.pipeline.revisits.traffic import Other, is_passing
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.homography import Homography
from uav_change_caption.vision.keyframes import Keyframe, KeyframePair

log = logging.getLogger(__name__)

LAST_RESORT_EVERY = 4  # keyframes in a row that find no view; it runs the encoder five times
ELSEWHERE_AFTER = 5  # such keyframes at a run's start, before the user is warned
NOT_INDEXED = "The earlier flight is still being read, so this ground was not compared."
NOT_YET_COMPARED = "The ground up to here was not compared: no earlier view of it was found."


@dataclass(frozen=True, eq=False)
class Revisit:
    """What a `revisit` record says."""

    pair: KeyframePair
    narration: Narration
    compared: float = 0.0  # of the after frame, with all its earlier views
    earlier_run: str | None = None


class Revisitor:
    """Serves one run, on the comparer's thread.

    Until a keyframe finds its ground it gives nothing, so a flight of another place is a plain one.
    """

    def __init__(self, earlier: EarlierFlight, places: Places, ids: Iterator[int]) -> None:
        self.earlier = earlier
        self._keyframes = 0
        self._warning = ""
        self._places, self._ids = places, ids
        self._told = ToldChanges()
        self._compared = 0.0  # the sum of the keyframes' shares
        self._has_matched = False
        self._misses = 0  # in a row
        self._unsaid: KeyframePair | None = None  # the first and the last before any matched
        self._last: list[Match] = []  # of the last keyframe that was sought,
        self._image: Image | None = None  # and its picture
        self._chain_end: Keyframe | None = None
        self._step: Homography | None = None  # from there to the last keyframe that was sought

    @property
    def problem(self) -> str:
        return self.earlier.fault or self._warning

    def summary(self) -> str:
        share = self._compared / max(self._keyframes, 1)
        views = f"{self.earlier.index.count} earlier views"
        so_far = "" if self.earlier.is_indexed else " so far"
        return f"{share:.0%} of the route was compared with {views}{so_far}"

    def revisit(self, pair: KeyframePair, comparer: Comparer) -> Iterator[Revisit]:
        """A hover's keyframes are passed over, as their own captions say what changed."""
        if self.earlier.is_indexed and not self.earlier.index.count:
            return
        self._places.add(pair)
        follows, self._chain_end = pair.before is self._chain_end, pair.after
        if not follows:
            self._step = None
            yield from self._compare(pair.before, pair.chosen_at, comparer)
        self._step = self._step and pair.warp and self._step.then(pair.warp)
        if pair.trigger not in ("start", "change"):
            yield from self._compare(pair.after, pair.chosen_at, comparer)

    def warn_if_elsewhere(self) -> None:
        if self._keyframes and not (self._has_matched or self._warning) and self.earlier.is_indexed:
            self._warning = (
                f"the earlier flight shows none of this ground so far, so it was not compared. Is "
                f"{self.earlier.name} of another place? The flight goes on as a plain one"
            )
            log.warning("%s", self._warning)

    def _compare(self, keyframe: Keyframe, since: float, comparer: Comparer) -> Iterator[Revisit]:
        extent = Extent.of(self._places.footprint(keyframe), self._places.position(keyframe))
        still = Homography.identity(keyframe.thumbnail.aspect)
        last, step, self._last, self._step = self._last, self._step, [], still
        previous = None if self._image is None or step is None else (self._image, step)
        self._image = keyframe.frame.image
        self._keyframes += 1
        search = Search(self.earlier, keyframe, extent, last, step)
        self._last = search.find(None if self._misses % LAST_RESORT_EVERY else comparer.align)
        alone = KeyframePair(keyframe, keyframe, None, REVISIT, since)
        if not self._last:
            yield from self._miss(alone)
            return
        unsaid, self._unsaid = self._unsaid, None
        self._has_matched, self._misses, self._warning = True, 0, ""
        if unsaid:
            yield Revisit(unsaid, Narration("lost", NOT_YET_COMPARED, UNCOMPARED_BRIEF))
        yield from self._tell(alone, search, previous, comparer)

    def _miss(self, alone: KeyframePair) -> Iterator[Revisit]:
        self._misses += 1
        if self._has_matched:
            text = NOT_COMPARED if self.earlier.is_indexed else NOT_INDEXED
            yield Revisit(alone, Narration("lost", text, UNCOMPARED_BRIEF))
            return
        self._unsaid = replace(alone, before=(self._unsaid or alone).before)
        if self._misses >= ELSEWHERE_AFTER:
            self.warn_if_elsewhere()

    def _tell(
        self, alone: KeyframePair, search: Search, previous: Other | None, comparer: Comparer
    ) -> Iterator[Revisit]:
        """Give a record for each view that shows news, or else one for the best view."""
        least = self._places.locator.settings.min_confidence
        results: list[tuple[Match, Keyframe, Comparison]] = []
        is_repeated = False
        for match in self._last:
            before = self.earlier.keyframe(match.view)
            comparison = comparer.compare(before, alone.after, match.warp, least)
            changes = [
                change
                for change in comparison.changes
                if not self._is_traffic(change, alone.after, match, previous, comparer)
            ]
            news = self._sift(changes, match, search)
            is_repeated |= len(news) < len(changes)
            results.append((match, before, replace(comparison, changes=tuple(news))))
        compared = np.any([comparison.compared for *_, comparison in results], axis=0)
        self._compared += float(compared.mean())
        best = max(results, key=lambda result: result[2].share)
        for match, before, comparison in [r for r in results if r[2].changes] or [best]:
            pair = replace(alone, before=before, warp=match.warp)
            whole = replace(comparison, compared=compared)
            narration = narrate_revisit(
                pair, whole, comparer.nouns, self._places, self._ids, is_repeated
            )
            if whole.share < COMPARED_SHARE and not narration.claims:  # a brief gives no share
                narration = replace(narration, brief=UNCOMPARED_BRIEF)
            yield Revisit(pair, narration, round(whole.share, 3), match.view.info.run)

    def _is_traffic(
        self,
        change: Change,
        keyframe: Keyframe,
        match: Match,
        previous: Other | None,
        comparer: Comparer,
    ) -> bool:
        """People, and things on the move, would be a change at every keyframe."""
        if change.subject == PERSON:
            return True
        if not (comparer.detector and change.subject in comparer.detector.subjects):
            return False
        if change.event == APPEARS:
            return is_passing(keyframe.frame.image, change.box, [previous] if previous else [])
        image = self.earlier.keyframe(match.view).frame.image
        neighbours = self.earlier.index.neighbours(match.view)
        others = [(self.earlier.keyframe(v).frame.image, warp) for v, warp in neighbours if warp]
        return is_passing(image, match.warp.apply_box(change.box), others)

    def _sift(self, changes: list[Change], match: Match, search: Search) -> list[Change]:
        """Return the changes that were not told before, and remember them all."""
        if not changes:
            return []
        news, repeats = sift(changes, self._told.recall(search.warps_to(self._told.views)))
        self._told.keep(match.view.number, match.warp, news + repeats)
        return news
