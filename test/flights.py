"""Cameras over the rendered landscape, with motion that is known."""

from functools import cache

import cv2
import numpy as np

from uav_change_caption import Frame
from uav_change_caption.sources.synthetic import rendered_landscape

WIDTH, HEIGHT = 640, 480
STREET, WOODS, LAKE, PARKING, HAMLET = 1400, 1960, 2520, 3640, 4200


@cache
def ground():
    return rendered_landscape().image


def view(x, y=550, turn=0.0, zoom=1.0, size=(WIDTH, HEIGHT), scene=None):
    """What a camera over (x, y) sees when it has turned clockwise by `turn` degrees."""
    matrix = cv2.getRotationMatrix2D((float(x), float(y)), turn, zoom)
    matrix[:, 2] += (size[0] / 2 - x, size[1] / 2 - y)
    scene = ground() if scene is None else scene
    return cv2.warpAffine(scene, matrix, size, borderMode=cv2.BORDER_REFLECT)


def frames(images, interval=0.1):
    for index, image in enumerate(images):
        yield Frame(image, index * interval, "relative", f"#{index}")


def forward_view(distance):
    """A level camera with the horizon in view, flying along the landscape."""
    horizon, focal, altitude = 150, 500, 260
    to_ground = np.array(
        [
            [0, distance, altitude * focal - distance * horizon],
            [altitude, 550, -altitude * WIDTH / 2 - 550 * horizon],
            [0, 1, -horizon],
        ],
        float,
    )
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    below = to_ground @ [[1, 0, 0], [0, 1, horizon + 20], [0, 0, 1]]
    image = np.empty((HEIGHT, WIDTH, 3), np.uint8)
    image[: horizon + 20] = np.linspace((130, 175, 235), (225, 232, 240), horizon + 20)[:, None]
    size = (WIDTH, HEIGHT - horizon - 20)
    image[horizon + 20 :] = cv2.warpPerspective(
        ground(), below, size, flags=flags, borderMode=cv2.BORDER_REFLECT
    )
    return image


def noisy(image, random, sigma=3):
    return np.clip(image + random.normal(0, sigma, image.shape), 0, 255).astype(np.uint8)
