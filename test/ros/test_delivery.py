"""How frames and positions reach the captioner, and what it says when they do not."""

import math
from contextlib import closing
from dataclasses import replace
from itertools import pairwise

import pytest
from ros_harness import BEST_EFFORT, START, flight, header_at, image_message, wait_for
from diagnostic_msgs.msg import DiagnosticStatus
from geometry_msgs.msg import PoseStamped
from rclpy.serialization import serialize_message
from rosbags.rosbag2 import Writer
from rosbags.typesys import Stores, get_typestore
from sensor_msgs.msg import CompressedImage, Image, NavSatFix
from std_msgs.msg import String

from uav_change_caption.api import Captioner
from uav_change_caption.caption import Position
from uav_change_caption.ros.messages import CAPTION_QOS, jpeg_message, raw_message
from uav_change_caption.sources.synthetic import rendered_flight
from uav_change_caption.store.database import CaptionLog

pytestmark = pytest.mark.usefixtures("stub_model")


def comparable(captions):
    return [replace(caption, run="", latency_ms=None) for caption in captions]


def write_bag(path, messages):
    with Writer(path, version=9) as bag:
        types = get_typestore(Stores.ROS2_HUMBLE)
        camera = bag.add_connection("/image", "sensor_msgs/msg/Image", typestore=types)
        for message in messages:
            stamp = message.header.stamp
            bag.write(camera, stamp.sec * 10**9 + stamp.nanosec, serialize_message(message))
    return path


def test_the_node_says_what_replay_says(ros, tmp_path):
    captioner = ros.start("captioner", camera_timeout_s=600, model="", detect=False)
    replayer = Captioner(detect=False)
    messages = [image_message(index) for index in range(len(flight()))]
    expected = list(replayer.replay(write_bag(tmp_path / "bag", messages)))
    assert len(expected) >= 3

    pictures = ros.listen(CompressedImage, "captioner/debug_image/compressed")
    camera = ros.publisher()
    for index, message in enumerate(messages):
        camera.publish(message)
        # A node that falls behind sheds its descriptions. A keyframe is chosen within two frames.
        captioner.wait_for_captions(sum(int(c.after.source[1:]) <= index - 2 for c in expected))
    report = captioner.report(frames_used=len(messages), captions=len(expected))
    assert comparable(captioner.wait_for_captions(len(expected))) == comparable(expected)

    assert (report["level"], report["message"]) == (DiagnosticStatus.OK, "captioning")
    assert (report["frames_dropped"], report["keyframes_merged"]) == ("0", "0")
    assert report["provider"] == replayer.describer.provider
    assert report["hardware_id"] == "uav1/down"
    assert float(report["latency_ms"]) > 0
    assert any(float(report["frame_rate_hz"]) > 0 for report in captioner.reports)

    late = ros.listen(String, "captioner/caption/text", CAPTION_QOS)
    wait_for(lambda: len(late) == len(expected))
    assert [text.data for text in late] == [caption.text for caption in expected]
    assert bytes(wait_for(lambda: pictures)[-1].data[:2]) == b"\xff\xd8"

    assert captioner.stop() == 0
    with closing(CaptionLog(tmp_path / "captions.db")) as log:
        assert [entry.caption for entry in log.all_entries()] == captioner.captions


def test_it_follows_a_camera_that_restarts_with_another_reliability(ros):
    captioner = ros.start("captioner")
    for reliability, options in [("best_effort", {"qos": BEST_EFFORT}), ("reliable", {})]:
        camera = ros.publisher(**options)
        used = int(captioner.report(reliability=reliability)["frames_used"])
        wait_for(
            lambda used=used: int(captioner.report()["frames_used"]) > used,
            lambda camera=camera: camera.publish(image_message(0)),
        )
        ros.node.destroy_publisher(camera)


def test_a_silent_camera_is_named_with_the_cause(ros):
    captioner = ros.start("captioner", camera_timeout_s=0.1, reliability="reliable")
    topic = f"{ros.namespace}/image"

    report = captioner.report(saying="nobody publishes it")
    assert report["level"] == DiagnosticStatus.WARN
    assert f"no frames on {topic}" in report["message"]
    assert f"no frames on {topic}" in captioner.output
    assert not captioner.caption_now().success

    ros.node.create_publisher(Image, "front/image_raw", 1)
    captioner.report(saying=f"{ros.namespace}/front/image_raw (raw)")

    camera = ros.node.create_publisher(Image, "image", BEST_EFFORT)
    captioner.report(saying="its publisher is best effort; set reliability to auto")
    assert captioner.set("reliability", "auto").successful
    captioner.report(saying="try image_transport:=compressed")

    ros.node.destroy_publisher(camera)
    ros.node.create_publisher(Image, "image", 1)
    captioner.report(saying="sends nothing")


