"""Reads captions from a log, JSON lines or a bag, and gives each of them the form of a log."""

import codecs
import io
import logging
import os
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from uav_change_caption.errors import InputError
from uav_change_caption.store.database import CaptionLog
from uav_change_caption.store.records import MAX_RECEIVED_BYTES, Entry, Record, read_record
from uav_change_caption.store.rosbag import BAG_SUFFIXES, read_records
from uav_change_caption.textfiles import open_binary

logger = logging.getLogger(__name__)

STANDARD_INPUT = "-"
SILENT_AFTER_S = 10.0
NO_CAPTIONER = "NO CAPTIONER"
MAX_WARNINGS = 5
_MAX_LINE = 2 * MAX_RECEIVED_BYTES


def open_captions(path: str | Path) -> CaptionLog:
    """Return all the captions at `path`. Raises InputError if there are none."""
    feed = Feed(path, follow=False)
    feed.wait()
    feed.require_captions()
    return feed.log


class Cursor:
    """Reads a log as it grows, and from the start again when another file takes its place."""

    def __init__(self, log: CaptionLog, after: int = 0) -> None:
        self.generation = log.generation
        self._log = log
        self._after = after

    def read(self) -> list[Entry]:
        """Return the next page of entries. Raises LogError."""
        entries = self._log.entries(self._after)
        while self.generation != (generation := self._log.generation):
            self.generation, self._after = generation, 0
            entries = self._log.entries()
        if entries:
            self._after = entries[-1].id
        return entries


class Feed:
    """Captions from a file. With `follow`, each `poll` adds to `log` what the file has gained.

    A record that cannot be read is skipped with a warning. Standard input is read as it
    comes, until it ends.
    """

    def __init__(self, path: str | Path, follow: bool) -> None:
        self.name = "standard input" if path == STANDARD_INPUT else str(path)
        self._path = Path(path).expanduser()
        self.is_followed = follow and path != STANDARD_INPUT
        self._reader: threading.Thread | None = None
        self._is_text = False
        self._seen: set[int] = set()
        self._faults: list[str] = []
        self._version: tuple[int, int] | None = None
        self._changed_at = time.monotonic()

        if path == STANDARD_INPUT:
            self.log = CaptionLog()
            self._reader = threading.Thread(target=self._read_input, name="input", daemon=True)
            self._reader.start()
        elif self._path.is_dir() or self._path.suffix.lower() in BAG_SUFFIXES:
            self.log = CaptionLog()
            self.is_followed = False
            self._read_bag()
        elif _is_database(self._path):
            self.log = CaptionLog(self._path, create=False)
        else:
            self.log = CaptionLog()
            self._is_text = True
            self._read_file()
        if self._faults and not self._reader:
            self.require_captions()

    @property
    def is_live(self) -> bool:
        """Whether captions are to be expected as they are made."""
        return self.is_followed or self._reader is not None

    @property
    def is_finished(self) -> bool:
        return not self._reader.is_alive() if self._reader else not self.is_followed

    def poll(self) -> None:
        if self.is_followed and self._has_changed() and self._is_text:
            self._read_file()

    def wait(self) -> None:
        if self._reader:
            self._reader.join()

    def health(self) -> str:
        """What can be told of the captioner, which touches its log for as long as it lives."""
        if not (self.is_followed and self.log.path):
            return "relay up"
        is_silent = time.monotonic() - self._changed_at > SILENT_AFTER_S
        return NO_CAPTIONER if is_silent else "ok"

    def require_captions(self) -> None:
        if not self.log.rows():
            cause = f" ({self._faults[0]})" if self._faults else ""
            raise InputError(f"{self.name}: holds no captions{cause}")

    def _has_changed(self) -> bool:
        try:
            status = self._path.stat()
        except OSError:  # being replaced
            return False
        version = (status.st_mtime_ns, status.st_size)
        if version == self._version:
            return False
        self._version, self._changed_at = version, time.monotonic()
        return True

    def _read_file(self) -> None:
        # Reading it all again, and skipping the lines seen, copes with any rewriting.
        captions = []
        with open_binary(self._path) as file:
            is_wide = file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
            file.seek(0)
            text = io.TextIOWrapper(file, "utf-16" if is_wide else "utf-8-sig", errors="replace")
            for number, line in enumerate(_lines(text), 1):
                may_grow = self.is_followed and not line.endswith("\n")
                if hash(line) not in self._seen:
                    self._seen.add(hash(line))
                    captions += self._parse(line, f"line {number}", quietly=may_grow)
        self.log.add(captions)
        self._warn()

    def _read_input(self) -> None:
        # Not sys.stdin, whose lock this thread would hold while the interpreter exits.
        with open(os.dup(sys.stdin.fileno()), encoding="utf-8-sig", errors="replace") as text:  # noqa: PTH123
            for number, line in enumerate(_lines(text), 1):
                self.log.add(self._parse(line, f"line {number}"))
                self._warn()

    def _read_bag(self) -> None:
        records = enumerate(read_records(self._path), 1)
        self.log.add([c for n, record in records for c in self._parse(record, f"message {n}")])
        self._warn()

    def _parse(self, record: str, place: str, quietly: bool = False) -> list[Record]:
        record = record.strip("\0\x1a\ufeff \t\r\n")  # a power cut can leave zeros
        try:
            return [read_record(record)] if record else []
        except InputError as error:
            if not quietly:
                self._faults.append(f"{place}: {error}")
            return []

    def _warn(self) -> None:
        if not self.log.last_id():  # the first fault will be part of the one error
            del self._faults[MAX_WARNINGS:]
            return
        for fault in self._faults[:MAX_WARNINGS]:
            logger.warning("%s: skipped %s", self.name, fault)
        if len(self._faults) > MAX_WARNINGS:
            logger.warning("%s: skipped %d more", self.name, len(self._faults) - MAX_WARNINGS)
        self._faults.clear()


def _is_database(path: Path) -> bool:
    if path.exists() and not path.is_file():
        raise InputError(f"{path}: is not a plain file; for a pipe, give - for standard input")
    with open_binary(path) as file:
        return file.read(16) == b"SQLite format 3\0"


def _lines(text: IO[str]) -> Iterator[str]:
    """Yield each line, or only the start of one that is too long."""
    while line := text.readline(_MAX_LINE):
        rest = line
        while len(rest) == _MAX_LINE and not rest.endswith("\n"):
            rest = text.readline(_MAX_LINE)
        yield line if rest is line else f"{line}\n"
