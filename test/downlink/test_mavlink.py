import os
import select
import shutil
import socket
import subprocess
import sys
import time

import pytest
from captions import make_caption, write_lines, write_log
from links import eventually, finding, free_port, make_radio, with_findings
from pymavlink.dialects.v20 import common as mavlink
from sightings import relaying

from uav_change_caption.downlink import reconnect
from uav_change_caption.downlink.link import Onboard
from uav_change_caption.downlink.mavlink import queue, sender, statustext, transport
from uav_change_caption.downlink.mavlink.port import TransportPort
from uav_change_caption.downlink.mavlink.sender import Radio, RadioSettings
from uav_change_caption.downlink.mavlink.transport import open_transport
from uav_change_caption.downlink.priority import WatchList
from uav_change_caption.errors import SettingsError
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.store.database import CaptionLog


@pytest.fixture(autouse=True)
def _quick_retries(monkeypatch):
    monkeypatch.setattr(reconnect, "RETRY_S", 0.05)
    monkeypatch.setattr(queue, "RESEND_AFTER_S", 0.2)


def words_of_length(size):
    return ("vehicle road " * 20)[: size - 1].rstrip().ljust(size, "s")


def test_long_briefs_reach_pymavlink_whole_and_within_the_budget(tmp_path, command, receiver):
    briefs = [words_of_length(size) for size in (49, 50, 51, 100, 120)]
    assert [len(brief) for brief in briefs] == [49, 50, 51, 100, 120]
    flight = [make_caption(seq, brief=brief) for seq, brief in enumerate(briefs, 1)]
    started = time.monotonic()
    path = write_lines(tmp_path / "a.jsonl", flight)
    options = ("--mavlink", receiver.address, "--system-id", 42, "--budget", 500)
    relay = command("relay", "--from", path, *options)
    assert relay.wait(90) == 0
    elapsed = time.monotonic() - started

    parts = [statustext.parse_part(text) for text in receiver.texts()]
    for seq, brief in enumerate(briefs, 1):
        assert " ".join(part.words for part in parts if part.label == str(seq)) == brief
    for text in receiver.messages("STATUSTEXT"):
        assert text.text.isascii()
        assert len(text.text) <= 49  # all that MAVROS keeps
        assert (text.severity, text.id, text.chunk_seq) == (mavlink.MAV_SEVERITY_INFO, 0, 0)

    everything = receiver.messages()
    assert {(m.get_srcSystem(), m.get_srcComponent()) for m in everything} == {(42, 191)}
    assert {m.get_type() for m in everything} == {"STATUSTEXT", "HEARTBEAT"}  # never a command
    assert {(m.type, m.autopilot) for m in receiver.messages("HEARTBEAT")} == {(18, 8)}
    total = sum(len(message.get_msgbuf()) for message in everything)
    assert total <= 500 * elapsed
    assert f"mavlink bytes {total}," in relay.errors()


def test_accents_become_ascii_and_nothing_is_spoken_or_marked_up_by_accident(running, receiver):
    running(make_radio(receiver.address)).put(make_caption(brief="#café\n30° <b>图</b>\0"))
    assert receiver.news(1) == ["[1] #cafe 30 deg (b)?(/b)?"]


def test_a_flood_never_exceeds_the_budget_in_any_second(running):
    sent = []

    class Tap:
        address = "tap"
        read = staticmethod(lambda _: b"")
        write = staticmethod(lambda packet: sent.append((time.monotonic(), len(packet))))
        close = staticmethod(lambda: None)

    onboard = Onboard(CaptionLog(), WatchList(), lambda: "ok")
    flooded = Radio(TransportPort(Tap, 1, 191), RadioSettings(), onboard)
    for seq in range(1, 101):
        flooded.put(make_caption(seq, brief=words_of_length(10 + seq % 5 * 8)))
    running(flooded)
    eventually(lambda: flooded.counts()["mavlink_sent"] >= 3)
    for start, _ in list(sent):
        assert sum(size for at, size in sent if start <= at <= start + 1) <= 100


def test_speech_is_for_watched_captions_and_is_rationed(running, receiver):
    speaking = make_radio(receiver.address, speak_watched=True, watch=["water"])
    for seq, subject in enumerate(["water", "water", "road"], 1):
        speaking.put(make_caption(seq, subject))
    running(speaking)
    receiver.news(3)
    spoken = [text.text for text in receiver.messages("STATUSTEXT") if text.severity != 6]
    assert spoken == ["[1] right: +water"]


