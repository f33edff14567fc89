"""What bags, videos and photo folders have in common."""

import logging
import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from uav_change_caption.errors import InputError
from uav_change_caption.vision.frame import Frame
from uav_change_caption.vision.sizes import MinSize

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Span:
    """The part to replay, in seconds from a recording's beginning. The end is left out."""

    start: float = 0.0
    end: float = math.inf

    def __post_init__(self) -> None:
        if not 0 <= self.start < math.inf:
            raise InputError(f"start must be 0 or more seconds, not {self.start:g}")
        if not self.end > self.start:
            raise InputError(f"end ({self.end:g} s) must be after start ({self.start:g} s)")

    def __contains__(self, seconds: float) -> bool:
        return self.start <= seconds < self.end

    def __str__(self) -> str:
        until = "on" if self.end == math.inf else f"to {self.end:g} s"
        return f"from {self.start:g} s {until}"

    @property
    def is_whole(self) -> bool:
        return self == Span()


class Recording(ABC):
    """Frames in time order, read as they are needed. Each iteration starts afresh.

    What cannot be read is logged, counted and passed over. Only a recording with no readable
    frame at all raises InputError.
    """

    def __init__(self, path: Path, span: Span) -> None:
        self.path = path
        self.span = span
        self.min_size: MinSize | None = None  # with one, large JPEGs are decoded smaller
        self.total: int | None = None  # frames expected, where that is known
        self.read = 0  # frames given by this iteration
        self.skipped = 0  # frames and files that it could not read
        self.cut_short = False  # whether it met damage that lost a part of the recording
        self._first_fault: str | None = None

    def __iter__(self) -> Iterator[Frame]:
        self.read = self.skipped = 0
        self._first_fault = None
        for frame in self._frames():
            self.read += 1
            yield frame
        if self.read:
            return
        if self._first_fault:
            raise InputError(f"{self.path}: no frame can be read: {self._first_fault}")
        where = "" if self.span.is_whole else f" {self.span}"
        raise InputError(f"{self.path}: has no frames{where}")

    @abstractmethod
    def _frames(self) -> Iterator[Frame]: ...

    def _skip(self, fault: str, *, throttled: bool = True) -> None:
        """Count what is unreadable. Throttled, it warns of the first 3, the 10th, the 100th..."""
        self.skipped += 1
        self._first_fault = self._first_fault or fault
        if not throttled or self.skipped <= 3:
            logger.warning("skipped %s", fault)
        elif str(self.skipped).rstrip("0") == "1":
            logger.warning("skipped %s (%d so far)", fault, self.skipped)

    def _note_damage(self, file: Path, cause: object) -> None:
        self.cut_short = True
        self._first_fault = self._first_fault or f"{file.name} is cut short or damaged ({cause})"
        logger.warning("%s is cut short or damaged (%s); using what can be read", file, cause)
