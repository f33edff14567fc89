"""The real node, with its default settings and log, on a camera in another process."""

import os
import sys
import tempfile
import time
from contextlib import redirect_stdout
from itertools import cycle, islice
from pathlib import Path

import psutil
from footage import RATE_HZ, frames, there_and_back

sys.path.insert(0, str(Path(__file__).parents[2] / "test"))
os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"

from ros_harness import Ros, header_at, wait_for
from rclpy.qos import QoSProfile

from uav_change_caption.evaluation.timing import peak_memory_mb
from uav_change_caption.ros.player import ENCODERS
from uav_change_caption.ros.settings import CaptionerSettings

LAP_S, WARM_UP_S, FLIGHT_S, IDLE_S = 12.5, 5, 30, 10


def rows(settings, args):
    for transport, name in (("raw", "raw"), ("compressed", "JPEG")):
        with (
            redirect_stdout(sys.stderr),  # for the node's log
            tempfile.TemporaryDirectory() as folder,
            Ros(Path(folder)) as ros,
        ):
            measured = list(_flown(ros, settings, transport, name, args.scale))
        yield from measured


def _flown(ros, settings, transport, name, scale):
    lap_s = min(LAP_S, WARM_UP_S + FLIGHT_S * scale)
    lap = [ENCODERS[transport](frame.image, header_at(0)) for frame in frames(lap_s)]
    depth = CaptionerSettings().queue_depth
    node = ros.start(
        "captioner",
        image_transport=transport,
        queue_depth=depth,
        **settings.model_dump(exclude_none=True),
    )
    topic = "image" if transport == "raw" else "image/compressed"
    camera = ros.publisher(type(lap[0]), topic, QoSProfile(depth=5))
    process, messages = psutil.Process(node.popen.pid), cycle(there_and_back(lap))

    _publish(camera, messages, WARM_UP_S)
    earlier = node.caption_count
    cores, seconds = _cores_used(process, lambda: _publish(camera, messages, FLIGHT_S * scale))
    captions = node.caption_count - earlier
    wait_for(lambda: process.cpu_percent(interval=1.5) < 5)  # for the last captions
    sent, report = round(RATE_HZ * (WARM_UP_S + FLIGHT_S * scale)), node.report()
    # A camera that was held up, or a node that left work undone, would flatter the figure.
    rate_hz = RATE_HZ * FLIGHT_S * scale / seconds
    yield (
        f"The node on a 1080p, 30 Hz camera, {name}",
        f"{cores:.2f} cores ({captions} captions in {seconds:.0f} s at {rate_hz:.0f} Hz; "
        f"{report['frames_used']} of {sent} frames used, "
        f"{report['keyframes_merged']} keyframes merged)",
    )
    yield "Its peak memory", f"{peak_memory_mb(process.pid)} MB"
    if transport == "raw":
        cores, _ = _cores_used(process, lambda: time.sleep(IDLE_S * scale))
        yield "The node with no frames arriving", f"{cores:.1%} of a core"


def _publish(camera, messages, seconds):
    started = time.time()
    for number, message in enumerate(islice(messages, round(seconds * RATE_HZ))):
        due = started + number / RATE_HZ
        time.sleep(max(0, due - time.time()))
        message.header = header_at(due)
        camera.publish(message)


def _cores_used(process, action):
    started, cpu_s = time.monotonic(), sum(process.cpu_times()[:2])
    action()
    seconds = time.monotonic() - started
    return (sum(process.cpu_times()[:2]) - cpu_s) / seconds, seconds
