"""Distances and bearings on the WGS 84 ellipsoid, and one place from several sightings."""

import math
from collections.abc import Sequence

import numpy as np
from geographiclib.geodesic import Geodesic

from uav_change_caption.caption import Location, Position
from uav_change_caption.geo.pose import LatLon

Place = LatLon | Location | Position

SHARED_VARIANCE = 0.8
"""Sightings share a receiver's drift, a compass's bias and the ground's unknown height."""


def coordinates_of(place: Location | Position) -> LatLon | None:
    latitude, longitude = place.latitude, place.longitude
    if latitude is None or longitude is None or not (abs(latitude) <= 90 and abs(longitude) <= 360):
        return None
    return latitude, longitude


def move(start: LatLon, north_m: float, east_m: float) -> LatLon:
    bearing = math.degrees(math.atan2(east_m, north_m))
    end = Geodesic.WGS84.Direct(*start, bearing, math.hypot(north_m, east_m))
    return end["lat2"], end["lon2"]


def offset_m(start: Place, end: Place) -> tuple[float, float]:
    """Return how far north and east `end` lies, as `move` takes them."""
    line = Geodesic.WGS84.Inverse(*_degrees(start), *_degrees(end))
    bearing = math.radians(line["azi1"])
    return line["s12"] * math.cos(bearing), line["s12"] * math.sin(bearing)


def distance_m(start: Place, end: Place) -> float:
    return math.hypot(*offset_m(start, end))


def bearing_deg(start: Place, end: Place) -> float:
    north, east = offset_m(start, end)
    return math.degrees(math.atan2(east, north)) % 360


def location_of(place: LatLon, error_m: float) -> Location:
    """Round as the record has it: to a centimetre, and the error upwards."""
    return Location(round(place[0], 7), round(place[1], 7), math.ceil(error_m * 10 - 1e-6) / 10)


def fuse(locations: Sequence[Location]) -> Location:
    """Return the place of a thing that stood still through one or more sightings.

    Averaging removes only the error that they do not share, so a hundred are little better than
    the best one. Where they scatter more than they claim, the error widens.
    """
    best = min(locations, key=lambda location: location.error_m)
    offsets = np.array([offset_m(best, location) for location in locations])
    errors = np.array([max(location.error_m, 0.1) for location in locations], float)
    # Steeper than inverse variance, or many poor sightings with one bias would outvote a good one.
    weights = errors**-4 / (errors**-4).sum()
    centre = weights @ offsets
    shared, own = (weights @ errors) ** 2, weights**2 @ errors**2
    claimed = math.sqrt(SHARED_VARIANCE * shared + (1 - SHARED_VARIANCE) * own)
    scatter = math.sqrt(weights @ ((offsets - centre) ** 2).sum(axis=1))
    # Nine in ten of a round Gaussian lie within 1.52 times its root mean square.
    return location_of(move(_degrees(best), *centre), max(claimed, 1.52 * scatter))


def _degrees(place: Place) -> LatLon:
    coordinates = place if isinstance(place, tuple) else coordinates_of(place)
    if coordinates is None:
        raise ValueError("the position has no coordinates")
    return coordinates
