"""The ground's routes and its state, with no browser."""

import json
import sqlite3
import time
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import asdict
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import mgrs
import pytest
from captions import jpeg, make_caption
from links import eventually
from sightings import TOWER, sighting, write_flight, write_tiles

from uav_change_caption.caption import Location
from uav_change_caption.errors import SettingsError
from uav_change_caption.ground.cot import finding_event
from uav_change_caption.ground.display import format_mgrs
from uav_change_caption.ground.receivers.websocket import LinkSession
from uav_change_caption.ground.state import Station
from uav_change_caption.store.database import CaptionLog, FindingKey, LogError, Run
from uav_change_caption.store.reader import Feed


def status_of(url, method="GET", **headers):
    try:
        with urlopen(Request(url, method=method, headers=headers)) as response:
            return response.status
    except HTTPError as error:
        return error.code


def test_every_route_needs_the_token_and_refuses_other_sites(ground, token_file, tmp_path):
    tiles = write_tiles(tmp_path / "tiles", {(0, 0, 0): jpeg()})
    feed = Feed(write_flight(tmp_path / "log", [sighting(1)]), follow=True)
    base = ground(feed, token_file=token_file, tiles=str(tiles))
    eventually(base.station.log.crop_keys)
    uid = base.station.findings()[2][0].uid
    routes = [
        ("GET", "news", 200),
        ("GET", f"finding/{uid}/crop", 200),
        ("GET", "finding/unknown/crop", 404),
        ("POST", "finding/unknown/open", 404),
        ("POST", "captions/open?first=0&last=9", 204),
        ("POST", "captions/open?first=x", 400),
        ("GET", "tile/0/0/0", 200),
        ("GET", f"tile/{10**14}/0/0", 204),
        ("GET", "picture/1/after", 204),
        ("POST", "picture/1/after", 200),
        ("POST", f"finding/{uid}/confirmed", 204),
    ]
    token = {"Authorization": "Bearer correct-horse"}
    for method, route, expected in routes:
        url = f"{base.url}api/{route}"
        assert status_of(url, method) == 401
        assert status_of(url, method, Origin="http://127.0.0.1:1", **token) == 403
        assert not base.station.log.states()
        assert status_of(url, method, **token) == expected
    assert status_of(f"{base.url}api/finding/{uid}/open", "POST", **token) == 204
    assert list(base.station.log.states().values()) == ["confirmed"]  # a late `open` undoes nothing


def test_the_news_keeps_its_first_fields(ground):
    base, caption = ground(watch="road"), make_caption()
    base.station.add([caption], "link")
    base.station.heard("uav1", "link", connected=True)
    with urlopen(f"{base.url}api/news") as response:
        news = json.load(response)
    assert news.keys() >= {"epoch", "now", "more", "watch", "contacts", "entries"}
    fields = {"aircraft", "via", "heard_at", "connected", "health", "waiting", "watch", "age_s"}
    assert news["contacts"][0].keys() >= fields
    record = json.loads(json.dumps(asdict(caption)))
    entry = {"id": 1, "watched": ["road"], "notable": True, "caption": record}
    assert {name: news["entries"][0][name] for name in entry} == entry

    url, key = f"{base.url}api/picture/1/after", (Run.of(caption), 2)
    assert status_of(url, "POST") == 202
    base.station.log.request_picture(*key, "missing")
    assert [status_of(url, "POST") for _ in range(2)] == [410, 202]


def test_the_radio_moves_a_finding_only_with_later_news():
    station = Station(CaptionLog())

    def place_after(caption, age_s):
        station.add([caption], "link", [age_s])
        return station.findings()[2][0].location

    def radio(seq, **finding):
        return sighting(seq, finding={"id": 1} | finding, trigger="radio_finding", camera="radio")

    exact, moved = Location(-33.856803, 151.215304, 6.2), Location(-33.857, 151.216, 9)
    assert place_after(sighting(1, finding={"location": exact}), 60) == exact
    assert place_after(radio(1, location=TOWER), 58) == exact
    assert place_after(radio(2, location=moved, event="moves"), 30) == moved
    assert place_after(sighting(5, finding={"id": 1, "location": exact}), 10) == exact
    assert place_after(radio(3, location=None, event="leaves"), 0) == exact


@pytest.mark.parametrize("part", ["crops", "picture"])
def test_a_disk_that_is_too_full_for_a_jpeg_shows_as_full(part):
    station, run = Station(CaptionLog()), Run.of(make_caption())
    session, data = LinkSession(station), b64encode(jpeg() + bytes(20_000)).decode()
    station.ask_for_picture(run, 2)
    session.answer(json.dumps({"offer": [run]}))
    station.log._db.value("PRAGMA max_page_count = 1")
    parts = {
        "crops": [{"aircraft": run.aircraft, "run": run.run, "finding": 1, "jpeg": data}],
        "picture": {"run": run, "id": 2, "jpeg": data},
    }
    with pytest.raises(LogError):
        session.answer(json.dumps({part: parts[part]}))
    assert "disk is full" in station.updates("", 0)["faults"][0]


