import socket

from captions import captions_in, make_caption
from hypothesis import given, settings
from hypothesis import strategies as st
from links import PLACE, eventually, finding, free_port, make_radio, with_findings
from pymavlink.dialects.v20 import common as mavlink

from uav_change_caption.caption import Location
from uav_change_caption.downlink.mavlink.transport import open_transport
from uav_change_caption.ground.receivers.mavlink import Listener
from uav_change_caption.ground.state import Station
from uav_change_caption.store.database import CaptionLog
from uav_change_caption.store.records import FindingKey, storable, without_radio_copies


def test_the_ground_rebuilds_captions_and_findings_from_the_radio(running, ground):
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
    caption = make_caption(12, brief=brief, findings=(finding(7),), aircraft="Héron 2")
    running(make_radio(vehicle.file.address)).put(caption)
    eventually(lambda: is_listening() and station.log.last_id() == 2)
    line, heard = captions_in(station.log)
    assert (heard.aircraft, heard.run, heard.seq, heard.text) == ("Héron 2", "9f2c41d7", 12, brief)
    assert [claim.event for claim in heard.claims] == ["appears", "enters", "enters", "leaves"]
    assert (heard.position.latitude, heard.position.heading_deg) == (46.8, 90)
    assert FindingKey.of(line, line.findings[0]) == ("Héron 2", "9f2c41d7", 7)
    assert line.findings[0].location == Location(PLACE.latitude, PLACE.longitude, 7)
    vehicle.file.close()


def hear(*texts, station=None, component=191):
    """Return a station that has heard these texts, a second apart."""
    station = station or Station(CaptionLog())
    listener = Listener("udpin:127.0.0.1:1", station)  # never run, so never opened
    for now, text in enumerate(texts):
        if callable(text):
            text(station)
            continue
        message = mavlink.MAVLink_statustext_message(6, text.encode())
        message.pack(mavlink.MAVLink(None, 1, component))
        listener.take(message, now)
    listener.flush(1e6)
    return station


def heard(*texts, **options):
    return captions_in(hear(*texts, **options).log)


def sign(run, last=1):
    return f"[alive] ok, last {last}, 0 skipped, uav1@{run}"


def test_the_ground_copes_with_an_older_relays_echoes_lost_parts_and_new_run():
    texts = ["[1] a", "[1] a", "[2 1/2] b", "[3 2/2] c", "[3 2/2] c", "[1] d", "[2 1/2] e"]
    captions = heard("[alive] ok, none yet, 0 skipped", *texts)
    assert [caption.text for caption in captions] == ["a", "b ...", "... c", "d", "e ..."]
    assert [caption.run == captions[0].run for caption in captions] == [True] * 3 + [False] * 2
    assert {caption.aircraft for caption in captions} == {"system 1"}


def test_a_resent_line_is_one_finding_and_the_autopilots_texts_are_none():
    texts = ["F1 person", "F1 person", "F1 gone person", "F1 gone person"]
    assert [caption.findings[0].event for caption in heard(*texts)] == ["enters", "leaves"]
    assert heard("F1 failsafe", component=1) == []


def test_what_came_before_the_sign_of_life_is_refiled_with_its_marks():
    def confirm(station):
        station.log.set_state(
            FindingKey("system 1", captions_in(station.log)[-1].run, 5), "confirmed"
        )

    station = hear(sign("aa"), "F1 boat")  # and then the ground is started again
    station = Station(station.log)
    hear("F5 person", "[9] lost", confirm, sign("aa", 9), "F5 person", "F6 boat", station=station)
    captions = captions_in(station.log)
    assert {(caption.aircraft, caption.run) for caption in captions} == {("uav1", "aa")}
    assert [caption.text for caption in captions] == ["F1 boat", "F5 person", "lost", "F6 boat"]
    assert station.log.states() == {("uav1", "aa", 5): "confirmed"}
    assert [contact["aircraft"] for contact in station.updates("", 0)["contacts"]] == ["uav1"]


def test_what_waited_for_a_full_disk_is_refiled_too():
    def allow(pages):
        return lambda station: station.log._db.value(f"PRAGMA max_page_count = {pages}")

    lines = [f"F{number} person" for number in range(1, 21)]  # more than one page holds
    captions = heard(allow(1), *lines, sign("aa"), allow(9999), "F21 boat", sign("aa"))
    assert [(c.aircraft, c.text) for c in captions] == [("uav1", t) for t in (*lines, "F21 boat")]


def test_refiling_never_undoes_a_verdict():
    def mark(state):
        def mark_newest(station):
            line = captions_in(station.log)[-1]
            station.log.set_state(FindingKey.of(line, line.findings[0]), state)

        return mark_newest

    station = hear(sign("aa"), "F1 person", mark("confirmed"), "F2 boat", mark("confirmed"))
    texts = ["F1 moved person", mark("opened"), "F2 moved boat", mark("dismissed"), sign("aa")]
    log = hear(*texts, station=Station(station.log)).log
    assert log.states() == {("uav1", "aa", 1): "confirmed", ("uav1", "aa", 2): "dismissed"}


def test_a_resend_that_waited_long_behind_other_findings_is_no_restart():
    line, wait = "F1 boat 10.00000,20.00000 5m", ["PreArm: not ours"] * 300
    assert [caption.run for caption in heard(sign("aa"), line, *wait, line)] == ["aa"]


def test_an_earlier_runs_texts_are_not_given_to_a_run_that_starts():
    assert [c.aircraft for c in heard("[40] up", sign("bb"), "[1] up")] == ["system 1", "uav1"]


def test_a_restart_whose_first_sign_is_lost_never_reuses_a_findings_key():
    texts = [sign("aa"), "F1 vehicle", "F1 4 vehicle", "F1 person"]
    runs = [caption.run for caption in heard(*texts)]
    assert runs[:2] == ["aa", "aa"]
    assert runs[2] != "aa"
    assert [caption.run for caption in heard(*texts, sign("bb"))] == ["aa", "aa", "bb"]


def test_a_thing_that_gains_its_place_stays_in_its_run_and_another_with_its_id_does_not():
    texts = ["F1 boat", "F1 boat 10.00000,20.00000 5m", "F1 boat 10.00900,20.00000 5m"]
    assert [caption.run == "aa" for caption in heard(sign("aa"), *texts)] == [True, True, False]


def test_radio_copies_give_way_to_their_full_record():
    station = hear(sign("aa"), "F1 person", "[1] steady: +person", "F1 gone person", "[2] up")
    full = with_findings(1, finding(1, "person", location=None), run="aa")
    station.log.add([full])
    kept = without_radio_copies(station.log.all_entries())
    assert [entry.caption.brief for entry in kept] == ["F1 gone person", "up", full.brief]


PIECES = st.sampled_from(
    ["[1] ", "[2 1/2] ", "[2 2/2] ", "[2 3/1] ", "[alive] ", "[alive 2/2] ", "F1 ", "gone ", "boat"]
)
TEXTS = st.lists(PIECES | st.just(sign("aa")) | st.text(max_size=4), max_size=4).map("".join)


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.lists(TEXTS, max_size=10))
def test_any_texts_give_storable_captions_and_no_place_that_was_not_sent(texts):
    station = hear(*texts)
    for caption in captions_in(station.log):
        assert storable(caption).position is None
        assert not any(one.location for one in caption.findings)
    assert not station.log.damaged
