"""What a boxed thing looks like: its colour, and whether another frame shows it too."""

import cv2
import numpy as np

from uav_change_caption.caption import Box
from uav_change_caption.vision.frame import Image
from uav_change_caption.vision.homography import Homography, inside

# The least and the greatest hue, saturation and value, on OpenCV's scales. Shadows and glass are
# blue, but dim; skin and sand are orange, and grass is green, but pale.
PAINT_RANGES = {
    "red": ((168, 110, 70), (186, 255, 255)),  # the hue wraps round at 180
    "orange": ((7, 170, 160), (18, 255, 255)),
    "yellow": ((19, 130, 150), (33, 255, 255)),
    "green": ((50, 130, 80), (88, 255, 255)),
    "blue": ((95, 115, 95), (125, 255, 255)),
    "white": ((0, 0, 205), (186, 40, 255)),
    "black": ((0, 0, 0), (186, 255, 62)),
}
NEUTRAL_SHARES = {"white": 0.4, "black": 0.65}  # of the thing; glints and shadows take less
MIN_PAINT_SHARE = 0.25
MIN_CHROMA = 3  # levels between a pixel's channels, below which a camera is grey or thermal
PATCH = 24  # pixels along a thing's longer side, at most, when it is compared
CONTEXT = 1.25  # a thing is compared with its outline, so with a little ground


def crop(image: Image, box: Box, scale: float = 1.0) -> Image:
    """Cut out a box, scaled about its centre. The result has a pixel at least."""
    size = np.array(image.shape[1::-1])
    corners = np.reshape(box, (2, 2))
    corners = (corners.mean(axis=0) + (corners - corners.mean(axis=0)) * scale) * size
    x0, y0 = np.clip(corners[0].round(), 0, size - 1).astype(int)
    x1, y1 = np.maximum(corners[1].round().astype(int), (x0 + 1, y0 + 1))
    return image[y0:y1, x0:x1]


def tint(image: Image, box: Box) -> np.ndarray:
    """Return a thing's mean colour in Lab. Lightness counts for less, as exposure changes it."""
    mean = np.array([[cv2.mean(crop(image, box, 0.6))[:3]]], np.float32) / 255
    return np.asarray(cv2.cvtColor(mean, cv2.COLOR_RGB2Lab)[0, 0] * (0.6, 1, 1))


def has_colour(image: Image) -> bool:
    stride = max(1, max(image.shape) // 200)
    return bool(np.ptp(image[::stride, ::stride], axis=-1).max() > MIN_CHROMA)


def paint(image: Image, box: Box, neutral: bool = True) -> str | None:
    """Name the colour that much of a thing has, and the ground round it has not."""
    own, around = (_paint_shares(crop(image, box, scale)) for scale in (0.65, 2.2))
    for name in sorted(own, key=lambda name: (name in NEUTRAL_SHARES, -own[name])):
        enough = own[name] >= NEUTRAL_SHARES.get(name, MIN_PAINT_SHARE)
        if enough and own[name] > 1.6 * around[name] and (neutral or name not in NEUTRAL_SHARES):
            return name
    return None


def _paint_shares(patch: Image) -> dict[str, float]:
    stride = max(1, max(patch.shape) // 48)
    hsv = cv2.cvtColor(np.ascontiguousarray(patch[::stride, ::stride]), cv2.COLOR_RGB2HSV)
    hsv[..., 0][hsv[..., 0] <= 6] += 180
    return {
        name: cv2.countNonZero(cv2.inRange(hsv, np.array(low), np.array(high))) / hsv[..., 0].size
        for name, (low, high) in PAINT_RANGES.items()
    }


def resemblance(
    image: Image, box: Box, other: Image, warp: Homography, centre: np.ndarray, slack: float
) -> float | None:
    """Return how well `other` shows the boxed thing near `centre`: a correlation, 1 at best.

    `warp` maps `image` to `other`, and gives the turn and the scale. `slack` is how far to search,
    as a share of the long side. Returns None if `other` does not see that ground.
    """
    corners = np.reshape(box, (2, 2))
    middle, size = corners.mean(axis=0), np.array(image.shape[1::-1])
    offset = centre - warp.apply(middle)
    if not inside(warp.apply(middle + (corners - middle) * 0.8) + offset).all():
        return None
    extent = np.maximum((corners[1] - corners[0]) * size * CONTEXT, 6)
    scale = min(1.0, 2 * PATCH / extent.max())
    reach = 2 * int(np.ceil((slack * size.max() + 0.1 * extent.max()) * scale / 2))
    inner = 2 * np.ceil(extent * scale / 2).astype(int)

    def window(source: Image, matrix: np.ndarray, shape: np.ndarray) -> Image:
        (x, y), (width, height) = middle - shape / 2 / scale / size, 1 / scale / size
        pixels = np.diag([*source.shape[1::-1], 1]) @ matrix @ _affine(x, y, width, height)
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        cut = cv2.warpPerspective(source, pixels, shape.tolist(), None, flags, cv2.BORDER_REPLICATE)
        return cv2.pyrDown(cut) if extent.max() > PATCH else cut

    thing = window(image, np.eye(3), inner)
    ground = window(other, _affine(*offset) @ warp.matrix, inner + 2 * reach)
    return float(cv2.matchTemplate(ground, thing, cv2.TM_CCOEFF_NORMED).max())


def _affine(x: float, y: float, width: float = 1.0, height: float = 1.0) -> np.ndarray:
    return np.array([[width, 0, x], [0, height, y], [0, 0, 1]])
