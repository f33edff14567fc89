"""Measures the warp between two frames by matching features, through turns of any angle."""

import zlib
from functools import cached_property

import cv2
import numpy as np

from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.homography import Grid, Homography, cell_centres
from uav_change_caption.vision.sizes import KEPT_LONG_SIDE, MinSize

LONG_SIDE = 640
MIN_SIDE = 48  # detectors fail on less
MIN_INLIERS = 14
AMPLE_INLIERS = 60  # with these from ORB, SIFT is not worth its time
TOLERANCE = 0.006  # of the long side
MAX_ZOOM = 4.0
# SIFT takes 250 bytes a pixel, so it is given a frame in strips, each with a margin of pixels.
SIFT_STRIPS, SIFT_MARGIN, SIFT_FEATURES = 3, 32, 1100

Features = tuple[np.ndarray, np.ndarray | None]
"""Points (N, 2) and their descriptors."""


class Thumbnail:
    """A small grey copy of a frame. Its features are found when first asked for."""

    def __init__(self, image: Image) -> None:
        image = MinSize(KEPT_LONG_SIDE, 1).halved(image)  # as if it had been kept smaller
        height, width = image.shape[:2]
        scale = LONG_SIDE / max(height, width)
        size = (max(MIN_SIDE, round(width * scale)), max(MIN_SIDE, round(height * scale)))
        # Every frame comes through here, and a plain resize now aliases too little to matter.
        self.grey = cv2.cvtColor(cv2.resize(image, size), cv2.COLOR_RGB2GRAY)
        self.shape: Grid = size[::-1]
        self.aspect = size[0] / size[1]

    @cached_property
    def checksum(self) -> int:
        return zlib.crc32(self.grey.data)

    @cached_property
    def orb(self) -> Features:
        return _detect(cv2.ORB.create(1500, fastThreshold=8, edgeThreshold=16), self._equalised())

    @cached_property
    def sift(self) -> Features:
        detector, even = cv2.SIFT.create(SIFT_FEATURES, contrastThreshold=0.015), self._equalised()
        long = int(even.shape[1] > even.shape[0])  # an axis of the array; of a point, the other
        found = []
        for strip in np.array_split(np.arange(even.shape[long]), SIFT_STRIPS):
            start = max(0, strip[0] - SIFT_MARGIN)
            wider = np.arange(start, min(even.shape[long], strip[-1] + 1 + SIFT_MARGIN))
            points, descriptors = _detect(detector, even.take(wider, long))
            along = points[:, 1 - long]
            along += start
            if descriptors is not None:
                own = (strip[0] <= along) & (along < strip[-1] + 1)
                found.append((points[own], descriptors[own]))
        if not found:
            return np.empty((0, 2), np.float32), None
        points, descriptors = map(np.concatenate, zip(*found, strict=True))
        return points, descriptors

    def _equalised(self) -> np.ndarray:
        """Or a few bright things would draw all the features away from the grass."""
        return cv2.createCLAHE(2.0, (4, 4)).apply(self.grey)


def _detect(detector: cv2.Feature2D, grey: np.ndarray) -> Features:
    points, descriptors = detector.detectAndCompute(grey, None)
    return np.array([point.pt for point in points], np.float32).reshape(-1, 2), descriptors


def match(before: Thumbnail, after: Thumbnail) -> Homography | None:
    """Return the warp, or None if the frames share no ground that can be recognised.

    Swapping the frames gives just the inverse, because each pair is measured in one order.
    """
    if before.checksum > after.checksum:
        backwards = match(after, before)
        return backwards and backwards.inverse()
    shapes = (before.shape, after.shape)
    warp, inliers = fit(*_paired(before.orb, after.orb, cv2.NORM_HAMMING), *shapes)
    if inliers < AMPLE_INLIERS:
        surer, more = fit(*_paired(before.sift, after.sift, cv2.NORM_L2), *shapes)
        if more >= inliers:
            return surer
    return warp


def match_orb(before: Features, before_shape: Grid, after: Thumbnail) -> Homography | None:
    """Like `match`, for a frame of which only the ORB features were kept."""
    return fit(*_paired(before, after.orb, cv2.NORM_HAMMING), before_shape, after.shape)[0]


def fit(
    before: np.ndarray, after: np.ndarray, before_shape: Grid, after_shape: Grid
) -> tuple[Homography | None, int]:
    """Fit a warp to pairs of points, some of them wrong. Also return how many agree with it."""
    if len(before) < MIN_INLIERS:
        return None, 0
    tolerance = TOLERANCE * max(before_shape)
    warp, agreeing = None, 0
    similarity, inliers = cv2.estimateAffinePartial2D(
        after, before, ransacReprojThreshold=tolerance, maxIters=4000
    )
    homography, its_inliers = cv2.findHomography(after, before, cv2.USAC_MAGSAC, tolerance)
    candidates = [(similarity, inliers, 1.0), (homography, its_inliers, 1.15)]
    # A homography can bend to fit noise, so it has to explain clearly more than a similarity.
    for matrix, agree, margin in candidates:
        if matrix is None or not np.isfinite(matrix).all():
            continue
        # Detectors report one corner at several scales; that is one witness, not several.
        count = len(set(map(tuple, (after[agree.ravel() > 0] // tolerance).tolist())))
        whole = np.vstack([matrix, [0, 0, 1]])[:3]
        candidate = Homography.from_pixels(whole, before_shape, after_shape)
        if count >= max(MIN_INLIERS, margin * agreeing) and _plausible(candidate):
            warp, agreeing = candidate, count
    return warp, agreeing


def _plausible(warp: Homography) -> bool:
    """Whether a camera could have done this: no mirror, no fold, no wild zoom."""
    depths = cell_centres((2, 2)) @ warp.matrix[2, :2] + warp.matrix[2, 2]
    return bool(
        np.linalg.det(warp.matrix) > 0
        and depths.min() > depths.max() / 2.5
        and 1 / MAX_ZOOM < warp.motion.zoom < MAX_ZOOM
        and warp.motion.overlap > 0
    )


def _paired(before: Features, after: Features, norm: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the points whose best match is clearly better than their second best."""
    (before_points, before_codes), (after_points, after_codes) = before, after
    if before_codes is None or after_codes is None or len(before_codes) < 2:
        return before_points[:0], after_points[:0]
    ranked = cv2.BFMatcher(norm).knnMatch(after_codes, before_codes, k=2)
    clear = [best for best, second in ranked if best.distance < 0.82 * second.distance]
    # Worst first, so that each point of the before frame keeps only its best match.
    clear.sort(key=lambda best: -best.distance)
    pairs = {best.trainIdx: best.queryIdx for best in clear}
    return before_points[list(pairs)], after_points[list(pairs.values())]
