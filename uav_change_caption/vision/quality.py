"""Cheap measures on a frame's grey thumbnail."""

import cv2
import numpy as np

from uav_change_caption.vision.homography import Homography

DARKEST = 28  # the brightest hundredth of a usable frame is brighter than this
MIN_CONTRAST = 4  # grey levels between the darkest and the brightest hundredth
MIN_DETAIL = 0.1


def sharpness(grey: np.ndarray) -> float:
    """Higher is sharper, among frames of the same ground."""
    return float(cv2.meanStdDev(cv2.Laplacian(grey, cv2.CV_16S))[1][0, 0])


def quality_issue(grey: np.ndarray) -> str | None:
    """Return "dark", "blank" or "blurred" if nothing in the frame could be trusted."""
    low, high = np.percentile(grey[::2, ::2], (1, 99))
    if high < DARKEST:
        return "dark"
    if high - low < MIN_CONTRAST:
        return "blank"
    return "blurred" if detail(grey) < MIN_DETAIL else None


def detail(grey: np.ndarray) -> float:
    """Fine edges over coarse ones, in the worst direction; so calm water is not taken for blur."""
    fine = cv2.GaussianBlur(grey.astype(np.float32), (0, 0), 0.8)
    coarse = cv2.GaussianBlur(fine, (0, 0), 3)
    ratios = []
    for dy, dx in ((0, 1), (1, 0)):
        sharp, soft = (
            np.percentile(np.abs(cv2.Sobel(level, -1, 2 * dx, 2 * dy)[::2, ::2]), 99)
            for level in (fine, coarse)
        )
        ratios.append(sharp / (soft + 1e-3))
    return float(min(ratios)) / 20


def looks_alike(first: np.ndarray, second: np.ndarray) -> bool:
    """Whether two frames with nothing to match, such as two of fog, show much the same."""
    coarse = [cv2.resize(grey, (16, 12), interpolation=cv2.INTER_AREA) for grey in (first, second)]
    return bool(cv2.absdiff(*coarse).mean() < 6)


def something_moved(before: np.ndarray, after: np.ndarray, warp: Homography) -> bool:
    """Whether some spot differs by more than light and noise explain. It errs towards yes."""
    height, width = after.shape
    to_before = (
        np.diag([*before.shape[::-1], 1]) @ warp.matrix @ np.diag([1 / width, 1 / height, 1])
    )
    aligned = after.copy()  # so that ground which only the after frame sees does not differ
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    cv2.warpPerspective(before, to_before, (width, height), aligned, flags, cv2.BORDER_TRANSPARENT)
    logs = [np.log(cv2.blur(grey, (3, 3)).astype(np.float32) + 20) for grey in (aligned, after)]
    difference = logs[0] - logs[1]
    local = cv2.blur(np.abs(difference - cv2.blur(difference, (41, 41))), (7, 7))
    return bool(local.max() > max(0.15, 5 * np.median(local[::4, ::4])))
