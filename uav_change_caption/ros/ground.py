"""The `ground` node: the live page, fed by every captioner in the ROS graph as well."""

import logging

from diagnostic_msgs.msg import DiagnosticArray
from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from rclpy.qos import qos_profile_sensor_data
from std_msgs.msg import String

from uav_change_caption.ground.app import Ground, GroundSettings
from uav_change_caption.ros.logs import forward_logs
from uav_change_caption.ros.messages import CAPTION_QOS
from uav_change_caption.ros.parameters import Parameters
from uav_change_caption.ros.process import run_node
from uav_change_caption.ros.relay import caption_in, health_in
from uav_change_caption.store.database import LogError

log = logging.getLogger("uav_change_caption.ros.ground")  # __name__ is __main__ under -m

VIA = "ros"
TOPIC_ENDING = "/caption/json"


class GroundNode(Node):
    def __init__(self) -> None:
        super().__init__("ground")
        forward_logs(self)
        self._ground = Ground(Parameters(self, GroundSettings).values)
        self._captioners: set[str] = set()
        self.create_subscription(
            DiagnosticArray, "/diagnostics", self._note_health, qos_profile_sensor_data
        )
        self.create_timer(1.0, self._find_captioners, clock=Clock(clock_type=ClockType.STEADY_TIME))
        self._ground.start()
        log.info("the page is at %s", self._ground.url)

    def destroy_node(self) -> None:
        self._ground.stop()
        super().destroy_node()

    def _find_captioners(self) -> None:
        for topic, types in self.get_topic_names_and_types():
            name = topic.removesuffix(TOPIC_ENDING).lstrip("/")
            is_ours = topic.endswith(TOPIC_ENDING) and "std_msgs/msg/String" in types
            if is_ours and name not in self._captioners:
                self._captioners.add(name)
                self.create_subscription(String, topic, self._take, CAPTION_QOS)

    def _take(self, message: String) -> None:
        try:
            if caption := caption_in(message):
                self._ground.station.add([caption], VIA)
        except LogError as error:
            log.error("%s", error)

    def _note_health(self, report: DiagnosticArray) -> None:
        for status in report.status:
            if status.name in self._captioners:
                aircraft = status.hardware_id.rpartition("/")[0]
                self._ground.station.heard(aircraft, VIA, health=health_in(status))


def main() -> None:
    run_node(GroundNode)


if __name__ == "__main__":
    main()
