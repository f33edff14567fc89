"""Adds true changes to a pair, and the light, shadow and season that are none."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np
from numpy.random import Generator

from uav_change_caption.inference.revisit.changes import APPEARS, DISAPPEARS
from uav_change_caption.language.changes import OBJECT
from uav_change_caption.training.data.augment import relight
from uav_change_caption.training.data.manifest import UNSURE
from uav_change_caption.training.data.scenes import Scene
from uav_change_caption.training.detector import figures
from uav_change_caption.training.detector.rendering import Stage, draw_figure
from uav_change_caption.training.revisits import sprites
from uav_change_caption.training.revisits.pairs import Mark, Pair
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.homography import cell_centres
from uav_change_caption.vision.patches import Mask

GROUND = "ground"
WIDTHS = {OBJECT: (0.05, 0.3), "building": (0.07, 0.35), "water": (0.25, 0.8)}  # of the picture
SCENERY = ("building", "water")


@dataclass
class Editor:
    """Holds what edits are made of. Training and validation have one each."""

    codes: dict[str, int]  # of subjects, in scenes' class maps
    ground: Sequence[Image]
    stuff: Sequence[Image]
    cutouts: dict[str, list[np.ndarray]] = field(default_factory=dict)

    def take_cutouts(self, scene: Scene) -> None:
        for name in SCENERY:
            found = sprites.cutouts(scene.image, scene.classes == self.codes[name], name != "water")
            self.cutouts.setdefault(name, []).extend(found)

    def change(self, pair: Pair, rng: Generator) -> None:
        if pair.second == "alone" and rng.random() < 0.85:
            self._clear(pair, rng)
        elif rng.random() < 0.25:
            self._replace_ground(pair, sprites.blob(pair.after.shape[:2], rng, 0.25), rng)
        for name in rng.choice([OBJECT, *SCENERY], rng.integers(0, 4), p=(0.6, 0.34, 0.06)):
            self._paste(pair, str(name), rng)
        if pair.second == "overlap" and rng.random() < 0.3:
            _park(pair, rng)

    def _clear(self, pair: Pair, rng: Generator) -> None:
        """Cover real buildings or water in the earlier view, so that the later one is untouched."""
        blobs = [b for name in SCENERY for b in Mask(pair.classes == self.codes[name]).blobs]
        if not blobs or rng.random() < 0.35:  # a whole estate is new
            cover = sprites.blob(pair.classes.shape, rng, rng.uniform(0.3, 1))
        else:
            chosen = rng.permutation(len(blobs))[: rng.integers(1, 4)]
            shown = np.any([blobs[index] for index in chosen], axis=0)
            distance = cv2.distanceTransform((~shown).astype(np.uint8), cv2.DIST_L2, 3)
            cover = distance < rng.uniform(0.02, 0.06) * shown.shape[1]
        self._replace_ground(pair, cover, rng)

    def _replace_ground(self, pair: Pair, cover: np.ndarray, rng: Generator) -> None:
        source = self.ground[int(rng.integers(len(self.ground)))]
        _lay(pair, DISAPPEARS, sprites.ground(source, pair.after, cover, rng))
        pair.marks.append(Mark(GROUND, APPEARS, cover))
        if pair.second != "alone":  # what it hides has no labels
            pair.marks.append(Mark(UNSURE, APPEARS, cover))
            return
        for name in (*SCENERY, "vehicle"):
            hidden = (pair.classes == self.codes[name]) & cover
            pair.marks += [Mark(name, APPEARS, blob) for blob in Mask(hidden).blobs]

    def _paste(self, pair: Pair, name: str, rng: Generator) -> None:
        if name == OBJECT:
            sprite = sprites.thing(self.stuff[int(rng.integers(len(self.stuff)))], rng)
        elif options := self.cutouts.get(name):
            sprite = options[rng.integers(len(options))]
        else:
            return
        shape = pair.after.shape[:2]
        width = shape[1] * np.exp(rng.uniform(*np.log(WIDTHS[name])))
        layer, mask = sprites.place(sprite, shape, _spot(pair, rng), width, rng)
        taken = (cv2.resize(m.mask.astype(np.uint8), shape[::-1]) for m in pair.marks)
        if not mask.any() or any(each[mask].mean() > 0.15 for each in taken):
            return
        if rng.random() < 0.2:  # it was there all along
            _lay(pair, APPEARS, layer)
            _lay(pair, DISAPPEARS, np.roll(layer, rng.integers(-8, 9, 2), (0, 1)))
            return
        event = str(rng.choice([APPEARS, DISAPPEARS]))
        shows = sprites.contrast(layer, mask, pair.after) > sprites.MIN_CONTRAST
        _lay(pair, event, layer)
        pair.marks.append(Mark(name if shows else UNSURE, event, mask))
        if name in SCENERY:  # it may hide another of its kind
            pair.marks.append(Mark(UNSURE, DISAPPEARS if event == APPEARS else APPEARS, mask))


def weather(pair: Pair, rng: Generator) -> None:
    """Give each view its own shadows, wet patches, season and exposure."""
    views = []
    for image in (pair.before, pair.after):
        if rng.random() < 0.2:
            image = sprites.wither(image, rng)
        if rng.random() < 0.35:
            image = sprites.shade(image, rng)
        views.append(relight(image, rng))
    pair.before, pair.after = views


def _spot(pair: Pair, rng: Generator) -> np.ndarray:
    """Choose a pixel of the after picture on shared ground."""
    spots = cell_centres((24, 24))[pair.warp.covered((24, 24))]
    return np.asarray(spots[rng.integers(len(spots))] * pair.after.shape[1::-1])


def _lay(pair: Pair, event: str, layer: np.ndarray) -> None:
    """Lay RGBA pixels of the after frame on the view in which what has that event shows."""
    image = pair.after if event == APPEARS else pair.before
    if event == DISAPPEARS:
        ours, theirs = (np.diag([*each.shape[1::-1], 1]) for each in (pair.after, pair.before))
        matrix = theirs @ pair.warp.matrix @ np.linalg.inv(ours)
        layer = cv2.warpPerspective(layer, matrix, image.shape[1::-1])
    alpha = layer[..., 3].astype(np.float32) / 255
    image[:] = cv2.blendLinear(np.ascontiguousarray(layer[..., :3]), image, alpha, 1 - alpha)


def _park(pair: Pair, rng: Generator) -> None:
    """Render vehicles, so that they also come and go where there is parallax."""
    stage = Stage.random(rng, rng.uniform(7, 22), pair.after, oblique=False)
    for _ in range(rng.integers(1, 4)):
        parts, heading = figures.vehicle(rng), rng.uniform(0, 2 * np.pi)
        box, shows = draw_figure(pair.after, parts, _spot(pair, rng), heading, stage, rng)
        fractions = tuple(box / (pair.after.shape[1::-1] * 2))
        pair.marks.append(Mark.of_box("vehicle" if shows else UNSURE, APPEARS, fractions))
