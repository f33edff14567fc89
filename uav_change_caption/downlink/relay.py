"""The relay: carries captions to the ground by each link that its settings ask for."""

import logging
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from pydantic import Field

from uav_change_caption.caption import Caption
from uav_change_caption.downlink.link import Link, Onboard
from uav_change_caption.downlink.mavlink.sender import RadioSettings, open_radio
from uav_change_caption.downlink.priority import Terms, WatchList
from uav_change_caption.downlink.websocket.client import WebSocketSettings, open_websocket
from uav_change_caption.errors import CaptionError, SettingsError
from uav_change_caption.store.database import CaptionLog
from uav_change_caption.store.reader import Cursor, Feed
from uav_change_caption.store.records import Run

logger = logging.getLogger(__name__)

POLL_S = 0.1

Opener = Callable[[Any, Onboard], Link | None]
"""Takes the relay's settings, and returns its link if they ask for one."""

OPENERS: tuple[Opener, ...] = (open_radio, open_websocket)


class RelaySettings(WebSocketSettings, RadioSettings):
    """Where captions go, and which go first."""

    watch: Terms = Field([], description="Subjects or words whose captions go first.")


class Relay:
    """Runs each link in a thread. `health` says in a few words how the captioner is."""

    def __init__(
        self,
        settings: RelaySettings,
        log: CaptionLog,
        health: Callable[[], str],
        is_live: bool = True,
        openers: Iterable[Opener] = OPENERS,
    ) -> None:
        self.onboard = Onboard(log, WatchList(settings.watch), health, is_live)
        self.links = [link for opener in openers if (link := opener(settings, self.onboard))]
        if not self.links:
            raise SettingsError(
                "the relay has nowhere to send: give it a link, such as mavlink or ground"
            )
        self._threads = [threading.Thread(target=link.run, daemon=True) for link in self.links]

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        for link in self.links:
            link.stop()
        for thread in self._threads:
            if thread.is_alive():
                thread.join(0.5)  # one that waits on a dead link has nothing to save

    def put(self, caption: Caption) -> None:
        """Give the links a caption that is news."""
        for link in self.links:
            link.put(caption)
        self.onboard.run = (caption.aircraft, caption.run)

    def set_subjects(self, subjects: Sequence[str]) -> None:
        """Note what the captioner's bundle can say, and warn of watch terms beyond that."""
        if list(subjects) != list(self.onboard.subjects):
            self.onboard.subjects = subjects
            if warnings := self.onboard.watch.warnings(subjects):
                logger.warning("%s", ". ".join(warnings))

    @property
    def is_running(self) -> bool:
        return all(thread.is_alive() for thread in self._threads)

    @property
    def is_caught_up(self) -> bool:
        return all(link.is_caught_up for link in self.links)

    def problems(self) -> list[str]:
        of_links = [link.fault or link.warning for link in self.links]
        return [*filter(None, of_links), *self.onboard.watch.warnings(self.onboard.subjects)]

    def counts(self) -> dict[str, int]:
        return {name: count for link in self.links for name, count in link.counts().items()}


def relay_feed(
    feed: Feed,
    relay: Relay,
    stopped: threading.Event,
    subjects_of: Callable[[str | None], Sequence[str]] = lambda _: (),
) -> None:
    """Send a feed until it has finished and all is sent, or until `stopped` is set.

    `subjects_of` takes a caption's `model`, and returns what that bundle can say.
    """
    # On the radio, what a followed file held already would pass for news.
    started, last_id = time.time(), feed.log.last_id()
    cursor = Cursor(feed.log, last_id if feed.is_followed else 0)
    first_generation = cursor.generation
    last_seqs: dict[Run, int] = {}  # a log that takes this one's place may repeat it
    if feed.is_followed and (newest := feed.log.entry(last_id)):
        relay.set_subjects(subjects_of(newest.caption.model))

    def hand_over() -> None:
        while entries := cursor.read():
            relay.set_subjects(subjects_of(entries[-1].caption.model))
            for entry in entries:
                run, seq = Run.of(entry.caption), entry.caption.seq
                is_news = entry.made >= started and seq > last_seqs.get(run, -1)
                if is_news or cursor.generation == first_generation:
                    last_seqs[run] = max(seq, last_seqs.get(run, -1))
                    relay.put(entry.caption)

    hand_over()  # before the start, so that the most notable of a whole file goes first
    relay.start()
    fault = ""
    try:
        while not stopped.is_set():
            is_finished = feed.is_finished
            try:
                feed.poll()
                hand_over()
                fault = ""
            except (CaptionError, OSError) as error:
                if not feed.is_followed:
                    raise
                if str(error) != fault:
                    logger.warning("%s; retrying", error)
                fault = str(error)
            if not relay.is_running:
                raise CaptionError("a link has stopped, for the reason above")
            if is_finished and all(link.is_caught_up or link.is_refused for link in relay.links):
                feed.require_captions()
                if faults := [link.fault for link in relay.links if not link.is_caught_up]:
                    raise CaptionError(f"captions were not delivered: {'; '.join(faults)}")
                return
            time.sleep(POLL_S)
    finally:
        relay.stop()
