import json
import math
import re
from dataclasses import asdict

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from uav_change_caption.caption import Position
from uav_change_caption.sources.subtitles import read_cue, read_subtitles

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)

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
    "autel": "HOME(1.5, 2.5) 2019.9.8 16:49:24\nGPS(E: {lon}, N: {lat}, -37) ReH:{height} ",
    "rtk": "RTK ({lon}, {lat}, 28), HOME (1.5, 2.5, 103.55m), D 7.00m, H {height}m, V.S 0.00m/s",
}


@pytest.fixture(scope="module")
def cues_in(tmp_path_factory):
    folder = tmp_path_factory.mktemp("subtitles")

    def read(text, suffix=".srt"):
        (folder / f"a{suffix}").write_bytes(text.encode(errors="replace"))
        return [(at, sample.position) for at, sample in read_subtitles(folder / f"a{suffix}")]

    return read


def subtitle(body):
    return f"1\n01:02:03,250 --> 01:02:04,250\n{body}\n\n"


@seeded
@given(
    layout=st.sampled_from(list(LAYOUTS)),
    latitude=st.integers(-89_999_999, 89_999_999).filter(bool),
    longitude=st.integers(-179_999_999, 179_999_999),
    height=st.integers(-5_000, 500_000),
    newline=st.sampled_from(["\n", "\r\n"]),
    mark=st.sampled_from(".,"),
)
def test_every_layout_gives_back_what_was_written(
    cues_in, layout, latitude, longitude, height, newline, mark
):
    assume(layout != "misspelt" or abs(latitude) > 2e6)  # or it is in radians
    expected = Position(latitude / 1e6, longitude / 1e6, height / 100, "takeoff")
    body = LAYOUTS[layout].format(
        lat=f"{expected.latitude:.6f}", lon=f"{expected.longitude:.6f}", height=expected.altitude_m
    )
    body = re.sub(r"(?<=\d)\.(?=\d)", mark, body)
    assert cues_in(subtitle(body).replace("\n", newline)) == [(3723.25, expected)]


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
        ("GPS(W: 20.5, S: 10.5, 45.00m)", Position(-10.5, -20.5, 45, None)),
        ("GPS(W: -117.-9605, N: 33.6323, -37) ReH:0", Position(33.6323, -117.9605, 0, "takeoff")),
        ("GPS(N: 10.5, E: 20.5)", Position(10.5, 20.5)),
        ("GPS(20,10,18)", Position(10, 20)),
        ("[latitude : 0.817558] [longtitude : -1.605605]", Position(46.84262291, -91.99439007)),
        ("[latitude: 0.817558] [longitude: -1.605605]", Position(0.817558, -1.605605)),
        ("A film's dialogue.", None),
    ],
)
def test_unknown_and_missing_fields(cues_in, body, position):
    assert cues_in(subtitle(body)) == [(3723.25, position)]


def test_an_ass_file(cues_in):
    head = "[Script Info]\nScriptType: v4.00+\n\n[Events]\n"
    cue = "HOME(8.5, 47.5) 2019.9.8 16:49:24\\NGPS(E: 8.6, N: 47.6, 37) ReH:12.5 \\NISO:100"
    text = f"{head}Dialogue: 0,0:00:01.50,0:00:02.50,Default,,0,0,0,,{cue}\n"
    assert cues_in(text, ".ASS") == [(1.5, Position(47.6, 8.6, 12.5, "takeoff"))]


def test_a_cue_gives_the_pose_and_its_precision():
    pose = read_cue(b"GPS (8.5001, 47.5001, 9), HOME (8.4, 47.4, 7.6m), G.PRY (-40, 1, 120)").pose
    assert (pose.attitude, pose.takeoff) == ((120, -40, 1), (47.4, 8.4))
    assert pose.position_error_m > 6
    pose = read_cue(b"[latitude: 47.500001] [longitude: 8.5] [gb_yaw: 0 gb_pitch: 0]").pose
    assert (pose.pitch_deg, round(pose.position_error_m)) == (None, 2)


@pytest.mark.parametrize(
    ("cue", "focal_mm"),
    [
        (b"[focal_len: 24.00]", 24),
        (b"[focal_len : 240] [dzoom_ratio: 10000, delta:0]", 24),
        (b"[focal_len : 240] [dzoom_ratio: 20000, delta:0]", 48),
    ],
)
def test_a_cue_gives_the_lens(cue, focal_mm):
    width_mm = math.hypot(36, 24) * 4 / 5
    assert read_cue(cue).intrinsics(16 / 9).fx == pytest.approx(focal_mm / width_mm)


@pytest.mark.parametrize("mark", ".,")
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_file_cut_anywhere_never_gives_a_wrong_value(cues_in, layout, mark):
    text = subtitle(LAYOUTS[layout].format(lat=47.125, lon=-18.625, height=35.75))
    text = re.sub(r"(?<=\d)\.(?=\d)", mark, text)
    positions = [cue[1] for cut in range(len(text)) for cue in cues_in(text[:cut]) if cue[1]]
    assert {(place.latitude, place.longitude) for place in positions} == {(47.125, -18.625)}
    assert {place.altitude_m for place in positions if place.datum} <= {35.75}


PIECES = ["\n", "00:00:01,000 --> ", "[latitude: ", "[longitude: ", "rel_alt:", "gb_yaw: ", "GPS("]
PIECES += ["G.PRY (", ", ", ")", "]", "-", "9" * 400, "47.5", "nan", "1e999", "H ", "m", "٣"]
PIECES += [",", "W: ", "HOME(", "[longtitude: ", "[focal_len: ", "DZOOM ", "\\N"]


@settings(seeded, max_examples=80)
@given(st.lists(st.sampled_from(PIECES) | st.sampled_from("\0é1 (."), max_size=40))
def test_any_text_gives_positions_that_can_be_true(cues_in, pieces):
    text = "".join(pieces)
    for _, position in cues_in(subtitle(text)):
        if position:
            json.dumps(asdict(position), allow_nan=False)
            assert abs(position.latitude or 0) <= 90
            assert 0 <= (position.heading_deg or 0) < 360
            assert position.latitude is None or "GPS(" in text or "latitude" in text
    lens = read_cue(text.encode(errors="replace")).intrinsics(1.5)
    assert lens is None or 0 < lens.fx < math.inf
