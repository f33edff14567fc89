"""Reads a bag's positions a little ahead of its frames, so that no frame waits in memory."""

import logging
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from uav_change_caption.errors import InputError
from uav_change_caption.sources.autopilot import Telemetry
from uav_change_caption.sources.bags.storage import Record, Topic
from uav_change_caption.sources.bags.topics import deserialise, is_readable
from uav_change_caption.sources.telemetry import MAX_AGE_S, sensor_stamp
from uav_change_caption.vision.frame import Frame

logger = logging.getLogger(__name__)

# One topic is read for each role. Its types come with the most trusted first.
_ROLES = {
    "position": ("GeoPoseStamped", "NavSatFix", "VehicleGlobalPosition", "SensorGps"),
    "attitude": ("PoseStamped", "Odometry", "VehicleAttitude", "Imu"),
    "height": ("Float64", "VehicleLocalPosition"),
    "home": ("HomePosition",),
    "gimbal's attitude": ("QuaternionStamped", "GimbalDeviceAttitudeStatus"),
}
# These types carry anything, in any frame, so only a known topic will do.
_KNOWN_TOPICS = {
    "GeoPoseStamped": r"(^|/)geopose(/filtered)?$",
    "Odometry": r"global_position/local$",
    "Imu": r"mavros/imu/data$",
    "Float64": r"(^|/)rel_alt$",
    "HomePosition": r"(^|/)home_position(_v\d+)?$",  # PX4's, and not the type that MAVROS has
    "QuaternionStamped": r"(^|/)camera_orientation$",
}
_NOT_THE_AIRCRAFT = re.compile(
    r"setpoint|goal|target|command|desired|origin|marker|base_station|/base/|/in/"
    r"|(?<![a-z])(cmd|home(?!_position(_v\d+)?$)|(april)?tag)(?![a-z])"
)


class _Reading(NamedTuple):
    message: Any
    logged: float
    reset_after: float | None  # if a clock was just set back, the log time of the last before it


class Sensors:
    """Gives the pose of each frame in turn, through all the files of a bag."""

    def __init__(self, topics: set[Topic], camera: Topic) -> None:
        fix_topic = next((topic.name for topic in topics if topic.kind == "NavSatFix"), "")
        self._telemetry = Telemetry(fix_topic, camera.name)
        self._readings: Iterator[_Reading] = iter(())
        self._waiting: _Reading | None = None
        self._last_frame = (-math.inf, -math.inf)
        self._camera_was_reset = False

    def follow(self, records: Iterable[Record]) -> None:
        """Go on with the next file's records of those topics."""
        self._readings = _readings(records)
        self._waiting = next(self._readings, None)

    def posed(self, frame: Frame, logged: float) -> Frame:
        stamp = logged if frame.stamp is None else frame.stamp
        self._camera_was_reset |= _is_reset(self._last_frame, (stamp, logged))
        self._last_frame = (stamp, logged)
        while self._waiting and self._waiting.logged <= logged + MAX_AGE_S:
            message, arrival, reset_after = self._waiting
            if reset_after is not None:
                if not self._camera_was_reset and logged <= reset_after + MAX_AGE_S:
                    break  # the frames are still on the old clock
                self._camera_was_reset = False
            with suppress(AttributeError):  # a PX4 release whose fields we do not know
                self._telemetry.add(message, arrival)
            self._waiting = next(self._readings, None)
        return self._telemetry.posed(frame, logged)


def choose_sensors(counts: Counter[Topic], camera: Topic) -> set[Topic]:
    """Return the topics that most likely tell of this camera and its own aircraft."""
    readable = [topic for topic, count in counts.items() if count and is_readable(topic)]
    calibration = re.sub(r"[^/]*(/(compressed|zstd|ffmpeg|foxglove))?$", "", camera.name, count=1)
    chosen = {
        topic
        for topic in readable
        if topic.kind == "CameraInfo" and topic.name == f"{calibration}camera_info"
    }
    ours = [
        topic
        for topic in readable
        if re.search(_KNOWN_TOPICS.get(topic.kind, ""), topic.name)
        and not _NOT_THE_AIRCRAFT.search(topic.name)
    ]
    for role, kinds in _ROLES.items():
        candidates = [topic for topic in ours if topic.kind in kinds]
        if not candidates:
            continue
        best = min(candidates, key=lambda topic: (*_rank(topic, kinds, camera), -counts[topic]))
        if len(candidates) > 1:
            logger.info("of %d topics for the %s, using %s", len(candidates), role, best.name)
        if role == "position":  # a swarm's bag must not lend one aircraft the gimbal of another
            others = {_aircraft_of(topic) for topic in candidates} - {_aircraft_of(best), ""}
            ours = [topic for topic in ours if _aircraft_of(topic) not in others]
        chosen.add(best)
    if not any(topic.kind in _ROLES["position"] for topic in chosen):
        for topic in counts:
            if topic.kind in _ROLES["position"] and not is_readable(topic):
                logger.warning("%s is unreadable: the bag lacks its type (record MCAP)", topic.name)
    return chosen


def _rank(topic: Topic, kinds: tuple[str, ...], camera: Topic) -> tuple[int, ...]:
    return (
        topic.name.strip("/").split("/")[0] != camera.name.strip("/").split("/")[0],
        kinds.index(topic.kind),
        "raw" in topic.name,  # the autopilot's estimate is better than its receiver's
        not re.search(r"local_position|pose/filtered", topic.name),
    )


def _aircraft_of(topic: Topic) -> str:
    """Return the namespace that an autopilot's topic is in, as "/uav2/mavros/" or "/ap/v1/"."""
    found = re.match(r".*?\b(mavros|fmu|ap(/v\d+)?)/", topic.name)
    return found[0] if found else ""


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
