"""How high the camera is over the ground, without mixing one datum with another."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from uav_change_caption.caption import Position
from uav_change_caption.errors import InputError
from uav_change_caption.geo.geodesy import offset_m
from uav_change_caption.geo.ground import UNKNOWN_RELIEF, FlatGround, Ground, TerrainGround
from uav_change_caption.geo.pose import CameraPose, LatLon
from uav_change_caption.geo.terrain import LocalTerrain, Terrain

# One sigma.
GNSS_ALTITUDE_ERROR_M = 4.0
BAROMETER_ERROR_M = 1.0  # of a height over take-off, or a range finder's
PRESSURE_ALTITUDE_ERROR_M = 60.0
GEOID_M = 30.0  # between the sea and the ellipsoid, the world over

MIN_HEIGHT_M = 1.0
SURVEY_CELL_M = 1.0  # finer files are mostly drones' surveys, coarser ones public models
TAKEOFF_REACH = 3  # an unknown take-off lies within this many heights of the first frame


class _Altitude(NamedTuple):
    """The camera's altitude in the terrain's datum, and what was assumed to get it."""

    error_m: float
    metres: float
    assumption: str = ""


def height_above_takeoff(position: Position) -> float | None:
    return position.altitude_m if position.datum == "takeoff" else position.above_takeoff_m


def flat_ground(position: Position, pose: CameraPose) -> FlatGround | None:
    height, relief = height_above_takeoff(position), UNKNOWN_RELIEF
    error = _height_error(pose)
    if pose.above_ground_m is not None:  # though it may have been measured to a tree or a roof
        height, relief, error = pose.above_ground_m, UNKNOWN_RELIEF / 2, BAROMETER_ERROR_M
    if height is None or not math.isfinite(height):
        return None
    return FlatGround(height, math.hypot(error, relief * height))


def _height_error(pose: CameraPose) -> float:
    return pose.height_error_m or BAROMETER_ERROR_M


class TerrainModel:
    """Sets each frame's camera over one terrain file. Raises InputError if it cannot be opened."""

    def __init__(self, path: str, datum: str, warn: Callable[[str], None]) -> None:
        self._terrain = Terrain(path)
        self._datum = self._terrain.datum if datum == "auto" else datum
        self._warn = warn
        self._takeoff_levels = np.empty(0)

    def ground(self, place: LatLon, position: Position, pose: CameraPose) -> Ground | None:
        """Return the terrain under the camera, or failing that, flat ground."""
        flat = flat_ground(position, pose)
        if flat and flat.height_m < MIN_HEIGHT_M:  # on the ground, or under its take-off
            flat = None
        try:
            local = self._terrain.around(place)
            under = local.height()
            known = sorted(self._known_altitudes(local, place, position, pose))
            possible = [each for each in known if not each.metres - under < MIN_HEIGHT_M]
            best = possible[0] if possible else self._guess_altitude(local, position, pose)
        except InputError as error:
            self._warn(f"{error}; taking the ground as flat, with a wider error")
            return flat_ground(position, pose)
        if best is None or best.metres - under < MIN_HEIGHT_M:
            if math.isnan(under):
                fault = "the aircraft is outside the terrain file"
            elif known or best:
                fault = "the aircraft's altitude is at or under the terrain's (see terrain_datum)"
            else:
                fault = "the aircraft gives no altitude in the terrain's datum (see terrain_datum)"
            self._warn(f"{fault}; not using the terrain")
            return flat_ground(position, pose)
        if best.assumption:
            self._warn(best.assumption)
        if best.metres - under > 0:  # the ground below says more than the take-off's level does
            height = best.metres - under
            flat = FlatGround(height, math.hypot(best.error_m, UNKNOWN_RELIEF * height))
        return TerrainGround(local, best.metres, best.error_m, flat, self._warn)

    def _known_altitudes(
        self, local: LocalTerrain, place: LatLon, position: Position, pose: CameraPose
    ) -> Iterator[_Altitude]:
        height = height_above_takeoff(position)
        if height is not None and pose.takeoff:  # this way needs no datum at all
            level = local.height(*offset_m(place, pose.takeoff))
            if not math.isnan(level):
                yield _Altitude(math.hypot(_height_error(pose), local.error_m), level + height)
        # An altitude of no stated accuracy may be a barometer's; a height over take-off beats it.
        is_pressure = pose.altitude_error_m is None and height is not None
        if not is_pressure and (altitude := self._altitude_in_datum(local, position)) is not None:
            stated = _Altitude(pose.altitude_error_m or PRESSURE_ALTITUDE_ERROR_M, altitude)
            yield stated if self._datum else self._doubt_datum(stated, local, position, pose)
        if pose.above_ground_m is not None and not math.isnan(under := local.height()):
            # KLV's is over the frame's centre, which need not be level with the ground below.
            error = math.hypot(GNSS_ALTITUDE_ERROR_M, UNKNOWN_RELIEF * pose.above_ground_m)
            yield _Altitude(error, under + pose.above_ground_m)

    def _doubt_datum(
        self, altitude: _Altitude, local: LocalTerrain, position: Position, pose: CameraPose
    ) -> _Altitude:
        """An assumed datum is only as sure as the take-off's level bears it out."""
        doubt_m = GEOID_M
        if guess := self._guess_altitude(local, position, pose):
            doubt_m = math.hypot(min(guess.error_m, GEOID_M), guess.metres - altitude.metres)
        return _Altitude(
            math.hypot(altitude.error_m, doubt_m),
            altitude.metres,
            f"{self._terrain.path} does not say what its heights count from; taking the "
            f"{position.datum}, as for the aircraft's, with a wider error (terrain_datum sets it)",
        )

    def _altitude_in_datum(self, local: LocalTerrain, position: Position) -> float | None:
        usual = position.datum if local.cell_m < SURVEY_CELL_M else "sea"
        matches = position.datum != "takeoff" and position.datum == (self._datum or usual)
        return position.altitude_m if matches else None

    def _guess_altitude(
        self, local: LocalTerrain, position: Position, pose: CameraPose
    ) -> _Altitude | None:
        """The take-off's level is one of those round the run's first frame."""
        height = height_above_takeoff(position)
        if height is None:
            return None
        if np.isnan(self._takeoff_levels).all():
            steps = np.linspace(-1, 1, 9) * TAKEOFF_REACH * max(abs(height), 10)
            grid = np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)
            self._takeoff_levels = local.heights(grid)
        is_outside = np.isnan(self._takeoff_levels)
        if not (levels := self._takeoff_levels[~is_outside]).size:
            return None
        level = float(np.median(levels))
        altitude = self._altitude_in_datum(local, position)
        if altitude is not None and levels.min() <= altitude - height <= levels.max():
            level = altitude - height  # an unsure altitude, but one that the terrain bears out
        spread = math.sqrt(np.mean((levels - level) ** 2))
        unseen = UNKNOWN_RELIEF * height * math.sqrt(is_outside.mean())
        return _Altitude(
            math.hypot(_height_error(pose), spread, unseen),
            level + height,
            "neither the take-off's place nor a sure altitude in the terrain's datum is known "
            "(see terrain_datum); guessing the take-off's level, with a wider error",
        )
