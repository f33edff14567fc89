"""Writes captions and their keyframes into the log, without ever holding up the captioner."""

import logging
import shutil
import threading
from collections import deque
from typing import TYPE_CHECKING

from pydantic import Field

from uav_change_caption.caption import Caption
from uav_change_caption.errors import InputError
from uav_change_caption.store.database import CaptionLog, LogError, default_log
from uav_change_caption.store.pictures import (
    add_keyframe,
    crops_of,
    keyframes_of,
)
from uav_change_caption.store.records import FindingKey, Run, storable
from uav_change_caption.validation import StrictModel
from uav_change_caption.vision.frame import Image

if TYPE_CHECKING:
    from uav_change_caption.vision.keyframes import KeyframePair

logger = logging.getLogger(__name__)

PULSE_S = 2.0
MAX_WAITING_CAPTIONS = 10_000
MAX_WAITING_PICTURES = 4
KEEP_FREE_BYTES = 50e6  # pictures never fill the disk, which would leave no room for captions


def onboard_log() -> str:
    return default_log("captions")


class LogSettings(StrictModel):
    """The on-board log."""

    log: str = Field(
        default_factory=onboard_log,
        description="The caption log's file; empty for no log.",
    )
    log_budget_mb: float = Field(
        500.0, gt=0, description="Over this size the log drops its oldest pictures, never captions."
    )
    log_picture_px: int = Field(
        640, ge=0, le=1600, description="The longer side of a logged picture; 0 for no pictures."
    )


class Recorder:
    """Writes in its own thread. While the disk is full or away, captions wait in memory.

    It touches the file every PULSE_S, by which a relay tells a quiet captioner from a dead one.
    """

    def __init__(self, settings: LogSettings) -> None:
        self._settings = settings
        self._log: CaptionLog | None = None
        self._captions: deque[tuple[Caption, dict[FindingKey, bytes]]] = deque()  # with crops
        self._keyframes: deque[tuple[Run, int, Image]] = deque(maxlen=MAX_WAITING_PICTURES)
        self._wake = threading.Event()
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="recorder", daemon=True)
        if settings.log:
            self._thread.start()

    def record(self, caption: Caption, pair: "KeyframePair | None" = None) -> None:
        if not self._settings.log:
            return
        if len(self._captions) >= MAX_WAITING_CAPTIONS:
            logger.error("caption %d is not logged: too many wait for the disk", caption.seq)
            return
        try:
            storable(caption)
        except InputError as error:
            logger.error("caption %d is not logged: %s", caption.seq, error)
            return
        crops = {}
        if pair and self._settings.log_picture_px:
            crops = crops_of(caption, pair)  # now, as keyframes are dropped when the disk is slow
            waiting = {keyframe[:2] for keyframe in self._keyframes.copy()}
            self._keyframes.extend(k for k in keyframes_of(caption, pair) if k[:2] not in waiting)
        self._captions.append((caption, crops))
        self._wake.set()

    def close(self, timeout_s: float | None = None) -> None:
        """Write what waits, and end the thread."""
        self._closing = True
        self._wake.set()
        if self._thread.is_alive():
            self._thread.join(timeout_s)

    def _run(self) -> None:
        while True:
            is_last_round = self._closing
            self._wake.clear()
            try:
                self._write()
            except (LogError, OSError) as error:
                logger.error("%s; %d captions wait in memory", error, len(self._captions))
                self._close_log()  # the next round opens it afresh, as after a card is put back
            if is_last_round:
                self._close_log()
                return
            self._wake.wait(PULSE_S)

    def _write(self) -> None:
        if self._log is None:
            self._log = CaptionLog(self._settings.log)
        path = str(self._log.path)
        waiting = list(self._captions)
        self._log.add(caption for caption, _ in waiting)
        self._log.add_crops(
            {key: jpeg for _, crops in waiting[::-1] for key, jpeg in crops.items()}
        )
        for _ in waiting:
            self._captions.popleft()
        self._log.touch()
        while self._keyframes:
            room = self._log.used_bytes() + shutil.disk_usage(path).free - KEEP_FREE_BYTES
            budget = min(self._settings.log_budget_mb * 1e6, max(room, self._log.used_bytes()))
            side = self._settings.log_picture_px
            add_keyframe(self._log, *self._keyframes.popleft(), side, budget)

    def _close_log(self) -> None:
        if self._log:
            self._log.close()
        self._log = None
