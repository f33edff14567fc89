import os

import pytest
from PIL.ExifTags import Base
from recordings import numbered, numbers_of, snapshot, write_photo

from uav_change_caption.errors import InputError
from uav_change_caption.sources import open_recording


def shoot(folder, name, number, second=None, size=(64, 48), **metadata):
    taken = None if second is None else f"2026:05:01 10:00:{second:02}"
    return write_photo(folder / name, numbered(number, *size), taken=taken, **metadata)


@pytest.mark.parametrize("seconds", [(0, 2, 4, 6), (0, 1, 1, 2)])
def test_capture_time_orders_a_counter_that_wraps(tmp_path, seconds):
    for number, counter in enumerate([998, 999, 1, 2]):
        shoot(tmp_path, f"DJI_{counter:04}.JPG", number, seconds[number])
    assert numbers_of(open_recording(tmp_path)) == [0, 1, 2, 3]


def test_without_times_names_go_in_natural_order(tmp_path):
    for number, name in enumerate(["f1.jpg", "F2.PNG", "f10.jpeg", "f11.webp"]):
        shoot(tmp_path, name, number)
    assert numbers_of(open_recording(tmp_path)) == [0, 1, 2, 3]
    with pytest.raises(InputError, match="its photos have no times"):
        open_recording(tmp_path, start=1)


def test_a_photo_without_a_time_stays_with_its_neighbour(tmp_path):
    for number, (name, second) in enumerate([("8", 0), ("9", None), ("1", 4), ("2", 6)]):
        shoot(tmp_path, f"{name}.jpg", number, second)
    assert numbers_of(open_recording(tmp_path)) == [0, 1, 2, 3]
    assert numbers_of(open_recording(tmp_path, start=4, end=6)) == [2]


def test_broken_files_are_named_and_counted(tmp_path, caplog):
    files = [shoot(tmp_path, f"{number}.JPG", number, number) for number in range(7)]
    files[0].write_bytes(b"")
    files[2].write_text("not a picture")
    files[3].write_bytes(files[3].read_bytes()[:-30])
    files[5].unlink()
    files[5].symlink_to("gone")
    (tmp_path / "._1.JPG").write_bytes(b"\0\5\x16\7")
    (tmp_path / "notes.txt").write_text("wind 4 m/s")
    recording = open_recording(tmp_path)
    assert numbers_of(recording) == [1, 4, 6]
    assert recording.skipped == len(caplog.records) == 4
    assert all(str(files[number]) in caplog.text for number in (0, 2, 3, 5))


def test_a_folder_of_only_broken_files(tmp_path):
    (tmp_path / "a.jpg").write_bytes(b"")
    with pytest.raises(InputError, match=r"no photo can be read: .*a\.jpg: is empty"):
        open_recording(tmp_path)


@pytest.mark.parametrize(
    ("name", "other", "other_set"),
    [
        ("{}b.JPG", {"size": (32, 24)}, "32x24"),
        ("{}b.JPG", {"tags": {Base.Model: "Boson 640"}}, "64x48_Boson_640"),
        ("{}b.JPG", {"xmp": "<Camera:BandName>NIR</Camera:BandName>"}, "64x48_NIR"),
        ("{}_T.JPG", {}, "64x48_T"),
    ],
)
def test_sensors_are_never_mixed(tmp_path, caplog, name, other, other_set):
    for number in range(3):
        shoot(tmp_path, f"{number}.JPG", number, number)
        shoot(tmp_path, name.format(number), 20 + number, number, **other)
    assert numbers_of(open_recording(tmp_path)) == [0, 1, 2]
    assert f"{other_set} (3); using 64x48 " in caplog.text
    assert numbers_of(open_recording(tmp_path, topic=other_set)) == [20, 21, 22]
    with pytest.raises(InputError, match=f"no set of photos 'zoom'.*{other_set}"):
        open_recording(tmp_path, topic="zoom")


def test_one_large_map_does_not_displace_the_flight(tmp_path):
    shoot(tmp_path, "map.png", 9, size=(200, 200))
    shoot(tmp_path, "1.jpg", 1)
    shoot(tmp_path, "2.jpg", 2, size=(48, 64))
    assert numbers_of(open_recording(tmp_path)) == [1, 2]


def test_a_memory_cards_folders_are_one_flight(tmp_path):
    shoot(tmp_path, "DCIM/100MEDIA/DJI_0999.JPG", 0)
    shoot(tmp_path, "DCIM/101MEDIA/DJI_0001.JPG", 1)
    shoot(tmp_path, "MISC/thumbnail.JPG", 9)
    assert numbers_of(open_recording(tmp_path)) == [0, 1]


def test_names_survive_and_nothing_is_written(tmp_path):
    folder = tmp_path / "Flüge" / "图片"
    shoot(folder, "a 1 ü.JPG", 0)
    shoot(folder, os.fsdecode(b"b \xfc.JPG"), 1)  # Latin-1, from an old memory card
    untouched = snapshot(folder)
    assert [frame.source for frame in open_recording(folder)] == ["a 1 ü.JPG", r"b \xfc.JPG"]
    assert snapshot(folder) == untouched


def test_real_photos_come_in_the_order_of_their_flight(shared_data):
    folder = shared_data / "flights" / "train" / "seneca"
    frames = list(open_recording(folder))
    assert [frame.source for frame in frames] == sorted(path.name for path in folder.iterdir())
    assert all(frame.stamp and frame.position.heading_deg for frame in frames)
