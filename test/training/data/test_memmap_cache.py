import pickle

import numpy as np
import pytest

from uav_change_caption.training.data import memmap_cache
from uav_change_caption.training.data.memmap_cache import MemmapCache

SHAPE = (50, 100)


def fetch(folder, numbers, made):
    def make(number):
        if number < 0:
            raise KeyboardInterrupt
        made.append(number)
        return np.full(SHAPE, number)

    rows = MemmapCache(folder, SHAPE, np.float16).fetch({f"k{n}": n for n in numbers}, make, "")
    assert all((rows[f"k{number}"] == number).all() for number in numbers)
    return rows


def test_a_row_is_made_once_and_never_copied(tmp_path):
    made = []
    fetch(tmp_path, [1, 2], made)
    row = fetch(tmp_path, [3, 2], made)["k2"]
    assert made == [1, 2, 3]
    sent = pickle.dumps(row)
    assert len(sent) < row.nbytes / 10
    received = pickle.loads(sent)
    with (tmp_path / "rows.bin").open("r+b") as file:
        file.write(bytes(3 * row.nbytes))
    assert not (row.any() or received.any() or row.flags.writeable)


def test_a_kill_costs_only_the_last_rows(tmp_path, monkeypatch):
    monkeypatch.setattr(memmap_cache, "ROWS_PER_COMMIT", 2)
    made = []
    with pytest.raises(KeyboardInterrupt):
        fetch(tmp_path, [1, 2, 3, -1], made)
    with (tmp_path / "index.txt").open("a") as index:
        index.write("k")
    fetch(tmp_path, [4, 3, 2, 1], made)
    fetch(tmp_path, [1, 2, 3, 4], made)
    assert made == [1, 2, 3, 4, 3]
