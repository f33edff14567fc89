"""The pictures that edits are made of. A sprite and a layer are RGBA bytes."""

import colorsys
from collections.abc import Iterator

import cv2
import numpy as np
from numpy.random import Generator

from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.homography import Grid
from uav_change_caption.vision.preprocessing import fitted

SPRITE_PX = 160
SOLID = 250  # the alpha of the thing itself; its margin and its shadow have less
MIN_CONTRAST = 22  # levels; a fainter thing is neither a change nor none


def thing(stuff: Image, rng: Generator) -> np.ndarray:
    """Return a sheet, a tent, a container or a heap: painted, or cut from a photo of anything."""
    shape = (int(SPRITE_PX * rng.uniform(0.4, 1)), SPRITE_PX)
    if rng.random() < 0.6:
        corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * 0.74 + 0.13
        corners += rng.normal(0, rng.choice([0.005, 0.06]), (4, 2))
        mask = cv2.fillPoly(np.zeros(shape, np.uint8), [(corners * shape[::-1]).astype(int)], (1,))
    else:
        y, x = np.indices(shape) / np.reshape(shape, (2, 1, 1)) - 0.5
        mask = (np.hypot(x, y) + 0.04 * noise(shape, rng, 5) < 0.38).astype(np.uint8)
    if rng.random() < 0.4:
        side = int(min(stuff.shape[:2]) * rng.uniform(0.12, 0.6))
        top, left = (rng.integers(length - side + 1) for length in stuff.shape[:2])
        pixels = cv2.resize(stuff[top : top + side, left : left + side], shape[::-1])
    else:
        pixels = _cloth(shape, rng)
    if rng.random() < 0.2:  # a hem or a frame
        pixels[cv2.erode(mask, np.ones((5, 5), np.uint8)) < mask] = rng.integers(256)
    shadow = np.roll(mask, rng.integers(-9, 10, 2), (0, 1)) * rng.choice(
        [0, int(rng.integers(170))]
    )
    alpha = np.where(mask, 255, shadow).astype(np.uint8)
    return np.dstack([pixels * mask[..., None], alpha])


def cutouts(image: Image, shown: np.ndarray, whole: bool) -> Iterator[np.ndarray]:
    """Yield each labelled stretch with a fading margin; if `whole`, none that the edge cuts."""
    _, numbers, stats, _ = cv2.connectedComponentsWithStats(shown.astype(np.uint8))
    for number, (x, y, width, height, area) in enumerate(stats[1:].tolist(), 1):
        margin = max(width, height) // 5 if whole else 0
        ends = x + width + margin - shown.shape[1], y + height + margin - shown.shape[0]
        if min(width, height) < (20 if whole else 90) or area < 0.45 * width * height:
            continue
        if min(x, y) >= margin and max(ends) <= 0:
            part = np.s_[y - margin : y + height + margin, x - margin : x + width + margin]
            outside = (numbers[part] != number).astype(np.uint8)
            fading = 1 - cv2.distanceTransform(outside, cv2.DIST_L2, 3) / max(margin, 1)
            alpha = np.where(outside, np.clip(400 * fading, 0, SOLID - 10), 255).astype(np.uint8)
            yield fitted(np.dstack([image[part], alpha]), SPRITE_PX if whole else 2 * SPRITE_PX)


