"""The `player` node: publishes a recording as a camera and an autopilot would."""

import logging
import os
import threading
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from rclpy.duration import Duration
from rclpy.node import Node
from std_msgs.msg import Header

from uav_change_caption.errors import CaptionError
from uav_change_caption.ros.camera import MESSAGE_TYPES, image_topic
from uav_change_caption.ros.logs import forward_logs
from uav_change_caption.ros.messages import jpeg_message, raw_message, time_message
from uav_change_caption.ros.parameters import Parameters
from uav_change_caption.ros.process import run_node, stop
from uav_change_caption.ros.settings import PlayerSettings
from uav_change_caption.ros.telemetry import telemetry_messages, telemetry_publishers
from uav_change_caption.sources import open_recording
from uav_change_caption.sources.synthetic import rendered_flight
from uav_change_caption.vision.frame import Frame

log = logging.getLogger("uav_change_caption.ros.player")  # __name__ is __main__ under -m

LONGEST_PAUSE_S = 2.0
"""A longer gap in the recording is cut to this, which also paces frames that have no time."""

SETTLE_S = 0.5
ENCODERS = {"raw": raw_message, "compressed": jpeg_message}


class PlayerNode(Node):
    def __init__(self) -> None:
        super().__init__("player")
        forward_logs(self)
        self._settings = settings = Parameters(self, PlayerSettings).values
        self._recording = (
            open_recording(Path(settings.recording).expanduser(), topic=settings.topic or None)
            if settings.recording
            else None
        )
        transport = settings.image_transport
        self._images = self.create_publisher(
            MESSAGE_TYPES[transport], image_topic(self, transport), 10
        )
        self._telemetry = telemetry_publishers(self)
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._play, daemon=True)
        self._thread.start()

    def destroy_node(self) -> None:
        self._stopping.set()
        self._thread.join()
        super().destroy_node()

    def _play(self) -> None:
        try:
            self._wait_for_a_subscriber()
            for frame in self._paced(self._frames()):
                self._publish(frame)
            if not self._stopping.is_set():
                self._images.wait_for_all_acked(Duration(seconds=10))
                log.info("the recording has ended")
        except Exception as error:
            log.error("%s", error, exc_info=not isinstance(error, CaptionError | OSError))
            stop(1)
        else:
            stop()

    def _wait_for_a_subscriber(self) -> None:
        log.info("waiting for a subscriber to %s", self._images.topic_name)
        while not self._images.get_subscription_count():
            if self._stopping.wait(SETTLE_S):
                return
        self._stopping.wait(SETTLE_S)  # for the subscriber to find us too

    def _frames(self) -> Iterator[Frame]:
        while True:
            yield from rendered_flight() if self._recording is None else self._recording
            if not self._settings.loop:
                return

    def _paced(self, frames: Iterable[Frame]) -> Iterator[Frame]:
        due, previous = time.monotonic(), None
        for frame in frames:
            if previous is not None:
                # After a slow read, go on from now: catching up would be a burst.
                due = max(due + _pause_s(previous, frame) / self._settings.speed, time.monotonic())
            if self._stopping.wait(due - time.monotonic()):
                return
            yield frame
            previous = frame

    def _publish(self, frame: Frame) -> None:
        header = Header(frame_id="camera", stamp=self.get_clock().now().to_msg())
        if frame.stamp is not None and 0 <= frame.stamp < 2**31:
            header.stamp = time_message(frame.stamp)
            if frame.stamp == 0:
                header.stamp.nanosec = 1  # zero would mean that the frame has no stamp
        for topic, message in telemetry_messages(frame, header).items():
            self._telemetry[topic].publish(message)
        self._images.publish(ENCODERS[self._settings.image_transport](frame.image, header))


def _pause_s(previous: Frame, frame: Frame) -> float:
    if previous.stamp is None or frame.stamp is None or frame.stamp < previous.stamp:
        return LONGEST_PAUSE_S
    return min(frame.stamp - previous.stamp, LONGEST_PAUSE_S)


def large_frames() -> dict[str, str]:
    """Return the environment that keeps Fast DDS from losing raw frames, and what follows them."""
    brands = ["FASTDDS"]
    if os.environ.get("ROS_DISTRO", "") < "kilted":
        brands.append("FASTRTPS")
    names = [f"{brand}_DEFAULT_PROFILES_FILE" for brand in brands]
    if any(name in os.environ for name in names):  # the user's own profile
        return {}
    return dict.fromkeys(names, str(Path(__file__).with_name("large_frames.xml")))


def main() -> None:
    os.environ.update(large_frames())
    run_node(PlayerNode)


if __name__ == "__main__":
    main()
