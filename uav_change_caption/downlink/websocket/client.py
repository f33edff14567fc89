"""The aircraft's end of the WebSocket link: dials out, and sends what the ground lacks."""

import asyncio
import base64
import hashlib
import logging
import secrets
import socket
import ssl
import time
import uuid
from pathlib import Path

import aiohttp
from pydantic import Field, ValidationError
from yarl import URL

from uav_change_caption.caption import Caption
from uav_change_caption.downlink.link import Onboard
from uav_change_caption.downlink.reconnect import Reconnecting
from uav_change_caption.downlink.websocket import protocol
from uav_change_caption.downlink.websocket.backlog import Backlog, LogIndex
from uav_change_caption.downlink.websocket.protocol import (
    Answer,
    Crop,
    Keyframe,
    Picture,
    Report,
    Sent,
    Status,
)
from uav_change_caption.errors import SettingsError
from uav_change_caption.settings import MAX_NAME_LENGTH
from uav_change_caption.store.database import LogError
from uav_change_caption.store.records import FindingKey, Run
from uav_change_caption.validation import StrictModel

logger = logging.getLogger(__name__)

ANSWER_WITHIN_S = 20.0  # a link that died without a word shows only by this
POLL_S = 0.1
MAX_AGE_S = 1e10


class WebSocketSettings(StrictModel):
    ground: str = Field("", description="The ground's address: ws://HOST:PORT or wss://HOST:PORT.")
    token_file: str = Field(
        "",
        description=f"A file with the ground's token; else ${protocol.TOKEN_VARIABLE} is used.",
    )
    ca_file: str = Field("", description="The ground's certificate, where it is self-signed.")


def open_websocket(settings: WebSocketSettings, onboard: Onboard) -> "WebSocketLink | None":
    return WebSocketLink(settings, onboard) if settings.ground else None


