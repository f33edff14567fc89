import math

import pytest
from recordings import scene, write_photo, write_video

from uav_change_caption.errors import InputError
from uav_change_caption.sources import open_recording


@pytest.mark.parametrize(
    ("files", "name", "cause"),
    [
        ([], "absent", "absent: no such file or folder"),
        ([], "", "the folder is empty"),
        (["a.txt"], "", "has no photos and no bag files"),
        (["a.txt"], "a.txt", "a.txt: not a video, a bag or a folder of photos"),
        (["a.SRT"], "a.SRT", "a.SRT: not a video"),
        (["a.DNG"], "", "has only raw photos"),
        (["a.MP4", "b.MP4"], "", "name one of these in it: a.MP4, b.MP4"),
        (["monday/a.jpg"], "", "name one of these in it: monday"),
        (["metadata.yaml"], "metadata.yaml", "has no photos and no bag files"),
    ],
)
def test_what_is_no_recording_is_named_with_the_cause(tmp_path, files, name, cause):
    for file in files:
        (tmp_path / file).parent.mkdir(exist_ok=True)
        (tmp_path / file).write_text("Some notes on the flight.\n" * 200)
    with pytest.raises(InputError, match=cause):
        open_recording(tmp_path / name)


def test_an_empty_file_and_an_empty_path(tmp_path):
    (tmp_path / "a.mp4").touch()
    with pytest.raises(InputError, match=r"a\.mp4: is empty"):
        open_recording(tmp_path / "a.mp4")
    with pytest.raises(InputError, match="no recording is named"):
        open_recording("")


def test_one_photo_points_to_its_folder(tmp_path):
    with pytest.raises(InputError, match="is one photo; give its folder"):
        open_recording(write_photo(tmp_path / "a.jpg", scene()))


def test_a_video_has_no_topics(tmp_path):
    with pytest.raises(InputError, match="is a video, which has no topic '/image'"):
        open_recording(write_video(tmp_path / "a.mp4", [scene()]), topic="/image")


@pytest.mark.parametrize(("start", "end"), [(-1, None), (math.nan, None), (5, 5), (None, 0)])
def test_a_span_that_cannot_be(tmp_path, start, end):
    with pytest.raises(InputError, match="start"):
        open_recording(tmp_path, start=start, end=end)


def test_all_of_a_cards_folders_are_one_flight_and_any_other_is_named(tmp_path, caplog):
    folders = ["100MEDIA", "DJI_001", "DJI_202405010900_002_North field", "PANORAMA/001_0005"]
    for second, folder in enumerate(folders):
        path = tmp_path / "DCIM" / folder / f"{second}.JPG"
        write_photo(path, scene(), taken=f"2024:05:01 09:00:0{second}")
    (tmp_path / "DCIM" / "empty").mkdir()
    assert [frame.source for frame in open_recording(tmp_path)] == ["0.JPG", "1.JPG", "2.JPG"]
    assert "leaving out the photos in DCIM/PANORAMA;" in caplog.text
