"""The one loop that keeps a link going, at either of its ends."""

import logging
import threading
from abc import ABC, abstractmethod

from uav_change_caption.store.database import LogError

logger = logging.getLogger(__name__)

RETRY_S = 1.0


class Reconnecting(ABC):
    """`run` repeats `step` until `stop`. After one of `errors` it disconnects and retries."""

    errors: tuple[type[Exception], ...] = (OSError, LogError)

    def __init__(self, name: str) -> None:
        self.name = name
        self.fault = ""
        self.is_refused = False
        self.stopped = threading.Event()

    @property
    def warning(self) -> str:
        return ""

    @abstractmethod
    def step(self) -> None:
        """Connect if need be, and do some work. Call `mark_up` when that succeeds."""

    def disconnect(self) -> None:  # noqa: B027
        """Close whatever `step` leaves open."""

    def explain(self, error: Exception) -> tuple[str, bool]:
        """Return the fault in words, and whether the settings are to blame."""
        return str(error) or "no answer", False

    def mark_up(self) -> None:
        if self.fault:
            logger.info("%s is up", self.name)
        self.fault, self.is_refused = "", False

    def run(self) -> None:
        while not self.stopped.is_set():
            try:
                self.step()
            except self.errors as error:
                fault, self.is_refused = self.explain(error)
                if fault != self.fault:
                    logger.warning("%s is down: %s; retrying", self.name, fault)
                self.fault = fault
                self.disconnect()
                self.stopped.wait(RETRY_S)
        self.disconnect()

    def stop(self) -> None:
        self.stopped.set()
