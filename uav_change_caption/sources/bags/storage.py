"""What the storage formats have in common."""

import bz2
import io
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import lz4.frame
import zstandard

MAX_RECORD_BYTES = 2**30
ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"

_DECOMPRESSORS: dict[str, Callable[[BinaryIO], Any]] = {
    "zstd": lambda file: zstandard.ZstdDecompressor().stream_reader(file, read_across_frames=True),
    "lz4": lz4.frame.open,
    "bz2": bz2.open,
}


@dataclass(frozen=True)
class Topic:
    name: str
    type: str  # as in sensor_msgs/msg/Image
    serialisation: str  # cdr or ros1; others cannot be read
    definition: str = field(default="", compare=False)  # .msg text, where the bag stores it

    @property
    def kind(self) -> str:
        return self.type.rpartition("/")[2]


class Record(NamedTuple):
    topic: Topic
    logged: float  # seconds
    data: bytes


@dataclass
class Contents:
    counts: Counter[Topic] = field(default_factory=Counter)
    start: float | None = None  # when the first message was logged

    def add(self, topic: Topic, logged: float) -> None:
        self.counts[topic] += 1
        if self.start is None:
            self.start = logged


class Storage(ABC):
    """One uncompressed file of a bag. Damage is noted in `damage`, and never raised."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.damage: str | None = None

    @abstractmethod
    def contents(self) -> Contents:
        """List the topics, from the index where there is one."""

    @abstractmethod
    def records(self, topics: Collection[Topic]) -> Iterator[Record]:
        """Yield messages in the order of their recording."""

    @contextmanager
    def _surviving_damage(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # each decompressor and parser has kinds of its own
            self.damage = self.damage or str(error) or type(error).__name__


Message = tuple[Topic, float, BinaryIO, int]
"""A message's topic and log time, a stream that stands at its data, and the data's size."""


class ChunkedStorage(Storage):
    """A file that is a run of records, with an index at its end if it was closed."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._topics: dict[int, Topic] = {}

    def contents(self) -> Contents:
        with suppress(Exception), self.path.open("rb") as file:  # whatever the fault, do without
            if contents := self._read_index(file):
                return contents
        contents = Contents()
        with self._surviving_damage(), self.path.open("rb") as file:
            for topic, logged, _, _ in self._messages(file):
                contents.add(topic, logged)
        contents.counts.update(dict.fromkeys(self._topics.values(), 0))
        return contents

    def records(self, topics: Collection[Topic]) -> Iterator[Record]:
        with self._surviving_damage(), self.path.open("rb") as file:
            with suppress(Exception):  # it declares the topics even if their chunk is damaged
                self._read_index(file)
            for topic, logged, stream, size in self._messages(file):
                if topic in topics:
                    with self._surviving_damage():
                        yield Record(topic, logged, read_exactly(stream, size))

    @abstractmethod
    def _read_index(self, file: BinaryIO) -> Contents | None: ...

    @abstractmethod
    def _messages(self, file: BinaryIO) -> Iterator[Message]: ...


def read_exactly(stream: BinaryIO, size: int) -> bytes:
    if not 0 <= size <= MAX_RECORD_BYTES:
        raise ValueError(f"a record is over the limit of {MAX_RECORD_BYTES // 2**30} GB")
    data = stream.read(size)
    if len(data) < size:
        raise EOFError("it ends in mid-record")
    return data


def decompressed_chunk(file: BinaryIO, size: int, compression: str) -> BinaryIO:
    """Open the next `size` bytes as a forward-only stream, which gives all it can of a cut one."""
    if compression not in _DECOMPRESSORS:
        raise ValueError(f"unknown compression {compression[:20]!r}")
    return _DECOMPRESSORS[compression](io.BytesIO(file.read(min(size, MAX_RECORD_BYTES))))
