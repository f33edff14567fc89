import math
from dataclasses import replace

import cv2
import numpy as np
import pytest
from posed_flights import miss_m, place_at

from uav_change_caption import Frame, Location, Position, Settings
from uav_change_caption.geo import locator as errors
from uav_change_caption.geo.camera import Intrinsics
from uav_change_caption.geo.geodesy import distance_m, fuse
from uav_change_caption.geo.ground import UNKNOWN_RELIEF
from uav_change_caption.geo.locator import Locator, displacement
from uav_change_caption.geo.pose import Attitude, CameraPose

SITE = (-16.8, 179.9999)
CENTRE = (0.5, 0.5)
LENS = Intrinsics.from_fov(90, 4 / 3)


def frame(yaw=90, pitch=-45, roll=0, north=0, east=0, height=100, **changes):
    position = Position(*place_at(SITE, north, east), height, "takeoff")
    image, pose = np.zeros((3, 4, 3), np.uint8), CameraPose(yaw, pitch, roll)
    return replace(Frame(image, position=position, pose=pose, intrinsics=LENS), **changes)


def view(frame, **settings):
    return Locator(Settings(**settings)).view(frame)


@pytest.mark.parametrize(
    ("changes", "settings", "north", "east"),
    [
        ({}, {}, 0, 100),
        ({}, {"camera_pitch_deg": -90, "camera_fov_deg": 20}, 0, 100),
        ({}, {"heading_offset_deg": 90}, -100, 0),
        ({"pose": CameraPose(90)}, {"camera_pitch_deg": -45}, 0, 100),
        ({"pose": CameraPose(90, -45, above_ground_m=30)}, {}, 0, 30),
        ({"pose": CameraPose(airframe=Attitude(0, 0, 45))}, {"camera_pitch_deg": -90}, 0, -100),
        (
            {"pose": CameraPose(airframe=Attitude(0, 0, 45))},
            {"camera_pitch_deg": -90, "camera_stabilised": True},
            0,
            0,
        ),
    ],
)
def test_settings_stand_in_for_what_the_source_lacks(changes, settings, north, east):
    location = view(frame(**changes), **settings).locate(CENTRE)
    assert miss_m(location, place_at(SITE, north, east)) < 0.05


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"position": None}, "no position"),
        ({"position": Position(math.nan, 20, 50, "takeoff")}, "no position"),
        ({"pose": None}, "camera_pitch_deg"),
        ({"pitch": math.nan}, "camera_pitch_deg"),
        ({"yaw": None}, "heading is unknown"),
        ({"intrinsics": None}, "camera_fov_deg"),
        ({"intrinsics": Intrinsics.from_fov(90, 16 / 9)}, "another shape"),
        ({"position": Position(10, 20, 500, "sea")}, "height over the ground is unknown"),
        ({"height": math.inf}, "height over the ground is unknown"),
        ({"height": -5}, "under its take-off"),
    ],
)
def test_no_place_and_the_reason_once(changes, reason, caplog):
    locator = Locator(Settings())
    blind, _ = (locator.view(frame(**changes)) for _ in range(2))
    assert blind.locate(CENTRE) is blind.footprint() is blind.width_m(CENTRE) is None
    assert reason in blind.why_not(CENTRE) == locator.reason
    assert len(caplog.records) == 1
    assert locator.view(frame()).reason is locator.reason is None


@pytest.mark.parametrize("pitch", [-4, 0, 30])
def test_the_horizon_has_no_place(pitch):
    assert "horizon" in view(frame(pitch=pitch)).why_not(CENTRE)


def test_the_error_grows_with_height_and_with_a_shallow_angle():
    flights = [(30, -90), (100, -90), (100, -60), (100, -30), (100, -10)]
    stated = [view(frame(pitch=p, height=h)).locate(CENTRE).error_m for h, p in flights]
    assert stated == sorted(set(stated))


@pytest.mark.parametrize("pitch", [-90, -60, -35])
def test_nine_in_ten_lie_within_the_error_when_sensors_err_as_assumed(pitch):
    stated, random = view(frame(pitch=pitch)).locate(CENTRE), np.random.default_rng(0)
    reach = 100 / math.tan(math.radians(-pitch))
    relief = math.hypot(UNKNOWN_RELIEF * 100, 0.1 * reach)
    sigmas = [errors.YAW_ERROR_DEG, *[errors.TILT_ERROR_DEG] * 2, *[errors.POSITION_ERROR_M] * 2]
    misses = []
    for yaw, tilt, roll, north, east, up in random.normal(0, [*sigmas, relief], (600, 6)):
        ray = Attitude(90 + yaw, tilt, roll).then(Attitude(0, pitch, 0)).matrix()[:, 0]
        misses.append(
            miss_m(stated, place_at(SITE, *(north, east) + ray[:2] * (100 + up) / ray[2]))
        )
    assert 0.86 < np.mean(np.array(misses) < stated.error_m) < 0.94


