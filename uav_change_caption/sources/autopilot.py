"""Joins an autopilot's messages into the pose of each frame, for the node and for bags alike."""

import logging
import math
import re
import threading
from dataclasses import replace
from itertools import product
from typing import Any

from uav_change_caption.caption import Position
from uav_change_caption.geo.altitude import GNSS_ALTITUDE_ERROR_M
from uav_change_caption.geo.camera import Intrinsics
from uav_change_caption.geo.geodesy import coordinates_of, move
from uav_change_caption.geo.locator import POSITION_ERROR_M, TILT_ERROR_DEG, YAW_ERROR_DEG
from uav_change_caption.geo.pose import CameraPose, LatLon
from uav_change_caption.sources.autopilot_messages import (
    READERS,
    State,
    kind_of,
    read_camera_info,
    read_home,
)
from uav_change_caption.sources.telemetry import (
    Series,
    clock_of,
    gimbal_heading,
    position_of,
    sensor_stamp,
)
from uav_change_caption.vision.frame import Frame

log = logging.getLogger(__name__)

# What a second of doubt about the moment costs.
SPEED_M_S = 15.0
TURN_DEG_S = 10.0

MIN_DOUBT_S = 0.03  # a frame's period
UNKNOWN_TILT_DEG = 10.0  # of an airframe that does not report it
SAME_LEVEL_M = 2.0  # an origin this near to home's level is taken for home
ORIGIN_ERROR_M = 10.0  # the estimator may start on a roof, in the air, or on a poor first fix

_ARDUPILOT_FIX = re.compile(r"(^|/)ap/(v\d+/)?navsat")
_MUST_STAY_FRESH = {"fix": "position", "gimbal": "gimbal's attitude", "airframe": "attitude"}


class Telemetry:
    """Bounded, and safe between threads. An `arrival` is as Series takes it."""

    def __init__(self, fix_topic: str = "", image_topic: str = "") -> None:
        # ArduPilot's NavSatFix is over the sea, against that message's definition.
        self._fix_is_over_sea = bool(_ARDUPILOT_FIX.search(fix_topic))
        self._rectified = "rect" in re.split(r"[/_]", image_topic)
        # By type and clock: two players may share a topic, one with dates and one without.
        self._series: dict[tuple[str, str], Series[State]] = {
            (kind, clock): Series(blend=State.blend)
            for kind in READERS
            for clock in ("utc", "relative")
        }
        self._told: set[str] = set()  # the fields of State that have ever been known
        self._home: Position | None = None
        self._warned_of_home = False
        self._intrinsics: Intrinsics | None = None
        self._lock = threading.Lock()

    def add(self, message: Any, arrival: float) -> None:
        """Take a CameraInfo, PX4's HomePosition, or a message of a type in READERS."""
        kind = kind_of(message)
        if kind == "CameraInfo":
            self._intrinsics = read_camera_info(message, self._rectified)
        elif kind == "HomePosition":
            self._home = read_home(message)
        else:
            state = READERS[kind](message)
            stamp = sensor_stamp(message) or arrival
            with self._lock:
                self._series[kind, clock_of(stamp)].add(state, stamp, arrival)
                self._told.update(name for name in _MUST_STAY_FRESH if getattr(state, name))

    def posed(self, frame: Frame, arrival: float, fix_datum: str = "ellipsoid") -> Frame:
        """Return the frame with the position and pose at its stamp, less what is stale."""
        state, doubts_s, lost = self._state_at(frame.stamp or arrival, arrival)
        fix = state.fix or Position()
        datum = fix.datum
        if datum == "ellipsoid":  # as NavSatFix is defined
            datum = "sea" if self._fix_is_over_sea else fix_datum
        height, height_error, takeoff = self._takeoff(state)
        pose = replace(_camera_pose(state, doubts_s), takeoff=takeoff, height_error_m=height_error)
        if pose.attitude and "airframe" in lost:
            lost.remove("airframe")  # the gimbal tells it all
        if lost:
            pose = replace(pose, fault=f"the {_MUST_STAY_FRESH[lost[0]]} is stale or lost")
        heading = gimbal_heading(*pose.attitude) if pose.attitude else state.heading_deg
        position = position_of(fix.latitude, fix.longitude, fix.altitude_m, datum, heading, height)
        return replace(frame, position=position, pose=pose, intrinsics=self._intrinsics)

    def _state_at(self, stamp: float, arrival: float) -> tuple[State, dict[str, float], list[str]]:
        """Return what is known, each field's seconds of doubt, and the fields that were lost."""
        values: dict[str, Any] = {}
        doubts_s: dict[str, float] = {}
        clocks = sorted(("utc", "relative"), key=lambda clock: clock != clock_of(stamp))
        with self._lock:
            for key in product(READERS, clocks):
                state, doubt_s = self._series[key].look_up(stamp, arrival)
                for name, value in (state or State())._asdict().items():
                    if value is not None and name not in values:
                        values[name], doubts_s[name] = value, math.hypot(doubt_s, MIN_DOUBT_S)
            lost = [name for name in _MUST_STAY_FRESH if name in self._told and name not in values]
        return State(**values), doubts_s, lost

    def _takeoff(self, state: State) -> tuple[float | None, float | None, LatLon | None]:
        """Return the height over the take-off, its error if unusual, and the take-off's place."""
        home, fix = self._home or Position(), state.fix or Position()
        if fix.datum == home.datum and fix.altitude_m is not None and home.altitude_m is not None:
            return fix.altitude_m - home.altitude_m, None, coordinates_of(home)
        height, error = state.above_home_m, None
        if height is None and (height := state.above_origin_m) is not None:
            error = ORIGIN_ERROR_M
            self._warn_of_home()
        north, east, up = state.north_of_origin_m, state.east_of_origin_m, state.above_origin_m
        place = coordinates_of(fix)
        if place is None or north is None or east is None or up is None or height is None:
            return height, error, None
        is_home = abs(up - height) < SAME_LEVEL_M
        return height, error, move(place, -north, -east) if is_home else None

    def _warn_of_home(self) -> None:
        """PX4 sends home only as it changes, so a listener that starts in flight may miss it."""
        if not self._warned_of_home:
            self._warned_of_home = True
            log.warning(
                "no home_position or rel_alt yet; "
                "taking the local origin for the take-off, with a wider error"
            )


def _camera_pose(state: State, doubts_s: dict[str, float]) -> CameraPose:
    def widen(error: float, rate: float, *fields: str) -> float:
        return math.hypot(error, *(rate * doubts_s.get(field, 0) for field in fields))

    tilt_error = TILT_ERROR_DEG if state.gimbal or state.airframe else UNKNOWN_TILT_DEG
    pose = CameraPose(
        airframe=state.airframe,
        above_ground_m=state.above_ground_m,
        position_error_m=widen(state.position_error_m or POSITION_ERROR_M, SPEED_M_S, "fix"),
        altitude_error_m=state.altitude_error_m or GNSS_ALTITUDE_ERROR_M,
        yaw_error_deg=widen(YAW_ERROR_DEG, TURN_DEG_S, "heading_deg", "gimbal"),
        tilt_error_deg=widen(tilt_error, TURN_DEG_S, "gimbal" if state.gimbal else "airframe"),
    )
    if state.gimbal is None:
        return pose
    pose = pose.turned_to(state.gimbal)
    if not state.gimbal_yaw_is_relative:
        return pose
    # Its roll and pitch are to the earth, so the aircraft adds its yaw alone.
    heading = state.heading_deg
    return replace(pose, yaw_deg=None if heading is None else heading + state.gimbal.yaw_deg)
