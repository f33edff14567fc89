import pytest

from uav_change_caption.language.phrases import read_description, write_description


def read(text):
    return [(p.text, p.event, p.subjects) for p in read_description(text, ["solar_farm"])]


def test_a_description_is_read_as_it_was_written():
    text = (
        "A red and white barn beside a dirt track, bare earth and green trees came into view. "
        "A solar farm went out of view."
    )
    assert read(text) == [
        ("a red and white barn beside a dirt track", "enters", ("building",)),
        ("bare earth", "enters", ()),
        ("green trees", "enters", ("trees",)),
        ("a solar farm", "leaves", ("solar_farm",)),
    ]
    assert write_description(read_description(text)) == text


def test_a_corrected_caption_gives_its_phrases_without_motion_or_places():
    text = (
        "The view moved. The view moved up, 40 m north. "
        "Two cars, one of them red, came into view near a Gravel Road at the top left."
    )
    assert read(text) == [
        ("two cars", "enters", ("vehicle",)),
        ("a gravel road", "enters", ("road",)),
    ]


@pytest.mark.parametrize(
    "text",
    [
        *("", ".", "A barn came into view", "A barn is there.", "A red came into view."),
        *(", and came into view.", "Came into view.", "Beside came into view."),
    ],
)
def test_what_is_no_whole_sentence_gives_no_phrase(text):
    assert read(text) == []
