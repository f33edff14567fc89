"""Made-up findings, and the ground's neighbours on loopback: a relay and TAK."""

import re
import shutil
import socket
import sqlite3
import subprocess
import threading
from contextlib import closing, contextmanager, suppress
from xml.etree import ElementTree

from captions import jpeg, make_caption, write_log
from links import eventually
from support import require

from uav_change_caption.caption import Claim, Finding, Location
from uav_change_caption.downlink.relay import Relay, RelaySettings, relay_feed
from uav_change_caption.store.database import CaptionLog, FindingKey
from uav_change_caption.store.reader import Feed

BOX = (0.61, 0.2, 0.63, 0.25)
TOWER = Location(-33.8568, 151.2153, 6.5)  # 56H LH 34900 52288


def sighting(seq, subject="person", finding=(), **fields):
    """A caption with one finding, whose id is `seq` and whose place is near the aircraft's."""
    base = make_caption(seq, subject, **fields)
    place = Location(base.position.latitude + 2e-4, base.position.longitude, 6.5)
    found = {"id": seq, "event": "enters", "confidence": 0.9, "keyframe": seq + 1, "box": BOX}
    found = Finding(subject=subject, **found | {"location": place} | dict(finding))
    claims = (
        Claim(subject, found.event, 0.9, found.count, (BOX,)),
        Claim("trees", "enters", 0.9, None, ((0.5, 0.1, 0.9, 0.6),)),
    )
    return make_caption(seq, subject, **{"findings": (found,), "claims": claims} | fields)


def write_flight(path, captions):
    """Add captions to an on-board log, with their keyframes and crops."""
    log = CaptionLog(write_log(path, captions))
    keys = [FindingKey.of(caption, found) for caption in captions for found in caption.findings]
    log.add_crops(dict.fromkeys(keys, jpeg("red", (48, 48))))
    log.close()
    return path


def write_tiles(path, tiles):
    """`tiles` maps MBTiles' zoom, column and row to a picture."""
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("CREATE TABLE metadata (name, value)")
        db.execute("INSERT INTO metadata VALUES ('attribution', '<a href=x>&copy; A &amp; B</a>')")
        db.execute("CREATE TABLE tiles (zoom_level, tile_column, tile_row, tile_data)")
        db.executemany("INSERT INTO tiles VALUES (?, ?, ?, ?)", [(*k, v) for k, v in tiles.items()])
    return path


@contextmanager
def relaying(path, follow=True, **settings):
    """Run a real relay on a log."""
    feed, stopped = Feed(path, follow), threading.Event()
    relay = Relay(RelaySettings(budget=5000, **settings), feed.log, feed.health, feed.is_live)
    thread = threading.Thread(target=relay_feed, args=(feed, relay, stopped), daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join()


def make_certificate(folder):
    """Return the files of a self-signed certificate for 127.0.0.1, and of its key."""
    require(shutil.which("openssl") is not None, "needs openssl")
    cert, key = str(folder / "cert.pem"), str(folder / "key.pem")
    request = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes "
        "-subj /CN=ground -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run([*request.split(), "-out", cert, "-keyout", key], check=True)
    return cert, key


class TakListener:
    """Takes Cursor-on-Target at `url`. With a server's TLS context, it speaks TLS."""

    def __init__(self, scheme="udp", tls=None):
        kind = socket.SOCK_DGRAM if scheme == "udp" else socket.SOCK_STREAM
        self._socket = socket.socket(type=kind)
        self._socket.bind(("127.0.0.1", 0))
        if kind == socket.SOCK_STREAM:
            self._socket.listen()
        self.url = f"{scheme}://127.0.0.1:{self._socket.getsockname()[1]}"
        self._tls, self._data, self._peer = tls, b"", self._socket
        threading.Thread(target=self._run, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._socket.close()

    def hang_up(self):
        """Drop the client, and forget what it sent."""
        self._data = b""
        self._peer.shutdown(socket.SHUT_RDWR)

    def events(self):
        return list(
            map(ElementTree.fromstring, re.findall(rb"<\?xml.*?</event>", self._data, re.S))
        )

    def wait_for(self, words="", **attributes):
        """Return the first event with these attributes, and these words in its callsign."""

        def matching():
            return [
                event
                for event in self.events()
                if attributes.items() <= event.attrib.items()
                and words in event.find("detail/contact").get("callsign")
            ]

        return eventually(matching)[0]

    def _run(self):
        while self._socket.fileno() >= 0:
            with suppress(OSError):
                if self._socket.type == socket.SOCK_STREAM:
                    peer = self._socket.accept()[0]
                    self._peer = (
                        self._tls.wrap_socket(peer, server_side=True) if self._tls else peer
                    )
                while data := self._peer.recv(65536):
                    self._data += data
