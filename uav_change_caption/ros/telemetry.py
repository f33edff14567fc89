"""A frame's pose and intrinsics as ROS's standard messages, for the player."""

import math
from typing import Any

from geometry_msgs.msg import PoseStamped, QuaternionStamped
from rclpy.node import Node
from sensor_msgs.msg import CameraInfo, NavSatFix
from std_msgs.msg import Header

from uav_change_caption.geo.altitude import height_above_takeoff
from uav_change_caption.geo.camera import Intrinsics
from uav_change_caption.geo.pose import Attitude
from uav_change_caption.ros.autopilot import camera_info_topic
from uav_change_caption.vision.frame import Frame


def telemetry_publishers(node: Node) -> dict[str, Any]:
    """Return a publisher for each key of `telemetry_messages`."""
    return {
        "fix": node.create_publisher(NavSatFix, "fix", 10),
        "pose": node.create_publisher(PoseStamped, "pose", 10),
        "camera_orientation": node.create_publisher(QuaternionStamped, "camera_orientation", 10),
        "camera_info": node.create_publisher(CameraInfo, camera_info_topic(node), 10),
    }


def telemetry_messages(frame: Frame, header: Header) -> dict[str, Any]:
    """Return what an autopilot and a camera's driver would publish with a frame, by topic."""
    messages: dict[str, Any] = {}
    if frame.intrinsics:
        messages["camera_info"] = _camera_info(frame.intrinsics, frame.image.shape, header)
    if (position := frame.position) is None:
        return messages
    if position.latitude is not None and position.longitude is not None:
        messages["fix"] = fix = NavSatFix(header=header, altitude=math.nan)
        fix.latitude, fix.longitude = float(position.latitude), float(position.longitude)
        fix.status.status = fix.status.STATUS_FIX
        if position.datum == "ellipsoid" and position.altitude_m is not None:
            fix.altitude = float(position.altitude_m)
    airframe = frame.pose.airframe if frame.pose else None
    if airframe is None and position.heading_deg is not None:
        airframe = Attitude(position.heading_deg, 0, 0)
    height = height_above_takeoff(position)
    if airframe or height is not None:
        messages["pose"] = message = PoseStamped(header=header)
        point, turn = message.pose.position, message.pose.orientation
        point.x, point.y, point.z = (
            math.nan,
            math.nan,
            math.nan if height is None else float(height),
        )
        turn.w, turn.x, turn.y, turn.z = airframe.enu_quaternion() if airframe else (0.0,) * 4
    if frame.pose and frame.pose.attitude:
        messages["camera_orientation"] = message = QuaternionStamped(header=header)
        turn = message.quaternion
        turn.w, turn.x, turn.y, turn.z = frame.pose.attitude.enu_quaternion()
    return messages


def _camera_info(lens: Intrinsics, shape: tuple[int, ...], header: Header) -> CameraInfo:
    height, width = shape[:2]
    fx, fy = lens.fx * width, lens.fy * height
    cx, cy = lens.cx * width - 0.5, lens.cy * height - 0.5
    return CameraInfo(
        header=header,
        width=width,
        height=height,
        distortion_model="equidistant" if lens.fisheye else "plumb_bob",
        d=list(lens.distortion),
        k=[fx, 0.0, cx, 0.0, fy, cy, 0.0, 0.0, 1.0],
    )
