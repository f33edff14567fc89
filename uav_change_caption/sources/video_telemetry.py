"""Gives each frame of a video the position, pose and lens that its telemetry states."""

import logging
import math
from collections.abc import Generator, Iterator
from dataclasses import replace
from pathlib import Path

import av
from av.stream import Stream

from uav_change_caption.errors import InputError
from uav_change_caption.geo.locator import POSITION_ERROR_M, TILT_ERROR_DEG, YAW_ERROR_DEG
from uav_change_caption.sources.autopilot import SPEED_M_S, TURN_DEG_S
from uav_change_caption.sources.demuxing import DEMUX_ERRORS, open_container, timed_payloads
from uav_change_caption.sources.klv import read_klv
from uav_change_caption.sources.subtitles import FORMATS, read_cue, read_subtitles
from uav_change_caption.sources.telemetry import MAX_AGE_S, Series
from uav_change_caption.sources.video_sample import Sample, blend_samples
from uav_change_caption.vision.frame import Frame

logger = logging.getLogger(__name__)

_TEXT_CODECS = ("mov_text", "subrip", "srt", "ass", "ssa", "webvtt", "text")


class VideoTelemetry:
    """Reads just ahead of the frames. Telemetry that cannot be read costs only the positions."""

    def __init__(self, video: Path) -> None:
        self._series: Series[Sample] = Series(blend=blend_samples)
        self._samples = _samples_of(video)
        self._waiting = next(self._samples, None)
        self._latest = -math.inf

    def posed(self, frame: Frame, seconds: float) -> Frame:
        """`seconds` into the video must not go back from call to call."""
        while self._waiting and self._waiting[0] <= seconds + MAX_AGE_S:
            time, sample = self._waiting
            if time > self._latest:  # not one from just after a step of the clock
                self._series.add(sample, time)
                self._latest = time
            self._waiting = next(self._samples, None)
        found, doubt_s = self._series.look_up(seconds)
        if found is None:
            return frame
        pose = found.pose
        pose = replace(
            pose,
            position_error_m=math.hypot(
                pose.position_error_m or POSITION_ERROR_M, SPEED_M_S * doubt_s
            ),
            yaw_error_deg=math.hypot(pose.yaw_error_deg or YAW_ERROR_DEG, TURN_DEG_S * doubt_s),
            tilt_error_deg=math.hypot(pose.tilt_error_deg or TILT_ERROR_DEG, TURN_DEG_S * doubt_s),
        )
        height, width = frame.image.shape[:2]
        lens = found.intrinsics(width / height)
        return replace(frame, position=found.position, pose=pose, intrinsics=lens)

    def close(self) -> None:
        self._samples.close()


def _samples_of(video: Path) -> Generator[tuple[float, Sample], None, None]:
    """Take the first source that has a position: a file beside the video, or a track in it."""
    for name, samples in _sources_of(video):
        has_position = False
        try:
            for seconds, sample in samples:
                has_position = has_position or sample.position is not None
                if has_position:
                    yield seconds, sample
        except (InputError, OSError, *DEMUX_ERRORS) as error:
            logger.warning("going on without the rest of %s: %s", name, error)
        else:
            if not has_position:
                logger.warning("%s holds no position in a layout that is known", name)
        if has_position:
            return


def _sources_of(video: Path) -> Iterator[tuple[str, Iterator[tuple[float, Sample]]]]:
    for suffix in FORMATS:
        files = (video.with_suffix(form) for form in (suffix.upper(), suffix, suffix.title()))
        if file := next((file for file in files if file.is_file()), None):
            yield str(file), read_subtitles(file)
    with open_container(video) as container:
        codecs = {stream.index: _codec_of(stream) for stream in container.streams}
    for index, codec in codecs.items():
        payloads = _payloads(video, index)
        if codec == "klv":
            yield f"the KLV stream of {video}", read_klv(payloads)
        elif codec in _TEXT_CODECS:
            yield f"the subtitle track of {video}", _read_track(payloads, codec)


def _read_track(
    payloads: Iterator[tuple[float, bytes]], codec: str
) -> Iterator[tuple[float, Sample]]:
    start = 2 if codec == "mov_text" else 0  # which gives the text's length first
    return ((seconds, read_cue(cue[start:])) for seconds, cue in payloads if cue[start:])


def _codec_of(stream: Stream) -> str | None:
    return getattr(stream.codec_context or stream, "name", None)


def _payloads(path: Path, index: int) -> Iterator[tuple[float, bytes]]:
    with open_container(path) as container:
        video = container.streams.best("video")
        assert isinstance(video, av.VideoStream)
        yield from timed_payloads(container, video, container.streams[index])
