"""Fly the real node for 30 minutes at 720p and 30 Hz, with faults mixed in.

    python benchmarks/soak.py [--minutes 30]

Prints its figures as JSON. Fails on a crash, a gap in `seq` or in the findings' ids, a lost look, a
minute with no caption, memory that grows by over 5%, a stop that takes over 2 s, or a break in the
chain of keyframes anywhere but at a step back of the clock, where the selector may take the flight
for a looped recording.
"""

import argparse
import json
import os
import signal
import statistics
import sys
import tempfile
import time
from itertools import cycle, pairwise
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))
os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"

from ros_harness import Ros, header_at, wait_for
from rclpy.qos import QoSProfile
from sensor_msgs.msg import Image, NavSatFix

from uav_change_caption.ros.messages import raw_message
from uav_change_caption.ros.settings import CaptionerSettings
from uav_change_caption.sources.synthetic import rendered_flight

RATE_HZ = 30
SIZE = (1280, 720)
LAP_S = 12
FAULT_EVERY_S = 20
WARM_UP_SHARE = 0.15
IDLE_S = 20
COUNTS = ("frames_", "looks", "findings", "captions")


class FaultyCamera:
    """Flies there and back. Its frames are rendered first, to leave the cores to the node."""

    def __init__(self, ros):
        lap = [raw_message(f.image, header_at(0)) for f in rendered_flight(LAP_S, RATE_HZ, SIZE)]
        self.sent = self.sent_bad = 0
        self._ros = ros
        self._frames = cycle(lap + lap[-2:0:-1])
        self._images = ros.publisher(qos=QoSProfile(depth=5))
        self._fixes = ros.publisher(NavSatFix, "fix")
        self._offset_s = 0.0
        self._unstamped = 0
        self._stamp = 0.0
        self.steps_back = []  # the first stamp after each
        self.faults = cycle(
            [self.bad_frames, self.gap, self.step_back, self.restart, self.leap, self.no_stamps]
        )

    def send(self):
        message = next(self._frames)
        stamp = time.time() + (0 if self._unstamped else self._offset_s)
        if stamp < self._stamp:
            self.steps_back.append(stamp)
        self._stamp = stamp
        message.header = header_at(0 if self._unstamped else stamp)
        self._unstamped = max(0, self._unstamped - 1)
        if self.sent % 6 == 0:
            fix = NavSatFix(header=message.header, latitude=46.0, longitude=8.0, altitude=500.0)
            self._fixes.publish(fix)
        self._images.publish(message)
        self.sent += 1

    def bad_frames(self):
        for message in (
            Image(),
            Image(width=1280, height=720, step=3840, encoding="rgb8", data=bytes(1000)),
            Image(width=64, height=48, step=256, encoding="32FC1", data=bytes(256 * 48)),
            Image(width=2**31, height=2**31, step=1, encoding="mono8"),
        ):
            self._images.publish(message)
            self.sent_bad += 1
            time.sleep(1 / RATE_HZ)

    def gap(self):
        for _ in range(2 * RATE_HZ):
            next(self._frames)
        time.sleep(2)

    def restart(self):
        self._ros.node.destroy_publisher(self._images)
        time.sleep(6)
        self._images = self._ros.publisher(qos=QoSProfile(depth=5))

    def step_back(self):
        self._offset_s -= 5

    def leap(self):
        self._offset_s = 0.0 if self._offset_s > 0 else 1e8

    def no_stamps(self):
        self._unstamped = 3 * RATE_HZ


def cores_used(process, action):
    started, cpu_s = time.monotonic(), sum(process.cpu_times()[:2])
    result = action()
    return (sum(process.cpu_times()[:2]) - cpu_s) / (time.monotonic() - started), result