def test_the_footprint_is_the_frames_corners():
    down = view(frame(yaw=0, pitch=-90))
    corners = [(75, -100), (75, 100), (-75, 100), (-75, -100)]
    for place, corner in zip(down.footprint(), corners, strict=True):
        assert distance_m(place, place_at(SITE, *corner)) < 0.05
    assert down.width_m((0.9, 0.1)) == pytest.approx(200)


@pytest.mark.parametrize("roll", [0, 25, 90, 180])
def test_the_footprint_stops_short_of_the_horizon(roll):
    reaches = [distance_m(SITE, place) for place in view(frame(0, -10, roll)).footprint()]
    assert 400 < max(reaches) < 100 / math.tan(math.radians(10))
    assert view(frame(0, 60, roll)).footprint() is None


@pytest.mark.parametrize(
    ("distortion", "fisheye"),
    [((), False), ((-0.27, 0.11, 0, 0, -0.03), False), ((0.1, 0, 0, 0), True)],
)
def test_projecting_undoes_locating(distortion, fisheye):
    lens = Intrinsics.from_pixels((400, 300), (280, 281), (190, 160), distortion, fisheye=fisheye)
    seen = view(frame(20, -60, 5, intrinsics=lens))
    for point in [(0.02, 0.03), CENTRE, (1, 1)]:
        assert seen.project(seen.locate(point)) == pytest.approx(point, abs=1e-3)
    assert seen.project(Location(*place_at(SITE, -900, -300), 1)) is None


def test_displacement_is_in_metres_and_by_the_compass():
    moved = displacement(view(frame()), view(frame(north=30, east=30)))
    assert moved == pytest.approx((42.43, 45), abs=0.03)


def fly(true_frames, told):
    """Return the last view, given each frame as `told` alters it and its exact homography."""
    locator, points = Locator(Settings()), np.float32([(0, 0.5), (1, 0.5), (1, 1), (0, 1)])
    latest, before = None, None
    for true in true_frames:
        now, homography = view(true), None
        if before:
            earlier = np.float32([before.project(now.locate(tuple(point))) for point in points])
            homography = cv2.getPerspectiveTransform(points, earlier)
        latest, before = locator.view(told(true), latest, homography), now
    return latest, before


def without_yaw(true):
    return replace(true, pose=replace(true.pose, yaw_deg=None))


@pytest.mark.parametrize("pitch", [-90, -50])
def test_the_heading_comes_from_the_track_though_the_aircraft_crabs_turns_and_hovers(pitch):
    flight = [frame(130 + 4 * step, pitch, north=3 * min(step, 8)) for step in range(14)]
    assert fly(flight[:3], without_yaw)[0].locate(CENTRE) is None
    found, true = fly(flight, without_yaw)
    assert distance_m(found.locate((0.9, 0.6)), true.locate((0.9, 0.6))) < 0.5
    assert found.locate((0.9, 0.6)).error_m > true.locate((0.9, 0.6)).error_m


@pytest.mark.parametrize("wrong_deg", [0, 90, 180])
def test_a_heading_that_the_track_refutes_is_not_used(wrong_deg, caplog):
    flight = [frame(40, -90, east=10 * step) for step in range(6)]
    found, true = fly(flight, lambda true: replace(true, pose=CameraPose(40 + wrong_deg, -90)))
    assert distance_m(found.locate((0.9, 0.1)), true.locate((0.9, 0.1))) < 0.5
    assert caplog.text.count("heading from the track") == bool(wrong_deg)


def test_a_picture_that_follows_a_moving_thing_does_not_overrule_the_compass():
    locator, latest = Locator(Settings()), None
    creep = np.array([[1, 0, 0], [0, 1, -0.02], [0, 0, 1]])
    for step in range(12):
        latest = locator.view(frame(0, -45, east=10 * step), latest, creep)
    assert miss_m(latest.locate(CENTRE), place_at(SITE, 100, 110)) < 0.1


def sighting(north, east, error_m):
    return Location(*place_at(SITE, north, east), error_m)


def test_fusing_many_sightings_gains_little_and_crosses_the_date_line():
    fused = fuse([sighting(0, 10.7 + side, 10) for side in (-2, 2) * 50])
    assert miss_m(fused, place_at(SITE, 0, 10.7)) < 0.05
    assert 8.5 < fused.error_m < 10


def test_many_poor_sightings_do_not_outvote_a_good_one():
    fused = fuse([sighting(20, 0, 30)] * 30 + [sighting(0, 0, 4)])
    assert miss_m(fused, SITE) < 1
    assert fused.error_m < 5


def test_sightings_that_disagree_widen_the_error():
    assert fuse([sighting(-20, 0, 5), sighting(20, 0, 5)]).error_m > 20
    assert fuse([sighting(0, 0, 5)]).error_m == 5
