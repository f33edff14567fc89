"""Changes among what the detector finds: vehicles, boats and people."""

from collections.abc import Iterator, Sequence

import numpy as np

from uav_change_caption.caption import Box, Detection
from uav_change_caption.inference.revisit.sides import CHANGED, Candidate, Side
from uav_change_caption.inference.revisit.views import log_sigmoid, mean_in_box
from uav_change_caption.vision.appearance import resemblance

MIN_CONFIDENCE = 0.1  # of a detection that may be a change
FAINTEST = 0.01  # the other view's silence counts as a detection of this confidence
MAX_THINGS = 400  # in one view
SAME_SPOT = 0.4  # of a thing's width and height; a neighbour in a car park is further off
JITTER = 0.004  # of the frame, by which an alignment errs
PARALLAX = 0.05  # of the camera's travel, by which a low thing lies off the alignment's plane


def find_things(
    side: Side, detections: Sequence[Detection], others: Sequence[Detection]
) -> Iterator[Candidate]:
    """Yield each detection on compared ground, with cues to whether the other view lacks it."""
    slack = JITTER + PARALLAX * min(side.to_other.reach(), 1)
    their_boxes = np.array([other.box for other in others]).reshape(-1, 4)
    their_confidences = np.array([other.confidence for other in others])
    for found in [each for each in detections if each.confidence >= MIN_CONFIDENCE][:MAX_THINGS]:
        centre = side.to_other.apply(np.reshape(found.box, (2, 2)).mean(axis=0))
        likeness = resemblance(
            side.image, found.box, side.other_image, side.to_other, centre, slack
        )
        box = side.to_after.apply_box(found.box)
        if likeness is None or mean_in_box(side.compared, box) < 0.5:
            continue
        there = side.to_other.apply_box(found.box)
        rival = their_confidences[_at_same_spot(there, their_boxes, slack)].max(initial=FAINTEST)
        here_odds, rival_odds = _log_odds(found.confidence), _log_odds(rival)
        opinions = [here_odds, rival_odds]
        if found.subject in side.evidence:  # a second opinion
            maps = side.evidence[found.subject], side.other_evidence[found.subject]
            opinions = [mean_in_box(each, box) for each in maps]
        learned = [
            mean_in_box(side.learned[name], box) if side.learned else 0.0
            for name in (CHANGED, "vehicle")
        ]
        odds = np.array([here_odds, -rival_odds, opinions[0], -opinions[1], *learned])
        cues = (*log_sigmoid(np.maximum(odds, -6)).tolist(), -max(likeness, 0.4))
        yield Candidate(found.subject, box, cues)


def overlap_share(box: Box, other: Box) -> float:
    """Return how much of `box` lies in `other`."""
    width = min(box[2], other[2]) - max(box[0], other[0])
    height = min(box[3], other[3]) - max(box[1], other[1])
    area = (box[2] - box[0]) * (box[3] - box[1])
    return width * height / area if width > 0 and height > 0 else 0.0


def _at_same_spot(box: Box, boxes: np.ndarray, slack: float) -> np.ndarray:
    corners, others = np.reshape(box, (2, 2)), boxes.reshape(-1, 2, 2)
    offsets = np.abs(others.mean(axis=1) - corners.mean(axis=0))
    sizes = np.maximum(np.ptp(others, axis=1), np.ptp(corners, axis=0))
    return np.asarray((offsets <= SAME_SPOT * sizes + slack).all(axis=1))


def _log_odds(confidence: float) -> float:
    return float(np.log(confidence / (1.001 - confidence)))
