"""The caption log: one SQLite file of captions and keyframe pictures, on board or on the ground."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from uav_change_caption.caption import Caption
from uav_change_caption.errors import CaptionError, InputError

VERSION = 1
APPLICATION_ID = int.from_bytes(b"UAVC", "big")
MAX_RECORD_BYTES = 64_000
MAX_NAME_LENGTH = 200
MAX_NUMBER = 2**53 - 1  # the largest that a browser counts exactly
PAGE_ROWS = 1000

_TABLES = (
    """CREATE TABLE captions (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        aircraft TEXT NOT NULL, camera TEXT NOT NULL, run TEXT NOT NULL, seq INTEGER NOT NULL,
        made REAL NOT NULL, record TEXT NOT NULL,
        UNIQUE (aircraft, camera, run, seq))""",
    """CREATE TABLE pictures (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        aircraft TEXT NOT NULL, camera TEXT NOT NULL, run TEXT NOT NULL, keyframe INTEGER NOT NULL,
        jpeg BLOB NOT NULL,
        UNIQUE (aircraft, camera, run, keyframe))""",
)
_OF_RUN = "aircraft = ? AND camera = ? AND run = ?"


class LogError(CaptionError):
    """The log cannot be opened, read or written."""


class Run(NamedTuple):
    """One camera of one aircraft, from a start of the captioner to its end."""

    aircraft: str
    camera: str
    run: str

    @classmethod
    def of(cls, caption: Caption) -> "Run":
        return cls(caption.aircraft, caption.camera, caption.run)


class Entry(NamedTuple):
    id: int  # grows with each caption added
    made: float  # when the caption was made, in Unix seconds on this computer's clock
    caption: Caption


def default_log(name: str) -> str:
    state = os.environ.get("XDG_STATE_HOME") or "~/.local/state"
    return f"{state}/uav_change_caption/{name}.sqlite"


def storable(caption: Caption) -> Caption:
    """Return the caption, or raise InputError if it is beyond what a log and a link take."""
    if not all(0 <= n <= MAX_NUMBER for n in (caption.seq, caption.before.id, caption.after.id)):
        raise InputError(f"a caption's seq and keyframe ids must be from 0 to {MAX_NUMBER}")
    for name in Run.of(caption):
        if len(name) > MAX_NAME_LENGTH or name.encode(errors="replace").decode() != name:
            raise InputError(
                f"aircraft, camera and run must be text of at most {MAX_NAME_LENGTH} characters"
            )
    try:
        size = len(caption.to_json())
    except ValueError as error:
        raise InputError("a caption's numbers must be finite") from error
    if size > MAX_RECORD_BYTES:
        raise InputError(f"a caption record is over the limit of {MAX_RECORD_BYTES:,} bytes")
    return caption


class CaptionLog:
    """Holds each caption once. What `add` has returned from is on the disk. Thread-safe.

    With no path the log is in memory. Every method raises LogError.
    """

    def __init__(self, path: str | Path | None = None, *, create: bool = True) -> None:
        self.path = Path(path).expanduser() if path else None
        self._lock = threading.RLock()
        with self._guarded():
            if self.path and create:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            # Readers open it writable too where they may, to undo a write that a power cut broke.
            mode = "rwc" if create else "rw"
            uri = f"{self.path.absolute().as_uri()}?mode={mode}" if self.path else "file::memory:"
            self._db = sqlite3.connect(
                uri, uri=True, timeout=10, isolation_level=None, check_same_thread=False
            )
            try:
                self._prepare(create)
            except BaseException:
                self._db.close()
                raise

    def _prepare(self, create: bool) -> None:
        # With a rollback journal, unlike WAL, the one file is the whole log and can be copied.
        self._db.execute("PRAGMA synchronous = EXTRA")
        if create and self._is_blank():
            with self._transaction():
                if self._is_blank():  # another process may have come first
                    for table in _TABLES:
                        self._db.execute(table)
                    self._db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                    self._db.execute(f"PRAGMA user_version = {VERSION}")
        if self._pragma("application_id") != APPLICATION_ID:
            raise LogError(f"{self.path}: is a database, but not a caption log")
        if (version := self._pragma("user_version")) > VERSION:
            raise LogError(f"{self.path}: is a version {version} log; upgrade uav_change_caption")

    def add(self, captions: Iterable[Caption], ages_s: Iterable[float] = ()) -> None:
        """Add those captions that the log lacks. They were made `ages_s` ago, or else just now."""
        now, ages = time.time(), iter(ages_s)
        rows = [(*Run.of(c), c.seq, now - next(ages, 0), c.to_json()) for c in captions]
        if rows:
            with self._transaction():
                self._db.executemany(
                    "INSERT OR IGNORE INTO captions VALUES (NULL, ?, ?, ?, ?, ?, ?)", rows
                )

    def entries(self, after: int = 0) -> list[Entry]:
        """Return the next PAGE_ROWS entries whose id is over `after`."""
        return self._entries("id > ? ORDER BY id LIMIT ?", (after, PAGE_ROWS))

    def entry(self, entry_id: int) -> Entry | None:
        return next(iter(self._entries("id = ?", (entry_id,))), None)

    def last_id(self) -> int:
        return self._rows("SELECT coalesce(max(id), 0) FROM captions")[0][0]

    def all_entries(self) -> Iterator[Entry]:
        after = 0
        while page := self.entries(after):
            yield from page
            after = page[-1].id

    def held(self, run: Run) -> list[tuple[int, int]]:
        """Return the run's sequence numbers, as ranges that include both their ends."""
        ranges: list[tuple[int, int]] = []
        for (seq,) in self._rows(f"SELECT seq FROM captions WHERE {_OF_RUN} ORDER BY seq", run):
            first = ranges.pop()[0] if ranges and ranges[-1][1] == seq - 1 else seq
            ranges.append((first, seq))
        return ranges

    def add_picture(
        self, run: Run, keyframe: int, jpeg: bytes, budget_bytes: float = float("inf")
    ) -> None:
        """Add a picture, then drop the oldest pictures until the whole log is within budget."""
        with self._transaction():
            self._db.execute(
                "INSERT OR IGNORE INTO pictures VALUES (NULL, ?, ?, ?, ?, ?)",
                (*run, keyframe, jpeg),
            )
            oldest = "DELETE FROM pictures WHERE id = (SELECT min(id) FROM pictures)"
            while self.used_bytes() > budget_bytes and self._db.execute(oldest).rowcount:
                pass

    def picture(self, run: Run, keyframe: int) -> bytes | None:
        query = f"SELECT jpeg FROM pictures WHERE {_OF_RUN} AND keyframe = ?"
        return next((jpeg for (jpeg,) in self._rows(query, (*run, keyframe))), None)

    def used_bytes(self) -> int:
        pages = self._pragma("page_count") - self._pragma("freelist_count")
        return pages * self._pragma("page_size")

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def _entries(self, where: str, values: tuple) -> list[Entry]:
        rows = self._rows(f"SELECT id, made, record FROM captions WHERE {where}", values)
        try:
            return [Entry(number, made, Caption.from_json(text)) for number, made, text in rows]
        except InputError as error:
            raise LogError(f"{self.path}: {error}") from error

    def _is_blank(self) -> bool:
        return not self._rows("SELECT 1 FROM sqlite_master LIMIT 1")

    def _pragma(self, name: str) -> int:
        return self._rows(f"PRAGMA {name}")[0][0]

    def _rows(self, query: str, values: tuple = ()) -> list[tuple]:
        with self._guarded():
            return self._db.execute(query, values).fetchall()

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._guarded(), self._db:  # commits, or rolls back
            self._db.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except (sqlite3.Error, OSError) as error:
                raise LogError(f"{self.path}: cannot use the caption log: {error}") from error
