"""A flight's findings as rows of plain values, which every export shares."""

from pathlib import Path
from typing import Any

from uav_change_caption.ground.display import format_mgrs
from uav_change_caption.ground.findings import Summary
from uav_change_caption.reports.flight import Flight, capture_time
from uav_change_caption.reports.table import write_table

VERSION = 1
COLUMNS = (
    *("name", "state", "latitude", "longitude", "error_m", "mgrs", "time", "event", "subject"),
    *("count", "colour", "moving", "confidence", "id", "aircraft", "run", "source", "version"),
    *("earlier_run", "earlier_source"),
)


def name_of(thing: Summary) -> str:
    """Return, say, "F7 2 red vehicles", as the radio and TAK have it."""
    return f"F{thing.key.id} {thing.label}"


def fields_of(thing: Summary) -> dict[str, Any]:
    """The time and the source are of the first sighting, and the rest is the latest news."""
    caption, first, last = thing.first.entry.caption, thing.first.finding, thing.last.finding
    keyframe, place = thing.first.keyframe, thing.location
    return {
        "name": name_of(thing),
        "state": thing.state,
        "latitude": place and place.latitude,
        "longitude": place and place.longitude,
        "error_m": place and place.error_m,
        "mgrs": place and format_mgrs(place.latitude, place.longitude),
        "time": capture_time(caption, keyframe) or None,
        "event": last.event,
        "subject": first.subject,
        "count": last.count,
        "colour": last.colour or first.colour,
        "moving": last.moving,
        "confidence": first.confidence,
        **thing.key._asdict(),
        "source": keyframe.source,
        "earlier_run": caption.before.run,
        "earlier_source": caption.before.run and caption.before.source,
    }


def write_findings_csv(flight: Flight, path: Path) -> None:
    write_table(path, COLUMNS, [fields_of(thing) | {"version": VERSION} for thing in flight.things])
