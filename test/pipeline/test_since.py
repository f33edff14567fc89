"""A flight against an earlier one, with the stub bundle and painted things."""

import io
import shutil
import sqlite3
import threading
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
from captions import captions_in, make_caption, write_lines, write_log
from flights import HAMLET, view
from painted_things import BLUE, Thing, person, picture
from PIL import Image
from support import ROOT
from two_visits import write_photos

from uav_change_caption import Caption, Captioner, Frame, Position, Settings
from uav_change_caption.caption import KeyframeInfo
from uav_change_caption.cli.main import main
from uav_change_caption.geo.extent import Extent
from uav_change_caption.geo.geodesy import distance_m, move
from uav_change_caption.inference.revisit.changes import Change
from uav_change_caption.inference.revisit.comparer import Comparer
from uav_change_caption.pipeline.revisits.earlier import EarlierFlight
from uav_change_caption.pipeline.revisits.reading import decode_jpeg
from uav_change_caption.pipeline.revisits.search import Search
from uav_change_caption.pipeline.revisits.told import sift
from uav_change_caption.store.database import CaptionLog, FindingKey, Run
from uav_change_caption.store.view_index import View, ViewIndex
from uav_change_caption.vision.hashing import KEY_BITS, TABLES, Hashes
from uav_change_caption.vision.keyframes import Keyframe
from uav_change_caption.vision.matching import Thumbnail

V1 = ROOT / "test/released/v1"
STAYS, GOES, COMES = Thing(700, 450), Thing(880, 620, BLUE), Thing(1150, 480)


@pytest.fixture(scope="module")
def earlier(tmp_path_factory):
    folder = tmp_path_factory.mktemp("since") / "earlier"
    write_photos(folder, (750, 1020, 1290), [STAYS, GOES, person(1000, 400)])
    passing = Thing(1100, 700)  # in one photo only
    Image.fromarray(picture(1020, [STAYS, GOES, passing])).save(folder / "01.jpg", quality=92)
    return folder


@pytest.fixture
def no_evidence(monkeypatch):
    """The stub's would deny every vehicle."""
    monkeypatch.setattr(Comparer, "_evidence", lambda *_: {})


def revisits(captions):
    return [caption for caption in captions if caption.trigger == "revisit"]


def keyframe(image):
    return Keyframe(1, Frame(image), Thumbnail(image))


def posed(x, things):
    """Turned half round, with a pixel to each 10 cm."""
    position = Position(*move((47.0, 8.0), 0, x / 10), 32, "takeoff", 180)
    return Frame(view(x) if x == HAMLET else picture(x, things, turn=180), position=position)


def test_each_change_is_told_once_with_its_place(earlier, stub_bundle, detector, no_evidence):
    camera = {"camera_pitch_deg": -90, "camera_fov_deg": 90}
    captioner = Captioner(model=stub_bundle, since=earlier, **camera)
    xs = (HAMLET, 1270, 1000, 730, 1000, 2400)  # in from other ground, along, back, and off
    passing = {730: [Thing(800, 380)]}
    captions = list(captioner.frames(posed(x, [STAYS, COMES, *passing.get(x, [])]) for x in xs))
    assert [caption.seq for caption in captions] == list(range(1, len(captions) + 1))
    ids = {(f.id, caption.trigger == "revisit") for caption in captions for f in caption.findings}
    assert len(dict(ids)) == len(ids)  # no change has a tracked thing's id

    first, *compared, last = revisits(captions)
    changes = {finding.event: finding for caption in compared for finding in caption.findings}
    assert sum(len(caption.findings) for caption in compared) == len(changes) == 2
    for event, thing in (("appears", COMES), ("disappears", GOES)):
        truth = move((47.0, 8.0), (550 - thing.y) / 10, thing.x / 10)
        assert distance_m(changes[event].location, truth) < 1
    assert all(caption.before.run not in (None, caption.run) for caption in compared)
    assert all(abs(caption.motion.rotation_deg) > 178 for caption in compared)
    assert "no further change was found" in compared[-1].text
    for caption in (first, last):
        assert (caption.status, caption.compared, caption.before.run) == ("lost", 0, None)
        assert "not compared" in caption.text


