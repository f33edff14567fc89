"""What every output to the ground has in common.

A new output is one file with a `Link`, its settings and a function that opens it, and one entry
in each of `relay.RelaySettings`, `relay.OPENERS` and the flight launch file's `LINKS`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from uav_change_caption.caption import Caption
from uav_change_caption.downlink.priority import WatchList
from uav_change_caption.store.database import CaptionLog

RunName = tuple[str, str]
"""An aircraft's name and a run."""


@dataclass
class Onboard:
    """What the links know of the captioner. The relay keeps it up to date."""

    log: CaptionLog  # to catch up from after an outage; the node fills it only with `ground`
    watch: WatchList
    health: Callable[[], str]  # in a few words
    is_live: bool = True  # False for a finished file, of which nothing may be dropped
    run: RunName | None = None  # the newest
    subjects: Sequence[str] = ()  # what its bundle can say; empty if unknown


class Link(Protocol):
    """Runs in its own thread. `Reconnecting` gives all but `put`, `is_caught_up` and `counts`."""

    fault: str  # why it is down, or else empty
    is_refused: bool  # whether that lies in the settings, so that waiting will not help

    @property
    def warning(self) -> str:
        """What is wrong although it is up, or else empty."""

    def run(self) -> None:
        """Send until `stop`."""

    def stop(self) -> None: ...

    def put(self, caption: Caption) -> None:
        """Take a caption that is news. Called from another thread; it must not wait."""

    @property
    def is_caught_up(self) -> bool: ...

    def counts(self) -> dict[str, int]:
        """Return its figures for /diagnostics, each named after the link."""
