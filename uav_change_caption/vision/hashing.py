"""Hashes a picture's SIFT features, so that like features have like leading bits."""

from typing import NamedTuple

import cv2
import numpy as np

from uav_change_caption.vision.matching import Thumbnail
from uav_change_caption.vision.preprocessing import fitted

LONG_SIDE = 400  # coarse features outlast a change of height and light
MAX_FEATURES = 900
MIN_FEATURES = 30  # with fewer, a picture cannot be recognised
TABLES = 4  # independent hashes of each feature; one in the same bucket is enough
KEY_BITS = 60  # the bits above them hold the table's number
SIFT_LENGTH = 128


class Hashes(NamedTuple):
    points: np.ndarray  # (N, 2), as fractions of the picture
    keys: np.ndarray  # (N, TABLES) of int64, by which features are looked up
    signatures: np.ndarray  # (N,) of int64: further bits, which check a look-up


class Hasher:
    """Sign bits of random projections, about the mean feature of the first picture."""

    def __init__(self) -> None:
        self._mean: np.ndarray | None = None
        shape = (TABLES + 1, SIFT_LENGTH, KEY_BITS)
        planes = [np.linalg.qr(each)[0] for each in np.random.default_rng(0).normal(size=shape)]
        self._planes = np.hstack(planes).astype(np.float32)

    def hash(self, thumbnail: Thumbnail) -> Hashes | None:
        """Return None for a picture with too little texture."""
        grey = cv2.createCLAHE(2.0, (4, 4)).apply(fitted(thumbnail.grey, LONG_SIDE))
        detector = cv2.SIFT.create(MAX_FEATURES, contrastThreshold=0.015)
        found, descriptors = detector.detectAndCompute(grey, None)
        if len(found) < MIN_FEATURES:
            return None
        roots = np.sqrt(descriptors / (descriptors.sum(axis=1, keepdims=True) + 1e-6))
        if self._mean is None:
            self._mean = roots.mean(axis=0)
        bits = ((roots - self._mean) @ self._planes > 0).reshape(-1, TABLES + 1, KEY_BITS)
        words = bits @ (1 << np.arange(KEY_BITS, dtype=np.int64))
        keys = words[:, :TABLES] | (np.arange(TABLES, dtype=np.int64) << KEY_BITS)
        points = np.array([each.pt for each in found]) / grey.shape[::-1]
        return Hashes(points, keys, words[:, TABLES])


def hamming_distance(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Count the bits in which two (N,) arrays of int64 differ."""
    return np.unpackbits((first ^ second).view(np.uint8)).reshape(-1, 64).sum(axis=1, dtype=int)
