"""Chooses keyframes. It goes by the frames' own stamps, so a replay chooses what the flight did."""

import math
import time
from dataclasses import dataclass, field, replace

from uav_change_caption.settings import Settings
from uav_change_caption.vision import quality
from uav_change_caption.vision.frame import Frame
from uav_change_caption.vision.homography import CENTRE, FOREGROUND, Homography
from uav_change_caption.vision.matching import Thumbnail, match
from uav_change_caption.vision.optical_flow import Tracker, refine
from uav_change_caption.vision.sizes import MinSize

TRIGGERS = ("start", "change", "viewpoint", "request", "pair")  # a merge keeps the later of these
RECENT_S = 0.5  # the sharpest frame of this last stretch becomes the keyframe,
NEARLY_DUE = 0.85  # if it had come this much of the way
LOST_AFTER_S = 1.0  # a shorter run of bad frames is passed over
MATCH_EVERY_S = 0.2  # while lost
HOVERING_OVERLAP = 0.85
# While the view moves slowly, frames are passed over unseen:
RESTING_UNTIL = 0.8  # until it has come this much of the way,
LONGEST_REST_S = 0.095  # leaving ten a second,
MAX_RESTED_FRAMES = 5  # whatever the stamps say,
LONGEST_STEP = 0.03  # and so that ground moves this share of the frame at most between two


@dataclass(frozen=True, eq=False)
class Keyframe:
    id: int
    frame: Frame
    thumbnail: Thumbnail


@dataclass(frozen=True, eq=False)
class KeyframePair:
    before: Keyframe
    after: Keyframe
    warp: Homography | None  # None if the frames share no ground that could be recognised
    trigger: str
    chosen_at: float = field(default_factory=time.monotonic)

    @classmethod
    def of(cls, before: Frame, after: Frame) -> "KeyframePair":
        """Pair two frames that no selector chose."""
        started = time.monotonic()
        first, second = Thumbnail(before.image), Thumbnail(after.image)
        keyframes = Keyframe(1, before, first), Keyframe(2, after, second)
        return cls(*keyframes, match(first, second), "pair", started)

    def merged(self, later: "KeyframePair") -> "KeyframePair":
        """Return one pair from this one's before frame to the after frame of `later`."""
        warp = None
        if self.warp and later.warp and self.after is later.before:
            warp = self.warp.then(later.warp)
        if warp and warp.motion.overlap == 0:
            warp = None
        trigger = max(self.trigger, later.trigger, key=TRIGGERS.index)
        return KeyframePair(self.before, later.after, warp, trigger, later.chosen_at)


@dataclass(frozen=True, eq=False)
class Latest:
    """The last frame that was not skipped."""

    frame: Frame
    thumbnail: Thumbnail
    time: float  # seconds that only go forward
    step: Homography | None  # to the last located frame before it
    located: bool  # whether the next step will count from it


@dataclass(eq=False)
class _Seen:
    frame: Frame
    thumbnail: Thumbnail
    time: float
    warp: Homography  # to the last keyframe


