import asyncio
import json
import shutil
import subprocess
import threading
from http.client import HTTPConnection
from unittest.mock import patch
from urllib.parse import urlsplit

import aiohttp
import pytest
from captions import captions_in, jpeg, make_caption, write_lines, write_log
from hypothesis import given, settings
from hypothesis import strategies as st
from links import FlakyLink, eventually, finding, free_port, make_uplink, with_findings
from support import require

from uav_change_caption.downlink.websocket import protocol
from uav_change_caption.errors import InputError, SettingsError
from uav_change_caption.ground.app import Ground, GroundSettings
from uav_change_caption.ground.receivers.websocket import LinkSession
from uav_change_caption.ground.state import Station
from uav_change_caption.store.database import CaptionLog
from uav_change_caption.store.reader import open_captions
from uav_change_caption.store.records import FindingKey, Run, read_record
from uav_change_caption.store.rosbag import write_bag

RUN = Run.of(make_caption())
IMPATIENT = "from uav_change_caption.downlink.websocket import client; client.ANSWER_WITHIN_S = 2"
BEARER = {"Authorization": "Bearer correct-horse"}


def log_of(captions):
    log = CaptionLog()
    log.add(captions)
    return log


def fetch(ground, path, headers=None, method="GET"):
    connection = HTTPConnection(urlsplit(ground.url).netloc, timeout=60)
    try:
        connection.request(method, path, headers=headers or {})
        response = connection.getresponse()
        return response.status, response.read()
    finally:
        connection.close()


def say(ground, message, **options):
    """Send one message on a new link. Returns the answer, or None if the link was closed."""

    async def exchange():
        url, protocols = f"{ground.url}link", [protocol.SUBPROTOCOL]
        async with (
            aiohttp.ClientSession() as session,
            session.ws_connect(url, protocols=protocols, **options) as link,
        ):
            try:
                await (link.send_bytes if isinstance(message, bytes) else link.send_str)(message)
            except ConnectionError:
                return None
            answer = await link.receive()
            return json.loads(answer.data) if answer.type == aiohttp.WSMsgType.TEXT else None

    return asyncio.run(exchange())


def report_of(*records):
    return json.dumps({"captions": [{"record": record} for record in records]})


def test_a_silent_outage_and_two_kills_lose_and_repeat_nothing(tmp_path, command, token_file):
    aboard, received, port = CaptionLog(tmp_path / "aboard"), tmp_path / "received", free_port()
    flown, landed = [], threading.Event()

    def fly():
        while not landed.wait(0.1):
            flown.append(make_caption(len(flown) + 1))
            aboard.add(flown[-1:])

    def start_ground():
        arguments = ("--port", port, "--log", received, "--token-file", token_file)
        return command("ground", *arguments, until="The page is at")

    def start_relay():
        arguments = ("--ground", f"ws://127.0.0.1:{link.port}", "--token-file", token_file)
        return command("relay", "--from", aboard.path, "--follow", *arguments, prelude=IMPATIENT)

    def wait_for_more():
        count = len(captions_in(received))
        eventually(lambda: len(captions_in(received)) > count)

    flight = threading.Thread(target=fly, daemon=True)
    with FlakyLink(port) as link:
        ground, relay = start_ground(), start_relay()
        flight.start()
        try:
            wait_for_more()
            link.is_cut = True
            eventually(lambda: "is down" in relay.errors())
            eventually(lambda: len(captions_in(received)) < len(flown) - 30)
            link.is_cut = False
            wait_for_more()
            relay.kill()  # as it catches up
            relay = start_relay()
            wait_for_more()
            ground.kill()
            ground.wait()
            start_ground()
            wait_for_more()
        finally:
            landed.set()
            flight.join()
        eventually(lambda: len(captions_in(received)) >= len(flown))
    assert sorted(captions_in(received), key=lambda caption: caption.seq) == flown


def test_catching_up_sends_watched_then_newest_and_nothing_that_the_ground_holds(running, ground):
    flight = [make_caption(seq, "water" if seq in (2, 70) else "road") for seq in range(1, 1201)]
    station = (base := ground()).station
    held = [*range(10, 21), 1100]
    station.log.add(flight[seq - 1] for seq in held)
    uplink = running(make_uplink(log_of(flight), base.url, watch=["water"]))
    eventually(lambda: uplink.is_caught_up)
    rest = [seq for seq in range(1200, 0, -1) if seq not in (2, 70, *held)]
    assert [caption.seq for caption in captions_in(station.log)] == [*held, 70, 2, *rest]
    assert uplink.counts()["ground_sent"] == 1200 - len(held)
    assert station.updates("", 0)["watch"] == ("water",)


def test_a_log_of_many_runs_crosses_whole(running, ground):
    flight = [make_caption(1, run=f"run{n}", aircraft=f"uav{n % 3}") for n in range(250)]
    base = ground()
    uplink = running(make_uplink(log_of(flight), base.url))
    eventually(lambda: uplink.is_caught_up)
    assert captions_in(base.station.log) == flight[::-1]


