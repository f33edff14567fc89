"""An earlier flight, indexed in a thread of its own."""

import logging
import sqlite3
import threading
from collections.abc import Iterable
from functools import lru_cache

from uav_change_caption.errors import CaptionError, InputError
from uav_change_caption.pipeline.revisits.reading import (
    EarlierKeyframe,
    choose_keyframes,
    decode_jpeg,
    read_keyframes,
)
from uav_change_caption.settings import Settings
from uav_change_caption.store.view_index import View, ViewIndex
from uav_change_caption.vision.frame import Frame
from uav_change_caption.vision.hashing import Hasher
from uav_change_caption.vision.keyframes import Keyframe
from uav_change_caption.vision.matching import Thumbnail, match

log = logging.getLogger(__name__)

KEPT_KEYFRAMES = 4  # decoded, with their features and detections
HOVER_REACH = 0.05  # of the frame; a view that moved less adds no ground


class EarlierFlight:
    """What is indexed so far can be used at once. A `fault` is logged, and never raised.

    It is read from `settings.since`, unless its `frames` are given.
    """

    def __init__(self, settings: Settings, frames: Iterable[Frame] | None = None) -> None:
        self.name = settings.since
        self.fault = ""
        self.index, self.hasher = ViewIndex(), Hasher()
        self._load = lru_cache(KEPT_KEYFRAMES)(self._decode)
        self._stopped = threading.Event()
        self._thread = threading.Thread(
            target=self._run, args=[settings, frames], name="since", daemon=True
        )
        self._thread.start()

    @property
    def is_indexed(self) -> bool:
        return not self._thread.is_alive()

    def wait(self) -> None:
        try:
            self._thread.join()
        finally:  # after Ctrl-C too: a thread inside OpenCV would abort the exit
            self.close()
            self._thread.join()

    def close(self) -> None:
        self._stopped.set()

    def keyframe(self, view: View) -> Keyframe:
        return self._load(view.number)

    def _decode(self, number: int) -> Keyframe:
        view = self.index.view(number)
        assert view is not None
        image = decode_jpeg(self.index.jpeg(view))
        frame = Frame(image, view.info.stamp, view.clock, view.info.source)
        return Keyframe(view.info.id, frame, Thumbnail(image))

    def _run(self, settings: Settings, frames: Iterable[Frame] | None) -> None:
        try:
            if frames is None:
                self._index(read_keyframes(settings, self._stopped))
            else:
                self._index(choose_keyframes(frames, settings))
        except Exception as error:
            cause = str(error) if isinstance(error, CaptionError) else f"{self.name}: {error}"
            if isinstance(error, OSError) and error.strerror:
                cause = f"{self.name}: {error.strerror}"
            outcome = "the flight goes on as a plain one"
            if self.index.count:
                outcome = f"only its first {self.index.count} views are compared"
            self.fault = f"the earlier flight cannot be read, so {outcome}: {cause}"
            is_our_bug = not isinstance(error, CaptionError | OSError | sqlite3.Error)
            log.warning("%s", self.fault, exc_info=is_our_bug)

    def _index(self, keyframes: Iterable[EarlierKeyframe]) -> None:
        log.info("Indexing the earlier flight %s", self.name)
        ages: dict[str | None, int] = {}
        last: EarlierKeyframe | None = None  # in the index
        follows_last = False
        for keyframe in keyframes:
            if self._stopped.is_set():
                return
            info, thumbnail, link = keyframe.info, keyframe.thumbnail, None
            if last and last.info.run == info.run:
                link = (follows_last and keyframe.warp) or match(last.thumbnail, thumbnail)
            is_hover = link is not None and link.reach() < HOVER_REACH
            hashes = None if is_hover else self.hasher.hash(thumbnail)
            follows_last = hashes is not None
            if hashes is not None:
                number, age = self.index.count + 1, ages.setdefault(info.run, len(ages))
                where = keyframe.extent, link.matrix if link else None
                view = View(number, age, info, keyframe.clock, thumbnail.aspect, *where)
                self.index.add(view, keyframe.jpeg, hashes)
                last = keyframe
        if not (self.index.count or self._stopped.is_set()):
            raise InputError(f"{self.name}: its pictures are all blank")
        log.info("Indexed the earlier flight; views: %d", self.index.count)
