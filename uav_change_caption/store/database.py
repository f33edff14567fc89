"""The caption log: one SQLite file of captions, pictures and the operator's marks."""

import logging
import os
import time
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from uav_change_caption.caption import Caption
from uav_change_caption.errors import InputError
from uav_change_caption.store.connection import Connection, LogError
from uav_change_caption.store.records import (
    Entry,
    FindingKey,
    Item,
    Run,
    caption_of,
    json_of,
)

__all__ = ["PAGE_ROWS", "STATES", "CaptionLog", "LogError", "default_log"]

logger = logging.getLogger(__name__)

PAGE_ROWS = 1000
STATES = ("new", "opened", "confirmed", "dismissed")

CaptionKey = tuple[str, str, int]
"""A caption's aircraft, run and seq."""

_OF_RUN = "aircraft = ? AND camera = ? AND run = ?"
_OF_FLIGHT = "aircraft = ? AND run = ?"
# These keep a damaged row from having another type, or a time that no calendar holds.
_TEXT = "coalesce(CAST({} AS TEXT), '')".format
_INTEGER = "coalesce(CAST({} AS INTEGER), 0)".format
_RECORD = f"max(0.0, min(coalesce(CAST(made AS REAL), 0.0), 1e10)), {_TEXT('record')}"


def default_log(name: str) -> str:
    state = os.environ.get("XDG_STATE_HOME") or "~/.local/state"
    return f"{state}/uav_change_caption/{name}.sqlite"


