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

from uav_change_caption.downlink.link import Onboard
from uav_change_caption.downlink.mavlink.sender import Radio
from uav_change_caption.downlink.relay import OPENERS, Relay, RelaySettings
from uav_change_caption.errors import InputError, SettingsError
from uav_change_caption.ros.logs import forward_logs
from uav_change_caption.ros.messages import CAPTION_QOS
from uav_change_caption.ros.parameters import Parameters
from uav_change_caption.ros.process import run_node, stop
from uav_change_caption.store.database import CaptionLog, LogError
from uav_change_caption.store.reader import NO_CAPTIONER, SILENT_AFTER_S
from uav_change_caption.store.recorder import onboard_log
from uav_change_caption.store.records import Record, read_record

log = logging.getLogger("uav_change_caption.ros.relay")  # __name__ is __main__ under -m

HEALTH_LETTERS = 45


class RelayNodeSettings(RelaySettings):
    captioner: str = Field("captioner", min_length=1, description="The captioner node's name.")
    mavros: str = Field("", description="MAVROS's namespace, as /mavros, to send through it.")
    log: str = Field(
        default_factory=onboard_log,
        description="The captioner's log, to catch up from; empty to keep captions in memory.",
    )


def record_in(message: String) -> Record | None:
    try:
        return read_record(message.data)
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
    warning = ""

    def __init__(self, node: Node, namespace: str) -> None:
        try:
            from mavros_msgs.msg import StatusText
        except ImportError as error:
            raise SettingsError("'mavros' needs the ROS package mavros_msgs") from error
        self.name = f"{namespace.rstrip('/')}/statustext/send"
        self._node = node
        self._message = StatusText
        self._publisher = node.create_publisher(StatusText, self.name, 10)

    def is_ready(self) -> bool:
        return True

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
        self._captioner = self.resolve_topic_name(settings.captioner).lstrip("/")
        self._heard = ("starting", time.monotonic())
        self._log = _open_log(settings.log if settings.ground else "")
        self._relay = Relay(
            settings, self._log, self._health, openers=[self._open_mavros, *OPENERS]
        )

        topic = f"{settings.captioner}/caption/json"
        # Only new captions: on the radio, old ones would pass for news.
        self.create_subscription(String, topic, self._to_links, CAPTION_QOS.depth)
        if settings.ground:  # the captioner logs them too, unless its log is off or elsewhere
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

    def _open_mavros(self, settings: RelayNodeSettings, onboard: Onboard) -> Radio | None:
        if not settings.mavros:
            return None
        return Radio(MavrosPort(self, settings.mavros), settings, onboard)

    def _to_links(self, message: String) -> None:
        if record := record_in(message):
            self._relay.put(record.caption)

    def _to_log(self, message: String) -> None:
        try:
            self._log.add(filter(None, [record_in(message)]))
        except LogError as error:
            log.error("%s", error)

    def _note_health(self, report: DiagnosticArray) -> None:
        for status in report.status:
            if status.name == self._captioner:
                self._heard = (health_in(status), time.monotonic())
                values = {pair.key: pair.value for pair in status.values}
                if run := values.get("run"):
                    self._note_run(status.hardware_id.rpartition("/")[0], run)
                    subjects = values.get("subjects", "").split(",")
                    self._relay.set_subjects(list(filter(None, subjects)))

    def _note_run(self, aircraft: str, run: str) -> None:
        """A caption's own name wins: `aircraft/camera` is ambiguous if the camera's has a slash."""
        if self._relay.onboard.run is None or self._relay.onboard.run[1] != run:
            self._relay.onboard.run = (aircraft, run)

    def _health(self) -> str:
        health, heard_at = self._heard
        return health if time.monotonic() - heard_at < SILENT_AFTER_S else NO_CAPTIONER

    def _report(self) -> None:
        if not self._relay.is_running:
            log.error("a link has stopped; exiting, so that the launch can start it again")
            stop(1)
        faults = "; ".join(self._relay.problems())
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


def _open_log(path: str) -> CaptionLog:
    try:
        return CaptionLog(path)
    except LogError as error:
        log.error("%s; keeping captions in memory", error)
        return CaptionLog()


def main() -> None:
    run_node(RelayNode)


if __name__ == "__main__":
    main()
