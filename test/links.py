"""The far ends of the links, on loopback: a ground station's MAVLink, and a link that fails."""

import select
import socket
import threading
import time
from contextlib import suppress

from captions import make_caption
from pymavlink import mavutil
from pymavlink.dialects.v20 import common as mavlink

from uav_change_caption.caption import Claim, Finding, Location
from uav_change_caption.downlink.link import Onboard
from uav_change_caption.downlink.mavlink.sender import RadioSettings, open_radio
from uav_change_caption.downlink.priority import WatchList
from uav_change_caption.downlink.websocket.client import WebSocketLink, WebSocketSettings
from uav_change_caption.language.brief import brief_of_claims
from uav_change_caption.store.database import CaptionLog

PLACE = Location(-46.8426, -91.99441, 6.5)


def eventually(condition, patience_s=60):
    """Return the first true value of `condition`."""
    deadline = time.monotonic() + patience_s
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.03)
    return value


def free_port(kind=socket.SOCK_STREAM):
    with socket.socket(type=kind) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Receiver:
    """pymavlink's own UDP connection. `address` is where to send to it."""

    def __init__(self):
        port = free_port(socket.SOCK_DGRAM)
        self.address = f"udpout:127.0.0.1:{port}"
        self._connection = mavutil.mavlink_connection(f"udpin:127.0.0.1:{port}")
        self._connection.first_byte = False  # or it would switch the whole process's dialect
        self._connection.mav = mavlink.MAVLink(self._connection)
        self._messages = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._connection.close()

    def messages(self, kind=None):
        self._messages += iter(self._connection.recv_msg, None)
        return [message for message in self._messages if kind in (None, message.get_type())]

    def texts(self, at_least=0):
        eventually(lambda: len(self.messages("STATUSTEXT")) >= at_least)
        return [message.text for message in self.messages("STATUSTEXT")]

    def news(self, at_least=0):
        """Return the texts but for signs of life."""

        def texts():
            return [text for text in self.texts() if not text.startswith("[alive")]

        eventually(lambda: len(texts()) >= at_least)
        return texts()


def finding(number, subject="vehicle", event="enters", **fields):
    defaults = {"keyframe": 2, "box": (0.4, 0.4, 0.5, 0.5), "location": PLACE}
    return Finding(id=number, subject=subject, event=event, **defaults | fields)


def with_findings(seq, *findings, **fields):
    """A caption whose claims and brief are its findings'."""
    claims = tuple(Claim(one.subject, one.event) for one in findings)
    defaults = {"trigger": "finding", "text": "", "brief": brief_of_claims("steady", claims)}
    return make_caption(seq, claims=claims, findings=findings, **defaults | fields)


def make_radio(address, health="ok", watch=(), **settings):
    onboard = Onboard(CaptionLog(), WatchList(watch), lambda: health)
    return open_radio(RadioSettings(mavlink=address, **{"budget": 5000} | settings), onboard)


def make_uplink(log, url, watch=(), subjects=(), **settings):
    onboard = Onboard(log, WatchList(watch), lambda: "ok", subjects=subjects)
    return WebSocketLink(WebSocketSettings(ground=url, **settings), onboard)


class FlakyLink:
    """A TCP proxy that counts bytes. While `is_cut` they vanish, and neither end is told."""

    def __init__(self, to_port):
        self.is_cut = False
        self.bytes_down = 0
        self.bytes_up = 0
        self._to_port = to_port
        self._server = socket.create_server(("127.0.0.1", 0))
        self.port = self._server.getsockname()[1]
        self._is_open = True
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._is_open = False
        self._thread.join()

    def _run(self):
        peers, aircraft = {}, set()
        while self._is_open:
            for end in select.select([self._server, *peers], [], [], 0.05)[0]:
                if end is self._server:
                    near = end.accept()[0]
                    try:
                        far = socket.create_connection(("127.0.0.1", self._to_port))
                    except OSError:
                        near.close()
                        continue
                    peers |= {near: far, far: near}
                    aircraft.add(near)
                elif end in peers and not self._forward(end, peers[end], end in aircraft):
                    other = peers.pop(end)
                    end.close()
                    if not self.is_cut and peers.pop(other, None):
                        other.close()
        for end in (self._server, *peers):
            end.close()

    def _forward(self, source, target, is_down):
        with suppress(OSError):
            data = source.recv(65536)
            if data and not self.is_cut:
                target.sendall(data)
                self.bytes_down += len(data) * is_down
                self.bytes_up += len(data) * (not is_down)
            return bool(data)
        return False
