"""Where the aircraft was at a frame's own time, from samples that come at other times."""

import math
from bisect import bisect_left
from collections import deque
from collections.abc import Callable
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar

from uav_change_caption.caption import Position
from uav_change_caption.geo.pose import wrap_deg

T = TypeVar("T")

MAX_AGE_S = 1.5
"""A sample further than this from a frame is stale. A 1 Hz receiver fits, with jitter."""

_KEPT_SAMPLES = 4096
_EARLIEST_DATE = 5e8  # 1985; a smaller stamp counts from boot or from the start of a simulation

# Stamps that imply a longer delay than these are on different clocks,
_MAX_CAMERA_DELAY_S = 1.0
_MAX_SENSOR_DELAY_S = 0.5
_MAX_BACKLOG_S = 10.0  # unless they agreed this lately: then frames were held up
_UNKNOWN_DELAY_S = 0.2  # between a frame's capture and its arrival, one sigma


def position_of(
    latitude: float | None = None,
    longitude: float | None = None,
    altitude_m: float | None = None,
    datum: str | None = None,
    heading_deg: float | None = None,
    above_takeoff_m: float | None = None,
) -> Position | None:
    """Return a Position of those values that can be true, or None if none can."""
    if (
        latitude is None
        or longitude is None
        or not (abs(latitude) <= 90 and abs(longitude) <= 180)
        or latitude == longitude == 0  # what receivers write before their first fix
    ):
        latitude = longitude = None
        if datum != "takeoff":
            altitude_m = None
    if altitude_m is None or not abs(altitude_m) < 100_000:
        altitude_m = datum = None
    if above_takeoff_m is None or not abs(above_takeoff_m) < 100_000 or datum == "takeoff":
        above_takeoff_m = None
    elif altitude_m is None:
        altitude_m, datum, above_takeoff_m = above_takeoff_m, "takeoff", None
    if heading_deg is not None:
        heading_deg = round(heading_deg % 360, 2) % 360 if math.isfinite(heading_deg) else None
    position = Position(
        _round(latitude, 8),
        _round(longitude, 8),
        _round(altitude_m, 3),
        datum,
        heading_deg,
        _round(above_takeoff_m, 3),
    )
    return None if position == Position() else position


def _round(value: float | None, digits: int) -> float | None:
    return None if value is None else round(float(value), digits)


def gimbal_heading(yaw: float | None, pitch: float | None, roll: float | None) -> float | None:
    """Return where the top of the picture points, from a DJI gimbal's angles in degrees."""
    if yaw is None or yaw == pitch == roll == 0:  # models that do not measure them write zeros
        return None
    # Looking straight down, yaw and roll turn about one axis, and DJI puts half a turn in either.
    return yaw + (roll or 0) if pitch is not None and pitch < -80 else yaw


def header_stamp(message: Any) -> float | None:
    """Return a ROS message's stamp in seconds, or None where its publisher left it at zero."""
    stamp = message.header.stamp
    return (stamp.sec + stamp.nanosec * 1e-9) or None


def sensor_stamp(message: Any) -> float | None:
    """Like header_stamp, also for PX4's messages, which count microseconds, and for bare values."""
    if hasattr(message, "header"):
        return header_stamp(message)
    return getattr(message, "timestamp", 0) / 1e6 or None


def clock_of(stamp: float) -> str:
    """Name the clock of a ROS stamp: a date is UTC, and the rest count from some start."""
    return "utc" if stamp >= _EARLIEST_DATE else "relative"


def blend_positions(first: Position, second: Position, share: float) -> Position | None:
    nearer = first if share < 0.5 else second

    def blend(field: str, is_angle: bool = False) -> float | None:
        start, end = getattr(first, field), getattr(second, field)
        if start is None or end is None:
            return getattr(nearer, field)
        return start + share * (wrap_deg(end - start) if is_angle else end - start)

    longitude = blend("longitude", is_angle=True)
    return position_of(
        blend("latitude"),
        None if longitude is None else wrap_deg(longitude),
        blend("altitude_m") if first.datum == second.datum else nearer.altitude_m,
        nearer.datum,
        blend("heading_deg", is_angle=True),
        blend("above_takeoff_m"),
    )


