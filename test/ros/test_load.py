"""What the node leaves undone when its models fall behind. They are held up by events."""

import math
import threading
from itertools import count
from types import SimpleNamespace

import pytest
from flights import frames
from painted_things import person, picture, with_detector

from uav_change_caption import Captioner
from uav_change_caption.ros import live

PATIENCE_S = 90
STALLED_ENCODER = """
import threading
from uav_change_caption.inference import runtime
runtime.Describer.open = lambda *_: object()
runtime.Runtime.encode = lambda *_: threading.Event().wait()
"""


class Flight:
    """The scenery moves by a keyframe in about 13 steps."""

    def __init__(self, describer):
        describer.runtime.describer = SimpleNamespace(
            describe=lambda *_: "Sand came into view.", manifest=SimpleNamespace(unsure=())
        )
        self.captions = []
        self.pipeline = live.LivePipeline(
            describer, lambda caption, _: self.captions.append(caption), lambda news: None, 100
        )
        self._frames = frames((picture(x, [person(1100)]) for x in range(500, 3000, 20)), 0.2)

    def step(self, count, waiting_for=None):
        for _ in range(count):
            self.pipeline.submit(lambda: next(self._frames))
            assert (waiting_for or self.pipeline).drain(PATIENCE_S)

    def take_descriptions(self):
        assert self.pipeline.drain(PATIENCE_S)
        captions, self.captions[:] = self.captions.copy(), []
        self.findings = [finding.subject for each in captions for finding in each.findings]
        return [bool(each.description) for each in captions if each.trigger == "viewpoint"]


@pytest.fixture
def flight(stub_bundle, tmp_path, detector, monkeypatch):
    monkeypatch.setattr(live, "RECOVERY_S", math.inf)
    flight = Flight(Captioner(model=with_detector(stub_bundle, tmp_path)).describer)
    yield flight
    flight.pipeline.close(PATIENCE_S)


def test_a_slow_detector_costs_looks_and_descriptions_for_a_while(flight, detector, monkeypatch):
    flight.step(14)
    assert flight.take_descriptions() == [True] and not flight.pipeline.sheds_descriptions

    resume = threading.Event()
    detector.confidence = lambda image: resume.wait(PATIENCE_S) and 0.97
    flight.step(16, flight.pipeline._frames)
    resume.set()
    assert (flight.take_descriptions(), flight.findings) == ([False], ["person"])
    counts = flight.pipeline.counts
    assert counts.looks_shed and (counts.descriptions_shed, counts.keyframes_merged) == (1, 0)

    monkeypatch.setattr(live, "RECOVERY_S", 0)
    flight.step(13)
    assert flight.take_descriptions() == [True] and flight.pipeline.counts.descriptions_shed == 1


def test_a_slow_encoder_loses_descriptions_before_keyframes_merge(flight, monkeypatch):
    runtime, resume = flight.pipeline.describer.runtime, threading.Event()
    encode = runtime.encode
    monkeypatch.setattr(runtime, "encode", lambda *it: resume.wait(PATIENCE_S) and encode(*it))
    both = flight.pipeline._frames, flight.pipeline._tasks
    flight.step(32, SimpleNamespace(drain=lambda s: all(each.drain(s) for each in both)))
    assert flight.pipeline.sheds_descriptions and any(each.findings for each in flight.captions)
    resume.set()
    assert flight.take_descriptions() == [False, False]
    assert (flight.pipeline.counts.looks_shed, flight.pipeline.counts.keyframes_merged) == (0, 0)


def test_with_no_describer_there_is_none_to_shed(flight, detector):
    flight.pipeline.describer.runtime.describer, resume = None, threading.Event()
    detector.confidence = lambda image: resume.wait(PATIENCE_S) and 0.97
    flight.step(16, flight.pipeline._frames)
    resume.set()
    assert flight.take_descriptions() == [False] and flight.pipeline.counts.looks_shed
    assert not flight.pipeline.counts.descriptions_shed


def test_diagnostics_say_what_is_left_undone(ros, stub_model):
    from ros_harness import START, flight, image_message

    captioner = ros.start("captioner", prelude=STALLED_ENCODER, camera_timeout_s=600)
    camera = ros.publisher()
    numbers = count()

    def fly():  # on and on, as a burst may be dropped before it makes keyframes
        number = next(numbers)
        camera.publish(image_message(number % len(flight()), START + number / 2))

    report = captioner.report(fly, saying="merging keyframes", descriptions_shed=0)
    assert report["message"] == (
        "the models are behind the camera; leaving out descriptions, merging keyframes"
    )
