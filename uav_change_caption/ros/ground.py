"""The `ground` node: the live page, fed by every captioner in the ROS graph as well."""

import logging
from functools import partial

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
from uav_change_caption.ros.relay import health_in, record_in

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
                self.create_subscription(String, topic, partial(self._take, name), CAPTION_QOS)

    def _take(self, captioner: str, message: String) -> None:
        if record := record_in(message):
            self._ground.station.add([record], VIA)
            caption = record.caption
            self._ground.station.heard(caption.aircraft, VIA, captioner, run=caption.run)

    def _note_health(self, report: DiagnosticArray) -> None:
        for status in report.status:
            if status.name in self._captioners:
                values = {pair.key: pair.value for pair in status.values}
                self._ground.station.heard(
                    status.hardware_id.rpartition("/")[0],
                    VIA,
                    status.name,
                    health=health_in(status),
                    run=values.get("run", ""),
                    subjects=list(filter(None, values.get("subjects", "").split(","))),
                )


def main() -> None:
    run_node(GroundNode)


if __name__ == "__main__":
    main()
