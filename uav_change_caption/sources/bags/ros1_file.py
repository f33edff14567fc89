"""ROS 1 bag files, after https://wiki.ros.org/Bags/Format/2.0."""

import io
import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

from rosbags.rosbag1.reader import Header, RecordType

from uav_change_caption.sources.bags.storage import (
    ChunkedStorage,
    Contents,
    Message,
    Topic,
    decompressed_chunk,
    read_exactly,
)

MAGIC = b"#ROSBAG V2.0\n"


class Ros1File(ChunkedStorage):
    def _read_index(self, file: BinaryIO) -> Contents | None:
        file.seek(len(MAGIC))
        bag = Header.read(file, RecordType.BAGHEADER)
        contents, starts = Contents(), []
        with suppress(Exception):
            file.seek(bag.get_uint64("index_pos"))  # 0 until the recorder closes the bag
            for header, size in _walk(file):
                if header.get_uint8("op") == RecordType.CONNECTION:
                    contents.counts[self._declare(header, read_exactly(file, size))] += 0
                    continue
                for connection, count in struct.iter_unpack("<II", read_exactly(file, size)):
                    contents.counts[self._topics[connection]] += count
                starts.append(header.get_time("start_time") / 1e9)
        if not bag.get_uint64("index_pos") or len(starts) != bag.get_uint32("chunk_count"):
            self.damage = "it has no index"
            return None
        contents.start = min(starts, default=None)
        return contents

    def _declare(self, header: Header, data: bytes) -> Topic:
        fields = Header.read(io.BytesIO(struct.pack("<I", len(data)) + data))
        topic = Topic(header.get_string("topic"), fields.get_string("type"), "ros1")
        self._topics[header.get_uint32("conn")] = topic
        return topic

    def _messages(self, file: BinaryIO) -> Iterator[Message]:
        file.seek(len(MAGIC))
        return self._messages_in(file)

    def _messages_in(self, stream: BinaryIO, end: float = float("inf")) -> Iterator[Message]:
        for header, size in _walk(stream, end):
            kind = header.get_uint8("op")
            if kind == RecordType.CONNECTION:
                self._declare(header, read_exactly(stream, size))
            elif kind == RecordType.MSGDATA:
                if topic := self._topics.get(header.get_uint32("conn")):
                    yield topic, header.get_time("time") / 1e9, stream, size
            elif kind == RecordType.CHUNK:
                with self._surviving_damage():  # the next chunk may be sound
                    yield from self._chunk(stream, header.get_string("compression"), size)

    def _chunk(self, file: BinaryIO, compression: str, size: int) -> Iterator[Message]:
        # The chunk that was being written has size 0, and runs to the end of the file.
        if compression == "none":
            return self._messages_in(file, file.tell() + size)
        return self._messages_in(
            decompressed_chunk(file, size or self.path.stat().st_size, compression)
        )


def _walk(stream: BinaryIO, end: float = float("inf")) -> Iterator[tuple[Header, int]]:
    """Yield each record's header and its data's size, with the stream at that data."""
    position = stream.tell()
    while position < end:
        stream.seek(position)
        length = stream.read(4)
        if not length:
            return
        fields = read_exactly(stream, int.from_bytes(length, "little"))
        size = int.from_bytes(read_exactly(stream, 4), "little")
        position = stream.tell() + size
        yield Header.read(io.BytesIO(length + fields)), size
