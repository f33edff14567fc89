"""H.264 and H.265 in a bag."""

import sqlite3
from contextlib import closing
from functools import cache

import cv2
import numpy as np
import pytest
from recordings import EPOCH, ROS2, compressed, difference, fix, header, write_bag
from rosbags.typesys import get_types_from_msg
from video_streams import encode

from uav_change_caption.errors import InputError
from uav_change_caption.sources import open_recording
from uav_change_caption.vision.ros_video import VIDEO_TYPES

for _name, _fields in VIDEO_TYPES.items():
    ROS2.register(get_types_from_msg(_fields, _name))

_NOISE = np.random.default_rng(0).integers(0, 255, (12, 48, 3), np.uint8)
_GROUND = cv2.resize(_NOISE, (384, 96), interpolation=cv2.INTER_CUBIC)
IMAGES = [_GROUND[:, 6 * n : 6 * n + 128] for n in range(40)]


def image(stamp, data, label):
    return ROS2.types["sensor_msgs/msg/Image"](header(stamp), 0, 0, label, 0, 0, data)


def foxglove(stamp, data, label):
    return ROS2.types["foxglove_msgs/msg/CompressedVideo"](header(stamp).stamp, "", data, label)


def ffmpeg(stamp, data, label):
    kind = ROS2.types["ffmpeg_image_transport_msgs/msg/FFMPEGPacket"]
    return kind(header(stamp), 128, 96, label, 0, 0, False, data)


def h264_packet(stamp, data, _):
    return ROS2.types["h264_msgs/msg/Packet"](header(stamp), 0, data)


def compressed_image(stamp, data, label):
    return compressed(data, label, stamp=stamp)


@cache
def packets(codec="h264", params="bframes=0"):
    return encode(IMAGES, codec, params)


def bag_of(folder, sent, make=image, label="h264", storage="mcap"):
    messages = [("/fix", EPOCH + n, fix(EPOCH + n, 10 + n / 100)) for n in range(5)]
    for index, (number, data) in enumerate(sent):
        message = make(EPOCH + number / 10, np.frombuffer(data, np.uint8), label)
        messages.append(("/camera/video", EPOCH + 4 * index / len(sent), message))
    return write_bag(folder / "bag", sorted(messages, key=lambda message: message[1]), storage)


def sound_numbers(recording):
    """Return each frame's number by its stamp, having checked its picture and its place."""
    numbers = []
    for frame in recording:
        numbers.append(round((frame.stamp - EPOCH) * 10))
        assert difference(frame.image, IMAGES[numbers[-1]]) < 12
        assert frame.position.latitude == pytest.approx(10 + numbers[-1] / 1000)
    return numbers


@pytest.mark.parametrize(
    ("make", "label", "codec"),
    [
        (image, "h264", "h264"),
        (image, "", "h264"),
        (image, "H265", "hevc"),
        (compressed_image, "h264", "h264"),
        (compressed_image, "hevc", "hevc"),
        (foxglove, "h264", "h264"),
        (foxglove, "h265", "hevc"),
        (ffmpeg, "libx264", "h264"),
        (ffmpeg, "hevc;yuv420p;bgr8;bgr8", "hevc"),
        (h264_packet, None, "h264"),
    ],
)
def test_each_message_that_drivers_use(tmp_path, make, label, codec):
    recording = open_recording(bag_of(tmp_path, packets(codec, "bframes=2"), make, label))
    assert sound_numbers(recording) == list(range(40))
    assert not recording.skipped


@pytest.mark.parametrize("make", [foxglove, ffmpeg])
def test_a_humble_bag_has_no_definitions(tmp_path, make):
    bag = bag_of(tmp_path, packets(), make, storage="sqlite3")
    with closing(sqlite3.connect(bag / "bag.db3")) as database:
        database.execute("DROP TABLE message_definitions")
    assert sound_numbers(open_recording(bag)) == list(range(40))


@pytest.mark.parametrize("codec", ["h264", "hevc"])
def test_a_frame_may_span_messages(tmp_path, codec):
    pieces = [(n, data[i : i + 90]) for n, data in packets(codec) for i in range(0, len(data), 90)]
    assert sound_numbers(open_recording(bag_of(tmp_path, pieces, label=codec))) == list(range(40))


SCALING_LIST = "cqm4iy=6,13,20,28,13,20,28,32,20,28,32,37,28,32,37,40"


@pytest.mark.parametrize(
    ("codec", "params"),
    [("h264", "bframes=0"), ("h264", f"bframes=0:slices=2:{SCALING_LIST}"), ("hevc", "bframes=0")],
)
@pytest.mark.parametrize(("lost", "until"), [([0, 1, 2], 10), ([14], 20), ([20], 30)])
def test_joining_late_or_a_loss_costs_frames_until_a_key_frame(
    tmp_path, codec, params, lost, until
):
    sent = [packet for packet in packets(codec, params) if packet[0] not in lost]
    recording = open_recording(bag_of(tmp_path, sent, label=codec))
    assert sound_numbers(recording) == [*range(lost[0]), *range(until, 40)]
    assert recording.skipped == until - lost[-1] - 1


def test_a_stream_with_rolling_refresh_and_no_key_frames_recovers_too(tmp_path):
    sent = [p for p in packets("h264", "bframes=0:intra-refresh=1:ref=1") if p[0] != 14]
    numbers = sound_numbers(open_recording(bag_of(tmp_path, sent)))
    assert numbers[:14] + numbers[-10:] == [*range(14), *range(30, 40)]


def test_start_and_end_between_key_frames(tmp_path):
    recording = open_recording(bag_of(tmp_path, packets()), start=2.5, end=2.8)
    assert (sound_numbers(recording), recording.skipped) == ([25, 26, 27], 0)


def test_video_that_cannot_be_decoded_says_why(tmp_path):
    with pytest.raises(InputError, match=r"'av1' is not H\.264 or H\.265"):
        list(open_recording(bag_of(tmp_path / "a", packets(), foxglove, "av1")))
    with pytest.raises(InputError, match="it needs a key frame"):
        list(open_recording(bag_of(tmp_path / "b", packets()[1:10])))


@pytest.mark.parametrize("codec", ["h264", "hevc"])
def test_damage_anywhere_spares_the_last_group_of_frames(tmp_path, codec):
    random = np.random.default_rng(0)
    for attempt in range(8):
        sent = list(packets(codec))
        for index in random.integers(0, 29, 3):
            number, data = sent[index]
            sent[index] = (number, data[: random.integers(len(data))] + random.bytes(20))
        frames = list(open_recording(bag_of(tmp_path / str(attempt), sent, label=codec)))
        assert [frame.source for frame in frames[-10:]] == [f"#{n}" for n in range(30, 40)]
