"""Receives a camera's topic, whatever its reliability, and knows why it is silent."""

import logging
import time
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, cast

import numpy as np
from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CompressedImage, Image
from std_msgs.msg import Header

from uav_change_caption.errors import InputError
from uav_change_caption.ros.live import LivePipeline
from uav_change_caption.ros.settings import CaptionerSettings, Transport
from uav_change_caption.ros.video import MAX_WAITING_PACKETS, VideoThread, installed_type
from uav_change_caption.sources.telemetry import clock_of, header_stamp
from uav_change_caption.vision.frame import Frame
from uav_change_caption.vision.ros_image import decode_message, jpeg_size, outline
from uav_change_caption.vision.ros_video import VIDEO_TYPES, is_video

try:
    from rclpy.event_handler import SubscriptionEventCallbacks, UnsupportedEventTypeError
except ImportError:  # Humble
    from rclpy.qos_event import SubscriptionEventCallbacks, UnsupportedEventTypeError

log = logging.getLogger(__name__)

MESSAGE_TYPES = {"raw": Image, "compressed": CompressedImage}
TRANSPORTS = {"sensor_msgs/msg/Image": "raw", "sensor_msgs/msg/CompressedImage": "compressed"}
CAMERA_TYPES = TRANSPORTS | dict.fromkeys(VIDEO_TYPES, "video")


class Receipt(NamedTuple):
    """What a frame carries through the pipeline: its header, and its arrival on the ROS clock."""

    header: Header
    arrival: float
    size: tuple[int, int] = (0, 0)  # as the camera sent it; the frame may be kept smaller


_Arrival = tuple[int, Receipt]  # with the message's number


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
        self.reliability = "reliable"  # until we know better: best effort loses large frames
        self._node = node
        self._pipeline = pipeline
        self._sound_outline: object = None  # of the last message that could be decoded
        self._jpeg_size: tuple[int, int] | None = None  # likewise
        self._subscription: Any = None
        self._choice: object = None  # all that the subscription was made with
        self._video: VideoThread[_Arrival] | None = None
        self._lost_messages = 0
        self._skipped_frames = 0  # of video, while waiting for a key frame
        self._heard_at = 0.0  # of the last frame; video that cannot be decoded has none
        self._video_heard_at = 0.0
        self._warned_of_stamps = False

    @property
    def lost(self) -> int:
        return self._lost_messages + self._skipped_frames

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
        video_type = self._video_type(topic)
        kind = video_type or MESSAGE_TYPES[settings.image_transport]
        # A stale picture may be dropped, but a dropped packet costs all until the next key frame.
        min_depth = (
            MAX_WAITING_PACKETS
            if video_type or (self._video_heard_at and self._lost_messages)
            else 1
        )
        depth = max(settings.queue_depth, min_depth)
        if self._subscription and (topic, reliability, kind, depth) == self._choice:
            return
        self.close()
        self.topic, self.reliability = topic, reliability
        self._choice = (topic, reliability, kind, depth)
        qos = QoSProfile(depth=depth, reliability=ReliabilityPolicy[reliability.upper()])
        subscribe = partial(self._node.create_subscription, kind, topic, self._receive, qos)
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
        if self._video is not None:
            self._video.close()
            self._video = None

    def why_silent(self, transport: Transport) -> str:
        """Name the likeliest reason that no frames come, and its cure."""
        if self._video and time.monotonic() - self._video_heard_at < self.silent_s / 2:
            return self._video.fault or (
                "its video comes, but no key frame; have the camera send one, "
                "with its parameter sets, every second or two"
            )
        types = self._published_types(self.topic)
        if not types:
            others = ", ".join(self._published_images())
            cure = f"remap `image` to one of {others}" if others else "is the camera running?"
            return f"nobody publishes it; {cure}"
        is_video_topic = self._video_type(self.topic) is not None
        if not is_video_topic and transport not in map(TRANSPORTS.get, types):
            kind = min(types)
            if kind in VIDEO_TYPES:
                return f"it carries {kind}; install {kind.partition('/')[0]} for this node"
            cure = f"set image_transport to {TRANSPORTS[kind]}" if kind in TRANSPORTS else ""
            return f"it carries {kind}; {cure or 'remap `image` to a camera'}"
        if self._offered(self.topic) == "best_effort":
            if self.reliability == "reliable":
                return "its publisher is best effort; set reliability to auto"
            if transport == "raw" and not (is_video_topic or self._video):
                return (
                    "its publisher has stalled, or best effort is losing these large frames; "
                    "try image_transport:=compressed, or see 'Large frames' in docs/drone.md"
                )
        return "its publisher is there but sends nothing; has the camera stalled?"

    def _published_types(self, topic: str) -> set[str]:
        return {info.topic_type for info in self._node.get_publishers_info_by_topic(topic)}

    def _video_type(self, topic: str) -> Any:
        """Return the class of the topic's messages, if they are of a type made for video."""
        names = self._published_types(topic) & VIDEO_TYPES.keys()
        return installed_type(min(names)) if names else None

    def _offered(self, topic: str) -> str | None:
        """Return the best reliability that hears every publisher, or None if there are none."""
        publishers = self._node.get_publishers_info_by_topic(topic)
        offers = {info.qos_profile.reliability for info in publishers}
        if not offers:
            return None
        return "reliable" if offers == {ReliabilityPolicy.RELIABLE} else "best_effort"

    def _published_images(self) -> list[str]:
        return [
            f"{topic} ({CAMERA_TYPES[kinds[0]]})"
            for topic, kinds in sorted(self._node.get_topic_names_and_types())
            if kinds[0] in CAMERA_TYPES
            and self._node.count_publishers(topic)
            and not topic.endswith("/debug_image/compressed")
        ]

    def _count_lost(self, event: Any) -> None:
        self._lost_messages += event.total_count_change

    def _count_skipped(self, _: _Arrival) -> None:
        self._skipped_frames += 1

    def _receive(self, message: Any) -> None:
        header = getattr(message, "header", None) or Header(  # Foxglove's has none
            stamp=message.timestamp, frame_id=message.frame_id
        )
        arrival = (self.received, Receipt(header, ros_seconds(self._node)))
        self.received += 1
        if is_video(message):
            self._video_heard_at = time.monotonic()
            self._video = self._video or VideoThread(self.topic, self._submit, self._count_skipped)
            self._video.put(message, arrival)
        else:
            # An odd message is always decoded, so that a fault of its is counted.
            is_usual = outline(message) == self._sound_outline
            self._submit(partial(self._decode, message), arrival, is_usual)

    def _submit(
        self, decode: Callable[[], np.ndarray], arrival: _Arrival, may_skip: bool = True
    ) -> None:
        self._heard_at = time.monotonic()
        number, receipt = arrival
        stamp = header_stamp(receipt)
        if stamp is None:
            stamp = receipt.arrival
            if not self._warned_of_stamps:
                self._warned_of_stamps = True
                log.warning("%s has frames with no stamp; using the time of arrival", self.topic)

        def make_frame() -> Frame:
            image = decode()
            sized = receipt._replace(size=self._jpeg_size or image.shape[1::-1])
            return Frame(image, stamp, clock_of(stamp), f"#{number}", header=sized)

        self._pipeline.submit(make_frame, stamp if may_skip else None)

    def _decode(self, message: Image | CompressedImage) -> np.ndarray:
        try:
            image = decode_message(message, self._pipeline.describer.min_size)
        except InputError as error:
            raise InputError(f"{self.topic}: {error}") from error
        self._sound_outline, self._jpeg_size = outline(message), jpeg_size(message)
        return image
