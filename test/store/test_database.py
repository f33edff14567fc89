import io
import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from types import SimpleNamespace

import numpy as np
import PIL.Image
import pytest
from captions import HOSTILE, captions_in, jpeg, make_caption, write_log
from links import eventually

from uav_change_caption.caption import Finding, KeyframeInfo
from uav_change_caption.errors import InputError
from uav_change_caption.store import recorder
from uav_change_caption.store.database import CaptionLog, LogError
from uav_change_caption.store.reader import Cursor
from uav_change_caption.store.recorder import LogSettings, Recorder
from uav_change_caption.store.records import FindingKey, Run, storable
from uav_change_caption.vision.frame import Frame

RUN = Run.of(make_caption())
FLIGHT = [make_caption(seq) for seq in range(1, 41)]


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
    [("PRAGMA user_version = 3", "version 3"), ("PRAGMA application_id = 0", "not a caption log")],
)
def test_a_newer_or_foreign_database_is_left_alone(tmp_path, statement, fault):
    path = write_log(tmp_path / "log", [make_caption()])
    with closing(sqlite3.connect(path)) as db:
        db.execute(statement)
    for before in (path.read_bytes(), path.read_bytes()[:-4096]):
        path.write_bytes(before)
        with pytest.raises(LogError, match=fault):
            CaptionLog(path)
        assert path.read_bytes() == before


def test_marks_and_requests_outlive_the_process(tmp_path):
    log, key = CaptionLog(tmp_path / "log"), FindingKey("uav1", "run", 7)
    log.set_state(key, "opened")
    log.set_state(key, "confirmed")
    log.open_captions([("uav1", "run", 3)])
    log.request_picture(RUN, 4)
    with pytest.raises(InputError, match="one of new, opened"):
        log.set_state(key, "maybe")
    log.close()

    log = CaptionLog(tmp_path / "log")
    assert (log.states(), log.opened_captions()) == ({key: "confirmed"}, {("uav1", "run", 3)})
    assert (log.wanted_picture({RUN}), log.wanted_picture(set())) == ((RUN, 4), None)
    log.add_picture(RUN, 4, jpeg())
    assert log.picture_request(RUN, 4) is None


def test_a_full_disk_is_told_from_other_faults(tmp_path):
    log = CaptionLog(tmp_path / "log")
    log._db.rows("PRAGMA max_page_count = 1")
    with pytest.raises(LogError) as raised:
        log.add_picture(RUN, 1, bytes(100_000))
    assert raised.value.is_full


@pytest.mark.parametrize("create", [False, True])
def test_a_moved_log_stays_whole_while_a_new_one_is_in_mid_write(tmp_path, create):
    live, moved = write_log(tmp_path / "live", FLIGHT), tmp_path / "flight1"
    follower = CaptionLog(live, create=create)
    cursor = Cursor(follower)
    assert len(cursor.read()) == len(FLIGHT)
    live.rename(moved)
    whole = moved.read_bytes()

    write_log(live, [make_caption(1, run="second")])
    with closing(sqlite3.connect(live, isolation_level=None)) as writer:
        writer.execute("PRAGMA synchronous = OFF")  # so that its journal is complete at once
        writer.execute("UPDATE captions SET made = 0")
        writer.execute("BEGIN")
        writer.execute("UPDATE captions SET made = 1")
        assert [entry.caption.run for entry in cursor.read()] == ["second"]
        writer.execute("COMMIT")
    assert moved.read_bytes() == whole


def test_the_recorder_starts_a_new_log_when_its_own_is_moved(tmp_path):
    live = tmp_path / "live"
    writer = Recorder(LogSettings(log=str(live)))
    writer.record(make_caption(1))
    eventually(lambda: live.exists() and captions_in(live))
    live.rename(tmp_path / "flight1")
    writer.record(make_caption(2))
    writer.close()
    assert captions_in(tmp_path / "flight1") == [make_caption(1)]
    assert captions_in(live) == [make_caption(2)]


