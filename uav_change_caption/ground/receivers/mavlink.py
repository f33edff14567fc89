"""Turns the relay's STATUSTEXTs back into captions and findings. It never transmits."""

import math
import secrets
import time
from dataclasses import dataclass, field, replace
from typing import Any

from pymavlink.dialects.v20 import common as mavlink

from uav_change_caption.caption import Caption, Claim, Finding, KeyframeInfo, Position
from uav_change_caption.downlink.link import RunName
from uav_change_caption.downlink.mavlink import statustext
from uav_change_caption.downlink.mavlink.transport import open_transport
from uav_change_caption.downlink.priority import SIGHTINGS
from uav_change_caption.downlink.reconnect import Reconnecting
from uav_change_caption.errors import SettingsError
from uav_change_caption.ground.state import Station
from uav_change_caption.settings import MAX_NAME_LENGTH
from uav_change_caption.store.records import RADIO, RADIO_FINDING, Run

VIA = "mavlink"
PARTS_WITHIN_S = 15.0
ECHO_WITHIN_S = 5.0  # a second radio or a router may deliver a text twice
RESEND_WITHIN_S = 120.0  # for a finding's line with no place
POSITION_LASTS_S = 5.0
POSITION_EVERY_S = 1.0


@dataclass
class _Run:
    """What was heard of one run. Until a sign of life names it, its name is made up."""

    name: RunName
    is_named: bool = False
    heard: dict[str, tuple[str, float]] = field(default_factory=dict)  # briefs by seq, and when
    lines: dict[Finding, float] = field(default_factory=dict)  # and when each was heard
    latest: dict[int, Finding] = field(default_factory=dict)  # by id
    last_line: int | None = None  # the seq that the ground gave to the last finding's line


@dataclass
class _Sender:
    """One relay."""

    system: int
    component: int
    run: _Run
    parts: list[statustext.Part] = field(default_factory=list)
    parts_at: float = 0.0

    @property
    def source(self) -> str:
        return f"system {self.system}"


