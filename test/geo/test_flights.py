"""From each source's own messages and files to a place on the ground."""

import cv2
import pytest
from posed_flights import (
    HOME_M,
    ORIGIN_M,
    SITES,
    SOURCES,
    STORE,
    VIEWS,
    Flight,
    ardupilot,
    bag_messages,
    mavros,
    miss_m,
    misses_m,
    px4,
)
from recordings import EPOCH, write_bag

from uav_change_caption import Settings
from uav_change_caption.geo.locator import Locator
from uav_change_caption.sources import open_recording
from uav_change_caption.sources.synthetic import (
    landscape_place,
    rendered_flight,
    rendered_landscape,
)


@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize("view", VIEWS)
def test_a_marker_is_found_where_it_is(source, view, tmp_path):
    # Each source meets every site; the benchmark has every combination.
    site = list(SITES)[(list(SOURCES).index(source) + list(VIEWS).index(view)) % len(SITES)]
    assert max(misses_m(source, site, view, tmp_path)) < 0.2


def replay(messages, folder, **settings):
    frames = list(open_recording(write_bag(folder / "bag", messages, store=STORE)))
    locator = Locator(Settings(**settings))
    return frames, [locator.view(frame) for frame in frames]


@pytest.mark.parametrize("topic", ["/ap/navsat", "/ap/navsat/navsat0", "/ap/v2/navsat"])
def test_ardupilots_altitude_is_over_the_sea(topic, tmp_path):
    messages = [
        (name.replace("/ap/navsat", topic), *rest)
        for name, *rest in bag_messages(Flight(), ardupilot)
    ]
    position = replay(messages, tmp_path)[0][0].position
    assert (position.datum, position.altitude_m) == ("sea", pytest.approx(HOME_M + 61.04))
    assert position.above_takeoff_m == pytest.approx(61.04)


@pytest.mark.parametrize("autopilot", [px4, ardupilot])
def test_the_takeoffs_place_is_known(autopilot, tmp_path, caplog):
    frames, _ = replay(bag_messages(Flight(), autopilot), tmp_path)
    assert frames[-1].pose.takeoff == pytest.approx(Flight().site, abs=1e-6)
    assert frames[-1].pose.height_error_m is None
    assert "no home_position" not in caplog.text


@pytest.mark.parametrize(
    ("gimbal", "silent", "reason"),
    [
        (True, "attitude_status", "the gimbal's attitude is stale"),
        (False, "local_position/pose", "the attitude is stale"),
        (False, "global_position/global", "the position is stale"),
    ],
)
def test_what_falls_silent_is_not_replaced_by_a_setting(gimbal, silent, reason, tmp_path, caplog):
    messages = [
        (topic, logged, message)
        for topic, logged, message in bag_messages(Flight(gimbal=gimbal), mavros)
        if not (topic.endswith(silent) and logged > EPOCH + 0.15)
    ]
    _, (first, second, third) = replay(messages, tmp_path, camera_pitch_deg=-90)
    assert first.locate((0.5, 0.5)).error_m < second.locate((0.5, 0.5)).error_m
    assert third.locate((0.5, 0.5)) is None
    assert caplog.text.count(reason) == 1


@pytest.mark.parametrize(("autopilot", "missing"), [(px4, "home"), (mavros, "rel_alt")])
def test_without_home_the_height_is_over_the_origin_and_in_doubt(
    autopilot, missing, tmp_path, caplog
):
    messages = [each for each in bag_messages(Flight(), autopilot) if missing not in each[0]]
    frames, _ = replay(messages, tmp_path)
    assert frames[0].position.above_takeoff_m == pytest.approx(61.04 - ORIGIN_M)
    assert frames[0].pose.height_error_m > ORIGIN_M
    assert caplog.text.count("no home_position or rel_alt") == 1


def test_a_calibration_of_zeros_is_none(tmp_path):
    messages = bag_messages(Flight(gimbal=True), px4)
    for topic, _, message in messages:
        if topic.endswith("camera_info"):
            message.k[:] = 0
    assert "camera_fov_deg" in replay(messages, tmp_path)[1][0].reason


def test_another_aircrafts_gimbal_and_another_cameras_lens_are_not_taken(tmp_path):
    moved = {"/mavros/gimbal_control/device/attitude_status", "/camera/camera_info"}
    messages = [
        (f"/uav{2 if topic in moved else 1}{topic}", *rest)
        for topic, *rest in bag_messages(Flight(gimbal=True), mavros)
    ]
    messages += [
        (name.replace("uav1", "uav2"), *rest) for name, *rest in messages if "global" in name
    ]
    frame = replay(sorted(messages, key=lambda message: message[1]), tmp_path)[0][0]
    assert (frame.pose.attitude, frame.intrinsics) == (None, None)


def test_the_demos_poses_are_exact():
    ground, locator = rendered_landscape().image, Locator(Settings())
    frame = list(rendered_flight(seconds=10, rate_hz=0.2, size=(840, 560)))[-1]
    view = locator.view(frame)
    for x, y in ((60, 60), (780, 500)):
        patch = frame.image[y - 20 : y + 21, x - 20 : x + 21]
        scores = cv2.matchTemplate(ground[:, :2400], patch, cv2.TM_SQDIFF)
        left, top = cv2.minMaxLoc(scores)[2]
        location = view.locate(((x + 0.5) / 840, (y + 0.5) / 560))
        assert miss_m(location, landscape_place(left + 20, top + 20)) < 0.2
