"""Copies a file's captions, crops and marks into the ground's log, as the file grows."""

import time

from uav_change_caption.errors import CaptionError
from uav_change_caption.ground.findings import uid_of
from uav_change_caption.ground.state import Station
from uav_change_caption.store.reader import Cursor, Feed
from uav_change_caption.store.records import Entry

VIA = "file"


class Importer:
    def __init__(self, feed: Feed, station: Station) -> None:
        self._feed = feed
        self._station = station
        self._cursor = Cursor(feed.log)
        self._unsaved: list[Entry] = []
        self._last_crop = (self._cursor.generation, 0)
        self._has_marks = False

    def poll(self) -> None:
        """A fault goes on the page, and the next poll tries again."""
        try:
            self._feed.poll()
            self._copy_captions()
            self._copy_crops()
            self._copy_marks()
        except (CaptionError, OSError) as error:
            self._station.set_fault(VIA, f"Cannot take in {self._feed.name}: {error}")
        else:
            self._station.set_fault(VIA, "")

    def _copy_captions(self) -> None:
        while entries := self._unsaved or self._cursor.read():
            self._unsaved = entries
            self._station.add(entries, VIA, [max(0.0, time.time() - e.made) for e in entries])
            self._unsaved = []
            for aircraft, run in dict.fromkeys(
                (e.caption.aircraft, e.caption.run) for e in entries
            ):
                self._station.heard(aircraft, VIA, run=run)

    def _copy_crops(self) -> None:
        source, generation = self._feed.log, self._cursor.generation
        after = self._last_crop[1] if self._last_crop[0] == generation else 0
        if keys := source.crop_keys(after):
            self._station.log.add_crops(
                {key: jpeg for _, key in keys if (jpeg := source.crop(key))}
            )
            self._last_crop = (generation, keys[-1][0])

    def _copy_marks(self) -> None:
        """The file may be another ground's log. What was decided here stands."""
        if not self._has_marks:
            for key, state in self._feed.log.states().items():
                self._station.set_state(uid_of(key), state, only_if_new=True)
            self._has_marks = True