class _Sample(NamedTuple):
    stamp: float
    arrival: float
    value: Any  # None says that it was lost, as a fix may be


class Series(Generic[T]):
    """One sensor's recent values, in time order. Not thread-safe.

    An `arrival` is when a message was received or logged, in seconds on any one clock. It joins a
    camera and a sensor whose stamps are on different clocks.
    """

    def __init__(
        self, max_age_s: float = MAX_AGE_S, blend: Callable[..., Any] = blend_positions
    ) -> None:
        self._max_age_s = max_age_s
        self._blend = blend
        self._samples: deque[_Sample] = deque(maxlen=_KEPT_SAMPLES)
        self._agreed_at = -math.inf  # the last arrival at which the clocks were seen to agree

    def add(self, value: T | None, stamp: float, arrival: float | None = None) -> None:
        arrival = stamp if arrival is None else arrival
        if self._samples:
            last = self._samples[-1]
            if max(last.stamp - stamp, last.arrival - arrival) >= self._max_age_s:
                self._samples.clear()  # a clock was set back, or a bag began again
            elif stamp < last.stamp:
                return  # delivered out of order
        self._samples.append(_Sample(stamp, arrival, value))

    def at(self, stamp: float, arrival: float | None = None) -> T | None:
        """Interpolate between the fresh samples around `stamp`, or take the only one."""
        return self.look_up(stamp, arrival)[0]

    def look_up(self, stamp: float, arrival: float | None = None) -> tuple[T | None, float]:
        """Return the value, and by how many seconds it may miss the frame's moment."""
        if not self._samples:
            return None, 0.0
        clock, doubt_s = ("stamp", 0.0) if arrival is None else self._choose_clock(stamp, arrival)
        moment = stamp if clock == "stamp" or arrival is None else arrival
        time_of = attrgetter(clock)
        fresh = [
            sample
            for sample in self._around(moment, clock)
            if abs(time_of(sample) - moment) <= self._max_age_s
        ]
        if not fresh:
            return None, 0.0
        nearest = min(fresh, key=lambda sample: abs(time_of(sample) - moment))
        gap_s = abs(time_of(nearest) - moment)
        if len(fresh) == 2 and fresh[0].value is not None and fresh[1].value is not None:
            start, end = map(time_of, fresh)
            value = self._blend(fresh[0].value, fresh[1].value, (moment - start) / (end - start))
            return value, doubt_s + gap_s / 4  # interpolation misses only a change of speed
        return nearest.value, doubt_s + gap_s

    def _around(self, moment: float, clock: str) -> list[_Sample]:
        after = bisect_left(self._samples, moment, key=attrgetter(clock))
        return [self._samples[i] for i in (after - 1, after) if 0 <= i < len(self._samples)]

    def _choose_clock(self, stamp: float, arrival: float) -> tuple[str, float]:
        """Return "stamp" or "arrival", and the seconds of doubt that come with it."""
        sample = min(self._around(arrival, "arrival"), key=lambda s: abs(s.arrival - arrival))
        if clock_of(stamp) != clock_of(sample.stamp):
            return "arrival", _UNKNOWN_DELAY_S
        if not self._keeps_time(sample):
            return "stamp", 0.0
        behind_s = (arrival - stamp) - (sample.arrival - sample.stamp)
        if -_MAX_SENSOR_DELAY_S < behind_s < _MAX_CAMERA_DELAY_S:
            self._agreed_at = arrival
        elif not abs(arrival - self._agreed_at) < _MAX_BACKLOG_S:
            return "arrival", _UNKNOWN_DELAY_S
        return "stamp", max(abs(behind_s) - _UNKNOWN_DELAY_S, 0) / 2

    def _keeps_time(self, sample: _Sample) -> bool:
        """Whether samples arrive at the pace of their stamps, as they do not in a burst."""
        others = (
            self._around(sample.stamp - 0.5, "stamp")[0],
            self._around(sample.stamp + 0.5, "stamp")[-1],
        )
        spans = [(other.stamp - sample.stamp, other.arrival - sample.arrival) for other in others]
        return any(abs(waited - stamped) < abs(stamped) / 4 for stamped, waited in spans)
