"""The ground's log in memory, arranged so that a page or TAK can be told only what is new."""

import secrets
from bisect import bisect_right
from typing import Any

from uav_change_caption.downlink.priority import Priority, WatchList
from uav_change_caption.ground.display import subject_colour
from uav_change_caption.ground.findings import Report, Summary, Thing, uid_of, watched_terms
from uav_change_caption.store.database import PAGE_ROWS, CaptionKey, CaptionLog
from uav_change_caption.store.records import RADIO, RADIO_FINDING, Entry, FindingKey

BRIEF_FOLLOWS_S = 15.0  # on the radio, a finding's line comes this shortly before its caption


class Index:
    """Holds for one watch list and one generation of the log. Not thread-safe."""

    def __init__(self, log: CaptionLog, watch: WatchList, only_watched_alert: bool) -> None:
        self.watch = watch
        self.generation = log.generation
        self.epoch = secrets.token_hex(8)  # when this changes, a reader starts again
        self.revision = 1  # grows with each change to a finding or an alert
        self.colours: dict[str, str] = {}  # by subject
        self.cameras: dict[tuple[str, str], str] = {}  # by aircraft and run
        self.newest: dict[tuple[str, str], Entry] = {}  # with a position, likewise
        self._log = log
        self._only_watched_alert = only_watched_alert
        self._rows: list[dict[str, Any]] = []
        self._things: dict[str, Thing] = {}
        self._opened = dict.fromkeys(log.opened_captions(), 1)  # each with its revision
        self._found_at: dict[tuple[str, str, str], float] = {}  # by aircraft, run and term
        self._last_crop = 0
        for key, state in log.states().items():
            self._change(key).state = state

    def refresh(self) -> None:
        while entries := self._log.entries(self._rows[-1]["id"] if self._rows else 0):
            for entry in entries:
                self._add(entry)
        for number, key in self._log.crop_keys(self._last_crop):
            self._change(key).has_crop = True
            self._last_crop = number

    def rows(self, after: int) -> list[dict[str, Any]]:
        start = bisect_right(self._rows, after, key=lambda row: row["id"])
        return self._rows[start : start + PAGE_ROWS]

    def findings(self, since: int = 0) -> list[Summary]:
        """Return those that changed after revision `since`."""
        changed = (thing for thing in self._things.values() if thing.revision > since)
        return [t.summary(self.watch, self._only_watched_alert) for t in changed if t.reports]

    def thing(self, uid: str) -> Thing | None:
        return self._things.get(uid)

    def set_state(self, key: FindingKey, state: str) -> None:
        self._log.set_state(key, state)
        self._change(key).state = state

    def opened_captions(self, since: int) -> list[CaptionKey]:
        return [key for key, revision in self._opened.items() if revision > since]

    def open_captions(self, first: int, last: int) -> None:
        """End the alerts of the entries whose ids are from `first` to `last`."""
        alerts = (
            row["caption"] for row in self._rows if row["alerts"] and first <= row["id"] <= last
        )
        keys = {(c.aircraft, c.run, c.seq) for c in alerts} - self._opened.keys()
        self._log.open_captions(keys)
        self.revision += 1
        self._opened |= dict.fromkeys(keys, self.revision)

    def _change(self, key: FindingKey) -> Thing:
        thing = self._things.setdefault(uid_of(key), Thing(key))
        self.revision += 1
        thing.revision = self.revision
        return thing

    def _add(self, entry: Entry) -> None:
        caption = entry.caption
        run = (caption.aircraft, caption.run)
        for finding in caption.findings:
            self._change(FindingKey.of(caption, finding)).reports.append(Report(entry, finding))
        subjects = {claim.subject for claim in caption.claims}
        for subject in {*subjects, *(f.subject for f in caption.findings)} - self.colours.keys():
            self.colours[subject] = subject_colour(subject)
        if caption.trigger not in (RADIO, RADIO_FINDING):
            self.cameras[run] = caption.camera
            if caption.position and caption.seq >= self.newest.get(run, entry).caption.seq:
                self.newest[run] = entry
        watched = self.watch.matches(caption)
        self._rows.append(
            {
                "id": entry.id,
                "made": entry.made,
                "watched": watched,
                "notable": self.watch.priority(caption) < Priority.ROUTINE,
                "watched_subjects": list(filter(self.watch.terms_in, subjects)) if watched else [],
                "alerts": self._alerts(entry) if watched else [],
                "caption": caption,
            }
        )

    def _alerts(self, entry: Entry) -> list[str]:
        """Return the watched terms that the caption raises, and no finding raises for it."""
        caption = entry.caption
        run = (caption.aircraft, caption.run)
        found = watched_terms(self.watch, caption.findings)
        if caption.trigger == RADIO_FINDING:
            self._found_at |= {(*run, term): entry.made for term in found}
            return []
        terms = [term for term in self.watch.alerts(caption) if term not in found]
        if caption.trigger == RADIO:
            since = entry.made - BRIEF_FOLLOWS_S
            return [term for term in terms if self._found_at.get((*run, term), since) <= since]
        return terms
