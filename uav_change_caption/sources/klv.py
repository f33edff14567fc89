"""The camera's place and pose from MISB ST 0601, the telemetry of STANAG 4609 video."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from uav_change_caption.geo.altitude import GNSS_ALTITUDE_ERROR_M
from uav_change_caption.geo.pose import Attitude, CameraPose
from uav_change_caption.sources.autopilot import UNKNOWN_TILT_DEG
from uav_change_caption.sources.telemetry import MAX_AGE_S, gimbal_heading, position_of
from uav_change_caption.sources.video_sample import Sample

KEY = bytes.fromhex("060e2b34020b01010e01030101000000")

_KEPT_S = 30.0  # a sender may leave out a value that has not changed for this long (ST 0107)
_MAX_SET_BYTES = 2**16
_CHECKSUM = b"\x01\x02"  # its tag and length


class _Item(NamedTuple):
    """An integer that spans a range. It is signed where the range lies evenly round zero."""

    name: str
    size: int
    low: float
    high: float

    def read(self, data: bytes) -> float | None:
        steps = 2 ** (8 * self.size) - 1
        if len(data) != self.size:  # with no bytes, it says that the value is unknown
            return None
        if self.low != -self.high:
            return self.low + int.from_bytes(data, "big") * (self.high - self.low) / steps
        value = int.from_bytes(data, "big", signed=True) * self.high / (steps // 2)
        return value if value >= self.low else None  # the lowest integer marks an error


_ITEMS = {
    5: _Item("heading", 2, 0, 360),
    6: _Item("pitch", 2, -20, 20),
    7: _Item("roll", 2, -50, 50),
    13: _Item("latitude", 4, -90, 90),
    14: _Item("longitude", 4, -180, 180),
    15: _Item("sea", 2, -900, 19_000),
    16: _Item("fov", 2, 0, 180),
    18: _Item("sensor_azimuth", 4, 0, 360),
    19: _Item("sensor_elevation", 4, -180, 180),
    20: _Item("sensor_roll", 4, 0, 360),
    25: _Item("ground_sea", 2, -900, 19_000),
    75: _Item("ellipsoid", 2, -900, 19_000),
    78: _Item("ground_ellipsoid", 2, -900, 19_000),
    90: _Item("full_pitch", 4, -90, 90),
    91: _Item("full_roll", 4, -90, 90),
}
_PLACE = ("latitude", "longitude")  # never still for long, so left out only when it is unknown


def read_klv(payloads: Iterable[tuple[float, bytes]]) -> Iterator[tuple[float, Sample]]:
    """Yield a sample for each local set whose checksum is right. A set may span payloads."""
    known: dict[str, tuple[float, float | None]] = {}
    rest = b""
    for seconds, payload in payloads:
        sets, rest = _split_sets(rest + payload)
        for items in sets:
            for tag, item in _ITEMS.items():
                if tag in items:
                    known[item.name] = (seconds, item.read(items[tag]))
            values = {
                name: value
                for name, (since, value) in known.items()
                if value is not None
                and abs(seconds - since) <= (MAX_AGE_S if name in _PLACE else _KEPT_S)
            }
            yield seconds, _sample(values)


def _split_sets(data: bytes) -> tuple[list[dict[int, bytes]], bytes]:
    """Return the sound sets, and the bytes of one that may be unfinished."""
    sets, start = [], data.find(KEY)
    rest = data[-len(KEY) :]
    while start >= 0:
        body, end = _value_span(data, start + len(KEY))
        if end > len(data):
            rest = data[start:] if len(data) - start < _MAX_SET_BYTES else b""
        elif data[end - 4 : end] == _CHECKSUM + _checksum(data[start : end - 2]):
            sets.append(_items(data[body:end]))
            rest = data[end:][-len(KEY) :]
        start = data.find(KEY, start + 1)
    return sets, rest


def _value_span(data: bytes, at: int) -> tuple[int, int]:
    """Read a BER length, and return where its value starts and ends."""
    first = data[at] if at < len(data) else 0
    if first < 128:
        return at + 1, at + 1 + first
    start = at + 1 + first - 128
    return start, start + int.from_bytes(data[at + 1 : start], "big")


def _checksum(data: bytes) -> bytes:
    return ((256 * sum(data[::2]) + sum(data[1::2])) % 2**16).to_bytes(2, "big")


def _items(body: bytes) -> dict[int, bytes]:
    items, at, tag = {}, 0, 0
    while at < len(body):
        tag = tag << 7 | body[at] & 127
        at += 1
        if body[at - 1] < 128:  # the last byte of the tag
            start, at = _value_span(body, at)
            items[tag], tag = body[start:at], 0
    return items


def _sample(values: dict[str, float]) -> Sample:
    datum = "sea" if "sea" in values else "ellipsoid"
    heights = [
        values[name] - values[f"ground_{name}"]
        for name in ("sea", "ellipsoid")
        if name in values and f"ground_{name}" in values
    ]
    pose, heading = _pose(values)
    latitude, longitude = map(values.get, _PLACE)
    position = position_of(latitude, longitude, values.get(datum), datum, heading)
    height = heights[0] if heights else None
    pose = replace(pose, above_ground_m=height, altitude_error_m=GNSS_ALTITUDE_ERROR_M)
    return Sample(position, pose, fov_deg=values.get("fov", 0.0))


def _pose(values: dict[str, float]) -> tuple[CameraPose, float | None]:
    """Return the pose, and where the top of the picture points."""
    if "heading" not in values:
        return CameraPose(), None
    pitch, roll = (values.get(f"full_{name}", values.get(name)) for name in ("pitch", "roll"))
    platform = Attitude(values["heading"], pitch or 0.0, roll or 0.0)
    pose = CameraPose(tilt_error_deg=UNKNOWN_TILT_DEG if pitch is None or roll is None else None)
    azimuth, elevation = values.get("sensor_azimuth", 0.0), values.get("sensor_elevation")
    if elevation is None:
        airframe = platform.then(Attitude(azimuth, 0.0, 0.0))
        return replace(pose, airframe=airframe), airframe.yaw_deg
    camera = platform.then(Attitude(azimuth, elevation, values.get("sensor_roll", 0.0)))
    return pose.turned_to(camera), gimbal_heading(*camera)
