"""Reads a map of patches: how many things, where, of what colour and next to what."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from uav_change_caption.caption import Box
from uav_change_caption.language.grammar import COLOURS, NUMBERS, PLACES
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.homography import Grid, cell_centres
from uav_change_caption.vision.preprocessing import resized

MAX_BOXES = 6
LARGEST_SINGLE = 20  # patches; a larger blob of small things may be several side by side
LARGEST_RATIO = 3  # and so may one that is this many times as large as another
COLOUR_SAMPLES = 7  # along each side of a patch
COLOUR_SHARE = 0.12  # of a patch
# Hue, then the least saturation and value, on OpenCV's scales. Shadows are blue, but dim.
COLOUR_RANGES = {"red": (177, 130, 90), "blue": (108, 140, 110), "yellow": (26, 140, 170)}
HUE_TOLERANCE = 8
COLOUR_CHANNELS = 9
LAB_SPREAD = np.array([50, 10, 10], np.float32)  # of ordinary ground, on OpenCV's scales


def dilate(patches: np.ndarray) -> np.ndarray:
    """Add each patch's eight neighbours."""
    return cv2.dilate(patches.astype(np.uint8), np.ones((3, 3), np.uint8)) > 0


def colour_samples(image: Image, grid: Grid) -> Image:
    """Shrink a picture to the pixels that its patches' colours are read from."""
    return resized(image, grid[1] * COLOUR_SAMPLES, grid[0] * COLOUR_SAMPLES)


def patch_colours(image: Image, grid: Grid) -> np.ndarray:
    """Return each patch's CIELAB mean, that less the frame's, and its spread, each of size 1."""
    lab = cv2.cvtColor(colour_samples(image, grid), cv2.COLOR_RGB2Lab).astype(np.float32)
    lab = (lab - 128) / LAB_SPREAD
    mean, square = (cv2.resize(v, grid[::-1], None, 0, 0, cv2.INTER_AREA) for v in (lab, lab**2))
    return np.dstack([mean, mean - mean.mean((0, 1)), 3 * np.sqrt(np.abs(square - mean**2))])


def coloured_patches(image: Image, grid: Grid) -> np.ndarray:
    """Return which patches hold paint of each of COLOURS: (rows, columns, colours)."""
    small = colour_samples(image, grid)
    hue, saturation, value = cv2.split(cv2.cvtColor(small, cv2.COLOR_RGB2HSV).astype(np.int16))
    painted = [
        (np.abs((hue - centre + 90) % 180 - 90) <= HUE_TOLERANCE)
        & (saturation >= least_saturation)
        & (value >= least_value)
        for centre, least_saturation, least_value in map(COLOUR_RANGES.__getitem__, COLOURS)
    ]
    shares = cv2.resize(
        np.dstack(painted).astype(np.float32), grid[::-1], None, 0, 0, cv2.INTER_AREA
    )
    return shares >= COLOUR_SHARE


@dataclass(frozen=True, eq=False)
class Mask:
    """The patches of one frame that show a subject."""

    shown: np.ndarray  # (rows, columns), bool

    @classmethod
    def of_boxes(cls, boxes: Iterable[Box], grid: Grid) -> "Mask":
        shown = np.zeros(grid, bool)
        for box in boxes:
            x0, y0, x1, y1 = (np.tile(grid[::-1], 2) * np.clip(box, 0, 0.9999)).astype(int)
            shown[y0 : y1 + 1, x0 : x1 + 1] = True
        return cls(shown)

    @cached_property
    def blobs(self) -> list[np.ndarray]:
        """Return a mask of each connected group, largest first."""
        count, numbers = cv2.connectedComponents(self.shown.astype(np.uint8))
        return sorted((numbers == n for n in range(1, count)), key=np.count_nonzero, reverse=True)

    def count(self, counted: bool) -> int | None:
        """Return how many there are, or None for "more than one, or it cannot be told"."""
        if not counted:
            return 1 if len(self.blobs) == 1 else None
        sizes = [blob.sum() for blob in self.blobs]
        if not 1 <= len(sizes) <= max(NUMBERS):
            return None
        return len(sizes) if sizes[0] <= min(LARGEST_SINGLE, LARGEST_RATIO * sizes[-1]) else None

    def share_in(self, place: str) -> float:
        x0, y0, x1, y1 = PLACES[place]
        x, y = cell_centres(self.shown.shape)[self.shown].T
        return float(np.mean((x0 <= x) & (x <= x1) & (y0 <= y) & (y <= y1))) if len(x) else 0.0

    def place(self, least_share: float) -> str | None:
        """Return the most exact place that holds that share of the patches."""
        return next((place for place in PLACES if self.share_in(place) >= least_share), None)

    def colours(self, coloured: np.ndarray) -> list[str]:
        """Return the colours that some blob has and the ground round it has not."""
        found = []
        for index, colour in enumerate(COLOURS):
            paint = coloured[..., index]
            if (paint & self.shown).any():
                ground = paint & ~dilate(self.shown)
                near = (dilate(dilate(blob)) for blob in self.blobs if (paint & blob).any())
                found += [colour] if any(not (ground & ring).any() for ring in near) else []
        return found

    def share_near(self, other: "Mask") -> float:
        return float(dilate(other.shown)[self.shown].mean()) if self.shown.any() else 0.0

    def boxes(self) -> tuple[Box, ...]:
        rows, columns = self.shown.shape
        rectangles = (cv2.boundingRect(blob.astype(np.uint8)) for blob in self.blobs[:MAX_BOXES])
        return tuple(
            (
                round(x / columns, 3),
                round(y / rows, 3),
                round((x + w) / columns, 3),
                round((y + h) / rows, 3),
            )
            for x, y, w, h in rectangles
        )