def test_a_picture_crosses_only_when_asked_for(running, ground, tmp_path):
    aboard, base = CaptionLog(write_log(tmp_path / "log", [make_caption(1)])), ground()
    uplink = running(make_uplink(aboard, base.url))
    eventually(lambda: uplink.is_caught_up)
    aboard.add([make_caption(5)])
    eventually(lambda: uplink.is_caught_up)
    assert fetch(base, "/api/picture/1/after") == (204, b"")
    eventually(lambda: fetch(base, "/api/picture/1/after", method="POST") == (200, jpeg()))
    assert base.station.log.picture(RUN, 1) is None
    eventually(lambda: fetch(base, "/api/picture/2/after", method="POST")[0] == 410)


def test_a_wrong_token_gets_nothing(tmp_path, command, ground, token_file):
    base = ground(token_file=token_file)
    base.station.log.add([make_caption(9)])
    base.station.log.add_picture(RUN, 10, jpeg())
    for headers in ({}, {"Authorization": "Bearer correct-hors"}, {"Authorization": "é"}):
        for path in ("/api/news", "/api/picture/1/after", "/link"):
            assert fetch(base, path, headers) == (401, b"wrong or missing token")
    assert fetch(base, "/api/picture/1/after", BEARER) == (200, jpeg())

    (tmp_path / "wrong").write_text("battery-staple")
    arguments = ("--from", write_lines(tmp_path / "a", [make_caption(1)]), "--ground", base.url)
    relay = command("relay", *arguments, "--token-file", tmp_path / "wrong")
    assert relay.wait(60) == 1
    assert "refused the token" in relay.errors()
    assert captions_in(base.station.log) == [make_caption(9)]
    assert command("relay", *arguments, "--token-file", token_file).wait(60) == 0
    assert captions_in(base.station.log) == [make_caption(9), make_caption(1)]


def test_tls_needs_a_trusted_certificate(tmp_path, running, ground):
    require(shutil.which("openssl") is not None, "needs openssl")
    cert, key = str(tmp_path / "cert.pem"), str(tmp_path / "key.pem")
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=ground"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*request.split(), *names, "-out", cert, "-keyout", key], check=True)
    base, aboard = ground(cert_file=cert, key_file=key), log_of([make_caption()])
    url = base.url.replace("https", "wss")
    wary = running(make_uplink(aboard, url))
    eventually(lambda: "not trusted" in wary.fault)
    assert not captions_in(base.station.log)
    running(make_uplink(aboard, url, ca_file=cert))
    assert eventually(lambda: captions_in(base.station.log)) == [make_caption()]


def test_any_address_but_loopback_needs_a_token():
    assert GroundSettings().host == "127.0.0.1"
    with pytest.raises(SettingsError, match="needs a token"):
        Ground(GroundSettings(host="0.0.0.0", port=0, log=""))


@pytest.mark.parametrize("content", ["", "short", "two words here", "trés-secret"])
def test_a_weak_or_unsendable_token_is_refused(tmp_path, content):
    (tmp_path / "token").write_text(content, encoding="utf-8")
    with pytest.raises(SettingsError, match="a token is"):
        protocol.read_token(str(tmp_path / "token"))


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "rebound.invalid", "Origin": "http://rebound.invalid"},
    ],
)
def test_another_site_is_refused(ground, headers):
    base = ground()
    assert fetch(base, "/api/news")[0] == 200
    assert fetch(base, "/api/news", headers)[0] == 403
    assert fetch(base, "/api/picture/1/after", headers, "POST")[0] == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        say(base, "{}", headers=headers)


def test_a_malformed_or_oversized_message_is_refused_and_the_server_goes_on(ground):
    base, good = ground(), make_caption().to_json()
    huge = " " * protocol.MAX_MESSAGE_BYTES + report_of(good)
    unasked = json.dumps({"picture": {"run": RUN, "id": 1, "jpeg": "/9j/"}})
    for message in ("", "[]", "[" * 100_000, '{"captions": 5}', b"\0", unasked, huge):
        assert say(base, message) is None
    assert say(base, huge, compress=15) is None
    assert not captions_in(base.station.log)

    bad = ["{}", make_caption(text="x" * 70_000).to_json(), good.replace("101.0", "NaN")]
    assert len(say(base, report_of(*bad, good))["refused"]) == 3
    assert captions_in(base.station.log) == [make_caption()]
    for path in ("/api/news?after=x", f"/api/picture/{'9' * 30}/after", "/..%2Flog.py"):
        assert fetch(base, path)[0] in (400, 404)


def test_a_busy_port_is_one_message(command, ground):
    second = command("ground", "--port", urlsplit(ground().url).port, "--log", "")
    assert second.wait(60) == 1
    assert "cannot listen on 127.0.0.1" in second.errors()
    assert "Traceback" not in second.errors()


