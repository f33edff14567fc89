"""What is reported of things, and when. The detector is a stand-in, so only the logic is tested."""

import threading
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from flights import frames
from painted_things import BLUE, Thing, person, picture, with_detector

from uav_change_caption import Captioner, InferenceError, Position
from uav_change_caption.errors import BundleError
from uav_change_caption.geo.camera import Intrinsics
from uav_change_caption.geo.geodesy import distance_m, move
from uav_change_caption.geo.pose import CameraPose
from uav_change_caption.pipeline import memory
from uav_change_caption.ros.live import LivePipeline

INTERVAL_S = 0.2
PATIENCE_S = 90
ORIGIN = (46.0, 8.0)
CAR_PARK = [Thing(900 + 45 * column, 480 + 30 * row) for column in range(4) for row in range(3)]


@pytest.fixture(scope="module")
def bundle(stub_bundle, tmp_path_factory):
    return with_detector(stub_bundle, tmp_path_factory.mktemp("detecting"))


@pytest.fixture
def captioner(bundle, detector):
    return Captioner(model=bundle)


def video(seconds, camera, things):
    """`camera` and `things` are functions of time."""
    times = np.arange(0, seconds, INTERVAL_S)
    return frames((picture(camera(t), things(t)) for t in times), INTERVAL_S)


def findings_of(captions):
    captions = list(captions)
    for caption in captions:
        claimed = {(claim.subject, claim.event) for claim in caption.claims}
        for finding in caption.findings:
            assert (finding.subject, finding.event) in claimed
            assert finding.keyframe in (caption.before.id, caption.after.id)
    return [finding for caption in captions for finding in caption.findings]


def story(captions):
    return [(finding.id, finding.event) for finding in findings_of(captions)]


def posed(frame, x, y=550, heading=0.0):
    """A pixel is 10 cm."""
    place = move(ORIGIN, -y / 10, x / 10)
    position = Position(*place, 32.0, "takeoff", heading)
    lens = Intrinsics.from_fov(90, 4 / 3)
    return replace(frame, position=position, pose=CameraPose(heading, -90, 0), intrinsics=lens)


def test_a_person_who_comes_into_view_is_told_once_and_soon(captioner):
    captions = list(captioner.frames(video(7, lambda t: 500 + 100 * t, lambda t: [person(1030)])))
    (found,) = [caption for caption in captions if caption.findings]
    assert story(captions) == [(1, "enters")]
    assert found.text == "The view moved right. A person in red came into view on the right."
    assert (found.trigger, found.status, found.brief) == ("finding", "ok", "right: +person")
    assert found.after.stamp - 2.2 <= 1

    assert [caption.seq for caption in captions] == list(range(1, len(captions) + 1))
    chain = [caption for caption in captions if caption.trigger != "finding"]
    assert len(chain) > 2 and all(last.after == next_.before for last, next_ in pairwise(chain))


def test_the_opening_caption_says_what_is_in_view(captioner):
    (start,) = captioner.frames(video(3, lambda t: 1000, lambda t: [Thing(1000, paint=BLUE)]))
    assert (start.trigger, start.status, start.before) == ("start", "ok", start.after)
    assert start.motion.shift_x == start.motion.shift_y == 0
    assert start.text == "The view held steady. A blue vehicle can be seen in the centre."


def test_with_detect_off_it_works_as_a_bundle_with_no_detector(bundle, stub_bundle, detector):
    def flight(**settings):
        flown = video(6, lambda t: 500 + 100 * t, lambda t: CAR_PARK)
        return [(c.before, c.after, c.text) for c in Captioner(**settings).frames(flown)]

    quiet = flight(model=bundle, detect=False)
    assert not detector.shapes
    detector.detect = None
    assert quiet == flight(model=stub_bundle, detect=False) != []


