import socket
import ssl
from datetime import datetime

import pytest
from captions import HOSTILE, make_caption
from links import eventually, free_port
from sightings import TOWER, TakListener, make_certificate, sighting

from uav_change_caption.caption import Position
from uav_change_caption.errors import SettingsError
from uav_change_caption.ground import tak


@pytest.fixture(autouse=True)
def _quick_retries(monkeypatch):
    monkeypatch.setattr(tak, "RETRY_S", 0.1)
    monkeypatch.setattr(tak, "POLL_S", 0.03)
    monkeypatch.setattr(tak, "AIRCRAFT_EVERY_S", 0.1)


def faults(base):
    return base.station.updates("", 0)["faults"]


def test_a_thing_keeps_one_uid_through_its_news_and_the_operators_marks(ground):
    with TakListener() as listener:
        station = ground(cot=listener.url).station
        station.add([sighting(1, "vehicle", {"colour": "red"})], "ros")
        first = listener.wait_for("uav1 F1 red vehicle", type="a-u-G-E-V", how="m-i")
        uid = first.get("uid")
        moved = {"id": 1, "event": "moves", "location": TOWER}
        station.add([sighting(2, "vehicle", moved)], "ros")
        [finding] = station.findings()[2]
        station.set_state(finding.uid, "confirmed")
        event = listener.wait_for("(confirmed)", uid=uid)
        station.set_state(finding.uid, "dismissed")
        deletion = listener.wait_for(type="t-x-d-d", uid=uid)
    assert event.find("point").attrib == {
        "lat": "-33.8568000",
        "lon": "151.2153000",
        "hae": "9999999",
        "ce": "3.0",
        "le": "9999999",
    }
    assert "56H LH 34900 52288 ±7 m" in event.findtext("detail/remarks")
    start, stale = (datetime.fromisoformat(event.get(name)[:-1]) for name in ("start", "stale"))
    assert (stale - start).total_seconds() == pytest.approx(12 * 3600, abs=600)
    assert deletion.find("detail/link").get("uid") == uid


def test_only_what_is_placed_and_recent_is_sent_and_text_stays_text(ground):
    name = f"{HOSTILE}\x01</event>"
    with TakListener() as listener:
        station = ground(cot=listener.url).station
        station.add([sighting(1, aircraft="old")], "link", [13 * 3600])
        station.heard("old", "link", run=make_caption().run)
        station.add([sighting(2, finding={"location": None})], "ros")
        station.add([sighting(3, aircraft=name)], "ros")
        listener.wait_for(name.replace("\x01", "?"), type="a-u-G")
        station.heard("kite", "mavlink", position=Position(1.5, 2.5, 90, "sea"))
        point = listener.wait_for("kite", type="a-f-A-C").find("point")
    assert (point.get("lat"), point.get("hae")) == ("1.5000000", "9999999")  # not the ellipsoid's
    assert len({event.get("uid") for event in listener.events()}) == 2


def test_a_finding_heard_before_its_aircrafts_name_leaves_no_second_marker(ground):
    def from_radio(aircraft):
        return [sighting(1, trigger="radio_finding", aircraft=aircraft, run="r")]

    with TakListener() as listener:
        station = ground(cot=listener.url).station
        station.add(from_radio("system 1"), "mavlink")
        uid = listener.wait_for("system 1 F1").get("uid")
        station.add(from_radio("uav1"), "mavlink")
        station.log.retire_run(("system 1", "r"), ("uav1", "r"))
        listener.wait_for(type="t-x-d-d", uid=uid)
        listener.wait_for("uav1 F1", type="a-u-G")


@pytest.mark.parametrize("scheme", ["tcp", "tls"])
def test_a_stream_is_opened_again_and_gets_everything_again(ground, tmp_path, scheme):
    context, files = None, {}
    if scheme == "tls":
        cert, key = make_certificate(tmp_path)
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=cert)
        context.load_cert_chain(cert, key)
        context.verify_mode = ssl.CERT_REQUIRED
        files = {"cot_ca_file": cert, "cot_cert_file": cert, "cot_key_file": key}
    with TakListener(scheme, context) as listener:
        ground(cot=listener.url, **files).station.add([sighting(1, "boat")], "ros")
        listener.wait_for("F1 boat", type="a-u-S")
        listener.hang_up()
        listener.wait_for("F1 boat")
        if scheme == "tls":
            doubting = ground(cot=listener.url)
            listener.hang_up()
            eventually(lambda: "CERTIFICATE_VERIFY_FAILED" in str(faults(doubting)))


def test_an_absent_server_shows_on_the_page_until_it_is_there(ground):
    port = free_port()
    base = ground(cot=f"tcp://127.0.0.1:{port}")
    assert "Nothing reaches TAK" in eventually(lambda: faults(base))[0]
    with socket.create_server(("127.0.0.1", port)):
        eventually(lambda: not faults(base))


@pytest.mark.parametrize(
    "url", ["127.0.0.1:8087", "udp://127.0.0.1", "udp://:1", "http://127.0.0.1:1", "tcp://[:1"]
)
def test_an_address_must_be_whole(ground, url):
    with pytest.raises(SettingsError, match="is not udp://HOST:PORT"):
        ground(cot=url)
