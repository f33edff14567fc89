"""The views of an earlier flight, to look up by number, by place and by appearance.

They are in a temporary SQLite file, which has no name and so goes when the process does. Places are
an R*Tree. Appearance is an LSH forest (Bawa, Condie and Ganesan, 2005): each feature reads a fixed
number of rows on either side of its hash, however many the flight has.
"""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np

from uav_change_caption.caption import KeyframeInfo
from uav_change_caption.geo.extent import Extent
from uav_change_caption.vision.hashing import TABLES, Hashes, hamming_distance
from uav_change_caption.vision.homography import Homography

MAX_PAGES = 2**19  # 2 GB, so that the disk keeps room for the log
BUCKET_ROWS = 3  # on each side of a hash
MAX_DISTANCE = 28  # bits of the 120 in a key and a signature
VOTE_WIDTH = 20.0  # bits; a Gaussian weighs each match by its distance

_SCHEMA = f"""
PRAGMA max_page_count = {MAX_PAGES};
CREATE TABLE views (
    number INTEGER PRIMARY KEY, age, keyframe, stamp, source, run, clock, aspect, extent, link, jpeg
);
CREATE VIRTUAL TABLE places USING rtree (number, x0, x1, y0, y1, z0, z1, +age);
CREATE TABLE features (key, view, signature, x, y, PRIMARY KEY (key, view)) WITHOUT ROWID;
"""
_NEAR = """
SELECT number FROM places WHERE x1 >= ? AND x0 <= ? AND y1 >= ? AND y0 <= ? AND z1 >= ? AND z0 <= ?
ORDER BY age, abs(x0 + x1 - 2 * ?) + abs(y0 + y1 - 2 * ?) + abs(z0 + z1 - 2 * ?) LIMIT ?
"""
_BUCKET = f"""
SELECT * FROM (SELECT ?2, * FROM features WHERE key >= ?1 ORDER BY key LIMIT {BUCKET_ROWS})
UNION ALL
SELECT * FROM (SELECT ?2, * FROM features WHERE key < ?1 ORDER BY key DESC LIMIT {BUCKET_ROWS})
"""
_POINT_STEPS = 2**15 - 1  # so that a coordinate takes two bytes


@dataclass(frozen=True, eq=False)
class View:
    """An earlier keyframe, less its picture."""

    number: int  # counts up along each run
    age: int  # of its run: 0 is the newest
    info: KeyframeInfo
    clock: str | None
    aspect: float
    extent: Extent | None
    link: np.ndarray | None  # the homography's matrix to the view numbered one less


@dataclass(frozen=True, eq=False)
class Likeness:
    """The features that a view seems to share with a picture. Many of the pairs are wrong."""

    number: int
    ours: np.ndarray  # (N, 2), as fractions of the picture
    theirs: np.ndarray


class ViewIndex:
    """One thread may add views while another looks them up. Raises sqlite3.Error."""

    def __init__(self) -> None:
        self.count = 0
        self._db = sqlite3.connect("", check_same_thread=False)
        self._db.executescript(_SCHEMA)
        self._lock = threading.Lock()

    def add(self, view: View, jpeg: bytes, hashes: Hashes) -> None:
        info, extent = view.info, view.extent
        arrays = (extent.points if extent else None, view.link)
        row = (view.number, view.age, info.id, info.stamp, _pack(info.source), info.run, view.clock)
        blobs = [None if each is None else each.astype(float).tobytes() for each in arrays]
        points = (hashes.points * _POINT_STEPS).astype(int).tolist()
        features = sorted(
            (key, view.number, signature, *point)
            for keys, signature, point in zip(
                hashes.keys.tolist(), hashes.signatures.tolist(), points, strict=True
            )
            for key in keys
        )
        with self._transaction() as db:
            db.execute(
                f"INSERT INTO views VALUES ({'?,' * 10}?)", (*row, view.aspect, *blobs, jpeg)
            )
            db.executemany("INSERT OR IGNORE INTO features VALUES (?, ?, ?, ?, ?)", features)
            if extent:
                place = (view.number, *extent.bounds(), view.age)
                db.execute(f"INSERT INTO places VALUES ({'?,' * 7}?)", place)
        self.count += 1

    def view(self, number: int) -> View | None:
        columns = "age, keyframe, stamp, source, run, clock, aspect, extent, link"
        with self._transaction() as db:
            row = db.execute(f"SELECT {columns} FROM views WHERE number = ?", (number,)).fetchone()
        if row is None:
            return None
        age, keyframe, stamp, source, run, clock, aspect, points, link = row
        info = KeyframeInfo(keyframe, stamp, _unpack(source), run)
        extent = points and Extent(np.frombuffer(points).reshape(-1, 3))
        link = link and np.frombuffer(link).reshape(3, 3)
        return View(number, age, info, clock, aspect, extent, link)

    def jpeg(self, view: View) -> bytes:
        with self._transaction() as db:
            query = "SELECT jpeg FROM views WHERE number = ?"
            return bytes(db.execute(query, (view.number,)).fetchone()[0])

    def neighbours(self, view: View) -> Iterator[tuple[View, Homography | None]]:
        """Yield the views before and after this one, each with the warp from this one to it."""
        for other in map(self.view, (view.number - 1, view.number + 1)):
            if other:
                first, second = sorted((view, other), key=lambda each: each.number)
                warp = None
                if second.link is not None:
                    warp = Homography(second.link, first.aspect, second.aspect)
                yield other, warp if other is first else warp and warp.inverse()

    def near(self, extent: Extent, limit: int) -> list[int]:
        """Return the numbers of views that may share its ground: the newest run's nearest first."""
        with self._transaction() as db:
            rows = db.execute(_NEAR, (*extent.bounds(), *extent.centre.tolist(), limit))
            return [number for (number,) in rows]

    def like(self, hashes: Hashes, limit: int) -> list[Likeness]:
        """Return the views whose features are most like these, the likeliest first."""
        keys = hashes.keys.ravel()
        with self._transaction() as db:
            rows = [
                row
                for index, key in enumerate(keys.tolist())
                for row in db.execute(_BUCKET, (key, index))
            ]
        asked, key, view, signature, *point = np.array(rows, np.int64).reshape(-1, 6).T
        feature = asked // TABLES
        distance = hamming_distance(keys[asked], key)
        distance += hamming_distance(hashes.signatures[feature], signature)
        close = np.flatnonzero(distance <= MAX_DISTANCE)
        close = close[distance[close].argsort(kind="stable")]
        # A feature has one vote for each view: that of its closest match there.
        close = close[np.unique(view[close] * len(keys) + feature[close], return_index=True)[1]]
        numbers, which = np.unique(view[close], return_inverse=True)
        votes = np.bincount(which, np.exp(-((distance[close] / VOTE_WIDTH) ** 2)))
        points = np.column_stack(point) / _POINT_STEPS
        return [
            Likeness(int(numbers[best]), hashes.points[feature[matches]], points[matches])
            for best in np.argsort(-votes, kind="stable")[:limit]
            for matches in [close[which == best]]
        ]

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._db:
            yield self._db


def _pack(name: str | None) -> bytes | None:
    """A file's name need not be valid Unicode, as SQLite's text must."""
    return None if name is None else name.encode(errors="surrogatepass")


def _unpack(name: bytes | None) -> str | None:
    return None if name is None else name.decode(errors="surrogatepass")
