import shutil
import sqlite3
import tempfile
import tracemalloc
from contextlib import closing

import numpy as np
import pytest
import zstandard
from mcap.reader import make_reader
from mcap.writer import CompressionType, Writer
from recordings import (
    EPOCH,
    ROS1,
    ROS2,
    camera,
    compressed,
    encoded,
    fix,
    numbered,
    numbers_of,
    pose,
    px4,
    raw,
    snapshot,
    write_bag,
)

from uav_change_caption.caption import Position
from uav_change_caption.errors import InputError
from uav_change_caption.sources import open_recording

KINDS = [
    ("mcap", None),
    ("mcap", "storage"),
    ("mcap", "file"),
    ("mcap", "message"),
    ("sqlite3", None),
    ("sqlite3", "file"),
    ("sqlite3", "message"),
    ("ros1", None),
    ("ros1", "bz2"),
    ("ros1", "lz4"),
]


def flight(folder, storage="mcap", compression=None, numbers=range(30)):
    store = ROS1 if storage == "ros1" else ROS2
    messages = camera(numbers, store=store)
    messages += [("/fix", EPOCH + n, fix(EPOCH + n, 47 + n / 100, store=store)) for n in range(4)]
    messages.sort(key=lambda message: message[1])
    path = folder / ("flight.bag" if storage == "ros1" else "flight")
    return write_bag(path, messages, storage, compression)


def storage_file(bag):
    return bag if bag.is_file() else next(bag.glob(f"{bag.name}.*"))


def chunked_mcap(path, compression, **options):
    """An MCAP file from the format's own writer, with three frames to a chunk."""
    with path.open("wb") as file:
        writer = Writer(file, chunk_size=25_000, compression=compression, **options)
        writer.start("ros2")
        schema = writer.register_schema("sensor_msgs/msg/Image", "ros2msg", b"")
        channel = writer.register_channel("/camera/image", "cdr", schema)
        for _, logged, message in camera(range(30)):
            data = bytes(ROS2.serialize_cdr(message, message.__msgtype__))
            writer.add_message(channel, round(logged * 1e9), data, 0)
        writer.finish()
    return path


def chunk_offsets(path):
    with path.open("rb") as file:
        return [index.chunk_start_offset for index in make_reader(file).get_summary().chunk_indexes]


@pytest.mark.parametrize(("storage", "compression"), KINDS)
def test_every_kind_of_bag_gives_frames_times_and_positions(tmp_path, storage, compression, caplog):
    bag = flight(tmp_path, storage, compression)
    untouched = snapshot(tmp_path)
    recording = open_recording(bag)
    frames = list(recording)
    assert numbers_of(frames) == list(range(30))
    assert (recording.total, recording.skipped, recording.cut_short) == (30, 0, False)
    assert (frames[15].source, frames[15].stamp, frames[15].clock) == ("#15", EPOCH + 1.5, "utc")
    assert frames[15].position == Position(47.015, 8.0, 500.0, "ellipsoid")
    assert snapshot(tmp_path) == untouched
    assert not caplog.records


@pytest.mark.parametrize("storage", ["mcap", "sqlite3", "ros1"])
def test_start_and_end_keep_frame_numbers_and_positions(tmp_path, storage):
    bag = flight(tmp_path, storage)
    frames = list(open_recording(bag, start=1.2, end=1.5))
    assert numbers_of(frames) == [12, 13, 14]
    assert (frames[0].source, frames[0].position.latitude) == ("#12", 47.012)
    with pytest.raises(InputError, match="has no frames from 9 s on"):
        list(open_recording(bag, start=9))


@pytest.mark.parametrize("metadata", [None, "", "{[", "rosbag2_bagfile_information: {version: 99}"])
def test_missing_or_wrong_metadata(tmp_path, metadata):
    bag = flight(tmp_path, "sqlite3", "message")
    (bag / "metadata.yaml").unlink()
    if metadata is not None:
        (bag / "metadata.yaml").write_text(metadata)
    assert numbers_of(open_recording(bag)) == list(range(30))


