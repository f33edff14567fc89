"""Findings and aircraft as Cursor-on-Target events, which is what TAK reads."""

import math
import re
from datetime import datetime, timezone
from xml.etree.ElementTree import Element, SubElement, tostring

from uav_change_caption.ground.display import format_error, format_mgrs
from uav_change_caption.ground.findings import Summary
from uav_change_caption.ground.state import Fix
from uav_change_caption.store.records import DEPARTURES

FINDING_LASTS_S = 12 * 3600.0
AIRCRAFT_LASTS_S = 60.0
UNKNOWN = "9999999"
# `ce` is one sigma, and `error_m` holds nine times in ten: this many sigmas, on a plane.
SIGMAS_IN_ERROR = math.sqrt(-2 * math.log(0.1))

_TYPES = {"vehicle": "a-u-G-E-V", "boat": "a-u-S"}
_ON_THE_GROUND = "a-u-G"  # people too, as CoT has no type for a civilian
_CIVIL_AIRCRAFT = "a-f-A-C"
_DELETE = "t-x-d-d"
_NOT_XML = re.compile("[^\t\n\r -\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def finding_event(finding: Summary, now: float) -> bytes | None:
    """Return None for a finding with no place, or one that is too old to send anyone to."""
    place, stale = finding.location, min(now, finding.last.entry.made) + FINDING_LASTS_S
    if place is None or stale <= now:
        return None
    uid = f"uav-caption.finding.{finding.uid}"
    kind = _TYPES.get(finding.first.finding.subject, _ON_THE_GROUND)
    is_dismissed = finding.state == "dismissed"
    event = _event(uid, _DELETE if is_dismissed else kind, "m-i", now, stale)
    ce = f"{max(0.1, place.error_m / SIGMAS_IN_ERROR):.1f}"
    detail = _add_point(event, place.latitude, place.longitude, UNKNOWN, ce)
    name = f"{finding.key.aircraft} F{finding.key.id} {finding.label}"
    verdict = finding.state if finding.state in ("confirmed", "dismissed") else "unconfirmed"
    remarks = [
        f"{finding.label}, {verdict}",
        f"{format_mgrs(place.latitude, place.longitude)} {format_error(place.error_m)}",
        f"seen by {finding.key.aircraft} at {_time(min(now, finding.first.entry.made))}",
    ]
    if finding.first.is_change:
        remarks.append("changed since an earlier flight")
    elif finding.last.finding.event in DEPARTURES:
        remarks.append("no longer in view")
    _add_words(detail, f"{name} (confirmed)" if verdict == "confirmed" else name, remarks)
    if is_dismissed:
        SubElement(detail, "link", uid=uid, relation="none", type=kind)
        SubElement(detail, "__forcedelete")
    return _serialize(event)


def aircraft_event(fix: Fix, now: float) -> bytes | None:
    position = fix.position
    if fix.age_s >= AIRCRAFT_LASTS_S or position.latitude is None or position.longitude is None:
        return None
    stale = now - fix.age_s + AIRCRAFT_LASTS_S
    event = _event(f"uav-caption.aircraft.{fix.label}", _CIVIL_AIRCRAFT, "m-g", now, stale)
    has_hae = position.datum == "ellipsoid" and position.altitude_m is not None
    hae = f"{position.altitude_m:.1f}" if has_hae else UNKNOWN
    detail = _add_point(event, position.latitude, position.longitude, hae, UNKNOWN)
    _add_words(detail, fix.label, [])
    return _serialize(event)


def _event(uid: str, kind: str, how: str, now: float, stale: float) -> Element:
    times = {"time": _time(now), "start": _time(now), "stale": _time(stale)}
    return Element("event", {"version": "2.0", "uid": uid, "type": kind, "how": how} | times)


def _add_point(event: Element, latitude: float, longitude: float, hae: str, ce: str) -> Element:
    """Add the point, and return the `detail` that follows it."""
    place = {"lat": f"{latitude:.7f}", "lon": f"{longitude:.7f}"}
    SubElement(event, "point", place | {"hae": hae, "ce": ce, "le": UNKNOWN})
    return SubElement(event, "detail")


def _add_words(detail: Element, callsign: str, remarks: list[str]) -> None:
    SubElement(detail, "contact", callsign=callsign)
    if remarks:
        SubElement(detail, "remarks").text = "; ".join(remarks)


def _time(seconds: float) -> str:
    moment = datetime.fromtimestamp(seconds, timezone.utc)
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def _serialize(event: Element) -> bytes:
    text = _NOT_XML.sub("?", tostring(event, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}'.encode()
