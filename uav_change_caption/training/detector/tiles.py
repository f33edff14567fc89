"""Cuts a random tile from a labelled picture, adds rendered figures, and changes its look."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator

from uav_change_caption.training.detector.figures import FIGURES, clutter
from uav_change_caption.training.detector.pictures import LabelledPicture, Labels
from uav_change_caption.training.detector.rendering import Stage, draw_figure
from uav_change_caption.vision.frame import Image

MIN_SIDE_PX = 7  # a thing whose longer side is shorter is too small to tell
MIN_VISIBLE = 0.45  # of a box that the tile's edge cuts
PERSON_M = 1.7
PERSON_PX = (10, 120)  # rendered people are this tall
FIGURE_CHANCE = 0.7  # for a tile of ground whose scale is known


@dataclass(frozen=True)
class Spot:
    """Where a tile is cut."""

    picture: LabelledPicture
    centre: np.ndarray
    zoom: float


def cut_tile(spot: Spot, size: tuple[int, int], rng: Generator) -> tuple[Image, Labels]:
    """Return a tile of this width and height, turned and mirrored at random."""
    picture, extent = spot.picture, np.array(size)
    image, labels = picture.image, picture.labels
    angle = rng.normal(0, 0.07)
    if not picture.source.oblique:
        angle = rng.integers(4) * np.pi / 2 + rng.uniform(-0.8, 0.8) * (rng.random() < 0.5)
    cos, sin, stretch = np.cos(angle), np.sin(angle), np.exp(rng.normal(0, 0.07))
    linear = np.diag([rng.choice([-1, 1]) * stretch, 1 / stretch]) @ [[cos, -sin], [sin, cos]]
    reach = np.abs(np.linalg.inv(linear)) @ extent / 2 / spot.zoom
    whole = np.array(image.shape[1::-1])
    margin = np.minimum(reach, whole / 2)
    centre = np.clip(spot.centre + rng.uniform(-0.6, 0.6, 2) * reach, margin, whole - margin)
    low = np.maximum(centre - reach - 2, 0).astype(int)
    high = np.minimum(centre + reach + 3, whole).astype(int)
    window = np.ascontiguousarray(image[low[1] : high[1], low[0] : high[0]])

    linear *= spot.zoom
    offset = extent / 2 - linear @ centre
    shrink = np.ones(2)
    if spot.zoom < 0.7:  # warpAffine would alias
        smaller = np.maximum((high - low) * spot.zoom * 1.2, 1).astype(int)
        window = cv2.resize(window, tuple(smaller), interpolation=cv2.INTER_AREA)
        shrink = smaller / (high - low)
    matrix = np.column_stack([linear / shrink, linear @ (low + 0.5 / shrink) + offset - 0.5])
    tile = cv2.warpAffine(window, matrix, size, borderValue=cv2.mean(window))

    centres = (labels.boxes[:, :2] + labels.boxes[:, 2:]) / 2 @ linear.T + offset
    halves = (labels.boxes[:, 2:] - labels.boxes[:, :2]) / 2
    # A thing is nearer an ellipse than its box, whose corners would grow with each turn.
    halves = np.where(
        labels.sure[:, None], np.sqrt(halves**2 @ (linear**2).T), halves @ np.abs(linear).T
    )
    return tile, replace(labels, boxes=np.hstack([centres - halves, centres + halves]))


def clip_labels(labels: Labels, size: tuple[int, int]) -> Labels:
    """Keep what lies in a tile. What is mostly outside it, or tiny, becomes unsure."""
    boxes = np.clip(labels.boxes, 0, size * 2)
    sides, whole = boxes[:, 2:] - boxes[:, :2], labels.boxes[:, 2:] - labels.boxes[:, :2]
    clear = (sides.prod(1) >= MIN_VISIBLE * whole.prod(1)) & (sides.max(1) >= MIN_SIDE_PX)
    return Labels(boxes, labels.subjects, labels.sure & clear)[sides.min(1) > 0]


def add_figures(
    tile: Image, labels: Labels, spot: Spot, subjects: Sequence[str], rng: Generator
) -> Labels:
    """Draw a few figures and some clutter at the ground's scale, clear of the real things."""
    source = spot.picture.source
    if not source.person_px or rng.random() > FIGURE_CHANCE:
        return labels
    height = rng.uniform(*source.person_px) * spot.zoom / spot.picture.scale
    if (flight := rng.random()) < 0.3:  # as from a low flight, of which there are few pictures
        height = min(height * rng.uniform(1.4, 3), PERSON_PX[1])
    elif flight < 0.5 and height < 16:  # or from so high that a car has a person's size
        height = rng.uniform(4, 9)
    names = [n for n in source.figures if n != "person" or PERSON_PX[0] <= height <= PERSON_PX[1]]
    if not names:
        return labels
    name = names[0] if rng.random() < 0.6 or height > 50 else names[rng.integers(len(names))]
    stage = Stage.random(rng, height / PERSON_M, tile, source.oblique)
    size, heading = np.array(tile.shape[1::-1]), rng.uniform(0, 2 * np.pi)
    count = rng.integers(1, 5 if name == "person" else 4) * (3 if rng.random() < 0.08 else 1)
    feet = rng.uniform(0.08, 1, (count, 2)) * size
    headings = rng.uniform(0, 2 * np.pi, count)
    if name == "person" and rng.random() < 0.45:  # a group
        feet = feet[0] + rng.normal(0, 0.3 * height * count**0.5, (count, 2))
    elif name == "vehicle":  # parked side by side
        across = stage.camera[:2] @ (-np.sin(heading), np.cos(heading), 0) * stage.px_per_m
        feet = feet[0] + np.outer(np.arange(count) * rng.uniform(2.3, 4), across)
        headings = heading + np.pi * rng.integers(2, size=count)

    for _ in range(rng.integers(6)):
        if _is_clear(foot := rng.random(2) * size, labels, 1.5 * height):
            draw_figure(tile, clutter(rng), foot, rng.uniform(0, np.pi), stage, rng)
    rows, nearness = [], -feet @ stage.camera[:2, 2]
    for index in np.argsort(nearness):
        if _is_clear(feet[index], labels, height * (0.7 if name == "person" else 1.5)):
            parts = FIGURES[name](rng)
            box, shows = draw_figure(tile, parts, feet[index], headings[index], stage, rng)
            if name in subjects:
                rows.append((box, subjects.index(name), shows))
    return labels + Labels.of(rows)