class WebSocketLink(Reconnecting):
    """A Link that sends the log: findings and watched captions first, then the newest first."""

    errors = (aiohttp.ClientError, OSError, asyncio.TimeoutError, LogError)

    def __init__(self, settings: WebSocketSettings, onboard: Onboard) -> None:
        self._url = _link_url(settings.ground)
        super().__init__(f"the link to {self._url.origin()}")
        token = protocol.read_token(settings.token_file)
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}
        self._tls = _tls_context(settings.ca_file)
        self._onboard = onboard
        self._log = onboard.log
        self._index = LogIndex(onboard.log, onboard.watch)
        self._source = _source_name(onboard.log.path)
        self._sent = self._waiting = 0
        self._delivered_to: tuple[int, int] | None = None  # the log's generation and last id

    def put(self, caption: Caption) -> None:
        """It comes through the log."""

    @property
    def is_caught_up(self) -> bool:
        return self._delivered_to == (self._log.generation, self._log.last_id())

    def counts(self) -> dict[str, int]:
        return {"ground_sent": self._sent, "ground_waiting": self._waiting}

    def step(self) -> None:
        asyncio.run(self._connect())

    def explain(self, error: Exception) -> tuple[str, bool]:
        if isinstance(error, aiohttp.ClientConnectorCertificateError):
            return f"the ground's certificate is not trusted ({error.certificate_error})", True
        if isinstance(error, aiohttp.WSServerHandshakeError):
            if error.status == 401:
                return "the ground refused the token", True
            return f"the ground answered with HTTP status {error.status}", error.status < 500
        return super().explain(error)

    async def _connect(self) -> None:
        timeout = aiohttp.ClientTimeout(total=ANSWER_WITHIN_S)
        async with (
            aiohttp.ClientSession(timeout=timeout, headers=self._headers) as session,
            session.ws_connect(
                self._url,
                protocols=[protocol.SUBPROTOCOL],
                ssl=self._tls,
                compress=15,
                max_msg_size=protocol.MAX_MESSAGE_BYTES,
            ) as link,
        ):
            await self._sync(link)

    async def _sync(self, link: aiohttp.ClientWebSocketResponse) -> None:
        backlog = Backlog(self._index)
        told: Status | None = None
        wanted: Keyframe | None = None
        idle_report_due = 0.0
        while not self.stopped.is_set():
            position = (self._log.generation, self._log.last_id())
            self._index.update()
            offer = backlog.update()
            ids, crops = ([], []) if offer else backlog.take()
            self._waiting = len(backlog)
            has_work = bool(offer or ids or crops)
            if not has_work:
                self._delivered_to = position
            status = self._status()
            if not (has_work or wanted or status != told or time.monotonic() >= idle_report_due):
                await asyncio.sleep(POLL_S)
                continue
            report = Report(
                status=status if status != told else None,
                waiting=self._waiting,
                offer=list(offer),
                captions=self._records(ids),
                crops=self._crops(crops),
                picture=self._picture(wanted) if wanted else None,
            )
            answer = await asyncio.wait_for(_exchange(link, report), ANSWER_WITHIN_S)
            if told is None and not self.fault:
                logger.info("%s is up", self.name)
            self.mark_up()
            backlog.note_held(offer, answer)
            for reason in answer.refused:
                logger.error("the ground refused a caption: %s", reason)
            self._sent += len(report.captions) - len(answer.refused)
            told, wanted = status, answer.wanted
            idle_report_due = time.monotonic() + protocol.IDLE_REPORT_S

    def _status(self) -> Status:
        onboard = self._onboard
        aircraft, run = onboard.run or self._index.newest_run or (socket.gethostname(), "")
        return Status(
            aircraft=aircraft[:MAX_NAME_LENGTH],
            run=run[:MAX_NAME_LENGTH],
            health=onboard.health()[:MAX_NAME_LENGTH],
            watch=list(onboard.watch.terms),
            subjects=[name[:MAX_NAME_LENGTH] for name in onboard.subjects[: protocol.MAX_SUBJECTS]],
            source=self._source,
        )

    def _records(self, ids: list[int]) -> list[Sent]:
        return [
            Sent(record=entry.text, age_s=round(min(max(0, time.time() - entry.made), MAX_AGE_S)))
            for entry in map(self._log.entry, ids)
            if entry
        ]

    def _crops(self, keys: list[FindingKey]) -> list[Crop]:
        return [
            Crop(aircraft=key.aircraft, run=key.run, finding=key.id, jpeg=_base64(jpeg))
            for key in keys
            if (jpeg := self._log.crop(key)) and len(jpeg) <= protocol.MAX_CROP_BYTES
        ]

    def _picture(self, wanted: Keyframe) -> Picture:
        jpeg = self._log.picture(Run(*wanted.run), wanted.id)
        return Picture(run=wanted.run, id=wanted.id, jpeg=_base64(jpeg) if jpeg else None)


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _source_name(log: Path | None) -> str:
    """The network address is in it, as aircraft are often clones of one disk image."""
    where = log.absolute() if log else secrets.token_hex(8)
    return hashlib.sha256(ascii((uuid.getnode(), where)).encode()).hexdigest()[:8]


async def _exchange(link: aiohttp.ClientWebSocketResponse, report: Report) -> Answer:
    await link.send_str(report.to_json())
    message = await link.receive()
    if message.type != aiohttp.WSMsgType.TEXT:
        raise ConnectionError(message.extra or "the connection closed")
    try:
        answer = Answer.model_validate_json(message.data)
    except ValidationError:
        answer = None
    if answer is None or len(answer.held) != len(report.offer):
        raise ConnectionError("the other end does not answer as `uav-caption ground` does")
    return answer


def _link_url(text: str) -> URL:
    try:
        url = URL(text)
    except ValueError:
        url = URL()
    if url.scheme not in ("ws", "wss", "http", "https") or not url.host or url.user:
        raise SettingsError(f"'{text}' is not a ground's address; use ws://HOST:PORT or wss://...")
    return url.with_path(url.path.rstrip("/").removesuffix(protocol.PATH) + protocol.PATH)


def _tls_context(ca_file: str) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=Path(ca_file).expanduser() if ca_file else None)
    except OSError as error:
        raise SettingsError(f"{ca_file}: cannot be read as a PEM certificate: {error}") from error
