"""The real node, with its default settings and log, on a camera in another process."""

import math
import os
import statistics
import sys
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path

import numpy as np
import psutil
from footage import RATE_HZ, SIZE, WIDTH, Strip

sys.path.insert(0, str(Path(__file__).parents[2] / "test"))
os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"

from ros_harness import Ros, header_at, wait_for
from rclpy.qos import QoSProfile
from std_msgs.msg import String

from uav_change_caption.caption import Caption
from uav_change_caption.evaluation.timing import peak_memory_mb
from uav_change_caption.ros.messages import CAPTION_QOS
from uav_change_caption.ros.player import ENCODERS
from uav_change_caption.ros.settings import CaptionerSettings

WARM_UP_S, FLIGHT_S, IDLE_S = 4, 21, 5
PEOPLE_EVERY_PX = 530  # so that they enter at all moments between two looks
SAME_PERSON_PX = 40
LAST_CHANCE_S = 3  # a person who enters later than this before the end is not waited for
SHED = ("frames_lost", "frames_dropped", "looks_shed", "descriptions_shed", "keyframes_merged")


def rows(settings, args):
    strip = Strip([0], PEOPLE_EVERY_PX)
    for transport in ("raw", "compressed"):
        with (
            redirect_stdout(sys.stderr),  # for the node's log
            tempfile.TemporaryDirectory() as folder,
            Ros(Path(folder)) as ros,
        ):
            measured = list(_fly(ros, settings, transport, strip, args.scale))
        yield from measured


def _fly(ros, settings, transport, strip, scale):
    count = round(RATE_HZ * (WARM_UP_S + FLIGHT_S * scale))
    messages = [ENCODERS[transport](strip.view(n / RATE_HZ), header_at(0)) for n in range(count)]
    parameters = settings.model_dump(exclude_none=True)
    parameters |= {"image_transport": transport, "queue_depth": CaptionerSettings().queue_depth}
    node, heard = ros.start("captioner", **parameters), []
    ros.node.create_subscription(
        String, f"{node.name}/caption/json", lambda m: heard.append((time.time(), m)), CAPTION_QOS
    )
    topic = "image" if transport == "raw" else "image/compressed"
    camera = ros.publisher(type(messages[0]), topic, QoSProfile(depth=5))
    process, started = psutil.Process(node.popen.pid), time.time()

    def publish(numbers):
        for number in numbers:
            due = started + number / RATE_HZ
            time.sleep(max(0, due - time.time()))
            messages[number].header = header_at(due)
            camera.publish(messages[number])

    warm = WARM_UP_S * RATE_HZ
    publish(range(warm))
    cores, seconds = _cores_used(process, lambda: publish(range(warm, count)))
    wait_for(lambda: process.cpu_percent(interval=1.2) < 5)  # for the last captions, and a report
    # A camera that was held up, or a node that left work undone, would flatter the figures.
    report, rate_hz = node.report(), (count - warm) / seconds
    faults = [f"{key} {report[key]}" for key in SHED if int(report[key])]
    faults += [f"the camera gave {rate_hz:.0f} Hz"] if rate_hz < RATE_HZ - 1 else []
    faults += (
        [f"{lost} frames never came"] if (lost := count - int(report["frames_received"])) else []
    )
    load = f"{cores:.2f} cores, {peak_memory_mb(process.pid)} MB"
    load += f" (**{', '.join(faults)}**)" if faults else ", nothing shed"
    if transport != "raw":
        yield "The node on the same camera's JPEG", load
        return
    yield "The node on a raw 1080p camera at 30 Hz", load
    delays, entered = _delays(strip, heard, started, count / RATE_HZ - LAST_CHANCE_S)
    spread = f"{statistics.median(delays):.1f} s, at most {max(delays):.1f} s" if delays else "none"
    yield (
        "From a person's entering the view to the finding, in that run",
        f"{spread}; {len(delays)} of {entered} people were found",
    )
    cores, _ = _cores_used(process, lambda: time.sleep(IDLE_S * scale))
    yield "The node with no frames arriving", f"{cores:.1%} of a core"


def _delays(strip, heard, started, until_s):
    """Return the delay for each person that was told of, and how many came into view."""
    told = []
    for at, message in heard:
        caption = Caption.from_json(message.data)
        for finding in caption.findings:
            if finding.subject == "person" and finding.box:
                stamp = getattr(caption, caption.side_of(finding)).stamp
                centre = np.reshape(finding.box, (2, 2)).mean(0) * SIZE
                told.append((at - started, centre + strip.corner(stamp - started)))
    px_a_second = strip.corner(100)[0] / 100
    entries = {person: (person[0] - WIDTH) / px_a_second for person in strip.people}
    entries = {person: entry for person, entry in entries.items() if 0 < entry < until_s}
    times = [
        [at - entry for at, place in told if math.dist(place, person) < SAME_PERSON_PX]
        for person, entry in entries.items()
    ]
    return [min(each) for each in times if each], len(entries)


def _cores_used(process, action):
    started, cpu_s = time.monotonic(), sum(process.cpu_times()[:2])
    action()
    seconds = time.monotonic() - started
    return (sum(process.cpu_times()[:2]) - cpu_s) / seconds, seconds
