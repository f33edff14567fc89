import struct

import av
import numpy as np
import pytest
from recordings import difference, numbered, numbers_of, scene, snapshot, write_video

from uav_change_caption.caption import Position
from uav_change_caption.errors import InputError
from uav_change_caption.sources import open_recording

NUMBERED = [numbered(number) for number in range(40)]


@pytest.mark.parametrize("suffix", [".MP4", ".mov", ".mkv", ".ts", ".avi"])
def test_frames_have_their_numbers_and_times(tmp_path, suffix, caplog):
    codec = "ffv1" if suffix == ".avi" else "libx264"
    recording = open_recording(write_video(tmp_path / f"a{suffix}", NUMBERED, codec=codec))
    frames = list(recording)
    assert numbers_of(frames) == list(range(40))
    assert [frame.stamp for frame in frames] == pytest.approx([n / 10 for n in range(40)])
    assert (frames[7].source, frames[7].clock, frames[7].position) == ("#7", "relative", None)
    assert not caplog.records


@pytest.mark.parametrize(("clockwise", "cos", "sin"), [(90, 0, 1), (180, -1, 0), (270, 0, -1)])
def test_the_rotation_tag_is_applied(tmp_path, clockwise, cos, sin):
    path = write_video(tmp_path / "a.mp4", [scene()])
    data = bytearray(path.read_bytes())
    matrix = (cos << 16, sin << 16, 0, -sin << 16, cos << 16)  # as a phone writes it
    struct.pack_into(">5i", data, data.index(b"tkhd") + 44, *matrix)
    path.write_bytes(data)
    [frame] = open_recording(path)
    assert frame.image.flags.c_contiguous
    assert difference(frame.image, np.rot90(scene(), -clockwise // 90)) < 5


def test_a_variable_rate_keeps_each_frames_own_time(tmp_path):
    times = [n / 30 for n in range(60)] + [2 + n / 5 for n in range(10)]
    path = write_video(tmp_path / "a.mp4", [scene()] * 70, times)
    assert [frame.stamp for frame in open_recording(path)] == pytest.approx(times)
    assert [frame.source for frame in open_recording(path, start=3.5)] == ["#68", "#69"]


@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".ts", ".h264"])
def test_start_and_end_between_keyframes(tmp_path, suffix):
    path = write_video(tmp_path / f"a{suffix}", NUMBERED)
    frames = list(open_recording(path, start=2.5, end=2.8))
    assert numbers_of(frames) == [25, 26, 27]
    assert [frame.source for frame in frames] == ["#25", "#26", "#27"]


@pytest.mark.parametrize(("name", "options"), [("a.mkv", {}), ("a.mp4", {"movflags": "faststart"})])
def test_a_video_that_is_cut_short_gives_its_beginning(tmp_path, name, options):
    noise = list(np.random.default_rng(0).integers(0, 256, (40, 48, 64, 3), np.uint8))
    path = write_video(tmp_path / name, noise, options=options)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    recording = open_recording(path)
    assert 15 <= len(list(recording)) <= 21
    assert recording.cut_short


def test_a_corrupt_frame_is_counted_and_the_rest_follow(tmp_path):
    path = write_video(tmp_path / "a.mp4", NUMBERED)
    with av.open(path) as container:
        start = list(container.demux())[15].pos
    data = bytearray(path.read_bytes())
    data[start : start + 8] = b"\xff" * 8
    path.write_bytes(data)
    recording = open_recording(path)
    assert numbers_of(recording)[-20:] == list(range(20, 40))
    assert recording.skipped == 1


def test_an_mp4_without_its_index_says_how_to_mend_it(tmp_path):
    path = write_video(tmp_path / "a.mp4", NUMBERED)
    path.write_bytes(path.read_bytes().partition(b"moov")[0])
    with pytest.raises(InputError, match=r"a\.mp4: .*lacks its index"):
        open_recording(path)


def test_a_video_over_the_pixel_limit_is_refused(tmp_path):
    (tmp_path / "a.y4m").write_bytes(b"YUV4MPEG2 W12000 H12000 F25:1 Cmono\nFRAME\n")
    with pytest.raises(InputError, match=r"a\.y4m: .*over the limit of 120 megapixels"):
        open_recording(tmp_path / "a.y4m")


def test_any_path(tmp_path, monkeypatch):
    (tmp_path / "Flüge 图片").mkdir()
    write_video(tmp_path / "Flüge 图片" / "12:30 100%d.mp4", NUMBERED[:2])
    monkeypatch.chdir(tmp_path / "Flüge 图片")
    assert numbers_of(open_recording("12:30 100%d.mp4")) == [0, 1]


@pytest.mark.parametrize(("suffix", "encoding"), [(".SRT", "utf-8"), (".srt", "utf-16")])
def test_positions_come_from_the_subtitles_until_they_end(tmp_path, suffix, encoding):
    path = write_video(tmp_path / "DJI_0001.MP4", NUMBERED)
    cues = (
        f"{n + 1}\n00:00:0{n},000 --> 00:00:0{n + 1},000\n"
        f"[latitude: 47.{n}] [longitude: 8.5] [rel_alt: 3{n}.000 abs_alt: 500.000]\n\n"
        for n in range(2)
    )
    path.with_suffix(suffix).write_text("".join(cues), encoding)
    untouched = snapshot(tmp_path)
    frames = list(open_recording(path))
    assert frames[5].position == Position(47.05, 8.5, 30.5, "takeoff")
    assert frames[30].position is None
    assert snapshot(tmp_path) == untouched


@pytest.mark.parametrize("content", [b"", bytes(range(256)), b"x" * 200_000], ids=len)
def test_bad_subtitles_never_stop_the_replay(tmp_path, content, caplog):
    (tmp_path / "a.SRT").write_bytes(content)
    assert numbers_of(open_recording(write_video(tmp_path / "a.mp4", NUMBERED[:2]))) == [0, 1]
    assert "a.SRT" in caplog.text


def test_bt709_video_and_wide_pixels_look_as_in_a_player(tmp_path):
    red = np.full((3, 48, 64), np.reshape((63, 102, 240), (3, 1, 1)), np.uint8)  # in BT.709
    options = {"x264-params": "colormatrix=bt709:sar=2/1"}
    with av.open(tmp_path / "a.mp4", "w") as container:
        stream = container.add_stream(
            "libx264", 10, options, width=64, height=48, pix_fmt="yuv444p"
        )
        container.mux(stream.encode(av.VideoFrame.from_ndarray(red, "yuv444p")) + stream.encode())
    [frame] = open_recording(tmp_path / "a.mp4")
    assert difference(frame.image, np.full((48, 128, 3), (255, 0, 0))) < 2
