"""The ground: receives captions from every kind of link, keeps them, and serves the page."""

import asyncio
import socket
import threading

from aiohttp import web
from pydantic import Field

from uav_change_caption.downlink.priority import Terms
from uav_change_caption.downlink.websocket.protocol import TOKEN_VARIABLE, read_token
from uav_change_caption.errors import SettingsError
from uav_change_caption.ground.importer import Importer
from uav_change_caption.ground.receivers.mavlink import Listener
from uav_change_caption.ground.server import Server, is_loopback
from uav_change_caption.ground.state import Station
from uav_change_caption.ground.tak import TakSender
from uav_change_caption.ground.tiles import Tiles
from uav_change_caption.ground.tls import server_context
from uav_change_caption.store.database import CaptionLog, default_log
from uav_change_caption.store.reader import Feed
from uav_change_caption.validation import StrictModel

POLL_S = 0.2


class GroundSettings(StrictModel):
    """Where the ground listens, and where it keeps what it receives."""

    host: str = Field(
        "127.0.0.1", min_length=1, description="The address to listen on; others need a token."
    )
    port: int = Field(8720, ge=0, le=65535, description="For the page and the link; 0 for any.")
    token_file: str = Field(
        "", description=f"A file that holds the token; else ${TOKEN_VARIABLE} is used."
    )
    cert_file: str = Field("", description="A PEM certificate, which turns TLS on.")
    key_file: str = Field("", description="The certificate's private key, if in its own file.")
    log: str = Field(
        default_factory=lambda: default_log("ground"),
        description="The file that keeps what is received; empty to keep nothing.",
    )
    mavlink: str = Field(
        "", description="Listen for briefs: udpin:HOST:PORT, tcp:HOST:PORT or /dev/DEVICE[,BAUD]."
    )
    watch: Terms = Field([], description="Subjects or words that raise an alert.")
    tiles: str = Field("", description="A raster MBTiles file, as the map's offline base.")
    cot: str = Field(
        "", description="Send findings and aircraft to TAK: udp://, tcp:// or tls://HOST:PORT."
    )
    cot_ca_file: str = Field("", description="The PEM certificate that signed the TAK server's.")
    cot_cert_file: str = Field("", description="A PEM client certificate for the TAK server.")
    cot_key_file: str = Field("", description="Its private key, if in its own file.")


class Ground:
    """Listens from the moment it is made, and answers between `start` and `stop`."""

    def __init__(self, settings: GroundSettings, feed: Feed | None = None) -> None:
        token = read_token(settings.token_file)
        if not token and not is_loopback(settings.host):
            raise SettingsError(
                f"listening on {settings.host} needs a token: name a file that holds one, or set "
                f"{TOKEN_VARIABLE}; make one with: openssl rand -hex 16"
            )
        self._tls = server_context(settings.cert_file, settings.key_file)
        tiles = Tiles(settings.tiles) if settings.tiles else None
        self.station = Station(CaptionLog(settings.log), settings.watch, feed.log if feed else None)
        self._server = Server(self.station, token, tiles)
        self._importer = Importer(feed, self.station) if feed else None
        tak_files = (settings.cot_ca_file, settings.cot_cert_file, settings.cot_key_file)
        self._tak = TakSender(settings.cot, self.station, *tak_files) if settings.cot else None
        self._listener = Listener(settings.mavlink, self.station) if settings.mavlink else None
        self._socket = _listening(settings.host, settings.port)
        self.url = _page_url(settings.host, self._socket.getsockname()[1], bool(self._tls))
        self._stopped = threading.Event()
        jobs = [lambda: asyncio.run(self._serve()), self._poll]
        if self._listener:
            jobs.append(self._listener.run)
        self._threads = [threading.Thread(target=job, daemon=True) for job in jobs]

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        self._stopped.set()
        if self._listener:
            self._listener.stop()
        for thread in self._threads:
            thread.join(1)

    async def _serve(self) -> None:
        runner = web.AppRunner(self._server.app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.SockSite(runner, self._socket, ssl_context=self._tls).start()
        sending = asyncio.create_task(self._tak.run()) if self._tak else None
        while not self._stopped.is_set():
            await asyncio.sleep(POLL_S)
        if sending:
            sending.cancel()
        await runner.cleanup()

    def _poll(self) -> None:
        while not self._stopped.is_set():
            if self._importer:
                self._importer.poll()
            self.station.save_waiting()
            self._stopped.wait(POLL_S)


def _listening(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        raise SettingsError(f"cannot listen on {host}, port {port}: {error}") from error


def _page_url(host: str, port: int, has_tls: bool) -> str:
    if host in ("0.0.0.0", "::"):
        host = socket.gethostname()
    return f"{'https' if has_tls else 'http'}://{f'[{host}]' if ':' in host else host}:{port}/"
