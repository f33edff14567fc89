"""Chooses a bag's camera topic, and deserialises messages."""

import logging
import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import zstandard
from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

from uav_change_caption.errors import InputError
from uav_change_caption.sources.bags.storage import MAX_RECORD_BYTES, ZSTD_MAGIC, Record, Topic
from uav_change_caption.vision.ros_video import VIDEO_TYPES

logger = logging.getLogger(__name__)

IMAGE_TYPES = ("Image", "CompressedImage", "CompressedVideo", "FFMPEGPacket")

_BUILT_IN_TYPES = {"cdr": Stores.ROS2_HUMBLE, "ros1": Stores.ROS1_NOETIC}
_HEADER_TYPES = ("std_msgs/msg/Header", "builtin_interfaces/msg/Time")
_NOT_A_CAMERA = re.compile(r"depth(?!_camera|ai)|disparity|/debug_image", re.IGNORECASE)
_TRANSPORT = re.compile(r"/(compressed|zstd|ffmpeg|foxglove|h26[45])$")


def choose_camera(counts: Counter[Topic], name: str | None, bag: Path) -> Topic:
    """Return the named image topic, or the only camera's. Raises InputError with the choices."""
    images = [topic for topic in counts if _is_camera(topic) and is_readable(topic)]
    recorded = [topic for topic in images if counts[topic]]
    if not recorded:
        topics = f"its topics are:{_listed(counts, counts)}" if counts else "it has no topics"
        raise InputError(f"{bag}: has no image topic with messages; {topics}")
    if name is not None:
        wanted = name.strip("/")
        for topic in sorted(recorded, key=lambda topic: len(topic.name)):  # itself, then a twin
            if wanted in (topic.name.strip("/"), _TRANSPORT.sub("", topic.name).strip("/")):
                return topic
        raise InputError(
            f"{bag}: has no images on '{name}'; its image topics are:{_listed(images, counts)}"
        )
    cameras = [topic for topic in recorded if not _NOT_A_CAMERA.search(topic.name)] or recorded
    if len({_TRANSPORT.sub("", topic.name) for topic in cameras}) > 1:
        raise InputError(
            f"{bag}: has several cameras; choose one with --topic:{_listed(recorded, counts)}"
        )
    camera = max(cameras, key=lambda topic: (counts[topic], topic.kind == "Image"))
    if len(recorded) > 1:
        logger.warning("%s has %d image topics; using %s", bag, len(recorded), camera.name)
    return camera


def deserialise(record: Record) -> Any:
    """Return the record's message, whose arrays share its memory. Raises InputError."""
    topic, data = record.topic, record.data
    store = _store_for(topic.serialisation, _type_name(topic), topic.definition)
    assert store is not None
    try:
        if topic.serialisation == "ros1":
            return store.deserialize_ros1(data, _type_name(topic))
        if data.startswith(ZSTD_MAGIC):  # compressed by message, whatever the metadata says
            if zstandard.frame_content_size(data) > MAX_RECORD_BYTES:
                raise ValueError(f"over the limit of {MAX_RECORD_BYTES // 2**30} GB")
            data = zstandard.decompress(data, MAX_RECORD_BYTES)
        return store.deserialize_cdr(memoryview(data), _type_name(topic))
    except Exception as error:  # generated code, which raises many kinds on damaged data
        raise InputError(f"the message is damaged ({error})") from error


def _type_name(topic: Topic) -> str:
    return f"{topic.type.partition('/')[0]}/msg/{topic.kind}"  # ROS 1 has no "msg"


def _is_camera(topic: Topic) -> bool:
    return topic.kind in IMAGE_TYPES or _type_name(topic) in VIDEO_TYPES


def is_readable(topic: Topic) -> bool:
    return _store_for(topic.serialisation, _type_name(topic), topic.definition) is not None


@cache
def _built_in_store(serialisation: str) -> Typestore:
    return get_typestore(_BUILT_IN_TYPES[serialisation])


@cache
def _store_for(serialisation: str, type_name: str, definition: str) -> Typestore | None:
    """Standard types are built in. Others change with their releases, so the bag's come first."""
    if serialisation not in _BUILT_IN_TYPES:
        return None
    built_in = _built_in_store(serialisation)
    if type_name in built_in.types:
        return built_in
    definition = definition or VIDEO_TYPES.get(type_name, "")
    if not definition:
        return None
    store = get_typestore(Stores.EMPTY)
    try:
        common = {name: built_in.fielddefs[name] for name in _HEADER_TYPES}
        store.register(common | get_types_from_msg(definition, type_name))
    except Exception:  # a definition that does not parse leaves the type unknown
        return None
    return store


def _listed(topics: Iterable[Topic], counts: Counter[Topic]) -> str:
    return "".join(
        f"\n  {topic.name}  ({topic.type}, {counts[topic]} messages)"
        for topic in sorted(topics, key=lambda topic: topic.name)
    )