def test_a_bag_opens_by_any_of_its_files_and_again_and_again(tmp_path):
    bag = flight(tmp_path, "sqlite3").rename(tmp_path / "Flüge 图片 #1?%20")
    for path in bag.iterdir():
        recording = open_recording(path)
        assert numbers_of(recording) == numbers_of(recording) == list(range(30))


@pytest.mark.parametrize("compression", list(CompressionType))
@pytest.mark.parametrize("tail", [b"", bytes(4096)], ids=["cut", "zeros"])
def test_an_mcap_cut_in_mid_chunk_gives_all_before_the_damage(tmp_path, compression, tail, caplog):
    path = chunked_mcap(tmp_path / "flight_0.mcap", compression)
    path.write_bytes(path.read_bytes()[: chunk_offsets(path)[7] + 70] + tail)
    recording = open_recording(tmp_path)
    assert numbers_of(recording) == list(range(21))
    assert recording.cut_short
    assert "flight_0.mcap is cut short" in caplog.text


def test_whole_messages_of_the_cut_chunk_are_kept(tmp_path):
    path = chunked_mcap(tmp_path / "a.mcap", CompressionType.NONE)
    path.write_bytes(path.read_bytes()[: chunk_offsets(path)[7] + 20_000])
    assert numbers_of(open_recording(path)) == list(range(23))


