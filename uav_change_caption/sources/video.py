"""A video's frames, upright and at their own times."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any

import av
import cv2
import numpy as np
from av.container import InputContainer
from av.video.reformatter import VideoReformatter

from uav_change_caption.errors import InputError
from uav_change_caption.sources.recording import Recording, Span
from uav_change_caption.sources.subtitles import Subtitles
from uav_change_caption.vision.frame import Frame, Image
from uav_change_caption.vision.image_io import MAX_PIXELS, OVER_THE_LIMIT

_TURNS = {  # by quarter turns anticlockwise
    1: cv2.ROTATE_90_COUNTERCLOCKWISE,
    2: cv2.ROTATE_180,
    3: cv2.ROTATE_90_CLOCKWISE,
}
_TEXT_FORMATS = ("tty", "bin", "xbin", "adf", "idf")  # FFmpeg would draw these as a video
_MP4_SUFFIXES = (".mp4", ".mov", ".m4v")
_UNSTATED_RATE_HZ = 25  # FFmpeg's own guess
_MISSING_S = 1.0  # a video that ends this long before its stated end is cut short
# Before version 19, PyAV fails on a tag that is not UTF-8 unless told not to.
_LENIENT_TAGS: dict[str, Any] = (
    {"metadata_errors": "replace"} if int(av.__version__.split(".")[0]) < 19 else {}
)


class VideoRecording(Recording):
    """Stamps are seconds into the video, as a player shows them."""

    def __init__(self, path: Path, span: Span) -> None:
        super().__init__(path, span)
        with self._opened() as (_, stream):
            self.total = (stream.frames or None) if span.is_whole else None

    @contextmanager
    def _opened(self) -> Iterator[tuple[InputContainer, av.VideoStream]]:
        # A playlist must not lead to the network, nor a huge frame be decoded while probing.
        options = {"protocol_whitelist": "file", "max_pixels": str(MAX_PIXELS)}
        try:
            container = av.open(f"file:{self.path.absolute()}", options=options, **_LENIENT_TAGS)
        except av.FFmpegError as error:
            raise InputError(f"{self.path}: {self._why_unreadable()}") from error
        with container:
            stream = container.streams.best("video")
            if not isinstance(stream, av.VideoStream) or container.format.name in _TEXT_FORMATS:
                raise InputError(f"{self.path}: {self._why_unreadable()}")
            if stream.codec_context is None:
                raise InputError(f"{self.path}: there is no decoder for its video")
            if stream.width * stream.height > MAX_PIXELS:
                raise InputError(f"{self.path}: {stream.width}x{stream.height} is {OVER_THE_LIMIT}")
            stream.codec_context.options = {"max_pixels": str(MAX_PIXELS)}  # a size can change
            yield container, stream

    def _why_unreadable(self) -> str:
        if self.path.suffix.lower() in _MP4_SUFFIXES:
            return (
                "not a readable video; if the recording was cut short it lacks its index, "
                "which a repair tool such as untrunc can rebuild"
            )
        return "not a video, a bag or a folder of photos"

    def _frames(self) -> Iterator[Frame]:
        subtitles = Subtitles(self.path)
        first_packet, number = self._find_start()
        with self._opened() as (container, stream):
            stream.thread_type = "SLICE"  # frame threads hide errors, and hold a frame each
            rate_hz = float(stream.guessed_rate or _UNSTATED_RATE_HZ)
            reformatter = VideoReformatter()
            reached_s = 0.0
            for index, picture in enumerate(self._decoded(container, stream, first_packet)):
                if picture.pts is None:  # a bare H.264 stream has no times
                    seconds, number = index / rate_hz, index
                else:
                    seconds = _seconds(picture.pts, stream)
                if seconds >= self.span.end:
                    return
                if seconds >= self.span.start:
                    image = _upright(picture, stream, reformatter)
                    yield Frame(image, seconds, "relative", f"#{number}", subtitles.at(seconds))
                    number += 1
                reached_s = seconds + max(1 / rate_hz, _length(picture.duration, stream))
            stated_s = _stated_length(container, stream)
        if reached_s < stated_s - _MISSING_S and stated_s > self.span.start:
            self._note_damage(self.path, f"it ends at {reached_s:.1f} s of {stated_s:.1f} s")

    def _find_start(self) -> tuple[int, int]:
        """Return the packet to decode from, and the first frame's number. Decodes nothing."""
        first_packet = frames_before = 0
        if not self.span.start:
            return first_packet, frames_before
        with self._opened() as (container, stream):
            for index, packet in enumerate(self._packets(container, stream)):
                if packet.pts is None:
                    break
                seconds = _seconds(packet.pts, stream)
                frames_before += 0 <= seconds < self.span.start
                if packet.is_keyframe and seconds <= self.span.start:
                    first_packet = index
                if packet.dts is not None and _seconds(packet.dts, stream) > self.span.start:
                    break
        return first_packet, frames_before

    def _packets(self, container: InputContainer, stream: av.VideoStream) -> Iterator[av.Packet]:
        try:
            yield from (packet for packet in container.demux(stream) if packet.size)
        except (av.FFmpegError, IndexError) as error:  # IndexError: a stream that damage made up
            self._note_damage(self.path, getattr(error, "strerror", error))

    def _decoded(
        self, container: InputContainer, stream: av.VideoStream, first_packet: int
    ) -> Iterator[av.VideoFrame]:
        packets = islice(self._packets(container, stream), first_packet, None)
        for packet in chain(packets, [None]):  # None drains the decoder
            try:
                yield from stream.decode(packet)
            except av.FFmpegError as error:
                self._skip(f"a frame of {self.path}: {error.strerror}")


def _seconds(ticks: int, stream: av.VideoStream) -> float:
    return _length(ticks - (stream.start_time or 0), stream)


def _length(ticks: int | None, stream: av.VideoStream) -> float:
    return float((ticks or 0) * (stream.time_base or 0))


def _stated_length(container: InputContainer, stream: av.VideoStream) -> float:
    if stream.duration:
        return _length(stream.duration, stream)
    if len(container.streams) > 1:  # the sound may outlast the picture
        return 0.0
    return ((container.duration or 0) - (container.start_time or 0)) / av.time_base


def _upright(
    picture: av.VideoFrame, stream: av.VideoStream, reformatter: VideoReformatter
) -> Image:
    """Convert to RGB with square pixels, and apply the rotation tag."""
    aspect = stream.sample_aspect_ratio or 1
    width = round(picture.width * aspect) if 0.25 <= aspect <= 4 else picture.width
    image = reformatter.reformat(picture, width=width, format="rgb24").to_ndarray()
    turn = _TURNS.get(round(picture.rotation / 90) % 4)
    return np.ascontiguousarray(image) if turn is None else cv2.rotate(image, turn)