def test_unknown_fields_cross_the_relay_the_ground_and_a_bag(tmp_path, command, ground):
    record = json.loads(make_caption().to_json()) | {"wind": {"m_s": 4}, "note": "é"}
    record["claims"][0]["depth_m"] = 2
    line = json.dumps(record, ensure_ascii=False, separators=(",", ":"))
    (tmp_path / "a").write_text(f"{line}\n", encoding="utf-8")
    base = ground()
    assert command("relay", "--from", tmp_path / "a", "--ground", base.url).wait(60) == 0
    assert [entry.text for entry in base.station.log.entries()] == [line]
    write_bag(base.station.log.entries(), tmp_path / "bag")
    assert [entry.text for entry in open_captions(tmp_path / "bag").entries()] == [line]


def test_records_with_large_unknown_fields_are_sent_in_reports_that_fit(running, ground):
    padding = {"later": '"' * 120_000}  # doubles once in the record, and again in the report
    lines = [json.dumps(json.loads(make_caption(n).to_json()) | padding) for n in range(1, 13)]
    base = ground()
    uplink = running(make_uplink(log_of(map(read_record, lines)), base.url))
    eventually(lambda: uplink.is_caught_up)
    assert [entry.text for entry in base.station.log.entries()] == lines[::-1]


def test_findings_go_first_and_their_crops_cross_unasked_and_once(running, ground):
    sighting = with_findings(1, *map(finding, range(1, 26)))
    crops = {FindingKey.of(sighting, one): jpeg("red") for one in sighting.findings}
    aboard, base = log_of([sighting, make_caption(2)]), ground()
    late = crops.popitem()
    aboard.add_crops(crops)
    with FlakyLink(urlsplit(base.url).port) as link:
        first = running(make_uplink(aboard, f"ws://127.0.0.1:{link.port}"))
        eventually(lambda: first.is_caught_up)
        assert captions_in(base.station.log) == [sighting, make_caption(2)]
        assert {key: base.station.log.crop(key) for key in crops} == crops
        aboard.add_crops(dict([late]))  # the recorder can be behind the topic
        eventually(lambda: base.station.log.crop(late[0]))

    with patch.object(aboard, "crop") as read:
        second = running(make_uplink(aboard, base.url))
        eventually(lambda: second.is_caught_up)
    read.assert_not_called()


def test_pictures_asked_for_while_the_link_is_down_outlast_a_restart(running, ground, tmp_path):
    flight, kept = [make_caption(1), make_caption(5)], str(tmp_path / "ground")
    first = ground(log=kept)
    first.station.log.add(flight)
    for entry in (1, 2):
        assert fetch(first, f"/api/picture/{entry}/after", method="POST")[0] == 202
    first.stop()
    base = ground(log=kept)
    running(make_uplink(CaptionLog(write_log(tmp_path / "aboard", flight)), base.url))
    eventually(lambda: base.station.log.picture(RUN, 2) and base.station.log.picture(RUN, 6))


def test_the_ground_hears_of_a_watch_term_that_the_bundle_never_says(running, ground):
    base = ground()
    aboard = log_of([make_caption()])
    running(make_uplink(aboard, base.url, watch=["cars", "people"], subjects=["vehicle", "road"]))
    [warning] = eventually(lambda: base.station.updates("", 0)["warnings"])
    assert "'people' is nothing that the model reports; it knows vehicle, road" in warning


RECORD = make_caption().to_json()
WORDS = st.sampled_from(["", "uav1", "/9j/", "é", "\ud800", RECORD, RECORD[:-9]])
KEYS = [
    name
    for model in ("Report", "Status", "Sent", "Crop", "Picture")
    for name in getattr(protocol, model).model_fields
]
VALUES = st.recursive(
    st.none() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=5,
)


def mostly(**fields):
    """Return objects with these fields, now and then with junk in one."""
    junk = st.just({}) | st.dictionaries(st.sampled_from(list(fields)), VALUES, max_size=1)
    return st.builds(dict.__or__, st.fixed_dictionaries(fields), junk)


NAMES = st.sampled_from(["uav1", "é"])
REPORTS = mostly(
    status=mostly(aircraft=NAMES, health=NAMES, watch=st.lists(st.text(max_size=4), max_size=2)),
    offer=st.lists(st.tuples(NAMES, NAMES, NAMES), max_size=2),
    captions=st.lists(mostly(record=WORDS, age_s=st.integers(0, 9)), max_size=2),
    crops=st.lists(mostly(aircraft=NAMES, run=NAMES, finding=st.just(1), jpeg=WORDS), max_size=1),
)


@settings(derandomize=True, max_examples=120, deadline=None, database=None)
@given(REPORTS)
def test_any_report_gets_an_answer_or_a_named_error_and_stores_only_what_it_said(report):
    station = Station(CaptionLog())
    try:
        answer = LinkSession(station).answer(json.dumps(report))
    except InputError:
        assert not station.log.entries()
        return
    assert len(protocol.Answer.model_validate_json(answer).held) == len(report["offer"])
    sent = {item["record"] for item in report["captions"]}
    assert {entry.text for entry in station.log.entries()} == sent & {RECORD}
