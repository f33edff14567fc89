"""Finds the earlier views of one keyframe's ground.

The last matches' neighbours, the picture's features and its place each hint at a few views, mostly
with a rough warp. Only the pictures confirm a hint, and a fixed number are tried.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import cv2
import numpy as np

from uav_change_caption.geo.extent import Extent
from uav_change_caption.geo.view import CORNERS
from uav_change_caption.pipeline.revisits.earlier import EarlierFlight
from uav_change_caption.store.view_index import Likeness, View
from uav_change_caption.vision.homography import OVERLAP_GRID, Homography
from uav_change_caption.vision.keyframes import Keyframe
from uav_change_caption.vision.matching import MAX_ZOOM, match
from uav_change_caption.vision.registration import confirm

SHORTLIST = 10  # views by place, and by appearance
MAX_TRIES = 8
MAX_FEATURE_MATCHES = 4  # of those tries; they cost ten times as much as confirming a guess
MAX_VIEWS = 3  # to compare one keyframe with
MIN_OVERLAP = 0.1  # of the keyframe, for its first view
MIN_GAIN = 0.2  # and that a further one must add
MIN_INLIERS = 5  # of the index's matches, to make a guess
TOLERANCE = 0.03  # of the frame's height
MAX_DISTANCE_M = 2000.0  # what lies further off only looks alike

Align = Callable[[Keyframe, Keyframe, Homography | None], Homography | None]


@dataclass(frozen=True, eq=False)
class Match:
    view: View
    warp: Homography  # from the keyframe to the view


@dataclass(eq=False)
class _Hint:
    view: View
    guesses: list[Homography] = field(default_factory=list)
    is_tried: bool = False
    warp: Homography | None = None


class Search:
    """`last` are the matches of the keyframe before, and `step` the warp from this one to that."""

    def __init__(
        self,
        earlier: EarlierFlight,
        keyframe: Keyframe,
        extent: Extent | None,
        last: Iterable[Match] = (),
        step: Homography | None = None,
    ) -> None:
        self._earlier, self._keyframe, self._extent = earlier, keyframe, extent
        self._hints: dict[int, _Hint] = {}  # by number, the most trusted first
        self._feature_matches = 0
        for found in last if step else ():
            self._hint_around(found.view, step and found.warp.then(step), 2)
        self._hint_by_place_and_appearance()
        for found in () if step else last:
            self._hint_around(found.view, None, 1)

    def find(self, last_resort: Align | None = None) -> list[Match]:
        """Return the few views that cover the keyframe best, from the newest run that can."""
        for _ in range(MAX_TRIES):
            if (hint := self._best_hint()) is None:
                break
            if warp := self._try(hint):
                self._hint_around(hint.view, warp, 1)
        if last_resort and not self._cover() and self._hints:
            hint = max(self._hints.values(), key=_expected_overlap)
            guess = next(iter(hint.guesses), None)
            hint.warp = last_resort(self._earlier.keyframe(hint.view), self._keyframe, guess)
        return self._cover()

    def warps_to(self, numbers: Iterable[int]) -> dict[int, Homography]:
        """Return the warp, or else a guess at it, to each of these views that shares ground."""
        warps = {}
        for number in sorted(self._hints.keys() & set(numbers)):
            hint = self._hints[number]
            if hint.guesses and not _expected_overlap(hint):
                continue
            if warp := self._try(hint) or next(iter(hint.guesses), None):
                warps[number] = warp
        return warps

    def _hint_by_place_and_appearance(self) -> None:
        index, thumbnail = self._earlier.index, self._keyframe.thumbnail
        numbers = index.near(self._extent, SHORTLIST) if self._extent else []
        near = list(filter(None, map(index.view, numbers)))
        hashes = self._earlier.hasher.hash(thumbnail) if index.count else None
        alike = []
        for likeness in index.like(hashes, SHORTLIST) if hashes else ():
            if (view := index.view(likeness.number)) and not self._is_far(view):
                alike.append(view)
                if guess := _guess_by_features(likeness, view.aspect, thumbnail.aspect):
                    self._hint(view, guess)
        for view in sorted(near, key=lambda view: view.number not in {v.number for v in alike[:3]}):
            self._hint(view, _guess_by_footprints(view, self._extent, thumbnail.aspect))
        for view in alike:
            self._hint(view, None)

    def _hint_around(self, view: View, guess: Homography | None, steps: int) -> None:
        self._hint(view, guess)
        for other, link in self._earlier.index.neighbours(view) if steps else ():
            if steps == 1 or not self._hints.get(other.number, _Hint(other)).guesses:
                self._hint_around(other, link and guess and link.then(guess), steps - 1)

    def _hint(self, view: View, guess: Homography | None) -> None:
        hint = self._hints.setdefault(view.number, _Hint(view))
        if guess and not any(_agree(guess, known) for known in hint.guesses):
            hint.guesses.append(guess)

    def _is_far(self, view: View) -> bool:
        ours, theirs = self._extent, view.extent
        return bool(ours and theirs and ours.distance_m(theirs) > MAX_DISTANCE_M)

    def _best_hint(self) -> _Hint | None:
        """Return the one that promises most new ground. With no match yet, any may be right."""
        covered = _covered(self._cover())
        untried = [hint for hint in self._hints.values() if not hint.is_tried]
        gains = {h: max((_gain(g, covered) for g in h.guesses), default=0) for h in untried}
        if promising := [hint for hint in untried if gains[hint] >= MIN_OVERLAP]:
            return min(promising, key=lambda hint: (hint.view.age, -gains[hint]))
        return None if covered.any() else next(iter(untried), None)

    def _try(self, hint: _Hint) -> Homography | None:
        if not hint.is_tried:
            hint.is_tried = True
            may_match = self._feature_matches < MAX_FEATURE_MATCHES
            guesses = [guess for guess in hint.guesses if guess.motion.overlap >= MIN_OVERLAP]
            if guesses or may_match:
                pictures = self._earlier.keyframe(hint.view).thumbnail, self._keyframe.thumbnail
                hint.warp = next(filter(None, (confirm(*pictures, g) for g in guesses)), None)
                if hint.warp is None and may_match:
                    self._feature_matches += 1
                    hint.warp = match(*pictures)
        return hint.warp

    def _cover(self) -> list[Match]:
        found = [Match(hint.view, hint.warp) for hint in self._hints.values() if hint.warp]
        chosen: list[Match] = []
        while len(chosen) < MAX_VIEWS:
            covered, least = _covered(chosen), MIN_GAIN if chosen else MIN_OVERLAP
            gains = {each: gain for each in found if (gain := _gain(each.warp, covered)) >= least}
            if not gains:
                break
            chosen.append(min(gains, key=lambda each: (each.view.age, -gains[each])))
        return chosen


def _covered(matches: Iterable[Match]) -> np.ndarray:
    covered = np.zeros(OVERLAP_GRID, bool)
    for each in matches:
        covered |= each.warp.covered(OVERLAP_GRID)
    return covered


def _gain(warp: Homography, covered: np.ndarray) -> float:
    return float((warp.covered(OVERLAP_GRID) & ~covered).mean())


def _expected_overlap(hint: _Hint) -> float:
    return max((guess.motion.overlap for guess in hint.guesses), default=0.0)


def _agree(first: Homography, second: Homography) -> bool:
    return first.inverse().then(second).reach() < TOLERANCE


def _guess_by_features(likeness: Likeness, theirs: float, ours: float) -> Homography | None:
    """`theirs` and `ours` are the two pictures' aspects."""
    if len(likeness.ours) < MIN_INLIERS:
        return None
    points, targets = likeness.ours * (ours, 1), likeness.theirs * (theirs, 1)
    matrix, inliers = cv2.estimateAffinePartial2D(points, targets, ransacReprojThreshold=TOLERANCE)
    if matrix is None or not 1 / MAX_ZOOM < np.hypot(*matrix[0, :2]) < MAX_ZOOM:
        return None
    # SIFT reports one spot at several angles; that is one witness.
    if len(np.unique(targets[inliers.ravel() > 0] // TOLERANCE, axis=0)) < MIN_INLIERS:
        return None
    whole = np.diag([1 / theirs, 1, 1]) @ np.vstack([matrix, [0, 0, 1]]) @ np.diag([ours, 1, 1])
    return Homography(whole, theirs, ours)


def _guess_by_footprints(view: View, extent: Extent | None, aspect: float) -> Homography | None:
    if not (extent and view.extent and extent.is_footprint and view.extent.is_footprint):
        return None
    theirs, ours = (
        cv2.findHomography(CORNERS, each.flatten(extent))[0] for each in (view.extent, extent)
    )
    if theirs is None or ours is None or min(map(np.linalg.matrix_rank, (theirs, ours))) < 3:
        return None
    return Homography(np.linalg.inv(theirs) @ ours, view.aspect, aspect)
