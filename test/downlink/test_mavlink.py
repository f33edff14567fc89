import os
import random
import select
import socket
import subprocess
import time

import pytest
from captions import START, captions_in, make_caption, write_lines
from links import eventually, free_port
from pymavlink.dialects.v20 import common as mavlink

from uav_change_caption.caption import Claim, KeyframeInfo
from uav_change_caption.downlink.mavlink import sender, statustext
from uav_change_caption.downlink.mavlink.sender import Radio, RateLimiter, SendQueue, TransportPort
from uav_change_caption.downlink.mavlink.transport import open_transport
from uav_change_caption.downlink.priority import WatchList
from uav_change_caption.errors import SettingsError
from uav_change_caption.ground.receivers.mavlink import Listener
from uav_change_caption.ground.state import Station
from uav_change_caption.store.database import CaptionLog


def words_of_length(size):
    return ("vehicle road " * 20)[: size - 1].rstrip().ljust(size, "s")


def make_radio(address, rate=5000, speak=False, watch=(), health="ok"):
    port = TransportPort(open_transport(address), 1, 191)
    return Radio(port, SendQueue(WatchList(watch), live=True), rate, speak, lambda: health)


def sent_labels(outbox, now=0):
    return [int(statustext.parsed(w.parts[0]).label) for w in iter(lambda: outbox.take(now), None)]


def test_long_briefs_reach_pymavlink_whole_and_within_the_budget(tmp_path, command, receiver):
    briefs = [words_of_length(size) for size in (49, 50, 51, 100, 120)]
    assert [len(brief) for brief in briefs] == [49, 50, 51, 100, 120]
    flight = [make_caption(seq, brief=brief) for seq, brief in enumerate(briefs, 1)]
    started = time.monotonic()
    path = write_lines(tmp_path / "a.jsonl", flight)
    relay = command("relay", "--from", path, "--mavlink", receiver.address, "--system-id", 42)
    assert relay.wait(90) == 0
    elapsed = time.monotonic() - started

    parts = [statustext.parsed(text) for text in receiver.texts()]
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
    assert total <= 100 * elapsed
    assert f"mavlink bytes {total}," in relay.errors()


@pytest.mark.parametrize("size", [44, 45, 46, 49, 50, 51, 100])
def test_a_text_is_split_only_when_it_must_be_and_between_words(size):
    brief = words_of_length(size)
    texts = statustext.worded(1, brief)
    assert (len(texts) == 1) == (len(f"[1] {brief}") <= 49)
    assert max(map(len, texts)) <= 49
    assert [
        word for text in texts for word in statustext.parsed(text).words.split()
    ] == brief.split()


def test_accents_become_ascii_and_nothing_is_spoken_or_marked_up_by_accident(running, receiver):
    running(make_radio(receiver.address)).put(make_caption(brief="#café\n30° <b>图</b>\0"))
    assert receiver.texts(1) == ["[1] #cafe 30 deg (b)?(/b)?"]


def test_a_flood_never_exceeds_the_budget_in_any_second(running):
    sent = []

    class Tap:
        address = "tap"
        read = staticmethod(lambda _: b"")
        write = staticmethod(lambda packet: sent.append((time.monotonic(), len(packet))))
        close = staticmethod(lambda: None)

    flooded = Radio(
        TransportPort(Tap, 1, 191), SendQueue(WatchList(), True), 100, False, lambda: "ok"
    )
    for seq in range(1, 101):
        flooded.put(make_caption(seq, brief=words_of_length(10 + seq % 5 * 8)))
    running(flooded)
    eventually(lambda: flooded.sent >= 4)
    for start, _ in list(sent):
        assert sum(size for at, size in sent if start <= at <= start + 1) <= 100


@pytest.mark.parametrize("rate", [5, 30, 62, 100, 1000])
def test_the_budget_holds_at_any_rate_and_saves_nothing_up(rate):
    chance = random.Random(rate)
    budget, now, sent = RateLimiter(rate, 0), 0, []
    for _ in range(300):
        size = chance.randint(14, 62)
        now = max(now + chance.choice([0, 0, 0, 100]), budget.free_at(size))
        budget.spend(size, now)
        sent.append((now, size))
    for first, (start, _) in enumerate(sent):
        second = [size for at, size in sent[first:] if at <= start + 1]
        assert sum(second) <= rate or len(second) == 1
        later = sent[first + 1 : first + 20]
        assert not later or sum(size for _, size in later) <= rate * (later[-1][0] - start) + 1e-6


def test_watched_then_urgent_then_notable_go_first():
    outbox = SendQueue(WatchList(["Water"]), live=True)
    appears = make_caption(3, claims=(Claim("vehicle", "appears"),))
    for caption in (make_caption(1, "trees"), make_caption(2), appears, make_caption(4, "water")):
        outbox.put(caption, 0)
    assert sent_labels(outbox) == [4, 3, 2, 1]


