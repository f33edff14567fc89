"""Stamps and clocks that misbehave."""

import time

import pytest
from ros_harness import BEST_EFFORT, START, image_message, wait_for
from rosgraph_msgs.msg import Clock

from uav_change_caption.ros.messages import time_message

pytestmark = pytest.mark.usefixtures("stub_model")

LAP = 8  # frames; enough for one viewpoint keyframe


def fly_a_lap(captioner, camera, stamps):
    """Return the lap's first caption of a real motion."""
    first = int(captioner.report()["frames_received"])
    for index, stamp in enumerate(stamps):
        camera.publish(image_message(index, stamp))
    captioner.report(frames_used=first + len(stamps))

    def of_this_lap():
        captions = (c for c in captioner.captions if int(c.after.source[1:]) > first)
        return next((c for c in captions if c.motion and c.motion.shift_x > 0.2), None)

    return wait_for(of_this_lap)


def test_zero_stamps_become_arrival_times_with_one_warning(ros):
    captioner = ros.start("captioner")
    started = time.time()
    caption = fly_a_lap(captioner, ros.publisher(), [0] * LAP)
    assert caption.clock == "utc"
    assert started <= caption.before.stamp <= caption.after.stamp <= time.time()
    assert captioner.output.count("no stamp") == 1


def test_looped_repeated_and_jumping_stamps_still_give_captions(ros):
    captioner = ros.start("captioner")
    camera = ros.publisher()
    steady = [START + index / 2 for index in range(LAP)]
    laps = [
        steady,
        steady,  # a bag in a loop
        [START] * LAP,  # a driver that never updates its stamp
        [stamp - 5 * (index > 1) for index, stamp in enumerate(steady)],  # NTP steps back
        [stamp - 1e9 * (index < 2) for index, stamp in enumerate(steady)],  # GPS time arrives
    ]
    for stamps in laps:
        assert fly_a_lap(captioner, camera, stamps).status == "ok"
    seqs = [caption.seq for caption in captioner.captions]
    assert seqs == list(range(1, len(seqs) + 1))


def test_a_clock_that_pauses_or_jumps_neither_stalls_nor_bursts_the_reports(ros):
    captioner = ros.start("captioner", use_sim_time=True, camera_timeout_s=600)
    clock = ros.publisher(Clock, "/clock", BEST_EFFORT)
    captioner.report()  # with no /clock yet
    started, reports = time.monotonic(), len(captioner.reports)

    for now in (1000, 995, 1000 + 3e8, 2000):
        seen = len(captioner.reports)
        wait_for(
            lambda seen=seen: len(captioner.reports) > seen,
            lambda now=now: clock.publish(Clock(clock=time_message(now))),
        )
    assert len(captioner.reports) - reports <= time.monotonic() - started + 3
    assert all(report["message"] == "waiting for the first frame" for report in captioner.reports)

    caption = fly_a_lap(captioner, ros.publisher(), [0] * LAP)
    assert (caption.clock, caption.after.stamp) == ("relative", 2000)
