"""One thing on the ground, put together from every report of it on every link."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from uav_change_caption.caption import REVISIT, Finding, KeyframeInfo, Location
from uav_change_caption.downlink.priority import WatchList
from uav_change_caption.ground import display
from uav_change_caption.language.changes import PARTICIPLES
from uav_change_caption.store.records import DEPARTURES, RADIO_FINDING, Entry, FindingKey

RADIO_STEP_DEG = 1e-5  # the radio gives five decimals


class Report(NamedTuple):
    entry: Entry
    finding: Finding

    @property
    def is_radio(self) -> bool:
        return self.entry.caption.trigger == RADIO_FINDING

    @property
    def is_change(self) -> bool:
        """Whether it came or went since an earlier flight."""
        return self.entry.caption.trigger == REVISIT

    @property
    def is_sighting(self) -> bool:
        """A change counts even if it went. On the radio, only changes disappear."""
        is_radio_change = self.is_radio and self.finding.event == "disappears"
        return self.finding.event not in DEPARTURES or self.is_change or is_radio_change

    @property
    def keyframe(self) -> KeyframeInfo:
        """When it was found, which for a change is in this flight."""
        caption = self.entry.caption
        is_before = caption.side_of(self.finding) == "before" and not self.is_change
        return caption.before if is_before else caption.after

    @property
    def label(self) -> str:
        label = display.describe_finding(self.finding)
        verb = PARTICIPLES.get(self.finding.event) if self.is_change else None
        return f"{label} {verb}" if verb else label

    @property
    def location(self) -> Location | None:
        place = self.finding.location
        return place if place and display.is_on_earth(place.latitude, place.longitude) else None


def uid_of(key: FindingKey) -> str:
    """Return a name that is safe in a URL, and the same on every ground and after a restart."""
    return hashlib.blake2b(json.dumps(key).encode(), digest_size=8).hexdigest()


def watched_terms(watch: WatchList, findings: Iterable[Finding]) -> list[str]:
    return watch.terms_in(" . ".join(f"{f.colour or ''} {f.subject}" for f in findings))


@dataclass
class Thing:
    key: FindingKey
    state: str = "new"
    has_crop: bool = False
    revision: int = 0  # the index's, when this last changed
    reports: list[Report] = field(default_factory=list)

    def history(self) -> list[Report]:
        """Return the reports in order. The radio's count only where they are the latest news."""
        ordered = sorted(self.reports, key=lambda report: report.entry.caption.seq)
        full = [report for report in ordered if not report.is_radio]
        return full + [
            report
            for report in ordered
            if report.is_radio
            and not (full and report.entry.made <= full[-1].entry.made)
            and not any(_is_copy(report, original) for original in full)
        ]

    def summary(self, watch: WatchList, only_watched_alert: bool = False) -> "Summary":
        history = self.history()
        sightings = [report for report in history if report.finding.event not in DEPARTURES]
        first, latest = (sightings or history)[0], (sightings or history)[-1]
        watched = watched_terms(watch, [report.finding for report in self.reports])
        was_seen = any(report.is_sighting for report in self.reports)
        return Summary(
            uid=uid_of(self.key),
            key=self.key,
            label=latest.label,
            state=self.state,
            has_crop=self.has_crop,
            watched=watched,
            is_alert=self.state == "new" and was_seen and bool(watched or not only_watched_alert),
            first=first,
            last=history[-1],
            location=next(filter(None, (report.location for report in reversed(history))), None),
        )


@dataclass(frozen=True)
class Summary:
    """What the page and TAK are told of a thing."""

    uid: str
    key: FindingKey
    label: str
    state: str
    has_crop: bool
    watched: list[str]
    is_alert: bool
    first: Report  # the sighting that the crop is from
    last: Report
    location: Location | None

    def for_page(self) -> dict[str, Any]:
        caption, first, last = self.first.entry.caption, self.first.finding, self.last.finding
        return self.key._asdict() | {
            "key": self.uid,
            "label": self.label,
            "subject": first.subject,
            "colour": display.subject_colour(first.subject),
            "state": self.state,
            "has_crop": self.has_crop,
            "watched": self.watched,
            "is_alert": self.is_alert,
            "event": last.event,
            "moving": last.moving,
            "confidence": first.confidence,
            "made": self.first.entry.made,
            "clock": caption.clock,
            "stamp": self.first.keyframe.stamp,
            "entry": self.first.entry.id,
            "is_radio": self.first.is_radio,
            "side": caption.side_of(first),
            "is_change": self.first.is_change,
            "box": first.box,
            "location": self.location and _location_for_page(self.location),
        }


def _location_for_page(location: Location) -> dict[str, Any]:
    place = (location.latitude, location.longitude)
    return {
        "place": place,
        "error_m": location.error_m,
        "error": display.format_error(location.error_m),
        "degrees": display.format_degrees(*place),
        "mgrs": display.format_mgrs(*place),
    }


def _is_copy(radio: Report, full: Report) -> bool:
    if (radio.finding.event in DEPARTURES) != (full.finding.event in DEPARTURES):
        return False
    here, there = radio.location, full.location
    if here is None or there is None:
        return here is None
    apart = max(abs(here.latitude - there.latitude), abs(here.longitude - there.longitude))
    return apart <= RADIO_STEP_DEG
