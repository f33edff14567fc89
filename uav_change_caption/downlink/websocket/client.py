"""The aircraft's end of the WebSocket link: dials out, and sends what the ground lacks."""

import asyncio
import base64
import heapq
import logging
import socket
import ssl
import threading
import time
from bisect import bisect_right
from collections.abc import Callable
from pathlib import Path

import aiohttp
from pydantic import ValidationError
from yarl import URL

from uav_change_caption.downlink.priority import WatchList
from uav_change_caption.downlink.websocket import protocol
from uav_change_caption.downlink.websocket.protocol import (
    Answer,
    Keyframe,
    Picture,
    Report,
    Sent,
    Status,
)
from uav_change_caption.errors import SettingsError
from uav_change_caption.store.database import CaptionLog, LogError
from uav_change_caption.store.records import MAX_NAME_LENGTH, MAX_NUMBER, Run

logger = logging.getLogger(__name__)

ANSWER_WITHIN_S = 20.0  # a link that died without a word shows only by this
RETRY_S = 2.0
POLL_S = 0.1


class Uplink:
    """`run` sends until `stop`: watched captions first, and otherwise the newest first."""

    def __init__(
        self,
        log: CaptionLog,
        url: str,
        token: str,
        ca_file: str,
        watch: WatchList,
        health: Callable[[], str],
    ) -> None:
        self.sent = 0
        self.waiting = 0
        self.fault = ""  # why the link is down
        self.is_refused = False  # whether that is a fault of the settings, which will not pass
        self._log = log
        self._url = _link_url(url)
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}
        self._tls = _tls_context(ca_file)
        self._watch = watch
        self._health = health
        self._stopped = threading.Event()
        self._delivered_to = -1  # the ground holds every entry up to this id
        self._aircraft = socket.gethostname()  # until a caption names it
        self._index: list[tuple[int, Run, int, bool]] = []  # each entry's id, run, seq, watched

    @property
    def is_caught_up(self) -> bool:
        return self._delivered_to >= self._log.last_id()

    def stop(self) -> None:
        self._stopped.set()

    def run(self) -> None:
        while not self._stopped.is_set():
            try:
                asyncio.run(self._connect())
            except (aiohttp.ClientError, OSError, asyncio.TimeoutError, LogError) as error:
                fault, is_refused = _explained(error)
                if fault != self.fault:
                    logger.warning("the link to %s is down: %s", self._url.origin(), fault)
                self.fault, self.is_refused = fault, is_refused
                self._stopped.wait(RETRY_S)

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
            logger.info("the link to %s is up", self._url.origin())
            self.fault, self.is_refused = "", False
            await self._sync(link)

    async def _sync(self, link: aiohttp.ClientWebSocketResponse) -> None:
        backlog = _Backlog()
        told: Status | None = None
        wanted: Keyframe | None = None
        idle_report_due = 0.0
        while not self._stopped.is_set():
            is_indexed = self._index_more()
            offer = backlog.extend(self._index)
            # Sending from half an index would send the oldest first.
            ids = backlog.take() if is_indexed and not offer else []
            self.waiting = len(backlog)
            if is_indexed and not (offer or ids):
                self._delivered_to = self._index[-1][0] if self._index else 0
            status = self._status()
            if offer or ids or wanted or status != told or time.monotonic() >= idle_report_due:
                report = Report(
                    status=status if status != told else None,
                    waiting=self.waiting,
                    offer=list(offer),
                    captions=self._records(ids),
                    picture=self._picture(wanted) if wanted else None,
                )
                answer = await asyncio.wait_for(_exchange(link, report), ANSWER_WITHIN_S)
                backlog.held.update(zip(offer, answer.held, strict=False))
                for reason in answer.refused:
                    logger.error("the ground refused a caption: %s", reason)
                self.sent += len(report.captions) - len(answer.refused)
                told, wanted = status, answer.wanted
                idle_report_due = time.monotonic() + protocol.IDLE_REPORT_S
            elif is_indexed:
                await asyncio.sleep(POLL_S)

    def _index_more(self) -> bool:
        """Read a page of new entries. Returns whether the index now has the whole log."""
        last_id = self._log.last_id()
        for entry in self._log.entries(self._index[-1][0] if self._index else 0):
            caption = entry.caption
            is_watched = bool(self._watch.matches(caption))
            self._index.append((entry.id, Run.of(caption), caption.seq, is_watched))
            self._aircraft = caption.aircraft
        return not self._index or self._index[-1][0] >= last_id

    def _status(self) -> Status:
        health = self._health()[:MAX_NAME_LENGTH]
        return Status(aircraft=self._aircraft, health=health, watch=list(self._watch.terms))

    def _records(self, ids: list[int]) -> list[Sent]:
        return [
            Sent(record=entry.caption.to_json(), age_s=round(max(0, time.time() - entry.made)))
            for entry in map(self._log.entry, ids)
            if entry
        ]

    def _picture(self, wanted: Keyframe) -> Picture:
        jpeg = self._log.picture(Run(*wanted.run), wanted.id)
        encoded = base64.b64encode(jpeg).decode() if jpeg else None
        return Picture(run=wanted.run, id=wanted.id, jpeg=encoded)


class _Backlog:
    """What the ground lacks, as far as one connection has found out."""

    def __init__(self) -> None:
        self.held: dict[Run, list[tuple[int, int]]] = {}
        self._seen = 0
        self._heap: list[tuple[bool, int]] = []

    def __len__(self) -> int:
        return len(self._heap)

    def extend(self, index: list[tuple[int, Run, int, bool]]) -> list[Run]:
        """Take in the index's new entries, or return runs to ask the ground about first."""
        new = index[self._seen :]
        if unknown := {run: None for _, run, _, _ in new if run not in self.held}:
            return list(unknown)[: protocol.MAX_RUNS]
        for entry_id, run, seq, is_watched in new:
            ranges = self.held[run]
            place = bisect_right(ranges, (seq, MAX_NUMBER))
            if not place or ranges[place - 1][1] < seq:
                heapq.heappush(self._heap, (not is_watched, -entry_id))
        self._seen = len(index)
        return []

    def take(self) -> list[int]:
        count = min(len(self._heap), protocol.MAX_CAPTIONS)
        return [-heapq.heappop(self._heap)[1] for _ in range(count)]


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


def _explained(error: Exception) -> tuple[str, bool]:
    """Return the fault in words, and whether the settings are to blame."""
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return f"the ground's certificate is not trusted ({error.certificate_error})", True
    if isinstance(error, aiohttp.WSServerHandshakeError):
        if error.status == 401:
            return "the ground refused the token", True
        return f"the ground answered with HTTP status {error.status}", error.status < 500
    return str(error) or "no answer", False
