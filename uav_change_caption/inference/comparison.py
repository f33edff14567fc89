"""Sets each of two encoded frames against the other. Flight and training both come through here."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from uav_change_caption.inference.manifest import SKY, Calibration, Perception, Subject
from uav_change_caption.language.sentences import COLOURS, NUMBERS
from uav_change_caption.vision.geometry import Grid, Warp
from uav_change_caption.vision.masks import counterparts, unit, vote
from uav_change_caption.vision.patches import Patches, grown

# A frame's two regions: ground that only it sees, and what differs on ground that both see.
OWN, CHANGED = REGIONS = ("own", "changed")
EVENTS = {  # each event's frame and region
    "appears": ("after", CHANGED),
    "disappears": ("before", CHANGED),
    "enters": ("after", OWN),
    "present": ("after", OWN),
    "leaves": ("before", OWN),
}
LEAST_CHANGE_OVERLAP = 0.75  # from further apart, parallax hides and shows things
NO_EVIDENCE = -20.0


@dataclass(frozen=True, eq=False)
class Encoded:
    """One frame's patches. Each array is (rows, columns, ...) and lies upright."""

    patches: np.ndarray  # the backbone's features
    evidence: np.ndarray | None = None  # log-odds of each subject
    coloured: np.ndarray | None = None  # see vision.patches.coloured_patches
    strangeness: float = 0.0  # above 1, it is unlike the training pictures

    @property
    def grid(self) -> Grid:
        return self.patches.shape[0], self.patches.shape[1]

    @cached_property
    def directions(self) -> np.ndarray:
        return unit(self.patches)


@dataclass(frozen=True, eq=False)
class Finding:
    """What the evidence says of one subject in one region."""

    confidence: float
    patches: Patches
    count: int | None
    colours: list[str]


@dataclass(frozen=True, eq=False)
class Side:
    """One frame, set against the other."""

    alignment: "Alignment"
    evidence: np.ndarray  # (tokens, channels); it joins the frame's pooled features
    common: np.ndarray  # (tokens,): DALT's mask
    findings: dict[tuple[str, str], Finding]  # by subject and region
    channels: dict[tuple[str, str], slice]  # each finding's part of `evidence`

    def stressing(self, chosen: Iterable[tuple[str, str]]) -> "Side":
        """Return this side with the evidence of the `chosen` findings alone, given as certain."""
        evidence = np.zeros_like(self.evidence)
        for channels in map(self.channels.__getitem__, chosen):
            evidence[:, channels] = self.evidence[:, channels]
            evidence[:, channels.start] = evidence[:, channels.start] > 0
        return replace(self, evidence=evidence)


class Alignment:
    """Each patch of `frame` with its counterpart in `other`, which `warp` maps it to."""

    def __init__(self, frame: Encoded, other: Encoded, warp: Warp | None) -> None:
        self.frame, self.other = frame, other
        self.covered = np.zeros(frame.grid, bool)
        self.similarity = np.zeros(frame.grid, np.float32)
        self.watched = self.covered
        if warp is not None:
            self._rows, self._columns, self.covered = counterparts(warp, other.grid, frame.grid)
            theirs = other.directions[self._rows, self._columns]
            self.similarity[self.covered] = np.einsum(
                "nc,nc->n", frame.directions[self.covered], theirs
            )
            if self.shows_change(warp):
                self.watched = ~grown(~np.pad(self.covered, 1))[1:-1, 1:-1]
        self.own = own_ground(self.covered)

    @staticmethod
    def shows_change(warp: Warp) -> bool:
        return min(warp.motion.overlap, warp.inverse().motion.overlap) >= LEAST_CHANGE_OVERLAP

    def across(self, values: np.ndarray, fill: float) -> np.ndarray:
        """Move a (rows, columns) map of the other frame onto this frame's patches."""
        moved = np.full(self.frame.grid, fill, np.float32)
        if self.covered.any():
            moved[self.covered] = values[self._rows, self._columns]
        return moved


def own_ground(covered: np.ndarray) -> np.ndarray:
    """Return the patches that the other frame does not see. Those on the edge show some of both."""
    return ~grown(covered)


def change_cues(alignment: Alignment, subject: int) -> np.ndarray:
    """Return what a ChangeModel weighs at each patch: (rows, columns, cues)."""
    assert alignment.frame.evidence is not None and alignment.other.evidence is not None
    here, there = alignment.frame.evidence[..., subject], alignment.other.evidence[..., subject]
    square = np.ones((3, 3), np.uint8)
    nearby = alignment.across(cv2.dilate(np.ascontiguousarray(there), square), 0)
    there = alignment.across(there, 0)
    # Against the frame's usual likeness, which light, noise and blur lower everywhere.
    usual = np.median(alignment.similarity[alignment.covered]) if alignment.covered.any() else 0
    unlike = np.where(alignment.covered, usual - alignment.similarity, 0).astype(np.float32) * 10
    cues = [_log_sigmoid(here), _log_sigmoid(-there), _log_sigmoid(-nearby), unlike]
    return np.dstack(
        [*cues, cv2.blur(unlike, (3, 3)), cv2.blur(unlike, (7, 7)), np.ones_like(here)]
    )


