"""What the ground knows: the captions, who was heard when, and which pictures are asked for."""

import secrets
import threading
import time
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from uav_change_caption.caption import Caption
from uav_change_caption.downlink.priority import Priority, WatchList
from uav_change_caption.store.database import PAGE_ROWS, CaptionLog, Run

PICTURE_BUDGET_BYTES = 2e9
REQUEST_LASTS_S = 30.0  # the page renews a request for as long as the operator waits
MAX_CONTACTS = 200


@dataclass
class Contact:
    """One aircraft on one kind of link."""

    aircraft: str
    via: str  # link, mavlink, ros or file
    heard_at: float = 0.0  # monotonic
    connected: bool | None = None  # None where there is no connection to speak of
    health: str = ""
    waiting: int = 0
    watch: Sequence[str] = ()


class Station:
    """Thread-safe. `pictures_from` is a second log, in which asked-for pictures are sought."""

    def __init__(
        self, log: CaptionLog, watch: Sequence[str] = (), pictures_from: CaptionLog | None = None
    ) -> None:
        self.log = log
        self._pictures_from = pictures_from
        self._own_terms = watch
        self._watch = WatchList(watch)
        self._epoch = secrets.token_hex(8)  # when this changes, a page reads everything again
        self._lock = threading.Lock()
        self._contacts: dict[tuple[str, str], Contact] = {}
        self._asked_at: dict[tuple[Run, int], float] = {}
        self._gone: set[tuple[Run, int]] = set()

    def add(self, captions: Sequence[Caption], via: str, ages_s: Sequence[float] = ()) -> None:
        self.log.add(captions, ages_s)
        for aircraft in {caption.aircraft for caption in captions}:
            self.heard(aircraft, via)

    def heard(self, aircraft: str, via: str, **news: Any) -> None:
        """Note a message from an aircraft. `news` sets fields of its Contact."""
        with self._lock:
            contact = self._contacts.pop((aircraft, via), None) or Contact(aircraft, via)
            self._contacts[aircraft, via] = contact
            if len(self._contacts) > MAX_CONTACTS:
                del self._contacts[next(iter(self._contacts))]
            vars(contact).update(news, heard_at=time.monotonic())
            if "watch" in news:
                self._merge_watch_lists()

    def disconnected(self, aircraft: str, via: str) -> None:
        with self._lock:
            if contact := self._contacts.get((aircraft, via)):
                contact.connected = False

    def forget(self, aircraft: str, via: str) -> None:
        with self._lock:
            self._contacts.pop((aircraft, via), None)

    def _merge_watch_lists(self) -> None:
        theirs = [term for contact in self._contacts.values() for term in contact.watch]
        watch = WatchList([*self._own_terms, *theirs])
        if set(watch.terms) != set(self._watch.terms):
            self._watch, self._epoch = watch, secrets.token_hex(8)

    def updates(self, epoch: str, after: int) -> dict[str, Any]:
        """Return what a page lacks that has read up to entry `after` in this `epoch`."""
        with self._lock:
            watch, our_epoch, now = self._watch, self._epoch, time.monotonic()
            contacts = [
                asdict(contact) | {"age_s": now - contact.heard_at}
                for contact in self._contacts.values()
            ]
        entries = self.log.entries(after if epoch == our_epoch else 0)
        return {
            "epoch": our_epoch,
            "now": time.time(),
            "more": len(entries) == PAGE_ROWS,
            "watch": watch.terms,
            "contacts": contacts,
            "entries": [
                {
                    "id": entry.id,
                    "made": entry.made,
                    "watched": watch.matches(entry.caption),
                    "notable": watch.priority(entry.caption) < Priority.ROUTINE,
                    "caption": asdict(entry.caption),
                }
                for entry in entries
            ],
        }

    def ask_for_picture(self, run: Run, keyframe: int) -> bool:
        """Ask the aircraft. Returns False if it has answered that it has no such picture."""
        if self._pictures_from and (jpeg := self._pictures_from.picture(run, keyframe)):
            self.log.add_picture(run, keyframe, jpeg, PICTURE_BUDGET_BYTES)
            return True
        if self._pictures_from and self._pictures_from.held(run):
            return False
        with self._lock:
            if (run, keyframe) in self._gone:
                self._gone.remove((run, keyframe))  # asking again asks the aircraft again
                return False
            self._asked_at[run, keyframe] = time.monotonic()
            return True

    def wanted_picture(self, runs: Collection[Run]) -> tuple[Run, int] | None:
        with self._lock:
            oldest = time.monotonic() - REQUEST_LASTS_S
            self._asked_at = {key: at for key, at in self._asked_at.items() if at > oldest}
            return next((key for key in self._asked_at if key[0] in runs), None)

    def picture_came(self, run: Run, keyframe: int, jpeg: bytes | None) -> None:
        if jpeg:
            self.log.add_picture(run, keyframe, jpeg, PICTURE_BUDGET_BYTES)
        with self._lock:
            self._asked_at.pop((run, keyframe), None)
            if not jpeg:
                self._gone.add((run, keyframe))
