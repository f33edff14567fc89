"""Receives a camera's topic, whatever its reliability, and knows why it is silent."""

import logging
import time
from functools import partial
from typing import Any, NamedTuple, cast

from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CompressedImage, Image
from std_msgs.msg import Header

from uav_change_caption.errors import InputError
from uav_change_caption.ros.live import LivePipeline
from uav_change_caption.ros.settings import CaptionerSettings, Transport
from uav_change_caption.sources.telemetry import clock_of, header_stamp
from uav_change_caption.vision.frame import Frame
from uav_change_caption.vision.ros_image import decode_message, outline

try:
    from rclpy.event_handler import SubscriptionEventCallbacks, UnsupportedEventTypeError
except ImportError:  # Humble
    from rclpy.qos_event import SubscriptionEventCallbacks, UnsupportedEventTypeError

log = logging.getLogger(__name__)

MESSAGE_TYPES = {"raw": Image, "compressed": CompressedImage}
TRANSPORTS = {"sensor_msgs/msg/Image": "raw", "sensor_msgs/msg/CompressedImage": "compressed"}


class Receipt(NamedTuple):
    """What a frame carries through the pipeline: its header, and its arrival on the ROS clock."""

    header: Header
    arrival: float


def receipt_of(frame: Frame) -> Receipt:
    return cast(Receipt, frame.header)


def image_topic(node: Node, transport: Transport) -> str:
    """Resolve the topic as image_transport does: remapping `image` moves `image/compressed` too."""
    base = node.resolve_topic_name("image")
    if transport == "raw":
        return base
    remapped = node.resolve_topic_name("image/compressed")
    if remapped != node.resolve_topic_name("image/compressed", only_expand=True):
        return remapped
    return base.removesuffix("/compressed") + "/compressed"


def ros_seconds(node: Node) -> float:
    return node.get_clock().now().nanoseconds / 1e9


class Camera:
    """Gives the pipeline a function that decodes each message. For the node's thread only."""

    def __init__(self, node: Node, pipeline: LivePipeline) -> None:
        self.topic = ""
        self.received = 0
        self.lost = 0
        self.reliability = "reliable"  # until we know better: best effort loses large frames
        self._node = node
        self._pipeline = pipeline
        self._least_size = pipeline.describer.min_size
        self._sound_outline: object = None  # of the last message that could be decoded
        self._subscription: Any = None
        self._heard_at = 0.0
        self._warned_of_stamps = False

    @property
    def silent_s(self) -> float:
        return time.monotonic() - self._heard_at

    def listen(self, settings: CaptionerSettings) -> None:
        """Subscribe, or subscribe anew if the settings or the publishers now call for it."""
        if self._subscription is None:
            self._heard_at = time.monotonic()
        topic = image_topic(self._node, settings.image_transport)
        reliability: str = settings.reliability
        if reliability == "auto":
            reliability = self._offered(topic) or self.reliability
        if self._subscription and (topic, reliability) == (self.topic, self.reliability):
            return
        self.close()
        self.topic, self.reliability = topic, reliability
        subscribe = partial(
            self._node.create_subscription,
            MESSAGE_TYPES[settings.image_transport],
            topic,
            self._receive,
            QoSProfile(
                depth=settings.queue_depth, reliability=ReliabilityPolicy[reliability.upper()]
            ),
        )
        # The default callbacks warn of a mismatch that we are about to mend.
        events = partial(SubscriptionEventCallbacks, use_default_callbacks=False)
        try:
            self._subscription = subscribe(event_callbacks=events(message_lost=self._count_lost))
        except UnsupportedEventTypeError:
            self._subscription = subscribe(event_callbacks=events())
        log.info("listening to %s (%s)", topic, reliability)

    def close(self) -> None:
        if self._subscription is not None:
            self._node.destroy_subscription(self._subscription)
            self._subscription = None

    def why_silent(self, transport: Transport) -> str:
        """Name the likeliest reason that no frames come, and its cure."""
        types = {info.topic_type for info in self._node.get_publishers_info_by_topic(self.topic)}
        if not types:
            others = ", ".join(self._published_images())
            cure = f"remap `image` to one of {others}" if others else "is the camera running?"
            return f"nobody publishes it; {cure}"
        if transport not in map(TRANSPORTS.get, types):
            kind = min(types)
            cure = f"set image_transport to {TRANSPORTS[kind]}" if kind in TRANSPORTS else ""
            return f"it carries {kind}; {cure or 'remap `image` to a camera'}"
        if self._offered(self.topic) == "best_effort":
            if self.reliability == "reliable":
                return "its publisher is best effort; set reliability to auto"
            if transport == "raw":
                return (
                    "its publisher has stalled, or best effort is losing these large frames; "
                    "try image_transport:=compressed, or see 'Large frames' in docs/drone.md"
                )
        return "its publisher is there but sends nothing; has the camera stalled?"

    def _offered(self, topic: str) -> str | None:
        """Return the best reliability that hears every publisher, or None if there are none."""
        publishers = self._node.get_publishers_info_by_topic(topic)
        offers = {info.qos_profile.reliability for info in publishers}
        if not offers:
            return None
        return "reliable" if offers == {ReliabilityPolicy.RELIABLE} else "best_effort"

    def _published_images(self) -> list[str]:
        return [
            f"{topic} ({TRANSPORTS[kinds[0]]})"
            for topic, kinds in sorted(self._node.get_topic_names_and_types())
            if kinds[0] in TRANSPORTS
            and self._node.count_publishers(topic)
            and not topic.endswith("/debug_image/compressed")
        ]

    def _count_lost(self, event: Any) -> None:
        self.lost += event.total_count_change

    def _receive(self, message: Image | CompressedImage) -> None:
        self._heard_at = time.monotonic()
        arrival = ros_seconds(self._node)
        decode = partial(self._frame, message, self.received, arrival)
        self.received += 1
        # An odd message is always decoded, so that a fault of its is counted.
        is_usual = outline(message) == self._sound_outline
        self._pipeline.submit(decode, (header_stamp(message) or arrival) if is_usual else None)

    def _frame(self, message: Image | CompressedImage, number: int, arrival: float) -> Frame:
        try:
            image = decode_message(message, self._least_size)
        except InputError as error:
            raise InputError(f"{self.topic}: {error}") from error
        self._sound_outline = outline(message)
        stamp = header_stamp(message)
        if stamp is None:
            stamp = arrival
            if not self._warned_of_stamps:
                self._warned_of_stamps = True
                log.warning("%s has frames with no stamp; using the time of arrival", self.topic)
        receipt = Receipt(message.header, arrival)
        return Frame(image, stamp, clock_of(stamp), f"#{number}", header=receipt)
