"""The pipeline for a camera that does not wait: three threads, each with a bounded queue.

Frames wait for the scheduler, and the oldest is dropped. Tasks wait for the detector, and pairs for
the encoder; there the oldest two merge, so that each caption still starts where the last one ended.
A finding is published from the detector's thread, and so never queues behind the encoder.

Under load the detector looks less often, and captions go without their description. Only if that
is not enough do keyframes and looks merge. A finding is never dropped.
"""

import logging
import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from uav_change_caption.caption import Caption
from uav_change_caption.errors import CaptionError, SettingsError
from uav_change_caption.pipeline import KeyframePair, PairCaptioner
from uav_change_caption.pipeline.captioner import Draft
from uav_change_caption.pipeline.looks import Task
from uav_change_caption.pipeline.spotter import News
from uav_change_caption.ros.worker import Worker
from uav_change_caption.settings import Settings
from uav_change_caption.vision.frame import Frame

log = logging.getLogger(__name__)

Arrival = tuple[Callable[[], Frame], float | None]  # as `LivePipeline.submit` takes them
Scene = tuple[KeyframePair, News | None]
MAX_WAITING_TASKS = 3
MAX_WAITING_PAIRS = 2
SLOW_ENCODER_S = 0.8  # with a slower one, a photo's findings do not wait for its caption
RECOVERY_S = 5.0  # the models keep up for this long before descriptions come back


@dataclass(frozen=True)
class Counts:
    """What became of the frames, since the pipeline was made."""

    frames_used: int = 0
    frames_dropped: int = 0
    frames_bad: int = 0
    looks: int = 0
    looks_shed: int = 0
    looks_failed: int = 0
    findings: int = 0
    descriptions_shed: int = 0
    keyframes_merged: int = 0
    captions: int = 0
    captions_failed: int = 0


