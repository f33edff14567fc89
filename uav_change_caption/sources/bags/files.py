"""Finds a bag's files, and opens each whatever its format and compression."""

import re
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

import zstandard

from uav_change_caption.errors import InputError
from uav_change_caption.sources.bags import mcap_file, ros1_file, sqlite_file
from uav_change_caption.sources.bags.storage import ZSTD_MAGIC, Contents, Storage
from uav_change_caption.textfiles import open_binary

_FORMATS: dict[bytes, type[Storage]] = {
    mcap_file.MAGIC: mcap_file.McapFile,
    ros1_file.MAGIC: ros1_file.Ros1File,
    sqlite_file.MAGIC: sqlite_file.SqliteFile,
}
_SPLIT_NAME = re.compile(r"(.*)_(0|[1-9]\d{0,3})\.[a-z3.]+")  # name_0.db3, name_1.db3.zstd
_ROS1_DATE = re.compile(r"_?\d{4}(-\d\d){5}$")  # differs between the parts of a ROS 1 bag


def without_twins(files: list[Path]) -> list[Path]:
    """Playing a compressed bag, or a crash, leaves a file beside its compressed copy."""
    return [
        file for file in files if not (file.suffix == ".zstd" and file.with_suffix("") in files)
    ]


def part_numbers(files: list[Path]) -> list[int] | None:
    """Return each file's number if they are the parts of one split bag."""
    matches = [match for file in files if (match := _SPLIT_NAME.fullmatch(file.name))]
    names = {_ROS1_DATE.sub("", match[1]) for match in matches}
    numbers = [int(match[2]) for match in matches]
    return numbers if len(names) == 1 and len(set(numbers)) == len(files) else None


def read_contents(file: Path) -> tuple[Contents, str | None]:
    """Return what a file holds, and the damage that showed while looking."""
    try:
        with open_storage(file) as storage:
            return storage.contents(), storage.damage
    except NotABagError as error:
        return Contents(), str(error)


class NotABagError(InputError):
    """A file does not begin as any storage format does."""


@contextmanager
def open_storage(file: Path) -> Iterator[Storage]:
    """Open one file of a bag. One that must be unpacked is unpacked in a temporary folder."""
    with ExitStack() as stack:
        log = sqlite_file.write_ahead_log(file)
        is_whole = True
        if _start_of(file).startswith(ZSTD_MAGIC):
            copy = stack.enter_context(_temporary_file())
            with _explaining_a_full_disk(file):
                is_whole = _decompress(file, copy)
            file = copy
        elif log.is_file() and log.stat().st_size:
            copy = stack.enter_context(_temporary_file())
            with _explaining_a_full_disk(file):
                shutil.copyfile(file, copy)
                shutil.copyfile(log, sqlite_file.write_ahead_log(copy))
            sqlite_file.merge_write_ahead_log(copy)
            file = copy
        storage = _format_of(file)(file)
        if not is_whole:
            storage.damage = "its compressed data breaks off"
        yield storage


def _start_of(file: Path) -> bytes:
    with open_binary(file) as stream:
        return stream.read(16)


def _format_of(file: Path) -> type[Storage]:
    start = _start_of(file)
    for magic, storage in _FORMATS.items():
        if start.startswith(magic):
            return storage
    raise NotABagError("it is not an MCAP, SQLite or ROS 1 bag file" if start else "it is empty")


@contextmanager
def _temporary_file() -> Iterator[Path]:
    with TemporaryDirectory(prefix="uav-caption-") as folder:
        yield Path(folder, "part")


@contextmanager
def _explaining_a_full_disk(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            f"{file}: cannot unpack it in {gettempdir()} ({error.strerror}); "
            "set TMPDIR to a folder with more room"
        ) from error


def _decompress(file: Path, copy: Path) -> bool:
    """Write all that can be decompressed. Returns False at corrupt data."""
    with file.open("rb") as source, copy.open("wb") as target:
        stream = zstandard.ZstdDecompressor().stream_reader(source, read_across_frames=True)
        try:
            shutil.copyfileobj(stream, target)
        except zstandard.ZstdError:
            return False
    return True
