"""The node's side of an autopilot, over real DDS."""

from contextlib import contextmanager

import pytest
import rclpy
from ros_harness import BEST_EFFORT, wait_for
from posed_flights import STORE, TIMES, Flight, ardupilot, bag_messages, marker_in, mavros, miss_m
from rclpy.executors import SingleThreadedExecutor
from rclpy.serialization import deserialize_message
from recordings import EPOCH
from sensor_msgs.msg import NavSatFix

from uav_change_caption import Frame
from uav_change_caption.geo.locator import Locator
from uav_change_caption.ros import autopilot as module
from uav_change_caption.ros.settings import CaptionerSettings

MAVROS = {
    "fix": "mavros/global_position/global",
    "pose": "mavros/local_position/pose",
    "rel_alt": "mavros/global_position/rel_alt",
}
ARDUPILOT = {"fix": "ap/navsat", "pose": "ap/pose/filtered"}


@contextmanager
def listening(ros, remappings):
    """Yield an Autopilot, and a function that lets it handle a message."""
    context = rclpy.Context()
    rules = {"image": "camera/image_raw"} | remappings
    context.init(args=["--ros-args", *(w for n, t in rules.items() for w in ("-r", f"{n}:={t}"))])
    node = rclpy.create_node("listener", namespace=ros.namespace, context=context)
    executor = SingleThreadedExecutor(context=context)
    executor.add_node(node)
    autopilot = module.Autopilot(node)
    autopilot.listen()
    try:
        yield autopilot, lambda: executor.spin_once(timeout_sec=0.05)
    finally:
        node.destroy_node()
        context.shutdown()


@pytest.mark.parametrize(
    ("source", "remappings", "datum"),
    [(mavros, MAVROS, "ellipsoid"), (ardupilot, ARDUPILOT, "sea")],
)
def test_the_node_finds_a_marker_as_replay_does(ros, monkeypatch, source, remappings, datum):
    flight, publishers = Flight(), {}
    with listening(ros, remappings) as (autopilot, spin):
        for topic, logged, message in bag_messages(flight, source):
            if topic.endswith("image_raw"):
                continue
            topic = topic.replace("ap/navsat", "ap/navsat/navsat0").lstrip("/")  # as 4.5 has it
            kind = module._message_type(*message.__msgtype__.split("/msg/"))
            if topic not in publishers:
                publishers[topic] = ros.publisher(kind, topic, BEST_EFFORT)
            monkeypatch.setattr(module, "ros_seconds", lambda _, now=logged: now)
            data = bytes(STORE.serialize_cdr(message, message.__msgtype__))
            publishers[topic].publish(deserialize_message(data, kind))
            spin()
        settings = CaptionerSettings(camera_pitch_deg=flight.pitch)
        image, place = flight.shot(TIMES[1])
        frame = autopilot.posed(Frame(image, EPOCH + TIMES[1]), EPOCH + TIMES[1], settings)
    assert frame.position.datum == datum
    assert miss_m(Locator(settings).view(frame).locate(marker_in(image)), place) < 0.2


@pytest.mark.parametrize(
    ("remappings", "published", "cure"),
    [
        (MAVROS, "elsewhere", "nobody publishes it"),
        (MAVROS, MAVROS["fix"], "set its stream rates"),
        (ARDUPILOT, "ap/v3/navsat", "set autopilot_namespace:={}/ap/v3"),
        ({"vehicle_attitude": "fmu/out/vehicle_attitude"}, "elsewhere", "px4_msgs"),
    ],
)
def test_a_silent_autopilot_is_explained(ros, monkeypatch, remappings, published, cure):
    monkeypatch.setattr(module, "SILENT_AFTER_S", 0)
    monkeypatch.setitem(module.TOPICS, "vehicle_attitude", ("px4_msgs_unbuilt", "VehicleAttitude"))
    ros.node.create_publisher(NavSatFix, published, BEST_EFFORT)
    with listening(ros, remappings) as (autopilot, _):
        assert wait_for(lambda: cure.format(ros.namespace) in autopilot.problem())


def test_no_autopilot_is_no_problem(ros, monkeypatch):
    monkeypatch.setattr(module, "SILENT_AFTER_S", 0)
    with listening(ros, {}) as (autopilot, _):
        assert autopilot.problem() is None
