"""The `ground` node, between the other nodes and a browser or TAK."""

# ruff: noqa: F811  (fixtures)

import re
import socket

from ros_harness import START, header_at, wait_for
from browser import PHONE, chromium, screen  # noqa: F401
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from links import free_port
from painted_things import person, picture, with_detector
from playwright.sync_api import expect
from sightings import TakListener, sighting
from std_msgs.msg import String
from support import ROOT

from uav_change_caption import Frame, Location, Position
from uav_change_caption.geo.camera import Intrinsics
from uav_change_caption.geo.geodesy import distance_m, move
from uav_change_caption.geo.pose import CameraPose
from uav_change_caption.ros.messages import CAPTION_QOS, raw_message
from uav_change_caption.ros.telemetry import telemetry_messages, telemetry_publishers

# The stand-in finds paint, so the person's true place is known whatever the shipped weights see.
PAINT_DETECTOR = f"""
import sys; sys.path.append({str(ROOT / "test")!r})
from painted_things import PaintDetector
from uav_change_caption.inference.detector import Detector
Detector.open = lambda *_: PaintDetector()
"""


def test_a_finding_goes_from_the_camera_over_mavlink_to_tak(ros, ground, stub_bundle):
    port, below = free_port(socket.SOCK_DGRAM), (-46.8426, -91.99441)
    # From 32 m, a pixel is 10 cm. The person is 200 of them east of the middle, and 100 north.
    frame = Frame(
        picture(500, [person(700, 450)]),
        position=Position(*below, 32.0, "takeoff", 0.0),
        pose=CameraPose(0, -90, 0),
        intrinsics=Intrinsics.from_fov(90, 4 / 3),
    )
    truth = Location(*move(below, 10, 20), 0)
    with TakListener() as tak:
        base = ground(mavlink=f"udpin:127.0.0.1:{port}", cot=tak.url)
        model = str(with_detector(stub_bundle, ros.folder / "bundle"))
        captioner = ros.start("captioner", prelude=PAINT_DETECTOR, model=model)
        ros.start("relay", log="", mavlink=f"udpout:127.0.0.1:{port}", budget=1000)
        wait_for(lambda: any(c["label"] == "uav1" for c in base.station.updates("", 0)["contacts"]))
        telemetry, camera = telemetry_publishers(ros.node), ros.publisher()
        wait_for(lambda: all(topic.get_subscription_count() for topic in telemetry.values()))
        headers = (header_at(START + step / 10) for step in range(10_000))

        def publish_telemetry():
            header = next(headers)
            for topic, message in telemetry_messages(frame, header).items():
                telemetry[topic].publish(message)
            return header

        wait_for(lambda: int(captioner.report()["positions_received"]) > 2, publish_telemetry)
        wait_for(tak.events, lambda: camera.publish(raw_message(frame.image, publish_telemetry())))
        point = tak.wait_for("uav1 F1 person in red", type="a-u-G").find("point")
    in_tak = Location(float(point.get("lat")), float(point.get("lon")), 0)
    [found] = [
        finding for caption in captioner.wait_for_captions(1) for finding in caption.findings
    ]
    assert distance_m(in_tak, found.location) < 1
    assert distance_m(in_tak, truth) < 2


def test_the_node_serves_every_captioner_to_a_browser(ros, screen):
    node = ros.start("ground", port=0, log="", watch=["person", "cow"])
    page = screen(wait_for(lambda: re.search(r"http://\S+/", node.output))[0], **PHONE)
    publisher = ros.node.create_publisher(String, "kite/captioner/caption/json", CAPTION_QOS)
    for data in ("junk", sighting(1, aircraft="kite").to_json()):
        publisher.publish(String(data=data))
    page.tap("#alert:has-text('person · kite F1')")
    expect(page.locator("#detail .coordinates").first).to_have_text("46.800399, -91.999900")
    assert "refused a message" in node.output

    status = DiagnosticStatus(
        name=f"{ros.namespace}/kite/captioner".lstrip("/"),
        hardware_id="kite/down",
        values=[KeyValue(key="subjects", value="person,road")],
    )
    diagnostics = ros.publisher(DiagnosticArray, "/diagnostics")
    warning = page.locator(".warning", has_text="'cow'")
    wait_for(warning.count, lambda: diagnostics.publish(DiagnosticArray(status=[status])))
    expect(page.locator(".craft", has_text="kite").locator(".links p")).to_contain_text("ROS")
    assert node.stop() == 0
