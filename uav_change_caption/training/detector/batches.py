"""Batches of mosaics with their targets. Some tiles are cut round false alarms."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from uav_change_caption.inference.detector import STRIDE
from uav_change_caption.training.detector.mining import Scorer, false_alarms
from uav_change_caption.training.detector.pictures import ANY, LabelledPicture, Labels
from uav_change_caption.training.detector.tiles import (
    Spot,
    add_figures,
    change_look,
    clip_labels,
    cut_tile,
    to_grey,
)

ON_A_THING = 0.85  # the share of a labelled picture's tiles that are cut round one of its things
THING_PX = (13, 90)  # its size then, as far as the source's `zoom` allows
HARD_SHARE = 0.26
HARD_USES = 2
THERMAL_BOOST = 14  # the rest is daylight made grey, as from a monochrome camera
CORE = 0.85  # cells this high on a thing's Gaussian all count as its centre


@dataclass
class Batch:
    """Maps are at the network's stride."""

    images: np.ndarray  # (batch, side, side, 3)
    centres: np.ndarray  # (batch, subjects, rows, columns): the weight of each thing's core
    absent: np.ndarray  # likewise: how surely no centre is here
    sides: np.ndarray  # (batch, 4, rows, columns): distances to left, top, right, bottom, in cells
    side_weights: np.ndarray  # (batch, rows, columns)


class MosaicSampler:
    def __init__(
        self,
        pictures: Sequence[LabelledPicture],
        subjects: Sequence[str],
        side: int,
        grey: bool = False,
    ) -> None:
        by_source = defaultdict(list)
        for picture in pictures:
            by_source[id(picture.source)].append(picture)
        self._sources = list(by_source.values())
        sources = [pictures[0].source for pictures in self._sources]
        shares = np.array([s.share * (THERMAL_BOOST if grey and s.thermal else 1) for s in sources])
        self._shares = shares / shares.sum()
        self._subjects, self._side = subjects, side
        self._look = to_grey if grey else np.asarray
        self._hard: list[Spot] = []
        self.seed(0)

    def seed(self, *numbers: int) -> None:
        self._rng = np.random.default_rng(numbers)

    def batch(self, size: int) -> Batch:
        side, cells, count = self._side, self._side // STRIDE, len(self._subjects)
        batch = Batch(
            images=np.empty((size, side, side, 3), np.uint8),
            centres=np.zeros((size, count, cells, cells), np.float32),
            absent=np.zeros((size, count, cells, cells), np.float32),
            sides=np.zeros((size, 4, cells, cells), np.float32),
            side_weights=np.zeros((size, cells, cells), np.float32),
        )
        for index in range(size):
            self._mosaic(batch, index)
        return batch

    def mine(self, score: Scorer) -> None:
        """Look over some more ground, and keep its false alarms for later batches."""
        spot = self._anywhere(self._picture())
        spots = false_alarms(
            spot, 2 * self._side, lambda image: score(self._look(image)), self._rng
        )
        self._hard.extend(spots * HARD_USES)

    def _mosaic(self, batch: Batch, index: int) -> None:
        rng, cells = self._rng, self._side // STRIDE
        # Small tiles give more places a step; large ones hold large things.
        cuts = [(0, round(cells * rng.uniform(0.35, 0.65)), cells) for _ in "yx"]
        rows, columns = (cut if rng.random() < 0.8 else (0, cells) for cut in cuts)
        for down in map(slice, rows, rows[1:]):
            for across in map(slice, columns, columns[1:]):
                size = (STRIDE * (across.stop - across.start), STRIDE * (down.stop - down.start))
                spot = self._spot()
                tile, labels = cut_tile(spot, size, rng)
                labels = add_figures(tile, clip_labels(labels, size), spot, self._subjects, rng)
                top, left = STRIDE * down.start, STRIDE * across.start
                batch.images[index, top : top + size[1], left : left + size[0]] = change_look(
                    tile, rng
                )
                part = (index, slice(None), down, across)
                batch.absent[part] = spot.picture.complete[:, None, None]
                _draw_targets(batch, part, clip_labels(labels, size))
        batch.images[index] = self._look(batch.images[index])
        if rng.random() < 0.6:  # also hides the seams of rendered figures
            quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(45, 95))]
            jpeg = cv2.imencode(".jpg", batch.images[index], quality)[1]
            batch.images[index] = cv2.imdecode(jpeg, cv2.IMREAD_COLOR)

    def _spot(self) -> Spot:
        rng = self._rng
        if self._hard and rng.random() < HARD_SHARE:
            return self._hard.pop(rng.integers(len(self._hard)))
        picture = self._picture()
        zooms = np.array(picture.source.zoom) / picture.scale
        things = picture.labels[picture.labels.sure]
        if len(things.boxes) and rng.random() < ON_A_THING:
            subject = rng.choice(np.unique(things.subjects))
            box = rng.choice(things.boxes[things.subjects == subject])
            zooms = np.clip(np.array(THING_PX) / max(*box[2:] - box[:2], 1), *zooms)
            return Spot(picture, (box[:2] + box[2:]) / 2, _log_uniform(zooms, rng))
        return self._anywhere(picture)

    def _picture(self) -> LabelledPicture:
        pictures = self._sources[self._rng.choice(len(self._sources), p=self._shares)]
        return pictures[self._rng.integers(len(pictures))]

    def _anywhere(self, picture: LabelledPicture) -> Spot:
        zoom = _log_uniform(np.array(picture.source.zoom) / picture.scale, self._rng)
        return Spot(picture, self._rng.random(2) * picture.image.shape[1::-1], zoom)


