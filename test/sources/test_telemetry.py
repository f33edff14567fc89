import math
import tracemalloc

import numpy as np
import pytest
from recordings import EPOCH, fix, pose, px4
from support import require

from uav_change_caption.caption import Position
from uav_change_caption.sources.autopilot import Telemetry
from uav_change_caption.vision.frame import Frame


class Track(Telemetry):
    def frame_at(self, stamp, arrival=EPOCH):
        return self.posed(Frame(np.zeros((3, 4, 3), np.uint8), stamp), arrival)

    def at(self, stamp, arrival=EPOCH):
        return self.frame_at(stamp, arrival).position


def track_of(*messages, arrival=EPOCH):
    track = Track()
    for message in messages:
        track.add(message, arrival)
    return track


def test_the_position_is_at_the_frames_own_time():
    track = track_of(fix(10, 47.0, 8.0, 100), fix(11, 47.1, 8.2, 110), fix(12, 48.0))
    assert track.at(10.25) == Position(47.025, 8.05, 102.5, "ellipsoid")


def test_angles_are_interpolated_the_short_way_round():
    track = track_of(fix(10, 5.0, 179.9), fix(11, 5.0, -179.9), pose(10, 100), pose(11, 80))
    position = track.at(10.75)
    assert (position.longitude, position.heading_deg) == (-179.95, 5.0)


@pytest.mark.parametrize(("stamp", "known"), [(8, False), (11.4, True), (15, False), (22, False)])
def test_a_stale_position_is_null(stamp, known):
    assert (track_of(fix(10, 47.0), fix(20, 47.0)).at(stamp, EPOCH) is not None) == known


def test_each_part_goes_stale_alone():
    track = track_of(fix(10, 47.0), pose(10, 0), pose(20, 0))
    assert track.at(10) == Position(47.0, 8.0, 500.0, "ellipsoid", 90.0)
    assert track.at(20) == Position(None, None, 30.0, "takeoff", 90.0)


@pytest.mark.parametrize(
    "lost",
    [fix(11, 47.0, status=-1), fix(11, math.nan), fix(11, 0.0, 0.0), fix(11, 470000000.0)],
    ids=["no fix", "nan", "zeros", "out of range"],
)
def test_a_lost_fix_is_null_and_not_the_last_one_seen(lost):
    assert track_of(fix(10, 47.0), lost).at(11) is None


def test_a_fix_without_altitude_takes_the_poses():
    assert track_of(fix(10, 47.0, altitude=math.nan)).at(10) == Position(47.0, 8.0)
    track = track_of(fix(10, 47.0, altitude=math.nan), pose(10, 90))
    assert track.at(10) == Position(47.0, 8.0, 30.0, "takeoff", 0.0)


@pytest.mark.parametrize(("yaw", "heading"), [(0, 90), (90, 0), (180, 270), (-90, 180)])
def test_yaw_from_east_becomes_a_compass_heading(yaw, heading):
    assert track_of(pose(10, yaw)).at(10).heading_deg == heading


def test_an_unset_quaternion_gives_no_heading():
    message = pose(10, 0)
    message.pose.orientation.w = 0.0
    assert track_of(message).at(10).heading_deg is None


@pytest.mark.parametrize(
    ("name", "fields", "position"),
    [
        ("VehicleGlobalPosition", (47.0, 8.0, 450.0, True), Position(47.0, 8.0, 450.0, "sea")),
        ("VehicleGlobalPosition", (47.0, 8.0, 450.0, False), None),
        ("SensorGps", (470000000, 80000000, 450000, 3), Position(47.0, 8.0, 450.0, "sea")),
        ("SensorGps", (470000000, 80000000, 450000, 1), None),
        ("VehicleAttitude", (np.array([0.5, 0, 0, -0.5]),), Position(heading_deg=270.0)),
        ("VehicleLocalPosition", (-30.0, True, math.pi), Position(None, None, 30, "takeoff", 180)),
    ],
)
def test_px4_is_north_east_down(name, fields, position):
    assert track_of(px4(name, EPOCH, *fields)).at(EPOCH) == position