@pytest.mark.parametrize(("rate_hz", "looks"), [(0, 1), (1, 4), (2.5, 10)])
def test_a_hovering_camera_looks_at_detect_hz(bundle, detector, rate_hz, looks):
    list(Captioner(model=bundle, detect_hz=rate_hz).frames(video(4, lambda t: 900, lambda t: [])))
    assert len(detector.shapes) == looks


@pytest.mark.parametrize("interval_s", [INTERVAL_S, 3])
def test_the_way_back_is_no_news(captioner, interval_s):
    things = [Thing(x, 400 + x % 300) for x in range(700, 2300, 230)]
    out = list(range(500, 2700, 50 if interval_s < 1 else 220))
    way = frames((picture(x, things) for x in out + [x - 13 for x in out[::-1]]), interval_s)
    assert [number for number, _ in story(captioner.frames(way))] == [1, 2, 3, 4, 5, 6, 7]


def test_the_next_strip_is_no_news_but_for_what_only_it_sees(captioner):
    things = [Thing(900, 560), Thing(1400, 540, BLUE), Thing(1100, 800)]
    out = [picture(x, things, y=420) for x in range(600, 2300, 240)]
    turn = [picture(2280, things, y=600, turn=90)]
    back = [picture(x, things, y=680, turn=180) for x in range(2280, 500, -240)]
    found = findings_of(captioner.frames(frames(out + turn + back, 3)))
    assert [(f.id, f.colour) for f in found] == [(1, "red"), (2, "blue"), (3, "red")]


def test_a_thing_is_known_again_after_the_view_was_lost(captioner):
    things = [Thing(600), Thing(1700, paint=BLUE)]
    here, elsewhere = picture(600, things), (picture(1700, things) * 0.85).astype(np.uint8)
    captions = list(captioner.frames(frames([here, elsewhere] * 2, 3)))
    assert [caption.status for caption in captions[1:]] == ["lost"] * 3
    assert story(captions) == [(1, "present"), (2, "present")]


def test_a_thing_is_known_again_by_its_place_where_the_pictures_do_not_match(
    captioner, monkeypatch
):
    monkeypatch.setattr(memory, "match_orb", lambda *_: None)
    things, places = [Thing(1000), Thing(3000)], (1000, 3000, 1100)
    flight = frames((picture(x, things) for x in places), 4)
    assert [f.id for f in findings_of(captioner.frames(map(posed, flight, places)))] == [1, 2]


def test_memory_is_bounded(captioner, monkeypatch):
    monkeypatch.setattr(memory, "MAX_VIEWS", 3)
    things = [Thing(x) for x in range(600, 3000, 300)]
    found = findings_of(captioner.frames(frames((picture(t.x, things) for t in things), 3)))
    spotter = captioner.describer._spotter
    assert (len(found), len(spotter._memory._views)) == (len(things), 3)
    assert len(spotter._tracker.tracks) <= 4


@pytest.mark.parametrize("behind", [0, 230], ids=["in the middle", "near the trailing edge"])
def test_a_followed_car_moves_and_never_leaves(captioner, behind):
    def car(t):
        return [Thing(600 - behind + 150 * t, paint=BLUE)]

    found = findings_of(captioner.frames(video(2.5 if behind else 8, lambda t: 600 + 150 * t, car)))
    assert [(f.id, f.event, f.colour) for f in found] == [
        (1, "present", "blue"),
        (1, "moves", "blue"),
    ]


def test_a_car_that_keeps_pace_with_a_survey_is_one_car(captioner):
    photos = (picture(x, [Thing(0.9 * x + 60)]) for x in range(600, 1700, 220))
    assert story(captioner.frames(frames(photos, 3))) == [(1, "present"), (1, "moves")]


def test_a_followed_car_outlasts_a_detector_that_blinks(captioner, detector):
    detector.confidence = lambda image: 0.01 if 2 < len(detector.shapes) < 6 else 0.97
    flight = video(8, lambda t: 600 + 100 * t, lambda t: [Thing(600 + 100 * t)])
    assert story(captioner.frames(flight)) == [(1, "present"), (1, "moves")]


