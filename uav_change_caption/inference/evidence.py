"""Sets each of two encoded frames against the other. Flight and training both come through here."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from uav_change_caption.caption import Box
from uav_change_caption.inference.alignment import Alignment, FrameFeatures
from uav_change_caption.inference.change import change_cues
from uav_change_caption.inference.manifest import SKY, Calibration, Perception, Subject
from uav_change_caption.language.grammar import COLOURS, NUMBERS
from uav_change_caption.vision.homography import Grid, Homography
from uav_change_caption.vision.masks import vote
from uav_change_caption.vision.patches import Mask

# A frame's two regions: ground that only it sees, and what differs on ground that both see.
OWN, CHANGED = REGIONS = ("own", "changed")
EVENTS = {  # each event's frame and region
    "appears": ("after", CHANGED),
    "disappears": ("before", CHANGED),
    "enters": ("after", OWN),
    "present": ("after", OWN),
    "leaves": ("before", OWN),
}
NO_EVIDENCE = -20.0
BOXED_LEVEL = 0.5  # log-odds; a spot that barely shows gets no box
COUNTING_LEVELS = (-1, 2)  # log-odds; a number holds if a laxer and a stricter look both give it


@dataclass(frozen=True, eq=False)
class RegionEvidence:
    """What the evidence says of one subject in one region."""

    confidence: float
    patches: Mask
    count: int | None
    colours: list[str]
    boxes: tuple[Box, ...] = ()


@dataclass(frozen=True, eq=False)
class FrameEvidence:
    """One frame, set against the other."""

    alignment: Alignment
    evidence: np.ndarray  # (tokens, channels); it joins the frame's pooled features
    common: np.ndarray  # (tokens,): DALT's mask
    findings: dict[tuple[str, str], RegionEvidence]  # by subject and region
    channels: dict[tuple[str, str], slice]  # each finding's part of `evidence`

    def stressing(self, chosen: Iterable[tuple[str, str]]) -> "FrameEvidence":
        """Return this side with the evidence of the `chosen` findings alone, given as certain."""
        evidence = np.zeros_like(self.evidence)
        for channels in map(self.channels.__getitem__, chosen):
            evidence[:, channels] = self.evidence[:, channels]
            evidence[:, channels.start] = evidence[:, channels.start] > 0
        return replace(self, evidence=evidence)


def region_score(scores: np.ndarray, best_patches: int) -> float:
    """Return the mean of the best of a region's patch scores."""
    if len(scores) < best_patches:
        return NO_EVIDENCE
    return float(np.sort(scores)[-best_patches:].mean())


def pooled(frame: FrameFeatures, perception: Perception) -> np.ndarray:
    """Return the frame's features as (tokens, channels). Beside evidence they are of length 1."""
    features = frame.directions if perception.subjects else frame.patches.astype(np.float32)
    return _mean_pooled(features, perception.tokens)


def compare_frames(
    before: FrameFeatures, after: FrameFeatures, warp: Homography | None, perception: Perception
) -> tuple[FrameEvidence, FrameEvidence]:
    alignments = Alignment(before, after, warp and warp.inverse()), Alignment(after, before, warp)
    if perception.masks.source == "voting":
        grids = [pooled(f, perception).reshape(*perception.tokens, -1) for f in (before, after)]
        result = vote(grids[0], grids[1], perception.masks)
        masks = [result.before.ravel(), result.after.ravel()]
    else:
        alike = (a.overlap & (a.similarity > perception.masks.least_similarity) for a in alignments)
        masks = [
            _mean_pooled(patches[..., None], perception.tokens)[:, 0] >= 0.5 for patches in alike
        ]
    first, second = (_side(*both, perception) for both in zip(alignments, masks, strict=True))
    return first, second


def _side(alignment: Alignment, common: np.ndarray, perception: Perception) -> FrameEvidence:
    frame = alignment.frame
    findings, channels = {}, {}
    evidence = np.zeros((len(common), 0), np.float32)
    for index, (name, subject) in enumerate(perception.subjects.items()):
        if name == SKY:
            continue
        assert frame.evidence is not None
        scored = {OWN: (frame.evidence[..., index], alignment.exclusive, subject.calibration)}
        if subject.change:
            scores = change_cues(alignment, index) @ np.array(subject.change.weights)
            scored[CHANGED] = (scores, alignment.overlap_interior, subject.change.calibration)
        for region, (scores, within, calibration) in scored.items():
            findings[name, region] = finding = _finding(scores, within, calibration, subject, frame)
            # Every token gets the summary, or the decoder overlooks small things in a crowded view.
            summary = np.tile(_summary(finding, subject), (len(common), 1))
            where = _mean_pooled(finding.patches.shown[..., None], perception.tokens) > 0
            first = evidence.shape[1]
            evidence = np.hstack([evidence, summary, where]).astype(np.float32)
            channels[name, region] = slice(first, evidence.shape[1])
    return FrameEvidence(alignment, evidence, common, findings, channels)


def _finding(
    scores: np.ndarray,
    region: np.ndarray,
    calibration: Calibration,
    subject: Subject,
    frame: FrameFeatures,
) -> RegionEvidence:
    score = region_score(scores[region], calibration.best_patches)
    confidence = calibration.confidence(score)
    if score == NO_EVIDENCE or confidence < subject.threshold / 2:
        return RegionEvidence(0.0, Mask(np.zeros_like(region)), None, [])
    patches = Mask(region & (scores >= min(0, score)))
    colours = (
        patches.colours(frame.coloured) if subject.counted and frame.coloured is not None else []
    )
    count = patches.count(subject.counted)
    if subject.counted and count and not _count_holds(count, scores, region):
        count = None
    sure = np.zeros_like(region)
    for blob in patches.blobs:
        if scores[blob].max() >= min(BOXED_LEVEL, score):
            sure |= blob
    return RegionEvidence(confidence, patches, count, colours, Mask(sure).boxes())


def _count_holds(count: int, scores: np.ndarray, region: np.ndarray) -> bool:
    lax, strict = (len(Mask(region & (scores >= level)).blobs) for level in COUNTING_LEVELS)
    return lax <= 1 if count == 1 else lax == strict == count


def _summary(finding: RegionEvidence, subject: Subject) -> list[float]:
    """The numbers that the decoder is given of a finding, its confidence first."""
    # Its odds are scaled so that a half means the threshold, whatever the subject.
    pro = finding.confidence / subject.threshold
    contra = (1 - finding.confidence) / (1 - subject.threshold)
    numbers = [pro / (pro + contra), finding.confidence >= subject.threshold, finding.count == 1]
    if subject.counted:
        numbers += [finding.count == number for number in NUMBERS]
        numbers += [colour in finding.colours for colour in COLOURS]
    return [float(number) for number in numbers]


@cache
def _cells(grid: Grid, tokens: Grid) -> np.ndarray:
    """Return which patches each token pools: (tokens, patches)."""
    sides = []
    for size, cells in zip(grid, tokens, strict=True):
        edges = np.arange(cells + 1)[:, None] * size // cells
        patch = np.arange(size)
        sides.append((edges[:-1] <= patch) & (patch < np.maximum(edges[1:], edges[:-1] + 1)))
    return np.kron(*sides).astype(np.float32)


def _mean_pooled(values: np.ndarray, tokens: Grid) -> np.ndarray:
    """(rows, columns, channels) to (tokens, channels)."""
    cells = _cells(values.shape[:2], tokens)
    return cells @ values.reshape(cells.shape[1], -1) / cells.sum(1, keepdims=True)
