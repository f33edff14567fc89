"""MCAP files, after https://mcap.dev/spec."""

import io
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from mcap.data_stream import ReadDataStream
from mcap.opcode import Opcode
from mcap.reader import SeekingReader
from mcap.records import Channel, Schema

from uav_change_caption.sources.bags.storage import (
    MAX_RECORD_BYTES,
    ChunkedStorage,
    Contents,
    Message,
    Topic,
    decompressed_chunk,
    read_exactly,
)

MAGIC = b"\x89MCAP0\r\n"

_RECORD = struct.Struct("<BQ")  # opcode, length
_MESSAGE = struct.Struct("<HIQQ")  # channel, sequence, log time, publish time
_CHUNK = struct.Struct("<QQQII")  # first and last log time, size, CRC, compression's length


class McapFile(ChunkedStorage):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._schemas: dict[int, Schema] = {}

    def _read_index(self, file: BinaryIO) -> Contents | None:
        summary = SeekingReader(file, record_size_limit=MAX_RECORD_BYTES).get_summary()
        if not (summary and summary.statistics and summary.channels and summary.schemas):
            return None
        self._schemas.update(summary.schemas)
        contents = Contents(start=summary.statistics.message_start_time / 1e9)
        counts = summary.statistics.channel_message_counts
        for channel in summary.channels.values():
            contents.counts[self._declare(channel)] += counts.get(channel.id, 0)
        return contents if counts else None

    def _declare(self, channel: Channel) -> Topic:
        schema = self._schemas.get(channel.schema_id)
        is_msg = schema is not None and schema.encoding in ("ros1msg", "ros2msg")
        self._topics[channel.id] = Topic(
            channel.topic,
            schema.name if schema else "",
            channel.message_encoding,
            schema.data.decode(errors="replace") if schema and is_msg else "",
        )
        return self._topics[channel.id]

    def _messages(self, file: BinaryIO) -> Iterator[Message]:
        file.seek(len(MAGIC))
        for opcode, size in _walk(file):
            if opcode == Opcode.FOOTER:
                return
            if opcode == Opcode.CHUNK:
                with self._surviving_damage():  # the next chunk may be sound
                    yield from self._chunk(file)
            else:
                yield from self._record(file, opcode, size)

    def _chunk(self, file: BinaryIO) -> Iterator[Message]:
        _, _, size, _, name_size = _CHUNK.unpack(read_exactly(file, _CHUNK.size))
        compression = read_exactly(file, name_size).decode()
        stored_size = int.from_bytes(read_exactly(file, 8), "little")
        stream = decompressed_chunk(file, stored_size, compression) if compression else file
        for opcode, record_size in _walk(stream, stream.tell() + size):
            yield from self._record(stream, opcode, record_size)

    def _record(self, stream: BinaryIO, opcode: int, size: int) -> Iterator[Message]:
        if opcode == Opcode.MESSAGE:
            channel, _, logged_ns, _ = _MESSAGE.unpack(read_exactly(stream, _MESSAGE.size))
            if channel in self._topics:
                yield self._topics[channel], logged_ns / 1e9, stream, size - _MESSAGE.size
        elif opcode == Opcode.SCHEMA:
            schema = Schema.read(ReadDataStream(io.BytesIO(read_exactly(stream, size))))
            self._schemas[schema.id] = schema
        elif opcode == Opcode.CHANNEL:
            self._declare(Channel.read(ReadDataStream(io.BytesIO(read_exactly(stream, size)))))


def _walk(stream: BinaryIO, end: float = float("inf")) -> Iterator[tuple[int, int]]:
    """Yield each record's opcode and size, with the stream at its body."""
    position = stream.tell()
    while position < end:
        stream.seek(position)
        opcode, size = _RECORD.unpack(read_exactly(stream, _RECORD.size))
        position += _RECORD.size + size
        if opcode == 0 or position > end:  # after a power cut, a file often ends in zeros
            raise ValueError("a record is not valid")
        yield opcode, size
