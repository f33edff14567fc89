import cv2
import numpy as np
import pytest
from flights import HAMLET, PARKING, STREET, view

from uav_change_caption.vision.homography import Homography, cell_centres
from uav_change_caption.vision.matching import Thumbnail
from uav_change_caption.vision.registration import confirm, match_patches, overlay

STILL = Homography.identity(4 / 3)


def test_an_overlay_shows_the_earlier_view_where_it_has_pixels_and_the_later_elsewhere():
    before, after = view(HAMLET + 200)[::-1, ::-1], view(HAMLET)
    warp = Homography(np.array([[-1, 0, 1 + 200 / 640], [0, -1, 1], [0, 0, 1]]), 4 / 3, 4 / 3)
    laid = overlay(255 - before, after, warp)
    assert np.abs(255 - laid[5:-5, 210:-5].astype(int) - after[5:-5, 210:-5]).max() <= 1
    assert (laid[:, :190] == after[:, :190]).all()


def test_edges_make_a_rough_warp_exact_whichever_side_of_them_is_brighter():
    before, after = Thumbnail(255 - view(HAMLET)), Thumbnail(view(HAMLET + 16, 540))
    motion = confirm(before, after, STILL).motion
    assert (motion.shift_x, motion.shift_y) == pytest.approx((16 / 640, -10 / 480), abs=0.003)


@pytest.mark.parametrize("other", [view(PARKING), view(STREET), np.zeros((480, 640, 3), np.uint8)])
def test_edges_do_not_bear_out_a_warp_to_other_ground(other):
    assert confirm(Thumbnail(other), Thumbnail(view(HAMLET)), STILL) is None


def test_a_guess_that_shares_no_ground_is_not_confirmed():
    away = Homography(np.array([[1, 0, 3], [0, 1, 0], [0, 0, 1.0]]), 4 / 3, 4 / 3)
    assert confirm(Thumbnail(view(HAMLET)), Thumbnail(view(HAMLET)), away) is None


def test_patches_give_a_shift_and_a_zoom():
    ground = np.random.default_rng(0).normal(size=(24, 32, 64)).astype(np.float32)
    closer = cv2.resize(ground[6:22, 8:28], (30, 24))
    warp = match_patches(ground, closer, 32 / 24, 20 / 16)
    points = cell_centres((2, 2))
    assert warp.apply(points) == pytest.approx((points * (20, 16) + (8, 6)) / (32, 24), abs=0.02)
