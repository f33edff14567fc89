"""Turns the relay's STATUSTEXTs back into captions, on the ground. It never transmits."""

import logging
import re
import secrets
import threading
import time
from dataclasses import dataclass, field
from typing import Any

from pymavlink.dialects.v20 import common as mavlink

from uav_change_caption.caption import Caption, Claim, KeyframeInfo, Position
from uav_change_caption.downlink.mavlink import statustext
from uav_change_caption.downlink.mavlink.transport import open_transport
from uav_change_caption.errors import SettingsError
from uav_change_caption.ground.state import Station
from uav_change_caption.language.brief import MARKS
from uav_change_caption.store.database import LogError

logger = logging.getLogger(__name__)

VIA = "mavlink"
PARTS_WITHIN_S = 15.0
ECHO_WITHIN_S = 5.0  # a second radio or a router may deliver a text twice
POSITION_LASTS_S = 5.0
RETRY_S = 1.0
_EVENTS = {mark: event for event, mark in MARKS.items()}
_CLAIM = re.compile(rf" ({'|'.join(map(re.escape, _EVENTS))})([a-z]\w*)")


@dataclass
class _Sender:
    run: str = field(default_factory=lambda: secrets.token_hex(4))
    texts: dict[str, tuple[str, float]] = field(default_factory=dict)  # by seq: text and time
    parts: list[statustext.Part] = field(default_factory=list)
    parts_at: float = 0.0


class Listener:
    """`run` listens until `stop`."""

    def __init__(self, address: str, station: Station) -> None:
        if address.startswith("udpout:"):
            raise SettingsError("the ground only listens: use udpin:, tcp: or a serial port")
        self._wire = open_transport(address)
        self._station = station
        self._stopped = threading.Event()
        self._senders: dict[tuple[int, int], _Sender] = {}
        self._positions: dict[int, tuple[Position, float]] = {}

    def stop(self) -> None:
        self._stopped.set()

    def run(self) -> None:
        parser = mavlink.MAVLink(None)
        parser.robust_parsing = True
        last_fault = ""
        while not self._stopped.is_set():
            try:
                for message in parser.parse_buffer(self._wire.read(0.2)) or ():
                    self.take(message, time.monotonic())
                self.flush(time.monotonic())
                last_fault = ""
            except (OSError, LogError) as error:
                if str(error) != last_fault:
                    logger.warning("MAVLink %s: %s; trying on", self._wire.address, error)
                last_fault = str(error)
                self._wire.close()
                self._stopped.wait(RETRY_S)
        self._wire.close()

    def take(self, message: Any, now: float) -> None:
        kind, source = message.get_type(), (message.get_srcSystem(), message.get_srcComponent())
        if kind == "GLOBAL_POSITION_INT" and (message.lat or message.lon):
            heading = message.hdg / 100 if message.hdg < 36000 else None
            place = Position(
                message.lat / 1e7, message.lon / 1e7, message.alt / 1e3, "sea", heading
            )
            self._positions[source[0]] = (place, now)
        elif kind == "STATUSTEXT" and (part := statustext.parsed(message.text)):
            self._take_part(source, part, now)

    def flush(self, now: float) -> None:
        """Show what came of a text whose last part was lost."""
        for source, sender in self._senders.items():
            if sender.parts and now - sender.parts_at > PARTS_WITHIN_S:
                self._finish(source, now)

    def _take_part(self, source: tuple[int, int], part: statustext.Part, now: float) -> None:
        sender = self._senders.setdefault(source, _Sender())
        if sender.parts and sender.parts[0].label != part.label:
            self._finish(source, now)
        elif not sender.parts and part.number > 1 and self._is_recent(sender, part.label, now):
            return
        sender.parts.append(part)
        sender.parts_at = now
        if part.number >= part.total:
            self._finish(source, now)

    def _is_recent(self, sender: _Sender, label: str, now: float) -> bool:
        return label in sender.texts and now - sender.texts[label][1] < ECHO_WITHIN_S

    def _finish(self, source: tuple[int, int], now: float) -> None:
        sender = self._senders[source]
        parts, sender.parts = sender.parts, []
        label, words = parts[0].label, {part.number: part.words for part in parts}
        text = " ".join(words.get(number, "...") for number in range(1, parts[0].total + 1))
        aircraft = f"system {source[0]}"
        if label == statustext.ALIVE:
            self._station.heard(aircraft, VIA, health=text)
            return
        if self._is_recent(sender, label, now) and sender.texts[label][0] == text:
            return
        if label in sender.texts:  # the radio does not name the run, but a new one counts afresh
            sender = self._senders[source] = _Sender()
        sender.texts[label] = (text, now)
        position, fixed_at = self._positions.get(source[0], (None, now))
        marked = _CLAIM.findall(text.partition(":")[2])
        caption = Caption(
            aircraft=aircraft,
            camera=f"component {source[1]}",
            run=sender.run,
            seq=int(label),
            trigger="radio",
            status="ok",
            clock="utc",
            before=KeyframeInfo(0, None, None),
            after=KeyframeInfo(0, time.time(), None),
            text=text,
            brief=text,
            claims=tuple(Claim(subject, _EVENTS[mark]) for mark, subject in marked),
            position=position if now - fixed_at < POSITION_LASTS_S else None,
        )
        self._station.add([caption], VIA)
