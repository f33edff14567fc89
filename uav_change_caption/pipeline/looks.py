"""Chooses the frames that the detector looks at, beside the keyframes. It goes by their stamps."""

import time
from collections import deque
from dataclasses import dataclass, field, replace
from functools import reduce

from uav_change_caption.settings import Settings
from uav_change_caption.vision.frame import Frame, Image
from uav_change_caption.vision.homography import Homography
from uav_change_caption.vision.keyframes import Keyframe, KeyframePair, KeyframeSelector
from uav_change_caption.vision.sizes import MinSize
from uav_change_caption.vision.trail import Sample, Trail

MIN_OVERLAP = 0.5  # with the last look, so that all ground is seen twice
MAX_TRAIL = 32  # thumbnails kept between two looks
STILLS_S = 0.4  # frames further apart than this are photos, not video
EARLIER_S = 0.2  # the frame for a second look is between this and twice this old


@dataclass(frozen=True, eq=False)
class Earlier:
    """A frame from just before a look, and the trail from it to the look."""

    image: Image
    trail: Trail


@dataclass(frozen=True, eq=False)
class Look:
    keyframe: Keyframe
    trail: Trail  # from the last look
    measured: bool  # whether the camera's motion along the trail is known
    earlier: Earlier | None  # only in video
    chosen_at: float = field(default_factory=time.monotonic)

    @property
    def time(self) -> float:
        return self.trail.samples[-1].time

    @property
    def warp(self) -> Homography | None:
        return self.trail.warp if self.measured else None

    def merged(self, later: "Look") -> "Look":
        trail = Trail(self.trail.samples + later.trail.samples[1:]).shortened(MAX_TRAIL)
        return replace(later, trail=trail, measured=self.measured and later.measured)


@dataclass(frozen=True, eq=False)
class Task:
    """What a frame gives the models to do."""

    look: Look | None
    pairs: tuple[KeyframePair, ...]

    @property
    def carrier(self) -> KeyframePair | None:
        """The pair whose caption tells the look's findings. In video they do not wait for one."""
        if not (self.look and self.pairs and self.pairs[-1].after is self.look.keyframe):
            return None
        pair = self.pairs[-1]
        return pair if self.look.earlier is None or pair.trigger == "request" else None

    def merged(self, later: "Task") -> "Task":
        look = self.look.merged(later.look) if self.look and later.look else self.look or later.look
        pairs = self.pairs + later.pairs
        return Task(look, (reduce(KeyframePair.merged, pairs),) if pairs else ())


class Scheduler:
    """Takes every frame and gives tasks. With no detector, those are only pairs of keyframes."""

    def __init__(self, settings: Settings, min_size: MinSize | None, detects: bool) -> None:
        self.selector = KeyframeSelector(settings, min_size)
        self.detects = detects
        self.looks_shed = 0
        self._trail: Trail | None = None  # since the last look
        self._measured = False
        self._shedding = False
        self._kept: deque[tuple[Image, Sample]] = deque(maxlen=2)
        self._recent: deque[Sample] = deque(maxlen=MAX_TRAIL)

    def push(self, frame: Frame, busy: bool = False) -> Task | None:
        """A `busy` detector gets only the looks without which ground would be missed."""
        seen = self.selector.latest
        pairs = tuple(self.selector.push(frame))
        if not self.detects:
            self._trail = None
        elif self.selector.latest is not seen:
            self._extend()
            if seen is None:
                look = self._look()
                still = Homography.identity(look.keyframe.thumbnail.aspect)
                return Task(look, (KeyframePair(look.keyframe, look.keyframe, still, "start"),))
            if self._is_due(pairs, busy):
                return Task(self._look(), pairs)
        return Task(None, pairs) if pairs else None

    def request(self) -> Task | None:
        if (pair := self.selector.request()) is None:
            return None
        return Task(self._look() if self._trail else None, (pair,))

    def _extend(self) -> None:
        latest = self.selector.latest
        assert latest is not None
        # A frame that could not be located counts as unmoved. The next step then spans both.
        step = latest.step or Homography.identity(latest.thumbnail.aspect)
        sample = Sample(latest.thumbnail.grey, latest.time, step)
        if self._trail is None:
            self._trail, self._measured = Trail((sample,)), False
        else:
            self._trail = Trail((*self._trail.samples, sample)).shortened(MAX_TRAIL)
            self._measured &= latest.step is not None or not latest.located
        if self._recent and sample.time - self._recent[-1].time > STILLS_S:
            self._kept.clear()
        self._recent.append(sample)
        if not self._kept or sample.time - self._kept[-1][1].time > EARLIER_S - 0.01:
            self._kept.append((latest.frame.image, sample))

    def _is_due(self, pairs: tuple[KeyframePair, ...], busy: bool) -> bool:
        assert self._trail is not None
        is_photo = len(self._kept) == 1 and self._kept[0][1] is self._recent[-1]
        if (pairs and is_photo) or self._trail.warp.motion.overlap < MIN_OVERLAP:
            return True
        wanted = self._trail.seconds * self.selector.settings.detect_hz > 0.98 or any(
            pair.trigger != "change" for pair in pairs
        )
        if wanted and busy and not self._shedding:
            self.looks_shed += 1
            self._shedding = True
        return wanted and not busy

    def _look(self) -> Look:
        trail, latest = self._trail, self.selector.latest
        assert trail is not None and latest is not None
        earlier = None
        if (first := self._kept[0][1]) is not self._recent[-1] and first in self._recent:
            samples = tuple(self._recent)[self._recent.index(first) :]
            earlier = Earlier(self._kept[0][0], Trail(samples))
        look = Look(self.selector.name_latest(), trail, self._measured and latest.located, earlier)
        self._trail, self._measured = Trail(trail.samples[-1:]), latest.located
        self._shedding = False
        return look
