import gc
import weakref
from dataclasses import replace
from itertools import pairwise

import cv2
import numpy as np
import pytest
from flights import HAMLET, LAKE, PARKING, STREET, WIDTH, forward_view, frames, noisy, view

from uav_change_caption import Frame, Settings
from uav_change_caption.vision import keyframes
from uav_change_caption.vision.keyframes import KeyframeSelector

SMALL = {"zoom": 0.75, "size": (480, 360)}


def chosen(flight, **settings):
    selector = KeyframeSelector(Settings(**settings))
    return [pair for frame in flight for pair in selector.push(frame)]


def straight(steps, start=3300, stride=16):
    return [view(start + stride * step) for step in range(steps)]


def assert_chained(pairs):
    assert all(first.after is second.before for first, second in pairwise(pairs))


@pytest.mark.parametrize("overlap", [0.6, 0.8])
def test_a_keyframe_comes_as_overlap_falls_under_the_setting(overlap):
    pairs = chosen(frames(straight(70), 1 / 30), min_overlap=overlap)
    assert len(pairs) >= 4
    assert_chained(pairs)
    for pair in pairs:
        first, last = (int(frame.frame.source[1:]) for frame in (pair.before, pair.after))
        assert pair.trigger == "viewpoint"
        assert pair.warp.motion.shift_x == pytest.approx(16 * (last - first) / WIDTH, abs=0.01)
        assert pair.warp.motion.overlap == pytest.approx(overlap, abs=0.07)


def test_survey_photos_through_turns():
    stations = [(3300, 0), (3600, 0), (3900, 5), (4000, 170), (4300, 175)]
    pairs = chosen(frames((view(x, turn=turn) for x, turn in stations), 3))
    turns = [pair.warp.motion.rotation_deg for pair in pairs]
    assert turns == pytest.approx([0, 5, 165, 5], abs=1)


def test_turning_on_the_spot():
    pairs = chosen(frames(view(HAMLET, turn=3 * step) for step in range(50)))
    assert [pair.warp.motion.rotation_deg for pair in pairs] == pytest.approx([42] * 3, abs=7)


@pytest.mark.parametrize("rate", [1.02, 0.98])
def test_climbing_and_sinking(rate):
    pairs = chosen(frames(view(HAMLET, zoom=rate**step) for step in range(24)))
    assert len(pairs) == 1
    assert (pairs[0].warp.motion.zoom > 1.2) == (rate > 1)


def test_a_shaking_camera_makes_no_keyframe():
    random = np.random.default_rng(0)
    jolts = random.normal(0, (10, 10, 1.5), (200, 3))
    flight = (view(HAMLET + x, 550 + y, turn, **SMALL) for x, y, turn in jolts)
    assert chosen(frames(flight, 1 / 30)) == []


def test_hovering_over_nothing_makes_no_keyframe():
    random = np.random.default_rng(0)
    fog = np.full((240, 320, 3), 170, np.uint8)
    assert chosen(frames((noisy(fog, random) for _ in range(8)), 0.7)) == []


def test_the_sharpest_recent_frame_is_taken():
    images = [cv2.GaussianBlur(image, (0, 0), 1.5) for image in straight(36, stride=8)]
    images[0], images[30] = view(3300), view(3300 + 8 * 30)
    (pair,) = chosen(frames(images, 1 / 30))
    assert pair.after.frame.source == "#30"


def looked_at(flight):
    selector, used = KeyframeSelector(Settings()), []
    for index, frame in enumerate(flight):
        if not selector.should_skip(frame.stamp):
            used.append(index)
            selector.push(frame)
    return used


def test_passing_over_frames_of_a_slow_flight_leaves_its_keyframes(monkeypatch):
    flight = list(frames(straight(110, stride=5), 1 / 30))
    assert len(looked_at(flight)) < 0.55 * len(flight)
    resting = [pair.after.frame.source for pair in chosen(flight)]
    monkeypatch.setattr(keyframes, "LONGEST_REST_S", 0)
    assert [pair.after.frame.source for pair in chosen(flight)] == resting != []


def test_no_frame_of_a_fast_flight_or_a_slow_camera_is_passed_over():
    assert looked_at(frames(straight(8, stride=30), 1 / 30)) == list(range(8))
    assert looked_at(frames([view(HAMLET)] * 8, 0.1)) == list(range(8))


def test_stamps_that_freeze_during_a_rest_do_not_blind_the_selector():
    stamps = [0, 0.03, *[0.06] * 9]
    assert looked_at(Frame(view(HAMLET), stamp) for stamp in stamps) == [0, 1, 7, 8, 9, 10]


