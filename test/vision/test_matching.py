from itertools import pairwise

import cv2
import numpy as np
import pytest
from flights import HAMLET, HEIGHT, LAKE, PARKING, WIDTH, view

from uav_change_caption.vision.matching import Thumbnail, match
from uav_change_caption.vision.ros_image import read_picture


def measured(before, after):
    warp = match(Thumbnail(before), Thumbnail(after))
    return warp and warp.motion


def test_right_and_down_are_positive():
    motion = measured(view(HAMLET), view(HAMLET + 0.4 * WIDTH, 550 + 0.1 * HEIGHT))
    assert (motion.shift_x, motion.shift_y) == pytest.approx((0.4, 0.1), abs=0.01)
    assert motion.overlap == pytest.approx(0.6 * 0.9, abs=0.02)


@pytest.mark.parametrize("turn", [20, -75, 135, 179])
def test_turns_of_any_angle(turn):
    motion = measured(view(HAMLET), view(HAMLET - 100, turn=turn))
    assert motion.rotation_deg == pytest.approx(turn, abs=1)
    assert motion.shift_x == pytest.approx(-100 / WIDTH, abs=0.01)


def test_a_clockwise_turn_of_the_view_turns_the_picture_anticlockwise():
    image = view(HAMLET)
    motion = measured(image, np.rot90(image).copy())
    assert (motion.rotation_deg, motion.zoom) == pytest.approx((90, 1), abs=0.5)


def test_swapping_the_frames_gives_just_the_inverse():
    first, second = Thumbnail(view(HAMLET)), Thumbnail(view(HAMLET + 200, turn=25, zoom=1.2))
    there_and_back = match(first, second).matrix @ match(second, first).matrix
    assert there_and_back == pytest.approx(np.eye(3), abs=1e-9)


@pytest.mark.parametrize("size", [(WIDTH, HEIGHT), (HEIGHT, WIDTH)])
def test_sift_in_strips_finds_the_points_of_the_whole_frame(size):
    thumbnail = Thumbnail(view(HAMLET, size=size))
    whole = cv2.SIFT.create(200, contrastThreshold=0.015).detect(thumbnail._equalised())
    points, descriptors = thumbnail.sift
    misses = [np.linalg.norm(points - point.pt, axis=1).min() for point in whole]
    assert np.mean(np.array(misses) < 1) > 0.85
    assert len(points) == len(descriptors)


def test_closer_is_above_one():
    assert measured(view(HAMLET), view(HAMLET, zoom=1.6)).zoom == pytest.approx(1.6, abs=0.03)


def test_resolution_is_no_zoom():
    motion = measured(view(HAMLET), view(HAMLET, zoom=2, size=(2 * WIDTH, 2 * HEIGHT)))
    assert (motion.zoom, motion.overlap) == pytest.approx((1, 1), abs=0.02)


@pytest.mark.parametrize("shape", [(1, 1), (3, 900), (900, 3), (480, 640)])
def test_a_picture_with_nothing_in_it_matches_nothing(shape):
    assert measured(view(PARKING), np.full((*shape, 3), 90, np.uint8)) is None


def test_other_ground_has_no_motion():
    assert measured(view(LAKE), view(PARKING)) is None


def test_real_survey_photos_match_and_unrelated_ones_do_not(shared_data):
    def thumbnails(name):
        paths = sorted((shared_data / "flights/train" / name).iterdir())[:5]
        return [Thumbnail(read_picture(path)) for path in paths]

    dunes, estate = thumbnails("copr"), thumbnails("chia")
    assert all(match(*pair) for flight in (dunes, estate) for pair in pairwise(flight))
    assert not any(map(match, dunes, estate))
