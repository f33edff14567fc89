"""The pipeline for a camera that does not wait: bounded queues, and a thread for each half.

Frames wait for the selector, and the oldest is dropped. Pairs wait for the describer, and the
oldest two merge, so that each caption still starts where the last one ended.
"""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from uav_change_caption.caption import Caption
from uav_change_caption.errors import CaptionError
from uav_change_caption.pipeline import KeyframePair, KeyframeSelector, PairCaptioner
from uav_change_caption.settings import Settings
from uav_change_caption.vision.frame import Frame

log = logging.getLogger(__name__)

Item = TypeVar("Item")
Arrival = tuple[Callable[[], Frame], float | None]  # as `LivePipeline.submit` takes them
MAX_WAITING_PAIRS = 2


class Worker(Generic[Item]):
    """Handles items in order on its own thread, which sleeps while there are none.

    When too many wait, `combine` makes one of the oldest two. An item that raises is counted,
    and its error goes to `on_failure`.
    """

    def __init__(
        self,
        handle: Callable[[Item], None],
        capacity: int,
        combine: Callable[[Item, Item], Item],
        on_failure: Callable[[Exception], None],
    ) -> None:
        self.combined = 0
        self.failed = 0
        self._handle, self._capacity, self._combine = handle, capacity, combine
        self._on_failure = on_failure
        self._waiting: deque[Item] = deque()
        self._changed = threading.Condition()
        self._busy_since: float | None = None
        self._closed = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    @property
    def busy_s(self) -> float:
        """How long the item in hand has taken so far."""
        since = self._busy_since
        return 0.0 if since is None else time.monotonic() - since

    def put(self, item: Item) -> None:
        with self._changed:
            self._waiting.append(item)
            if len(self._waiting) > self._capacity:
                oldest = self._waiting.popleft()
                self._waiting[0] = self._combine(oldest, self._waiting[0])
                self.combined += 1
            self._changed.notify_all()

    def drain(self, timeout_s: float) -> bool:
        """Wait until all is handled, and return whether it is."""
        with self._changed:
            return self._changed.wait_for(
                lambda: not self._waiting and self._busy_since is None, timeout_s
            )

    def close(self, timeout_s: float) -> None:
        """Forget what waits, and give the item in hand some time to finish."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._thread.join(timeout_s)

    def _run(self) -> None:
        while (item := self._take()) is not None:
            try:
                self._handle(item)
            except Exception as error:
                self._on_failure(error)
                self.failed += 1

    def _take(self) -> Item | None:
        with self._changed:
            self._busy_since = None
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._waiting or self._closed)
            if self._closed:
                return None
            self._busy_since = time.monotonic()
            return self._waiting.popleft()


@dataclass(frozen=True)
class Counts:
    """What became of the frames, since the pipeline was made."""

    frames_used: int = 0
    frames_dropped: int = 0
    frames_bad: int = 0
    keyframes_merged: int = 0
    captions: int = 0
    captions_failed: int = 0


class LivePipeline:
    """Calls `on_caption` on the describer's thread. Nothing here waits for the model."""

    def __init__(
        self,
        settings: Settings,
        describer: PairCaptioner,
        on_caption: Callable[[Caption, KeyframePair], None],
        queue_depth: int,
    ) -> None:
        self.describer = describer
        self.last_bad_frame = ""
        self._on_caption = on_caption
        self._selector = KeyframeSelector(settings, describer.min_size)
        self._selecting = threading.Lock()
        self._frames_used = 0
        self._captions = 0
        self._closed = False
        self._pairs: Worker[KeyframePair] = Worker(
            self._describe, MAX_WAITING_PAIRS, KeyframePair.merged, self._lose_caption
        )
        self._frames: Worker[Arrival] = Worker(
            self._select, queue_depth, lambda _, newer: newer, self._skip_frame
        )

    @property
    def counts(self) -> Counts:
        return Counts(
            frames_used=self._frames_used,
            frames_dropped=self._frames.combined,
            frames_bad=self._frames.failed,
            keyframes_merged=self._pairs.combined,
            captions=self._captions,
            captions_failed=self._pairs.failed,
        )

    @property
    def describing_s(self) -> float:
        return self._pairs.busy_s

    def apply(self, settings: Settings) -> None:
        with self._selecting:
            self._selector.settings = self.describer.settings = settings

    def submit(self, decode: Callable[[], Frame], stamp: float | None = None) -> None:
        """Queue a frame, still encoded, so that one that is dropped costs nothing.

        With its `stamp`, nor is it decoded if the selector passes over it.
        """
        self._frames.put((decode, stamp))

    def request(self) -> bool:
        """Caption the latest frame, and return whether there is one."""
        with self._selecting:
            pair = self._selector.request()
            if pair is not None:
                self._pairs.put(pair)
        return pair is not None

    def drain(self, timeout_s: float) -> bool:
        return self._frames.drain(timeout_s) and self._pairs.drain(timeout_s)

    def close(self, timeout_s: float) -> None:
        deadline = time.monotonic() + timeout_s
        self._frames.close(timeout_s)
        self._pairs.close(deadline - time.monotonic())
        self._closed = True  # a caption that comes later has nowhere to go

    def _select(self, arrival: Arrival) -> None:
        decode, stamp = arrival
        if not self._selector.should_skip(stamp):
            frame = decode()
            with self._selecting:  # also keeps a request's pair in its place in the chain
                for pair in self._selector.push(frame):
                    self._pairs.put(pair)
        self._frames_used += 1

    def _describe(self, pair: KeyframePair) -> None:
        caption = self.describer.describe(pair)
        if caption is not None and not self._closed:
            self._on_caption(caption, self.describer.last_pair or pair)
            self._captions += 1

    def _skip_frame(self, error: Exception) -> None:
        self.last_bad_frame = f"skipped a frame: {error}"
        log.warning("%s", self.last_bad_frame, exc_info=not isinstance(error, CaptionError))

    def _lose_caption(self, error: Exception) -> None:
        log.error("lost a caption: %s", error, exc_info=not isinstance(error, CaptionError))