def test_a_few_bad_frames_are_passed_over():
    images = straight(40)
    images[8:11] = [np.zeros_like(images[0])] * 3
    pairs = chosen(frames(images))
    assert len(pairs) == 2
    assert all(pair.warp for pair in pairs)


def test_a_jump_to_other_ground_is_lost_once_and_the_chain_goes_on():
    pairs = chosen(frames([view(LAKE)] * 3 + straight(35, PARKING)))
    assert [pair.warp is None for pair in pairs] == [True, False]
    assert_chained(pairs)


@pytest.mark.parametrize(
    "stamp",
    [
        lambda index: None,
        lambda index: 5.0,
        lambda index: float("nan"),
        lambda index: index / 10 - 5 * (index > 20),
        lambda index: index / 10 + 1e9 * (index > 20),
    ],
    ids=["none", "repeated", "nan", "backward", "forward"],
)
def test_keyframes_come_whatever_the_stamps(stamp):
    pairs = chosen(Frame(image, stamp(index)) for index, image in enumerate(straight(54)))
    assert len(pairs) == 3
    assert_chained(pairs)


def test_a_looped_recording_starts_afresh():
    once = list(frames(straight(36, stride=24)))
    pairs = chosen(once * 2)
    ends = [(pair.before.frame.source, pair.after.frame.source) for pair in pairs]
    assert ends == ends[:3] * 2


def test_a_camera_that_changes_its_size_goes_on():
    images = [view(3300 + 16 * step, **(SMALL if step > 5 else {})) for step in range(20)]
    (pair,) = chosen(frames(images))
    assert pair.warp.motion.shift_x == pytest.approx(0.38, abs=0.05)


def test_flying_towards_the_horizon_makes_keyframes():
    pairs = chosen(frames(forward_view(2600 + 8 * step) for step in range(100)))
    assert 2 <= len(pairs) <= 8


def test_change_under_a_hovering_camera_is_rate_limited():
    street = view(STREET)
    cars = [
        cv2.rectangle(street.copy(), (292, y), (310, y + 44), (250,) * 3, -1)
        for y in range(0, 420, 14)
    ]
    pairs = chosen(frames(cars, 0.5))
    assert [(pair.trigger, pair.after.frame.stamp) for pair in pairs] == [
        ("change", 5),
        ("change", 10),
    ]
    assert chosen(frames(cars, 0.5), change_interval_s=0) == []


def test_light_and_noise_are_no_change():
    random = np.random.default_rng(0)
    flight = (noisy(view(STREET) * (1 - step / 60), random) for step in range(24))
    assert chosen(frames(flight, 0.5)) == []


def test_a_request_takes_the_latest_frame():
    selector = KeyframeSelector(Settings())
    assert selector.request() is None
    for frame in frames(straight(6)):
        selector.push(frame)
    pair = selector.request()
    assert (pair.trigger, pair.after.frame.source) == ("request", "#5")
    assert pair.warp.motion.shift_x == pytest.approx(80 / WIDTH, abs=0.01)
    assert selector.request().warp.motion.overlap == 1


def test_merged_pairs_add_their_motion_until_no_ground_is_shared():
    first, second, third = chosen(frames(straight(54)))
    both = first.merged(replace(second, trigger="request"))
    assert (both.before, both.after, both.trigger) == (first.before, second.after, "request")
    total = first.warp.motion.shift_x + second.warp.motion.shift_x
    assert both.warp.motion.shift_x == pytest.approx(total, abs=0.01)
    assert both.merged(third).warp is None


def test_only_a_few_frames_are_held():
    selector, held = KeyframeSelector(Settings()), weakref.WeakSet()
    for frame in frames(straight(60), 1 / 30):
        held.add(frame)
        selector.push(frame)
        assert len(held) <= 4 or (gc.collect(), len(held))[1] <= 4


@pytest.mark.parametrize("seed", range(4))
def test_any_flight_gives_one_unbroken_chain(seed):
    random = np.random.default_rng(seed)
    selector, pairs = KeyframeSelector(Settings()), []
    x, turn, stamp = 3600.0, 0.0, 0.0
    for _ in range(30):
        x += random.choice([0, 15, -40, 200, 900], p=[0.2, 0.4, 0.2, 0.15, 0.05])
        turn += random.choice([0, 4, 100], p=[0.6, 0.3, 0.1])
        stamp += random.choice([0, 0.03, 0.5, 4])
        image = view(x, turn=turn, **SMALL) * np.uint8(random.random() > 0.1)
        pairs += selector.push(Frame(image, stamp))
        pairs += [selector.request()] if random.random() < 0.1 else []
    assert_chained(pairs)
    assert [pair.after.id for pair in pairs] == list(range(2, len(pairs) + 2))
    assert all(np.isfinite(pair.warp.matrix).all() for pair in pairs if pair.warp)
    assert pairs