def _log_uniform(bounds: np.ndarray, rng: np.random.Generator) -> float:
    return float(bounds[0] * (bounds[1] / bounds[0]) ** rng.random())


def _draw_targets(batch: Batch, part: tuple[int, slice, slice, slice], labels: Labels) -> None:
    centres, absent, sides = batch.centres[part], batch.absent[part], batch.sides[part]
    side_weights = batch.side_weights[part[0], part[2], part[3]]
    doubt = np.zeros_like(absent)
    boxes = labels.boxes / STRIDE
    for index in np.argsort(-(boxes[:, 2:] - boxes[:, :2]).prod(1)):  # small ones are drawn last
        (x0, y0, x1, y1), subject = boxes[index], labels.subjects[index]
        rows = slice(max(int(y0) - 1, 0), min(int(y1) + 2, absent.shape[1]))
        columns = slice(max(int(x0) - 1, 0), min(int(x1) + 2, absent.shape[2]))
        if not labels.sure[index]:
            doubt[slice(None) if subject == ANY else subject, rows, columns] = 1
            continue
        y, x = (np.arange(each.start, each.stop) + 0.5 for each in (rows, columns))
        y = y[:, None]
        across = (x - (x0 + x1) / 2) / max((x1 - x0) / 5, 0.55)
        down = (y - (y0 + y1) / 2) / max((y1 - y0) / 5, 0.55)
        gaussian = np.exp(-(across**2 + down**2) / 2)
        gaussian /= gaussian.max()
        core = gaussian >= CORE
        centres[subject, rows, columns] += core / core.sum() ** 0.7  # a large one has more rivals
        absent[:, rows, columns] = np.maximum(absent[:, rows, columns], gaussian > 0.05)
        doubt[subject, rows, columns] = np.maximum(doubt[subject, rows, columns], gaussian)
        near = gaussian > 0.3
        for side, distance in zip(sides, (x - x0, y - y0, x1 - x, y1 - y), strict=True):
            np.copyto(side[rows, columns], distance, where=near)
        side_weights[rows, columns][near] = gaussian[near] / gaussian[near].sum()
    absent *= (1 - doubt) ** 4 * (centres == 0)
