"""Sends briefs over MAVLink within a byte budget, the most notable first."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from pymavlink.dialects.v20 import common as mavlink

from uav_change_caption.caption import Caption
from uav_change_caption.downlink.mavlink import statustext
from uav_change_caption.downlink.mavlink.transport import Transport
from uav_change_caption.downlink.priority import Priority, WatchList
from uav_change_caption.store.database import Run

logger = logging.getLogger(__name__)

HEARTBEAT_BYTES = 21
HEARTBEAT_SHARE = 0.25  # of the budget, at most
MAX_WAITING = 32
ROUTINE_STALE_S = 20.0
REPEAT_WITHIN_S = 10.0
SIGN_OF_LIFE_S = 30.0
SPOKEN_EVERY_S = 10.0
RETRY_S = 1.0


class Port(Protocol):
    """Where texts go. Its methods raise OSError while the link is down."""

    name: str
    sends_heartbeats: bool

    def send_text(self, severity: int, text: str) -> None: ...
    def send_heartbeat(self) -> None: ...
    def close(self) -> None: ...


class TransportPort:
    """A direct MAVLink 2 link. It can send texts and heartbeats, and nothing else."""

    sends_heartbeats = True

    def __init__(self, wire: Transport, system_id: int, component_id: int) -> None:
        self.name = wire.address
        self._wire = wire
        self._mavlink = mavlink.MAVLink(wire, system_id, component_id)

    def send_text(self, severity: int, text: str) -> None:
        self._drain()
        self._mavlink.statustext_send(severity, text.encode("ascii"))

    def send_heartbeat(self) -> None:
        self._drain()
        kind, autopilot = mavlink.MAV_TYPE_ONBOARD_CONTROLLER, mavlink.MAV_AUTOPILOT_INVALID
        self._mavlink.heartbeat_send(kind, autopilot, 0, 0, mavlink.MAV_STATE_ACTIVE)

    def _drain(self) -> None:
        """Throw away the vehicle's telemetry. Reading is also what shows a closed connection."""
        for _ in range(1000):
            if not self._wire.read(0):
                return

    def close(self) -> None:
        self._wire.close()


class RateLimiter:
    """Holds both the running average and every single second to a rate, with no saving up.

    A packet that is larger than a second's worth goes alone, after the time that it costs.
    """

    WINDOW_S = 1.1  # a little over a second, so that the link's jitter cannot crowd one

    def __init__(self, bytes_per_s: float, now: float) -> None:
        self._rate = bytes_per_s
        self._last_at = now
        self._recent: deque[tuple[float, int]] = deque()

    def free_at(self, size: int) -> float:
        """Return the earliest time at which `size` bytes may go."""
        free_at = self._last_at + size / self._rate
        total = size
        for sent_at, sent in reversed(self._recent):
            total += sent
            if total > self._rate:
                return max(free_at, sent_at + self.WINDOW_S)
        return free_at

    def spend(self, size: int, now: float) -> None:
        self._last_at = now
        self._recent.append((now, size))
        while self._recent[0][0] < now - self.WINDOW_S:
            self._recent.popleft()


@dataclass(eq=False)
class _Waiting:
    priority: Priority
    since: float
    parts: list[str]


class SendQueue:
    """The briefs that wait for the radio. Not thread-safe.

    A live outbox is bounded and drops routine captions that have gone stale. One for a
    finished file keeps them all, as there is no newer news to make room for.
    """

    def __init__(self, watch: WatchList, live: bool) -> None:
        self.dropped = 0
        self.repeats = 0
        self.last_seq: int | None = None
        self._watch = watch
        self._live = live
        self._queues: dict[Priority, deque[_Waiting]] = {rank: deque() for rank in Priority}
        self._previous: tuple[Run, str, float] | None = None

    def __len__(self) -> int:
        return sum(len(queue) for queue in self._queues.values())

    def put(self, caption: Caption, now: float) -> None:
        self.last_seq = caption.seq
        priority = self._watch.priority(caption)
        if self._is_repeat(caption, now) and priority >= Priority.NOTABLE:
            self.repeats += 1
            return
        parts = statustext.worded(caption.seq, self._watch.brief(caption))
        self._queues[priority].append(_Waiting(priority, now, parts))
        if self._live and len(self) > MAX_WAITING:
            next(queue for queue in reversed(self._queues.values()) if queue).popleft()
            self.dropped += 1

    def take(self, now: float) -> _Waiting | None:
        routine = self._queues[Priority.ROUTINE]
        while self._live and routine and now - routine[0].since > ROUTINE_STALE_S:
            routine.popleft()
            self.dropped += 1
        return next((queue.popleft() for queue in self._queues.values() if queue), None)

    def _is_repeat(self, caption: Caption, now: float) -> bool:
        at = now if caption.after.stamp is None else caption.after.stamp
        said = (Run.of(caption), caption.brief)
        previous = self._previous
        if previous and previous[:2] == said and 0 <= at - previous[2] < REPEAT_WITHIN_S:
            return True
        self._previous = (*said, at)
        return False


