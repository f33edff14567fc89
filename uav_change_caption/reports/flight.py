"""A flight's captions, as the reports and exports take them."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from uav_change_caption.caption import REVISIT, Caption, KeyframeInfo, Position
from uav_change_caption.downlink.priority import WatchList
from uav_change_caption.errors import InputError
from uav_change_caption.geo.pose import LatLon
from uav_change_caption.ground.display import is_on_earth
from uav_change_caption.ground.findings import Report, Summary, Thing
from uav_change_caption.store.database import CaptionLog
from uav_change_caption.store.records import (
    RADIO_FINDING,
    Entry,
    FindingKey,
    Run,
    without_radio_copies,
)

LAST_RUN = "last"
FINDING = "finding"  # the trigger of a record that lies between two keyframes

PairName = tuple[str, str]


@dataclass(frozen=True)
class Flight:
    """Records run by run, in the order in which they were made, and the log of their pictures."""

    name: str
    entries: list[Entry]
    log: CaptionLog

    @classmethod
    def of(cls, name: str, log: CaptionLog, run: str | None = None) -> "Flight":
        """`run` picks one run of the log, by its name or as LAST_RUN."""
        entries = sorted(without_radio_copies(log.all_entries()), key=lambda entry: entry.made)
        runs: dict[Run, list[Entry]] = {}
        for entry in entries:
            runs.setdefault(Run.of(entry.caption), []).append(entry)
        wanted = entries[-1].caption.run if run == LAST_RUN and entries else run
        chosen = [of_run for key, of_run in runs.items() if wanted in (None, key.run)]
        if run and not chosen:
            names = ", ".join(dict.fromkeys(key.run for key in runs))
            raise InputError(f"{name}: has no run '{run}'; its runs are {names}")
        ordered = [e for of_run in chosen for e in sorted(of_run, key=lambda e: e.caption.seq)]
        return cls(name, ordered, log)

    @cached_property
    def captions(self) -> list[Caption]:
        """A finding's line from the radio is no caption."""
        return [entry.caption for entry in self.entries if entry.caption.trigger != RADIO_FINDING]

    @cached_property
    def things(self) -> list[Summary]:
        """Each finding once, with its latest place and its state, as the live page has it."""
        states = self.log.states()
        things: dict[FindingKey, Thing] = {}
        for entry in self.entries:
            for finding in entry.caption.findings:
                key = FindingKey.of(entry.caption, finding)
                thing = things.setdefault(key, Thing(key, states.get(key, "new")))
                thing.reports.append(Report(entry, finding))
        unwatched = WatchList([])
        return [thing.summary(unwatched) for thing in things.values()]

    def runs(self) -> dict[Run, list[Caption]]:
        runs: dict[Run, list[Caption]] = {}
        for caption in self.captions:
            runs.setdefault(Run.of(caption), []).append(caption)
        return runs

    def by_pair(self) -> dict[PairName, list[Caption]]:
        """Raises InputError if two runs captioned the same frames."""
        found: dict[PairName, list[Caption]] = {}
        for caption in self.captions:
            alike = found.setdefault(pair_name(caption), [])
            alike.append(caption)
            first = alike[0]
            if first.run != caption.run:
                raise InputError(
                    f"{self.name}: runs {first.run} and {caption.run} caption the same frames; "
                    "choose one with --run"
                )
        return found

    def picture(self, caption: Caption, keyframe: KeyframeInfo) -> bytes | None:
        return self.log.picture(Run.of_keyframe(caption, keyframe), keyframe.id)


def frame_name(keyframe: KeyframeInfo) -> str:
    """Name a frame so that a live run and every replay of its recording agree."""
    is_numbered = keyframe.source is None or keyframe.source.startswith("#")
    if is_numbered and keyframe.stamp is not None:
        return f"t={keyframe.stamp:.3f}"
    name = printable(keyframe.source or f"keyframe {keyframe.id}").strip()
    return unicodedata.normalize("NFC", name)  # macOS spells accents its own way


def pair_name(caption: Caption) -> PairName:
    """Two flights' frames may have the same names, so a revisit's are marked."""
    prefix = f"{REVISIT} " if caption.trigger == REVISIT else ""
    return prefix + frame_name(caption.before), frame_name(caption.after)


def stamp_in(name: str) -> float | None:
    """Return the time in a frame's name, if it is named by one."""
    match = re.fullmatch(r"t=(-?\d+\.\d+)", name)
    return float(match[1]) if match else None


def place_of(caption: Caption) -> LatLon | None:
    """Return the aircraft's place, if the caption has one that is on Earth."""
    position = caption.position or Position()
    if position.latitude is None or position.longitude is None:
        return None
    place = (position.latitude, position.longitude)
    return place if is_on_earth(*place) else None


def footprint_of(caption: Caption) -> tuple[LatLon, ...] | None:
    corners = caption.footprint or ()
    return corners if len(corners) > 2 and all(is_on_earth(*c) for c in corners) else None


def capture_time(caption: Caption, keyframe: KeyframeInfo | None = None) -> str:
    """Return that of the after frame by default: ISO 8601 on a clock with dates, else seconds."""
    stamp = (keyframe or caption.after).stamp
    if stamp is None:
        return ""
    if caption.clock not in ("utc", "local") or not 0 <= stamp < 1e11:
        return f"{stamp:.1f} s"
    moment = datetime(1970, 1, 1) + timedelta(seconds=stamp)
    return moment.isoformat(timespec="seconds") + ("Z" if caption.clock == "utc" else "")


def printable(text: str) -> str:
    """A file's name need not be valid Unicode, but what we write must be."""
    return text.encode(errors="backslashreplace").decode().replace("\0", " ")
