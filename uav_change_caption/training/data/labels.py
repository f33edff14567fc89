"""A region's ground truth, for calibrating the evidence and deriving captions."""

import cv2
import numpy as np

from uav_change_caption.inference.alignment import Alignment
from uav_change_caption.training.data.augment import ABSENT, PRESENT, UNKNOWN
from uav_change_caption.training.data.view_groups import LabelledView, ViewGroup
from uav_change_caption.vision.patches import Mask, dilate

MIN_KNOWN = 0.9  # of a region must be known to lack a subject, for the region to lack it


def region_truth(labels: np.ndarray, region: np.ndarray, least_patches: int) -> bool | None:
    """Return whether a region clearly shows a subject, given that subject's map of labels."""
    inside = labels[region]
    if np.count_nonzero(inside == PRESENT) >= least_patches:
        return True
    # One that only touches the region might fairly be said to be in it, or not.
    touched = (dilate(labels == PRESENT) & region).any()
    if inside.size and not touched and np.mean(inside == ABSENT) >= MIN_KNOWN:
        return False
    return None


def judge_spots(found: np.ndarray, labels: np.ndarray) -> list[bool]:
    """Return whether each blob of `found` is right, if the labels tell."""
    return [
        right
        for spot in Mask(found).blobs
        if (right := bool((dilate(spot) & (labels == PRESENT)).any()))
        or (labels[spot] != UNKNOWN).any()
    ]


def labels_of_change(
    visit: ViewGroup, alignment: Alignment, shot: LabelledView, against: LabelledView, subject: int
) -> np.ndarray:
    """Label the patches where a subject shows and the other frame has none, nor any close by.

    So a vehicle that drove on by more than its own length disappears in one spot and appears in
    another. One that crept forward, or whose place another took, is no change.
    """
    if not visit.sequence:  # both views were cut from one picture
        return np.full(alignment.frame.grid, ABSENT, np.int8)
    own, other = shot.labels[..., subject], against.labels[..., subject]
    there = alignment.across((other == PRESENT).astype(np.float32), 1) > 0
    clear = alignment.across((other == ABSENT).astype(np.float32), 0) > 0
    near = dilate(there & alignment.overlap)
    labels = np.full(own.shape, UNKNOWN, np.int8)
    labels[(own == ABSENT) | ((own == PRESENT) & there)] = ABSENT
    labels[(own == PRESENT) & clear & ~near] = PRESENT
    # The ragged edge of a subject that stayed is no change either.
    count, blobs = cv2.connectedComponents((own != ABSENT).astype(np.uint8))
    for blob in (blobs == number for number in range(1, count)):
        shown = blob & (own == PRESENT)
        if shown.any() and near[shown].all():
            labels[blob] = ABSENT
    return labels
