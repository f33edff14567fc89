"""The caption record. docs/captions.md gives the meaning of each field."""

import json
from dataclasses import asdict, dataclass, field

from pydantic import ConfigDict, with_config

from uav_change_caption.errors import InputError
from uav_change_caption.validation import validate

SCHEMA = 1
REVISIT = "revisit"  # the trigger of a comparison with an earlier visit, and its brief's heading
COMPARED_SHARE = 0.5  # of a keyframe; with less, the radio and the maps call it not compared

Box = tuple[float, float, float, float]
"""x0, y0, x1, y1, as fractions of a frame."""


@dataclass(frozen=True)
class KeyframeInfo:
    """Which frame: its number in the run, its capture time in seconds, and its name."""

    id: int
    stamp: float | None
    source: str | None
    run: str | None = None  # only of an earlier flight's frame


@dataclass(frozen=True)
class Motion:
    """Where the after frame lies in the before frame. Right, down and clockwise are positive."""

    shift_x: float
    shift_y: float
    rotation_deg: float
    zoom: float
    overlap: float


@dataclass(frozen=True)
class Claim:
    """One thing that the text says: a subject, and what happened to it."""

    subject: str
    event: str  # enters, leaves, appears, disappears, moves or present
    confidence: float | None = None
    count: int | None = None
    boxes: tuple[Box, ...] = ()


@dataclass(frozen=True)
class Position:
    """Where the aircraft was, and where the top of the picture pointed."""

    latitude: float | None = None
    longitude: float | None = None
    altitude_m: float | None = None
    datum: str | None = None  # ellipsoid, sea or takeoff
    heading_deg: float | None = None
    # Beside an altitude in another datum. Positions that were equal without it still are.
    above_takeoff_m: float | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Location:
    """A thing's own place on the ground. It lies within `error_m` nine times in ten."""

    latitude: float
    longitude: float
    error_m: float


@dataclass(frozen=True)
class Detection:
    """A thing in one picture. One that is not `reported` is a candidate, under the threshold."""

    subject: str
    confidence: float
    box: Box
    reported: bool = True
    location: Location | None = None


@dataclass(frozen=True, kw_only=True)
class Finding:
    """News of one thing, or of a group. It keeps its `id` for the run."""

    id: int
    subject: str
    event: str  # as a claim's
    confidence: float | None = None
    count: int = 1
    keyframe: int | None = None  # the id of the keyframe that `box` lies in
    box: Box | None = None
    colour: str | None = None
    moving: bool | None = None
    location: Location | None = None


@with_config(ConfigDict(allow_inf_nan=False))
@dataclass(frozen=True, kw_only=True)
class Caption:
    """What changed between two keyframes. What is unknown is None.

    The fields with a fixed set of values are plain strings, so that a record from a later
    release, with values that this one does not know, still reads.
    """

    schema: int = SCHEMA
    aircraft: str
    camera: str
    run: str
    seq: int
    trigger: str  # start, viewpoint, finding, change, request, pair or revisit
    status: str  # ok, lost, unfamiliar, unusable or ungrounded
    clock: str | None = None  # utc, local or relative
    before: KeyframeInfo
    after: KeyframeInfo
    text: str
    brief: str
    motion: Motion | None = None
    claims: tuple[Claim, ...] = ()
    position: Position | None = None
    model: str | None = None
    latency_ms: float | None = None
    findings: tuple[Finding, ...] = ()
    description: str | None = None
    footprint: tuple[tuple[float, float], ...] | None = None  # corners: latitude, longitude
    compared: float | None = None  # in a revisit, how much of the after frame

    def side_of(self, finding: Finding) -> str:
        """Return "before" or "after": the keyframe that the finding's box lies in."""
        if self.before.run and self.before.id == self.after.id:  # two flights' ids may be the same
            return "before" if finding.event == "disappears" else "after"
        return "before" if self.after.id != finding.keyframe == self.before.id else "after"

    def to_json(self) -> str:
        """Return the record as one line of ASCII JSON."""
        return json.dumps(asdict(self), allow_nan=False)

    @classmethod
    def from_json(cls, line: str | bytes) -> "Caption":
        """Read a record, ignoring unknown fields. Raises InputError if it is not one."""
        try:
            data = json.loads(line)
        except (ValueError, RecursionError) as error:
            raise InputError(f"not a caption record: {error}") from error
        return validate(cls, data, "not a caption record", InputError)