@pytest.mark.parametrize("chunk", [0, 4])
def test_a_corrupt_chunk_loses_only_its_own_frames(tmp_path, chunk):
    path = chunked_mcap(tmp_path / "a.mcap", CompressionType.ZSTD)
    data, start = bytearray(path.read_bytes()), chunk_offsets(path)[chunk] + 53
    data[start : start + 20] = bytes(20)
    path.write_bytes(data)
    recording = open_recording(path)
    assert numbers_of(recording) == [number for number in range(30) if number // 3 != chunk]
    assert recording.cut_short


def test_an_mcap_without_chunks_or_statistics(tmp_path):
    options = {"use_chunking": False, "use_statistics": False}
    recording = open_recording(chunked_mcap(tmp_path / "a.mcap", CompressionType.NONE, **options))
    assert numbers_of(recording) == list(range(30))
    assert not recording.cut_short


@pytest.mark.parametrize(("storage", "compression"), KINDS)
def test_every_kind_of_bag_survives_being_cut(tmp_path, storage, compression):
    store = ROS1 if storage == "ros1" else ROS2
    noise = np.random.default_rng(0).integers(0, 256, (40, 96, 128, 3), np.uint8)
    messages = [("/image", EPOCH + n, raw(noise[n], store=store)) for n in range(40)]
    file = storage_file(write_bag(tmp_path / "a.bag", messages, storage, compression))
    file.write_bytes(file.read_bytes()[: file.stat().st_size * 3 // 4])
    recording = open_recording(file)
    images = [frame.image for frame in recording]
    assert 25 <= len(images) <= 30
    assert np.array_equal(images, noise[: len(images)])
    assert recording.cut_short


@pytest.mark.parametrize(("storage", "compression"), KINDS)
def test_a_bag_cut_anywhere_gives_its_own_frames_and_places_or_an_error(
    tmp_path, storage, compression
):
    file = storage_file(flight(tmp_path, storage, compression, range(12)))
    whole, random = file.read_bytes(), np.random.default_rng(0)
    for cut in [*random.integers(len(whole), size=8), len(whole) - 1]:
        file.write_bytes(whole[:cut] + bytes(random.choice([0, 4096])))  # as after a power cut
        try:
            frames = list(open_recording(file))
        except InputError as error:
            assert file.name in str(error)
            continue
        numbers = [round((frame.stamp - EPOCH) * 10) for frame in frames]
        assert numbers == sorted(set(numbers))
        assert sum(np.array(numbers) != numbers_of(frames)) <= 1  # its pixels may end in the zeros
        for position in filter(None, (frame.position for frame in frames)):
            assert (47 <= position.latitude <= 47.03, position.longitude) == (True, 8)


@pytest.mark.parametrize(("storage", "compression"), KINDS)
def test_damage_anywhere_gives_frames_or_an_input_error(tmp_path, storage, compression):
    file = storage_file(flight(tmp_path, storage, compression, range(6)))
    whole, random = file.read_bytes(), np.random.default_rng(0)
    outcomes = set()
    for attempt in range(30):
        start = random.integers(len(whole)) if attempt else 0
        rest = random.bytes(8) + whole[start + 8 :] if attempt % 2 else b""
        file.write_bytes(whole[:start] + rest)
        try:
            outcomes.add(len(list(open_recording(file))))
        except InputError as error:
            assert file.name in str(error)
    assert outcomes <= set(range(1, 7))


def test_a_ros1_bag_that_was_never_closed(tmp_path):
    data = flight(tmp_path, "ros1").read_bytes()
    index = data.index(b"index_pos=") + len(b"index_pos=")
    end = int.from_bytes(data[index : index + 8], "little")
    (tmp_path / "a.bag.active").write_bytes(data[:index] + bytes(8) + data[index + 8 : end])
    recording = open_recording(tmp_path / "a.bag.active")
    assert numbers_of(recording) == list(range(30))
    assert recording.cut_short


def test_messages_that_a_crash_left_in_the_write_ahead_log(tmp_path):
    crashed = tmp_path / "crashed"
    with closing(sqlite3.connect(storage_file(flight(tmp_path, "sqlite3", None, [0, 1])))) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("INSERT INTO messages SELECT NULL, topic_id, timestamp, data FROM messages")
        db.commit()
        shutil.copytree(tmp_path / "flight", crashed)
    untouched = snapshot(crashed)
    assert numbers_of(open_recording(crashed)) == [0, 1, 0, 1]
    assert snapshot(crashed) == untouched


def test_a_humble_bag_has_no_definitions_and_unknown_types_are_skipped(tmp_path):
    messages = [("/fmu/out/gps", EPOCH, px4("SensorGps", EPOCH, 1, 1, 1, 3)), *camera(range(3))]
    bag = write_bag(tmp_path / "humble", messages, "sqlite3")
    with closing(sqlite3.connect(storage_file(bag))) as db:
        db.executescript("DROP TABLE message_definitions; UPDATE schema SET schema_version = 3")
    frames = list(open_recording(bag))
    assert numbers_of(frames) == [0, 1, 2]
    assert frames[0].position is None


@pytest.fixture
def split(tmp_path):
    """x_0.db3.zstd to x_11.db3.zstd, with two frames each and no metadata.yaml."""
    folder = tmp_path / "x"
    folder.mkdir()
    for part in range(12):
        bag = write_bag(tmp_path / f"x_{part}", camera([2 * part, 2 * part + 1]), "sqlite3", "file")
        storage_file(bag).rename(folder / f"x_{part}.db3.zstd")
    return folder


def test_a_split_compressed_bag_is_one_recording(split, tmp_path, monkeypatch):
    (tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "scratch"))
    untouched = snapshot(split)
    frames = []
    for frame in open_recording(split):
        frames.append(frame)
        assert len(list((tmp_path / "scratch").iterdir())) == 1
    assert numbers_of(frames) == list(range(24))
    assert [frame.source for frame in frames] == [f"#{number}" for number in range(24)]
    assert snapshot(split) == untouched
    assert not list((tmp_path / "scratch").iterdir())
    assert numbers_of(open_recording(split, start=0.9, end=1.3)) == [9, 10, 11, 12]


def test_a_part_beside_its_compressed_copy_is_read_once(split):
    packed = (split / "x_3.db3.zstd").read_bytes()
    (split / "x_3.db3").write_bytes(zstandard.decompress(packed, 10**7))
    assert numbers_of(open_recording(split)) == list(range(24))


def test_lost_and_empty_parts_are_reported(split, caplog):
    (split / "x_5.db3.zstd").unlink()
    (split / "x_11.db3.zstd").write_bytes(b"")
    recording = open_recording(split)
    assert numbers_of(recording) == [*range(10), *range(12, 22)]
    assert "numbered files missing: 1" in caplog.text
    assert "x_11.db3.zstd is cut short or damaged (it is empty)" in caplog.text


def test_files_that_are_not_numbered_parts_go_by_their_times(tmp_path, caplog):
    write_bag(tmp_path / "a_01022026.bag", camera([2, 3], store=ROS1), "ros1")
    write_bag(tmp_path / "a_31012026.bag", camera([0, 1], store=ROS1), "ros1")
    assert numbers_of(open_recording(tmp_path)) == [0, 1, 2, 3]
    assert not caplog.records


def test_several_cameras_are_listed_to_choose_from(tmp_path):
    front = [("/front/image/compressed", EPOCH, compressed(encoded(numbered(7)), stamp=EPOCH))]
    bag = write_bag(tmp_path / "two", camera([0, 1], "/down/image") + front)
    with pytest.raises(InputError, match=r"(?s)--topic.*/down/image .* 2 messages.*/front/image/"):
        open_recording(bag)
    assert numbers_of(open_recording(bag, topic="down/image")) == [0, 1]
    assert numbers_of(open_recording(bag, topic="/front/image")) == [7]
    with pytest.raises(InputError, match=r"(?s)no images on '/rear'.*/down/image"):
        open_recording(bag, topic="/rear")


def test_depth_and_our_own_debug_pictures_are_not_cameras(tmp_path, caplog):
    jpeg = compressed(encoded(numbered(9)))
    others = [
        ("/camera/depth/image", EPOCH, raw(np.ones((4, 4), "<u2"), "16UC1")),
        ("/camera/image/compressed", EPOCH, jpeg),
        ("/captioner/debug_image/compressed", EPOCH, jpeg),
    ]
    bag = write_bag(tmp_path / "rgbd", others + camera([0, 1]))
    assert numbers_of(open_recording(bag)) == [0, 1]
    assert "using /camera/image" in caplog.text


def test_a_depth_topic_is_refused_by_topic_and_format(tmp_path):
    depth = compressed(bytes(12) + encoded(numbered(0), "PNG"), "16UC1; compressedDepth png")
    bag = write_bag(tmp_path / "depth", [("/range", EPOCH, depth)])
    with pytest.raises(InputError, match="/range: '16UC1; compressedDepth png' is a depth image"):
        list(open_recording(bag))


def test_a_bag_with_no_image_topic_lists_its_topics(tmp_path):
    bag = write_bag(tmp_path / "gps", [("/fix", EPOCH, fix(EPOCH, 47.0))])
    with pytest.raises(InputError, match=r"(?s)no image topic.*/fix .*NavSatFix"):
        open_recording(bag)


def test_a_file_that_is_no_bag(tmp_path):
    (tmp_path / "a.mcap").write_text("<html>")
    with pytest.raises(InputError, match=r"a\.mcap: cannot be read as a bag: it is not an MCAP"):
        open_recording(tmp_path)


def test_broken_frames_are_counted_with_few_warnings(tmp_path, caplog):
    empty = raw(np.zeros((480, 640), "<u2"), "16UC1", data=np.zeros(0, np.uint8))
    broken = [("/camera/image", EPOCH, empty)] * 25
    recording = open_recording(
        write_bag(tmp_path / "a", broken + camera([0]) + broken + camera([1]))
    )
    assert numbers_of(recording) == [0, 1]
    assert recording.skipped == 50
    assert len(caplog.records) == 4
    assert "frame #0 of /camera/image: 640x480 16UC1 image has 0 bytes" in caplog.text


def test_zero_stamps_take_the_log_time_with_one_warning(tmp_path, caplog):
    messages = [("/fix", EPOCH, fix(0, 47.0))]
    messages += [("/image", EPOCH + n, raw(numbered(n))) for n in range(3)]
    frames = list(open_recording(write_bag(tmp_path / "a", messages)))
    assert [frame.stamp for frame in frames] == [EPOCH, EPOCH + 1, EPOCH + 2]
    assert [frame.position and frame.position.latitude for frame in frames] == [47.0, 47.0, None]
    assert len(caplog.records) == 1


@pytest.mark.parametrize("storage", ["mcap", "sqlite3"])
@pytest.mark.parametrize("jump", [-5, 10**8])
@pytest.mark.parametrize("log_jumps_too", [True, False])
def test_a_clock_jump_keeps_order_and_positions(tmp_path, storage, jump, log_jumps_too):
    messages = []
    for number in range(20):
        stamp = EPOCH + number + jump * (number >= 10)
        logged = stamp if log_jumps_too else EPOCH + number
        messages.append(("/fix", logged, fix(stamp, 40.0 + number)))
        messages.append(("/image", logged, raw(numbered(number), stamp=stamp)))
    frames = list(open_recording(write_bag(tmp_path / "a", messages, storage)))
    assert numbers_of(frames) == list(range(20))
    assert [frame.position and frame.position.latitude for frame in frames] == [*range(40, 60)]


def test_the_aircrafts_own_fix_and_pose_are_chosen(tmp_path):
    messages = [
        ("/uav2/mavros/global_position/global", EPOCH, fix(EPOCH, 1.0)),
        ("/uav1/mavros/global_position/raw/fix", EPOCH, fix(EPOCH, 2.0)),
        ("/uav1/mavros/global_position/global", EPOCH, fix(EPOCH, 3.0)),
        ("/uav1/mavros/setpoint_position/local", EPOCH, pose(EPOCH, 0)),
        ("/uav1/mavros/vision_pose/pose", EPOCH, pose(EPOCH, 10)),
        ("/uav1/mavros/local_position/pose", EPOCH, pose(EPOCH, 60)),
        *camera([0], "/uav1/camera/image"),
    ]
    [frame] = open_recording(write_bag(tmp_path / "a", messages))
    assert frame.position == Position(3.0, 8.0, 500.0, "ellipsoid", 30.0)


@pytest.mark.parametrize("storage", ["mcap", "sqlite3"])
def test_px4_positions_are_read_by_the_bags_own_definitions(tmp_path, storage):
    east = np.array([0.5**0.5, 0, 0, 0.5**0.5], np.float32)
    messages = [
        ("/fmu/out/global", EPOCH, px4("VehicleGlobalPosition", 12, 47.0, 8.0, 450.0, True)),
        ("/fmu/out/attitude", EPOCH, px4("VehicleAttitude", 12, east)),
        *camera([0]),
    ]
    [frame] = open_recording(write_bag(tmp_path / "a", messages, storage))
    assert frame.position == Position(47.0, 8.0, 450.0, "sea", 90.0)


@pytest.mark.parametrize(("storage", "compression"), [("mcap", None), ("sqlite3", "file")])
def test_a_long_bag_takes_no_more_memory_than_three_frames(tmp_path, storage, compression):
    image = numbered(0, 960, 540)
    messages = [("/image", EPOCH + n / 30, raw(image, stamp=EPOCH + n / 30)) for n in range(40)]
    messages += [("/fix", EPOCH + 1, fix(EPOCH + 1, 47.0))]
    recording = open_recording(write_bag(tmp_path / "a", messages, storage, compression))
    tracemalloc.start()
    count = sum(1 for _ in recording)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 40
    assert peak < 3 * image.nbytes
