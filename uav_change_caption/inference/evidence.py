"""What the evidence head says of each subject, in each region of a frame. Training uses it too."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from uav_change_caption.caption import Box
from uav_change_caption.inference.alignment import Alignment, FrameFeatures
from uav_change_caption.inference.change import change_cues
from uav_change_caption.inference.manifest import SKY, Calibration, Subject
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
    alike: bool = False  # whether all of them have the first colour
    moving: bool = False
    at_least: bool = False  # one was found, which words it, but there may well be more


Regions = dict[tuple[str, str], RegionEvidence]
"""The evidence on one frame, by subject and region."""


def region_score(scores: np.ndarray, best_patches: int) -> float:
    """Return the mean of the best of a region's patch scores."""
    if len(scores) < best_patches:
        return NO_EVIDENCE
    return float(np.sort(scores)[-best_patches:].mean())


def weigh_regions(alignment: Alignment, subjects: Mapping[str, Subject]) -> Regions:
    """Return the evidence for each subject in each region of the aligned frame."""
    frame, regions = alignment.frame, {}
    for index, (name, subject) in enumerate(subjects.items()):
        if name == SKY:
            continue
        assert frame.evidence is not None
        scored = {OWN: (frame.evidence[..., index], alignment.exclusive, subject.calibration)}
        if subject.change:
            scores = change_cues(alignment, index) @ np.array(subject.change.weights)
            scored[CHANGED] = (scores, alignment.overlap_interior, subject.change.calibration)
        for region, (scores, within, calibration) in scored.items():
            regions[name, region] = _weigh(scores, within, calibration, subject, frame)
    return regions


def _weigh(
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
