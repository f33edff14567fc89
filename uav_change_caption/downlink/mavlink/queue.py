"""What waits for the radio, and when the byte budget lets it go."""

import math
from collections import deque
from dataclasses import dataclass, replace

from uav_change_caption.caption import REVISIT, Caption
from uav_change_caption.downlink.link import RunName
from uav_change_caption.downlink.mavlink import statustext
from uav_change_caption.downlink.priority import SIGHTINGS, Priority, WatchList
from uav_change_caption.language.changes import UNCOMPARED_BRIEF
from uav_change_caption.store.records import is_quiet_revisit

MAX_BRIEFS = 32
MAX_FINDINGS = 256
ROUTINE_STALE_S = 20.0
REPEAT_WITHIN_S = 10.0
RESEND_AFTER_S = 3.0  # radios lose packets in bursts
QUIET_REVISIT_EVERY_S = 30.0


@dataclass(frozen=True, eq=False)
class Message:
    """A brief, or a finding's line."""

    priority: Priority
    due: float
    run: RunName
    texts: tuple[str, ...]
    finding: int | None = None
    is_resend: bool = False

    @property
    def is_alert(self) -> bool:
        is_watched = self.priority in (Priority.WATCHED_FINDING, Priority.WATCHED)
        return is_watched and not self.is_resend


class SendQueue:
    """Not thread-safe.

    A live queue is bounded and drops routine captions that have gone stale. One for a finished
    file keeps them all, as there is no newer news to make room for.
    """

    def __init__(self, watch: WatchList, is_live: bool) -> None:
        self.dropped = 0
        self.repeats = 0
        self.last_seq: dict[RunName, int] = {}
        self._watch = watch
        self._is_live = is_live
        self._briefs: list[Message] = []
        self._findings: list[Message] = []
        self._previous: tuple[tuple, float] | None = None
        self._revisits: dict[tuple[RunName, bool], float] = {}  # when, by whether it compared

    def __len__(self) -> int:
        return len(self._briefs) + len(self._findings)

    def put(self, caption: Caption, now: float) -> None:
        run = (caption.aircraft, caption.run)
        self.last_seq[run] = max(caption.seq, self.last_seq.get(run, 0))
        priority = self._watch.priority(caption)
        is_repeat = self._is_repeated_revisit if caption.trigger == REVISIT else self._is_repeat
        at = now if caption.after.stamp is None else caption.after.stamp
        if is_repeat(caption, at) and priority >= Priority.NOTABLE:
            self.repeats += 1
            return
        texts = statustext.split(caption.seq, self._watch.brief(caption))
        self._briefs.append(Message(priority, now, run, tuple(texts)))
        for finding in caption.findings:
            rank = self._watch.finding_priority(finding, caption.trigger == REVISIT)
            line = statustext.format_finding(finding)
            self._findings.append(Message(rank, now, run, (line,), finding.id))
        for waiting, most in ((self._briefs, MAX_BRIEFS), (self._findings, MAX_FINDINGS)):
            while self._is_live and len(waiting) > most:
                waiting.remove(max(waiting, key=_rank))
                self.dropped += 1

    def take(self, now: float) -> Message | None:
        """Return the most important message that is due. A finding's line comes twice."""
        if self._is_live:
            fresh = [brief for brief in self._briefs if not _is_stale(brief, now)]
            self.dropped += len(self._briefs) - len(fresh)
            self._briefs = fresh
        # Each thing's lines keep their order, so that a resent sighting never follows its "gone".
        heads = {(line.run, line.finding): line for line in reversed(self._findings)}
        lines = [line for line in self._findings if heads[line.run, line.finding] is line]
        message = min((m for m in lines + self._briefs if m.due <= now), key=_rank, default=None)
        if message is None:
            return None
        if message.finding is None:
            self._briefs.remove(message)
        elif message.is_resend:
            self._findings.remove(message)
        else:
            resend = replace(message, due=now + RESEND_AFTER_S, is_resend=True)
            self._findings[self._findings.index(message)] = resend
        return message

    def _is_repeat(self, caption: Caption, at: float) -> bool:
        """Whether the last brief said the same. Two cars have the same brief, and are two."""
        has_things = bool(caption.findings) or any(
            claim.event in SIGHTINGS and (claim.subject in statustext.THINGS or claim.count)
            for claim in caption.claims
        )
        said = (caption.aircraft, caption.run, caption.brief, has_things and caption.seq)
        previous = self._previous
        if previous and previous[0] == said and 0 <= at - previous[1] < REPEAT_WITHIN_S:
            return True
        self._previous = (said, at)
        return False

    def _is_repeated_revisit(self, caption: Caption, at: float) -> bool:
        """Each keyframe has one, so few go. "Not compared" always does after a comparison."""
        run, is_compared = (caption.aircraft, caption.run), caption.brief != UNCOMPARED_BRIEF
        since_s = at - self._revisits.get((run, is_compared), -math.inf)
        if is_quiet_revisit(caption) and 0 <= since_s < QUIET_REVISIT_EVERY_S:
            return True
        self._revisits.pop((run, False), None)
        self._revisits[run, is_compared] = at
        return False


def _rank(message: Message) -> tuple[int, bool]:
    """A resend waits for every new finding, and for watched briefs."""
    if message.is_resend:
        return max(message.priority, Priority.WATCHED), True
    return message.priority, False


def _is_stale(brief: Message, now: float) -> bool:
    return brief.priority == Priority.ROUTINE and now - brief.due > ROUTINE_STALE_S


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
