"""Positions from the subtitle file that a DJI aircraft writes beside each video."""

import logging
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from uav_change_caption.caption import Position
from uav_change_caption.errors import InputError
from uav_change_caption.sources.telemetry import MAX_AGE_S, Series, gimbal_heading, position_of
from uav_change_caption.textfiles import stream_lines

logger = logging.getLogger(__name__)

Cue = tuple[float, Position | None]
"""Seconds into the video, and the position then."""

_LONGEST_CUE = 4000  # characters; the rest is not telemetry
_NUMBER = r"([+-]?\d{1,9}(?:\.\d{1,20})?)"
_TIMING = re.compile(r"\s*(\d{1,3}):(\d\d):(\d\d)(?:[,.](\d{1,9}))?\s*-->")
_FIELD = re.compile(rf"\b([a-z_]{{1,20}}) ?: ?{_NUMBER}")  # [rel_alt: 1.2 abs_alt: 3.4]
_HEIGHT = re.compile(rf"(?<![\w.])h[ =]{_NUMBER}m\b")  # H 12.30m
_TRIPLE = rf" ?\( ?{_NUMBER}°?, ?{_NUMBER}°?(?:, ?{_NUMBER}([m°])?)? ?\)"
_PLACE = re.compile(rf"\b(?:gps|rtk){_TRIPLE}")  # GPS(8.54, 47.37, 19)
_GIMBAL = re.compile(rf"\bg\.pry{_TRIPLE}")  # pitch, roll, yaw
_AIRCRAFT = re.compile(rf"\bf\.pry{_TRIPLE}")


class Subtitles:
    """Reads a video's subtitle file just ahead of its frames. Without one, nothing is known."""

    def __init__(self, video: Path) -> None:
        self._series = Series()
        self._cues = _cues_beside(video)
        self._waiting = next(self._cues, None)

    def at(self, seconds: float) -> Position | None:
        """Return the position at a time, which must not go back from call to call."""
        while self._waiting and self._waiting[0] <= seconds + MAX_AGE_S:
            start, position = self._waiting
            self._series.add(position, start)
            self._waiting = next(self._cues, None)
        return self._series.at(seconds)


def _cues_beside(video: Path) -> Iterator[Cue]:
    names = (video.with_suffix(suffix) for suffix in (".SRT", ".srt", ".Srt"))
    file = next((name for name in names if name.is_file()), None)
    if file is None:
        return
    has_position = False
    try:
        for cue in parse_cues(stream_lines(file)):
            has_position = has_position or cue[1] is not None
            yield cue
    except (InputError, OSError) as error:
        logger.warning("going on without positions: %s", error)
    else:
        if not has_position:
            logger.warning("%s holds no position in a layout that is known", file)


def parse_cues(lines: Iterable[str]) -> Iterator[Cue]:
    """Yield each cue of a SubRip text. Unknown layouts and fields are passed over."""
    start, text = None, ""
    for line in lines:
        if timing := _TIMING.match(line):
            if start is not None:
                yield start, _position_in(text)
            hours, minutes, seconds, fraction = timing.groups("0")
            start, text = int(hours) * 3600 + int(minutes) * 60 + float(f"{seconds}.{fraction}"), ""
        elif line.endswith("\n"):
            text = (text + line)[:_LONGEST_CUE]
        else:  # the file may be cut in mid-number, so only what is closed counts
            text = (text + line[: max(map(line.rfind, "]),")) + 1])[:_LONGEST_CUE]
    if start is not None:
        yield start, _position_in(text)


def _position_in(text: str) -> Position | None:
    text = " ".join(text.lower().split())
    fields = {name: float(value) for name, value in _FIELD.findall(text)}
    return position_of(*_place(text, fields), *_altitude(text, fields), _heading(text, fields))


def _place(text: str, fields: dict[str, float]) -> tuple[float | None, float | None]:
    if place := _PLACE.search(text):
        first, second = float(place[1]), float(place[2])
        # Longitude comes first, except on the Matrice 300, which puts a unit on the third value.
        return (first, second) if place[4] or abs(second) > 90 else (second, first)
    return fields.get("latitude"), fields.get("longitude", fields.get("longtitude"))


def _altitude(text: str, fields: dict[str, float]) -> tuple[float | None, str | None]:
    # The height above take-off comes first: the absolute one is barometric, and often far out.
    for name in ("rel_alt", "barometer", "hb"):
        if name in fields:
            return fields[name], "takeoff"
    if height := _HEIGHT.search(text):
        return float(height[1]), "takeoff"
    if "abs_alt" in fields:
        return fields["abs_alt"], "sea"
    return fields.get("altitude"), None  # above the sea on some models, above take-off on others


def _heading(text: str, fields: dict[str, float]) -> float | None:
    yaw, pitch, roll = (fields.get(f"gb_{axis}") for axis in ("yaw", "pitch", "roll"))
    if (gimbal := _GIMBAL.search(text)) and gimbal[3]:
        pitch, roll, yaw = map(float, gimbal.group(1, 2, 3))
    heading = gimbal_heading(yaw, pitch, roll)
    if heading is None and (aircraft := _AIRCRAFT.search(text)) and aircraft[3]:
        return float(aircraft[3])
    return heading
