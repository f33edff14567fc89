"""Who is heard on which link, and which of those links belong to one aircraft."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from uav_change_caption.caption import Position

MAX_CONTACTS = 200

Cameras = Mapping[tuple[str, str], str]
"""The camera of each aircraft's run, where it is known."""


@dataclass
class Contact:
    """One sender on one kind of link. Its times are monotonic."""

    aircraft: str
    via: str  # link, mavlink, ros or file
    source: str  # tells apart the senders that give one name
    first_heard_at: float
    heard_at: float
    connected: bool | None = None  # None where there is no connection to speak of
    health: str = ""
    waiting: int = 0
    watch: Sequence[str] = ()
    subjects: Sequence[str] = ()  # what its bundle can say; empty if unknown
    warnings: Sequence[str] = ()
    runs: list[str] = field(default_factory=list)
    position: Position | None = None
    position_at: float = 0.0


@dataclass
class Aircraft:
    name: str
    label: str  # the name, with a number if another aircraft has the same
    contacts: list[Contact]

    @property
    def runs(self) -> set[str]:
        return {run for contact in self.contacts for run in contact.runs}


class Fleet:
    """Not thread-safe."""

    def __init__(self) -> None:
        self.contacts: dict[tuple[str, str, str], Contact] = {}

    def heard(self, aircraft: str, via: str, source: str, news: dict[str, Any]) -> None:
        key, now = (aircraft, via, source), time.monotonic()
        contact = self.contacts.setdefault(key, Contact(*key, now, now))
        if news.keys() != {"position"}:  # that is the autopilot's, and says nothing of the relay
            contact.heard_at = now
        if "position" in news:
            contact.position_at = now
        if (run := news.pop("run", "")) and run not in contact.runs:
            contact.runs.append(run)
        vars(contact).update(news)
        if len(self.contacts) > MAX_CONTACTS:
            del self.contacts[min(self.contacts, key=lambda key: self.contacts[key].heard_at)]

    def aircraft(self, cameras: Cameras) -> list[Aircraft]:
        """Join contacts of one name into one aircraft, unless they cannot be the same."""
        fleet: list[Aircraft] = []
        for group in self._joined_by_run():
            namesakes = [craft for craft in fleet if craft.name == group.name]
            if same := next((c for c in namesakes if not _are_two(c, group, cameras)), None):
                same.contacts += group.contacts
                continue
            if namesakes:
                group.label = f"{group.name} ({len(namesakes) + 1})"
            fleet.append(group)
        return fleet

    def _joined_by_run(self) -> list[Aircraft]:
        groups: list[Aircraft] = []
        for contact in self.contacts.values():
            name = contact.aircraft
            joined = [g for g in groups if g.name == name and not g.runs.isdisjoint(contact.runs)]
            if not joined:
                groups.append(Aircraft(name, name, [contact]))
                continue
            joined[0].contacts.append(contact)
            for other in joined[1:]:
                joined[0].contacts += other.contacts
                groups.remove(other)
        return groups


def _are_two(one: Aircraft, other: Aircraft, cameras: Cameras) -> bool:
    """One aircraft has several runs at a time only if it has several cameras."""
    own, others = (
        {cameras[craft.name, run] for run in craft.runs if (craft.name, run) in cameras}
        for craft in (one, other)
    )
    if own and others and own.isdisjoint(others):
        return False
    return any(
        a.first_heard_at < b.heard_at and b.first_heard_at < a.heard_at
        for a in one.contacts
        for b in other.contacts
        if ((a.runs and b.runs) or a.via == b.via) and "file" not in (a.via, b.via)
    )
