"""Changes among what the detector finds: vehicles, boats and people."""

from collections.abc import Iterator, Sequence

import numpy as np

from uav_change_caption.caption import Box, Detection
from uav_change_caption.inference.revisit.sides import CHANGED, Candidate, Side
from uav_change_caption.inference.revisit.views import log_sigmoid, mean_in_box
from uav_change_caption.language.changes import OBJECT
from uav_change_caption.vision.appearance import resemblance

MIN_CONFIDENCE = 0.1  # of a detection that may be a change
FAINTEST = 0.01  # the other view's silence counts as a detection of this confidence
MAX_THINGS = 400  # in one view
SAME_SPOT = 0.4  # of a thing's width and height; a neighbour in a car park is further off
UNLIKE = 0.4  # a correlation; a lower one says no more
JITTER = 0.004  # of the frame, by which an alignment errs
PARALLAX = 0.05  # of the camera's travel, by which a low thing lies off the alignment's plane


def find_things(
    side: Side, detections: Sequence[Detection], others: Sequence[Detection]
) -> Iterator[Candidate]:
    """Yield each detection on compared ground, with cues to whether the other view lacks it.

    A faint one counts only if the evidence knows its subject too, and can bear out its name.
    """
    slack = JITTER + PARALLAX * min(side.to_other.reach(), 1)
    likely = [
        found
        for found in detections
        if found.reported or (found.confidence >= MIN_CONFIDENCE and found.subject in side.evidence)
    ][:MAX_THINGS]
    for found, rival in zip(likely, rival_confidences(side, likely, others), strict=True):
        box = side.to_after.apply_box(found.box)
        if mean_in_box(side.compared, box) < 0.5:
            continue
        centre = side.to_other.apply(np.reshape(found.box, (2, 2)).mean(axis=0))
        likeness = resemblance(
            side.image, found.box, side.other_image, side.to_other, centre, slack
        )
        if likeness is not None:
            odds = _opinions(side, found, rival, box)
            cues = (*log_sigmoid(np.maximum(odds, -6)).tolist(), -max(likeness, UNLIKE))
            yield Candidate(found.subject, box, cues)


def rival_confidences(
    side: Side, detections: Sequence[Detection], others: Sequence[Detection]
) -> list[float]:
    """Return how sure the other view is of some thing at each detection's spot."""
    slack = JITTER + PARALLAX * min(side.to_other.reach(), 1)
    boxes = np.array([other.box for other in others]).reshape(-1, 4)
    confidences = np.array([other.confidence for other in others])
    spots = (at_same_spot(side.to_other.apply_box(found.box), boxes, slack) for found in detections)
    return [float(confidences[spot].max(initial=FAINTEST)) for spot in spots]


def overlap_share(box: Box, other: Box) -> float:
    """Return how much of `box` lies in `other`."""
    width = min(box[2], other[2]) - max(box[0], other[0])
    height = min(box[3], other[3]) - max(box[1], other[1])
    area = (box[2] - box[0]) * (box[3] - box[1])
    return width * height / area if width > 0 and height > 0 else 0.0


def at_same_spot(box: Box, boxes: np.ndarray, slack: float) -> np.ndarray:
    """Return which of `boxes` stand where `box` does."""
    corners, others = np.reshape(box, (2, 2)), boxes.reshape(-1, 2, 2)
    offsets = np.abs(others.mean(axis=1) - corners.mean(axis=0))
    sizes = np.maximum(np.ptp(others, axis=1), np.ptp(corners, axis=0))
    return np.asarray((offsets <= SAME_SPOT * sizes + slack).all(axis=1))


def _opinions(side: Side, found: Detection, rival: float, box: Box) -> list[float]:
    """Return log-odds that speak for a change: the detector's, the evidence's and the network's."""
    detected = seen = [_log_odds(found.confidence), -_log_odds(rival)]
    if found.subject in side.evidence:
        maps = side.evidence[found.subject], -side.other_evidence[found.subject]
        seen = [mean_in_box(each, box) for each in maps]
    learned = [0.0] * 3
    if side.learned:
        changed = mean_in_box(side.learned[CHANGED], box)
        learned = [changed, changed, 0.0]
        if found.subject in side.learned:
            maps = side.learned[found.subject], -side.learned[OBJECT]
            learned[1:] = (mean_in_box(each, box) for each in maps)
    return [*detected, *seen, *learned]


def _log_odds(confidence: float) -> float:
    return float(np.log(confidence / (1.001 - confidence)))