class KeyframeSelector:
    """Takes every frame and gives pairs of keyframes. It holds four frames at most.

    With a `min_size`, large frames are kept smaller.
    """

    _located: _Seen  # the last frame whose warp to the keyframe is known
    _sharpest: tuple[float, _Seen] | None  # the best candidate for the next keyframe
    _tracking_lost: bool  # nothing has been located since the last keyframe, which was lost

    def __init__(self, settings: Settings, min_size: MinSize | None = None) -> None:
        self.settings, self.min_size = settings, min_size
        self._skip_s, self._rested = 0.0, 0
        self._clock = _SteadyClock()
        self._count = 0
        self.latest: Latest | None = None

    def should_skip(self, stamp: float | None) -> bool:
        """Whether the next frame is not needed. If so, it need not be decoded or pushed."""
        if self._rested < MAX_RESTED_FRAMES and 0 < self._clock.since(stamp) < self._skip_s:
            self._rested += 1
            return True
        return False

    def push(self, frame: Frame) -> list[KeyframePair]:
        if self.should_skip(frame.stamp):
            return []
        self._skip_s, self._rested = 0.0, 0
        if self.min_size:
            frame = replace(frame, image=self.min_size.halved(frame.image))
        thumbnail = Thumbnail(frame.image)
        now = self._clock.advance(frame.stamp)
        step = self._locate(thumbnail, now) if self.latest else None
        pairs = self._choose(frame, thumbnail, now, step)
        self.latest = Latest(frame, thumbnail, now, step, self._located.thumbnail is thumbnail)
        return pairs

    def request(self) -> KeyframePair | None:
        """Make the latest frame a keyframe. Returns None if there is none."""
        if self.latest is None:
            return None
        if self.latest.thumbnail is self._located.thumbnail:
            return self._keep(self._located, "request")
        return self._break(self.latest.frame, self.latest.thumbnail, "request")

    def name_latest(self) -> Keyframe:
        """Return the latest frame with an id, leaving the chain of keyframes as it is."""
        assert self.latest is not None
        if self._keyframe.thumbnail is self.latest.thumbnail:
            return self._keyframe
        self._count += 1
        return Keyframe(self._count, self.latest.frame, self.latest.thumbnail)

    def _choose(
        self, frame: Frame, thumbnail: Thumbnail, now: float, step: Homography | None
    ) -> list[KeyframePair]:
        if step is None:
            if self.latest is None or self._clock.jumped_back:  # a looped recording starts afresh
                self._start(frame, thumbnail)
                return []
            return self._lost(frame, thumbnail, now)

        speed = step.reach() / max(now - self._located.time, 1e-4)
        self._located = seen = _Seen(frame, thumbnail, now, self._located.warp.then(step))
        self._tracking_lost = False
        progress = self._progress(seen)
        if progress < RESTING_UNTIL:
            self._skip_s = min(LONGEST_REST_S, LONGEST_STEP / max(speed, 1e-9))
        if progress >= NEARLY_DUE:
            self._consider(seen)
        else:
            self._sharpest = None
        return self._viewpoint(seen) if progress >= 1 else self._change(seen)

    def _start(self, frame: Frame, thumbnail: Thumbnail) -> None:
        self._count += 1
        self._keyframe = Keyframe(self._count, frame, thumbnail)
        # Ground that came into view since the last `viewpoint` keyframe still counts towards the
        # next, or a slow drift with many `change` keyframes would never make one.
        self._drift = Homography.identity(thumbnail.aspect)
        self._located = _Seen(frame, thumbnail, self._clock.now, self._drift)
        self._tracker = Tracker(thumbnail)
        self._sharpest = None
        self._checked_at = self._clock.now
        self._match_at = -math.inf
        self._tracking_lost = False

    def _locate(self, thumbnail: Thumbnail, now: float) -> Homography | None:
        """Return the warp from the last frame that could be located."""
        step = self._tracker.step(thumbnail)
        if step is None and (now >= self._match_at or self._clock.jumped_back):
            step = match(self._located.thumbnail, thumbnail)
            if step is None:
                self._match_at = now + MATCH_EVERY_S
            else:
                self._tracker = Tracker(thumbnail)
        return step

    def _lost(self, frame: Frame, thumbnail: Thumbnail, now: float) -> list[KeyframePair]:
        if now - self._located.time < LOST_AFTER_S:
            return []
        if quality.looks_alike(self._located.thumbnail.grey, thumbnail.grey) and (
            self._tracking_lost or self._keyframe.id == 1
        ):
            # Hovering over nothing. Go on from here, in case texture is about to come.
            self._located = _Seen(frame, thumbnail, now, self._located.warp)
            self._tracker = Tracker(thumbnail)
            return []
        unreported = self._progress(self._located) >= 0.5
        pairs = [self._keep(self._located, "viewpoint")] if unreported else []
        return [*pairs, self._break(frame, thumbnail, "viewpoint")]

    def _break(self, frame: Frame, thumbnail: Thumbnail, trigger: str) -> KeyframePair:
        before = self._keyframe
        self._start(frame, thumbnail)
        warp = match(before.thumbnail, thumbnail)
        self._tracking_lost = warp is None
        return KeyframePair(before, self._keyframe, warp, trigger)

    def _progress(self, seen: _Seen) -> float:
        """Return how far the view has come: a keyframe is due at 1."""
        warp = self._drift.then(seen.warp)
        motion = warp.motion
        # Flying towards a horizon changes the foreground long before the centre.
        zoom = max(abs(math.log(warp.zoom_at(point))) for point in (CENTRE, FOREGROUND))
        return max(
            (1 - motion.overlap) / (1 - self.settings.min_overlap),
            abs(motion.rotation_deg) / self.settings.max_turn_deg,
            zoom / math.log(self.settings.max_zoom),
        )

    def _consider(self, seen: _Seen) -> None:
        sharpness = quality.sharpness(seen.thumbnail.grey)
        if self._sharpest is not None:
            best, rival = self._sharpest
            # A blurred frame does not replace a sharp one just for being newer.
            margin = 0.8 if seen.time - rival.time > RECENT_S / 2 else 1
            if sharpness < best * margin and seen.time - rival.time <= RECENT_S:
                return
        self._sharpest = sharpness, seen

    def _viewpoint(self, seen: _Seen) -> list[KeyframePair]:
        chosen = self._sharpest[1] if self._sharpest else seen
        self._correct(chosen)
        if self._progress(chosen) < NEARLY_DUE / 2:  # the track had drifted; the view had not
            self._sharpest = None
            return []
        return [self._keep(chosen, "viewpoint")]

    def _change(self, seen: _Seen) -> list[KeyframePair]:
        interval = self.settings.change_interval_s
        if not interval or seen.time - self._checked_at < interval:
            return []
        self._checked_at = seen.time
        if seen.warp.motion.overlap < HOVERING_OVERLAP:
            return []
        self._correct(seen)
        moved = quality.something_moved(
            self._keyframe.thumbnail.grey, seen.thumbnail.grey, seen.warp
        )
        return [self._keep(seen, "change")] if moved else []

    def _correct(self, seen: _Seen) -> None:
        """Replace a warp summed over many frames by one measured directly, if that can be done."""
        ends = self._keyframe.thumbnail, seen.thumbnail
        if measured := refine(*ends, seen.warp) or match(*ends):
            onward = seen.warp.inverse().then(self._located.warp)
            self._located.warp = measured.then(onward)
            seen.warp = measured

    def _keep(self, seen: _Seen, trigger: str) -> KeyframePair:
        before, warp = self._keyframe, seen.warp
        self._count += 1
        self._keyframe = Keyframe(self._count, seen.frame, seen.thumbnail)
        self._located.warp = warp.inverse().then(self._located.warp)
        fresh = Homography.identity(seen.thumbnail.aspect)
        self._drift = self._drift.then(warp) if trigger == "change" else fresh
        self._sharpest = None
        self._checked_at = seen.time
        return KeyframePair(before, self._keyframe, warp, trigger)


class _SteadyClock:
    """Seconds that only go forward, from stamps that may be missing, repeat or jump."""

    def __init__(self) -> None:
        self.now = 0.0
        self.jumped_back = False
        self._stamp: float | None = None
        self._interval = LOST_AFTER_S  # until stamps say otherwise, frames are photos

    def since(self, stamp: float | None) -> float:
        """Return the seconds from the last stamp to this one, or 0 if they are not known."""
        elapsed = 0.0 if stamp is None or self._stamp is None else stamp - self._stamp
        # Rounded, so that the same frames with other stamps' rounding errors choose alike.
        return min(round(elapsed, 4), 3600) if math.isfinite(elapsed) else 0.0

    def advance(self, stamp: float | None) -> float:
        elapsed = self.since(stamp)
        self.jumped_back = elapsed < -LOST_AFTER_S
        self._stamp = stamp
        if elapsed > 0:
            self._interval = min(elapsed, LOST_AFTER_S)
        self.now += elapsed if elapsed > 0 else self._interval
        return self.now
