"""The log's SQLite file: its tables and versions, and what to do when it is moved or damaged."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

from uav_change_caption.errors import CaptionError

logger = logging.getLogger(__name__)

VERSION = 2
APPLICATION_ID = int.from_bytes(b"UAVC", "big")
BUSY_TIMEOUT_S = 10
MAX_SALVAGED_ROWS = 10**6  # where even the count of rows may be damaged

_RUN = "aircraft TEXT NOT NULL, camera TEXT NOT NULL, run TEXT NOT NULL"
_FLIGHT = "aircraft TEXT NOT NULL, run TEXT NOT NULL"
# Each table's first version, columns and key. A migration only adds tables.
_TABLES = {
    "captions": (
        1,
        f"{_RUN}, seq INTEGER NOT NULL, made REAL NOT NULL, record TEXT NOT NULL",
        "aircraft, camera, run, seq",
    ),
    "pictures": (
        1,
        f"{_RUN}, keyframe INTEGER NOT NULL, jpeg BLOB NOT NULL",
        "aircraft, camera, run, keyframe",
    ),
    "crops": (
        2,
        f"{_FLIGHT}, finding INTEGER NOT NULL, jpeg BLOB NOT NULL",
        "aircraft, run, finding",
    ),
    "states": (
        2,
        f"{_FLIGHT}, finding INTEGER NOT NULL, state TEXT NOT NULL",
        "aircraft, run, finding",
    ),
    "opened": (2, f"{_FLIGHT}, seq INTEGER NOT NULL", "aircraft, run, seq"),
    "requests": (
        2,
        f"{_RUN}, keyframe INTEGER NOT NULL, state TEXT NOT NULL",
        "aircraft, camera, run, keyframe",
    ),
}


class LogError(CaptionError):
    """The log cannot be opened, read or written."""

    @property
    def is_full(self) -> bool:
        return "disk is full" in str(self.__cause__) or "No space left" in str(self.__cause__)

    @property
    def is_damage(self) -> bool:
        return "malformed" in str(self.__cause__)


class Connection:
    """A connection to whichever log is at `path` now. Thread-safe. Raises LogError.

    SQLite finds a database's journal by name. A connection that stayed with a moved file would
    take the journal of the new file at the old path for its own, and roll it back into the moved
    one. So each use first checks the path, and a reader cannot write at all.
    """

    def __init__(self, path: Path | None, writable: bool) -> None:
        self.path = path
        self.generation = 0  # goes up when ids that were read no longer hold
        self._writable = writable or path is None
        self._lock = threading.RLock()
        self._version = 0
        try:
            with self._translating_errors():
                self._open()
        except LogError as error:
            if not (self._writable and error.is_damage):
                raise
            self._start_afresh()

    def rows(self, query: str, values: tuple = (), table: str = "captions") -> list[tuple]:
        """Run a query. A `table` that this version of the log lacks has no rows."""
        with self._translating_errors():
            self.follow_path()
            if self._version < VERSION:  # a writer may have migrated it since
                self._version = self._fetch("PRAGMA user_version")[0][0]
            return self._fetch(query, values) if self._version >= _TABLES[table][0] else []

    def scan(self, table: str, columns: str, after: int, limit: int) -> dict[int, tuple | None]:
        """Return the next rows by id. Those on a damaged page are None."""
        select = f"SELECT id, {columns} FROM {table} WHERE id"
        with _ignoring_damage():
            rows = self.rows(f"{select} > ? ORDER BY id LIMIT ?", (after, limit), table)
            if all(a < b for a, b in pairwise([after, *(row[0] for row in rows)])):
                return {row[0]: row for row in rows}
        found: dict[int, tuple | None] = {}
        for number in self._ids(table, after, limit):
            found[number] = None
            with _ignoring_damage():
                rows = self.rows(f"{select} = ?", (number,), table)
                found[number] = next((row for row in rows if row[0] == number), None)
        return found

    def value(self, query: str, values: tuple = (), table: str = "captions") -> Any:
        """Return the query's one value, or None if it is absent or on a damaged page."""
        with _ignoring_damage():
            return next((row[0] for row in self.rows(query, values, table)), None)
        return None

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """What it writes is on the disk when the block ends."""
        with self._lock:
            try:
                with self._translating_errors():
                    self.follow_path()
                    with self._db:  # commits, or rolls back
                        self._db.execute("BEGIN IMMEDIATE")
                        yield self._db
            except LogError as error:
                if self._writable and error.is_damage:
                    self._start_afresh()  # for the caller's next try
                raise

    def follow_path(self) -> None:
        """Move to the file that has taken this one's place. A reader stays until there is one."""
        with self._translating_errors():
            if self.path is None or self._db.in_transaction:
                return
            file = _identity(self.path)
            if file != self._file and (file or self._writable):
                self._reopen()

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def _reopen(self) -> None:
        old = getattr(self, "_db", None)
        self._open()
        self.generation += 1
        if old:
            old.close()

    def _open(self) -> None:
        if self.path and self._writable:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        db = self._connect("rwc" if self._writable else "ro")
        try:
            file = _identity(self.path)
            if not self._writable:
                db.execute("PRAGMA writable_schema = ON")  # lets a file that lost its end be read
            version = self._check_version(db)
            if self._writable:
                # With a rollback journal, unlike WAL, the one file is the whole log.
                db.execute("PRAGMA synchronous = EXTRA")
                version = _migrate(db) if version < VERSION else version
        except BaseException:
            db.close()
            raise
        self._db, self._file, self._version = db, file, version

    def _connect(self, mode: str) -> sqlite3.Connection:
        uri = f"{self.path.absolute().as_uri()}?mode={mode}" if self.path else "file::memory:"
        db = sqlite3.connect(
            uri, uri=True, timeout=BUSY_TIMEOUT_S, isolation_level=None, check_same_thread=False
        )
        db.text_factory = lambda data: data.decode(errors="replace")
        return db

    def _check_version(self, db: sqlite3.Connection) -> int:
        """Return the log's version, which is 0 for a database with nothing in it yet."""
        [(application, version, tables)] = self._fetch(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version",
            db=db,
        )
        if not tables:
            return 0
        if application != APPLICATION_ID:
            raise LogError(f"{self.path}: is a database, but not a caption log")
        if version > VERSION:
            raise LogError(f"{self.path}: is a version {version} log; upgrade uav_change_caption")
        return version

    def _fetch(
        self, query: str, values: tuple = (), db: sqlite3.Connection | None = None
    ) -> list[tuple]:
        db = db or self._db
        try:
            return db.execute(query, values).fetchall()
        except sqlite3.OperationalError as error:
            if self._writable or "readonly" not in str(error):
                raise
        # A power cut left a journal. A new connection undoes that write, in the journal's own file.
        with closing(self._connect("rw")) as writer:
            writer.execute("PRAGMA user_version")
        return db.execute(query, values).fetchall()

    def _ids(self, table: str, after: int, limit: int) -> list[int]:
        """Return the next ids of a damaged table: from its index, or else all that can be."""
        with _ignoring_damage():
            index = f"INDEXED BY sqlite_autoindex_{table}_1"
            rows = self.rows(f"SELECT id FROM {table} {index}", (), table)
            return sorted(n for (n,) in rows if isinstance(n, int) and n > after)[:limit]
        last = self.value("SELECT seq FROM sqlite_sequence WHERE name = ?", (table,))
        last = min(last, MAX_SALVAGED_ROWS) if isinstance(last, int) else 0
        return list(range(after + 1, last + 1)[:limit])

    def _start_afresh(self) -> None:
        """Set a damaged log aside, and start a new one with all that is readable but pictures."""
        assert self.path is not None
        aside = self.path.with_name(f"{self.path.name}.damaged-{time.time_ns()}")
        Connection(self.path, writable=False).close()  # refuses what is no caption log
        with self._translating_errors():
            self.path.rename(aside)
            logger.warning("%s is damaged; it is kept as %s", self.path, aside.name)
            self._reopen()
            with closing(Connection(aside, writable=False)) as old, self._db:
                self._db.execute("BEGIN IMMEDIATE")
                for table in _TABLES.keys() - {"pictures"}:
                    after = 0
                    while page := old.scan(table, "*", after, 1000):
                        for row in filter(None, page.values()):
                            marks = ", ".join("?" * len(row[2:]))
                            insert = f"INSERT OR IGNORE INTO {table} VALUES (NULL, {marks})"
                            self._db.execute(insert, row[2:])
                        after = max(page)

    @contextmanager
    def _translating_errors(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
                raise LogError(f"{self.path}: cannot use the caption log: {error}") from error


def is_caption_log(path: Path) -> bool:
    """Tell by the file's header, as a ROS bag may be SQLite too."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        header = file.read(72)
    return header.startswith(b"SQLite") and int.from_bytes(header[68:], "big") == APPLICATION_ID


def _migrate(db: sqlite3.Connection) -> int:
    """Add the tables that the log lacks. Another process may be doing the same."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        for table, (_, columns, key) in _TABLES.items():
            db.execute(
                f"CREATE TABLE IF NOT EXISTS {table} "
                f"(id INTEGER PRIMARY KEY AUTOINCREMENT, {columns}, UNIQUE ({key}))"
            )
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {VERSION}")
    return VERSION


def _identity(path: Path | None) -> tuple[int, int] | None:
    with suppress(FileNotFoundError):
        if path:
            status = path.stat()
            return status.st_dev, status.st_ino
    return None


@contextmanager
def _ignoring_damage() -> Iterator[None]:
    try:
        yield
    except LogError as error:
        if not error.is_damage:
            raise
