"""What tells that a subject came or went, on ground that both frames see."""

import cv2
import numpy as np

from uav_change_caption.inference.alignment import Alignment

CUES = 11
SHARPNESS = 20  # of attention, over cosines
DIFFERENCE_SCALE = 5  # makes it about as large as the other cues


def change_cues(alignment: Alignment, subject: int) -> np.ndarray:
    """Return what a ChangeModel weighs at each patch: (rows, columns, CUES)."""
    frame, other = alignment.frame, alignment.other
    assert frame.evidence is not None and other.evidence is not None
    if not alignment.overlap_interior.any():
        return np.zeros((*frame.grid, CUES), np.float32)
    here, theirs = frame.evidence[..., subject], np.ascontiguousarray(other.evidence[..., subject])
    lacking = _log_sigmoid(-alignment.across(theirs, 0))
    nearby = alignment.across(cv2.dilate(theirs, np.ones((3, 3), np.uint8)), 0)
    difference, attended = _difference(alignment, theirs)
    chance = np.exp(_log_sigmoid(here))

    def over_the_subject(values: np.ndarray) -> np.ndarray:
        return cv2.blur(values * chance, (3, 3)) / (cv2.blur(chance, (3, 3)) + 0.05)

    return np.dstack(
        [
            *(_log_sigmoid(here), cv2.blur(chance, (3, 3))),
            *(lacking, over_the_subject(lacking), _log_sigmoid(-nearby), _log_sigmoid(-attended)),
            *(cv2.blur(difference, (side, side)) for side in (1, 3, 7)),
            over_the_subject(difference),
            np.ones_like(here),
        ]
    )


def _difference(alignment: Alignment, evidence: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """HDC-CL's difference feature: a patch, less what it attends to in the other frame.

    It attends only round its counterpart, which forgives sway and a little parallax, and does not
    let one car stand in for another. Return that feature's size, and the `evidence` attended to.
    """
    overlap, around = alignment.overlap, alignment.neighbourhoods()
    rest = alignment.frame.directions[overlap]  # (N, channels)
    keys = alignment.other.directions
    neighbours = list(zip(*around, strict=True))  # one at a time, as all nine take 40 MB
    attention = np.exp([SHARPNESS * np.einsum("nc,nc->n", rest, keys[at]) for at in neighbours])
    attention /= attention.sum(0)  # (9, N)
    for weights, at in zip(attention, neighbours, strict=True):
        rest -= weights[:, None] * keys[at]
    sizes = np.square(rest).sum(1)

    difference, attended = np.zeros((2, *overlap.shape), np.float32)
    # Against the frame's usual size, which light, noise and blur raise everywhere.
    difference[overlap] = DIFFERENCE_SCALE * (sizes - np.median(sizes))
    attended[overlap] = (attention * evidence[around]).sum(0)
    return difference, attended


def _log_sigmoid(values: np.ndarray | float) -> np.ndarray:
    return np.asarray(-np.logaddexp(0, -values))
