"""Roughly where a view lies, in metres from the Earth's centre: these have no date line or pole."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from uav_change_caption.caption import Position
from uav_change_caption.geo.geodesy import coordinates_of
from uav_change_caption.geo.pose import LatLon

EARTH_RADIUS_M = 6_371_000.0
POSITION_REACH_M = 75.0  # what a camera is taken to see, where only the aircraft's place is known
FOOTPRINT_ERROR_M = 10.0


@dataclass(frozen=True, eq=False)
class Extent:
    """A footprint's corners, clockwise from the top left, or else the aircraft's place alone."""

    points: np.ndarray  # (4, 3) or (1, 3)

    @classmethod
    def of(cls, footprint: Sequence[LatLon] | None, position: Position | None) -> "Extent | None":
        if not (footprint and len(footprint) == 4):
            if not (place := position and coordinates_of(position)):
                return None
            footprint = [place]
        north, east = np.radians(footprint).T
        units = np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)
        return cls(EARTH_RADIUS_M * np.column_stack(units))

    @property
    def is_footprint(self) -> bool:
        return len(self.points) == 4

    @property
    def centre(self) -> np.ndarray:
        return np.asarray(self.points.mean(axis=0))

    def bounds(self) -> list[float]:
        """Return the least and the greatest x, then y, then z."""
        margin = FOOTPRINT_ERROR_M if self.is_footprint else POSITION_REACH_M
        ends = self.points.min(axis=0) - margin, self.points.max(axis=0) + margin
        return np.column_stack(ends).ravel().tolist()

    def distance_m(self, other: "Extent") -> float:
        return float(np.linalg.norm(self.centre - other.centre))

    def flatten(self, about: "Extent") -> np.ndarray:
        """Return the points in metres, on the plane that touches the Earth at `about`."""
        level = np.linalg.svd(about.centre[None])[2][1:]
        return np.asarray((self.points - about.centre) @ level.T)
