"""Writes a flight as GeoJSON (RFC 7946). Each feature's `kind` says what it is."""

import json
from pathlib import Path
from typing import Any

from shapely.geometry import mapping

from uav_change_caption.caption import Caption, Position
from uav_change_caption.files import replacing
from uav_change_caption.geo.pose import LatLon
from uav_change_caption.reports.findings import fields_of
from uav_change_caption.reports.flight import Flight, capture_time, place_of
from uav_change_caption.reports.shapes import ground_covered, ground_not_compared, track_of

_PROPERTIES = ("schema", "aircraft", "camera", "run", "seq", "trigger", "status", "text", "brief")


def write_geojson(flight: Flight, path: Path) -> None:
    features = []
    for run, captions in flight.runs().items():
        if lines := track_of(captions):
            track: dict[str, Any] = {"type": "MultiLineString", "coordinates": lines}
            if len(lines) == 1:
                track = {"type": "LineString", "coordinates": lines[0]}
            features.append(_feature("track", track, run._asdict()))
        features += map(_aircraft, captions)
        if area := ground_covered(captions):
            features.append(_feature("covered", mapping(area), run._asdict()))
        if area := ground_not_compared(captions):
            features.append(_feature("not_compared", mapping(area), run._asdict()))
    for thing in flight.things:
        place = (thing.location.latitude, thing.location.longitude) if thing.location else None
        features.append(_feature("finding", _point(place), fields_of(thing)))
    collection = {"type": "FeatureCollection", "features": features}
    with replacing(path) as partial:
        partial.write_text(json.dumps(collection), encoding="ascii")


def _aircraft(caption: Caption) -> dict[str, Any]:
    # GeoJSON's third coordinate must count from the ellipsoid, so the height is a property.
    position = caption.position or Position()
    properties = {
        **{name: getattr(caption, name) for name in _PROPERTIES},
        "claims": "; ".join(f"{claim.subject} {claim.event}" for claim in caption.claims),
        "time": capture_time(caption) or None,
        "source": caption.after.source,
        "compared": caption.compared,
        **{name: getattr(position, name) for name in ("altitude_m", "datum", "heading_deg")},
    }
    return _feature("aircraft", _point(place_of(caption)), properties)


def _point(place: LatLon | None) -> dict[str, Any] | None:
    return {"type": "Point", "coordinates": place[::-1]} if place else None


def _feature(kind: str, geometry: object, properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "Feature", "geometry": geometry, "properties": {"kind": kind, **properties}}