def fly(camera, captioner, process, seconds):
    """Return the node's memory in MB and its count of captions, once a second."""
    samples = []
    started = due = last_fault = time.monotonic()
    while (now := time.monotonic()) - started < seconds:
        if now - last_fault > FAULT_EVERY_S:
            next(camera.faults)()
            last_fault += FAULT_EVERY_S
        while len(samples) <= now - started:
            assert captioner.popen.poll() is None, "the node crashed"
            samples.append((process.memory_info().rss / 1e6, captioner.caption_count))
        camera.send()
        due = max(due + 1 / RATE_HZ, time.monotonic() - 1 / RATE_HZ)
        time.sleep(max(0, due - time.monotonic()))
    return samples


def soak(ros, seconds):
    captioner = ros.start("captioner", queue_depth=CaptionerSettings().queue_depth)
    camera = FaultyCamera(ros)
    process = psutil.Process(captioner.popen.pid)
    busy, samples = cores_used(process, lambda: fly(camera, captioner, process, seconds))
    captioner.report(saying="no frames")
    wait_for(lambda: process.cpu_percent(interval=2) < 5)  # for the last captions
    idle, _ = cores_used(process, lambda: time.sleep(IDLE_S))
    report, captions = captioner.report(), captioner.captions

    camera.send()
    wait_for(lambda: captioner.caption_now().success)  # so that the signal finds the model busy
    signalled = time.monotonic()
    exit_code = captioner.stop(signal.SIGTERM)
    stop_s = time.monotonic() - signalled

    memory, counts = zip(*samples, strict=True)
    settled = memory[round(len(memory) * WARM_UP_SHARE) :]
    minutes = [statistics.median(settled[at : at + 60]) for at in range(0, len(settled), 60)]
    growth = max(minutes) / minutes[0] - 1
    latencies = statistics.quantiles((caption.latency_ms for caption in captions), n=20)
    chain = [caption for caption in captions if caption.trigger != "finding"]
    breaks = [next_.before.stamp for last, next_ in pairwise(chain) if last.after != next_.before]
    listed = [(caption, finding) for caption in captions for finding in caption.findings]
    ids = sorted({finding.id for _, finding in listed})
    figures = {
        "frames_sent": camera.sent,
        "bad_frames_sent": camera.sent_bad,
        **{name: int(report[name]) for name in report if name.startswith(COUNTS)},
        "things": len(ids),
        "keyframes_merged": int(report["keyframes_merged"]),
        "steps_back_and_chain_breaks": [len(camera.steps_back), len(breaks)],
        "latency_ms_median_p95": [round(latencies[9]), round(latencies[18])],
        "memory_mb_by_minute": [round(minute) for minute in minutes],
        "memory_mb_most": round(max(memory)),
        "memory_growth": round(growth, 3),
        "cores_busy_idle": [round(busy, 2), round(idle, 4)],
        "stop_s": round(stop_s, 2),
    }
    checks = {
        "clean exit within 2 s": exit_code == 0 and stop_s < 2,
        "no traceback": "Traceback" not in captioner.output,
        "no gap in seq": [c.seq for c in captions] == list(range(1, figures["captions"] + 1)),
        "no lost caption": figures["captions_failed"] == 0,
        "no lost look": figures["looks_failed"] == 0,
        "findings, with no id lost": bool(ids) and ids == list(range(1, len(ids) + 1)),
        "each finding in its record's frames": all(
            finding.keyframe in (caption.before.id, caption.after.id) for caption, finding in listed
        ),
        "no unexplained break in the chain": all(
            any(abs(stamp - step) < 2 for step in camera.steps_back) for stamp in breaks
        ),
        "captions every minute": all(a < b for a, b in zip(counts, counts[60:], strict=False)),
        "memory within 5%": growth <= 0.05,
    }
    return figures | {"failed": [name for name, holds in checks.items() if not holds]}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=float, default=30)
    minutes = parser.parse_args().minutes
    with tempfile.TemporaryDirectory() as folder, Ros(Path(folder)) as ros:
        figures = soak(ros, minutes * 60)
    print(json.dumps(figures))
    sys.exit(bool(figures["failed"]))


if __name__ == "__main__":
    main()