def change_look(tile: Image, rng: Generator) -> Image:
    """Change the light, colours and sharpness, as another camera on another day would."""
    mix = np.full((3, 3), 1 / 3)
    saturation = 0.0 if rng.random() < 0.06 else rng.uniform(0.55, 1.5)
    mix += saturation * (np.eye(3) - mix)
    if rng.random() < 0.15:  # other clothes and paint
        mix = mix[rng.permutation(3)]
    gain = np.exp(rng.normal(0, 0.2))
    if rng.random() < 0.15:  # dusk, or street lamps
        gain = rng.uniform(0.25, 0.7) * np.array([1, rng.uniform(0.7, 1), rng.uniform(0.4, 1.5)])
    levels = np.linspace(0, 1, 256)[:, None] ** np.exp(rng.normal(0, 0.22))
    levels = (levels + rng.normal(0.01, 0.035)) * gain * np.exp(rng.normal(0, 0.03, 3))
    table = np.clip(255 * levels, 0, 255).astype(np.uint8)
    tile = cv2.LUT(cv2.transform(tile, mix), table[None])

    sharpness = rng.random()
    if sharpness < 0.15:
        tile = cv2.GaussianBlur(tile, (5, 5), rng.uniform(0.5, 1.1))
    elif sharpness < 0.35:
        amount = rng.uniform(0.3, 1.2)
        tile = cv2.addWeighted(tile, 1 + amount, cv2.GaussianBlur(tile, (5, 5), 1), -amount, 0)
    if rng.random() < 0.15:
        noise = rng.standard_normal((*tile.shape[:2], 1), np.float32) * rng.uniform(1, 7)
        tile = np.clip(tile + noise, 0, 255).astype(np.uint8)
    return tile


def to_grey(image: Image) -> Image:
    return cv2.cvtColor(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)


def _is_clear(point: np.ndarray, labels: Labels, margin: float) -> bool:
    near = (labels.boxes[:, :2] - margin < point) & (point < labels.boxes[:, 2:] + margin)
    return not near.all(1).any()
