"""Writes a flight as GeoJSON (RFC 7946): a line for each run, and a point for each caption."""

import json
from pathlib import Path
from typing import Any

from uav_change_caption.caption import Caption, Position
from uav_change_caption.files import replacing
from uav_change_caption.reports.flight import Flight, capture_time, place_of

_PROPERTIES = ("schema", "aircraft", "camera", "run", "seq", "trigger", "status", "text", "brief")


def write_geojson(flight: Flight, path: Path) -> None:
    features = []
    for run, captions in flight.runs().items():
        line = [place[::-1] for place in map(place_of, captions) if place]
        if len(line) > 1:
            features.append(_feature({"type": "LineString", "coordinates": line}, run._asdict()))
        features += map(_point, captions)
    collection = {"type": "FeatureCollection", "features": features}
    with replacing(path) as partial:
        partial.write_text(json.dumps(collection), encoding="ascii")


def _point(caption: Caption) -> dict[str, Any]:
    # GeoJSON's third coordinate must count from the ellipsoid, so the height is a property.
    place, position = place_of(caption), caption.position or Position()
    properties = {
        **{name: getattr(caption, name) for name in _PROPERTIES},
        "claims": "; ".join(f"{claim.subject} {claim.event}" for claim in caption.claims),
        "time": capture_time(caption) or None,
        "source": caption.after.source,
        **{name: getattr(position, name) for name in ("altitude_m", "datum", "heading_deg")},
    }
    return _feature({"type": "Point", "coordinates": place[::-1]} if place else None, properties)


def _feature(geometry: dict[str, Any] | None, properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "Feature", "geometry": geometry, "properties": properties}
