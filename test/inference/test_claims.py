import numpy as np
import pytest

from uav_change_caption.inference.alignment import FrameFeatures
from uav_change_caption.inference.claims import PairEvidence
from uav_change_caption.inference.evidence import compare_frames
from uav_change_caption.inference.manifest import Perception, Subject
from uav_change_caption.language.grammar import Grammar
from uav_change_caption.vision.homography import Homography
from uav_change_caption.vision.masks import Masking

SUBJECTS = {
    "vehicle": Subject(one="a vehicle", many="vehicles", counted=True, threshold=0.5),
    "road": Subject(one="a road", threshold=0.5),
    "water": Subject(many="water", threshold=0.5),
}
PERCEPTION = Perception(tokens=(2, 4), masks=Masking(source="geometry"), subjects=SUBJECTS)
GRAMMAR = Grammar(SUBJECTS)
HALF_RIGHT = Homography(np.array([[1, 0, 0.5], [0, 1, 0], [0, 0, 1.0]]), 1, 1)


@pytest.fixture
def frames():
    """Two vehicles on a road enter at the top right. Water is on ground that both frames see."""
    ground = np.random.default_rng(0).normal(size=(20, 30, 64))
    evidence = np.full((20, 30, 3), -8.0, np.float32)
    evidence[2, 24, 0] = evidence[2, 27, 0] = 4
    evidence[3, 22:, 1] = 1
    evidence[15, 12:18, 2] = 6
    return FrameFeatures(ground[:, :20], evidence[:, :20]), FrameFeatures(
        ground[:, 10:], evidence[:, 10:]
    )


def filter_claims(frames, text, warp=HALF_RIGHT, **options):
    grounds = PairEvidence(
        SUBJECTS, *compare_frames(*frames, warp, PERCEPTION), related=warp is not None
    )
    return GRAMMAR.write(grounds.filter_claims(GRAMMAR.parse(text), **options))


@pytest.mark.parametrize(
    ("proposed", "kept"),
    [
        ("Two vehicles came into view near a road at the top right.", None),
        ("A road entered the view.", None),
        ("Five vehicles came into view.", "Vehicles came into view."),
        ("A red vehicle came into view.", "Vehicles came into view."),
        ("A road came into view at the bottom.", "A road came into view."),
        ("Vehicles, water and a road came into view.", "Vehicles and a road came into view."),
        ("Water came into view near a road.", "A road came into view."),
        ("A road came into view. A road entered the view.", "A road came into view."),
        ("A road went out of view. Vehicles appeared. Water can be seen.", ""),
        ("", ""),
    ],
)
def test_evidence_only_takes_away(frames, proposed, kept):
    assert filter_claims(frames, proposed) == (proposed if kept is None else kept)


@pytest.mark.parametrize(("cell", "score"), [((10, 27), -0.5), ((2, 27), 1)])
def test_a_number_goes_if_one_more_or_one_of_them_is_doubtful(frames, cell, score):
    frames[1].evidence[cell[0], cell[1] - 10, 0] = score
    assert filter_claims(frames, "Two vehicles came into view.") == "Vehicles came into view."


def test_min_confidence(frames):
    said = filter_claims(frames, "Vehicles and a road came into view.", min_confidence=0.9)
    assert said == "Vehicles came into view."


def test_frames_that_share_no_ground_have_only_what_is_present(frames):
    assert (
        filter_claims(frames, "A road came into view. Water can be seen.", None)
        == "Water can be seen."
    )


def test_claims_carry_confidence_count_and_boxes(frames):
    grounds = PairEvidence(SUBJECTS, *compare_frames(*frames, HALF_RIGHT, PERCEPTION), related=True)
    vehicles, road = grounds.claims(GRAMMAR.parse("Two vehicles came into view near a road."))
    assert (vehicles.event, vehicles.count, vehicles.confidence) == ("enters", 2, 0.982)
    assert (road.count, road.boxes) == (None, ((0.6, 0.15, 1.0, 0.2),))


@pytest.mark.parametrize(("score", "boxes"), [(0.2, 2), (1, 3)])
def test_a_spot_that_barely_shows_gets_no_box(frames, score, boxes):
    frames[1].evidence[10, 17, 0] = score
    _, after = compare_frames(*frames, HALF_RIGHT, PERCEPTION)
    assert len(after.findings["vehicle", "own"].boxes) == boxes


def test_one_vehicle_is_not_said_to_be_alone_if_another_may_be_there(frames):
    frames[1].evidence[2, 17, 0] = -8
    assert filter_claims(frames, "Vehicles came into view.") == "A vehicle came into view."
    frames[1].evidence[2, 17, 0] = -0.5
    assert filter_claims(frames, "A vehicle came into view.") == "Vehicles came into view."


def test_a_second_pass_sees_only_the_unsaid_evidence(frames):
    grounds = PairEvidence(SUBJECTS, *compare_frames(*frames, HALF_RIGHT, PERCEPTION), related=True)
    assert grounds.supported() == {("vehicle", "enters"), ("road", "enters")}
    before, after = grounds.stressing({("road", "enters")})
    assert not before.evidence.any()
    assert not after.evidence[:, after.channels["vehicle", "own"]].any()
    road = after.evidence[:, after.channels["road", "own"]]
    assert road[:, :-1].tolist() == [[1, 1, 1]] * 8
    assert road[:, -1].tolist() == [0, 0, 1, 1, 0, 0, 0, 0]


def test_a_token_is_common_if_it_overlaps_and_resembles_its_counterpart(frames):
    before, after = compare_frames(*frames, HALF_RIGHT, PERCEPTION)
    assert before.common.tolist() == [False, False, True, True] * 2
    assert after.common.tolist() == [True, True, False, False] * 2
    changed = frames[1].patches.copy()
    changed[:10, :5] *= -1
    _, after = compare_frames(
        frames[0], FrameFeatures(changed, frames[1].evidence), HALF_RIGHT, PERCEPTION
    )
    assert after.common.tolist()[:4] == [False, True, False, False]
