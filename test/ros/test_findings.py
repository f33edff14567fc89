"""A person, the shipped detector and the real node."""

import time
from contextlib import closing
from itertools import islice

import pytest
from ros_harness import START, header_at, wait_for
from sensor_msgs.msg import NavSatFix

from uav_change_caption.geo.geodesy import distance_m
from uav_change_caption.ros.messages import CAPTION_QOS, raw_message
from uav_change_caption.ros.telemetry import telemetry_messages, telemetry_publishers
from uav_change_caption.sources.synthetic import DEMO_PEOPLE, landscape_place, rendered_flight
from uav_change_caption.store.database import CaptionLog
from uav_change_caption.store.records import Run

RATE_HZ = 5


def test_a_flight_with_a_person_in_it_gives_one_finding(ros, tmp_path):
    # From before the first of the demo's people comes into view, to a hover short of the second.
    flight = list(islice(rendered_flight(11.2, RATE_HZ, (1260, 840)), 9 * RATE_HZ, None))
    flight += flight[-1:] * 2 * RATE_HZ
    captioner = ros.start("captioner", camera_timeout_s=600)
    fixes = ros.listen(NavSatFix, "captioner/finding", CAPTION_QOS)
    telemetry, camera = telemetry_publishers(ros.node), ros.publisher()
    wait_for(lambda: all(topic.get_subscription_count() for topic in telemetry.values()))
    for index, frame in enumerate(flight):
        header = header_at(START + index / RATE_HZ)
        for topic, message in telemetry_messages(frame, header).items():
            telemetry[topic].publish(message)
        camera.publish(raw_message(frame.image, header))
        # Telemetry comes best effort and five deep, so a burst would lose some.
        time.sleep(1 / RATE_HZ)
    captioner.report(frames_used=len(flight))
    assert captioner.caption_now().success
    wait_for(lambda: any(caption.trigger == "request" for caption in captioner.captions))

    ((caption, finding),) = [
        (caption, finding)
        for caption in captioner.captions
        for finding in caption.findings
        if finding.subject == "person"
    ]
    assert (finding.event, finding.count) == ("enters", 1)
    assert "A person" in caption.text
    truth = landscape_place(*DEMO_PEOPLE[0][:2])
    assert distance_m(finding.location, truth) < 2

    name = f"person/{finding.id}/enters"
    fix = wait_for(lambda: next((fix for fix in fixes if fix.header.frame_id == name), None))
    assert (fix.latitude, fix.longitude) == (finding.location.latitude, finding.location.longitude)
    assert 2.146 * fix.position_covariance[0] ** 0.5 == pytest.approx(finding.location.error_m)
    report = captioner.report()
    assert (report["no_place"], report["subjects"].split(",")[0]) == ("", "person")

    assert captioner.stop() == 0
    with closing(CaptionLog(tmp_path / "captions.db")) as log:
        assert log.picture(Run.of(caption), finding.keyframe)


def test_a_run_with_no_places_says_why_once(ros, stub_model):
    captioner = ros.start("captioner", camera_timeout_s=600)
    camera = ros.publisher()
    for frame in rendered_flight(8, 1, (480, 320)):
        camera.publish(raw_message(frame.image, header_at(START + frame.stamp)))
    captioner.wait_for_captions(2)
    assert "no position" in wait_for(lambda: captioner.report()["no_place"])
    assert captioner.output.count("no places on the ground") == 1