def test_compressed_frames_follow_a_remapped_image_topic(ros):
    captioner = ros.start("captioner", arguments=["-r", "image:=cam/raw"], camera_timeout_s=0.1)
    camera = ros.node.create_publisher(CompressedImage, "cam/raw/compressed", 100)
    captioner.report(saying="cam/raw/compressed (compressed)")
    assert captioner.set("image_transport", "compressed").successful
    wait_for(camera.get_subscription_count)

    depth = CompressedImage(format="16UC1; compressedDepth png", data=bytes(40))
    camera.publish(depth)
    for frame in flight()[:8]:
        camera.publish(jpeg_message(frame.image, header_at(START + frame.stamp)))
    assert captioner.wait_for_captions(1)[0].motion.shift_x > 0.2
    assert f"{ros.namespace}/cam/raw/compressed: " in captioner.output
    assert "compressedDepth" in captioner.output


def test_a_bad_frame_is_counted_among_large_ones_that_are_passed_over(ros):
    captioner = ros.start("captioner", camera_timeout_s=600)
    camera, image = ros.publisher(), flight()[4].image.repeat(4, 0).repeat(4, 1)
    for index in range(12):
        message = raw_message(image, header_at(START + index / 30))
        message.data = message.data[:1000] if index == 5 else message.data
        camera.publish(message)
        if index == 1:
            captioner.report(frames_used=2)
    captioner.report(frames_used=11, frames_bad=1)
    assert captioner.caption_now().success
    assert captioner.wait_for_captions(1)[0].motion.overlap == 1


def test_bad_frames_are_counted_and_warned_of_once(ros):
    captioner = ros.start("captioner", camera_timeout_s=600)
    camera = ros.publisher()
    short = Image(height=480, width=640, encoding="mono16", step=1280, data=bytes(100))
    for _ in range(5):
        camera.publish(short)
    captioner.report(frames_bad=5)
    assert captioner.output.count("skipped a frame") == 1

    def publish_both(index=7):
        camera.publish(image_message(index))
        camera.publish(Image(height=2, width=2, encoding="no such"))

    for index in range(8):
        publish_both(index)
    captioner.report(frames_bad=13, frames_used=8)
    captioner.report(saying="no such", level=DiagnosticStatus.WARN, meanwhile=publish_both)
    assert captioner.wait_for_captions(1)[0].status == "ok"
    assert "Traceback" not in captioner.output


def test_large_frames_with_gaps_still_make_a_chain(ros):
    captioner = ros.start("captioner")
    camera = ros.publisher()
    for index, frame in enumerate(rendered_flight(seconds=8, rate_hz=5, size=(960, 640))):
        if index % 7 in (0, 1, 4):  # as if best effort had lost the rest
            camera.publish(raw_message(frame.image, header_at(START + frame.stamp)))
    captions = captioner.wait_for_captions(2)
    assert captions[0].status == "ok" and captions[0].motion.shift_x > 0.2
    assert all(last.after == next_.before for last, next_ in pairwise(captions))


LOSSY_CAMERA = """
import array, time, rclpy
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import Image
rclpy.init()
camera = rclpy.create_node("camera").create_publisher(Image, "image", qos_profile_sensor_data)
while True:
    for side in (5000, 64):
        pixels = array.array("B", bytes(side * side))
        camera.publish(Image(width=side, height=side, step=side, encoding="mono8", data=pixels))
        time.sleep(0.2)
"""


def test_frames_that_best_effort_loses_are_counted(ros):
    captioner = ros.start("captioner")
    ros.start("camera", prelude=LOSSY_CAMERA)
    wait_for(lambda: int(captioner.report()["frames_lost"]))
    wait_for(lambda: int(captioner.report()["frames_used"]))


def test_position_is_the_frames_own_and_never_stale(ros):
    captioner = ros.start("captioner", camera_timeout_s=600)
    camera = ros.publisher()
    fixes = ros.publisher(NavSatFix, "fix", BEST_EFFORT)
    poses = ros.publisher(PoseStamped, "pose", BEST_EFFORT)

    def caption_at(stamp):
        count, used = len(captioner.captions), int(captioner.report()["frames_used"])
        camera.publish(image_message(0, stamp))
        captioner.report(frames_used=used + 1)
        assert captioner.caption_now().success
        return captioner.wait_for_captions(count + 1)[-1]

    assert caption_at(START - 100).position is None
    captioner.report(position="unknown", captions=1)

    for seconds, latitude in [(0, 46.0), (1, 46.001)]:
        header = header_at(START + seconds)
        fix = NavSatFix(header=header, latitude=latitude, longitude=8.0, altitude=500.0)
        fixes.publish(fix)
    pose = PoseStamped(header=header_at(START))
    pose.pose.orientation.z = pose.pose.orientation.w = math.sqrt(0.5)  # north
    poses.publish(pose)
    captioner.report(positions_received=3)

    caption = caption_at(START + 0.25)
    assert caption.trigger == "request"
    assert caption.position == Position(46.00025, 8.0, 500.0, "ellipsoid", 0.0)
    assert captioner.set("fix_datum", "sea").successful
    assert caption_at(START + 1).position == Position(46.001, 8.0, 500.0, "sea", 0.0)
    assert caption_at(START + 60).position is None