def test_a_quiet_flight_gives_signs_of_life_whatever_the_wall_clock(running, receiver, monkeypatch):
    monkeypatch.setattr(sender, "SIGN_OF_LIFE_S", 0.2)
    quiet = running(make_radio(receiver.address, health="NO CAPTIONER"))
    assert receiver.texts(1)[0] == "[alive] NO CAPTIONER, none yet, 0 skipped"
    monkeypatch.setattr(time, "time", lambda: 0.0)
    quiet.put(make_caption(7))
    quiet.put(make_caption(7))
    eventually(lambda: "[alive 1/2] NO CAPTIONER, last 7, 1 skipped," in receiver.texts())


def texts_until(read, wanted):
    parser, texts = mavlink.MAVLink(None), []
    while wanted not in texts:
        messages = parser.parse_buffer(read()) or ()
        texts += [message.text for message in messages if message.get_type() == "STATUSTEXT"]
    return [text for text in texts if not text.startswith("[alive")]


def test_tcp_connects_late_and_reconnects_without_losing_a_caption(running):
    port = free_port()
    link = running(make_radio(f"tcp:127.0.0.1:{port}"))
    for seq in (1, 2):
        eventually(lambda: link.fault)
        link.put(make_caption(seq))
        with socket.create_server(("127.0.0.1", port)) as server, server.accept()[0] as peer:
            wanted = f"[{seq}] right: +road"
            assert texts_until(lambda: peer.recv(999), wanted) == [wanted]
            eventually(lambda: not link.fault)


def test_a_serial_port_may_be_unplugged_and_plugged_in(running, tmp_path):
    device = tmp_path / "ttyUSB0"
    link = running(make_radio(f"{device},115200"))
    for seq in (1, 2):
        eventually(lambda: link.fault)
        link.put(make_caption(seq))
        ours, theirs = os.openpty()
        device.symlink_to(os.ttyname(theirs))
        wanted = f"[{seq}] right: +road"
        assert texts_until(lambda: os.read(ours, 999), wanted) == [wanted]  # noqa: B023
        eventually(lambda: not link.fault)
        device.unlink()
        os.close(ours)
        os.close(theirs)


def test_udpin_answers_whoever_writes_to_it(running):
    port = free_port(socket.SOCK_DGRAM)
    running(make_radio(f"udpin:127.0.0.1:{port}")).put(make_caption())
    with socket.socket(type=socket.SOCK_DGRAM) as peer:

        def read():
            peer.sendto(b"telemetry", ("127.0.0.1", port))
            return peer.recv(999) if select.select([peer], [], [], 0.1)[0] else b""

        assert texts_until(read, "[1] right: +road") == ["[1] right: +road"]


@pytest.mark.parametrize("address", ["14550", "udp:127.0.0.1:1", "tcp:a..b:1", "udpout:a:99999"])
def test_a_bad_address_names_the_right_forms(address):
    with pytest.raises(SettingsError, match="udpout:HOST:PORT"):
        open_transport(address)


def test_a_pipe_is_relayed_as_it_comes(command, receiver):
    relay = command("relay", "--from", "-", "--mavlink", receiver.address, stdin=subprocess.PIPE)
    relay.stdin.write(f"{make_caption().to_json()}\n".encode())
    relay.stdin.flush()
    assert receiver.news(1) == ["[1] right: +road"]
    relay.stdin.close()
    assert relay.wait(60) == 0


def test_a_followed_file_sends_only_news_and_stops_at_sigterm(tmp_path, command, receiver):
    path = write_lines(tmp_path / "a", [make_caption(1)])
    relay = command("relay", "--from", path, "--follow", "--mavlink", receiver.address)
    eventually(receiver.messages)
    write_lines(path, [make_caption(2)])
    assert receiver.news(1) == ["[2] right: +road"]
    relay.terminate()
    assert relay.wait(60) == 0


def test_a_run_is_named_at_once_and_a_finding_goes_first_and_twice(running, receiver):
    radio = make_radio(receiver.address, speak_watched=True, watch=["cars"])
    radio.put(make_caption(1, "road"))
    radio.put(with_findings(2, finding(8, event="leaves")))
    radio.put(with_findings(3, finding(7, count=2, colour="red")))
    running(radio)
    eventually(lambda: radio.is_caught_up)
    sign, first, *rest = receiver.texts(8)
    new, gone = "F7 2 red vehicle -46.84260,-91.99441 7m", "F8 gone vehicle -46.84260,-91.99441 7m"
    assert (sign, first) == ("[alive] ok, last 3, 0 skipped, uav1@9f2c41d7", new)
    assert [receiver.texts().count(text) for text in (sign, new, gone)] == [2, 2, 2]
    assert [m.text for m in receiver.messages("STATUSTEXT") if m.severity != 6] == [new]

    radio.put(with_findings(1, finding(1), run="second"))
    eventually(lambda: receiver.texts()[-1].startswith(("F1", "[1] steady")))
    assert receiver.texts()[2 + len(rest)].endswith("uav1@second")


