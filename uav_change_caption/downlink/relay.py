"""The relay: carries captions to the ground by MAVLink, by WebSocket, or by both."""

import threading
import time
from collections.abc import Callable

from pydantic import Field

from uav_change_caption.downlink.mavlink.sender import Port, Radio, SendQueue, TransportPort
from uav_change_caption.downlink.mavlink.transport import ADDRESS_FORMS, open_transport
from uav_change_caption.downlink.priority import Terms, WatchList
from uav_change_caption.downlink.websocket.client import Uplink
from uav_change_caption.downlink.websocket.protocol import TOKEN_VARIABLE, read_token
from uav_change_caption.errors import CaptionError, SettingsError
from uav_change_caption.store.database import CaptionLog
from uav_change_caption.store.reader import Feed
from uav_change_caption.validation import StrictModel

POLL_S = 0.1


class RelaySettings(StrictModel):
    """Where captions go, and which go first."""

    watch: Terms = Field([], description="Subjects or words whose captions go first.")

    mavlink: str = Field("", description=f"Where to send briefs: {ADDRESS_FORMS}.")
    budget: float = Field(
        100.0, ge=5, le=1e6, description="The most bytes a second on MAVLink, everything counted."
    )
    system_id: int = Field(1, ge=1, le=255, description="The vehicle's MAVLink system id.")
    component_id: int = Field(191, ge=2, le=255, description="This computer's component id.")
    speak_watched: bool = Field(
        False, description="Send watched captions as NOTICE, which QGroundControl speaks."
    )

    ground: str = Field("", description="The ground's address: ws://HOST:PORT or wss://HOST:PORT.")
    token_file: str = Field(
        "", description=f"A file that holds the ground's token; else ${TOKEN_VARIABLE} is used."
    )
    ca_file: str = Field("", description="The ground's certificate, where it is self-signed.")


class Relay:
    """The links, each in a thread. The uplink sends `log`; the radio sends what it is `put`.

    `health` says in a few words how the captioner is. `port` stands in for `settings.mavlink`.
    """

    def __init__(
        self,
        settings: RelaySettings,
        log: CaptionLog,
        health: Callable[[], str],
        live: bool = True,
        port: Port | None = None,
    ) -> None:
        watch = WatchList(settings.watch)
        self.radio: Radio | None = None
        self.uplink: Uplink | None = None
        if settings.mavlink and not port:
            port = TransportPort(
                open_transport(settings.mavlink), settings.system_id, settings.component_id
            )
        if port:
            outbox = SendQueue(watch, live)
            self.radio = Radio(port, outbox, settings.budget, settings.speak_watched, health)
        if settings.ground:
            token = read_token(settings.token_file)
            self.uplink = Uplink(log, settings.ground, token, settings.ca_file, watch, health)
        self._links = [link for link in (self.radio, self.uplink) if link]
        if not self._links:
            raise SettingsError("the relay has nowhere to send: give it mavlink, ground or both")
        self._threads = [threading.Thread(target=link.run, daemon=True) for link in self._links]

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        for link in self._links:
            link.stop()
        for thread in self._threads:
            if thread.is_alive():
                thread.join(0.5)  # one that waits on a dead link has nothing to save

    @property
    def is_running(self) -> bool:
        return all(thread.is_alive() for thread in self._threads)

    def faults(self) -> list[str]:
        return [link.fault for link in self._links if link.fault]

    def counts(self) -> dict[str, int]:
        counts: dict[str, int] = {}
        if radio := self.radio:
            counts |= {
                "mavlink_sent": radio.sent,
                "mavlink_bytes": radio.sent_bytes,
                "mavlink_waiting": radio.waiting,
                "mavlink_dropped": radio.outbox.dropped,
                "mavlink_repeats": radio.outbox.repeats,
            }
        if uplink := self.uplink:
            counts |= {"ground_sent": uplink.sent, "ground_waiting": uplink.waiting}
        return counts


def relay_feed(feed: Feed, relay: Relay, stopped: threading.Event) -> None:
    """Send a feed until it has finished and all is sent, or until `stopped` is set."""
    radio, uplink = relay.radio, relay.uplink
    # On the radio, what a followed file held already would pass for news.
    cursor = feed.log.last_id() if feed.is_followed else 0

    def hand_over() -> None:
        nonlocal cursor
        while radio and (entries := feed.log.entries(cursor)):
            for entry in entries:
                radio.put(entry.caption)
            cursor = entries[-1].id

    hand_over()  # before the start, so that the most notable of a whole file goes first
    relay.start()
    try:
        while not stopped.is_set():
            is_finished = feed.is_finished
            feed.poll()
            hand_over()
            if not relay.is_running:
                raise CaptionError("a link has stopped, for the reason above")
            if is_finished and not (radio and radio.waiting):
                feed.require_captions()
                if not uplink or uplink.is_caught_up:
                    return
                if uplink.is_refused:
                    raise CaptionError(f"captions were not delivered: {uplink.fault}")
            time.sleep(POLL_S)
    finally:
        relay.stop()
