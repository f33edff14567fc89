"""Where the aircraft was at a frame's own time, from samples that come at other times."""

import math
import threading
from bisect import bisect_left
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from operator import attrgetter
from typing import Any, NamedTuple

from uav_change_caption.caption import Position

MAX_AGE_S = 1.5
"""A sample further than this from a frame is stale. A 1 Hz receiver fits, with jitter."""

_KEPT_SAMPLES = 4096
_EARLIEST_DATE = 5e8  # 1985; a smaller stamp counts from boot or from the start of a simulation


def position_of(
    latitude: float | None = None,
    longitude: float | None = None,
    altitude_m: float | None = None,
    datum: str | None = None,
    heading_deg: float | None = None,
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
    if heading_deg is not None:
        heading_deg = round(heading_deg % 360, 2) % 360 if math.isfinite(heading_deg) else None
    position = Position(
        _rounded(latitude, 8), _rounded(longitude, 8), _rounded(altitude_m, 3), datum, heading_deg
    )
    return None if position == Position() else position


def _rounded(value: float | None, digits: int) -> float | None:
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
    """Like header_stamp, also for PX4's messages, which count microseconds."""
    return header_stamp(message) if hasattr(message, "header") else message.timestamp / 1e6 or None


def clock_of(stamp: float) -> str:
    """Name the clock of a ROS stamp: a date is UTC, and the rest count from some start."""
    return "utc" if stamp >= _EARLIEST_DATE else "relative"


class _Sample(NamedTuple):
    stamp: float
    arrival: float
    position: Position | None  # None says that the fix was lost


class Series:
    """One sensor's recent positions, in time order. Not thread-safe."""

    def __init__(self, max_age_s: float = MAX_AGE_S) -> None:
        self._max_age_s = max_age_s
        self._samples: deque[_Sample] = deque(maxlen=_KEPT_SAMPLES)

    def add(self, position: Position | None, stamp: float, arrival: float | None = None) -> None:
        if self._samples and stamp < self._samples[-1].stamp:
            if self._samples[-1].stamp - stamp < self._max_age_s:
                return  # delivered out of order
            self._samples.clear()  # the clock was set back, or a bag began again
        self._samples.append(_Sample(stamp, stamp if arrival is None else arrival, position))

    def at(self, stamp: float, arrival: float | None = None) -> Position | None:
        """Interpolate between the fresh samples around `stamp`, or take the only one."""
        if not self._samples:
            return None
        time_of: Callable[[_Sample], float] = attrgetter("stamp")
        if arrival is not None and clock_of(stamp) != clock_of(self._samples[-1].stamp):
            stamp, time_of = arrival, attrgetter("arrival")
        after = bisect_left(self._samples, stamp, key=time_of)
        around = [self._samples[i] for i in (after - 1, after) if 0 <= i < len(self._samples)]
        fresh = [sample for sample in around if abs(time_of(sample) - stamp) <= self._max_age_s]
        if len(fresh) == 2 and fresh[0].position and fresh[1].position:
            start, end = map(time_of, fresh)
            return _between(fresh[0].position, fresh[1].position, (stamp - start) / (end - start))
        nearest = min(fresh, key=lambda sample: abs(time_of(sample) - stamp), default=None)
        return nearest.position if nearest else None


def _between(first: Position, second: Position, share: float) -> Position | None:
    nearer = first if share < 0.5 else second

    def blend(field: str, is_angle: bool = False) -> float | None:
        start, end = getattr(first, field), getattr(second, field)
        if start is None or end is None:
            return getattr(nearer, field)
        return start + share * (_wrapped(end - start) if is_angle else end - start)

    longitude = blend("longitude", is_angle=True)
    return position_of(
        blend("latitude"),
        None if longitude is None else _wrapped(longitude),
        blend("altitude_m") if first.datum == second.datum else nearer.altitude_m,
        nearer.datum,
        blend("heading_deg", is_angle=True),
    )


def _wrapped(degrees: float) -> float:
    return (degrees + 180) % 360 - 180


class PositionTrack:
    """Joins an autopilot's fixes and poses into positions. Bounded, and safe between threads.

    An `arrival` is when a message was received or logged, in seconds on any one clock. It stands
    in for a stamp of zero, and joins a sensor that counts from boot to one that gives dates.
    """

    def __init__(self, max_age_s: float = MAX_AGE_S) -> None:
        self._fixes = Series(max_age_s)
        self._poses = Series(max_age_s)
        self._lock = threading.Lock()

    def add(self, message: Any, arrival: float) -> None:
        """Take a message of a type in FIX_TYPES or POSE_TYPES, from rclpy or from a bag."""
        kind = type(message).__name__.rpartition("__")[2]  # rosbags: sensor_msgs__msg__NavSatFix
        is_fix = kind in FIX_TYPES
        position = (FIX_TYPES if is_fix else POSE_TYPES)[kind](message)
        stamp = sensor_stamp(message) or arrival
        with self._lock:
            (self._fixes if is_fix else self._poses).add(position, stamp, arrival)

    def at(self, stamp: float, arrival: float | None = None) -> Position | None:
        """Return the position at a frame's stamp, without the parts that are stale."""
        with self._lock:
            fix, pose = self._fixes.at(stamp, arrival), self._poses.at(stamp, arrival)
        if fix is None or pose is None:
            return fix or pose
        if fix.altitude_m is None:
            fix = replace(fix, altitude_m=pose.altitude_m, datum=pose.datum)
        return replace(fix, heading_deg=pose.heading_deg)


def _nav_sat_fix(fix: Any) -> Position | None:
    if fix.status.status == -1:  # NO_FIX; -2, UNKNOWN, is only the default of an unset field
        return None
    return position_of(fix.latitude, fix.longitude, fix.altitude, "ellipsoid")


def _px4_global_position(fix: Any) -> Position | None:
    if not getattr(fix, "lat_lon_valid", True):  # older releases have no such flags
        return None
    altitude_m = fix.alt if getattr(fix, "alt_valid", True) else None
    return position_of(fix.lat, fix.lon, altitude_m, "sea")


def _px4_gps(fix: Any) -> Position | None:
    if fix.fix_type < 2:  # 2 is a fix without height
        return None
    if hasattr(fix, "latitude_deg"):
        latitude, longitude, altitude_m = fix.latitude_deg, fix.longitude_deg, fix.altitude_msl_m
    else:  # older releases count in integers
        latitude, longitude, altitude_m = fix.lat * 1e-7, fix.lon * 1e-7, fix.alt * 1e-3
    return position_of(latitude, longitude, altitude_m if fix.fix_type > 2 else None, "sea")


def _pose_stamped(message: Any) -> Position | None:
    turn = message.pose.orientation
    yaw = _yaw_deg(turn.w, turn.x, turn.y, turn.z)  # anticlockwise from east (REP 103)
    return position_of(altitude_m=message.pose.position.z, datum="takeoff", heading_deg=90 - yaw)


def _px4_attitude(message: Any) -> Position | None:
    return position_of(heading_deg=_yaw_deg(*map(float, message.q)))  # clockwise from north


def _px4_local_position(message: Any) -> Position | None:
    altitude_m = -message.z if message.z_valid else None
    return position_of(None, None, altitude_m, "takeoff", math.degrees(message.heading))


def _yaw_deg(w: float, x: float, y: float, z: float) -> float:
    """NaN where the quaternion gives no yaw, as one left at zero does."""
    sine, cosine = 2 * (w * z + x * y), w * w + x * x - y * y - z * z
    return math.degrees(math.atan2(sine, cosine)) if sine or cosine else math.nan


# By type name, the most trusted first.
FIX_TYPES = {
    "NavSatFix": _nav_sat_fix,
    "VehicleGlobalPosition": _px4_global_position,
    "SensorGps": _px4_gps,
}
POSE_TYPES = {
    "PoseStamped": _pose_stamped,
    "VehicleAttitude": _px4_attitude,
    "VehicleLocalPosition": _px4_local_position,
}
