import pytest

from uav_change_caption.errors import InputError
from uav_change_caption.evaluation.claims import facts_in_list, facts_in_text
from uav_change_caption.language.grammar import PLACES, VERBS
from uav_change_caption.language.synonyms import SUBJECT_WORDS


@pytest.mark.parametrize(
    ("text", "claims"),
    [
        ("The view moved left, and turned clockwise.", "none"),
        ("The two views share no ground.", "none"),
        (
            "Three vehicles, one of them red, came into view near a road at the top left. "
            "Buildings, trees and a field went out of view.",
            "vehicle enters, road enters, building leaves, trees leaves, field leaves",
        ),
        ("a CAR PARK and a lake  came into view", "parking lot enters; water enters"),
        (
            "Two cars and an animal disappeared.\nA lake can be seen",
            "car disappears; animal disappears; water present",
        ),
        ("The view moved up, 1.5 km north. Two tents\nappeared.", "tent appears"),
        (
            "A person in red and a red-roofed barn beside a dirt track came into view.",
            "person enters; building enters; road enters",
        ),
        ("A person and a boat moved.", "person moves; boat moves"),
    ],
)
def test_plain_sentences_are_read_with_everyday_words(text, claims):
    assert facts_in_text(text, ["tent"]) == (facts_in_list(claims, "here"), [])


def test_every_phrase_of_the_model_is_understood():
    for subject in SUBJECT_WORDS:
        for event, verbs in VERBS.items():
            for verb, place in ((verb, place) for verb in verbs for place in PLACES):
                text = f"The view moved left. {subject.replace('_', ' ')} {verb} {place}."
                assert facts_in_text(text) == ({(subject, event)}, [])


@pytest.mark.parametrize(
    "text",
    [
        "A big road.",
        "A llama came into view.",
        "A llama and a road came into view.",
        "No car appeared.",
        "A boat appeared on the lake.",
        "Trees with autumn leaves came into view.",
        "A road came into view and the trees left.",
        "Out of view went a car, into view came a road.",
        "The view moved left and a car came into view.",
    ],
)
def test_prose_is_not_guessed_at(text):
    assert facts_in_text(text) == (set(), [text.lower().rstrip(".")])


def test_a_bad_list_says_how_to_write_one():
    with pytest.raises(InputError, match=r"line 3: 'road' is not a claim.*vehicle enters"):
        facts_in_list("water leaves; road", "line 3")
