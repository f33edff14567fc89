"""Telemetry inside a video, and a stream whose clock steps."""

import pytest
from recordings import numbered, numbers_of
from video_streams import klv_set, write_with_track

from uav_change_caption.caption import Position
from uav_change_caption.geo.geodesy import distance_m
from uav_change_caption.geo.locator import Locator
from uav_change_caption.settings import Settings
from uav_change_caption.sources import open_recording

NUMBERED = [numbered(number) for number in range(40)]


def cue(number):
    return (
        f"[latitude: {10 + number / 1e5:.6f}] [longitude: 20.000000] [rel_alt: 100.0] "
        "[focal_len: 24.00] [gb_yaw: 90.0 gb_pitch: -45.0 gb_roll: 0.0]"
    ).encode()


def klv(number):
    platform = {
        "latitude": 10 + number / 1e5,
        "longitude": 20,
        "heading": 70,
        "pitch": 0,
        "roll": 0,
    }
    return klv_set(**platform, sea=150, ground=50, azimuth=20, elevation=-45, fov=60)


def latitudes_as_numbers(frames):
    return [round((frame.position.latitude - 10) * 1e5) for frame in frames]


@pytest.mark.parametrize(
    ("name", "codec", "payload"),
    [
        ("a.MP4", "mov_text", lambda n: len(cue(n)).to_bytes(2, "big") + cue(n)),
        ("a.mkv", "subrip", cue),
        ("a.ts", "klv", klv),
    ],
)
def test_a_track_puts_the_picture_on_the_ground(tmp_path, name, codec, payload, caplog):
    payloads = {number: payload(number) for number in (0, 10, 20, 30, 39)}
    path = write_with_track(tmp_path / name, NUMBERED, codec, payloads, params="bframes=2")
    frames = list(open_recording(path))
    assert latitudes_as_numbers(frames) == list(range(40))
    assert not caplog.records
    centre = Locator(Settings()).view(frames[20]).locate((0.5, 0.5))
    assert distance_m(centre, Position(10.0002, 20.000912)) < 0.3  # 100 m east
    assert latitudes_as_numbers(open_recording(path, start=3.45, end=3.65)) == [35, 36]


def test_an_old_cue_widens_each_error(tmp_path):
    path = write_with_track(tmp_path / "a.mkv", NUMBERED[:11], "subrip", {0: cue(0)})
    fresh, *_, old = (frame.pose for frame in open_recording(path))
    for name in ("position_error_m", "yaw_error_deg", "tilt_error_deg"):
        assert getattr(old, name) > 4 * getattr(fresh, name)


def test_a_file_beside_the_video_comes_first_unless_it_has_no_position(tmp_path):
    path = write_with_track(tmp_path / "a.mkv", NUMBERED[:2], "subrip", {0: cue(0)})
    for text, latitude in [("GPS(20.0, 11.0, 9)", 11), ("A film's dialogue.", 10)]:
        (tmp_path / "a.srt").write_text(f"1\n00:00:00,000 --> 00:00:01,000\n{text}\n")
        assert next(iter(open_recording(path))).position.latitude == latitude


@pytest.mark.parametrize("params", ["bframes=0", "bframes=2"])
@pytest.mark.parametrize("starts_s", [(4, 1), (1, 1), (5000, 1), (1, 3000)])
def test_a_sender_that_restarts_loses_no_frame_and_no_position(tmp_path, starts_s, params):
    data = b""
    for first, start_s in zip((0, 20), starts_s, strict=True):
        payloads = {number: klv(first + number) for number in range(20)}
        images = NUMBERED[first : first + 20]
        part = write_with_track(tmp_path / "part.ts", images, "klv", payloads, start_s, params)
        data += part.read_bytes()
    (tmp_path / "a.ts").write_bytes(data)
    recording = open_recording(tmp_path / "a.ts")
    frames = list(recording)
    assert numbers_of(frames) == list(range(40))
    assert [frame.stamp for frame in frames] == pytest.approx([n / 10 for n in range(40)])
    assert latitudes_as_numbers(frames) == list(range(40))
    assert not recording.cut_short
    assert numbers_of(open_recording(tmp_path / "a.ts", start=3.45, end=3.65)) == [35, 36]
