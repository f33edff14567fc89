"""Aligns views from different visits, where light and season leave few features to match."""

import cv2
import numpy as np

from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.homography import Homography, cell_centres
from uav_change_caption.vision.masks import l2_normalize
from uav_change_caption.vision.matching import Thumbnail, fit
from uav_change_caption.vision.preprocessing import fitted

EDGES_PX = 400  # the long side of the edge maps
BLOCK, REACH = 32, 20  # pixels of those: a block's side, and how far it is sought
MIN_AGREEING = 0.2  # of the blocks; one road that lies alike in two places gives fewer
PATCH_TOLERANCE = 1.2  # patches
MIN_PATCH_MATCHES = 12


def overlay(before: Image, after: Image, warp: Homography) -> Image:
    """Return `before` as the after camera would see it. Where it has no pixels, `after` shows."""
    height, width = after.shape[:2]
    long_side = round(max(height, width) * warp.motion.zoom)
    if 0 < long_side < max(before.shape[:2]):  # or it would alias
        before = fitted(before, long_side)
    matrix = _to_fractions(before.shape), _to_fractions(after.shape)
    to_before = np.linalg.inv(matrix[0]) @ warp.matrix @ matrix[1]
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    laid = cv2.warpPerspective(
        before, to_before, (width, height), None, flags, cv2.BORDER_REPLICATE
    )
    covered = warp.covered((-(-height // 4), -(-width // 4))).astype(np.uint8)
    mask = cv2.resize(covered, (width, height), interpolation=cv2.INTER_NEAREST)
    return cv2.copyTo(laid, mask, after.copy())


def confirm(before: Thumbnail, after: Thumbnail, guess: Homography) -> Homography | None:
    """Return the exact warp near a rough one, or None if the views' edges do not bear it out."""
    grey = fitted(after.grey, EDGES_PX)
    ours = _edges(grey)
    theirs = _edges(overlay(before.grey, grey, guess))
    theirs = cv2.copyMakeBorder(theirs, REACH, REACH, REACH, REACH, cv2.BORDER_CONSTANT)
    rows, columns = (side // BLOCK for side in grey.shape)
    covered = guess.covered(grey.shape)
    starts, shifts = [], []
    for y, x in BLOCK * np.argwhere(np.ones((rows, columns))):
        if not covered[y : y + BLOCK, x : x + BLOCK].all():
            continue
        window = theirs[y : y + BLOCK + 2 * REACH, x : x + BLOCK + 2 * REACH]
        scores = cv2.matchTemplate(window, ours[y : y + BLOCK, x : x + BLOCK], cv2.TM_CCORR)
        shift = np.subtract(cv2.minMaxLoc(scores)[3], REACH)
        if np.abs(shift).max() < REACH:  # at the rim it is no peak
            starts.append((x + BLOCK / 2, y + BLOCK / 2))
            shifts.append(shift)
    points = np.array(starts, np.float32).reshape(-1, 2)
    moved = points + np.array(shifts, np.float32).reshape(-1, 2)
    correction, agreeing = fit(moved, points, grey.shape, grey.shape)
    if correction is None or agreeing < MIN_AGREEING * len(points):
        return None
    return Homography(guess.matrix @ correction.matrix, before.aspect, after.aspect)


def match_patches(
    before: np.ndarray, after: np.ndarray, before_aspect: float, after_aspect: float
) -> Homography | None:
    """Return a rough warp from two (rows, columns, channels) maps of a backbone's features."""
    # Without its frame's mean, a feature says less about the light and the season.
    theirs, ours = (
        l2_normalize((each - each.mean(axis=(0, 1))).reshape(-1, each.shape[-1]))
        for each in (before, after)
    )
    similarity = ours @ theirs.T
    best = similarity.argmax(axis=1)
    mutual = similarity.argmax(axis=0)[best] == np.arange(len(best))
    if mutual.sum() < MIN_PATCH_MATCHES:
        return None
    units = np.diag([before_aspect, 1, 1]), np.diag([after_aspect, 1, 1])
    targets = cell_centres(before.shape[:2]).reshape(-1, 2)[best[mutual]] * (before_aspect, 1)
    points = cell_centres(after.shape[:2]).reshape(-1, 2)[mutual] * (after_aspect, 1)
    matrix, inliers = cv2.estimateAffinePartial2D(
        points, targets, ransacReprojThreshold=PATCH_TOLERANCE / before.shape[0]
    )
    if matrix is None or inliers.sum() < MIN_PATCH_MATCHES or np.linalg.det(matrix[:, :2]) < 1e-2:
        return None
    fractions = np.linalg.inv(units[0]) @ np.vstack([matrix, [0, 0, 1]]) @ units[1]
    return Homography(fractions, before_aspect, after_aspect)


def _edges(grey: np.ndarray) -> np.ndarray:
    """Edges' directions as doubled angles, so that it does not matter which side is brighter."""
    smooth = cv2.GaussianBlur(grey.astype(np.float32), (0, 0), 1)
    x, y = cv2.Sobel(smooth, -1, 1, 0), cv2.Sobel(smooth, -1, 0, 1)
    energy = x * x + y * y
    field = np.dstack([x * x - y * y, 2 * x * y]) / (energy + np.median(energy) + 1)[..., None]
    return np.asarray(field - cv2.blur(field, (15, 15)), np.float32)


def _to_fractions(shape: tuple[int, ...]) -> np.ndarray:
    """From a pixel's indices to its centre."""
    height, width = shape[:2]
    return np.array([[1 / width, 0, 0.5 / width], [0, 1 / height, 0.5 / height], [0, 0, 1]])
