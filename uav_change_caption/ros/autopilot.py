"""Follows the autopilot's position topics."""

from dataclasses import replace
from typing import Any

from geometry_msgs.msg import PoseStamped
from rclpy.node import Node
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import NavSatFix

from uav_change_caption.caption import Position
from uav_change_caption.ros.camera import ros_seconds
from uav_change_caption.sources.telemetry import PositionTrack

TOPICS = {"fix": NavSatFix, "pose": PoseStamped}
try:
    from px4_msgs.msg import VehicleAttitude, VehicleGlobalPosition
except ImportError:
    pass
else:
    TOPICS |= {
        "vehicle_global_position": VehicleGlobalPosition,
        "vehicle_attitude": VehicleAttitude,
    }


class Autopilot:
    def __init__(self, node: Node) -> None:
        self.received = 0
        self._node = node
        self._track = PositionTrack()
        self._subscriptions: list[Any] = []

    def listen(self) -> None:
        # Autopilots publish best effort, which a subscription with the default QoS never hears.
        self._subscriptions = [
            self._node.create_subscription(kind, topic, self._receive, qos_profile_sensor_data)
            for topic, kind in TOPICS.items()
        ]

    def close(self) -> None:
        while self._subscriptions:
            self._node.destroy_subscription(self._subscriptions.pop())

    def position_at(self, stamp: float, arrival: float, fix_datum: str) -> Position | None:
        position = self._track.at(stamp, arrival)
        if position is not None and position.datum == "ellipsoid":  # as NavSatFix is defined
            return replace(position, datum=fix_datum)
        return position

    def _receive(self, message: Any) -> None:
        self._track.add(message, ros_seconds(self._node))
        self.received += 1
