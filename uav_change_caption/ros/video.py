"""Decodes a camera's H.264 or H.265 on a thread of its own, as every packet must be decoded."""

import logging
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any, Generic, TypeVar

from uav_change_caption.errors import CaptionError
from uav_change_caption.ros.worker import Worker
from uav_change_caption.vision.frame import Image

log = logging.getLogger(__name__)

Tag = TypeVar("Tag")

MAX_WAITING_PACKETS = 60
CLOSE_TIMEOUT_S = 0.1


def installed_type(name: str) -> Any:
    """Return the class of, say, "foxglove_msgs/msg/CompressedVideo", or None."""
    module, _, kind = name.rpartition("/")
    try:
        return getattr(import_module(module.replace("/", ".")), kind, None)
    except ImportError:
        return None


class VideoThread(Generic[Tag]):
    """Calls `on_picture` with a function that gives the pixels, so that unwanted ones cost less."""

    def __init__(
        self,
        topic: str,
        on_picture: Callable[[Callable[[], Image], Tag], None],
        on_skip: Callable[[Tag], None],
    ) -> None:
        self.fault: str | None = None  # why the last message could not be decoded
        self._decoder: Any = None
        self._on_skip = on_skip
        self._topic = topic
        self._on_picture = on_picture
        self._worker: Worker[tuple[Any, Tag]] = Worker(
            self._decode, MAX_WAITING_PACKETS, lambda _, newer: newer, self._fail
        )

    def put(self, message: Any, tag: Tag) -> None:
        self._worker.put((message, tag))

    def close(self) -> None:
        self._worker.close(CLOSE_TIMEOUT_S)

    def _decode(self, item: tuple[Any, Tag]) -> None:
        if self._decoder is None:  # FFmpeg is large, so a node with another camera never loads it
            from uav_change_caption.vision.video_decoder import VideoDecoder

            self._decoder = VideoDecoder(self._on_skip)
        losses = self._decoder.losses
        for picture, tag in self._decoder.decode(*item):
            self._on_picture(partial(self._decoder.to_image, picture), tag)
        self.fault = None
        if self._decoder.losses > losses:
            log.warning("%s lost a packet; waiting for the next key frame", self._topic)

    def _fail(self, error: Exception) -> None:
        self.fault = str(error)
        log.warning("%s: %s", self._topic, error, exc_info=not isinstance(error, CaptionError))
