import numpy as np
import pytest
from flights import HAMLET, LAKE, WIDTH, frames, view

from uav_change_caption import Settings
from uav_change_caption.vision.homography import Homography
from uav_change_caption.vision.keyframes import KeyframeSelector
from uav_change_caption.vision.matching import Thumbnail, match
from uav_change_caption.vision.optical_flow import refine

BEFORE = Thumbnail(view(HAMLET))


def nudged(warp, x):
    return warp.then(Homography(np.array([[1, 0, x], [0, 1, 0], [0, 0, 1]]), 4 / 3, 4 / 3))


@pytest.mark.parametrize(
    ("turn", "zoom"), [(0, 1), (40, 1), (-10, 1.3)], ids=["shift", "turn", "zoom"]
)
def test_a_near_guess_is_made_exact(turn, zoom):
    after = Thumbnail(view(HAMLET + 0.3 * WIDTH, turn=turn, zoom=zoom))
    motion = refine(BEFORE, after, nudged(match(BEFORE, after), 0.02)).motion
    assert (motion.shift_x, motion.shift_y) == pytest.approx((0.3, 0), abs=0.003)
    assert (motion.rotation_deg, motion.zoom) == pytest.approx((turn, zoom), rel=0.01, abs=0.1)


@pytest.mark.parametrize("x", [0.25, 0.98, 3])
def test_a_far_guess_is_refused(x):
    assert refine(BEFORE, BEFORE, nudged(Homography.identity(BEFORE.aspect), x)) is None


def test_other_ground_and_a_blank_frame_are_refused():
    still = Homography.identity(BEFORE.aspect)
    for other in map(Thumbnail, (view(LAKE), np.zeros_like(view(LAKE)))):
        assert refine(BEFORE, other, still) is None and refine(other, BEFORE, still) is None


def test_a_tracked_flight_matches_no_features(monkeypatch):
    monkeypatch.setattr("uav_change_caption.vision.keyframes.match", pytest.fail)
    selector, flight = KeyframeSelector(Settings()), (view(3300 + 16 * n) for n in range(40))
    assert len([pair for frame in frames(flight, 1 / 30) for pair in selector.push(frame)]) == 2
