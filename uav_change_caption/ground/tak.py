"""Sends findings and aircraft to TAK, over UDP, TCP or TLS."""

import asyncio
import socket
import time
from collections.abc import AsyncIterator
from dataclasses import replace
from functools import partial
from urllib.parse import urlsplit

from uav_change_caption.errors import SettingsError
from uav_change_caption.ground.cot import aircraft_event, finding_event
from uav_change_caption.ground.findings import Summary
from uav_change_caption.ground.state import Station
from uav_change_caption.ground.tls import client_context
from uav_change_caption.store.database import LogError

POLL_S = 0.25
AIRCRAFT_EVERY_S = 2.0
REPEAT_EVERY_S = 60.0  # for a lost datagram, and for a phone that has only just joined
RETRY_S = 2.0
TIMEOUT_S = 10.0
DATAGRAM_GAP_S = 0.002  # a thousand at once would overflow the receiver


class TakSender:
    """`run` sends until it is cancelled, and connects again by itself."""

    def __init__(
        self, url: str, station: Station, ca_file: str = "", cert_file: str = "", key_file: str = ""
    ) -> None:
        self._url = url
        self._station = station
        self._scheme, self._address = _parse_url(url)
        if self._scheme != "tls" and (ca_file or cert_file or key_file):
            raise SettingsError(f"{url}: certificates for TAK need a tls:// address")
        self._tls = client_context(ca_file, cert_file, key_file) if self._scheme == "tls" else None
        self._set_fault = partial(station.set_fault, "tak")
        self._from_radio: dict[str, Summary] = {}  # by uid

    async def run(self) -> None:
        while True:
            try:
                await (self._send_datagrams() if self._scheme == "udp" else self._send_stream())
            except (OSError, asyncio.TimeoutError, LogError) as error:
                cause = str(error) or "no answer"
                self._set_fault(f"Nothing reaches TAK at {self._url}: {cause}. Retrying.")
            await asyncio.sleep(RETRY_S)

    async def _send_datagrams(self) -> None:
        found = await asyncio.get_running_loop().getaddrinfo(*self._address, type=socket.SOCK_DGRAM)
        family, *_, address = min(found)  # IPv4 first, as TAK listens on that
        with socket.socket(family, socket.SOCK_DGRAM) as sender:
            sender.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
            async for events in self._batches():
                for event in events:
                    sender.sendto(event, address)
                    self._set_fault("")
                    await asyncio.sleep(DATAGRAM_GAP_S)

    async def _send_stream(self) -> None:
        opening = asyncio.open_connection(*self._address, ssl=self._tls)
        reader, writer = await asyncio.wait_for(opening, TIMEOUT_S)
        closed = asyncio.create_task(_discard_input(reader))
        try:
            async for events in self._batches():
                writer.write(b"".join(events))
                await asyncio.wait_for(writer.drain(), TIMEOUT_S)
                await asyncio.wait([closed], timeout=POLL_S)  # a refusal comes after the handshake
                if closed.done():
                    raise closed.exception() or ConnectionError("the server closed the connection")
                self._set_fault("")
        finally:
            closed.cancel()
            writer.transport.abort()

    async def _batches(self) -> AsyncIterator[list[bytes]]:
        """Yield every finding, then those that change; and the aircraft as they fly."""
        epoch, revision, repeat_at, aircraft_at = "", 0, 0.0, 0.0
        while True:
            if time.monotonic() >= repeat_at:
                revision, repeat_at = 0, time.monotonic() + REPEAT_EVERY_S
            was = epoch
            epoch, revision, changed = await asyncio.to_thread(
                self._station.findings, was, revision
            )
            retracted = self._retract_renamed(changed) if epoch != was else []
            self._from_radio |= {one.uid: one for one in changed if one.first.is_radio}
            events = [finding_event(finding, time.time()) for finding in (*retracted, *changed)]
            if time.monotonic() >= aircraft_at:
                aircraft_at = time.monotonic() + AIRCRAFT_EVERY_S
                fixes = await asyncio.to_thread(self._station.fixes)
                events += [aircraft_event(fix, time.time()) for fix in fixes]
            yield list(filter(None, events))
            await asyncio.sleep(POLL_S)

    def _retract_renamed(self, findings: list[Summary]) -> list[Summary]:
        """A finding heard before its aircraft's name gets another uid once the name is known."""
        gone = self._from_radio.keys() - {finding.uid for finding in findings}
        return [replace(self._from_radio.pop(uid), state="dismissed") for uid in gone]


async def _discard_input(reader: asyncio.StreamReader) -> None:
    """A TAK server sends everyone's events, and drops a client that does not read them."""
    while await reader.read(65536):
        pass


def _parse_url(url: str) -> tuple[str, tuple[str, int]]:
    wrong = SettingsError(
        f"cot: {url!r} is not udp://HOST:PORT, tcp://HOST:PORT or tls://HOST:PORT"
    )
    try:
        parts = urlsplit(url)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise wrong from None
    if parts.scheme not in ("udp", "tcp", "tls") or not host or not port:
        raise wrong
    return parts.scheme, (host, port)