class Radio:
    """`run` sends until `stop`; other threads may `put`. All its times are monotonic."""

    def __init__(
        self,
        port: Port,
        outbox: SendQueue,
        bytes_per_s: float,
        speak_watched: bool,
        health: Callable[[], str],
    ) -> None:
        self.sent = 0
        self.sent_bytes = 0
        self.fault = ""  # why the link is down
        self.outbox = outbox
        self._port = port
        self._speak_watched = speak_watched
        self._health = health
        self._lock = threading.Lock()
        self._stopped = threading.Event()
        self._current: _Waiting | None = None
        now = time.monotonic()
        self._budget = RateLimiter(bytes_per_s, now)
        self._heartbeat_every_s = max(1.0, HEARTBEAT_BYTES / (bytes_per_s * HEARTBEAT_SHARE))
        self._heartbeat_due = self._speech_due = now
        self._sign_due = now + SIGN_OF_LIFE_S

    def put(self, caption: Caption) -> None:
        with self._lock:
            self.outbox.put(caption, time.monotonic())

    @property
    def waiting(self) -> int:
        with self._lock:
            return len(self.outbox) + (self._current is not None)

    def stop(self) -> None:
        self._stopped.set()

    def run(self) -> None:
        while not self._stopped.is_set():
            try:
                self._send_next()
            except OSError as error:
                if not self.fault:
                    logger.warning("MAVLink %s is down (%s); trying on", self._port.name, error)
                self.fault = str(error) or type(error).__name__
                self._port.close()
                self._stopped.wait(RETRY_S)
        self._port.close()

    def _send_next(self) -> None:
        if self._port.sends_heartbeats and time.monotonic() >= self._heartbeat_due:
            self._send(HEARTBEAT_BYTES, self._port.send_heartbeat)
            self._heartbeat_due = time.monotonic() + self._heartbeat_every_s
        if self._current is None and time.monotonic() >= self._sign_due:
            for text in self._sign_of_life():
                self._send_text(text, mavlink.MAV_SEVERITY_INFO)
            self._sign_due = time.monotonic() + SIGN_OF_LIFE_S
        with self._lock:
            current = self._current = self._current or self.outbox.take(time.monotonic())
        if current is None:
            self._stopped.wait(0.05)
            return
        spoken = (
            self._speak_watched
            and current.priority == Priority.WATCHED
            and time.monotonic() >= self._speech_due
        )
        severity = mavlink.MAV_SEVERITY_NOTICE if spoken else mavlink.MAV_SEVERITY_INFO
        if not self._send_text(current.parts[0], severity):
            return
        if spoken:
            self._speech_due = time.monotonic() + SPOKEN_EVERY_S
        del current.parts[0]  # only now, so that a part that failed goes again
        if not current.parts:
            self.sent += 1
            self._current = None

    def _sign_of_life(self) -> list[str]:
        last = "none yet" if self.outbox.last_seq is None else f"last {self.outbox.last_seq}"
        skipped = self.outbox.dropped + self.outbox.repeats
        return statustext.worded(statustext.ALIVE, f"{self._health()}, {last}, {skipped} skipped")

    def _send_text(self, text: str, severity: int) -> bool:
        size = statustext.packet_bytes(text)
        return self._send(size, lambda: self._port.send_text(severity, text))

    def _send(self, size: int, send: Callable[[], None]) -> bool:
        """Wait for the budget, then send. Returns False if it was stopped meanwhile."""
        if self._stopped.wait(max(0.0, self._budget.free_at(size) - time.monotonic())):
            return False
        send()
        self._budget.spend(size, time.monotonic())
        self.sent_bytes += size
        if self.fault:
            logger.info("MAVLink %s is up", self._port.name)
        self.fault = ""
        return True
