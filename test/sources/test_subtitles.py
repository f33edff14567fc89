import json
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from uav_change_caption.caption import Position
from uav_change_caption.sources.subtitles import parse_cues

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)

LAYOUTS = {
    "brackets": (
        '<font size="28">FrameCnt: 1, DiffTime: 33ms\n2026-05-01 10:00:00.000\n[iso: 100] '
        "[latitude: {lat}] [longitude: {lon}] [rel_alt: {height} abs_alt: 512.250] </font>"
    ),
    "misspelt": "[ev : 0] [latitude : {lat}] [longtitude : {lon}] [rel_alt : {height}]",
    "barometer": "HOME(1.5,2.5) 2017.05.01 10:00:00\nGPS({lon},{lat},16) BAROMETER:{height}",
    "oldest": "GPS({lon},{lat},16) Hb:{height} Hs:1.9",
    "latitude first": "2022.05.01 10:00:00\nGPS({lat},{lon},0.0M) BAROMETER:{height}M",
    "one line": "F/2.8, ISO 100, GPS ({lon}, {lat}, 19), D 24.10m, H {height}m, H.S 2.00m/s",
    "rtk": "RTK ({lon}, {lat}, 28), HOME (1.5, 2.5, 103.55m), D 7.00m, H {height}m, V.S 0.00m/s",
}


def cues_in(text):
    return list(parse_cues(text.splitlines(keepends=True)))


def subtitle(body):
    return f"1\n01:02:03,250 --> 01:02:04,250\n{body}\n\n"


@seeded
@given(
    layout=st.sampled_from(list(LAYOUTS)),
    latitude=st.integers(-89_999_999, 89_999_999).filter(bool),
    longitude=st.integers(-179_999_999, 179_999_999),
    height=st.integers(-5_000, 500_000),
    newline=st.sampled_from(["\n", "\r\n"]),
)
def test_every_layout_gives_back_what_was_written(layout, latitude, longitude, height, newline):
    expected = Position(latitude / 1e6, longitude / 1e6, height / 100, "takeoff")
    body = LAYOUTS[layout].format(
        lat=f"{expected.latitude:.6f}", lon=f"{expected.longitude:.6f}", height=expected.altitude_m
    )
    assert cues_in(subtitle(body).replace("\n", newline) * 2) == [(3723.25, expected)] * 2


@pytest.mark.parametrize(
    ("body", "position"),
    [
        ("[latitude: 47.5] [longitude: 8.5] [altitude: 512]", Position(47.5, 8.5, 512, None)),
        ("[latitude: 47.5] [longitude: 8.5] [abs_alt: 512]", Position(47.5, 8.5, 512, "sea")),
        ("[latitude: 47.5] [longitude: 8.5] [new_field: x]", Position(47.5, 8.5)),
        ("[latitude: 0.000000] [longitude: 0.000000] [altitude: 0.000000]", None),
        ("[latitude: n/a] [longitude: 8.5] [rel_alt: 4.0]", Position(None, None, 4.0, "takeoff")),
        ("[gb_yaw: -90.0 gb_pitch: -90.0 gb_roll: 0.0]", Position(heading_deg=270)),
        ("F.PRY (1.0°, 2.0°, 30.0°), G.PRY (-40.0°, 0.0°, 120.0°)", Position(heading_deg=120)),
        ("F.PRY (1.0°, 2.0°, 30.0°)", Position(heading_deg=30)),
        ("A film's dialogue.", None),
    ],
)
def test_unknown_and_missing_fields(body, position):
    assert cues_in(subtitle(body)) == [(3723.25, position)]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_file_cut_anywhere_never_gives_a_wrong_value(layout):
    text = subtitle(LAYOUTS[layout].format(lat=47.125, lon=-18.625, height=35.75))
    positions = [cue[1] for cut in range(len(text)) for cue in cues_in(text[:cut]) if cue[1]]
    assert {(place.latitude, place.longitude) for place in positions} == {(47.125, -18.625)}
    assert {place.altitude_m for place in positions} <= {None, 35.75}


PIECES = ["\n", "00:00:01,000 --> ", "[latitude: ", "[longitude: ", "rel_alt:", "gb_yaw: ", "GPS("]
PIECES += ["G.PRY (", ", ", ")", "]", "-", "9" * 400, "47.5", "nan", "1e999", "H ", "m", "٣"]


@seeded
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=40))
def test_any_text_gives_positions_that_can_be_true(pieces):
    for seconds, position in cues_in(subtitle("".join(pieces))):
        assert seconds >= 0
        if position:
            json.dumps(asdict(position), allow_nan=False)
            assert abs(position.latitude or 0) <= 90
            assert 0 <= (position.heading_deg or 0) < 360