def test_two_cars_that_drive_through_a_hover_each_enter_and_leave(captioner):
    def traffic(t):
        return [Thing(600 + 110 * t), Thing(250 + 110 * t), Thing(1000, 590)]

    found = findings_of(captioner.frames(video(12, lambda t: 1000, traffic)))
    assert [(f.id, f.event, f.moving) for f in found] == [
        (1, "present", None),
        (2, "enters", True),
        (3, "enters", True),
        (2, "leaves", True),
        (3, "leaves", True),
    ]


def test_a_parked_car_that_drives_off_moves(captioner):
    flight = video(7, lambda t: 1000, lambda t: [Thing(900).moved(50 * max(0, t - 4))])
    assert story(captioner.frames(flight)) == [(1, "present"), (1, "moves")]


def test_a_walker_is_one_person(captioner):
    flight = video(8, lambda t: 500 + 60 * t, lambda t: [person(880 - 6 * t, 500 + 10 * t)])
    assert story(captioner.frames(flight)) == [(1, "enters")]


def test_another_car_in_the_same_spot_is_no_repeat(captioner):
    flight = video(
        6, lambda t: 1000, lambda t: [Thing(1000, paint=BLUE) if t > 2.1 else Thing(1000)]
    )
    found = findings_of(captioner.frames(flight))
    assert [(f.id, f.colour) for f in found if f.event != "disappears"] == [(1, "red"), (2, "blue")]


def test_a_thing_appears_and_disappears_under_a_hover(captioner):
    flight = video(8, lambda t: 1000, lambda t: [Thing(950)] * bool(1.5 < t < 4.5))
    assert story(captioner.frames(flight)) == [(1, "appears"), (1, "disappears")]


def test_a_thing_that_the_detector_misses_has_not_disappeared(captioner, detector):
    detector.confidence = lambda image: 0.01 if 1 < len(detector.shapes) < 6 else 0.97
    flight = video(7, lambda t: 1000, lambda t: [Thing(950)])
    assert story(captioner.frames(flight)) == [(1, "present")]


def test_a_full_car_park_is_one_finding_with_its_count(captioner):
    flight = video(4, lambda t: 1000, lambda t: [*CAR_PARK, person(750)])
    (caption,) = captioner.frames(flight)
    assert {(f.subject, f.count) for f in caption.findings} == {("vehicle", 12), ("person", 1)}
    assert "12 red vehicles can be seen" in caption.text


def test_things_that_may_well_be_false_are_not_counted_aloud(captioner, detector):
    detector.confidence = lambda image: 0.8
    (caption,) = captioner.frames(video(0.5, lambda t: 1000, lambda t: CAR_PARK))
    assert [claim.count for claim in caption.claims if claim.subject == "vehicle"] == [None]


@pytest.mark.parametrize(("again", "told"), [(0.7, [(1, "appears")]), (0.1, [])])
def test_a_second_look_decides_on_a_doubtful_thing(captioner, detector, again, told):
    detector.confidence = lambda image: 0.6 if image.shape[1] == 640 else again
    flight = video(2.1, lambda t: 1000, lambda t: [person(1000)] * bool(t > 1.1))
    assert story(captioner.frames(flight)) == told
    assert detector.shapes[-1] == (256, 256)


def test_moving_against_the_ground_is_evidence(captioner, detector):
    detector.confidence = lambda image: 0.35
    flight = video(4, lambda t: 1000, lambda t: [Thing(800 + 70 * t), Thing(1000, 400, BLUE)])
    assert [(f.colour, f.moving) for f in findings_of(captioner.frames(flight))] == [("red", True)]


def test_min_confidence_holds_for_findings(bundle, detector):
    flight = video(3, lambda t: 1000, lambda t: [Thing(800 + 70 * t)])
    assert not findings_of(Captioner(model=bundle, min_confidence=0.98).frames(flight))


