import pytest

from uav_change_caption.errors import InputError
from uav_change_caption.evaluation.claims import facts_in_list, facts_in_text
from uav_change_caption.language import NOTABILITY
from uav_change_caption.language.grammar import PLACES, VERBS


@pytest.mark.parametrize(
    ("text", "claims"),
    [
        ("The view moved left, and turned clockwise.", "none"),
        ("The two views share no ground.", "none"),
        (
            "Three vehicles, one of them red, came into view beside a road at the top left. "
            "Buildings, trees and a field went out of view.",
            "vehicle enters, road enters, building leaves, trees leaves, field leaves",
        ),
        ("a CAR PARK enters and the lake left the view", "parking lot enters; water leaves"),
        ("A truck is gone; there are two houses", "vehicle disappears; building present"),
        ("There is a car coming into view.", "car enters"),
        ("Two boats\nappeared.", "boat appears"),
    ],
)
def test_claims_are_found_in_what_people_type(caplog, text, claims):
    assert facts_in_text(text, "here", ["boat"]) == facts_in_list(claims, "here")
    assert not caplog.records


def test_every_phrase_of_the_model_is_understood():
    for subject in NOTABILITY:
        for event, verbs in VERBS.items():
            for verb, place in ((verb, place) for verb in verbs for place in PLACES):
                text = f"The view moved left. {subject.replace('_', ' ')} {verb} {place}."
                assert facts_in_text(text, "here") == {(subject, event)}


@pytest.mark.parametrize("text", ["A big road.", "A llama came into view.", "No car appeared."])
def test_an_unclear_sentence_is_not_guessed_at(caplog, text):
    assert facts_in_text(text, "a.csv, line 3") == set()
    assert "a.csv, line 3: no claim is counted" in caplog.text


def test_a_bad_list_says_how_to_write_one():
    with pytest.raises(InputError, match=r"line 3: 'road' is not a claim.*vehicle enters"):
        facts_in_list("water leaves; road", "line 3")
