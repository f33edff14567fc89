"""Arrays of one shape in one growing file, which is memory-mapped.

A file for each would need more mappings than a process may have.
"""

import math
import os
from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, SupportsIndex, TypeVar

import numpy as np
from filelock import FileLock
from numpy.typing import DTypeLike
from tqdm import tqdm

ROWS_PER_COMMIT = 64  # a kill costs this many at most

T = TypeVar("T")


class _Row(np.ndarray):
    """Pickles as its address, so that a process for another GPU maps the file and copies none."""

    address: tuple[Any, ...] | None = None

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        return (_row, self.address) if self.address else super().__reduce_ex__(protocol)


def _row(file: Path, version: int, dtype: np.dtype, shape: tuple[int, ...], number: int) -> _Row:
    row = _map_file(file, version, dtype, shape)[number].view(_Row)
    row.address = file, version, dtype, shape, number
    return row


@lru_cache(maxsize=8)
def _map_file(file: Path, version: int, dtype: np.dtype, shape: tuple[int, ...]) -> np.ndarray:
    return np.asarray(np.memmap(file, dtype, "r", shape=shape))


class MemmapCache:
    """A row counts once its key is in the index, and by then the row has reached the disk."""

    def __init__(self, folder: Path, shape: tuple[int, ...], dtype: DTypeLike) -> None:
        self._shape, self._dtype = shape, np.dtype(dtype)
        self._row_bytes = math.prod(shape) * self._dtype.itemsize
        self._rows, self._index = folder / "rows.bin", folder / "index.txt"
        self._lock = FileLock(folder / "lock")

    def fetch(
        self, wanted: Mapping[str, T], make: Callable[[T], np.ndarray], task: str
    ) -> dict[str, np.ndarray]:
        """Return a read-only view for each key, having made the rows that are not there yet."""
        if not wanted:
            return {}
        self._rows.parent.mkdir(parents=True, exist_ok=True)
        with self._lock:
            keys = self._keys()
            held = set(keys)
            if missing := {key: item for key, item in wanted.items() if key not in held}:
                self._append(keys, missing, make, task)
            keys += missing
        whole = self._rows, self._rows.stat().st_mtime_ns, self._dtype, (len(keys), *self._shape)
        return {key: _row(*whole, number) for number, key in enumerate(keys) if key in wanted}

    def _keys(self) -> list[str]:
        """Return the key of each whole row, in order."""
        if not (self._index.exists() and self._rows.exists()):
            return []
        *lines, _unfinished = self._index.read_text().split("\n")
        return lines[: self._rows.stat().st_size // self._row_bytes]

    def _append(
        self, keys: list[str], missing: dict[str, T], make: Callable[[T], np.ndarray], task: str
    ) -> None:
        with self._rows.open("ab") as rows, self._index.open("ab") as index:
            rows.truncate(len(keys) * self._row_bytes)  # what a kill left half done
            index.truncate(sum(len(key) + 1 for key in keys))
            pending = []
            for count, key in enumerate(tqdm(missing, task, disable=None), 1):
                rows.write(make(missing[key]).astype(self._dtype).reshape(self._shape).tobytes())
                pending.append(f"{key}\n".encode())
                if count % ROWS_PER_COMMIT == 0 or count == len(missing):
                    rows.flush()
                    os.fsync(rows.fileno())
                    index.writelines(pending)
                    index.flush()
                    pending.clear()