class CaptionLog:
    """Holds each caption once. What a method has written is on the disk. Thread-safe.

    With no path the log is in memory. Without `create` it is read-only, and an older version
    stays as it is. Every method raises LogError.
    """

    def __init__(self, path: str | Path | None = None, *, create: bool = True) -> None:
        self.path = Path(path).expanduser() if path else None
        self._db = Connection(self.path, writable=create)
        self._damaged: set[tuple[int, int]] = set()  # generation and id
        self._warned_of = 0

    @property
    def generation(self) -> int:
        """Goes up when entries that were read no longer hold, as when the file was replaced."""
        self._db.follow_path()
        return self._db.generation

    @property
    def damaged(self) -> int:
        """How many records were found unreadable."""
        return len(self._damaged)

    def touch(self) -> None:
        """Show those who follow the file that its writer lives."""
        self._db.follow_path()
        if self.path:
            os.utime(self.path)

    def close(self) -> None:
        self._db.close()

    # Captions

    def add(self, items: Iterable[Item], ages_s: Iterable[float] = ()) -> None:
        """Add those captions that the log lacks. They were made `ages_s` ago, or else just now."""
        now, ages = time.time(), iter(ages_s)
        rows = [
            (*Run.of(caption_of(item)), caption_of(item).seq, now - next(ages, 0), json_of(item))
            for item in items
        ]
        self._write("INSERT OR IGNORE INTO captions VALUES (NULL, ?, ?, ?, ?, ?, ?)", rows)

    def rows(self, after: int = 0) -> list[tuple[int, float, str]]:
        """Return the next page of id, time made and JSON, unparsed. Empty only at the end."""
        while page := self._db.scan("captions", _RECORD, after, PAGE_ROWS):
            self._damaged |= {(self._db.generation, n) for n, row in page.items() if row is None}
            if rows := sorted(filter(None, page.values())):
                return rows
            after = max(page)
        return []

    def entries(self, after: int = 0) -> list[Entry]:
        """Return the next page of readable entries whose id is over `after`."""
        entries: list[Entry] = []
        while not entries and (rows := self.rows(after)):
            entries, after = self._parse(rows), rows[-1][0]
        if self.damaged > self._warned_of and not entries:
            self._warned_of = self.damaged
            logger.warning("%s is damaged: skipped %d of its records", self.path, self.damaged)
        return entries

    def all_entries(self, after: int = 0, last: float = float("inf")) -> Iterator[Entry]:
        while after < last and (page := self.entries(after)):
            yield from (entry for entry in page if entry.id <= last)
            after = page[-1].id

    def entry(self, entry_id: int) -> Entry | None:
        row = self._db.scan("captions", _RECORD, entry_id - 1, 1).get(entry_id)
        return next(iter(self._parse([row] if row else [])), None)

    def entries_of(self, aircraft: str, run: str) -> list[Entry]:
        query = f"SELECT id, {_RECORD} FROM captions WHERE {_OF_FLIGHT} ORDER BY id"
        return self._parse(self._db.rows(query, (aircraft, run)))

    def last_id(self) -> int:
        """Return the highest id, whether or not its record is readable."""
        last = self._db.value("SELECT coalesce(max(id), 0) FROM captions")
        if last is None:
            last = self._db.value("SELECT seq FROM sqlite_sequence WHERE name = 'captions'")
        return last or 0

    def held(self, run: Run) -> list[tuple[int, int]]:
        """Return the run's sequence numbers, as ranges that include both their ends."""
        return _ranges(self._db.rows(f"SELECT seq FROM captions WHERE {_OF_RUN} ORDER BY 1", run))

    def retire_run(self, old: tuple[str, str], new: tuple[str, str]) -> None:
        """Remove the captions of an aircraft and run, and give their marks to `new`.

        Only a verdict replaces a mark that `new` has.
        """
        rename = f"SET aircraft = ?, run = ? WHERE {_OF_FLIGHT}"
        with self._db.transaction() as db:
            verdicts = "state IN ('confirmed', 'dismissed')"
            db.execute(f"UPDATE OR REPLACE states {rename} AND {verdicts}", (*new, *old))
            for table in ("states", "opened"):
                db.execute(f"UPDATE OR IGNORE {table} {rename}", (*new, *old))
            for table in ("captions", "states", "opened"):
                db.execute(f"DELETE FROM {table} WHERE {_OF_FLIGHT}", old)
            self._db.generation += 1

    # Keyframes, and requests for them

    def add_picture(
        self, run: Run, keyframe: int, jpeg: bytes, budget_bytes: float = float("inf")
    ) -> None:
        """Add a picture, then drop the oldest pictures until the whole log is within budget."""
        with self._db.transaction() as db:
            key = (*run, keyframe)
            db.execute("INSERT OR IGNORE INTO pictures VALUES (NULL, ?, ?, ?, ?, ?)", (*key, jpeg))
            db.execute(f"DELETE FROM requests WHERE {_OF_RUN} AND keyframe = ?", key)
            oldest = "DELETE FROM pictures WHERE id = (SELECT min(id) FROM pictures)"
            while self.used_bytes() > budget_bytes and db.execute(oldest).rowcount:
                pass

    def picture(self, run: Run, keyframe: int) -> bytes | None:
        query = f"SELECT CAST(jpeg AS BLOB) FROM pictures WHERE {_OF_RUN} AND keyframe = ?"
        return self._db.value(query, (*run, keyframe), "pictures")

    def used_bytes(self) -> int:
        pages = self._db.value("PRAGMA page_count") - self._db.value("PRAGMA freelist_count")
        return pages * self._db.value("PRAGMA page_size")

    def request_picture(self, run: Run, keyframe: int, state: str = "waiting") -> None:
        """Note that a picture is wanted from the aircraft, or that it is `missing` there."""
        if self.picture_request(run, keyframe) != state:
            insert = "INSERT OR REPLACE INTO requests VALUES (NULL, ?, ?, ?, ?, ?)"
            self._write(insert, [(*run, keyframe, state)])

    def picture_request(self, run: Run, keyframe: int) -> str | None:
        """Return "waiting", "missing", or None if the picture has come or was never asked for."""
        query = f"SELECT state FROM requests WHERE {_OF_RUN} AND keyframe = ?"
        return self._db.value(query, (*run, keyframe), "requests")

    def wanted_picture(self, runs: Collection[Run]) -> tuple[Run, int] | None:
        """Return the latest request that waits for one of these runs."""
        query = "SELECT aircraft, camera, run, keyframe FROM requests WHERE state = 'waiting'"
        rows = self._db.rows(f"{query} ORDER BY id DESC", (), "requests")
        return next(((Run(*row[:3]), row[3]) for row in rows if row[:3] in runs), None)

    # Findings

    def add_crops(self, crops: Mapping[FindingKey, bytes]) -> None:
        """A finding keeps its first crop. Crops are never dropped for the budget."""
        rows = [(*key, jpeg) for key, jpeg in crops.items()]
        self._write("INSERT OR IGNORE INTO crops VALUES (NULL, ?, ?, ?, ?)", rows)

    def crop(self, key: FindingKey) -> bytes | None:
        query = f"SELECT CAST(jpeg AS BLOB) FROM crops WHERE {_OF_FLIGHT} AND finding = ?"
        return self._db.value(query, key, "crops")

    def crop_keys(self, after: int = 0) -> list[tuple[int, FindingKey]]:
        """Return the id and key of every crop whose id is over `after`."""
        rows = self._all("crops", _INTEGER("finding"), after=after)
        return [(row[0], FindingKey(*row[1:])) for row in rows]

    def held_crops(self, aircraft: str, run: str) -> list[tuple[int, int]]:
        """Return the ids of the run's findings that have a crop, as ranges."""
        query = f"SELECT finding FROM crops WHERE {_OF_FLIGHT} ORDER BY 1"
        return _ranges(self._db.rows(query, (aircraft, run), "crops"))

    def set_state(self, key: FindingKey, state: str) -> None:
        if state not in STATES:
            raise InputError(f"a finding's state is one of {', '.join(STATES)}, not {state!r}")
        self._write("INSERT OR REPLACE INTO states VALUES (NULL, ?, ?, ?, ?)", [(*key, state)])

    def states(self) -> dict[FindingKey, str]:
        """Return what the operator made of each finding. One that is absent is new."""
        rows = self._all("states", _INTEGER("finding"), _TEXT("state"))
        return {FindingKey(*row[1:4]): row[4] for row in rows if row[4] in STATES}

    def open_captions(self, keys: Iterable[CaptionKey]) -> None:
        self._write("INSERT OR IGNORE INTO opened VALUES (NULL, ?, ?, ?)", list(keys))

    def opened_captions(self) -> set[CaptionKey]:
        return {row[1:] for row in self._all("opened", _INTEGER("seq"))}

    def _all(self, table: str, *columns: str, after: int = 0) -> Iterator[Any]:
        selected = ", ".join([_TEXT("aircraft"), _TEXT("run"), *columns])
        while page := self._db.scan(table, selected, after, PAGE_ROWS):
            yield from filter(None, page.values())
            after = max(page)

    def _write(self, statement: str, rows: list[tuple]) -> None:
        if rows:
            with self._db.transaction() as db:
                db.executemany(statement, rows)

    def _parse(self, rows: Iterable[tuple]) -> list[Entry]:
        entries = []
        for number, made, text in rows:
            try:
                entries.append(Entry(number, made, Caption.from_json(text), text))
            except InputError:
                self._damaged.add((self._db.generation, number))
        return entries


def _ranges(rows: list[tuple]) -> list[tuple[int, int]]:
    ranges: list[tuple[int, int]] = []
    for (number,) in rows:
        first = ranges.pop()[0] if ranges and ranges[-1][1] == number - 1 else number
        ranges.append((first, number))
    return ranges
