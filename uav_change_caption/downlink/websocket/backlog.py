"""Which of the log's captions and crops the ground lacks, and in what order they go."""

import heapq
from bisect import bisect_right
from typing import NamedTuple

from uav_change_caption.downlink.link import RunName
from uav_change_caption.downlink.priority import SIGHTINGS, WatchList
from uav_change_caption.downlink.websocket import protocol
from uav_change_caption.downlink.websocket.protocol import Answer, Ranges
from uav_change_caption.errors import InputError
from uav_change_caption.store.database import CaptionLog
from uav_change_caption.store.reader import Cursor
from uav_change_caption.store.records import (
    MAX_NUMBER,
    MAX_RECEIVED_BYTES,
    Entry,
    FindingKey,
    Run,
    storable,
)

# Escaping can double a record, and a picture and crops may share its report.
MAX_BATCH_BYTES = protocol.MAX_MESSAGE_BYTES // 4 - MAX_RECEIVED_BYTES


class _Row(NamedTuple):
    order: tuple[bool, bool, int]  # watched first, then sightings, then the newest
    id: int
    run: Run
    seq: int
    size: int
    before_run: Run  # offered too, so that the ground may ask for an earlier flight's picture


class LogIndex:
    """What the log holds. It outlives a connection, so the log is read once."""

    def __init__(self, log: CaptionLog, watch: WatchList) -> None:
        self.rows: list[_Row] = []
        self.crops: list[tuple[int, FindingKey]] = []
        self._log = log
        self._watch = watch
        self._cursor = Cursor(log)

    @property
    def generation(self) -> int:
        return self._cursor.generation

    @property
    def newest_run(self) -> RunName | None:
        return (self.rows[-1].run.aircraft, self.rows[-1].run.run) if self.rows else None

    def update(self) -> None:
        while True:
            generation = self.generation
            entries = self._cursor.read()
            if generation != self.generation:
                self.rows, self.crops = [], []
            if not entries:
                break
            self.rows += filter(None, map(self._row_of, entries))
        self.crops += self._log.crop_keys(self.crops[-1][0] if self.crops else 0)

    def _row_of(self, entry: Entry) -> _Row | None:
        try:
            caption = storable(entry.caption)
        except InputError:  # written by something else; no report could hold it
            return None
        is_sighting = any(finding.event in SIGHTINGS for finding in caption.findings)
        is_change = bool(caption.before.run and caption.findings)
        order = (not self._watch.alerts(caption), not (is_sighting or is_change), -entry.id)
        size, before_run = len(entry.text.encode()), Run.of_keyframe(caption, caption.before)
        return _Row(order, entry.id, Run.of(caption), caption.seq, size, before_run)


class Backlog:
    """What the ground lacks, as far as one connection has found out."""

    def __init__(self, index: LogIndex) -> None:
        self._index = index
        self._restart()

    def _restart(self) -> None:
        self._generation = self._index.generation
        self._held: dict[Run, Ranges] = {}
        self._held_crops: dict[RunName, Ranges] = {}
        self._rows: list[_Row] = []  # a heap
        self._crops: list[FindingKey] = []
        self._rows_seen = 0
        self._crops_seen = 0

    def __len__(self) -> int:
        return len(self._rows)

    def update(self) -> list[Run]:
        """Take in what the index has gained, or return runs to ask the ground about first."""
        if self._generation != self._index.generation:
            self._restart()
        new = self._index.rows[self._rows_seen :]
        runs = (run for row in new for run in (row.run, row.before_run))
        if unknown := {run: None for run in runs if run not in self._held}:
            return list(unknown)[: protocol.MAX_RUNS]
        for row in new:
            if not _is_in(self._held[row.run], row.seq):
                heapq.heappush(self._rows, row)
        self._rows_seen += len(new)
        self._crops += [key for _, key in self._index.crops[self._crops_seen :]]
        self._crops_seen = len(self._index.crops)
        return []

    def note_held(self, offer: list[Run], answer: Answer) -> None:
        self._held.update(zip(offer, answer.held, strict=True))
        for run, ranges in zip(offer, answer.held_crops, strict=False):
            self._held_crops[run.aircraft, run.run] = ranges

    def take(self) -> tuple[list[int], list[FindingKey]]:
        """Return the ids of the next report's captions, and its crops, the newest first."""
        ids: list[int] = []
        size = 0
        while self._rows and len(ids) < protocol.MAX_CAPTIONS and size < MAX_BATCH_BYTES:
            row = heapq.heappop(self._rows)
            ids.append(row.id)
            size += row.size
        # A crop waits until the ground has answered for its run, which an older ground never does.
        crops: list[FindingKey] = []
        waiting = []
        while self._crops and len(crops) < protocol.MAX_CROPS:
            key = self._crops.pop()
            if (held := self._held_crops.get(key[:2])) is None:
                waiting.append(key)
            elif not _is_in(held, key.id):
                crops.append(key)
        self._crops += reversed(waiting)
        return ids, crops


def _is_in(ranges: Ranges, number: int) -> bool:
    place = bisect_right(ranges, (number, MAX_NUMBER))
    return place > 0 and ranges[place - 1][1] >= number
