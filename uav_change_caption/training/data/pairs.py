"""Pairs of pictures with captions that people wrote, whichever file they came from."""

import logging
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from uav_change_caption.errors import InputError
from uav_change_caption.language.vocabulary import words_of
from uav_change_caption.training.data.examples import Text

SPLITS = {"train": "train", "val": "val", "valid": "val", "validation": "val", "test": "test"}
VALIDATION_SHARE = 0.1
UNCHANGED = "unchanged"  # the kind of a pair in which nothing changed
MAX_NAMED = 10

log = logging.getLogger(__name__)


@dataclass
class CaptionedPair:
    id: str
    origin: str  # its file and row, for messages
    before: Path
    after: Path
    split: str
    forward: list[Text] = field(default_factory=list)  # as written: a benchmark's may be blank
    reverse: list[Text] = field(default_factory=list)
    kind: str = ""  # the type of change, where the data tell it
    species: tuple[str, str] = ("", "")  # the class of each picture, likewise
    scene: str = ""  # shared by pairs of one scene, of which a batch takes only one
    stand_in: tuple[Path, Path] | None = None  # two more pictures that it may be trained on

    @property
    def pictures(self) -> tuple[Path, ...]:
        return (self.before, self.after, *(self.stand_in or ()))


def is_blank(caption: str) -> bool:
    return not any(word not in ".," for word in words_of(caption))


def format_faults(faults: Sequence[str]) -> str:
    """Word the first few faults, one a line."""
    more = [f"and {len(faults) - MAX_NAMED:,} more"] if len(faults) > MAX_NAMED else []
    return "\n  ".join([*faults[:MAX_NAMED], *more])


def refuse(faults: Sequence[str]) -> None:
    """Name the faults at once, so that they can be mended at once."""
    if faults:
        raise InputError(format_faults(faults))


def faults_of(pairs: Iterable[CaptionedPair]) -> list[str]:
    """Return each duplicate id and each missing picture."""
    faults = []
    origins: dict[str, str] = {}
    seen: set[Path] = set()
    for pair in pairs:
        if pair.id in origins:
            faults.append(f"{pair.origin}: the id '{pair.id}' is taken by {origins[pair.id]}")
        origins.setdefault(pair.id, pair.origin)
        for picture in pair.pictures:
            # Unlike Path's method, this never raises on a name that is odd or too long.
            if picture not in seen and not os.path.isfile(picture):  # noqa: PTH113
                faults.append(f"{pair.origin}: there is no picture {picture}")
            seen.add(picture)
    return faults


def in_split(pairs: Iterable[CaptionedPair], split: str) -> list[CaptionedPair]:
    return [pair for pair in pairs if pair.split == split]


def ensure_validation(pairs: list[CaptionedPair], origin: Path) -> None:
    """Where there is no val split, make one of the last pairs: neighbours may share a frame."""
    training = in_split(pairs, "train")
    if not in_split(pairs, "val") and (count := int(VALIDATION_SHARE * len(training))):
        log.info("%s has no val split, so its last %d training pairs validate", origin, count)
        for pair in training[-count:]:
            pair.split = "val"