def test_an_unfamiliar_picture_still_gets_findings_but_no_colours(captioner, monkeypatch):
    runtime = captioner.describer.runtime
    encode = runtime.encode
    monkeypatch.setattr(runtime, "encode", lambda *given: replace(encode(*given), ood_score=2))
    flight = video(2, lambda t: 600 + 100 * t, lambda t: [Thing(700), person(960)])
    captions = list(captioner.frames(flight))
    assert [caption.brief for caption in captions] == ["unfamiliar: vehicle", "unfamiliar: +person"]
    assert [(c.status, c.findings[0].colour) for c in captions] == [("unfamiliar", None)] * 2


def test_a_pair_is_one_record_of_what_came_went_and_changed(captioner, detector):
    detector.confidence = lambda image: 0.999  # enough with no evidence from the scene
    before = picture(1000, [Thing(720), Thing(1000), Thing(1100, 450, BLUE)])
    after = picture(1120, [Thing(1000), person(1380), person(900, 650)])
    assert {(f.subject, f.event) for f in findings_of([captioner.pair(before, after)])} == {
        ("vehicle", "leaves"),
        ("vehicle", "disappears"),
        ("person", "enters"),
        ("person", "appears"),
    }
    assert not captioner.pair(after, (after * 0.9).astype(np.uint8)).claims


def test_in_a_pair_a_doubtful_vehicle_needs_the_scenes_evidence_too(captioner, detector):
    detector.confidence = lambda image: 0.7  # and the stub's evidence sees nothing
    things = [Thing(1400), person(1380, 450)]
    caption = captioner.pair(picture(1000, things), picture(1200, things))
    assert [claim.subject for claim in caption.claims] == ["person"]


def test_findings_have_places_and_captions_a_footprint(captioner):
    places = (700, 1000)
    flight = map(posed, frames((picture(x, [person(1200, 400)]) for x in places), 3), places)
    _, caption = captioner.frames(flight)
    assert caption.text.startswith("The view moved right, 30 m east. A person")
    assert distance_m(caption.findings[0].location, move(ORIGIN, -40.5, 120)) < 0.3
    assert distance_m(caption.footprint[0], move(ORIGIN, -31, 68)) < 0.3


def test_a_thing_told_before_the_pose_was_known_is_told_again_with_its_place(captioner, caplog):
    first, *rest = video(4, lambda t: 1000, lambda t: [person(1000)])
    found = findings_of(captioner.frames([first, *(posed(frame, 1000) for frame in rest)]))
    assert [(f.id, f.location is not None) for f in found] == [(1, False), (1, True)]
    assert caplog.text.count("no places on the ground") == 1


def test_detect_gives_the_things_of_one_picture(captioner, detector, stub_bundle):
    frame = posed(next(frames([picture(1000, [person(1000)])])), 1000)
    (found,) = captioner.detect(frame)
    assert distance_m(found.location, move(ORIGIN, -55.5, 100)) < 0.3
    detector.confidence = lambda image: 0.2
    assert captioner.detect(frame) == []
    assert [each.reported for each in captioner.detect(frame, candidates=True)] == [False]

    captioner.describer.detector = None
    with pytest.raises(BundleError, match="has no detector"):
        captioner.detect(frame)


@pytest.mark.parametrize("shape", [(1, 1), (3, 700), (900, 2), (480, 640)])
def test_a_flight_whose_frames_change_size_goes_on(captioner, shape):
    flight = list(video(3, lambda t: 1000, lambda t: [Thing(900 + 40 * t)]))
    for index in (4, 5, 9):
        flight[index] = replace(flight[index], image=np.zeros((*shape, 3), np.uint8))
    assert story(captioner.frames(flight))[0] == (1, "present")


