"""Follows the autopilot's topics and the camera's calibration, and knows why they are silent."""

import re
import time
from functools import partial
from importlib import import_module
from posixpath import dirname, join
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy, qos_profile_sensor_data

from uav_change_caption.ros.camera import ros_seconds
from uav_change_caption.ros.settings import CaptionerSettings
from uav_change_caption.sources.autopilot import Telemetry
from uav_change_caption.vision.frame import Frame

SILENT_AFTER_S = 5.0

# Each topic's package and type. Those whose package is not installed are left out.
TOPICS = {
    "fix": ("sensor_msgs", "NavSatFix"),
    "pose": ("geometry_msgs", "PoseStamped"),
    "rel_alt": ("std_msgs", "Float64"),
    "camera_orientation": ("geometry_msgs", "QuaternionStamped"),
    "camera_info": ("sensor_msgs", "CameraInfo"),
    "geopose": ("geographic_msgs", "GeoPoseStamped"),
    "gimbal_attitude_status": ("mavros_msgs", "GimbalDeviceAttitudeStatus"),
    "vehicle_global_position": ("px4_msgs", "VehicleGlobalPosition"),
    "vehicle_attitude": ("px4_msgs", "VehicleAttitude"),
    "vehicle_local_position": ("px4_msgs", "VehicleLocalPosition"),
    "home_position": ("px4_msgs", "HomePosition"),
    "gimbal_device_attitude_status": ("px4_msgs", "GimbalDeviceAttitudeStatus"),
}
ESSENTIAL = ("fix", "vehicle_global_position", "pose", "vehicle_attitude")

_LATCHED = QoSProfile(
    depth=1, reliability=ReliabilityPolicy.BEST_EFFORT, durability=DurabilityPolicy.TRANSIENT_LOCAL
)
_VERSION = re.compile(r"_v\d+$")


class Autopilot:
    """`posed` is for any thread, and the rest for the node's."""

    def __init__(self, node: Node) -> None:
        self.received = 0
        self._node = node
        self._telemetry = Telemetry(*map(node.resolve_topic_name, ("fix", "image")))
        self._types = {name: _message_type(*TOPICS[name]) for name in TOPICS}
        self._topics = {name: self._resolve(name) for name in TOPICS}
        self._topics["camera_info"] = camera_info_topic(node)
        self._subscriptions: list[Any] = []
        self._heard_at: dict[str, float] = {}
        self._misread: dict[str, str] = {}

    def listen(self) -> None:
        self._heard_at = dict.fromkeys(TOPICS, time.monotonic())
        topics = list(self._topics.items())
        if self._topics["fix"].endswith("/navsat"):  # ArduPilot 4.5 names it by the receiver
            topics.append(("fix", f"{self._topics['fix']}/navsat0"))
        self._subscriptions = [
            self._node.create_subscription(
                self._types[name],
                topic,
                partial(self._receive, name),
                # Autopilots publish best effort, which the default QoS never hears.
                _LATCHED if name == "home_position" else qos_profile_sensor_data,
            )
            for name, topic in topics
            if self._types[name]
        ]

    def close(self) -> None:
        while self._subscriptions:
            self._node.destroy_subscription(self._subscriptions.pop())

    def posed(self, frame: Frame, arrival: float, settings: CaptionerSettings) -> Frame:
        """Return the frame with its position, pose and intrinsics. The later, the more exact."""
        return self._telemetry.posed(frame, arrival, settings.fix_datum)

    def problem(self) -> str | None:
        """Name the likeliest reason that an autopilot which was asked for tells nothing."""
        for name in ESSENTIAL:
            if not self._subscriptions or not _is_remapped(self._node, name):
                continue
            if self._types[name] is None:
                return f"{TOPICS[name][0]} is not installed; build it from the firmware's release"
            if time.monotonic() - self._heard_at[name] > SILENT_AFTER_S:
                return f"nothing on {self._topics[name]}: {self._why_silent(name)}"
        return next(iter(self._misread.values()), None)

    def _why_silent(self, name: str) -> str:
        topic = self._topics[name]
        published = [
            other
            for other, _ in self._node.get_topic_names_and_types()
            if _plain_name(other) == _plain_name(topic) and self._node.count_publishers(other)
        ]
        if not published:
            return "nobody publishes it; is the autopilot's bridge running, in that namespace?"
        if TOPICS[name][0] == "px4_msgs":
            return f"PX4 offers {published[0]}; its link is down, or px4_msgs is of another release"
        if topic not in published and (vehicle := re.match(r".*/ap/v\d+", published[0])):
            return f"ArduPilot publishes {published[0]}; set autopilot_namespace:={vehicle[0]}"
        if "mavros" in topic:
            return "MAVROS is there, but the autopilot sends none; set its stream rates"
        return "its publisher is there but sends nothing"

    def _resolve(self, name: str) -> str:
        topic = self._node.resolve_topic_name(name)
        version = getattr(self._types[name], "MESSAGE_VERSION", 0)  # PX4 adds it to the name
        if version and "/fmu/" in topic and not _VERSION.search(topic):
            return f"{topic}_v{version}"
        return topic

    def _receive(self, name: str, message: Any) -> None:
        try:
            self._telemetry.add(message, ros_seconds(self._node))
        except AttributeError as error:
            self._misread[name] = f"{self._topics[name]} is of an unknown release: {error}"
        self._heard_at[name] = time.monotonic()
        self.received += name != "camera_info"


def camera_info_topic(node: Node) -> str:
    """Resolve the topic as image_transport does: beside `image`, unless it is remapped itself."""
    if _is_remapped(node, "camera_info"):
        return node.resolve_topic_name("camera_info")
    image = node.resolve_topic_name("image").removesuffix("/compressed")
    return join(dirname(image), "camera_info")


def _is_remapped(node: Node, name: str) -> bool:
    return node.resolve_topic_name(name) != node.resolve_topic_name(name, only_expand=True)


def _message_type(package: str, name: str) -> Any:
    try:
        return getattr(import_module(f"{package}.msg"), name, None)
    except ImportError:
        return None


def _plain_name(topic: str) -> str:
    """Drop what a firmware's release or settings add to a topic's name."""
    return re.sub(r"_v\d+$|/navsat0$|(?<=/ap)/v\d+", "", topic)
