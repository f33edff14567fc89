"""Finds two views of one ground among a source's pictures, and cuts a pair from them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

import cv2
import numpy as np
from numpy.random import Generator

from uav_change_caption.caption import Box
from uav_change_caption.errors import InputError
from uav_change_caption.inference.revisit.changes import APPEARS, DISAPPEARS
from uav_change_caption.inference.revisit.things import at_same_spot, overlap_share
from uav_change_caption.training.data.manifest import UNSURE
from uav_change_caption.training.data.scenes import Scene
from uav_change_caption.training.revisits.recipe import Pairing
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.homography import Homography
from uav_change_caption.vision.matching import Thumbnail, match_orb
from uav_change_caption.vision.preprocessing import fitted

LONG_SIDE = 704
MIN_OVERLAP = 0.35
TRIES = 40  # for each pair
ASPECTS = (1, 4 / 3, 16 / 9)
REPLACED = "replaced"  # a thing with another, or the same, in its place


@dataclass(frozen=True, eq=False)
class Mark:
    """A true change, or a spot of which less is known."""

    subject: str  # or UNSURE, REPLACED, or `ground` for ground that is other than it was
    event: str
    mask: np.ndarray  # over the after picture, at any size

    @property
    def box(self) -> Box:
        x, y, width, height = cv2.boundingRect(self.mask.astype(np.uint8))
        rows, columns = self.mask.shape
        return x / columns, y / rows, (x + width) / columns, (y + height) / rows

    @classmethod
    def of_box(cls, subject: str, event: str, box: Box) -> "Mark":
        mask = np.zeros((192, 256), bool)
        x0, y0, x1, y1 = (np.clip(box, 0, 1) * (256, 192, 256, 192)).round().astype(int)
        mask[y0:y1, x0:x1] = True
        return cls(subject, event, mask)


@dataclass(eq=False)
class Pair:
    name: str
    second: str  # how the second view was come by; see Pairing
    before: Image
    after: Image
    warp: Homography
    classes: np.ndarray  # of the after picture
    marks: list[Mark] = field(default_factory=list)


def cut_pairs(
    scenes: Sequence[Scene], pairing: Pairing, count: int, rng: Generator
) -> Iterator[Pair]:
    by_name = {scene.name: scene for scene in scenes}
    if pairing.second == "twin":
        scenes = [scene for scene in scenes if pairing.rename[0] in scene.name]

    @cache
    def thumbnail(name: str) -> Thumbnail:
        return Thumbnail(by_name[name].image)

    @cache
    def measure(before: str, after: str) -> Homography | None:
        return match_orb(thumbnail(before).orb, thumbnail(before).shape, thumbnail(after))

    made, order = 0, rng.permutation(len(scenes))
    for attempt in range(TRIES * count if scenes else 0):
        index = order[attempt % len(scenes)]
        before = after = scenes[index]
        warp: Homography | None = Homography.identity(1.0)
        if pairing.second == "twin":
            before = by_name.get(after.name.replace(*pairing.rename), after)
        elif pairing.second == "overlap":
            step = rng.choice([-1, 1]) * rng.integers(1, rng.choice([3, 8, 30]))
            before = scenes[(index + step) % len(scenes)]
            alike = before is not after and before.place == after.place
            warp = measure(before.name, after.name) if alike else None
        if warp and (pair := _cut(before, after, warp, pairing.second, rng)):
            yield pair
            if (made := made + 1) == count:
                return
    if count:
        raise InputError(f"only {made} of {count} pairs were found; are there such places?")


def _cut(before: Scene, after: Scene, warp: Homography, second: str, rng: Generator) -> Pair | None:
    window = _window(after, rng, 1 if second == "twin" else rng.choice(ASPECTS))
    if second == "twin" and rng.random() < 0.5:
        window = (0, 0, 1, 1)
    their_window = warp.apply_box(window) if warp.reach() > 0.1 else window
    if min(np.subtract(their_window[2:], their_window[:2])) < 0.2 * min(after.source.span):
        return None
    (ours, to_ours), (theirs, to_theirs) = _crop(after, window), _crop(before, their_window)
    aspects = (image.shape[1] / image.shape[0] for image in (theirs, ours))
    cut = Homography(to_theirs @ warp.matrix @ np.linalg.inv(to_ours), *aspects)
    if cut.motion.overlap < MIN_OVERLAP or (ours.max(axis=2) < 4).mean() > 0.2:
        return None
    classes = cv2.resize(
        _part(after.classes, window), ours.shape[1::-1], interpolation=cv2.INTER_NEAREST
    )
    pair = Pair(after.name, second, theirs, ours, cut, classes)
    if second == "alone":
        pair.before = _distort(theirs, rng)
    elif after.boxes is not None:
        now, then = _boxes(after, to_ours), _boxes(before, cut.inverse().matrix @ to_theirs)
        pair.marks += [*_moved(now, then, APPEARS), *_moved(then, now, DISAPPEARS)]
    return pair


def _window(scene: Scene, rng: Generator, aspect: float) -> Box:
    rows, columns = scene.image.shape[:2]
    width = min(1.0, rng.uniform(*scene.source.span))
    height = min(1.0, width * columns * scene.source.widen / aspect / rows)
    x, y = rng.uniform(0, 1 - width), rng.uniform(0, 1 - height)
    return x, y, x + width, y + height


def _part(image: np.ndarray, window: Box) -> np.ndarray:
    x0, y0, x1, y1 = np.multiply(window, image.shape[1::-1] * 2).round().astype(int)
    return image[y0:y1, x0:x1]


def _crop(scene: Scene, window: Box) -> tuple[Image, np.ndarray]:
    """Return the window's pixels, and the matrix from the scene's fractions to the window's."""
    image = cv2.resize(_part(scene.image, window), None, fx=scene.source.widen, fy=1)
    x0, y0, x1, y1 = window
    matrix = np.linalg.inv(np.array([[x1 - x0, 0, x0], [0, y1 - y0, y0], [0, 0, 1]]))
    return fitted(image, min(LONG_SIDE, max(image.shape))), matrix


def _distort(image: Image, rng: Generator) -> Image:
    """Push the pixels about smoothly, as parallax does."""
    rows, columns = image.shape[:2]
    push = rng.normal(0, rng.uniform(0.002, 0.012) * columns, (6, 8, 2)).astype(np.float32)
    grid = np.indices((rows, columns), np.float32)[::-1].transpose(1, 2, 0)
    spots = grid + cv2.resize(push, (columns, rows), interpolation=cv2.INTER_CUBIC)
    return cv2.remap(
        image, spots[..., 0], spots[..., 1], cv2.INTER_LINEAR, None, cv2.BORDER_REFLECT
    )


def _boxes(scene: Scene, matrix: np.ndarray) -> list[tuple[str, Box]]:
    warp, size = Homography(matrix, 1, 1), scene.image.shape[1::-1] * 2
    boxes = [(name, warp.apply_box(tuple(np.divide(b, size)))) for name, b in scene.boxes or ()]
    return [(name, box) for name, box in boxes if box[0] < box[2] and box[1] < box[3]]


def _moved(
    boxes: list[tuple[str, Box]], others: list[tuple[str, Box]], event: str
) -> Iterator[Mark]:
    theirs = np.array([box for _, box in others]).reshape(-1, 4)
    for name, box in boxes:
        if at_same_spot(box, theirs, 0).any():
            name = REPLACED
        elif sum(overlap_share(box, other) for _, other in others) > 0.4:
            name = UNSURE
        yield Mark.of_box(name, event, box)
