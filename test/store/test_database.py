import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import PIL.Image
import pytest
from captions import HOSTILE, captions_in, jpeg, make_caption, write_log
from links import eventually

from uav_change_caption.caption import KeyframeInfo
from uav_change_caption.errors import InputError
from uav_change_caption.store import recorder
from uav_change_caption.store.database import CaptionLog, LogError, Run, storable
from uav_change_caption.store.recorder import LogSettings, Recorder
from uav_change_caption.vision.frame import Frame

RUN = Run.of(make_caption())


def test_each_caption_is_held_once_and_gaps_show():
    log = CaptionLog()
    log.add(make_caption(seq) for seq in (7, 1, 2, 3, 2, 9, 8, 5))
    log.add([make_caption(1), make_caption(4, run="other")])
    assert len(captions_in(log)) == 8
    assert log.held(RUN) == [(1, 3), (5, 5), (7, 9)]


def test_markup_and_quotes_stay_text(tmp_path):
    frame = KeyframeInfo(1, None, "not-utf8-\udcff.jpg")
    caption = make_caption(text=HOSTILE, aircraft=HOSTILE, run=HOSTILE, after=frame)
    assert captions_in(write_log(tmp_path / "Flüge ?#%20" / "a.db", [caption])) == [caption]


def test_the_budget_drops_the_oldest_pictures_and_no_caption(tmp_path):
    log = CaptionLog(tmp_path / "log")
    for seq in range(1, 41):
        log.add([make_caption(seq)])
        log.add_picture(RUN, seq, bytes(30_000), budget_bytes=300_000)
    kept = [seq for seq in range(1, 41) if log.picture(RUN, seq)]
    assert kept == list(range(kept[0], 41))
    assert 5 <= len(kept) <= 10
    assert len(captions_in(log)) == 40
    assert log.path.stat().st_size <= 300_000 + 40_000  # one picture over, before a drop


def test_a_power_cut_in_mid_write_loses_nothing_that_was_added(tmp_path):
    path = write_log(tmp_path / "log", [make_caption(seq) for seq in range(1, 6)])
    # A small cache makes SQLite write half of the transaction into the file itself.
    half_written = f"""
import os, sqlite3
db = sqlite3.connect({str(path)!r})
db.execute("PRAGMA cache_size = 1")
db.execute("UPDATE captions SET record = zeroblob(200000)")
os.kill(os.getpid(), 9)
"""
    whole = path.read_bytes()
    subprocess.run([sys.executable, "-c", half_written])
    assert path.read_bytes() != whole
    assert captions_in(path) == [make_caption(seq) for seq in range(1, 6)]


def test_the_one_file_is_the_whole_log_even_while_open(tmp_path):
    log = CaptionLog(tmp_path / "log")
    log.add([make_caption()])
    assert captions_in(shutil.copy(log.path, tmp_path / "copy")) == [make_caption()]


@pytest.mark.parametrize(
    ("statement", "fault"),
    [("PRAGMA user_version = 2", "version 2"), ("PRAGMA application_id = 0", "not a caption log")],
)
def test_a_newer_or_foreign_database_is_left_alone(tmp_path, statement, fault):
    path = write_log(tmp_path / "log", [make_caption()])
    with closing(sqlite3.connect(path)) as db:
        db.execute(statement)
    before = path.read_bytes()
    with pytest.raises(LogError, match=fault):
        CaptionLog(path)
    assert path.read_bytes() == before


def test_a_version_1_log_opens(tmp_path):
    with closing(sqlite3.connect(tmp_path / "log")) as db, db:
        db.executescript("""
            PRAGMA application_id = 1430345283; PRAGMA user_version = 1;
            CREATE TABLE captions(id INTEGER PRIMARY KEY, aircraft, camera, run, seq, made, record);
            CREATE TABLE pictures(id INTEGER PRIMARY KEY, aircraft, camera, run, keyframe, jpeg);
        """)
        db.execute("INSERT INTO captions VALUES (1,?,?,?,1,0,?)", (*RUN, make_caption().to_json()))
        db.execute("INSERT INTO pictures VALUES (1,?,?,?,2,?)", (*RUN, jpeg()))
    log = CaptionLog(tmp_path / "log")
    assert (captions_in(log), log.picture(RUN, 2)) == ([make_caption()], jpeg())


@pytest.mark.parametrize(
    "fields", [{"seq": -1}, {"run": "x" * 201}, {"aircraft": "\ud800"}, {"text": "x" * 70_000}]
)
def test_a_record_beyond_the_limits_is_refused(fields):
    with pytest.raises(InputError):
        storable(make_caption(**fields))


def test_the_recorder_keeps_small_pictures(tmp_path):
    keyframe = SimpleNamespace(frame=Frame(np.full((400, 800, 3), (200, 0, 0), np.uint8)))
    writer = Recorder(LogSettings(log=str(tmp_path / "log"), log_picture_px=100))
    writer.record(make_caption(), SimpleNamespace(before=keyframe, after=keyframe))
    writer.close()
    log = CaptionLog(tmp_path / "log")
    assert captions_in(log) == [make_caption()]
    for number in (1, 2):
        (tmp_path / "picture").write_bytes(log.picture(RUN, number))
        with PIL.Image.open(tmp_path / "picture") as picture:
            assert picture.size == (100, 50)
            assert picture.getpixel((9, 9)) == pytest.approx((200, 0, 0), abs=8)


def test_pictures_leave_a_nearly_full_disk_to_captions(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1e6))
    noise = np.random.default_rng(0).integers(0, 255, (400, 600, 3), np.uint8)
    keyframe = SimpleNamespace(frame=Frame(noise))
    writer = Recorder(LogSettings(log=str(tmp_path / "log")))
    writer.record(make_caption(1, aircraft="\ud800"))  # one that no log takes stops nothing
    writer.record(make_caption(1), SimpleNamespace(before=keyframe, after=keyframe))
    writer.close()
    log = CaptionLog(tmp_path / "log")
    assert (captions_in(log), log.picture(RUN, 2)) == ([make_caption(1)], None)


def test_captions_wait_while_the_disk_is_away(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(recorder, "PULSE_S", 0.05)
    card = tmp_path / "card"
    card.touch()  # a file, where a folder should be
    writer = Recorder(LogSettings(log=str(card / "log")))
    writer.record(make_caption(1))
    writer.record(make_caption(2))
    eventually(lambda: "2 captions wait" in caplog.text)
    card.unlink()
    writer.close()
    assert captions_in(card / "log") == [make_caption(1), make_caption(2)]
