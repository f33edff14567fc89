"""The ground: receives captions from every kind of link, keeps them, and serves the page."""

import asyncio
import logging
import socket
import ssl
import threading
import time
from pathlib import Path

from aiohttp import web
from pydantic import Field

from uav_change_caption.downlink.priority import Terms
from uav_change_caption.downlink.websocket.protocol import TOKEN_VARIABLE, read_token
from uav_change_caption.errors import CaptionError, SettingsError
from uav_change_caption.ground.receivers.mavlink import Listener
from uav_change_caption.ground.server import Server, is_loopback
from uav_change_caption.ground.state import Station
from uav_change_caption.store.database import CaptionLog, default_log
from uav_change_caption.store.reader import Feed
from uav_change_caption.validation import StrictModel

logger = logging.getLogger(__name__)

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
    watch: Terms = Field([], description="Subjects or words whose captions stand out.")


class Ground:
    """Listens from the moment it is made, and answers between `start` and `stop`."""

    def __init__(self, settings: GroundSettings, feed: Feed | None = None) -> None:
        token = read_token(settings.token_file)
        if not token and not is_loopback(settings.host):
            raise SettingsError(
                f"listening on {settings.host} needs a token: name a file that holds one, or set "
                f"{TOKEN_VARIABLE}; make one with: openssl rand -hex 16"
            )
        self._tls = _tls_context(settings.cert_file, settings.key_file)
        self._feed = feed
        self.station = Station(CaptionLog(settings.log), settings.watch, feed.log if feed else None)
        self._server = Server(self.station, token)
        self._listener = Listener(settings.mavlink, self.station) if settings.mavlink else None
        self._socket = _listening(settings.host, settings.port)
        self.url = _page_url(settings.host, self._socket.getsockname()[1], bool(self._tls))
        self._stopped = threading.Event()
        jobs = [lambda: asyncio.run(self._serve()), self._follow]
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
        while not self._stopped.is_set():
            await asyncio.sleep(POLL_S)
        await runner.cleanup()

    def _follow(self) -> None:
        cursor, last_fault = 0, ""
        while self._feed and not self._stopped.is_set():
            try:
                self._feed.poll()
                while entries := self._feed.log.entries(cursor):
                    ages_s = [max(0.0, time.time() - entry.made) for entry in entries]
                    self.station.add([entry.caption for entry in entries], "file", ages_s)
                    cursor = entries[-1].id
            except (CaptionError, OSError) as error:
                if str(error) != last_fault:
                    logger.warning("%s", error)
                last_fault = str(error)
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


def _tls_context(cert_file: str, key_file: str) -> ssl.SSLContext | None:
    if not cert_file:
        if key_file:
            raise SettingsError("a private key needs its certificate too")
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    key = Path(key_file).expanduser() if key_file else None
    try:
        context.load_cert_chain(Path(cert_file).expanduser(), key)
    except OSError as error:
        files = f"{cert_file} and {key_file}" if key_file else cert_file
        raise SettingsError(f"{files}: not a PEM certificate with its key: {error}") from error
    return context
