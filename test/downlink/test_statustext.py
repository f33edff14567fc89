import math
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from links import PLACE, finding

from uav_change_caption.caption import Claim, Finding, Location
from uav_change_caption.downlink.mavlink import statustext
from uav_change_caption.downlink.mavlink.statustext import SignOfLife

seeded = settings(derandomize=True, max_examples=100, deadline=None, database=None)
FAR = Location(-46.8426, -171.99441, 120)


@pytest.mark.parametrize("size", [44, 45, 46, 49, 50, 51, 100])
def test_a_text_is_split_only_when_it_must_be_and_between_words(size):
    brief = ("vehicle road " * 20)[: size - 1].rstrip().ljust(size, "s")
    texts = statustext.split(1, brief)
    assert (len(texts) == 1) == (len(f"[1] {brief}") <= 49)
    assert max(map(len, texts)) <= 49
    assert " ".join(statustext.parse_part(text).words for text in texts) == brief


@pytest.mark.parametrize(
    ("news", "line"),
    [
        (finding(7, count=2, colour="red"), "F7 2 red vehicle -46.84260,-91.99441 7m"),
        (finding(8, event="disappears"), "F8 gone vehicle -46.84260,-91.99441 7m"),
        (finding(9, "person", "appears", location=None), "F9 new person"),
        (finding(9, "boat", "present", location=Location(91, 0, 1)), "F9 boat"),
        (
            finding(123, event="moves", count=12, colour="yellow", location=FAR),
            "F123 moved 12 vehicle -46.84260,-171.99441 120m",
        ),
    ],
)
def test_a_finding_is_one_line(news, line):
    assert statustext.format_finding(news) == line


def test_a_line_reads_back():
    read = statustext.parse_finding("F7 new 2 red vehicle -46.84260,-91.99441 7m")
    place = Location(PLACE.latitude, PLACE.longitude, 7)
    assert read == Finding(
        id=7, subject="vehicle", event="appears", count=2, colour="red", location=place
    )


@pytest.mark.parametrize(
    ("brief", "status", "claims"),
    [
        ("unusable: dark", "unusable", []),
        ("unusable: blurred +person", "unusable", [("person", "enters")]),
        ("unfamiliar", "unfamiliar", []),
        ("unfamiliar: new person", "unfamiliar", [("person", "appears")]),
        ("lost: road water", "lost", [("road", "present"), ("water", "present")]),
        ("right: gone vehicle -road", "ok", [("vehicle", "disappears"), ("road", "leaves")]),
        ("steady +field", "ok", [("field", "enters")]),
        ("... ing +road", "ok", [("road", "enters")]),
        ("Two boats: lost at sea", "ungrounded", []),
    ],
)
def test_a_brief_keeps_its_status(brief, status, claims):
    assert statustext.parse_brief(brief) == (status, tuple(Claim(*claim) for claim in claims))


@seeded
@given(
    st.builds(
        Finding,
        id=st.integers(0, 10**6),
        subject=st.sampled_from(["person", "parking_lot", "x" * 60]) | st.text(),
        event=st.sampled_from(["enters", "appears", "leaves", "moves", "unknown"]),
        count=st.integers(-1, 10**10),
        colour=st.none() | st.text(max_size=8),
        location=st.builds(Location, st.floats(-90, 90), st.floats(-180, 180), st.floats(0, 9e4)),
    )
)
def test_any_finding_fits_and_arrives_in_its_place_with_no_smaller_error(news):
    line = statustext.format_finding(news)
    assert line.isascii()
    assert len(line) <= 49
    read = statustext.parse_finding(line)
    assert (read.id, read.count in (1, news.count)) == (news.id, True)
    assert abs(read.location.latitude - news.location.latitude) <= 5.1e-6
    assert abs(read.location.longitude - news.location.longitude) <= 5.1e-6
    assert read.location.error_m >= news.location.error_m


@seeded
@given(st.data())
def test_a_garbled_line_never_gives_a_place_that_it_does_not_spell(data):
    letters = list("F7 new 2 red vehicle -46.84260,-91.99441 7m")
    for _ in range(data.draw(st.integers(1, 3))):
        letters[data.draw(st.integers(0, 42))] = data.draw(st.text("019-.,m ٣e", max_size=2))
    text = "".join(letters)
    if (read := statustext.parse_finding(text)) and (place := read.location):
        spelt = re.search(r" (\S+),(\S+) \d+m$", text)
        assert (place.latitude, place.longitude) == tuple(map(float, spelt.groups()))
        assert abs(place.latitude) <= 90
        assert abs(place.longitude) <= 180
        assert math.isfinite(place.error_m)


@seeded
@given(st.text(max_size=45), st.none() | st.integers(0, 10**9), st.text(max_size=6))
def test_any_name_arrives_exactly_in_the_sign_of_life(health, last, aircraft):
    texts = statustext.format_sign(SignOfLife(health, last, (aircraft, "9f2c41d7")), 3)
    assert all(text.isascii() and len(text) <= 49 for text in texts)
    sign = statustext.parse_sign(" ".join(statustext.parse_part(text).words for text in texts))
    assert (sign.last_seq, sign.run) == (last, (aircraft, "9f2c41d7"))
