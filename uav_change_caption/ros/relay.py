"""The `relay` node: the captioner's topic in, MAVLink and the link to the ground out."""

import logging
import textwrap
import time

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from pydantic import Field
from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from rclpy.qos import qos_profile_sensor_data
from std_msgs.msg import String

from uav_change_caption.caption import Caption
from uav_change_caption.downlink.relay import Relay, RelaySettings
from uav_change_caption.errors import InputError, SettingsError
from uav_change_caption.ros.logs import forward_logs
from uav_change_caption.ros.messages import CAPTION_QOS
from uav_change_caption.ros.parameters import Parameters
from uav_change_caption.ros.process import run_node, stop
from uav_change_caption.store.database import CaptionLog, LogError, storable
from uav_change_caption.store.reader import NO_CAPTIONER, SILENT_AFTER_S
from uav_change_caption.store.recorder import onboard_log

log = logging.getLogger("uav_change_caption.ros.relay")  # __name__ is __main__ under -m

HEALTH_LETTERS = 45


class RelayNodeSettings(RelaySettings):
    captioner: str = Field("captioner", min_length=1, description="The captioner node's name.")
    mavros: str = Field("", description="MAVROS's namespace, as /mavros, to send through it.")
    log: str = Field(
        default_factory=onboard_log,
        description="The captioner's log, to catch up from; empty to keep captions in memory.",
    )


def caption_in(message: String) -> Caption | None:
    try:
        return storable(Caption.from_json(message.data))
    except InputError as error:
        log.warning("refused a message: %s", error)
        return None


def health_in(status: DiagnosticStatus) -> str:
    """Word the captioner's diagnostics for a link."""
    if status.level == DiagnosticStatus.OK:
        return "ok"
    return textwrap.shorten(status.message, HEALTH_LETTERS, placeholder=" ...")


class MavrosPort:
    """MAVROS gives the texts its identity, and sends its own heartbeats."""

    sends_heartbeats = False

    def __init__(self, node: Node, namespace: str) -> None:
        try:
            from mavros_msgs.msg import StatusText
        except ImportError as error:
            raise SettingsError("'mavros' needs the ROS package mavros_msgs") from error
        self.name = f"{namespace.rstrip('/')}/statustext/send"
        self._node = node
        self._message = StatusText
        self._publisher = node.create_publisher(StatusText, self.name, 10)

    def send_text(self, severity: int, text: str) -> None:
        if not self._publisher.get_subscription_count():
            raise ConnectionError("MAVROS is not listening")
        message = self._message(severity=severity, text=text)
        message.header.stamp = self._node.get_clock().now().to_msg()
        self._publisher.publish(message)

    def send_heartbeat(self) -> None:
        pass

    def close(self) -> None:
        pass


class RelayNode(Node):
    def __init__(self) -> None:
        super().__init__("relay")
        forward_logs(self)
        settings = Parameters(self, RelayNodeSettings).values
        if settings.mavros and settings.mavlink:
            raise SettingsError("give 'mavlink' or 'mavros', not both")
        port = MavrosPort(self, settings.mavros) if settings.mavros else None
        self._captioner = self.resolve_topic_name(settings.captioner).lstrip("/")
        self._heard = ("starting", time.monotonic())
        self._log = _opened(settings.log if settings.ground else "")
        self._relay = Relay(settings, self._log, self._health, port=port)

        topic = f"{settings.captioner}/caption/json"
        if self._relay.radio:  # only new captions: on the radio, old ones would pass for news
            self.create_subscription(String, topic, self._to_radio, CAPTION_QOS.depth)
        if self._relay.uplink:  # the captioner logs them too, unless its log is off or elsewhere
            self.create_subscription(String, topic, self._to_log, CAPTION_QOS)
        self.create_subscription(
            DiagnosticArray, "/diagnostics", self._note_health, qos_profile_sensor_data
        )
        self._diagnostics = self.create_publisher(DiagnosticArray, "/diagnostics", 10)
        self.create_timer(1.0, self._report, clock=Clock(clock_type=ClockType.STEADY_TIME))
        self._relay.start()

    def destroy_node(self) -> None:
        self._relay.stop()
        super().destroy_node()

    def _to_radio(self, message: String) -> None:
        if self._relay.radio and (caption := caption_in(message)):
            self._relay.radio.put(caption)

    def _to_log(self, message: String) -> None:
        try:
            self._log.add(filter(None, [caption_in(message)]))
        except LogError as error:
            log.error("%s", error)

    def _note_health(self, report: DiagnosticArray) -> None:
        for status in report.status:
            if status.name == self._captioner:
                self._heard = (health_in(status), time.monotonic())

    def _health(self) -> str:
        health, heard_at = self._heard
        return health if time.monotonic() - heard_at < SILENT_AFTER_S else NO_CAPTIONER

    def _report(self) -> None:
        if not self._relay.is_running:
            log.error("a link has stopped; exiting, so that the launch can start it again")
            stop(1)
        faults = "; ".join(self._relay.faults())
        report = DiagnosticArray()
        report.header.stamp = self.get_clock().now().to_msg()
        report.status = [
            DiagnosticStatus(
                level=DiagnosticStatus.WARN if faults else DiagnosticStatus.OK,
                name=self.get_fully_qualified_name().lstrip("/"),
                message=faults or "relaying",
                values=[KeyValue(key=k, value=str(n)) for k, n in self._relay.counts().items()],
            )
        ]
        self._diagnostics.publish(report)


def _opened(path: str) -> CaptionLog:
    try:
        return CaptionLog(path)
    except LogError as error:
        log.error("%s; keeping captions in memory", error)
        return CaptionLog()


def main() -> None:
    run_node(RelayNode)


if __name__ == "__main__":
    main()
