"""A video's frames, upright and at their own times."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import chain, islice
from pathlib import Path

import av
import cv2
import numpy as np
from av.container import InputContainer
from av.video.reformatter import VideoReformatter

from uav_change_caption.errors import InputError
from uav_change_caption.sources.demuxing import (
    DEMUX_ERRORS,
    clock_may_step,
    duration_s,
    frame_period_s,
    open_container,
    seconds_into,
    video_packets,
)
from uav_change_caption.sources.recording import Recording, Span
from uav_change_caption.sources.video_telemetry import VideoTelemetry
from uav_change_caption.vision.frame import Frame, Image
from uav_change_caption.vision.image_io import MAX_PIXELS, OVER_THE_LIMIT

_TURNS = {  # by quarter turns anticlockwise
    1: cv2.ROTATE_90_COUNTERCLOCKWISE,
    2: cv2.ROTATE_180,
    3: cv2.ROTATE_90_CLOCKWISE,
}
_TEXT_FORMATS = ("tty", "bin", "xbin", "adf", "idf")  # FFmpeg would draw these as a video
_MP4_SUFFIXES = (".mp4", ".mov", ".m4v")
_MISSING_S = 1.0  # a video that ends this long before its stated end is cut short


class VideoRecording(Recording):
    """Stamps are seconds into the video, as a player shows them."""

    def __init__(self, path: Path, span: Span) -> None:
        super().__init__(path, span)
        with self._opened() as (_, stream):
            self.total = (stream.frames or None) if span.is_whole else None

    @contextmanager
    def _opened(self) -> Iterator[tuple[InputContainer, av.VideoStream]]:
        try:
            container = open_container(self.path)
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
        first_packet, number = self._find_start()
        with (
            self._opened() as (container, stream),
            closing(VideoTelemetry(self.path)) as telemetry,
        ):
            stream.thread_type = "SLICE"  # frame threads hide errors, and hold a frame each
            period_s = frame_period_s(stream)
            reformatter = VideoReformatter()
            reached_s = 0.0
            for index, picture in enumerate(self._decoded(container, stream, first_packet)):
                if picture.pts is None:  # a bare H.264 stream has no times
                    seconds, number = index * period_s, index
                else:
                    seconds = seconds_into(stream, picture.pts)
                if seconds >= self.span.end:
                    return
                if seconds >= self.span.start:
                    image = _upright(picture, stream, reformatter)
                    yield telemetry.posed(Frame(image, seconds, "relative", f"#{number}"), seconds)
                    number += 1
                reached_s = seconds + max(period_s, duration_s(picture.duration, stream))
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
                seconds = seconds_into(stream, packet.pts)
                frames_before += 0 <= seconds < self.span.start
                if packet.is_keyframe and seconds <= self.span.start:
                    first_packet = index
                if packet.dts is not None and seconds_into(stream, packet.dts) > self.span.start:
                    break
        return first_packet, frames_before

    def _packets(self, container: InputContainer, stream: av.VideoStream) -> Iterator[av.Packet]:
        try:
            yield from video_packets(container, stream)
        except DEMUX_ERRORS as error:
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


def _stated_length(container: InputContainer, stream: av.VideoStream) -> float:
    if clock_may_step(container):  # it states none: FFmpeg guesses it from the last stamp
        return 0.0
    if stream.duration:
        return duration_s(stream.duration, stream)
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