class Live:
    def __init__(self, describer):
        self.captions, self.found = [], threading.Event()
        self.pipeline = LivePipeline(describer, self._take, lambda news: None, 100)

    def _take(self, caption, _):
        self.captions.append(caption)
        if caption.findings:
            self.found.set()

    def feed(self, flight):
        for frame in flight:
            self.pipeline.submit(lambda frame=frame: frame)
            assert self.pipeline._frames.drain(PATIENCE_S)

    def finish(self):
        assert self.pipeline.drain(PATIENCE_S)
        self.pipeline.close(PATIENCE_S)
        return self.captions


@pytest.mark.parametrize("interval_s", [INTERVAL_S, 3])
def test_live_a_finding_does_not_wait_behind_the_encoder(captioner, monkeypatch, interval_s):
    runtime, resume = captioner.describer.runtime, threading.Event()
    encode = runtime.encode
    monkeypatch.setattr(runtime, "encode", lambda *it: resume.wait(PATIENCE_S) and encode(*it))
    live = Live(captioner.describer)
    live.feed(frames((picture(x, [person(1000)]) for x in range(500, 1000, 50)), interval_s))
    assert live.found.wait(PATIENCE_S)
    resume.set()
    captions = live.finish()
    assert (captions[0].trigger, story(captions)) == ("finding", [(1, "enters")])
    assert [caption.seq for caption in captions] == list(range(1, len(captions) + 1))


def test_live_a_slow_detector_looks_less_often_and_loses_nobody(captioner, detector):
    resume = threading.Event()
    detector.confidence = lambda image: resume.wait(PATIENCE_S) and 0.97
    live = Live(captioner.describer)
    live.feed(video(8, lambda t: 500 + 100 * t, lambda t: [person(900)]))
    resume.set()
    assert story(live.finish()) == [(1, "enters")]
    assert live.pipeline.counts.looks < 6 and live.pipeline.counts.looks_shed


def test_live_a_failed_model_loses_no_finding(captioner, detector, monkeypatch):
    def fail(image):
        raise InferenceError("the device is gone")

    monkeypatch.setattr(captioner.describer.runtime, "encode", fail)
    detector.confidence = lambda image: fail(image) if len(detector.shapes) == 2 else 0.97
    live = Live(captioner.describer)
    for frame in video(3, lambda t: 600 + 100 * t, lambda t: [Thing(800), person(960)]):
        live.feed([frame])
        assert live.pipeline.drain(PATIENCE_S)
    assert story(live.finish()) == [(1, "present"), (2, "enters")]
    assert live.pipeline.counts.looks_failed == 1


def test_live_a_request_says_what_is_in_view_without_telling_it_again(captioner):
    live = Live(captioner.describer)
    live.feed(video(1.5, lambda t: 1000, lambda t: [Thing(1000)]))
    assert live.pipeline.drain(PATIENCE_S) and live.pipeline.request()
    answer = live.finish()[-1]
    assert (answer.trigger, answer.findings) == ("request", ())
    assert "A red vehicle can be seen" in answer.text


def test_live_it_says_what_a_replay_says_while_the_models_keep_up(captioner, monkeypatch):
    monkeypatch.setattr("uav_change_caption.ros.live.SLOW_ENCODER_S", PATIENCE_S)
    flight = list(video(4, lambda t: 500 + 100 * t, lambda t: [Thing(600), person(1000)]))
    expected = [replace(c, run="", latency_ms=0) for c in captioner.frames(flight)]
    live = Live(captioner.describer)
    for frame in flight:
        live.feed([frame])
        assert live.pipeline.drain(PATIENCE_S)
    assert [replace(c, run="", latency_ms=0) for c in live.finish()] == expected


def test_live_detect_can_be_turned_on_in_flight(bundle, detector):
    describer = Captioner(model=bundle, detect=False).describer
    flight, live = list(video(3, lambda t: 1000, lambda t: [Thing(1000)])), Live(describer)
    live.feed(flight[:5])
    assert not detector.shapes
    live.pipeline.apply(describer.settings.model_copy(update={"detect": True}))
    live.feed(flight[5:])
    assert story(live.finish()) == [(1, "present")]