def test_replay_keeps_aligned_crops_and_its_log_serves_the_next_flight(
    earlier, stub_bundle, detector, no_evidence, tmp_path, capsys
):
    later = write_photos(tmp_path / "later", (1200, 930), [STAYS, GOES, COMES], turn=180)
    path, model = tmp_path / "later.sqlite", ("--model", str(stub_bundle))
    assert main(["replay", str(later), "--since", str(earlier), "--log", str(path), *model]) == 0
    assert "of the route was compared with 3 earlier views" in capsys.readouterr().err
    [caption] = [each for each in revisits(captions_in(path)) if each.findings]
    with closing(CaptionLog(path, create=False)) as log:
        crop = Image.open(io.BytesIO(log.crop(FindingKey.of(caption, caption.findings[0]))))
        assert log.picture(Run.of_keyframe(caption, caption.before), caption.before.id)
    then, now = np.split(np.asarray(crop, int), 2, axis=1)
    differs = np.abs(then - now).max(axis=2) > 40
    assert differs[96, 70:85].all()  # the vehicle
    assert differs[:50].mean() < 0.01  # and the same bushes round it

    stored = path.read_bytes()
    assert main(["replay", str(later), "--since", str(path), "--json", *model]) == 0
    again = revisits(map(Caption.from_json, capsys.readouterr().out.splitlines()))
    assert [(each.before.run, each.findings) for each in again] == [(caption.run, ())] * 2
    assert main(["replay", str(later), "--since", str(path), "--log", str(path), *model]) == 1
    assert main(["replay", str(later), "--since", str(tmp_path / "typo"), *model]) == 1
    assert path.read_bytes() == stored


def test_a_log_of_the_first_release_serves_and_stays_as_it_is(tmp_path):
    path = shutil.copy(V1 / "flight.sqlite", tmp_path)
    flight = EarlierFlight(Settings(since=path))
    flight.wait()
    record = captions_in(path)[0]
    with closing(CaptionLog(path, create=False)) as log:
        turned = np.rot90(decode_jpeg(log.picture(Run.of(record), record.after.id)), 2).copy()
    best, *_ = Search(flight, keyframe(turned), None).find()
    assert best.view.info == replace(record.after, run=record.run)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [
        (V1 / "flight.sqlite").read_bytes()
    ]


def add_run(path, run, xs):
    with closing(CaptionLog(path)) as log:
        log.add(make_caption(seq, run=run, position=None) for seq in range(1, len(xs)))
        for number, x in enumerate(xs, 1):
            jpeg = io.BytesIO()
            Image.fromarray(picture(x)).save(jpeg, "JPEG")
            log.add_picture(Run("uav1", "down", run), number, jpeg.getvalue())


def test_a_higher_view_is_covered_by_several_of_the_newest_run_after_a_power_cut(tmp_path):
    live, path = tmp_path / "live", tmp_path / "cut" / "log"
    for run in ("april", "may"):
        add_run(live, run, (760, 1240))
    path.parent.mkdir()
    with closing(sqlite3.connect(live)) as db:
        db.execute("PRAGMA cache_size = 1")
        db.execute("UPDATE pictures SET jpeg = zeroblob(100000)")
        for suffix in ("", "-journal"):
            shutil.copy(f"{live}{suffix}", f"{path}{suffix}")
    stored = {file: file.read_bytes() for file in path.parent.iterdir()}
    flight = EarlierFlight(Settings(since=str(path)))
    flight.wait()
    wide = np.hstack([picture(680), picture(1320)])
    dusk = (0.7 * view(640, 240, 0, 0.6, (640, 280), wide)).astype(np.uint8)
    found = [match.view.info for match in Search(flight, keyframe(dusk), None).find()]
    assert sorted((info.run, info.id) for info in found) == [("may", 1), ("may", 2)]
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == stored


