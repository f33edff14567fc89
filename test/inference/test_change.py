import numpy as np
import pytest

from uav_change_caption.inference.alignment import Alignment, FrameFeatures
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.change import CUES, change_cues
from uav_change_caption.vision.homography import Homography

GRID = (20, 30)
STILL = Homography.identity(1.5)


def frame(*vehicles):
    random = np.random.default_rng(0)
    patches, vehicle = random.normal(size=(*GRID, 64)), random.normal(size=64)
    evidence = np.full((*GRID, 1), -8.0, np.float32)
    for row, column in vehicles:
        patches[row, column : column + 2], evidence[row, column : column + 2] = vehicle, 5
    return FrameFeatures(patches, evidence)


def changed(now, earlier, warp=STILL):
    weights = Bundle.open().manifest.subjects["vehicle"].change.weights
    alignment = Alignment(now, earlier, warp)
    scores = change_cues(alignment, 0) @ weights
    return np.argwhere(alignment.overlap_interior & (scores > 0)).tolist()


def test_a_vehicle_that_is_new_has_changed_though_its_twin_stands_elsewhere():
    assert changed(frame((5, 5), (12, 20)), frame((5, 5))) == [[12, 20], [12, 21]]


@pytest.mark.parametrize("earlier", [(5, 5), (6, 5), (5, 6)])
def test_a_vehicle_that_stayed_or_swayed_by_a_patch_has_not(earlier):
    assert changed(frame((5, 5)), frame(earlier)) == []


@pytest.mark.parametrize(
    "warp", [None, Homography(np.array([[1, 0, 0.5], [0, 1, 0], [0, 0, 1]]), 1, 1)]
)
def test_frames_far_apart_give_no_cue(warp):
    cues = change_cues(Alignment(frame((5, 5)), frame(), warp), 0)
    assert cues.shape == (*GRID, CUES)
    assert not cues.any()
