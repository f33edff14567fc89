"""Reads captions from a bag, and writes a bag of them."""

import logging
import sqlite3
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from rosbags import interfaces
from rosbags.rosbag2 import Writer, WriterError
from rosbags.typesys import Stores, get_typestore

from uav_change_caption.errors import InputError
from uav_change_caption.sources.bags.files import open_storage, without_twins
from uav_change_caption.sources.bags.storage import Record, Topic
from uav_change_caption.sources.bags.topics import deserialise
from uav_change_caption.store.records import Item, caption_of, json_of

logger = logging.getLogger(__name__)

BAG_SUFFIXES = (".mcap", ".db3", ".bag", ".zstd")
JSON_TOPIC = "caption/json"
_STRING = "std_msgs/msg/String"
_TYPED = "uav_change_caption_interfaces/msg/Caption"
_RECORD_START = b'{"schema"'
_UNSET = interfaces.QosTime(0, 0)
_QOS = interfaces.Qos(  # the captioner's, or its subscribers would not hear the bag played
    history=interfaces.QosHistory.KEEP_LAST,
    depth=100,
    reliability=interfaces.QosReliability.RELIABLE,
    durability=interfaces.QosDurability.TRANSIENT_LOCAL,
    deadline=_UNSET,
    lifespan=_UNSET,
    liveliness=interfaces.QosLiveliness.AUTOMATIC,
    liveliness_lease_duration=_UNSET,
    avoid_ros_namespace_conventions=False,
)


def read_records(path: Path) -> Iterator[str]:
    """Yield the JSON of each caption message, also from a bag that was cut short."""
    files = [path]
    if path.is_dir():
        files = without_twins([f for f in path.iterdir() if f.suffix.lower() in BAG_SUFFIXES])
    if not files:
        raise InputError(f"{path}: is a folder with no bag in it")
    has_topic = False
    for file in sorted(files, key=lambda file: (len(file.name), file.name)):  # _2 before _10
        try:
            with open_storage(file) as storage:
                topics = {topic for topic in storage.contents().counts if _has_captions(topic)}
                has_topic = has_topic or bool(topics)
                yield from map(_json_in, storage.records(topics) if topics else ())
            damage = storage.damage
        except InputError as error:
            if len(files) == 1:
                raise InputError(f"{path}: {str(error).removeprefix(f'{path}: ')}") from error
            damage = str(error)
        if damage:
            logger.warning("%s is cut short or damaged (%s); using what can be read", file, damage)
    if not has_topic:
        raise InputError(f"{path}: has no caption topic; to caption its pictures, use `replay`")


def _has_captions(topic: Topic) -> bool:
    return topic.type == _TYPED or (topic.kind == "String" and topic.name.endswith(JSON_TOPIC))


def _json_in(record: Record) -> str:
    if record.topic.type == _TYPED:  # many bags lack its definition, but it ends in the record
        return record.data[record.data.rfind(_RECORD_START) :].decode(errors="replace")
    try:
        return deserialise(record).data
    except InputError as error:
        return str(error)  # which the caller will find to be no record, and count


def write_bag(items: Iterable[Item], path: Path) -> None:
    """Write the captioner's two String topics, at each caption's capture time."""
    store = get_typestore(Stores.ROS2_HUMBLE)
    try:
        # Version 8 in SQLite is what every ROS 2 release since Humble plays with no plugin.
        with Writer(path, version=8) as bag:
            topics = [
                bag.add_connection(
                    f"/captioner/{name}", _STRING, typestore=store, offered_qos_profiles=[_QOS]
                )
                for name in (JSON_TOPIC, "caption/text")
            ]
            stamp_ns = time.time_ns()
            for item in items:
                caption = caption_of(item)
                stamp = caption.after.stamp
                if stamp is not None and 0 <= stamp < 2**32:
                    stamp_ns = round(stamp * 1e6) * 1000
                else:
                    stamp_ns += 10**9
                texts = (json_of(item), caption.text.encode(errors="replace").decode())
                for topic, text in zip(topics, texts, strict=True):
                    bag.write(
                        topic, stamp_ns, store.serialize_cdr(store.types[_STRING](text), _STRING)
                    )
    except (WriterError, sqlite3.Error) as error:
        raise InputError(f"{path}: cannot write a bag: {error}") from error
