"""Sends findings and briefs over MAVLink within a byte budget, the most important first."""

import math
import threading
import time
import weakref
from collections.abc import Callable

from pydantic import Field
from pymavlink.dialects.v20 import common as mavlink

from uav_change_caption.caption import Caption
from uav_change_caption.downlink.link import Onboard, RunName
from uav_change_caption.downlink.mavlink import queue, statustext
from uav_change_caption.downlink.mavlink.port import Port, TransportPort, claim_component_id
from uav_change_caption.downlink.mavlink.queue import Message, RateLimiter, SendQueue
from uav_change_caption.downlink.mavlink.transport import ADDRESS_FORMS, open_transport
from uav_change_caption.downlink.reconnect import Reconnecting
from uav_change_caption.validation import StrictModel

HEARTBEAT_BYTES = 21
HEARTBEAT_SHARE = 0.25  # of the budget, at most
SIGN_OF_LIFE_S = 30.0
SPOKEN_EVERY_S = 10.0
POLL_S = 0.05


class RadioSettings(StrictModel):
    mavlink: str = Field("", description=f"Where to send briefs: {ADDRESS_FORMS}.")
    budget: float = Field(
        100.0, ge=5, le=1e6, description="The most bytes a second on MAVLink, everything counted."
    )
    system_id: int = Field(1, ge=1, le=255, description="The vehicle's MAVLink system id.")
    component_id: int = Field(
        191, ge=2, le=255, description="The relay's component id; unless given, the first free."
    )
    speak_watched: bool = Field(
        False, description="Send watched captions as NOTICE, which QGroundControl speaks."
    )
    unsafe_direct: bool = Field(
        False,
        description="Send as the vehicle straight to a ground station, which may then send "
        "its commands to the relay, where they are lost. Never in flight.",
    )


def open_radio(settings: RadioSettings, onboard: Onboard) -> "Radio | None":
    if not settings.mavlink:
        return None
    transport = open_transport(settings.mavlink)
    component_id, claim = claim_component_id(settings.mavlink, settings.system_id)
    if "component_id" in settings.model_fields_set:
        component_id = settings.component_id
        claim.close()
    port = TransportPort(transport, settings.system_id, component_id, settings.unsafe_direct)
    weakref.finalize(port, claim.close)
    return Radio(port, settings, onboard)


class Radio(Reconnecting):
    """A Link. All its times are monotonic."""

    def __init__(self, port: Port, settings: RadioSettings, onboard: Onboard) -> None:
        super().__init__(f"MAVLink {port.name}")
        self._port = port
        self._onboard = onboard
        self._speak_watched = settings.speak_watched
        self._lock = threading.Lock()
        self._queue = SendQueue(onboard.watch, onboard.is_live)
        self._current: Message | None = None
        self._parts_sent = 0  # of the current message; one that failed goes again
        self._briefs_sent = self._findings_sent = self._bytes_sent = 0

        now = time.monotonic()
        self._limiter = RateLimiter(settings.budget, now)
        self._heartbeat_every_s = max(1.0, HEARTBEAT_BYTES / (settings.budget * HEARTBEAT_SHARE))
        self._heartbeat_due = self._speech_due = now
        self._sign_due = now + SIGN_OF_LIFE_S
        self._named: RunName | None = None  # the ground files texts under the run last named
        self._ever_named: set[RunName | None] = {None}

    def put(self, caption: Caption) -> None:
        with self._lock:
            self._queue.put(caption, time.monotonic())

    @property
    def warning(self) -> str:
        return self._port.warning

    @property
    def is_caught_up(self) -> bool:
        return not self.counts()["mavlink_waiting"]

    def counts(self) -> dict[str, int]:
        with self._lock:
            return {
                "mavlink_sent": self._briefs_sent,
                "mavlink_findings": self._findings_sent,
                "mavlink_bytes": self._bytes_sent,
                "mavlink_waiting": len(self._queue) + (self._current is not None),
                "mavlink_dropped": self._queue.dropped,
                "mavlink_repeats": self._queue.repeats,
            }

    def disconnect(self) -> None:
        self._port.close()
        self._named = None  # another ground may be listening when the link is back

    def step(self) -> None:
        if self._port.sends_heartbeats and time.monotonic() >= self._heartbeat_due:
            self._send(HEARTBEAT_BYTES, self._port.send_heartbeat)
            self._heartbeat_due = time.monotonic() + self._heartbeat_every_s
        if not self._port.is_ready():
            self.stopped.wait(POLL_S)
            return
        with self._lock:
            message = self._current = self._current or self._queue.take(time.monotonic())
        run = message.run if message else self._onboard.run
        is_unnamed = run != self._named if message else run not in self._ever_named
        is_between = not self._parts_sent
        if is_unnamed or (is_between and time.monotonic() >= self._sign_due):
            self._send_sign(run)
        if message:
            self._send_part(message)
        else:
            self.stopped.wait(POLL_S)

    def _send_sign(self, run: RunName | None) -> None:
        last_seq = self._queue.last_seq.get(run) if run else None
        sign = statustext.SignOfLife(self._onboard.health(), last_seq, run)
        for text in statustext.format_sign(sign, self._queue.dropped + self._queue.repeats):
            self._send_text(text, mavlink.MAV_SEVERITY_INFO)
        # A new run is named twice, or one lost packet would file its findings under the last.
        resend_s = math.inf if run in self._ever_named else queue.RESEND_AFTER_S
        self._sign_due = time.monotonic() + min(resend_s, SIGN_OF_LIFE_S)
        self._named = run
        self._ever_named.add(run)

    def _send_part(self, message: Message) -> None:
        spoken = self._speak_watched and message.is_alert and time.monotonic() >= self._speech_due
        severity = mavlink.MAV_SEVERITY_NOTICE if spoken else mavlink.MAV_SEVERITY_INFO
        if not self._send_text(message.texts[self._parts_sent], severity):
            return
        if spoken:
            self._speech_due = time.monotonic() + SPOKEN_EVERY_S
        self._parts_sent += 1
        if self._parts_sent == len(message.texts):
            with self._lock:
                self._briefs_sent += message.finding is None
                self._findings_sent += message.finding is not None and not message.is_resend
                self._current, self._parts_sent = None, 0

    def _send_text(self, text: str, severity: int) -> bool:
        size = statustext.packet_bytes(text)
        return self._send(size, lambda: self._port.send_text(severity, text))

    def _send(self, size: int, send: Callable[[], None]) -> bool:
        """Wait for the budget, then send. Returns False if it was stopped meanwhile."""
        if self.stopped.wait(max(0.0, self._limiter.free_at(size) - time.monotonic())):
            return False
        send()
        self._limiter.spend(size, time.monotonic())
        self._bytes_sent += size
        self.mark_up()
        return True