class LivePipeline:
    """Calls `on_caption` in the order of `seq`, and `on_look`, on the models' threads."""

    def __init__(
        self,
        describer: PairCaptioner,
        on_caption: Callable[[Caption, KeyframePair], None],
        on_look: Callable[[News], None],
        queue_depth: int,
    ) -> None:
        self.describer = describer
        self.last_bad_frame = ""
        self._on_caption, self._on_look = on_caption, on_look
        self._scheduler = describer.restart()
        self._selecting, self._publishing = threading.Lock(), threading.Lock()
        self._frames_used = self._looks = self._findings = self._captions = 0
        self._describing_took_s = 0.0
        self._descriptions_shed = 0
        self._work_shed, self._behind_at = 0, -math.inf
        self._closed = False
        self._pairs: Worker[Scene] = Worker(
            self._describe, MAX_WAITING_PAIRS, _merge_scenes, self._lose_caption
        )
        self._tasks: Worker[Task] = Worker(
            self._spot, MAX_WAITING_TASKS, Task.merged, self._lose_look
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
            looks=self._looks,
            looks_shed=self._scheduler.looks_shed + self._tasks.combined,
            looks_failed=self._tasks.failed,
            findings=self._findings,
            descriptions_shed=self._descriptions_shed,
            keyframes_merged=self._pairs.combined,
            captions=self._captions,
            captions_failed=self._pairs.failed,
        )

    @property
    def describing_s(self) -> float:
        return max(self._pairs.busy_s, self._tasks.busy_s)

    @property
    def sheds_descriptions(self) -> bool:
        is_behind = time.monotonic() - self._behind_at < RECOVERY_S
        return is_behind and self.describer.runtime.describer is not None

    def apply(self, settings: Settings) -> None:
        """Raises SettingsError, changing nothing, if `detect` is turned on and cannot load."""
        try:
            detects = settings.detect and self.describer.detector is not None
        except CaptionError as error:
            raise SettingsError(f"'detect': {error}") from error
        with self._selecting:
            selector = self._scheduler.selector
            selector.settings = self.describer.settings = settings
            selector.min_size = self.describer.min_size
            self._scheduler.detects = detects

    def submit(self, decode: Callable[[], Frame], stamp: float | None = None) -> None:
        """Queue a frame, still encoded, so that one that is dropped costs nothing.

        With its `stamp`, nor is it decoded if the selector skips it.
        """
        self._frames.put((decode, stamp))

    def request(self) -> bool:
        """Caption the latest frame, and return whether there is one."""
        with self._selecting:
            if task := self._scheduler.request():
                self._queue(task)
        return task is not None

    def drain(self, timeout_s: float) -> bool:
        return all(each.drain(timeout_s) for each in (self._frames, self._tasks, self._pairs))

    def close(self, timeout_s: float) -> None:
        deadline = time.monotonic() + timeout_s
        for worker in (self._frames, self._tasks, self._pairs):
            worker.close(deadline - time.monotonic())
        self._closed = True  # a caption that comes later has nowhere to go

    def _select(self, arrival: Arrival) -> None:
        decode, stamp = arrival
        if not self._scheduler.selector.should_skip(stamp):
            frame = decode()
            with self._selecting:  # also keeps a request's pair in its place in the chain
                if task := self._scheduler.push(frame, busy=self._tasks.waiting > 0):
                    self._queue(task)
                self._note_load()
        self._frames_used += 1

    def _note_load(self) -> None:
        """The models are behind if work was shed, or if the next keyframe would have to merge."""
        shed = self.counts.looks_shed + self._pairs.combined
        is_full = self._pairs.waiting >= MAX_WAITING_PAIRS and self._pairs.busy_s > 0
        if shed > self._work_shed or is_full:
            self._work_shed, self._behind_at = shed, time.monotonic()

    def _queue(self, task: Task) -> None:
        if task.look or not self._tasks.is_idle:
            self._tasks.put(task)
        else:
            self._spot(task)

    def _spot(self, task: Task) -> None:
        news = None
        try:
            if task.look:
                news = self.describer.spot(task.look)
                self._looks += 1
                is_quick = self._pairs.is_idle and self._describing_took_s < SLOW_ENCODER_S
                if news.findings and not (task.carrier and len(task.pairs) == 1 and is_quick):
                    self._publish(self.describer.draft_findings(news))
                    news = replace(news, findings=[])
                self._on_look(news)
        finally:
            for pair in task.pairs:
                self._pairs.put((pair, news if pair is task.carrier else None))

    def _describe(self, scene: Scene) -> None:
        pair, news = scene
        self.describer.describes = not self.sheds_descriptions
        try:
            draft = self.describer.draft(pair, news)
        except Exception:
            if news and news.findings:
                self._publish(self.describer.draft_findings(news))
            raise
        self._describing_took_s = self._pairs.busy_s
        if draft:
            self._descriptions_shed += not self.describer.describes and pair.trigger != "change"
            self._publish(draft)
        for revisit in self.describer.draft_revisits(pair, news):
            self._publish(revisit)

    def _publish(self, draft: Draft) -> None:
        with self._publishing:
            caption = self.describer.number(draft)
            if not self._closed:
                self._on_caption(caption, draft[1])
                self._findings += len(caption.findings)
                self._captions += 1
                self.describer.last_pair = None  # it would hold an old frame until the next

    def _skip_frame(self, error: Exception) -> None:
        self.last_bad_frame = f"skipped a frame: {error}"
        log.warning("%s", self.last_bad_frame, exc_info=not isinstance(error, CaptionError))

    def _lose_look(self, error: Exception) -> None:
        log.error("lost a look: %s", error, exc_info=not isinstance(error, CaptionError))

    def _lose_caption(self, error: Exception) -> None:
        log.error("lost a caption: %s", error, exc_info=not isinstance(error, CaptionError))


def _merge_scenes(older: Scene, newer: Scene) -> Scene:
    # Findings are only ever given to an idle encoder, so only the older can have any.
    return older[0].merged(newer[0]), older[1] if older[1] and older[1].findings else newer[1]
