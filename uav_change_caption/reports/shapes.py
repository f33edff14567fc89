"""A flight's lines and areas for map files: longitude first, and cut at the date line."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

import shapely
from shapely.affinity import translate
from shapely.geometry.polygon import orient

from uav_change_caption.caption import Caption, Location
from uav_change_caption.geo.geodesy import move
from uav_change_caption.geo.pose import LatLon
from uav_change_caption.reports.flight import footprint_of, place_of
from uav_change_caption.reports.route import split_by_comparison

Line = list[tuple[float, float]]

_GRID_DEG = 1e-7  # a centimetre
_CIRCLE_POINTS = 24


def track_of(captions: Iterable[Caption]) -> list[Line]:
    """Return the aircraft's track, in parts that each stay on one side of the date line."""
    points = [place[::-1] for place in map(place_of, captions) if place]
    parts = [points[:1]]
    for (x0, y0), (x1, y1) in pairwise(points):
        if abs(x1 - x0) > 180:
            edge = math.copysign(180, x0)
            crossing = y0 + (y1 - y0) * (edge - x0) / (x1 + 2 * edge - x0 or 1)
            parts[-1].append((edge, crossing))
            parts.append([(-edge, crossing)])
        parts[-1].append((x1, y1))
    return [part for part in parts if len(part) > 1]


def ground_covered(captions: Iterable[Caption]) -> shapely.MultiPolygon:
    """Return the union of the footprints. A gap in a search is a hole in it."""
    return _union(filter(None, map(footprint_of, captions)))


def ground_not_compared(captions: Sequence[Caption]) -> shapely.MultiPolygon:
    """Return the ground of one run that found no earlier view. A plain flight has none."""
    compared, others = split_by_comparison(captions)
    return _polygons(ground_covered(others) - ground_covered(compared if others else ()))


def error_circle(location: Location) -> shapely.MultiPolygon:
    centre, radius = (location.latitude, location.longitude), location.error_m
    angles = (2 * math.pi * step / _CIRCLE_POINTS for step in range(_CIRCLE_POINTS))
    return _union([[move(centre, radius * math.cos(a), radius * math.sin(a)) for a in angles]])


def _union(outlines: Iterable[Sequence[LatLon]]) -> shapely.MultiPolygon:
    pieces = []
    for corners in outlines:
        start = corners[0][1]
        ring = [(lon + 360 * round((start - lon) / 360), lat) for lat, lon in corners]
        polygon = shapely.make_valid(shapely.Polygon(ring))
        if all(abs(longitude) <= 180 for longitude, _ in ring):
            pieces.append(polygon)
        else:
            world = shapely.box(-180, -90, 180, 90)
            pieces += [translate(polygon, turn) & world for turn in (-360, 0, 360)]
    areas = [part for part in shapely.get_parts(pieces) if part.area] if pieces else []
    return _polygons(shapely.set_precision(shapely.union_all(areas), _GRID_DEG))


def _polygons(whole: shapely.Geometry) -> shapely.MultiPolygon:
    return shapely.MultiPolygon([orient(part) for part in shapely.get_parts(whole) if part.area])
