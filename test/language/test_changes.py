from datetime import datetime, timezone

import pytest

from uav_change_caption.language.changes import ChangeSentence, visit_name, write_changes
from uav_change_caption.language.grammar import Mention, Noun

NOUNS = {
    "building": Noun(one="a building", many="buildings"),
    "water": Noun(many="water"),
    "road": Noun(one="a road"),
    "trees": Noun(many="trees"),
    "object": Noun(one="an object", many="objects", counted=True),
}


def stamp(*fields):
    return datetime(*fields, tzinfo=timezone.utc).timestamp()


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        (
            ChangeSentence(Mention("building", 2), "appears", "road", "on the left"),
            "two buildings have appeared beside the road",
        ),
        (ChangeSentence(Mention("building"), "disappears"), "buildings have disappeared"),
        (
            ChangeSentence(Mention("water"), "appears", "trees"),
            "water has appeared beside the trees",
        ),
        (
            ChangeSentence(Mention("object", 1, "blue"), "appears", None, "at the top"),
            "a blue object has appeared at the top",
        ),
    ],
)
def test_a_change_is_worded_with_its_place(sentence, words):
    assert write_changes([sentence], NOUNS, "3 May", 1.0) == f"Since 3 May, {words}."


def test_ground_that_was_not_compared_is_not_called_unchanged():
    text = write_changes([], NOUNS, "3 May", 0.6)
    assert text == "Since 3 May, no change was found. 40% of the view was not compared."


@pytest.mark.parametrize(
    ("then", "clock", "now", "name"),
    [
        (stamp(2024, 5, 3, 9, 40), "utc", stamp(2024, 5, 10), "3 May"),
        (stamp(2023, 5, 3), "local", stamp(2024, 5, 3), "3 May 2023"),
        (stamp(2024, 5, 3), "utc", None, "3 May 2024"),
        (stamp(2024, 5, 3, 9, 40), "utc", stamp(2024, 5, 3, 15), "09:40 UTC"),
        (stamp(2024, 5, 3, 9, 40), "local", stamp(2024, 5, 3, 15), "09:40"),
        (12.0, "relative", 15.0, "the earlier visit"),
        (None, None, None, "the earlier visit"),
        (1e30, "utc", None, "the earlier visit"),
    ],
)
def test_a_visit_is_named_by_as_much_of_its_date_as_is_needed(then, clock, now, name):
    assert visit_name(then, clock, now) == name
