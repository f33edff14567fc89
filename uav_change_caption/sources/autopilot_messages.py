"""Reads the messages of PX4, MAVROS, ArduPilot and camera drivers, from rclpy or from a bag."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from uav_change_caption.caption import Position
from uav_change_caption.geo.camera import Intrinsics
from uav_change_caption.geo.pose import Attitude, wrap_deg
from uav_change_caption.sources.telemetry import blend_positions, position_of

# MAVLink's GIMBAL_DEVICE_FLAGS
_YAW_LOCK, _YAW_IN_VEHICLE_FRAME, _YAW_IN_EARTH_FRAME = 16, 32, 64


class State(NamedTuple):
    """What one message tells of the aircraft. What it does not tell is None."""

    fix: Position | None = None
    position_error_m: float | None = None
    altitude_error_m: float | None = None
    airframe: Attitude | None = None
    heading_deg: float | None = None
    above_home_m: float | None = None
    above_origin_m: float | None = None  # the estimator's origin is mostly the take-off, not always
    north_of_origin_m: float | None = None
    east_of_origin_m: float | None = None
    above_ground_m: float | None = None
    gimbal: Attitude | None = None
    gimbal_yaw_is_relative: bool | None = None

    def blend(self, other: "State", share: float) -> "State":
        values = []
        for name, start, end in zip(self._fields, self, other, strict=True):
            if start is None or end is None or isinstance(start, bool):
                values.append(start if share < 0.5 else end)
            elif isinstance(start, Position):
                values.append(blend_positions(start, end, share))  # type: ignore[arg-type]
            elif isinstance(start, Attitude):
                values.append(start.blend(end, share))  # type: ignore[arg-type]
            else:
                change = end - start  # type: ignore[operator]
                values.append(start + share * (wrap_deg(change) if "deg" in name else change))
        return State(*values)  # type: ignore[arg-type]


def kind_of(message: Any) -> str:
    return type(message).__name__.rpartition("__")[2]  # rosbags: sensor_msgs__msg__NavSatFix


def read_home(home: Any) -> Position | None:
    """Read PX4's HomePosition."""
    if not home.valid_hpos:
        return None
    return position_of(home.lat, home.lon, home.alt if home.valid_alt else None, "sea")


def read_camera_info(info: Any, rectified: bool) -> Intrinsics | None:
    """Return None for a camera that is not calibrated, or whose model is not one of ROS's own."""
    k, p, terms = (info.k, info.p, info.d) if hasattr(info, "k") else (info.K, info.P, info.D)
    model, roi = info.distortion_model, info.roi
    fx, cx, fy, cy = k[0], k[2], k[4], k[5]
    if rectified:
        fx, cx, fy, cy, terms, model = p[0], p[2], p[5], p[6], (), ""
    if any(terms) and model not in ("", "plumb_bob", "rational_polynomial", "equidistant"):
        return None
    # ROS counts from the centre of the first pixel.
    centre = (cx + 0.5 - roi.x_offset, cy + 0.5 - roi.y_offset)
    size = (roi.width or info.width, roi.height or info.height)
    fisheye = model == "equidistant"
    terms = terms[:4] if fisheye else terms
    return Intrinsics.from_pixels(size, (fx, fy), centre, terms, fisheye=fisheye)


def _nav_sat_fix(fix: Any) -> State:
    if fix.status.status == -1:  # NO_FIX; -2, UNKNOWN, is only the default of an unset field
        return State()
    east, north, up = (max(fix.position_covariance[index], 0) ** 0.5 for index in (0, 4, 8))
    position = position_of(fix.latitude, fix.longitude, fix.altitude, "ellipsoid")
    return State(position, _error(max(east, north)), _error(up))


def _px4_global_position(fix: Any) -> State:
    if not getattr(fix, "lat_lon_valid", True):  # older releases have no such flags
        return State()
    altitude_m = fix.alt if getattr(fix, "alt_valid", True) else None
    return State(position_of(fix.lat, fix.lon, altitude_m, "sea"), *_px4_errors(fix))


def _px4_gps(fix: Any) -> State:
    if fix.fix_type < 2:  # 2 is a fix without height
        return State()
    if hasattr(fix, "latitude_deg"):
        latitude, longitude, altitude_m = fix.latitude_deg, fix.longitude_deg, fix.altitude_msl_m
    else:  # older releases count in integers
        latitude, longitude, altitude_m = fix.lat * 1e-7, fix.lon * 1e-7, fix.alt * 1e-3
    position = position_of(latitude, longitude, altitude_m if fix.fix_type > 2 else None, "sea")
    return State(position, *_px4_errors(fix))