def test_two_relays_on_one_link_take_their_own_component_ids(running, receiver):
    for settings in ({}, {}, {"component_id": 25}):
        running(make_radio(receiver.address, **settings))
    eventually(lambda: {m.get_srcComponent() for m in receiver.messages()} == {191, 192, 25})


@pytest.fixture
def serial_port(tmp_path):
    """A port by another name, as under /dev/serial, and a function that opens it in a process."""
    ours, theirs = os.openpty()
    (device := tmp_path / "by-id").symlink_to(os.ttyname(theirs))
    holders = []

    def hold(**options):
        holders.append(subprocess.Popen(["sleep", "60"], stdin=theirs, **options))
        return holders[-1]

    yield str(device), hold, ours
    for holder in holders:
        holder.kill()
        holder.wait()
    os.close(ours)
    os.close(theirs)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
def test_a_serial_port_that_another_process_holds_is_refused_by_name(serial_port):
    device, hold, far_end = serial_port
    hold(stdout=far_end)  # as socat holds both ends of its virtual port
    assert make_radio(device)
    with pytest.raises(SettingsError, match=rf"open in sleep \(process {hold().pid}\)"):
        make_radio(f"{device},921600")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
def test_the_relay_lets_go_of_a_port_that_is_opened_later(running, serial_port, monkeypatch):
    monkeypatch.setattr(transport, "CHECK_HOLDERS_S", 0.05)
    device, hold, autopilot = serial_port
    radio = running(make_radio(device))
    assert os.read(autopilot, 99)
    mavros = hold()
    eventually(lambda: f"process {mavros.pid}" in radio.fault)
    os.write(autopilot, b"telemetry")
    reader = os.open(device, os.O_RDONLY | os.O_NOCTTY | os.O_NONBLOCK)
    time.sleep(0.3)  # several retries
    assert os.read(reader, 99) == b"telemetry"
    os.close(reader)
    mavros.kill()
    eventually(lambda: not radio.fault)


def test_a_followed_log_may_be_moved_and_started_anew(tmp_path, command, receiver, ground):
    live, base = write_log(tmp_path / "live", [make_caption(1)]), ground()
    links = ("--mavlink", receiver.address, "--ground", base.url, "--budget", 1000)
    command("relay", "--from", live, "--follow", *links)
    eventually(lambda: receiver.messages() and base.station.log.last_id())
    whole = live.rename(tmp_path / "flight1").read_bytes()
    second = CaptionLog(live)
    for seq in (1, 2, 3):
        second.add([make_caption(seq, run="second")])
    assert receiver.news(3) == [f"[{seq}] right: +road" for seq in (1, 2, 3)]
    eventually(lambda: len(base.station.log.entries()) == 4)
    assert (tmp_path / "flight1").read_bytes() == whole


def test_a_log_that_is_replaced_by_a_longer_copy_is_not_sent_again(tmp_path, receiver):
    live = write_log(tmp_path / "live", [])
    with relaying(live, mavlink=receiver.address):
        eventually(receiver.messages)
        write_log(live, [make_caption(1, "boat")])
        receiver.news(1)
        write_log(live, [make_caption(2, "water")])
        receiver.news(2)
        write_log(shutil.copy(live, tmp_path / "copy"), [make_caption(3)]).replace(live)
        assert [text[:3] for text in receiver.news(3)] == ["[1]", "[2]", "[3]"]


def test_a_damaged_log_is_relayed_as_far_as_it_reads(tmp_path, command, ground, stub_bundle):
    flight = [make_caption(seq, model=Bundle.open(stub_bundle).name) for seq in range(1, 41)]
    path, base = write_log(tmp_path / "log", flight, pictures=False), ground()
    path.write_bytes(data := path.read_bytes().replace(b'"seq": 5,', b'"seq"! 5,')[:-4096])
    options = ("--ground", base.url, "--model", stub_bundle, "--watch", "dog")
    relay = command("relay", "--from", path, *options)
    assert relay.wait(60) == 0
    readable = {caption for caption in flight if caption.to_json().encode() in data}
    assert {entry.caption for entry in base.station.log.entries()} == readable
    assert relay.errors().count(f"skipped {40 - len(readable)} of its records") == 1
    assert "the watch term 'dog'" in relay.errors()
