"""Draws figures, with their shadows, over a picture of real ground."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from uav_change_caption.training.detector.shapes import Part, rotation
from uav_change_caption.vision.frame import Image

SPRITE_PX = 72  # small figures are drawn about this large, then shrunk, which smooths them
MIN_CONTRAST = 9.0  # grey levels; a fainter figure is neither a thing nor its absence


@dataclass(frozen=True)
class Stage:
    """The camera and the light, which all figures in one picture share."""

    px_per_m: float
    camera: np.ndarray  # turns x, y and z into right, down and away
    sun: np.ndarray  # a unit vector towards it
    shadow: float  # how much light a shadow takes
    light: np.ndarray  # a gain for each of red, green and blue
    haze: float
    blur_px: float

    @classmethod
    def random(cls, rng: Generator, px_per_m: float, ground: Image, oblique: bool) -> "Stage":
        # Ground that is seen from above does for a slanted view too, but not the other way round.
        pitch = np.radians(
            rng.uniform(15, 60) if oblique or rng.random() < 0.55 else rng.uniform(55, 90)
        )
        roll = rng.uniform(-np.pi, np.pi) if pitch > np.radians(62) else rng.normal(0, 0.1)
        elevation, azimuth = np.radians(rng.uniform(22, 80)), rng.uniform(0, 2 * np.pi)
        mean = np.array(cv2.mean(ground)[:3]) + 1
        tint = (mean / mean.mean()) ** 0.25
        return cls(
            px_per_m,
            camera=rotation(2, roll) @ rotation(0, np.pi / 2 + pitch),
            sun=rotation(2, azimuth) @ (np.cos(elevation), 0, np.sin(elevation)),
            shadow=rng.uniform(0.3, 0.75) if rng.random() < 0.5 else rng.uniform(0, 0.12),
            light=tint * np.clip(mean.mean() / 105, 0.5, 1.1) * rng.uniform(0.75, 1.15),
            haze=rng.uniform(0, 0.22),
            blur_px=rng.uniform(0.25, 0.7),
        )


def draw_figure(
    picture: Image,
    parts: list[Part],
    foot: np.ndarray,
    heading: float,
    stage: Stage,
    rng: Generator,
) -> tuple[np.ndarray, bool]:
    """Draw a figure that stands at the pixel `foot`. Return its box, and whether it shows."""
    turn, view = rotation(2, heading), stage.camera[:2].T * stage.px_per_m
    starts = np.cumsum([len(part.points) for part in parts])[:-1]
    world = np.vstack([part.points for part in parts]) @ turn.T
    body = world @ view + foot
    shadow = (world - world[:, 2:] * stage.sun / stage.sun[2]) @ view + foot
    counts = [len(part.points) for part in parts]
    radii = np.repeat([part.radius * stage.px_per_m for part in parts], counts)[:, None]
    boxed = np.repeat([part.boxed for part in parts], counts)
    box = np.hstack([(body - radii)[boxed].min(0), (body + radii)[boxed].max(0)])

    both, margin = np.vstack([body, shadow]), radii.max() + 3
    x0, y0 = np.maximum(both.min(0) - margin, 0).astype(int)
    x1, y1 = np.minimum(both.max(0) + margin, picture.shape[1::-1]).astype(int)
    if x1 <= x0 or y1 <= y0:
        return box, False
    zoom = int(np.clip(SPRITE_PX / (box[2:] - box[:2]).max(), 2, 4) + 0.5)
    sprite = np.zeros((zoom * (y1 - y0), zoom * (x1 - x0), 4), np.uint8)
    shade = np.zeros(sprite.shape[:2], np.uint8)
    corners, cast = (np.split((each - (x0, y0)) * zoom - 0.5, starts) for each in (body, shadow))
    _paint(sprite, shade, parts, np.split(world, starts), corners, cast, zoom, stage)

    layers = np.dstack(
        [
            cv2.resize(each, (x1 - x0, y1 - y0), interpolation=cv2.INTER_AREA)
            for each in (sprite, shade)
        ]
    )
    layers = layers.astype(np.float32)
    layers[..., :3] *= _mottle(rng, layers.shape[:2], 3, 0.13)[..., None]  # folds and reflections
    if rng.random() < 0.12:  # behind leaves
        layers[..., :4] *= (_mottle(rng, layers.shape[:2], 5, 1.0) > 0.4)[..., None]
    layers = cv2.GaussianBlur(layers, (3, 3), stage.blur_px)
    ground = picture[y0:y1, x0:x1].astype(np.float32)
    cover = layers[..., 3:4] / 255
    colour = layers[..., :3] * (1 - stage.haze) + cover * stage.haze * ground.mean((0, 1))
    contrast = np.abs(colour - ground * cover).sum() / (3 * cover.sum() + 1e-3)
    shows = bool(contrast >= max(MIN_CONTRAST, 0.7 * ground.std((0, 1)).mean()))
    ground *= 1 - layers[..., 4:] * (stage.shadow / 255)
    picture[y0:y1, x0:x1] = np.clip(ground * (1 - cover) + colour, 0, 255)
    return box, shows


def _paint(
    sprite: np.ndarray,
    shade: np.ndarray,
    parts: list[Part],
    world: list[np.ndarray],
    corners: list[np.ndarray],
    cast: list[np.ndarray],
    zoom: int,
    stage: Stage,
) -> None:
    """Paint from back to front."""
    away, to_sun = stage.camera[2], stage.camera[:2] @ stage.sun
    depths = [
        (part.layer, -(points @ away).mean()) for part, points in zip(parts, world, strict=True)
    ]
    for index in sorted(range(len(parts)), key=depths.__getitem__):
        part, colour = parts[index], parts[index].colour * stage.light
        outline, shadow = (
            corners[index].round().astype(np.int32),
            cast[index].round().astype(np.int32),
        )
        if part.radius:
            width = max(1, round(2 * part.radius * stage.px_per_m * zoom))
            lit = (corners[index] + to_sun * width * 0.2).round().astype(np.int32)
            cv2.polylines(shade, [shadow], False, 255, width)
            cv2.polylines(
                sprite, [outline], False, [*colour * (0.85 - stage.shadow / 2), 255], width
            )
            cv2.polylines(sprite, [lit], False, [*colour, 255], max(1, round(width * 0.6)))
            continue
        cv2.fillConvexPoly(shade, shadow, 255)
        (ax, ay, az), (bx, by, bz) = np.diff(world[index][:3], axis=0).tolist()
        normal = np.array(
            [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx]
        )  # np.cross is slow
        if normal @ away < 0:
            normal /= np.sqrt(normal @ normal)
            gain = 0.6 + 0.2 * normal[2] + 0.3 * max(normal @ stage.sun, 0)
            cv2.fillConvexPoly(sprite, outline, [*colour * gain, 255])


def _mottle(rng: Generator, shape: tuple[int, ...], grain_px: int, spread: float) -> np.ndarray:
    """Return smooth noise round 1."""
    noise = rng.normal(1, spread, (shape[0] // grain_px + 2, shape[1] // grain_px + 2))
    return cv2.resize(noise.astype(np.float32), shape[::-1])
