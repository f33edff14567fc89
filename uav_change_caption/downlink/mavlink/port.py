"""Sends texts and heartbeats on a MAVLink transport, without becoming the vehicle's command link.

QGroundControl takes any link on which it hears the vehicle's system id for a link to that
vehicle, and sends its commands there once the radio drops out (VehicleLinkManager.cc). That is
right where the far end is the autopilot or a router, and loses the commands where it is the
relay. So towards a ground station with no autopilot behind it, the relay uses a spare system id.
"""

import errno
import logging
import socket
import time
from dataclasses import dataclass
from typing import Any, Protocol
from zlib import crc32

from pymavlink.dialects.v20 import common as mavlink

from uav_change_caption.downlink.mavlink.transport import Transport

logger = logging.getLogger(__name__)

STATION_PORT = 14550  # where ground stations listen, so one is assumed until an autopilot is heard
AUTOPILOT_WITHIN_S = 3.0  # texts wait this long for its heartbeat, and then go under the spare id
STATION_LASTS_S = 10.0
TRUSTED_FOR_S = 3.0  # after the autopilot's heartbeat, as parsing all its telemetry would be slow
LONE_STATION_BEATS = 6
MAX_PEERS = 100
COMPONENT_IDS = range(191, 195)  # MAVLink's four onboard computers


class Port(Protocol):
    """Where texts go. Its methods raise OSError while the link is down."""

    name: str
    sends_heartbeats: bool
    warning: str

    def is_ready(self) -> bool: ...
    def send_text(self, severity: int, text: str) -> None: ...
    def send_heartbeat(self) -> None: ...
    def close(self) -> None: ...


@dataclass
class _Peer:
    parser: Any = None
    autopilot_at: float | None = None  # None unless it passes on the autopilot's heartbeat
    station_at: float | None = None
    station_beats: int = 0  # since the autopilot's last


class Peers:
    """Tells from what comes back whether commands sent to the far end would reach the autopilot."""

    def __init__(self, system_id: int, assume_station: bool) -> None:
        self._system_id = system_id
        self._assume_station = assume_station
        self._peers: dict[object, _Peer] = {}

    def hear(self, sender: object, data: bytes, now: float) -> None:
        peer = self._peers.pop(sender, _Peer())
        self._peers[sender] = peer  # last, as the most recently heard
        if len(self._peers) > MAX_PEERS:
            del self._peers[next(iter(self._peers))]
        if peer.autopilot_at is not None and now - peer.autopilot_at < TRUSTED_FOR_S:
            return
        if peer.parser is None:
            peer.parser = mavlink.MAVLink(None)
            peer.parser.robust_parsing = True
        for message in peer.parser.parse_buffer(data) or ():
            if self._is_autopilot(message):
                self._peers[sender] = _Peer(autopilot_at=now)
                return
            is_beat = message.get_type() == "HEARTBEAT" and message.type == mavlink.MAV_TYPE_GCS
            if is_beat or getattr(message, "target_system", None) == self._system_id:
                peer.station_at = now
            # Counted, not timed, so that a lossy link is never mistaken for a lone station.
            peer.station_beats += is_beat
            if peer.station_beats >= LONE_STATION_BEATS:
                peer.autopilot_at = None

    def reach_autopilot(self, now: float) -> bool:
        """A far end that never answers counts as a listener, which has no commands to lose."""
        others = [peer for peer in self._peers.values() if peer.autopilot_at is None]
        stations_at = [peer.station_at for peer in others if peer.station_at is not None]
        if len(others) < len(self._peers):
            return all(now - heard_at > STATION_LASTS_S for heard_at in stations_at)
        return not (stations_at or self._assume_station)

    def disconnect(self) -> None:
        for peer in self._peers.values():
            peer.parser = peer.autopilot_at = None

    def _is_autopilot(self, message: Any) -> bool:
        return (
            message.get_type() == "HEARTBEAT"
            and message.get_srcSystem() == self._system_id
            and message.type != mavlink.MAV_TYPE_GCS
            and message.autopilot != mavlink.MAV_AUTOPILOT_INVALID
        )


class TransportPort:
    """A MAVLink 2 link that can send texts and heartbeats, and nothing else."""

    sends_heartbeats = True

    def __init__(
        self, transport: Transport, system_id: int, component_id: int, unsafe_direct: bool = False
    ) -> None:
        self.name = transport.address
        self.warning = ""
        self._transport = transport
        self._system_id = system_id
        self._unsafe_direct = unsafe_direct
        self._peers = Peers(system_id, self.name.endswith(f":{STATION_PORT}"))
        self._unsafe_since: float | None = None
        self._mavlink = mavlink.MAVLink(transport, system_id, component_id)

    def is_ready(self) -> bool:
        self._listen()
        return self._unsafe_since is None or bool(self.warning)

    def send_text(self, severity: int, text: str) -> None:
        self._listen()
        self._mavlink.statustext_send(severity, text.encode("ascii"))

    def send_heartbeat(self) -> None:
        self._listen()
        kind, autopilot = mavlink.MAV_TYPE_ONBOARD_CONTROLLER, mavlink.MAV_AUTOPILOT_INVALID
        self._mavlink.heartbeat_send(kind, autopilot, 0, 0, mavlink.MAV_STATE_ACTIVE)

    def close(self) -> None:
        self._transport.close()
        self._peers.disconnect()

    def _listen(self) -> None:
        """Read what has come, which also shows a closed connection, and choose the system id."""
        now = time.monotonic()
        for _ in range(1000):
            if not (data := self._transport.read(0)):
                break
            self._peers.hear(self._transport.sender, data, now)
        if self._unsafe_direct or self._peers.reach_autopilot(now):
            self._mavlink.srcSystem, self._unsafe_since, self.warning = self._system_id, None, ""
            return
        self._mavlink.srcSystem = spare_id(self._system_id)
        self._unsafe_since = self._unsafe_since or now
        if not self.warning and now - self._unsafe_since > AUTOPILOT_WITHIN_S:
            self.warning = (
                f"{self.name} seems to be a ground station with no autopilot {self._system_id} "
                "behind it. It would send the vehicle's commands here, to be lost, so texts go as "
                f"system {self._mavlink.srcSystem}, which it ignores. Send through the autopilot, "
                "MAVROS or a router, and check system_id"
            )
            logger.warning("%s", self.warning)


def spare_id(system_id: int) -> int:
    """Return a system id far from the vehicle's and its neighbours', and never a station's 255."""
    return (system_id + 127) % 254 + 1


def claim_component_id(address: str, system_id: int) -> tuple[int, socket.socket]:
    """Return the first id that no other relay here uses on this link. Closing the socket frees it.

    The name of a Linux abstract socket is a lock that needs no file, and ends with its process.
    """
    claim = socket.socket(socket.AF_UNIX)
    for component_id in COMPONENT_IDS:
        try:
            claim.bind(f"\0uav_change_caption/{crc32(address.encode())}/{system_id}/{component_id}")
            break
        except OSError as error:
            if error.errno != errno.EADDRINUSE:  # not Linux
                break
    return component_id, claim