def _px4_errors(fix: Any) -> tuple[float | None, float | None]:
    return _error(getattr(fix, "eph", 0)), _error(getattr(fix, "epv", 0))


def _error(reported_m: float) -> float | None:
    """Receivers and filters report their noise and not their bias, so it is doubled."""
    return 2 * float(reported_m) if 0 < reported_m < math.inf else None


def _geo_pose(message: Any) -> State:
    """ArduPilot's, whose altitude is over the sea."""
    point = message.pose.position
    fix = position_of(point.latitude, point.longitude, point.altitude, "sea")
    return _ros_attitude(message.header, message.pose.orientation)._replace(fix=fix)


def _pose_stamped(message: Any) -> State:
    """ArduPilot's counts from home. So does the player's, which is a height with no offset."""
    is_from_home = message.header.frame_id == "base_link" or math.isnan(message.pose.position.x)
    return _local_pose(message.header, message.pose, is_from_home)


def _odometry(message: Any) -> State:
    """MAVROS's global_position/local, whose height is over home."""
    return _local_pose(message.header, message.pose.pose, is_from_home=True)


def _local_pose(header: Any, pose: Any, is_from_home: bool) -> State:
    return _ros_attitude(header, pose.orientation)._replace(
        above_home_m=_finite(pose.position.z) if is_from_home else None,
        above_origin_m=_finite(pose.position.z),
        north_of_origin_m=_finite(pose.position.y),
        east_of_origin_m=_finite(pose.position.x),
    )


def _ros_attitude(header: Any, turn: Any) -> State:
    attitude = Attitude.from_quaternion(turn.w, turn.x, turn.y, turn.z, enu=True)
    # ArduPilot, alone in naming this frame, sends the identity until it has an estimate.
    if attitude is None or (header.frame_id == "base_link" and turn.x == turn.y == turn.z == 0):
        return State()
    return State(airframe=attitude, heading_deg=attitude.yaw_deg)


def _px4_attitude(message: Any) -> State:
    attitude = Attitude.from_quaternion(*map(float, message.q))
    return State(airframe=attitude, heading_deg=attitude.yaw_deg if attitude else None)


def _px4_local_position(local: Any) -> State:
    has_range = getattr(local, "dist_bottom_valid", False)
    has_offset = getattr(local, "xy_valid", False)
    return State(
        heading_deg=_finite(math.degrees(local.heading)),
        above_origin_m=_finite(-local.z) if local.z_valid else None,
        north_of_origin_m=_finite(local.x) if has_offset else None,
        east_of_origin_m=_finite(local.y) if has_offset else None,
        above_ground_m=_finite(local.dist_bottom) if has_range else None,
    )


def _gimbal_status(status: Any) -> State:
    """MAVLink's message 285, which MAVROS and PX4 both leave north-east-down."""
    if hasattr(status, "device_flags"):
        flags, turn = status.device_flags, tuple(map(float, status.q))
    else:
        flags, turn = status.flags, (status.q.w, status.q.x, status.q.y, status.q.z)
    from_north = flags & _YAW_IN_EARTH_FRAME or (
        flags & _YAW_LOCK and not flags & _YAW_IN_VEHICLE_FRAME
    )
    return State(gimbal=Attitude.from_quaternion(*turn), gimbal_yaw_is_relative=not from_north)


def _camera_orientation(message: Any) -> State:
    turn = message.quaternion
    attitude = Attitude.from_quaternion(turn.w, turn.x, turn.y, turn.z, enu=True)
    return State(gimbal=attitude, gimbal_yaw_is_relative=False)


def _finite(value: float) -> float | None:
    return float(value) if math.isfinite(value) else None


# By type name. Where two tell the same thing, the first is the more trusted.
READERS: dict[str, Callable[[Any], State]] = {
    "GeoPoseStamped": _geo_pose,
    "NavSatFix": _nav_sat_fix,
    "VehicleGlobalPosition": _px4_global_position,
    "SensorGps": _px4_gps,
    "PoseStamped": _pose_stamped,
    "Odometry": _odometry,
    "VehicleAttitude": _px4_attitude,
    "Imu": lambda message: _ros_attitude(message.header, message.orientation),
    "VehicleLocalPosition": _px4_local_position,
    "Float64": lambda message: State(above_home_m=_finite(message.data)),
    "QuaternionStamped": _camera_orientation,
    "GimbalDeviceAttitudeStatus": _gimbal_status,
}
