"""What the ground knows: the captions and findings, who is heard, and what is going wrong."""

import logging
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain, repeat
from typing import Any, NamedTuple

from uav_change_caption.caption import Position
from uav_change_caption.downlink.priority import WatchList
from uav_change_caption.ground.display import is_on_earth
from uav_change_caption.ground.findings import Summary
from uav_change_caption.ground.fleet import Aircraft, Fleet
from uav_change_caption.ground.index import Index
from uav_change_caption.store.database import PAGE_ROWS, CaptionLog, LogError
from uav_change_caption.store.records import Item, Run

logger = logging.getLogger(__name__)

PICTURE_BUDGET_BYTES = 2e9
MAX_UNSAVED = 10_000
# A relay sends again what was not stored, and a file is still there.
_SENT_ONCE = ("mavlink", "ros")


class Fix(NamedTuple):
    """Where an aircraft last was."""

    label: str
    position: Position
    age_s: float


class Station:
    """Thread-safe. `pictures_from` is a second log, in which asked-for pictures are sought."""

    def __init__(
        self, log: CaptionLog, watch: Sequence[str] = (), pictures_from: CaptionLog | None = None
    ) -> None:
        self.log = log
        self._pictures_from = pictures_from
        self._own_watch = WatchList(watch)
        self._lock = threading.RLock()
        self._fleet = Fleet()
        self._faults: dict[str, str] = {}
        self._unsaved: deque[tuple[Item, float]] = deque(maxlen=MAX_UNSAVED)  # and when made
        self._index = self._read_log(self._own_watch)

    def add(self, items: Sequence[Item], via: str, ages_s: Sequence[float] = ()) -> None:
        """Store captions. Those that will not come again wait in memory while the log fails."""
        if via in _SENT_ONCE:
            now = time.time()
            with self._lock:
                self._unsaved += zip(
                    items, (now - age for age in chain(ages_s, repeat(0))), strict=False
                )
            self.save_waiting()
        elif items:
            with self.writing():
                self.log.add(items, ages_s)

    def save_waiting(self) -> bool:
        """Returns False if some captions still wait."""
        with self._lock, suppress(LogError):  # the page shows the fault
            if self._unsaved:
                now = time.time()
                ages_s = [now - made for _, made in self._unsaved]
                with self.writing():
                    self.log.add([item for item, _ in self._unsaved], ages_s)
                self._unsaved.clear()
            return True
        return False

    def heard(self, aircraft: str, via: str, source: str = "", **news: Any) -> None:
        """Note a message from an aircraft. `news` is its `run`, or fields of its Contact."""
        with self._lock:
            self._fleet.heard(aircraft, via, source, news)

    def disconnected(self, aircraft: str, via: str, source: str = "") -> None:
        with self._lock:
            if contact := self._fleet.contacts.get((aircraft, via, source)):
                contact.connected = False

    def forget(self, aircraft: str, via: str, source: str = "") -> None:
        with self._lock:
            self._fleet.contacts.pop((aircraft, via, source), None)

    def set_fault(self, part: str, text: str) -> None:
        """Show a fault on every page, until it is set to no text."""
        with self._lock:
            if text and text != self._faults.get(part):
                logger.warning("%s", text)
            self._faults[part] = text

    def updates(self, epoch: str, after: int, since: int = 0) -> dict[str, Any]:
        """Return what a page lacks that has this `epoch` up to entry `after`, revision `since`."""
        with self._current() as index:
            if epoch != index.epoch:
                after = since = 0
            fleet, rows, now = (
                self._fleet.aircraft(index.cameras),
                index.rows(after),
                time.monotonic(),
            )
            return {
                "epoch": index.epoch,
                "revision": index.revision,
                "now": time.time(),
                "more": len(rows) == PAGE_ROWS,
                "watch": index.watch.terms,
                "faults": list(filter(None, self._faults.values())),
                "warnings": self._warnings(fleet),
                "contacts": [
                    vars(contact)
                    | {
                        "label": craft.label,
                        "runs": list(contact.runs),
                        "age_s": now - contact.heard_at,
                        "position_age_s": now - contact.position_at,
                    }
                    for craft in fleet
                    for contact in craft.contacts
                ],
                "entries": rows,
                "findings": [finding.for_page() for finding in index.findings(since)],
                "opened": index.opened_captions(since),
                "colours": dict(index.colours),
            }

    def findings(self, epoch: str = "", since: int = 0) -> tuple[str, int, list[Summary]]:
        """Return the epoch, the revision, and the findings that changed since the ones given."""
        with self._current() as index:
            return index.epoch, index.revision, index.findings(since if epoch == index.epoch else 0)

    def fixes(self) -> list[Fix]:
        """Return each aircraft's newest position, from its autopilot or from a caption."""
        with self._current() as index:
            fixes = (_newest_fix(craft, index) for craft in self._fleet.aircraft(index.cameras))
            return list(filter(None, fixes))

    def crop(self, uid: str) -> bytes | None:
        with self._current() as index:
            thing = index.thing(uid)
        return self.log.crop(thing.key) if thing else None

    def set_state(self, uid: str, state: str, only_if_new: bool = False) -> bool:
        """Keep the operator's word on a finding. Returns False if there is no such finding."""
        with self._current() as index:
            thing = index.thing(uid)
            if thing and (thing.state == "new" or not only_if_new):
                with self.writing():
                    index.set_state(thing.key, state)
            return thing is not None

    def open_captions(self, first: int, last: int) -> None:
        with self._current() as index, self.writing():
            index.open_captions(first, last)

    def ask_for_picture(self, run: Run, keyframe: int) -> bool:
        """Ask the aircraft. Returns False if it is known that there is no such picture."""
        with self.writing():
            if self._pictures_from and (jpeg := self._pictures_from.picture(run, keyframe)):
                self.log.add_picture(run, keyframe, jpeg, PICTURE_BUDGET_BYTES)
            elif self._pictures_from and self._pictures_from.held(run):
                return False
            else:
                self.log.request_picture(run, keyframe)
            return True

    @contextmanager
    def _current(self) -> Iterator[Index]:
        with self._lock:
            theirs = [term for contact in self._fleet.contacts.values() for term in contact.watch]
            watch = WatchList([*self._own_watch.terms, *theirs])
            self._index.refresh()
            is_refiled = self._index.generation != self.log.generation
            if is_refiled or set(watch.terms) != set(self._index.watch.terms):
                self._index = self._read_log(watch)
            yield self._index

    def _read_log(self, watch: WatchList) -> Index:
        # A relay's list never narrows the alerts, or its connecting could end one that waits.
        index = Index(self.log, watch, only_watched_alert=bool(self._own_watch.terms))
        index.refresh()
        return index

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Show on every page if a write to the log fails, until one succeeds."""
        try:
            yield
        except LogError as error:
            cause = "The ground's disk is full" if error.is_full else "The ground's log fails"
            self.set_fault("log", f"{cause}, so nothing new is kept or shown. {error}")
            raise
        self.set_fault("log", "")

    def _warnings(self, fleet: list[Aircraft]) -> list[str]:
        warnings = [
            f"Two aircraft are called {craft.name}; the later one is shown as {craft.label}. "
            "Give each its own name with the captioner's 'aircraft' setting."
            for craft in fleet
            if craft.label != craft.name
        ]
        for craft in fleet:
            for contact in craft.contacts:
                said = (*contact.warnings, *self._own_watch.warnings(contact.subjects))
                warnings += [f"{craft.label}: {warning}" for warning in said]
        return list(dict.fromkeys(warnings))


def _newest_fix(craft: Aircraft, index: Index) -> Fix | None:
    fixes = [
        Fix(craft.label, contact.position, time.monotonic() - contact.position_at)
        for contact in craft.contacts
        if contact.position
    ]
    for run in craft.runs:
        if (entry := index.newest.get((craft.name, run))) and entry.caption.position:
            fixes.append(Fix(craft.label, entry.caption.position, time.time() - entry.made))
    placed = (fix for fix in fixes if is_on_earth(fix.position.latitude, fix.position.longitude))
    return min(placed, key=lambda fix: fix.age_s, default=None)
