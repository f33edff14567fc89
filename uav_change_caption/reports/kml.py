"""Writes a flight as KML 2.2: its findings with their error circles, tracks and ground covered."""

import html
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement

import shapely

from uav_change_caption.files import replacing
from uav_change_caption.ground import display
from uav_change_caption.ground.findings import Summary
from uav_change_caption.reports.findings import fields_of
from uav_change_caption.reports.flight import Flight, printable
from uav_change_caption.reports.labels import format_location
from uav_change_caption.reports.shapes import (
    error_circle,
    ground_covered,
    ground_not_compared,
    track_of,
)

_COVERED_COLOUR = "#1f9d55"
_UNCOMPARED_COLOUR = "#d9480f"
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write_kml(flight: Flight, path: Path) -> None:
    root = Element("kml", xmlns="http://www.opengis.net/kml/2.2")
    document = _add(root, "Document", name=Path(flight.name).name)
    findings, tracks, covered = (
        _add(document, "Folder", name=name)
        for name in ("Findings", "Aircraft's track", "Ground covered")
    )
    for thing in flight.things:
        _add_finding(findings, thing)
    for index, (run, captions) in enumerate(flight.runs().items()):
        name = " ".join(run)
        if lines := track_of(captions):
            colour = display.TRACK_COLOURS[index % len(display.TRACK_COLOURS)]
            geometry = _add_placemark(tracks, colour, run._asdict(), name=name)
            for line in lines:
                _add(geometry, "LineString", tessellate=1, coordinates=_coordinates(line))
        if area := ground_covered(captions):
            _add_area(_add_placemark(covered, _COVERED_COLOUR, run._asdict(), name=name), area)
        if area := ground_not_compared(captions):
            name = f"{name}: not compared"
            _add_area(_add_placemark(covered, _UNCOMPARED_COLOUR, run._asdict(), name=name), area)
    with replacing(path) as partial:
        ElementTree(root).write(partial, encoding="UTF-8", xml_declaration=True)


def _add_finding(folder: Element, thing: Summary) -> None:
    fields, place = fields_of(thing), thing.location
    where = format_location(place) if place else "no place"
    geometry = _add_placemark(
        folder,
        display.subject_colour(fields["subject"]),
        fields,
        name=fields["name"],
        visibility=int(thing.state != "dismissed"),
        # Viewers show a description as HTML.
        description=html.escape("; ".join(filter(None, (thing.state, where, fields["time"])))),
    )
    if place:
        _add(geometry, "Point", coordinates=_coordinates([(place.longitude, place.latitude)]))
        _add_area(geometry, error_circle(place))


def _add_placemark(
    folder: Element, colour: str, data: Mapping[str, object], **children: object
) -> Element:
    """Return the element that takes its geometry."""
    placemark = _add(folder, "Placemark", **children)
    blue_green_red = colour[5:7] + colour[3:5] + colour[1:3]
    style = _add(placemark, "Style")
    _add(style, "IconStyle", color=f"ff{blue_green_red}")
    _add(style, "LineStyle", color=f"ff{blue_green_red}", width=2)
    _add(style, "PolyStyle", color=f"40{blue_green_red}")
    extended = _add(placemark, "ExtendedData")
    for name, value in data.items():
        if value is not None and name != "name":
            _add(extended, "Data", value=value).set("name", name)
    return _add(placemark, "MultiGeometry")


def _add_area(geometry: Element, area: shapely.MultiPolygon) -> None:
    for part in area.geoms:
        polygon = _add(geometry, "Polygon")
        holes = (("innerBoundaryIs", ring) for ring in part.interiors)
        for boundary, ring in (("outerBoundaryIs", part.exterior), *holes):
            _add(_add(polygon, boundary), "LinearRing", coordinates=_coordinates(ring.coords))


def _add(parent: Element, tag: str, /, **children: object) -> Element:
    element = SubElement(parent, tag)
    for name, value in children.items():
        SubElement(element, name).text = _NOT_IN_XML.sub(" ", printable(str(value)))
    return element


def _coordinates(points: Iterable[Sequence[float]]) -> str:
    return " ".join(f"{longitude:.7f},{latitude:.7f}" for longitude, latitude in points)