def test_a_page_is_told_only_once_of_captions_that_were_opened_before_a_restart():
    log = CaptionLog()
    log.open_captions([("uav1", "run", 1)])
    station = Station(log)
    first = station.updates("", 0)
    assert first["opened"] == [("uav1", "run", 1)]
    assert station.updates(first["epoch"], 0, first["revision"])["opened"] == []


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE captions SET made = -1e307 WHERE seq = 1",
        "UPDATE captions SET made = 9e999",
        "UPDATE states SET aircraft = CAST(aircraft AS BLOB)",
        "UPDATE states SET state = CAST(state AS BLOB)",
        "UPDATE crops SET run = CAST(run AS BLOB)",
    ],
)
def test_a_value_that_a_changed_byte_made_odd_stops_neither_the_page_nor_tak(tmp_path, damage):
    flight = [sighting(1), sighting(2, finding={"id": 1, "event": "moves"})]
    log = CaptionLog(write_flight(tmp_path / "log", flight))
    log.set_state(FindingKey("uav1", flight[0].run, 1), "confirmed")
    with closing(sqlite3.connect(log.path)) as db, db:
        db.execute(damage)
    station = Station(log)
    assert '"confirmed"' in json.dumps(station.updates("", 0), default=vars, allow_nan=False)
    assert b"(confirmed)" in finding_event(station.findings()[2][0], time.time())


def test_a_relays_watch_list_ends_no_alert():
    station = Station(CaptionLog())
    station.add([sighting(1)], "link")
    station.heard("kite", "link", watch=["water"])
    assert station.findings()[2][0].is_alert


@pytest.mark.parametrize(
    ("second", "is_back", "labels"),
    [
        ({"run": "b"}, True, ["uav1", "uav1 (2)"]),
        ({"run": "b"}, False, ["uav1", "uav1"]),  # a restart
        ({"run": "b", "camera": "front"}, True, ["uav1", "uav1"]),
        ({"run": "a"}, True, ["uav1", "uav1"]),
    ],
)
def test_namesakes_are_two_only_if_one_camera_has_two_runs_at_once(second, is_back, labels):
    station = Station(CaptionLog())
    station.add([make_caption(run="a"), make_caption(**second)], "link")
    for source, run in [("one", "a"), ("two", second["run"]), ("one", "a")][: 2 + is_back]:
        station.heard("uav1", "link", source, run=run)
        time.sleep(0.001)
    assert [contact["label"] for contact in station.updates("", 0)["contacts"]] == labels


def test_another_grounds_log_brings_its_marks(ground, tmp_path):
    theirs = CaptionLog(write_flight(tmp_path / "log", [sighting(1)]))
    theirs.set_state(FindingKey("uav1", make_caption().run, 1), "confirmed")
    base = ground(Feed(tmp_path / "log", follow=True))
    assert eventually(base.station.log.states) == theirs.states()


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (None, "no such file"),
        (b"\x89PNG and so on" * 20, "not an MBTiles file"),
        ({}, "holds no tiles"),
        ({(0, 0, 0): b"\x1f\x8b gzipped"}, "not vector tiles"),
        ({("a", 0, 0): jpeg()}, "not an MBTiles file"),
    ],
    ids=["absent", "picture", "empty", "vector", "odd zoom"],
)
def test_a_wrong_tiles_file_is_named(ground, tmp_path, content, fault):
    path = tmp_path / "a b?.mbtiles"
    if isinstance(content, dict):
        write_tiles(path, content)
    elif content:
        path.write_bytes(content)
    with pytest.raises(SettingsError, match=fault):
        ground(tiles=str(path))


def test_mgrs_is_grouped_in_zones_and_at_the_poles():
    assert format_mgrs(0, -177) == "01N EA 00000 00000"  # zone 1's meridian, at the equator
    assert format_mgrs(-90, 0) == "B AN 00000 00000"


def test_the_page_and_tak_never_share_a_conversion_to_mgrs(monkeypatch):
    convert, shared = mgrs.MGRS.toMGRS, {}

    def convert_as_before_1_6(self, *place):
        shared["place"] = place
        time.sleep(0.01)
        return convert(self, *shared["place"])

    monkeypatch.setattr(mgrs.MGRS, "toMGRS", convert_as_before_1_6)
    with ThreadPoolExecutor() as threads:
        codes = list(threads.map(format_mgrs, (0, -90), (-177, 0)))
    assert codes == ["01N EA 00000 00000", "B AN 00000 00000"]
