"""A flight's captions, as the reports and exports take them."""

import unicodedata
from dataclasses import dataclass
from datetime import datetime, timedelta

from uav_change_caption.caption import Caption, KeyframeInfo
from uav_change_caption.errors import InputError
from uav_change_caption.store.database import CaptionLog, Run

LAST_RUN = "last"

PairName = tuple[str, str]


@dataclass(frozen=True)
class Flight:
    """Captions run by run, in the order in which they were made, and the log of their pictures."""

    name: str
    captions: list[Caption]
    log: CaptionLog

    @classmethod
    def of(cls, name: str, log: CaptionLog, run: str | None = None) -> "Flight":
        """`run` picks one run of the log, by its name or as LAST_RUN."""
        entries = sorted(log.all_entries(), key=lambda entry: entry.made)
        runs: dict[Run, list[Caption]] = {}
        for entry in entries:
            runs.setdefault(Run.of(entry.caption), []).append(entry.caption)
        wanted = entries[-1].caption.run if run == LAST_RUN and entries else run
        chosen = [captions for key, captions in runs.items() if wanted in (None, key.run)]
        if run and not chosen:
            names = ", ".join(key.run for key in runs)
            raise InputError(f"{name}: has no run '{run}'; its runs are {names}")
        captions = [c for captions in chosen for c in sorted(captions, key=lambda c: c.seq)]
        return cls(name, captions, log)

    def runs(self) -> dict[Run, list[Caption]]:
        runs: dict[Run, list[Caption]] = {}
        for caption in self.captions:
            runs.setdefault(Run.of(caption), []).append(caption)
        return runs

    def by_pair(self) -> dict[PairName, Caption]:
        """Raises InputError if two runs captioned the same frames."""
        found: dict[PairName, Caption] = {}
        for caption in self.captions:
            first = found.setdefault(pair_name(caption), caption)
            if first.run != caption.run:
                raise InputError(
                    f"{self.name}: runs {first.run} and {caption.run} caption the same frames; "
                    "choose one with --run"
                )
        return found

    def picture(self, caption: Caption, keyframe: KeyframeInfo) -> bytes | None:
        return self.log.picture(Run.of(caption), keyframe.id)


def frame_name(keyframe: KeyframeInfo) -> str:
    """Name a frame so that a live run and every replay of its recording agree."""
    is_numbered = keyframe.source is None or keyframe.source.startswith("#")
    if is_numbered and keyframe.stamp is not None:
        return f"t={keyframe.stamp:.3f}"
    name = printable(keyframe.source or f"keyframe {keyframe.id}").strip()
    return unicodedata.normalize("NFC", name)  # macOS spells accents its own way


def pair_name(caption: Caption) -> PairName:
    return frame_name(caption.before), frame_name(caption.after)


def place_of(caption: Caption) -> tuple[float, float] | None:
    """Return the latitude and longitude, if the caption has ones that are on Earth."""
    position = caption.position
    if position is None or position.latitude is None or position.longitude is None:
        return None
    is_on_earth = abs(position.latitude) <= 90 and abs(position.longitude) <= 180
    return (position.latitude, position.longitude) if is_on_earth else None


def capture_time(caption: Caption) -> str:
    """Return ISO 8601 on a clock that has dates, and otherwise seconds."""
    stamp = caption.after.stamp
    if stamp is None:
        return ""
    if caption.clock not in ("utc", "local") or not 0 <= stamp < 1e11:
        return f"{stamp:.1f} s"
    moment = datetime(1970, 1, 1) + timedelta(seconds=stamp)
    return moment.isoformat(timespec="seconds") + ("Z" if caption.clock == "utc" else "")


def printable(text: str) -> str:
    """A file's name need not be valid Unicode, but what we write must be."""
    return text.encode(errors="backslashreplace").decode().replace("\0", " ")
