"""The relay must never become the link on which a ground station sends the vehicle's commands."""

import select
import socket
import time

import pytest
from captions import make_caption
from links import eventually, make_radio
from pymavlink.dialects.v20 import common as mavlink

from uav_change_caption.downlink.mavlink import port, sender
from uav_change_caption.downlink.mavlink.port import Peers, spare_id

VEHICLE = 7
BRIEF = "[1] right: +road"


def heartbeat(system, component, kind, autopilot=mavlink.MAV_AUTOPILOT_INVALID):
    message = mavlink.MAVLink_heartbeat_message(kind, autopilot, 0, 0, 0, 3)
    return message.pack(mavlink.MAVLink(None, system, component))


STATION = heartbeat(255, 190, mavlink.MAV_TYPE_GCS)
AUTOPILOT = heartbeat(VEHICLE, 1, mavlink.MAV_TYPE_QUADROTOR, mavlink.MAV_AUTOPILOT_PX4)
RETURN_TO_LAUNCH = mavlink.MAVLink_command_long_message(
    VEHICLE, 1, mavlink.MAV_CMD_NAV_RETURN_TO_LAUNCH, *[0] * 8
).pack(mavlink.MAVLink(None, 255, 190))


class FarEnd:
    """A UDP endpoint that answers each packet with `answers`, as stations and routers do."""

    def __init__(self, *answers):
        self.answers = answers
        self.heard = []
        self._socket = socket.socket(type=socket.SOCK_DGRAM)
        self._socket.bind(("127.0.0.1", 0))
        self.port = self._socket.getsockname()[1]

    def texts(self):
        while select.select([self._socket], [], [], 0)[0]:
            data, peer = self._socket.recvfrom(999)
            self.heard += mavlink.MAVLink(None).parse_buffer(data)
            for answer in self.answers:
                self._socket.sendto(answer, peer)
        return {m.text: m.get_srcSystem() for m in self.heard if m.get_type() == "STATUSTEXT"}

    def offers_the_vehicle(self, since=0):
        """QGroundControl's rule: any message with the vehicle's id, or 0, keeps a link eligible."""
        return any(message.get_srcSystem() in (VEHICLE, 0) for message in self.heard[since:])

    def close(self):
        self._socket.close()


@pytest.fixture
def relay_to(running, monkeypatch):
    ends = []

    def start(*answers, is_station_port=False, wait_s=0.3, **settings):
        ends.append(end := FarEnd(*answers))
        monkeypatch.setattr(port, "AUTOPILOT_WITHIN_S", wait_s)
        monkeypatch.setattr(sender, "SIGN_OF_LIFE_S", 0.2)
        if is_station_port:
            monkeypatch.setattr(port, "STATION_PORT", end.port)
        radio = make_radio(f"udpout:127.0.0.1:{end.port}", system_id=VEHICLE, **settings)
        return running(radio), end

    yield start
    for end in ends:
        end.close()


@pytest.mark.parametrize("answers", [(STATION,), ()], ids=["with heartbeats", "silent"])
def test_a_station_on_its_usual_port_never_hears_the_vehicles_id(relay_to, answers):
    radio, station = relay_to(*answers, is_station_port=True)
    radio.put(make_caption())
    eventually(lambda: BRIEF in station.texts())
    assert not station.offers_the_vehicle()
    assert "seems to be a ground station" in radio.warning


@pytest.mark.parametrize("answer", [STATION, RETURN_TO_LAUNCH], ids=["heartbeat", "command"])
def test_a_station_on_another_port_stops_hearing_it_once_it_answers(relay_to, answer):
    radio, station = relay_to(answer)
    eventually(lambda: station.texts() is None or radio.warning)
    station.texts()
    before = len(station.heard)
    radio.put(make_caption())
    eventually(lambda: BRIEF in station.texts())
    assert not station.offers_the_vehicle(since=before)


@pytest.mark.parametrize("is_station_port", [False, True])
def test_through_the_autopilot_or_a_router_texts_are_the_vehicles(relay_to, is_station_port):
    radio, router = relay_to(STATION, is_station_port=is_station_port, wait_s=60)
    eventually(lambda: router.texts() is None or router.heard)
    time.sleep(0.2)  # for the relay to hear the station first
    radio.put(make_caption())
    router.answers = (STATION, AUTOPILOT)
    assert eventually(lambda: router.texts().get(BRIEF)) == VEHICLE
    assert not radio.warning


@pytest.mark.parametrize("options", [{}, {"is_station_port": True, "unsafe_direct": True}])
def test_a_mere_listener_or_an_explicit_choice_gets_the_vehicles_id(relay_to, options):
    radio, end = relay_to(*[STATION] * bool(options), **options)
    radio.put(make_caption())
    assert eventually(lambda: end.texts().get(BRIEF)) == VEHICLE


def test_only_this_vehicles_autopilot_on_the_same_peer_makes_a_station_safe():
    peers = Peers(VEHICLE, assume_station=False)
    other = heartbeat(8, 1, mavlink.MAV_TYPE_QUADROTOR, mavlink.MAV_AUTOPILOT_PX4)
    gimbal = heartbeat(VEHICLE, 154, mavlink.MAV_TYPE_GIMBAL)
    peers.hear("laptop", b"noise" + STATION + other + gimbal, 0)
    assert not peers.reach_autopilot(100)
    peers.hear("router", AUTOPILOT + STATION, 100)
    assert peers.reach_autopilot(100)
    peers.hear("laptop", STATION, 101)  # as when a broadcast reaches both
    assert not peers.reach_autopilot(101)


def test_the_spare_id_is_never_the_vehicles_a_broadcast_or_a_stations():
    assert all(spare_id(system) not in (system, 0, 255) for system in range(1, 256))


def test_a_station_that_takes_a_routers_address_is_noticed():
    peers = Peers(VEHICLE, assume_station=False)
    for second in range(60):  # a router whose link loses two of three heartbeats
        peers.hear("laptop", AUTOPILOT * (second % 3 == 0) + STATION, second)
        assert peers.reach_autopilot(second)
    for second in range(60, 70):
        peers.hear("laptop", STATION, second)
    assert not peers.reach_autopilot(70)
