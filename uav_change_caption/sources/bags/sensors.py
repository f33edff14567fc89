"""Reads a bag's positions a little ahead of its frames, so that no frame waits in memory."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from uav_change_caption.caption import Position
from uav_change_caption.errors import InputError
from uav_change_caption.sources.bags.storage import Record, Topic
from uav_change_caption.sources.bags.topics import deserialise
from uav_change_caption.sources.telemetry import MAX_AGE_S, PositionTrack, sensor_stamp


class _Reading(NamedTuple):
    message: Any
    logged: float
    reset_after: float | None  # if a clock was just set back, the log time of the last before it


class Sensors:
    """Gives the position of each frame in turn, through all the files of a bag."""

    def __init__(self) -> None:
        self._track = PositionTrack()
        self._readings: Iterator[_Reading] = iter(())
        self._waiting: _Reading | None = None
        self._last_frame = (-math.inf, -math.inf)
        self._camera_was_reset = False

    def follow(self, records: Iterable[Record]) -> None:
        """Go on with the next file's fixes and poses."""
        self._readings = _readings(records)
        self._waiting = next(self._readings, None)

    def at(self, stamp: float, logged: float) -> Position | None:
        self._camera_was_reset |= _is_reset(self._last_frame, (stamp, logged))
        self._last_frame = (stamp, logged)
        while self._waiting and self._waiting.logged <= logged + MAX_AGE_S:
            message, arrival, reset_after = self._waiting
            if reset_after is not None:
                if not self._camera_was_reset and logged <= reset_after + MAX_AGE_S:
                    break  # the frames are still on the old clock
                self._camera_was_reset = False
            with suppress(AttributeError):  # a PX4 release whose fields we do not know
                self._track.add(message, arrival)
            self._waiting = next(self._readings, None)
        return self._track.at(stamp, logged)


def _readings(records: Iterable[Record]) -> Iterator[_Reading]:
    last: dict[Topic, tuple[float, float]] = {}
    for record in records:
        try:
            message = deserialise(record)
            times = (sensor_stamp(message) or record.logged, record.logged)
        except (InputError, AttributeError):
            continue
        before = last.get(record.topic, times)
        is_reset = _is_reset(before, times)
        if is_reset:
            last.clear()  # one reset, however many topics show it
        last[record.topic] = times
        yield _Reading(message, record.logged, before[1] if is_reset else None)


def _is_reset(before: tuple[float, float], now: tuple[float, float]) -> bool:
    """Whether the stamp or the log time has gone back."""
    return any(new < old - MAX_AGE_S for old, new in zip(before, now, strict=True))