class Listener(Reconnecting):
    """`run` listens until `stop`."""

    def __init__(self, address: str, station: Station) -> None:
        if address.startswith("udpout:"):
            raise SettingsError("the ground only listens: use udpin:, tcp: or a serial port")
        super().__init__(f"MAVLink {address}")
        self._transport = open_transport(address)
        self._parser = mavlink.MAVLink(None)
        self._parser.robust_parsing = True
        self._station = station
        self._senders: dict[tuple[int, int], _Sender] = {}
        self._runs: dict[RunName, _Run] = {}
        self._positions: dict[int, tuple[Position, float]] = {}
        self._position_told_at: dict[int, float] = {}

    def step(self) -> None:
        for message in self._parser.parse_buffer(self._transport.read(0.2)) or ():
            self.take(message, time.monotonic())
        self.flush(time.monotonic())
        self.mark_up()

    def disconnect(self) -> None:
        self._transport.close()

    def take(self, message: Any, now: float) -> None:
        system, component = message.get_srcSystem(), message.get_srcComponent()
        if message.get_type() == "GLOBAL_POSITION_INT":
            self._take_position(system, message, now)
        elif message.get_type() != "STATUSTEXT":
            return
        elif part := statustext.parse_part(message.text):
            self._take_part(self._sender(system, component), part, now)
        elif component != mavlink.MAV_COMP_ID_AUTOPILOT1 and (
            finding := statustext.parse_finding(message.text)
        ):
            self._take_finding(self._sender(system, component), finding, message.text, now)

    def flush(self, now: float) -> None:
        """Show what came of a text whose last part was lost."""
        for sender in self._senders.values():
            if sender.parts and now - sender.parts_at > PARTS_WITHIN_S:
                self._finish(sender, now)

    def _sender(self, system: int, component: int) -> _Sender:
        new = _Sender(system, component, _unnamed_run(f"system {system}"))
        return self._senders.setdefault((system, component), new)

    def _take_position(self, system: int, fix: Any, now: float) -> None:
        if not (fix.lat or fix.lon) or abs(fix.lat) > 90e7 or abs(fix.lon) > 180e7:
            return
        heading = fix.hdg / 100 if fix.hdg < 36000 else None
        position = Position(fix.lat / 1e7, fix.lon / 1e7, fix.alt / 1e3, "sea", heading)
        self._positions[system] = (position, now)
        if now - self._position_told_at.get(system, -math.inf) >= POSITION_EVERY_S:
            for sender in self._senders.values():
                if sender.system == system:
                    self._position_told_at[system] = now
                    self._station.heard(sender.run.name[0], VIA, sender.source, position=position)

    def _take_part(self, sender: _Sender, part: statustext.Part, now: float) -> None:
        if sender.parts and sender.parts[0].label != part.label:
            self._finish(sender, now)
        elif not sender.parts and part.number > 1 and _is_echo(sender.run, part.label, now):
            return
        if part not in sender.parts:
            sender.parts.append(part)
        sender.parts_at = now
        if part.number >= part.total:
            self._finish(sender, now)

    def _finish(self, sender: _Sender, now: float) -> None:
        parts, sender.parts = sender.parts, []
        label, total = parts[0].label, parts[0].total
        words = {part.number: part.words for part in parts}
        text = " ".join(words.get(number, "...") for number in range(1, total + 1))
        if label != statustext.ALIVE:
            self._take_brief(sender, label, text, now)
            return
        is_whole = len(parts) == len(words) == total
        sign = statustext.parse_sign(text) if is_whole else statustext.SignOfLife(text)
        if sign.run and max(map(len, sign.run)) <= MAX_NAME_LENGTH:
            self._name_run(sender, sign.run, sign.last_seq)
        self._note_heard(sender, health=sign.health)

    def _take_brief(self, sender: _Sender, label: str, text: str, now: float) -> None:
        if label in sender.run.heard:
            is_same = sender.run.heard[label][0] == text
            if is_same and _is_echo(sender.run, label, now):
                return
            sender.run = _unnamed_run(sender.run.name[0])  # a restart whose sign was lost
        sender.run.heard[label] = (text, now)
        status, claims = statustext.parse_brief(text)
        caption = self._caption(sender, text, now)
        self._store(sender, replace(caption, seq=int(label), status=status, claims=claims))

    def _take_finding(self, sender: _Sender, finding: Finding, text: str, now: float) -> None:
        # A resend can wait long behind new findings. With the same place, it is the same thing.
        heard_at = sender.run.lines.get(finding)
        if heard_at is not None and (finding.location or now - heard_at < RESEND_WITHIN_S):
            return
        # Under the last run's name, a restart's finding could pass for one that was dismissed.
        if (last := sender.run.latest.get(finding.id)) and not _can_follow(finding, last):
            sender.run = _unnamed_run(sender.run.name[0])
        sender.run.latest[finding.id] = finding
        sender.run.lines[finding] = now
        claims = (Claim(finding.subject, finding.event, count=finding.count),)
        caption = self._caption(sender, text, now)
        camera = f"{caption.camera} findings"
        line = replace(
            caption, camera=camera, trigger=RADIO_FINDING, claims=claims, findings=(finding,)
        )
        self._store(sender, self._numbered(sender.run, line))

    def _name_run(self, sender: _Sender, name: RunName, last_seq: int | None) -> None:
        old, run = sender.run, self._runs.setdefault(name, _Run(name, is_named=True))
        # What came before the name is this run's, unless this run has not got so far.
        if not old.is_named and max(map(int, old.heard), default=0) <= (last_seq or 0):
            if not self._station.save_waiting():
                return  # a later sign of life refiles them, once the disk has room
            self._refile(old, run)
        if old.name[0] != name[0]:
            self._station.forget(old.name[0], VIA, sender.source)
        sender.run = run

    def _refile(self, old: _Run, run: _Run) -> None:
        if entries := self._station.log.entries_of(*old.name):
            captions = [replace(e.caption, aircraft=run.name[0], run=run.name[1]) for e in entries]
            self._station.log.add(
                [self._numbered(run, c) if c.trigger == RADIO_FINDING else c for c in captions],
                [time.time() - entry.made for entry in entries],
            )
            self._station.log.retire_run(old.name, run.name)
        run.heard |= old.heard
        run.lines |= old.lines
        run.latest |= old.latest

    def _numbered(self, run: _Run, line: Caption) -> Caption:
        """A finding's line has no seq, so the ground counts on from what its log holds."""
        if run.last_line is None:
            held = self._station.log.held(Run.of(line))
            run.last_line = held[-1][1] if held else 0
        run.last_line += 1
        return replace(line, seq=run.last_line)

    def _caption(self, sender: _Sender, text: str, now: float) -> Caption:
        position, fixed_at = self._positions.get(sender.system, (None, now))
        return Caption(
            aircraft=sender.run.name[0],
            camera=f"component {sender.component}",
            run=sender.run.name[1],
            seq=0,
            trigger=RADIO,
            status="ok",
            clock="utc",
            before=KeyframeInfo(0, None, None),
            after=KeyframeInfo(0, time.time(), None),
            text=text,
            brief=text,
            position=position if now - fixed_at < POSITION_LASTS_S else None,
        )

    def _store(self, sender: _Sender, caption: Caption) -> None:
        self._station.add([caption], VIA)
        self._note_heard(sender)

    def _note_heard(self, sender: _Sender, **news: Any) -> None:
        aircraft, run = sender.run.name
        self._station.heard(aircraft, VIA, sender.source, run=run, **news)


def _unnamed_run(aircraft: str) -> _Run:
    return _Run((aircraft, secrets.token_hex(4)))


def _is_echo(run: _Run, label: str, now: float) -> bool:
    return label in run.heard and now - run.heard[label][1] < ECHO_WITHIN_S


def _can_follow(news: Finding, last: Finding) -> bool:
    """Within a run a thing is sighted again only as a larger group, or once it has a place."""
    if news.event not in SIGHTINGS:
        return True
    has_more = news.count > last.count or bool(news.location and not last.location)
    return news.subject == last.subject and (has_more or last.event not in SIGHTINGS)
