"""An offline base map: a raster MBTiles file."""

import html
import logging
import re
import sqlite3
import threading
from pathlib import Path
from typing import Any

from uav_change_caption.errors import SettingsError

logger = logging.getLogger(__name__)

MAX_ZOOM = 30
_SIGNATURES = {b"\x89PNG": "image/png", b"\xff\xd8": "image/jpeg", b"RIFF": "image/webp"}


class Tiles:
    """Thread-safe, and never writes to the file."""

    def __init__(self, path: str) -> None:
        file = Path(path).expanduser()
        if not file.is_file():
            raise SettingsError(f"{path}: no such file")
        self._lock = threading.Lock()
        try:
            uri = f"{file.absolute().as_uri()}?mode=ro"
            self._db = sqlite3.connect(uri, uri=True, check_same_thread=False)
            sample = self._value("SELECT tile_data FROM tiles LIMIT 1")
            self.min_zoom = self._value("SELECT min(zoom_level) FROM tiles")
            self.max_zoom = self._value("SELECT max(zoom_level) FROM tiles")
            credit = self._value("SELECT value FROM metadata WHERE name = 'attribution'")
        except sqlite3.Error as error:
            raise SettingsError(f"{path}: is not an MBTiles file: {error}") from error
        if sample is None:
            raise SettingsError(f"{path}: holds no tiles")
        if not (isinstance(self.min_zoom, int) and isinstance(self.max_zoom, int)):
            raise SettingsError(f"{path}: is not an MBTiles file: its zoom levels are no numbers")
        if not _content_type(sample):
            raise SettingsError(f"{path}: the tiles must be PNG, JPEG or WebP, not vector tiles")
        self._attribution = html.unescape(re.sub("<[^>]*>", "", str(credit or "")))

    def for_page(self) -> dict[str, Any]:
        return {
            "min_zoom": self.min_zoom,
            "max_zoom": self.max_zoom,
            "attribution": self._attribution,
        }

    def tile(self, z: int, x: int, y: int) -> tuple[bytes, str] | None:
        """Return a tile and its content type. `y` counts from the north, as on the web."""
        if not self.min_zoom <= z <= min(self.max_zoom, MAX_ZOOM):
            return None
        query = "SELECT tile_data FROM tiles WHERE zoom_level=? AND tile_column=? AND tile_row=?"
        try:
            data = self._value(query, (z, x, 2**z - 1 - y))  # MBTiles counts from the south
        except sqlite3.Error as error:
            logger.warning("cannot read tile %d/%d/%d: %s", z, x, y, error)
            return None
        kind = _content_type(data)
        return (data, kind) if kind else None

    def _value(self, query: str, values: tuple = ()) -> Any:
        with self._lock:
            row = self._db.execute(query, values).fetchone()
        return row and row[0]


def _content_type(data: object) -> str | None:
    if not isinstance(data, bytes):
        return None
    return next((kind for start, kind in _SIGNATURES.items() if data.startswith(start)), None)