def test_the_queue_is_bounded_and_drops_routine_captions_first():
    outbox = SendQueue(WatchList(), live=True)
    for seq in range(1, 101):
        outbox.put(make_caption(seq, "vehicle" if seq % 10 == 0 else "trees"), 0)
    assert (len(outbox), outbox.dropped) == (32, 68)
    assert sent_labels(outbox, now=60) == list(range(10, 101, 10))  # the rest has gone stale
    assert outbox.dropped == 90


def test_a_finished_file_loses_nothing():
    outbox = SendQueue(WatchList(), live=False)
    for seq in range(1, 101):
        outbox.put(make_caption(seq, "trees"), 0)
    assert sent_labels(outbox, now=600) == list(range(1, 101))


@pytest.mark.parametrize(("watch", "sent"), [([], [1, 11]), (["road"], list(range(1, 16)))])
def test_repeats_are_left_out_unless_watched(watch, sent):
    outbox = SendQueue(WatchList(watch), live=True)
    for seq in range(1, 16):
        outbox.put(make_caption(seq, after=KeyframeInfo(seq, START + seq, None)), 0)
    assert (sent_labels(outbox), outbox.repeats) == (sent, 15 - len(sent))


def test_speech_is_for_watched_captions_and_is_rationed(running, receiver):
    speaking = make_radio(receiver.address, speak=True, watch=["water"])
    for seq, subject in enumerate(["water", "water", "road"], 1):
        speaking.put(make_caption(seq, subject))
    running(speaking)
    receiver.texts(3)
    assert [text.severity for text in receiver.messages("STATUSTEXT")] == [5, 6, 6]


def test_a_quiet_flight_gives_signs_of_life_whatever_the_wall_clock(running, receiver, monkeypatch):
    monkeypatch.setattr(sender, "SIGN_OF_LIFE_S", 0.2)
    quiet = running(make_radio(receiver.address, health="NO CAPTIONER"))
    assert receiver.texts(1)[0] == "[alive] NO CAPTIONER, none yet, 0 skipped"
    monkeypatch.setattr(time, "time", lambda: 0.0)
    quiet.put(make_caption(7))
    quiet.put(make_caption(7))
    eventually(lambda: "[alive] NO CAPTIONER, last 7, 1 skipped" in receiver.texts())


def texts_until(read, wanted):
    parser, texts = mavlink.MAVLink(None), []
    while wanted not in texts:
        messages = parser.parse_buffer(read()) or ()
        texts += [message.text for message in messages if message.get_type() == "STATUSTEXT"]
    return texts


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
    assert receiver.texts(1) == ["[1] right: +road"]
    relay.stdin.close()
    assert relay.wait(60) == 0


def test_a_followed_file_sends_only_news_and_stops_at_sigterm(tmp_path, command, receiver):
    path = write_lines(tmp_path / "a", [make_caption(1)])
    relay = command("relay", "--from", path, "--follow", "--mavlink", receiver.address)
    eventually(receiver.messages)
    write_lines(path, [make_caption(2)])
    assert receiver.texts(1) == ["[2] right: +road"]
    relay.terminate()
    assert relay.wait(60) == 0


def test_the_ground_rebuilds_captions_from_the_radio(running, ground):
    port = free_port(socket.SOCK_DGRAM)
    station = ground(mavlink=f"udpin:127.0.0.1:{port}").station
    vehicle = mavlink.MAVLink(open_transport(f"udpout:127.0.0.1:{port}"), 1, 1)

    def is_listening():
        vehicle.file.write(b"\xfd\x00noise, and then some more of it")
        vehicle.global_position_int_send(0, 468_000_000, -920_000_000, 120_000, 0, 0, 0, 0, 9000)
        vehicle.statustext_send(4, b"PreArm: not ours")
        vehicle.statustext_send(6, b"[alive] ok")
        return station.updates("", 0)["contacts"]

    eventually(is_listening)
    brief = "right: new vehicle +parking_lot +building -water"
    running(make_radio(vehicle.file.address)).put(make_caption(12, brief=brief))
    [caption] = eventually(lambda: is_listening() and captions_in(station.log))
    assert (caption.aircraft, caption.seq, caption.text) == ("system 1", 12, brief)
    assert [claim.event for claim in caption.claims] == ["appears", "enters", "enters", "leaves"]
    assert (caption.position.latitude, caption.position.heading_deg) == (46.8, 90)
    vehicle.file.close()


def test_the_ground_copes_with_echoes_lost_parts_and_a_new_run():
    station = Station(CaptionLog())
    listener = Listener("udpin:127.0.0.1:1", station)  # never run, so never opened
    texts = ["[1] a", "[1] a", "[2 1/2] b", "[3 2/2] c", "[3 2/2] c", "[1] d", "[2 1/2] e"]
    for text in texts:
        listener.take(mavlink.MAVLink_statustext_message(6, text.encode()), 0)
    listener.flush(60)
    captions = captions_in(station.log)
    assert [caption.text for caption in captions] == ["a", "b ...", "... c", "d", "e ..."]
    assert [caption.run == captions[0].run for caption in captions] == [True] * 3 + [False] * 2