def region_score(scores: np.ndarray, best_patches: int) -> float:
    """Return the mean of the best of a region's patch scores."""
    if len(scores) < best_patches:
        return NO_EVIDENCE
    return float(np.sort(scores)[-best_patches:].mean())


def pooled(frame: Encoded, perception: Perception) -> np.ndarray:
    """Return the frame's features as (tokens, channels). Beside evidence they are of length 1."""
    features = frame.directions if perception.subjects else frame.patches.astype(np.float32)
    return _mean_pooled(features, perception.tokens)


def compared(
    before: Encoded, after: Encoded, warp: Warp | None, perception: Perception
) -> tuple[Side, Side]:
    alignments = Alignment(before, after, warp and warp.inverse()), Alignment(after, before, warp)
    if perception.masks.source == "voting":
        grids = [pooled(f, perception).reshape(*perception.tokens, -1) for f in (before, after)]
        result = vote(grids[0], grids[1], perception.masks)
        masks = [result.before.ravel(), result.after.ravel()]
    else:
        alike = (a.covered & (a.similarity > perception.masks.least_similarity) for a in alignments)
        masks = [
            _mean_pooled(patches[..., None], perception.tokens)[:, 0] >= 0.5 for patches in alike
        ]
    first, second = (_side(*both, perception) for both in zip(alignments, masks, strict=True))
    return first, second


def _side(alignment: Alignment, common: np.ndarray, perception: Perception) -> Side:
    frame = alignment.frame
    findings, channels = {}, {}
    maps: list[np.ndarray] = []
    for index, (name, subject) in enumerate(perception.subjects.items()):
        if name == SKY:
            continue
        assert frame.evidence is not None
        scored = {OWN: (frame.evidence[..., index], alignment.own, subject.calibration)}
        if subject.change:
            scores = change_cues(alignment, index) @ np.array(subject.change.weights)
            scored[CHANGED] = (scores, alignment.watched, subject.change.calibration)
        for region, (scores, within, calibration) in scored.items():
            findings[name, region] = finding = _finding(scores, within, calibration, subject, frame)
            summary = _summary(finding, subject)
            channels[name, region] = slice(len(maps), len(maps) + len(summary))
            maps += [finding.patches.shown * value for value in summary]
    if not maps:
        return Side(alignment, np.zeros((len(common), 0), np.float32), common, findings, channels)
    return Side(
        alignment, _max_pooled(np.dstack(maps), perception.tokens), common, findings, channels
    )


def _finding(
    scores: np.ndarray,
    region: np.ndarray,
    calibration: Calibration,
    subject: Subject,
    frame: Encoded,
) -> Finding:
    score = region_score(scores[region], calibration.best_patches)
    confidence = calibration.confidence(score)
    if score == NO_EVIDENCE or confidence < subject.threshold / 2:
        return Finding(0.0, Patches(np.zeros_like(region)), None, [])
    patches = Patches(region & (scores >= min(0, score)))
    colours = (
        patches.colours(frame.coloured) if subject.counted and frame.coloured is not None else []
    )
    return Finding(confidence, patches, patches.count(subject.counted), colours)


def _summary(finding: Finding, subject: Subject) -> list[float]:
    """The numbers that the decoder is given wherever the subject shows, its confidence first."""
    # Its odds are scaled so that a half means the threshold, whatever the subject.
    pro = finding.confidence / subject.threshold
    contra = (1 - finding.confidence) / (1 - subject.threshold)
    numbers = [pro / (pro + contra), finding.confidence >= subject.threshold, finding.count == 1]
    if subject.counted:
        numbers += [finding.count == number for number in NUMBERS]
        numbers += [colour in finding.colours for colour in COLOURS]
    return [float(number) for number in numbers]


def _cells(size: int, cells: int) -> np.ndarray:
    """Return the first patch of each cell along one side."""
    return np.arange(cells) * size // cells


def _mean_pooled(values: np.ndarray, tokens: Grid) -> np.ndarray:
    ones = np.ones((*values.shape[:2], 1), np.float32)
    return _reduced(np.add, values.astype(np.float32, copy=False), tokens) / _reduced(
        np.add, ones, tokens
    )


def _max_pooled(values: np.ndarray, tokens: Grid) -> np.ndarray:
    return _reduced(np.maximum, values.astype(np.float32), tokens)


def _reduced(operation: np.ufunc, values: np.ndarray, tokens: Grid) -> np.ndarray:
    for axis, cells in enumerate(tokens):
        values = operation.reduceat(values, _cells(values.shape[axis], cells), axis)
    return values.reshape(tokens[0] * tokens[1], -1)


def _log_sigmoid(values: np.ndarray | float) -> np.ndarray:
    return np.asarray(-np.logaddexp(0, -values))
