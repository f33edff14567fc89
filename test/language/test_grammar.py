import numpy as np
import pytest

from uav_change_caption import Claim, Motion
from uav_change_caption.language.brief import brief_of_claims, brief_of_text
from uav_change_caption.language.grammar import (
    COLOURS,
    PLACES,
    VERBS,
    Grammar,
    Mention,
    Noun,
    Sentence,
)
from uav_change_caption.language.motion import MOTION_WORDS, motion_sentence, motion_word
from uav_change_caption.language.phrases import read_description
from uav_change_caption.language.vocabulary import words_of

GRAMMAR = Grammar(
    {
        "vehicle": Noun(one="a vehicle", many="vehicles", counted=True),
        "road": Noun(one="a road"),
        "road_sign": Noun(one="a road sign", many="road signs"),
        "water": Noun(many="water"),
    }
)


def test_a_sentence_with_every_detail():
    text = "Three vehicles, one of them red, came into view near a road at the top left."
    vehicles, road = Mention("vehicle", 3, "red"), Mention("road")
    sentence = Sentence("enters", "came into view", (vehicles,), road, "at the top left")
    assert GRAMMAR.write([sentence]) == text


def test_whatever_is_written_is_read_back():
    random = np.random.default_rng(0)

    def one_of(options):
        return options[random.integers(len(options))]

    for _ in range(500):
        vehicle = Mention("vehicle", one_of([None, 1, 2, 5]), one_of([None, *COLOURS]))
        others = [Mention("road"), Mention("road_sign", one_of([1, None])), Mention("water")]
        *mentions, last = random.permutation([vehicle, *others])
        event = one_of(list(VERBS))
        sentence = Sentence(
            event,
            one_of(VERBS[event]),
            tuple(mentions[: random.integers(1, 4)]),
            one_of([None, last]),
            one_of([None, *PLACES]),
        )
        claimed = [((m.subject,), event) for m in (*sentence.mentions, sentence.near) if m]
        read = read_description(GRAMMAR.write([sentence] * 2), GRAMMAR.nouns)
        assert [(phrase.subjects, phrase.event) for phrase in read] == claimed * 2


@pytest.mark.parametrize(
    ("motion", "sentence", "word"),
    [
        ((0.42, 0.1, -4, 1), "The view moved right.", "right"),
        ((-0.2, -0.3, 0, 1), "The view moved up and left.", "up"),
        ((0, 0.3, -60, 1), "The view moved down and turned anticlockwise.", "down"),
        ((0, 0, 45, 1.5), "The view turned clockwise and zoomed in.", "turn"),
        ((0, 0, 0, 0.7), "The view zoomed out.", "zoom"),
        ((0.02, 0, 2, 1.02), "The view held steady.", "steady"),
        (None, "The two views share no ground.", "lost"),
    ],
)
def test_motion_in_words(motion, sentence, word):
    motion = motion and Motion(*motion, overlap=0.5)
    assert (motion_sentence(motion), motion_word(motion)) == (sentence, word)
    assert set(words_of(sentence)) <= set(words_of(MOTION_WORDS))


def test_coming_closer_under_a_horizon_is_flying_ahead():
    motion = Motion(0, -0.1, 0, 1.1, 1)
    assert motion_sentence(motion, approach=1.5) == "The view moved ahead."
    assert motion_sentence(motion, approach=0.6) == "The view moved back."


@pytest.mark.parametrize(
    ("turn", "travel", "sentence"),
    [
        (0, (40.2, 50), "The view moved up, 40 m north-east."),
        (30, (7, 350), "The view moved up, 7 m north, and turned clockwise."),
        (0, (0.3, 0), "The view moved up."),
    ],
)
def test_motion_goes_on_in_metres_and_compass_points(turn, travel, sentence):
    assert motion_sentence(Motion(0, -0.4, turn, 1, 0.6), travel=travel) == sentence


def test_brief_tells_the_events_apart():
    claims = [Claim("vehicle", "appears"), Claim("road", "enters"), Claim("water", "leaves")]
    assert brief_of_claims("right", claims) == "right: new vehicle +road -water"
    assert brief_of_claims("right", []) == "right"


def test_brief_is_ascii_and_cuts_no_word():
    claims = [Claim(f"parking_lo{letter}", "enters") for letter in "abcde"]
    assert brief_of_claims("up", claims) == "up: +parking_loa +parking_lob +parking_loc"
    assert brief_of_text("Un café " + "x" * 41) == "Un cafe " + "x" * 41
    assert brief_of_text("Un café " + "x" * 42) == "Un cafe"