def place(
    sprite: np.ndarray, shape: Grid, centre: np.ndarray, width: float, rng: Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Return a layer with the sprite on it, turned at random, and the thing's mask."""
    sprite = fitted(sprite, round(1.3 * width))
    middle = np.divide(sprite.shape[1::-1], 2)
    matrix = cv2.getRotationMatrix2D(middle.tolist(), rng.uniform(0, 360), 1)
    matrix[:, 2] += centre - middle
    layer = cv2.warpAffine(sprite, matrix, shape[::-1])
    return layer, layer[..., 3] >= SOLID


def ground(source: Image, image: Image, cover: np.ndarray, rng: Generator) -> np.ndarray:
    """Return a layer of bare or overgrown ground, some way towards the picture's own colour."""
    pixels = cv2.resize(np.rot90(source, int(rng.integers(4))), cover.shape[::-1])
    tint = np.subtract(cv2.mean(image), cv2.mean(pixels)) * rng.uniform(0, 0.9)
    soft = 2 * int(cover.shape[1] * rng.uniform(0.002, 0.015)) + 1
    alpha = cv2.blur(cover.astype(np.uint8) * 255, (soft, soft))
    return np.dstack([cv2.add(pixels, tuple(tint.tolist())), alpha])


def contrast(layer: np.ndarray, mask: np.ndarray, image: Image) -> float:
    return float(np.abs(layer[mask, :3].astype(int) - image[mask]).max(axis=1).mean())


def shade(image: Image, rng: Generator) -> Image:
    """Cast the shadows of clouds, trees and walls, or wet the ground."""
    shape = image.shape[:2]
    cast = (noise(shape, rng, int(rng.choice([3, 6, 14]))) > rng.uniform(0.5, 1.6)).astype(np.uint8)
    for _ in range(rng.integers(4)):
        centre, sides = rng.uniform(0, shape[::-1]), rng.uniform(0.03, 0.25, 2) * shape[1]
        corners = cv2.boxPoints((centre.tolist(), sides.tolist(), rng.uniform(0, 180)))
        cv2.fillPoly(cast, [corners.astype(int)], (1,))
    soft = int(rng.choice([3, 5, 25]))
    depth = cv2.blur(cast.astype(np.float32), (soft, soft))
    gains = rng.uniform(0.3, 0.75) * (1 + np.array([-1, 0, 1.5, 0]) * rng.uniform(0, 0.14))
    return cv2.blendLinear(cv2.multiply(image, tuple(gains.tolist())), image, depth, 1 - depth)


def wither(image: Image, rng: Generator) -> Image:
    """Turn what is green to straw or rust."""
    red, green, blue = cv2.split(image.astype(np.float32))
    greenness = np.clip((2 * green - red - blue) / (green + 10) * 5, 0, 1)
    straw = np.multiply((rng.uniform(1.05, 1.35), 1, rng.uniform(0.6, 0.85)), rng.uniform(0.9, 1.4))
    dry = cv2.merge([cv2.convertScaleAbs(green, alpha=gain) for gain in straw])
    return cv2.blendLinear(dry, image, greenness, 1 - greenness)


def blob(shape: Grid, rng: Generator, share: float) -> np.ndarray:
    """Return a few large, smooth stretches that cover this share of a picture."""
    field = noise(shape, rng, 3)
    return np.asarray(field <= np.quantile(field[::8, ::8], share))


def noise(shape: Grid, rng: Generator, cells: int, stretch: int = 1) -> np.ndarray:
    values = rng.normal(0, 1, (cells * stretch, cells)).astype(np.float32)
    return cv2.resize(values, shape[::-1], interpolation=cv2.INTER_CUBIC)


def _cloth(shape: Grid, rng: Generator) -> Image:
    vivid = rng.random() < 0.5
    saturation = rng.uniform(0.4, 1) if vivid else rng.uniform(0, 0.3)
    colour = colorsys.hsv_to_rgb(rng.random(), saturation, rng.uniform(0.4 if vivid else 0.1, 1))
    folds = np.abs(noise(shape, rng, int(rng.integers(2, 7)), int(rng.integers(1, 5))))
    slope = cv2.Sobel(folds, -1, 0, 1)
    light = 1 + rng.uniform(0.02, 0.3) * slope / slope.std() + 0.06 * noise(shape, rng, 20)
    if rng.random() < 0.25:  # a ridge, with one side in the sun
        light[: shape[0] // 2] *= rng.uniform(0.55, 0.85)
    return np.asarray(np.clip(light[..., None] * colour * 255, 0, 255), np.uint8)
