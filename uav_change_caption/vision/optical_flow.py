"""Follows the view from frame to frame, for far less than matching costs."""

import cv2
import numpy as np

from uav_change_caption.vision.homography import Homography
from uav_change_caption.vision.matching import Thumbnail, fit

CORNERS = 100
MIN_SHARE = 0.3  # of the corners must agree, or the frames are too far apart to track
MAX_ROUND_TRIP_ERROR = 1.0  # pixels
REFINING_SHARE, REFINING_CORNERS = 0.6, 30  # must agree, or a guess is not borne out
WINDOW = 15  # pixels


class Tracker:
    """Tracks corners of an anchor frame. The anchor stays while it can, so hovers do not drift."""

    _guesses: np.ndarray  # where the corners were last seen

    def __init__(self, start: Thumbnail) -> None:
        self._anchor_at(_halved(start))
        self._last = Homography.identity(start.aspect)

    def step(self, thumbnail: Thumbnail) -> Homography | None:
        """Return the warp from the last frame that was tracked, or None if the track is lost."""
        grey = _halved(thumbnail)
        if self._corners is None or grey.shape != self._anchor.shape:
            return None
        starts, ends = _follow(self._anchor, grey, self._corners, self._guesses)
        warp, agreeing = fit(starts, ends, grey.shape, grey.shape)
        share = agreeing / len(self._corners)
        if warp is None or share < MIN_SHARE:
            return None

        step = self._last.inverse().then(warp)
        motion = warp.motion
        bent = abs(motion.rotation_deg) > 3 or abs(motion.zoom - 1) > 0.04
        if bent or motion.overlap < 0.9 or share < 0.6:
            self._anchor_at(grey)
            self._last = Homography.identity(thumbnail.aspect)
        else:
            size = np.array(grey.shape[::-1])
            self._guesses = (warp.inverse().apply(self._corners / size) * size).astype(np.float32)
            self._last = warp
        return step

    def _anchor_at(self, grey: np.ndarray) -> None:
        self._anchor = grey
        self._corners = _find_corners(grey)
        self._guesses = self._corners


def refine(before: Thumbnail, after: Thumbnail, guess: Homography) -> Homography | None:
    """Measure a warp that is known within a few pixels. Return None if the ground belies it."""
    source, target = _halved(before), _halved(after)
    size = target.shape[::-1]
    matrix = np.diag([*source.shape[::-1], 1]) @ guess.matrix / (*size, 1)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    laid = cv2.warpPerspective(source, matrix, size, None, flags, cv2.BORDER_REPLICATE)
    shared = cv2.warpPerspective(np.ones_like(source), matrix, size, None, flags)
    corners = _find_corners(laid, cv2.erode(shared, np.ones((WINDOW, WINDOW))))
    if corners is None:
        return None
    starts, ends = _follow(laid, target, corners, corners)
    if len(starts) < REFINING_CORNERS:
        return None
    starts = cv2.perspectiveTransform(starts[None], matrix)[0]
    warp, agreeing = fit(starts, ends, source.shape, target.shape)
    return warp if agreeing >= max(REFINING_CORNERS, REFINING_SHARE * len(corners)) else None


def _halved(thumbnail: Thumbnail) -> np.ndarray:
    return cv2.pyrDown(thumbnail.grey)


def _find_corners(grey: np.ndarray, mask: np.ndarray | None = None) -> np.ndarray:
    return cv2.goodFeaturesToTrack(grey, CORNERS, 0.003, minDistance=14, mask=mask)


def _follow(
    source: np.ndarray, target: np.ndarray, corners: np.ndarray, guesses: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the corners that flow there and back again, and where they lie in `target`."""
    found, kept = _flow(source, target, corners, guesses)
    returned, kept_back = _flow(target, source, found, corners)
    error = np.linalg.norm(returned - corners, axis=-1).ravel()
    good = kept & kept_back & (error < MAX_ROUND_TRIP_ERROR)
    return corners[good, 0], found[good, 0]


def _flow(
    source: np.ndarray, target: np.ndarray, points: np.ndarray, guesses: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    found, status, _ = cv2.calcOpticalFlowPyrLK(
        source,
        target,
        points,
        guesses.copy(),
        winSize=(WINDOW, WINDOW),
        maxLevel=2,
        flags=cv2.OPTFLOW_USE_INITIAL_FLOW,
    )
    return found, status.ravel() == 1
