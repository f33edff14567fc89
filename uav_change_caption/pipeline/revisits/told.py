"""Remembers the changes that were told, each as a box in an earlier view."""

from collections import OrderedDict, deque
from collections.abc import Iterable, Mapping
from dataclasses import replace

from uav_change_caption.caption import Box
from uav_change_caption.inference.revisit.changes import Change
from uav_change_caption.inference.revisit.things import overlap_share
from uav_change_caption.language.changes import OBJECT
from uav_change_caption.vision.homography import Homography

MAX_VIEWS = 1000
MAX_VIEW_CHANGES = 500
SAME_SHARE = 0.3  # of the smaller box lies in the larger
SLACK = 0.01  # of the frame, for parallax


class ToldChanges:
    def __init__(self) -> None:
        self._by_view: OrderedDict[int, deque[Change]] = OrderedDict()

    @property
    def views(self) -> Iterable[int]:
        return self._by_view.keys()

    def recall(self, warps: Mapping[int, Homography]) -> list[Change]:
        """Return those that lie in a keyframe, boxed there. `warps` lead from it to views."""
        recalled = []
        for number, warp in warps.items():
            back = warp.inverse()
            recalled += [_moved(change, back) for change in self._by_view.get(number, ())]
        return [change for change in recalled if _has_area(change.box)]

    def keep(self, number: int, warp: Homography, changes: Iterable[Change]) -> None:
        """Remember changes of a keyframe in the view that `warp` leads to."""
        if moved := [each for c in changes if _has_area((each := _moved(c, warp)).box)]:
            self._by_view.setdefault(number, deque(maxlen=MAX_VIEW_CHANGES)).extend(moved)
            self._by_view.move_to_end(number)
            if len(self._by_view) > MAX_VIEWS:
                self._by_view.popitem(last=False)


def sift(changes: Iterable[Change], told: list[Change]) -> tuple[list[Change], list[Change]]:
    """Return the changes that are news, and what to remember of the others.

    A stretch is remembered as it was told, so that a flood is told again further on.
    """
    news, repeats = [], []
    for change in changes:
        if (same := next((each for each in told if _is_same(change, each)), None)) is None:
            news.append(change)
        else:
            repeats.append(change if change.count else same)
    return news, repeats


def _is_same(change: Change, told: Change) -> bool:
    subjects = {change.subject, told.subject}
    if change.event != told.event or len(subjects - {OBJECT}) > 1:
        return False
    x0, y0, x1, y1 = told.box
    wider = x0 - SLACK, y0 - SLACK, x1 + SLACK, y1 + SLACK
    shares = overlap_share(change.box, wider), overlap_share(wider, change.box)
    # A thing may have been told when only its edge showed. But much can lie inside a flood.
    return (max(shares) if len(subjects) == 1 else min(shares)) >= SAME_SHARE


def _moved(change: Change, warp: Homography) -> Change:
    return replace(change, box=warp.apply_box(change.box))


def _has_area(box: Box) -> bool:
    return box[0] < box[2] and box[1] < box[3]
