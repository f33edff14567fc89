"""Where a ray from the camera meets the ground, and how sure that is. Errors are one sigma."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from uav_change_caption.errors import InputError
from uav_change_caption.geo.terrain import LOWEST_M, LocalTerrain

UNKNOWN_SLOPE = 0.1  # rolling country
UNKNOWN_RELIEF = 0.2  # of the height: that slope, two heights away from the take-off
NINE_IN_TEN = 1.645  # sigmas, along one axis
MAX_RANGE_M = 20_000

_CHUNK = 512  # steps of a ray that are looked up at once


class Hit(NamedTuple):
    range_m: float
    error_m: float  # on the ground, towards and away from the camera


@dataclass(frozen=True)
class FlatGround:
    """Level ground of unknown shape, `height_m` under the camera."""

    height_m: float
    error_m: float

    def depth_m(self, north_m: float, east_m: float) -> float:
        return self.height_m

    def intersect(self, ray: np.ndarray, angle_error: float) -> Hit:
        """Take a unit ray that points downwards, and its error in radians."""
        level, down = math.hypot(ray[0], ray[1]), float(ray[2])
        range_m = self.height_m / down
        height_error = math.hypot(self.error_m, UNKNOWN_SLOPE * range_m * level)
        return Hit(range_m, math.hypot(height_error * level, range_m * angle_error) / down)


@dataclass(frozen=True)
class TerrainGround:
    """The terrain under a camera whose altitude is known in the terrain's own datum."""

    terrain: LocalTerrain
    altitude_m: float
    error_m: float
    beyond: FlatGround | None  # for rays that leave the file
    warn: Callable[[str], None]

    @property
    def height_m(self) -> float:
        return self.depth_m(0, 0)

    def depth_m(self, north_m: float, east_m: float) -> float:
        try:
            depth = self.altitude_m - self.terrain.height(north_m, east_m)
        except InputError:
            depth = math.nan
        return self.beyond.height_m if math.isnan(depth) and self.beyond else depth

    def intersect(self, ray: np.ndarray, angle_error: float) -> Hit | None:
        try:
            if hit := self._march(ray, angle_error):
                return hit
            fault = "a point lies outside the terrain file"
        except InputError as error:
            fault = str(error)
        if self.beyond is None:
            return None
        self.warn(f"{fault}; taking the ground there as flat, with a wider error")
        return self.beyond.intersect(ray, angle_error)

    def _march(self, ray: np.ndarray, angle_error: float) -> Hit | None:
        """Follow the ray and its cone of error, which may graze a roof and land far behind it."""
        step = min(max(self.terrain.cell_m / 2, 0.25), 2.0)
        end = min((self.altitude_m - LOWEST_M) / ray[2], MAX_RANGE_M)
        ranges, clearance = np.arange(0, max(end, step), step), np.empty(0)
        own_error = math.hypot(self.error_m, self.terrain.error_m)
        cone = NINE_IN_TEN * np.hypot(own_error, ranges * angle_error)
        while (done := len(clearance)) < len(ranges):
            points = ranges[done : done + _CHUNK, None] * ray
            above = self.altitude_m - points[:, 2] - self.terrain.heights(points[:, :2])
            clearance = np.append(clearance, above)
            if (above < -cone[done : done + _CHUNK]).any():
                break
        cone = cone[: len(clearance)]
        first = int(np.argmax(clearance <= 0))
        if not (first and clearance[first - 1] > 0):  # it met no ground, or met it in a void
            return None
        range_m = ranges[first] + step * clearance[first] / (
            clearance[first - 1] - clearance[first]
        )
        near, beneath = ranges[np.argmax(clearance <= cone)], clearance < -cone
        if beneath.any():
            far = ranges[np.argmax(beneath)]
        else:  # the cone leaves the file: go on as over level ground
            last = np.flatnonzero(~np.isnan(clearance))[-1]
            far = ranges[last] + (clearance[last] + cone[last]) / ray[2]
        spread = max(range_m - near, far - range_m) * math.hypot(ray[0], ray[1]) / NINE_IN_TEN
        return Hit(float(range_m), math.hypot(spread, range_m * angle_error))


Ground = FlatGround | TerrainGround
