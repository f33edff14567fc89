"""Heights from the user's GeoTIFF, in any projection. Needs the `terrain` extra."""

import math
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

import numpy as np

from uav_change_caption.errors import InputError
from uav_change_caption.geo.geodesy import move
from uav_change_caption.geo.pose import LatLon

LOWEST_M, HIGHEST_M = -500, 9000  # beyond these is a void that the file did not declare

_TILE = 256
_CACHED_TILES = 64  # 17 MB
_FOOT_M = 0.3048


class Terrain:
    """Reads only the tiles that rays cross, so a file may be of any size. Raises InputError."""

    def __init__(self, path: str) -> None:
        try:
            import rasterio
        except ImportError as error:
            raise InputError(f"{path}: reading it needs pip install '.[terrain]'") from error
        self.path = Path(path)
        with self._reading("cannot be reached"):
            self.path = self.path.expanduser()
            is_file = self.path.is_file()
        if not is_file:
            raise InputError(f"{path}: there is no such file")
        with self._reading("is not a GeoTIFF"), warnings.catch_warnings():
            warnings.simplefilter("ignore", rasterio.errors.NotGeoreferencedWarning)
            self._file = file = rasterio.open(self.path, driver="GTiff")
        if not file.crs or file.transform.is_identity or file.transform.is_degenerate:
            raise InputError(f"{path}: is a TIFF with no map coordinates")
        if file.count > 2 or file.dtypes[0] == "uint8":
            raise InputError(f"{path}: holds a picture, not heights")
        wkt = file.crs.to_wkt(version="WKT2_2019")
        self.datum = _declared_datum(wkt)
        self._unit_m = _unit_m(file.units[0] or "", wkt)
        self._tile = lru_cache(_CACHED_TILES)(self._read_tile)

    def around(self, place: LatLon) -> "LocalTerrain":
        from rasterio.warp import transform

        latitudes, longitudes = zip(place, move(place, 100, 0), move(place, 0, 100), strict=True)
        with self._reading("has a projection that does not reach the aircraft"):
            xs, ys = np.array(transform("EPSG:4326", self._file.crs, longitudes, latitudes))
            if self._file.crs.is_geographic:  # a file may run on past the date line
                middle = (self._file.bounds.left + self._file.bounds.right) / 2
                xs = (xs - middle + 180) % 360 - 180 + middle
                xs = xs[0] + (xs - xs[0] + 180) % 360 - 180
            to_cells = np.array(~self._file.transform).reshape(3, 3)[:2]
            cells = (to_cells @ [xs, ys, np.ones(3)]).T
            if not np.isfinite(cells).all():
                raise ValueError("no finite coordinates")
        return LocalTerrain(self, cells[0], (cells[1:] - cells[0]) / 100)

    def sample(self, cells: np.ndarray) -> np.ndarray:
        """Interpolate at (n, 2) columns and rows. NaN outside the file and in its voids."""
        size = np.array([self._file.width, self._file.height])
        heights = np.full(len(cells), np.nan)
        inside = np.flatnonzero(((cells >= 0) & (cells <= size)).all(axis=1))
        centres = np.clip(cells[inside] - 0.5, 0, size - 1)
        tiles = (centres // _TILE).astype(int)
        for tile in set(map(tuple, tiles.tolist())):
            chosen = (tiles == tile).all(axis=1)
            whole, part = np.divmod(centres[chosen] - np.array(tile) * _TILE, 1)
            (x, y), (right, down), grid = whole.astype(int).T, part.T, self._tile(*tile)
            upper = grid[y, x] * (1 - right) + grid[y, x + 1] * right
            lower = grid[y + 1, x] * (1 - right) + grid[y + 1, x + 1] * right
            heights[inside[chosen]] = upper * (1 - down) + lower * down
        return heights

    def _read_tile(self, column: int, row: int) -> np.ndarray:
        """With one more row and column, for interpolating up to the next tile."""
        file, left, top = self._file, column * _TILE, row * _TILE
        rows = (top, min(top + _TILE + 1, file.height))
        columns = (left, min(left + _TILE + 1, file.width))
        with self._reading("is damaged"):
            cells = file.read(1, window=(rows, columns), masked=True, out_dtype="float32")
        heights = (cells.filled(np.nan) * file.scales[0] + file.offsets[0]) * self._unit_m
        heights[(heights < LOWEST_M) | (heights > HIGHEST_M)] = np.nan
        return np.pad(heights, ((0, 1), (0, 1)), mode="edge")

    @contextmanager
    def _reading(self, fault: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # GDAL's errors have no common public class
            raise InputError(f"{self.path}: {fault}") from error


class LocalTerrain:
    """The terrain in metres north and east of one place, where its projection is nearly linear."""

    def __init__(self, terrain: Terrain, origin: np.ndarray, cells_per_m: np.ndarray) -> None:
        self._terrain, self._origin, self._cells_per_m = terrain, origin, cells_per_m
        self.cell_m = max(abs(np.linalg.det(cells_per_m)), 1e-12) ** -0.5
        # One sigma: 0.5 m for a survey, 4.5 m for the 30 m cells of SRTM.
        self.error_m = math.hypot(0.5, 0.15 * self.cell_m)

    def heights(self, offsets: np.ndarray) -> np.ndarray:
        return self._terrain.sample(self._origin + offsets @ self._cells_per_m)

    def height(self, north_m: float = 0.0, east_m: float = 0.0) -> float:
        return float(self.heights(np.array([[north_m, east_m]]))[0])


def _declared_datum(wkt: str) -> str | None:
    """A file that gives only its heights' unit has a vertical system too, named "unknown"."""
    vertical = "".join(re.findall(r'vertcrs\["([^"]*)"', wkt.lower()))
    if "ellipsoidal height" in wkt.lower() or "ellipsoid" in vertical:
        return "ellipsoid"
    return "sea" if re.search(r"height|geoid|egm|navd", vertical) else None


def _unit_m(band_unit: str, wkt: str) -> float:
    """The band's unit, else the last axis's: a map in feet has its heights in feet."""
    axis_units = re.findall(r'UNIT\["([^"]*)"', wkt)
    unit = band_unit or (axis_units[-1] if axis_units else "")
    return _FOOT_M if re.search(r"f(oo|ee)?t", unit, re.IGNORECASE) else 1.0
