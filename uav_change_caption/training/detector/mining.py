"""Hard negative mining: looks over real ground for what the network takes for a thing."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator

from uav_change_caption.inference.detector import ALIGNMENT, STRIDE
from uav_change_caption.training.detector.pictures import ANY
from uav_change_caption.training.detector.tiles import Spot
from uav_change_caption.vision.frame import Image

HARD_SCORE = 0.3
MAX_SPOTS = 8  # from one window, and by chance: the very hardest may be things with no label

Scorer = Callable[[Image], np.ndarray]  # gives the centres' scores: (subjects, rows, columns)


def false_alarms(spot: Spot, side: int, score: Scorer, rng: Generator) -> list[Spot]:
    """Return where a window of this side round `spot` scores high and has no label."""
    picture, image = spot.picture, spot.picture.image
    whole = np.array(image.shape[1::-1])
    size = np.minimum(side, whole * spot.zoom // ALIGNMENT * ALIGNMENT).astype(int)
    if not size.all():
        return []
    extent = (size / spot.zoom).astype(int)
    x, y = corner = np.clip(spot.centre - extent / 2, 0, whole - extent).astype(int)
    window = image[y : y + extent[1], x : x + extent[0]]
    scores = score(cv2.resize(window, tuple(size), interpolation=cv2.INTER_AREA))

    spots, labels = [], picture.labels
    for subject in np.flatnonzero(picture.complete):
        heat = np.ascontiguousarray(scores[subject])
        peaks = np.argwhere((heat > HARD_SCORE) & (heat == cv2.dilate(heat, np.ones((5, 5)))))
        points = corner + (peaks[:, None, ::-1] + 0.5) * STRIDE / spot.zoom
        boxes, margin = (
            labels.boxes[np.isin(labels.subjects, (int(subject), ANY))],
            STRIDE / spot.zoom,
        )
        inside = (boxes[:, :2] - margin < points) & (points < boxes[:, 2:] + margin)
        spots += [Spot(picture, point, spot.zoom) for point in points[~inside.all(2).any(1), 0]]
    return [spots[index] for index in rng.permutation(len(spots))[:MAX_SPOTS]]
