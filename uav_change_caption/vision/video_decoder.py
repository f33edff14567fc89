"""Decodes H.264 and H.265 from ROS messages, which need not hold one frame each."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, Generic, TypeVar

import av
import numpy as np
from av.video.reformatter import VideoReformatter

from uav_change_caption.errors import InputError
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.h264 import FrameNumbers
from uav_change_caption.vision.image_io import MAX_PIXELS
from uav_change_caption.vision.ros_video import codec_of, label_of

Tag = TypeVar("Tag")

_MAX_FRAME_BYTES = 2**25
_DELIMITER_BYTES = 8  # some cameras end a message with the next frame's delimiter
_MAX_HELD_FRAMES = 64  # a decoder holds at most 16 back, to put them in order


class VideoDecoder(Generic[Tag]):
    """Gives only whole pictures: at first, and after a loss, none until a key frame.

    Each comes with the tag of the message in which it began. A picture ends where the next begins,
    so it comes one message late. `on_skip` gets the tag of each that cannot be given.
    """

    def __init__(self, on_skip: Callable[[Tag], None]) -> None:
        self.losses = 0
        self.is_waiting = True  # for a key frame
        self._on_skip = on_skip
        self._context: Any = None
        self._numbers = FrameNumbers()
        self._reformatter = VideoReformatter()
        self._received = self._parsed = 0  # bytes
        self._messages: deque[tuple[int, Tag]] = deque()  # in the parser, by where each ends
        self._held: dict[int, Tag] = {}  # frames in the decoder, by where each ends

    def decode(self, message: Any, tag: Tag) -> Iterator[tuple[av.VideoFrame, Tag]]:
        """Raises InputError if the message is of another codec."""
        codec = codec_of(message)
        if codec is None:
            raise InputError(f"video of format '{label_of(message)}' is not H.264 or H.265")
        is_stuck = self._received - self._parsed > _MAX_FRAME_BYTES
        if self._context is None or self._context.name != codec or is_stuck:
            yield from self.finish()
            self._context = av.CodecContext.create(codec, "r")
            self._context.options = {"max_pixels": str(MAX_PIXELS)}
            self._context.thread_count = 1  # frame threads hide errors, and hold a frame each
        if data := bytes(message.data):
            self._received += len(data)
            self._messages.append((self._received, tag))
            for packet in self._context.parse(data):
                yield from self._decode_packet(packet)

    def finish(self) -> Iterator[tuple[av.VideoFrame, Tag]]:
        """Give the pictures that are held back, at the end of a stream."""
        if self._context is not None:
            for packet in self._context.parse(None):
                yield from self._decode_packet(packet)
            yield from self._drain()
        self._skip_before(math.inf)
        self._context, self._parsed = None, self._received
        self._messages.clear()

    def to_image(self, picture: av.VideoFrame) -> Image:
        """Convert a picture that is wanted. Another thread may do this, but only one."""
        return np.ascontiguousarray(
            self._reformatter.reformat(picture, format="rgb24").to_ndarray()
        )

    def _decode_packet(self, packet: av.Packet) -> Iterator[tuple[av.VideoFrame, Tag]]:
        if self._context.name == "h264" and self._numbers.follows_a_loss(bytes(packet)):
            yield from self._recover()
        while len(self._messages) > 1 and self._messages[0][0] <= self._parsed + _DELIMITER_BYTES:
            self._messages.popleft()
        packet.pts = self._parsed = self._parsed + packet.size
        self._held[self._parsed] = self._messages[0][1]
        try:
            pictures = self._context.decode(packet)
        except av.FFmpegError:
            yield from self._recover()
            return
        yield from self._tag(pictures)
        if any(picture.is_corrupt for picture in pictures):
            yield from self._recover(is_smeared=True)
        if len(self._held) > _MAX_HELD_FRAMES:
            self._on_skip(self._held.pop(min(self._held)))

    def _recover(self, is_smeared: bool = False) -> Iterator[tuple[av.VideoFrame, Tag]]:
        """Empty the decoder, which then gives nothing until it has a whole picture again."""
        if not is_smeared:
            yield from self._drain()
        self._context.flush_buffers()
        self._skip_before(math.inf)
        self.losses += not self.is_waiting
        self.is_waiting = True

    def _drain(self) -> Iterator[tuple[av.VideoFrame, Tag]]:
        with suppress(av.FFmpegError):
            yield from self._tag(self._context.decode(None))

    def _tag(self, pictures: list[av.VideoFrame]) -> Iterator[tuple[av.VideoFrame, Tag]]:
        for picture in pictures:
            if picture.pts in self._held and not picture.is_corrupt:
                if self.is_waiting or picture.key_frame:
                    self._skip_before(picture.pts)
                self.is_waiting = False
                yield picture, self._held.pop(picture.pts)

    def _skip_before(self, end: float) -> None:
        for key in [key for key in self._held if key < end]:
            self._on_skip(self._held.pop(key))
