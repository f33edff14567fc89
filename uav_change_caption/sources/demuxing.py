"""Opens a video file, and gives its packets on a clock that never steps."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import av
from av.container import InputContainer
from av.stream import Discard, Stream

from uav_change_caption.vision.image_io import MAX_PIXELS

DEMUX_ERRORS = (av.FFmpegError, IndexError)  # IndexError: a stream that damage made up

_UNSTATED_RATE_HZ = 25  # FFmpeg's own guess
_MAX_GAP_S = 10.0  # in a broadcast stream, a longer one is a step of the clock, as for FFmpeg
# Before version 19, PyAV fails on a tag that is not UTF-8 unless told not to.
_LENIENT_TAGS: dict[str, Any] = (
    {"metadata_errors": "replace"} if int(av.__version__.split(".")[0]) < 19 else {}
)


def open_container(path: Path) -> InputContainer:
    # A playlist must not lead to the network, nor a huge frame be decoded while probing.
    options = {"protocol_whitelist": "file", "max_pixels": str(MAX_PIXELS)}
    return av.open(f"file:{path.absolute()}", options=options, **_LENIENT_TAGS)


def clock_may_step(container: InputContainer) -> bool:
    """Whether this is a broadcast format, such as MPEG-TS, whose sender may have restarted."""
    return bool(container.format.flags & av.format.Flags.ts_discont.value)  # type: ignore[operator]


def frame_period_s(video: av.VideoStream) -> float:
    return 1 / float(video.guessed_rate or _UNSTATED_RATE_HZ)


def duration_s(ticks: int | None, stream: Stream) -> float:
    return float((ticks or 0) * (stream.time_base or 0))


def seconds_into(video: av.VideoStream, ticks: int) -> float:
    return duration_s(ticks - (video.start_time or 0), video)


class SteadyClock:
    """Moves a video's packets so that those after a step follow on from those before it."""

    def __init__(self, video: av.VideoStream) -> None:
        self._video = video
        self._period = round(frame_period_s(video) / (duration_s(1, video) or 1))
        self._offsets = (0, 0)  # ticks, before and since the last step
        self._last_dts: int | None = None
        self._is_shared = False  # whether the other stream has been seen on this clock

    def correct(self, packet: av.Packet) -> None:
        if packet.dts is None or packet.pts is None:
            return
        offset = self._offsets[1]
        if self._last_dts is not None:
            gap = packet.dts + offset - self._last_dts
            if not 0 <= duration_s(gap, self._video) <= _MAX_GAP_S:
                self._offsets = (offset, offset - gap + self._period)
        packet.pts += self._offsets[1]
        packet.dts = self._last_dts = packet.dts + self._offsets[1]

    def seconds_of(self, packet: av.Packet) -> float | None:
        """Time another stream's packet; by its place in the file, if it is not on this clock.

        None is for one that has stepped before the video.
        """
        now = 0.0 if self._last_dts is None else seconds_into(self._video, self._last_dts)
        if packet.pts is None:
            return now
        stated = _stated_seconds(packet, self._video)
        times = (stated + duration_s(offset, self._video) for offset in self._offsets)
        nearest = min(times, key=lambda time: abs(time - now))
        if abs(nearest - now) > _MAX_GAP_S:
            return None if self._is_shared else now
        self._is_shared = True
        return nearest


def video_packets(container: InputContainer, video: av.VideoStream) -> Iterator[av.Packet]:
    clock = SteadyClock(video) if clock_may_step(container) else None
    for packet in container.demux(video):
        if packet.size:
            if clock:
                clock.correct(packet)
            yield packet


def timed_payloads(
    container: InputContainer, video: av.VideoStream, stream: Stream
) -> Iterator[tuple[float, bytes]]:
    """Yield the packets of a stream beside the video, each with its seconds into the video."""
    clock = SteadyClock(video) if clock_may_step(container) else None
    for other in container.streams:
        if other is not stream and not (clock and other is video):
            other.discard = Discard.all  # so that an MP4's pictures are not even read
    for packet in container.demux(video, stream):
        if clock and packet.stream is video:
            clock.correct(packet)
        elif packet.size and packet.stream is stream:
            seconds = clock.seconds_of(packet) if clock else _stated_seconds(packet, video)
            if seconds is not None:
                yield seconds, bytes(packet)


def _stated_seconds(packet: av.Packet, video: av.VideoStream) -> float:
    return duration_s(packet.pts, packet.stream) + seconds_into(video, 0)
