"""Whether the pixels bear out a roof's colour. The ranges overlap, as people's names for it do."""

import cv2
import numpy as np

from uav_change_caption.vision.frame import Image

ANY_HUE = (-180, 180)
# CIELAB: the least and most lightness, chroma, and hue in degrees.
ROOF_COLOURS = {
    "white": ((72, 100), (0, 16), ANY_HUE),
    "grey": ((28, 84), (0, 8), ANY_HUE),
    "dark grey": ((0, 52), (0, 9), ANY_HUE),
    "black": ((0, 28), (0, 12), ANY_HUE),
    "brown": ((0, 68), (4, 35), (0, 100)),
    "beige": ((55, 100), (6, 35), (45, 105)),
    "red": ((0, 85), (14, 150), (-20, 50)),
    "orange": ((35, 100), (20, 150), (35, 75)),
    "yellow": ((55, 100), (30, 150), (75, 110)),
    "green": ((0, 100), (7, 150), (110, 215)),
    "blue": ((0, 100), (13, 150), (-145, -60)),
}
MIN_SHARE = 0.25  # of the buildings' pixels; their patches hold some ground too


def has_colour(picture: Image, patches: np.ndarray, colour: str) -> bool:
    """`patches` is True where the picture shows buildings, on any grid."""
    inside = cv2.resize(
        patches.astype(np.uint8), picture.shape[1::-1], None, 0, 0, cv2.INTER_NEAREST
    )
    if not inside.any():
        return False
    pixels = picture[inside > 0][None].astype(np.float32) / 255
    lightness, a, b = cv2.cvtColor(pixels, cv2.COLOR_RGB2Lab)[0].T
    (darkest, lightest), (dullest, strongest), (first, last) = ROOF_COLOURS[colour]
    chroma, hue = np.hypot(a, b), np.degrees(np.arctan2(b, a))
    fits = (darkest <= lightness) & (lightness <= lightest) & (dullest <= chroma)
    fits &= (chroma <= strongest) & ((hue - first) % 360 <= last - first)
    return bool(fits.mean() >= MIN_SHARE)