def elsewhere(folder):
    Image.fromarray(view(HAMLET)).save(folder / "hamlet.jpg")
    return folder


def cut_short(path):
    write_log(path, [make_caption()])
    path.write_bytes(path.read_bytes()[:300])
    return path


def garbage(path):
    path.write_bytes(b"\x01\x02" * 500)
    return path


@pytest.mark.parametrize(
    ("write", "message"),
    [
        (elsewhere, "another place"),
        (lambda at: write_log(at / "a.db", [make_caption()], pictures=False), "holds no pictures"),
        (lambda at: write_lines(at / "a.jsonl", [make_caption()]), "holds no pictures"),
        (lambda at: write_log(at / "a.db", [make_caption()]), "all blank"),
        (lambda at: cut_short(at / "a.db"), "cannot be read"),
        (lambda at: garbage(at / "a.sqlite"), "not a database"),
        (lambda at: garbage(at / "a.mp4"), "cannot be read"),
        (lambda at: at / "gone.sqlite", "No such file"),
    ],
)
def test_a_useless_earlier_flight_leaves_a_plain_one(write, message, stub_bundle, tmp_path, caplog):
    path = write(tmp_path)
    captions = list(Captioner(model=stub_bundle, since=path).frames(map(picture, (750, 1020))))
    assert [caption.trigger for caption in captions] == ["viewpoint"]
    [warning] = [record for record in caplog.records if "plain one" in record.getMessage()]
    assert message in warning.getMessage()
    assert str(path) in warning.getMessage()
    assert not warning.exc_info


def test_captions_do_not_wait_for_the_index(stub_bundle):
    reached, goes_on = threading.Event(), threading.Event()

    def slow_disk():
        yield from (Frame(picture(x)) for x in (750, 1020))
        reached.set()
        goes_on.wait()

    describer = Captioner(model=stub_bundle).describer
    describer.earlier = EarlierFlight(Settings(since="slow"), slow_disk())
    reached.wait()
    scheduler = describer.restart()
    tasks = [scheduler.push(Frame(picture(x))) for x in (800, 2400)]
    known, unknown = revisits(describer.perform(tasks[1]))
    goes_on.set()
    describer.earlier.wait()
    assert known.compared > 0.8
    assert "still being read" in unknown.text


def test_a_look_up_reads_no_more_of_a_long_flight():
    random, index, steps = np.random.default_rng(0), ViewIndex(), []

    def add(number):
        keys = random.integers(0, 2**KEY_BITS, (40, TABLES)) | np.arange(TABLES) << KEY_BITS
        hashes = Hashes(random.random((40, 2)), keys, random.integers(0, 2**KEY_BITS, 40))
        extent = Extent.of(None, Position(*move((0, 179.999), 0, 50 * number)))  # the date line
        added = View(number, 0, KeyframeInfo(number, None, "\udce9"), None, 1.5, extent, None)
        index.add(added, b"", hashes)
        return hashes, extent

    hashes, extent = add(2)
    for numbers in (range(3, 10), range(10, 500)):
        list(map(add, numbers))
        steps.append(0)
        index._db.set_progress_handler(lambda: steps.append(steps.pop() + 1), 10)
        assert (index.like(hashes, 1)[0].number, index.near(extent, 3)) == (2, [2, 3, 4])
        index._db.set_progress_handler(None, 0)
    assert steps[1] < 1.1 * steps[0]
    assert index.view(2).info.source == "\udce9"


def test_a_neighbour_is_news_and_a_flood_is_told_again_further_on():
    car = Change("vehicle", "appears", (0.5, 0.5, 0.55, 0.6), 0.9)
    beside, renamed = replace(car, box=(0.555, 0.5, 0.605, 0.6)), replace(car, subject="object")
    flood = Change("water", "appears", (0.0, 0.0, 0.6, 1.0), 0.9, count=None)
    assert sift([car, beside, renamed], [car]) == ([beside], [car, renamed])
    assert sift([renamed, replace(flood, box=(0, 0, 1, 1))], [flood]) == ([renamed], [flood])