@pytest.mark.parametrize("stamp", [0, 12.5])
def test_a_sensor_without_dates_is_matched_by_arrival(stamp):
    track = track_of(fix(stamp, 47.0), arrival=EPOCH)
    assert track.at(EPOCH + 0.2, arrival=EPOCH + 0.3).latitude == 47.0
    assert track.at(EPOCH + 5, arrival=EPOCH + 5) is None


def test_a_clock_that_is_set_back_forgets_the_future():
    track = track_of(fix(10, 1.0), fix(20, 2.0), fix(10.5, 3.0))
    assert track.at(10).latitude == 3.0
    assert track.at(20) is None


def test_late_and_repeated_samples_do_no_harm():
    track = track_of(fix(10, 1.0), fix(11, 2.0), fix(11, 2.0), fix(10.9, 1.9), fix(12, 3.0))
    assert [track.at(stamp).latitude for stamp in (10.5, 11, 11.5)] == [1.5, 2.0, 2.5]


def flying(lag_s):
    """A receiver at 5 Hz whose stamps are `lag_s` behind their arrival. It gains 1° a second."""
    track = Track()
    for tick in range(150):
        track.add(fix(EPOCH + tick / 5 - lag_s, 10 + tick / 5), EPOCH + tick / 5)
    return track


@pytest.mark.parametrize("lag_s", [-3600, -5, -2, 0.7, 2, 5, 18, 10**8])
def test_clocks_that_disagree_are_matched_by_arrival(lag_s):
    assert flying(lag_s).at(EPOCH + 10.1, EPOCH + 10.1).latitude == pytest.approx(20.1)


def test_each_frame_takes_the_samples_on_its_own_clock():
    track = track_of(fix(EPOCH, 1.0), fix(10, 2.0), fix(EPOCH + 1, 1.0), fix(11, 2.0))
    assert (track.at(EPOCH).latitude, track.at(10).latitude) == (1.0, 2.0)


def test_a_slow_camera_is_still_matched_by_its_stamp():
    assert flying(0).at(EPOCH + 10, EPOCH + 10.8).latitude == pytest.approx(20)


def test_a_frame_that_was_held_up_is_matched_by_its_stamp_with_a_wider_error():
    track = flying(0)
    prompt, late = track.frame_at(EPOCH + 9, EPOCH + 9.1), track.frame_at(EPOCH + 10, EPOCH + 13)
    assert late.position.latitude == pytest.approx(20)
    assert late.pose.position_error_m > 5 * prompt.pose.position_error_m


def test_an_aging_fix_has_a_wider_error_and_then_a_reason():
    track = track_of(fix(10, 47.0))
    fresh, old, stale = (track.frame_at(stamp).pose for stamp in (10, 11, 12))
    assert fresh.position_error_m < 3 < 10 < old.position_error_m
    assert (old.fault, stale.fault) == (None, "the position is stale or lost")


def test_ardupilots_identity_is_no_attitude():
    message = pose(10, 0)
    message.header.frame_id = "base_link"
    frame = track_of(message).frame_at(10)
    assert (frame.pose.airframe, frame.position.heading_deg) == (None, None)


def test_memory_is_bounded():
    track, message, sizes = Track(), fix(0, 47.0), []
    tracemalloc.start()
    for count in range(10_000):
        track.add(message, EPOCH + count / 50)
        if count in (5_000, 9_999):
            sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert sizes[1] < 1.05 * sizes[0]


def test_real_rclpy_messages():
    try:
        from geometry_msgs.msg import PoseStamped
        from sensor_msgs.msg import NavSatFix
    except ImportError:
        require(False, "sensor_msgs is not installed")
    track = track_of(NavSatFix(latitude=47.0, longitude=8.0, altitude=500.0), PoseStamped())
    assert track.at(EPOCH) == Position(47.0, 8.0, 500.0, "ellipsoid", 90.0)
