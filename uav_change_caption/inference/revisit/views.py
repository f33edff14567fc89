"""Two views laid over each other, and the cues that the change network reads in them."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from uav_change_caption.caption import Box
from uav_change_caption.inference.alignment import FrameFeatures
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.homography import Grid, Homography
from uav_change_caption.vision.masks import l2_normalize
from uav_change_caption.vision.patches import dilate
from uav_change_caption.vision.preprocessing import resized

RADII = (0, 1, 2, 4)  # patches, within which a patch's best likeness is sought
SAMPLES = 6  # pixels along a patch's side, for the cues of colour and texture
COLOUR_REACH = 3  # of those pixels
CUES = 2 * len(RADII) + 12


@dataclass(frozen=True, eq=False)
class View:
    """A picture in the after camera's frame, with its features."""

    image: Image
    features: FrameFeatures

    @cached_property
    def lab(self) -> np.ndarray:
        rows, columns = self.features.grid
        small = resized(self.image, SAMPLES * columns, SAMPLES * rows)
        return cv2.cvtColor(small, cv2.COLOR_RGB2Lab).astype(np.float32)


def compared_patches(warp: Homography, grid: Grid) -> np.ndarray:
    """Return the after frame's patches that both views show, less those along the seam."""
    return ~dilate(~warp.covered(grid))


def difference_cues(after: View, before: View, compared: np.ndarray) -> np.ndarray:
    """Return how each view's patches differ from the other: (2, rows, columns, CUES)."""
    grid = after.features.grid
    ours, theirs = (_centred(view.features.patches, compared) for view in (after, before))
    similarity = ours @ theirs.T
    matched = _match_colours(before.lab, after.lab, compared)
    sides = (similarity, after.lab, matched), (similarity.T, matched, after.lab)
    return np.stack(
        [
            np.dstack([*_feature_cues(likeness, compared), *_pixel_cues(lab, other, grid)])
            for likeness, lab, other in sides
        ]
    ).astype(np.float32)


def mean_in_box(values: np.ndarray, box: Box) -> float:
    """Return a (rows, columns) map's mean over the middle of a box, however small that is."""
    steps = np.linspace(0.25, 0.75, 3)
    rows, columns = values.shape
    x, y = np.meshgrid(
        (box[0] + steps * (box[2] - box[0])) * columns - 0.5,
        (box[1] + steps * (box[3] - box[1])) * rows - 0.5,
    )
    plane, x, y = (each.astype(np.float32) for each in (values, x, y))
    return float(cv2.remap(plane, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE).mean())


def log_sigmoid(values: np.ndarray | float) -> np.ndarray:
    return np.asarray(-np.logaddexp(0, -values))


def _centred(patches: np.ndarray, compared: np.ndarray) -> np.ndarray:
    """Half of the mean goes: it holds the light, but on even ground it is all that there is."""
    return l2_normalize(patches - patches[compared].mean(axis=0) / 2).reshape(compared.size, -1)


def _feature_cues(similarity: np.ndarray, compared: np.ndarray) -> list[np.ndarray]:
    rows, columns = compared.shape
    y, x = np.indices(compared.shape).reshape(2, -1, 1)
    cues = []
    for radius in RADII:
        down, right = np.mgrid[-radius : radius + 1, -radius : radius + 1].reshape(2, 1, -1)
        near = np.clip(y + down, 0, rows - 1) * columns + np.clip(x + right, 0, columns - 1)
        best = np.take_along_axis(similarity, near, axis=1).max(axis=1).reshape(rows, columns)
        # Also against the pair's usual likeness, which light and season lower everywhere.
        cues += [4 * (0.7 - best), 4 * (np.median(best[compared]) - best)]
    return [*cues, 4 * (0.7 - similarity.max(axis=1).reshape(rows, columns)), compared]


def _match_colours(lab: np.ndarray, target: np.ndarray, compared: np.ndarray) -> np.ndarray:
    """Give a picture the target's exposure and white balance, by quantiles that a thing spares."""
    (low, middle, high), (its_low, its_middle, its_high) = (
        np.percentile(each[::SAMPLES, ::SAMPLES][compared], (15, 50, 85), axis=0)
        for each in (lab, target)
    )
    gain = np.clip((its_high - its_low + 8) / (high - low + 8), 0.5, 2)
    return np.asarray((lab - middle) * gain + its_middle, np.float32)


def _pixel_cues(lab: np.ndarray, other: np.ndarray, grid: Grid) -> list[np.ndarray]:
    def pooled(values: np.ndarray) -> np.ndarray:
        return cv2.resize(values, grid[::-1], interpolation=cv2.INTER_AREA)

    def sizes(difference: np.ndarray) -> list[np.ndarray]:
        light, red, blue = cv2.split(difference)
        return [pooled(np.abs(light)) / 40, pooled(np.hypot(red, blue)) / 12]

    reach = np.ones((2 * COLOUR_REACH + 1,) * 2, np.uint8)
    unexplained = lab - np.clip(lab, cv2.erode(other, reach), cv2.dilate(other, reach))
    around = (7 * SAMPLES,) * 2
    standing_out = [np.add(*sizes(each - cv2.blur(each, around))) for each in (lab, other)]
    # A shadow or rain darkens the ground's texture, and a thing hides it.
    logs = (np.log(np.maximum(each[..., 0], 0) + 10) for each in (lab, other))
    ours, theirs = (each - cv2.blur(each, (5, 5)) for each in logs)
    spreads = [np.sqrt(pooled(each * each) + 1e-4) for each in (ours, theirs)]
    return [
        *sizes(lab - other),
        *sizes(unexplained),
        pooled(lab[..., 0] - other[..., 0]) / 40,
        *standing_out,
        *(np.log(spread) / 2 + 1.5 for spread in spreads),
        pooled(ours * theirs) / (spreads[0] * spreads[1]),
    ]