def change_a_byte(data):
    return data.replace(b'"seq": 20,', b'"seq"\xff 20,')


def lose_the_end(data):
    return data[:-4096]


def zero_a_page(data):
    start = data.index(b'"seq": 20,') // 4096 * 4096
    return data[:start] + bytes(4096) + data[start + 4096 :]


@pytest.mark.parametrize("damage", [change_a_byte, lose_the_end, zero_a_page])
def test_a_damaged_log_gives_its_readable_records_and_counts_the_rest(tmp_path, caplog, damage):
    path = write_log(tmp_path / "log", FLIGHT, pictures=False)
    path.write_bytes(data := damage(path.read_bytes()))
    readable = [caption for caption in FLIGHT if caption.to_json().encode() in data]
    assert 0 < len(FLIGHT) - len(readable) < 8
    assert captions_in(path) == readable
    assert caplog.messages == [f"{path} is damaged: skipped {40 - len(readable)} of its records"]
    assert path.read_bytes() == data


def test_a_writer_sets_a_cut_log_aside_and_goes_on_with_what_it_held(tmp_path):
    path = write_log(tmp_path / "log", [], pictures=False)
    key = FindingKey("uav1", "run", 1)
    with closing(CaptionLog(path)) as log:
        log.set_state(key, "confirmed")
        log.add(FLIGHT)
    path.write_bytes(data := lose_the_end(path.read_bytes()))
    readable = captions_in(path)

    log = CaptionLog(path)
    log.add([make_caption(99)])
    assert (captions_in(log), log.states()) == ([*readable, make_caption(99)], {key: "confirmed"})
    assert [aside.read_bytes() for aside in tmp_path.glob("log.damaged-*")] == [data]


def test_any_changed_byte_gives_records_or_a_named_error(tmp_path):
    path = write_log(tmp_path / "log", FLIGHT[:12], pictures=False)
    whole, chance = path.read_bytes(), random.Random(0)
    used = [page for page in range(0, len(whole), 4096) if whole[page + 4]]
    for _ in range(150):  # each page's header and cell pointers come first
        place = chance.choice(used) + chance.choice([chance.randrange(24), chance.randrange(4096)])
        path.write_bytes(whole[:place] + bytes([chance.randrange(256)]) + whole[place + 1 :])
        with suppress(LogError):
            assert len(captions_in(path)) <= 12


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


@pytest.mark.parametrize("box", [(0.5, 0.5, 0.51, 0.52), (0.99, 0, 1, 0.02), (0.2, 0.2, 0.7, 0.9)])
def test_a_crop_shows_the_thing_from_the_whole_keyframe_in_about_3_kb(tmp_path, box):
    image = np.random.default_rng(0).integers(0, 120, (1080, 1920, 3), np.uint8)
    x0, y0, x1, y1 = np.multiply(box, (1920, 1080) * 2).round().astype(int)
    image[y0:y1, x0:x1] = (255, 0, 0)
    before, after = (SimpleNamespace(frame=Frame(pixels)) for pixels in (image * 0, image))
    finding = Finding(id=7, subject="person", event="enters", keyframe=2, box=box)
    caption = make_caption(findings=(finding, Finding(id=8, subject="boat", event="leaves")))
    writer = Recorder(LogSettings(log=str(tmp_path / "log"), log_budget_mb=0.001))
    writer.record(caption, SimpleNamespace(before=before, after=after))
    writer.close()

    log = CaptionLog(tmp_path / "log")
    [(_, key)] = log.crop_keys()
    assert key == FindingKey.of(caption, finding)
    assert len(log.crop(key)) <= 3500
    crop = np.asarray(PIL.Image.open(io.BytesIO(log.crop(key))))
    assert (crop[..., 0] > 180).sum() > 350  # the smallest thing has 400 pixels
