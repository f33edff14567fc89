import numpy as np
import pytest

from uav_change_caption.caption import Finding
from uav_change_caption.inference.alignment import FrameFeatures
from uav_change_caption.inference.claims import support_of, word_claims
from uav_change_caption.inference.manifest import Perception, Subject
from uav_change_caption.inference.scenery import Scenery
from uav_change_caption.inference.tokens import common_tokens
from uav_change_caption.language.grammar import Noun
from uav_change_caption.language.phrases import read_description
from uav_change_caption.vision.homography import Homography
from uav_change_caption.vision.masks import Masking

SUBJECTS = {
    "vehicle": Subject(one="a vehicle", many="vehicles", counted=True, threshold=0.5),
    "road": Subject(one="a road", threshold=0.5),
    "water": Subject(many="water", threshold=0.5),
}
NOUNS = {"person": Noun(one="a person", many="people", counted=True), **SUBJECTS}
SCENERY = Scenery(SUBJECTS)
HALF_RIGHT = Homography(np.array([[1, 0, 0.5], [0, 1, 0], [0, 0, 1.0]]), 1, 1)


@pytest.fixture
def frames():
    """Two vehicles on a road enter at the top right. Water is on ground that both frames see."""
    ground = np.random.default_rng(0).normal(size=(20, 30, 64))
    evidence = np.full((20, 30, 3), -8.0, np.float32)
    evidence[2, 24, 0] = evidence[2, 27, 0] = 4
    evidence[3, 22:, 1] = 1
    evidence[15, 12:18, 2] = 6
    return [FrameFeatures(ground[:, at], evidence[:, at]) for at in (np.s_[:20], np.s_[10:])]


def supported(frames, warp=HALF_RIGHT):
    return {
        key: each for key, each in SCENERY.weigh(*frames, warp).items() if each.confidence > 0.5
    }


def said(frames, warp=HALF_RIGHT):
    return word_claims(supported(frames, warp), NOUNS)


def test_the_evidence_is_worded_with_its_number_neighbour_and_place(frames):
    text, (vehicles, road) = said(frames)
    assert text == "Two vehicles came into view near a road at the top right."
    assert (vehicles.event, vehicles.count, vehicles.confidence) == ("enters", 2, 0.982)
    assert (road.count, road.boxes) == (None, ((0.6, 0.15, 1.0, 0.2),))


@pytest.mark.parametrize(("cell", "score"), [((10, 17), -0.5), ((2, 17), 1), ((2, 17), -0.5)])
def test_a_number_goes_if_one_more_or_one_of_them_is_doubtful(frames, cell, score):
    frames[1].evidence[(*cell, 0)] = score
    assert said(frames)[0].startswith("Vehicles came into view")


def test_frames_that_share_no_ground_have_only_what_is_present(frames):
    assert {(claim.subject, claim.event) for claim in said(frames, None)[1]} == {
        (subject, "present") for subject in SUBJECTS
    }


@pytest.mark.parametrize(("score", "boxes"), [(0.2, 2), (1, 3)])
def test_a_spot_that_barely_shows_gets_no_box(frames, score, boxes):
    frames[1].evidence[10, 17, 0] = score
    assert len(said(frames)[1][0].boxes) == boxes


def test_in_flight_nothing_leaves_while_some_of_it_is_in_view(frames):
    frames[0].evidence[5, 1:4, 2] = 6  # a second pond, which the after frame does not see
    assert ("water", "leaves") in supported(frames)
    assert ("water", "leaves") not in SCENERY.keep_news(
        supported(frames), frames[1], HALF_RIGHT, set()
    )
    frames[1].evidence[..., 2] = -8
    assert ("water", "leaves") in SCENERY.keep_news(supported(frames), frames[1], HALF_RIGHT, set())


@pytest.mark.parametrize(("announced", "is_news"), [(set(), True), ({"water"}, False)])
def test_more_of_what_was_announced_and_is_still_in_view_is_no_news(frames, announced, is_news):
    frames[1].evidence[8, 17:, 2] = 6
    news = SCENERY.keep_news(supported(frames), frames[1], HALF_RIGHT, announced)
    assert (("water", "enters") in news) == is_news


def finding(subject="vehicle", **fields):
    fields = {"event": "enters", "confidence": 0.9, "box": (0.1, 0.1, 0.12, 0.12)} | fields
    return Finding(id=1, subject=subject, **fields)


@pytest.mark.parametrize(
    ("findings", "words"),
    [
        ([finding(colour="orange")], "An orange vehicle came into view"),
        ([finding(colour="blue", moving=True)], "A moving blue vehicle came into view"),
        ([finding(colour="white")] * 2, "Two white vehicles came into view"),
        ([finding(colour="red"), finding()], "Two vehicles, one of them red, came into view"),
        ([finding(count=23), finding()], "24 vehicles came into view"),
        ([finding("person", colour="red", event="appears")], "A person in red appeared"),
        ([finding("person", count=7, event="moves", moving=True)], "7 people moved"),
    ],
)
def test_findings_are_worded_and_read_back(findings, words):
    text, (claim,) = word_claims(support_of(findings, {}, {}), NOUNS)
    assert text == f"{words} at the top left."
    assert claim.count == sum(each.count for each in findings)
    (phrase,) = read_description(text)
    assert (phrase.subjects, phrase.event) == ((claim.subject,), claim.event)


def test_no_number_is_stated_where_candidates_could_make_it_wrong():
    text, (claim,) = word_claims(support_of([finding(count=8)], {"vehicle": 3.0}, {}), NOUNS)
    assert (text, claim.count) == ("Vehicles came into view at the top left.", None)


def test_a_token_is_common_if_it_overlaps_and_resembles_its_counterpart(frames):
    perception = Perception(tokens=(2, 4), masks=Masking(source="geometry"), subjects=SUBJECTS)
    before, after = common_tokens(*frames, HALF_RIGHT, perception)
    assert before.tolist() == [False, False, True, True] * 2
    assert after.tolist() == [True, True, False, False] * 2
    changed = frames[1].patches.copy()
    changed[:10, :5] *= -1
    _, after = common_tokens(frames[0], FrameFeatures(changed), HALF_RIGHT, perception)
    assert after.tolist()[:4] == [False, True, False, False]


@pytest.mark.parametrize(("doubt", "count"), [(0.2, 1), (3.0, None)])
def test_one_person_among_many_candidates_is_a_person_with_no_count(doubt, count):
    finding = Finding(id=1, subject="person", event="present", confidence=0.9, box=(0, 0, 0.1, 0.1))
    nouns = {"person": Noun(one="a person", many="people", counted=True)}
    text, (claim,) = word_claims(support_of([finding], {"person": doubt}, {}), nouns)
    assert text.startswith("A person can be seen") and claim.count == count
