import asyncio
import json
import shutil
import subprocess
import threading
import time
from http.client import HTTPConnection
from urllib.parse import urlsplit

import aiohttp
import pytest
from captions import captions_in, jpeg, make_caption, write_lines, write_log
from links import FlakyLink, eventually, free_port
from support import require

from uav_change_caption.downlink.priority import WatchList
from uav_change_caption.downlink.websocket import protocol
from uav_change_caption.downlink.websocket.client import Uplink
from uav_change_caption.errors import SettingsError
from uav_change_caption.ground.app import Ground, GroundSettings
from uav_change_caption.store.database import CaptionLog, Run

RUN = Run.of(make_caption())
BEARER = {"Authorization": "Bearer correct-horse"}


def make_uplink(log, url, token="", ca_file="", watch=()):
    return Uplink(log, url, token, ca_file, WatchList(watch), lambda: "ok")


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


@pytest.mark.timeout(400)
def test_a_minute_of_outage_and_two_kills_lose_and_repeat_nothing(tmp_path, command, token_file):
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
        return command("relay", "--from", aboard.path, "--follow", *arguments)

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
            time.sleep(60)
            assert len(captions_in(received)) < len(flown) - 30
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
    assert uplink.sent == 1200 - len(held)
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
