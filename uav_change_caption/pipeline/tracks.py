"""One thing, followed from look to look, and how detections are assigned to such tracks."""

import math
from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from uav_change_caption.caption import Box, Detection, Location
from uav_change_caption.geo.geodesy import fuse
from uav_change_caption.language.grammar import PERSON
from uav_change_caption.vision.appearance import paint, tint
from uav_change_caption.vision.frame import Image

HISTORY = 8  # sightings that a track's confidence and its place rest on
MAX_TINT = 28.0  # in Lab; things further apart than this are not the same
MAX_SIZE_RATIO = 2.5
UNTOLD_COST = 0.4  # so that a mere candidate does not take a known thing's detection


def log_odds(chance: float) -> float:
    chance = min(max(chance, 1e-3), 1 - 1e-3)
    return math.log(chance / (1 - chance))


def frame_scale(image: Image) -> np.ndarray:
    """Turns fractions of the width and height into shares of the long side."""
    return np.array(image.shape[1::-1]) / max(image.shape[:2])


@dataclass(eq=False)
class Report:
    """What was said of a thing. The members of a group share one."""

    id: int
    count: int
    located: bool


@dataclass(eq=False)
class Track:
    """Points are fractions of the latest look's frame, and lengths are shares of its long side."""

    subject: str
    centre: np.ndarray
    extent: np.ndarray  # width and height, as fractions
    size: float  # the longer of them, as a length
    tint: np.ndarray
    confidences: deque[float]  # at each look; a miss counts too, until it is reported
    seen_at: float = 0.0
    missed: bool = False  # at the latest look
    slack: float = 0.0  # how far off `centre` may be
    arrival: str = "present"  # the event by which it came
    report: Report | None = None
    paints: Counter[str | None] = field(default_factory=Counter)
    locations: deque[Location] = field(default_factory=lambda: deque(maxlen=HISTORY))

    moving: bool | None = None
    velocity: np.ndarray = field(default_factory=lambda: np.zeros(2))  # against the ground
    creep: list[np.ndarray] = field(default_factory=list)  # its last steps, if all one way
    still_s: float = 0.0
    was_parked: bool = False
    told_moving: bool = False
    vacant_looks: int = 0  # since its spot stopped looking like it
    departure: str | None = None  # leaves or disappears

    @classmethod
    def of(cls, detection: Detection, image: Image) -> "Track":
        start, end = np.reshape(detection.box, (2, 2))
        size = max(float(((end - start) * frame_scale(image)).max()), 1e-3)
        history = deque([detection.confidence], HISTORY)
        colour = tint(image, detection.box)
        return cls(detection.subject, (start + end) / 2, end - start, size, colour, history)

    @property
    def box(self) -> Box:
        corners = np.clip([self.centre - self.extent / 2, self.centre + self.extent / 2], 0, 1)
        x0, y0, x1, y1 = corners.round(4).ravel().tolist()
        return x0, y0, x1, y1

    @property
    def confidence(self) -> float:
        return max(self.confidences)

    @property
    def colour(self) -> str | None:
        return self.paints.most_common(1)[0][0] if self.paints else None

    @property
    def location(self) -> Location | None:
        if not self.locations:
            return None
        return self.locations[-1] if self.moving else fuse(self.locations)

    def see_paint(self, image: Image) -> None:
        # A person is too small for white or black to be told from a glint or a shadow.
        self.paints[paint(image, self.box, neutral=self.subject != PERSON)] += 1

    def absorb(self, newer: "Track") -> None:
        """Take a later sighting of the same thing."""
        self.centre, self.extent, self.size = newer.centre, newer.extent, newer.size
        self.tint = (self.tint + newer.tint) / 2
        self.confidences.extend(newer.confidences)
        self.locations.extend(newer.locations)
        self.seen_at, self.missed, self.slack, self.vacant_looks = newer.seen_at, False, 0.0, 0


def assign(
    known: Sequence[Track],
    fresh: Sequence[Track],
    distances: np.ndarray,
    max_tint: float = MAX_TINT,
) -> dict[Track, Track]:
    """Return the fresh sighting of each known thing that has one, the likeliest first.

    `distances` is (known, fresh), scaled so that over 1 is too far.
    """
    if not (known and fresh):
        return {}

    def table(name: str) -> tuple[np.ndarray, np.ndarray]:
        ours, theirs = (np.array([getattr(t, name) for t in each]) for each in (known, fresh))
        return ours[:, None], theirs[None]

    tints = np.linalg.norm(np.subtract(*table("tint")), axis=-1) / max_tint
    ratios = np.abs(np.log(np.divide(*table("size")))) / math.log(MAX_SIZE_RATIO)
    possible = np.equal(*table("subject")) & (distances <= 1) & (tints <= 1) & (ratios <= 1)
    untold = np.array([track.report is None for track in known])[:, None]
    doubt = 1 - np.array([track.confidence for track in fresh])
    costs = distances + (tints + ratios + doubt) / 2 + UNTOLD_COST * untold
    matches: dict[Track, Track] = {}
    taken = set()
    for row, column in np.argwhere(possible)[np.argsort(costs[possible], kind="stable")].tolist():
        if known[row] not in matches and column not in taken:
            matches[known[row]] = fresh[column]
            taken.add(column)
    return matches


def separations(points: np.ndarray, tracks: Sequence[Track], scale: np.ndarray) -> np.ndarray:
    """Return the length from each of (..., 2) points to each track: (..., tracks)."""
    return np.asarray(np.linalg.norm((points[..., None, :] - centres(tracks)) * scale, axis=-1))


def centres(tracks: Sequence[Track]) -> np.ndarray:
    return np.array([track.centre for track in tracks]).reshape(-1, 2)


def sizes(tracks: Sequence[Track]) -> np.ndarray:
    return np.array([track.size for track in tracks])
