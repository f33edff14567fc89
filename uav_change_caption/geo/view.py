"""One frame's view of the ground: from its points to places, and back."""

import math
from dataclasses import dataclass

import numpy as np

from uav_change_caption.caption import Location
from uav_change_caption.geo.camera import Intrinsics
from uav_change_caption.geo.geodesy import bearing_deg, distance_m, location_of, move, offset_m
from uav_change_caption.geo.ground import MAX_RANGE_M, NINE_IN_TEN, Ground
from uav_change_caption.geo.odometry import Trail
from uav_change_caption.geo.pose import LatLon

Point = tuple[float, float]
"""x and y, as fractions of the upright frame."""

MIN_DEPRESSION_DEG = 5.0
FOOTPRINT_DEPRESSION_DEG = 10.0  # what lies further off is in view, but has not been searched
CORNERS = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], float)

HORIZON = "the point is near or above the horizon"
NO_RAY = "the point is outside what the lens's calibration covers"
NO_GROUND = "the point is outside the terrain file, and the height over the ground is unknown"


@dataclass(frozen=True, eq=False)
class PlacedCamera:
    """A camera of which all is known. Errors are one sigma."""

    place: LatLon
    rotation: np.ndarray
    intrinsics: Intrinsics
    ground: Ground
    position_error_m: float
    yaw_error_deg: float
    tilt_error_deg: float

    def rays(self, points: np.ndarray) -> np.ndarray:
        return self.intrinsics.rays(points) @ self.rotation.T

    def cast(self, point: Point) -> tuple[Location, float] | str:
        """Return the point's place and its depth along the camera's axis, or why it has none."""
        ray = self.rays(np.array([point]))[0]
        if np.isnan(ray).any():
            return NO_RAY
        if ray[2] < math.sin(math.radians(MIN_DEPRESSION_DEG)):
            return HORIZON
        forward = min(float(ray @ self.rotation[:, 0]), 1.0)
        lens_error = self.intrinsics.focal_error * forward * math.sqrt(1 - forward**2)
        angle_error = math.hypot(math.radians(self.tilt_error_deg), lens_error)
        hit = self.ground.intersect(ray, angle_error)
        if hit is None:
            return NO_GROUND
        if hit.range_m > MAX_RANGE_M:
            return HORIZON
        north, east = hit.range_m * ray[:2]
        swing = math.hypot(north, east) * math.radians(self.yaw_error_deg)
        across = math.hypot(self.position_error_m, hit.range_m * angle_error, swing)
        along = math.hypot(self.position_error_m, hit.error_m)
        location = location_of(move(self.place, north, east), _radius_90(along, across))
        return location, hit.range_m * forward


@dataclass(frozen=True, eq=False)
class GroundView:
    """Holds no pixels. Without a `camera` every answer is None, and `reason` says why."""

    camera: PlacedCamera | None = None
    reason: str | None = None
    trail: Trail | None = None

    def locate(self, point: Point) -> Location | None:
        found = self._cast(point)
        return None if isinstance(found, str) else found[0]

    def why_not(self, point: Point) -> str | None:
        found = self._cast(point)
        return found if isinstance(found, str) else None

    def width_m(self, point: Point) -> float | None:
        """Return the metres that the frame's width spans at the point's depth."""
        found = self._cast(point)
        if self.camera is None or isinstance(found, str):
            return None
        return found[1] / self.camera.intrinsics.fx

    def project(self, location: Location) -> Point | None:
        """Return where a place falls, which may be outside the frame. None if it is far behind."""
        if (camera := self.camera) is None:
            return None
        north, east = offset_m(camera.place, location)
        ray = np.array([north, east, camera.ground.depth_m(north, east)])
        return camera.intrinsics.project(ray @ camera.rotation)

    def footprint(self) -> tuple[LatLon, ...] | None:
        """Return the corners' places, clockwise from the top left, cut short towards a horizon."""
        if (camera := self.camera) is None:
            return None
        least = math.sin(math.radians(FOOTPRINT_DEPRESSION_DEG))
        anchors = np.vstack([CORNERS, [0.5, 0.5]])
        descents = np.nan_to_num(camera.rays(anchors)[:, 2], nan=-1)
        places = []
        for index, corner in enumerate(CORNERS):
            if descents[index] < least:
                # Slide along the frame's side, or else towards its steepest part.
                anchor = anchors[3 - index if descents[3 - index] >= least else descents.argmax()]
                path = np.linspace(corner, anchor, 65)
                corner = path[np.argmax(camera.rays(path)[:, 2] >= least)]
            location = self.locate(tuple(corner)) if descents.max() >= least else None
            if location is None:
                return None
            places.append((location.latitude, location.longitude))
        return tuple(places)

    def _cast(self, point: Point) -> tuple[Location, float] | str:
        return self.camera.cast(point) if self.camera else self.reason or "the pose is unknown"


def displacement(before: GroundView, after: GroundView) -> tuple[float, float] | None:
    """Return the metres and the bearing from the ground at one frame's centre to the other's."""
    start, end = before.locate((0.5, 0.5)), after.locate((0.5, 0.5))
    if start is None or end is None:
        return None
    return distance_m(start, end), bearing_deg(start, end)


def _radius_90(first: float, second: float) -> float:
    """The circle that holds nine in ten of a Gaussian with these two sigmas, to within 1%."""
    minor, major = sorted((first, second))
    return major * (NINE_IN_TEN + 0.5 * (minor / major) ** 2.5)
