"""Changes that show as a stretch of patches: buildings, water, and what nothing names."""

from collections.abc import Iterator

import cv2
import numpy as np

from uav_change_caption.caption import Box
from uav_change_caption.inference.evidence import region_score
from uav_change_caption.inference.revisit.sides import CHANGED, Candidate, Side
from uav_change_caption.inference.revisit.views import log_sigmoid
from uav_change_caption.language.changes import OBJECT
from uav_change_caption.vision.patches import LARGEST_SINGLE, Mask, dilate

MIN_LEVEL = -1.5  # log-odds, of a candidate's patches
SECOND_OPINION = 1.0  # log-odds; it lets in as a candidate what only one of the two is sure of
ZOOM = 4  # a box's edges are found to this fraction of a patch
LANDMARKS = ("road", "water", "building", "parking_lot", "trees")  # the most telling first
LANDMARK_LEVEL = 1.5  # log-odds, in both views
LANDMARK_SHARE = 0.25  # of the patches round a change


def subtract_evidence(side: Side, subject: str) -> np.ndarray:
    """Return the log-probability that this view shows the subject, and the other none close by."""
    nearby = cv2.dilate(side.other_evidence[subject], np.ones((3, 3), np.uint8))
    return log_sigmoid(side.evidence[subject]) + log_sigmoid(-nearby)


def score_patches(side: Side, subject: str) -> np.ndarray:
    """Return each patch's log-odds of showing a subject that the other view lacks."""
    if subject == OBJECT:
        return side.learned[OBJECT]
    chance = subtract_evidence(side, subject)
    if not side.learned:
        return log_odds_of(chance)
    # The evidence flickers from visit to visit, on ground that is the same.
    odds = log_odds_of(chance + log_sigmoid(side.learned[CHANGED]))
    own = side.learned.get(subject)
    if own is not None:  # two opinions, which err in different places
        odds = (odds + own) / 2 + SECOND_OPINION
    # To the evidence, a tarpaulin is much like a roof or a pool.
    return np.asarray(odds + log_sigmoid((0 if own is None else own) - side.learned[OBJECT]))


def log_odds_of(log_probability: np.ndarray) -> np.ndarray:
    return np.asarray(log_probability - np.log(1e-4 - np.expm1(log_probability)), np.float32)


def find_regions(
    scores: np.ndarray, compared: np.ndarray, subject: str, best_patches: int
) -> Iterator[Candidate]:
    """Yield each stretch of high scores. Its one cue is the mean of its best patches."""
    scores = np.where(compared, scores, 4 * MIN_LEVEL).astype(np.float32)
    for blob in Mask(scores > MIN_LEVEL).blobs:
        for core in Mask(blob & (scores >= min(0, scores[blob].max()))).blobs:
            score = region_score(scores[dilate(core)], best_patches)
            single = subject == OBJECT or core.sum() <= LARGEST_SINGLE
            yield Candidate(subject, _box(scores, core), (score,), bool(single))


def landmark_beside(side: Side, subject: str, box: Box) -> str | None:
    """Return scenery that both views show next to a box, and not under it."""
    inner = Mask.of_boxes([box], side.compared.shape).shown
    ring = dilate(dilate(inner)) & ~inner & side.compared
    for name in LANDMARKS:
        if name != subject and name in side.evidence and ring.any():
            shown = np.minimum(side.evidence[name], side.other_evidence[name]) > LANDMARK_LEVEL
            under = (side.other_evidence[name][inner] > 0).mean()
            if shown[ring].mean() >= LANDMARK_SHARE > under:
                return name
    return None


def _box(scores: np.ndarray, blob: np.ndarray) -> Box:
    """Box where the probability, drawn smoothly between patches, is half the blob's best."""
    chance = np.exp(log_sigmoid(scores)) * dilate(blob)
    fine = cv2.resize(chance, None, fx=ZOOM, fy=ZOOM)
    x, y, width, height = cv2.boundingRect((fine >= chance[blob].max() / 2).astype(np.uint8))
    edges = np.divide((x, y, x + width, y + height), fine.shape[::-1] * 2)
    x0, y0, x1, y1 = edges.round(4).tolist()
    return x0, y0, x1, y1
